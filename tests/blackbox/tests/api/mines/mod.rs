//! Minesweeper, played by what the rows show.

mod analysis;
mod battle;
mod coop;
mod daily;
mod solo;

use madang_blackbox::{Json, Seat, Table, TestApp, Value, eventually, json};

type Cell = (usize, usize);

fn custom(width: u32, height: u32, mines: u32) -> Value {
    json!({"preset": "custom", "width": width, "height": height, "mines": mines})
}

async fn started(app: &TestApp, settings: Value) -> Table {
    let mut table = Table::gather(app, "mines", settings, 1).await;
    table.start().await;
    table
}

fn at(kind: &str, (x, y): Cell) -> Value {
    json!({"type": kind, "x": x, "y": y})
}

fn cells(view: &Value) -> Vec<(Cell, char)> {
    let rows = view["board"]["rows"].list().iter().enumerate();
    rows.flat_map(|(y, row)| row.text().char_indices().map(move |(x, it)| ((x, y), it))).collect()
}

fn showing(view: &Value, letter: char) -> Vec<Cell> {
    cells(view).into_iter().filter(|(_, it)| *it == letter).map(|(cell, _)| cell).collect()
}

/// A flag or a chord that follows from one number alone.
fn sure_move(view: &Value) -> Option<Value> {
    let (covered, flags) = (showing(view, '.'), showing(view, 'F'));
    cells(view).into_iter().find_map(|((x, y), letter)| {
        let is_near = |it: &&Cell| it.0.abs_diff(x) <= 1 && it.1.abs_diff(y) <= 1;
        let missing = letter.to_digit(10)? as usize - flags.iter().filter(is_near).count();
        let first = *covered.iter().find(is_near)?;
        match missing {
            0 => Some(at("chord", (x, y))),
            _ => (covered.iter().filter(is_near).count() == missing).then(|| at("mark", first)),
        }
    })
}

/// Makes a move by REST, and gives the view after it.
async fn play(table: &Table, seat: &Seat, command: Value) -> Value {
    seat.command(&table.room_id, command).await.expect_ok()["view"].take()
}

/// The stored match's events, once ranking-svc has them.
async fn replay(table: &Table) -> Vec<Value> {
    let path = format!("/matches/{}/replay", table.match_id);
    let replay = eventually("the replay", async || {
        let reply = table.seats[0].get(&path).await;
        (reply.status != 404).then(|| reply.expect_ok())
    });
    replay.await["steps"].list().iter().map(|step| step["event"].clone()).collect()
}

/// A player's last board, drawn from a replay with no rules.
fn redrawn(events: &[Value], player_id: &str) -> Value {
    let size = |field: &str| events[0][field].number() as usize;
    let mut rows = vec![".".repeat(size("width")); size("height")];
    for event in events.iter().filter(|event| event["player_id"] == player_id) {
        for run in event["changes"].as_array().into_iter().flatten() {
            let (x, y) = (run["x"].number() as usize, run["y"].number() as usize);
            rows[y].replace_range(x..x + run["cells"].text().len(), run["cells"].text());
        }
    }
    rows.into()
}

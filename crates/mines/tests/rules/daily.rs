//! The daily board: what it shows, and which try ranks.

use madang_engine::{AnyGame, Dice, Input};
use madang_mines::{Command, GIVE_UP_AFTER, Layout, Mark};
use madang_protocol::{Seats, daily::DailyTry};
use rand::SeedableRng;
use serde_json::json;

use crate::{
    chances::cells_of,
    table::{BEGAN, GAME, Table},
};

fn daily(is_first: bool) -> Table {
    let setup = GAME.setup(&json!({"daily": true}), 1).unwrap();
    let deal = GAME.deal(&setup, 1, &mut Dice::seed_from_u64(1)).unwrap();
    let layout: Layout = serde_json::from_value(deal).unwrap();
    let attempt = DailyTry { day_ends_at: BEGAN + 100_000, is_first };
    Table::of_setup(GAME.with_daily_try(&setup, attempt).unwrap(), layout, 1)
}

#[test]
fn it_begins_at_the_marked_cell_and_shows_nothing_before() {
    let mut table = daily(true);
    let (x, y) = table.layout.start;
    assert_eq!(table.view(0)["board"]["start"], json!({"x": x, "y": y}));
    assert_eq!(table.rows().concat(), ".".repeat(256));
    assert_eq!(table.refusal(0, Command::open((x + 1) % 16, y)), "wrong_start");

    table.open(x, y);

    assert_eq!(table.rows()[usize::from(y)].as_bytes()[usize::from(x)], b'0');
}

#[test]
fn neither_a_loss_nor_watching_shows_a_mine() {
    let mut table = daily(true);
    let ((x, y), field) = (table.layout.start, table.layout.rows.clone());
    table.open(x, y);
    let shown = table.rows();
    let mut cells = cells_of(&field).zip(cells_of(&shown));
    let ((x, y, _), _) = cells.find(|(is, seen)| is.2 != b'*' && seen.2 == b'.').unwrap();
    table.mark(x, y, Mark::Flag);
    assert_eq!(table.watched()["board"], json!(null));

    let (x, y, _) = cells_of(&field).find(|it| it.2 == b'*').unwrap();
    table.open(x, y);

    let marks = table.rows().concat().replace(|it: char| it == '.' || it.is_ascii_digit(), "");
    assert!(marks == "XF" || marks == "FX", "{marks}");
    let watched = table.watched();
    assert_eq!([&watched["board"], &watched["rival_boards"]], [&json!(null), &json!([])]);
}

#[test]
fn only_a_first_try_that_ends_within_its_day_ranks() {
    for (is_first, time_ms, reason, board) in [
        (true, 99_999, None, Some("mines-daily")),
        (true, 100_000, Some("day_over"), None),
        (false, 60_000, Some("daily_retry"), None),
    ] {
        let mut table = daily(is_first);
        table.open(table.layout.start.0, table.layout.start.1);
        table.now += time_ms;

        table.clear(0);

        assert_eq!(table.result()["unranked_reason"], json!(reason));
        let score = GAME.score(&table.start(), &table.game.outcome().unwrap(), table.game.log());
        assert_eq!(score.seats[0].record.as_ref().map(|it| &*it.board), board);
    }
}

#[test]
fn the_ranked_try_stays_ranked_through_an_outage_and_its_clock_runs_on() {
    for (is_first, time_ms, reason) in [(true, 50_000, None), (false, 20_000, Some("daily_retry"))]
    {
        let mut table = daily(is_first);
        table.open(table.layout.start.0, table.layout.start.1);
        table.apply(Input::Presence { connected: Seats::NONE, away: Seats::NONE });

        table.sit_out_outage(30_000);

        assert_eq!(table.game.next_deadline(), Some(table.now + GIVE_UP_AFTER));
        table.now += 20_000;
        table.clear(0);
        let result = table.result();
        assert_eq!(
            [&result["time_ms"], &result["unranked_reason"]],
            [&json!(time_ms), &json!(reason)]
        );
        // A replay's clock leaves out what the record says was given back.
        let lost = table.game.log().iter().filter_map(|it| json!(it.event)["lost_ms"].as_i64());
        assert_eq!(table.now - BEGAN - lost.sum::<i64>(), time_ms);
    }
}

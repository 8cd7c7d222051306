//! One board for several, with their cursors.

use madang_blackbox::{Json, Seat, Service, Table, TestApp, Value, json, stores};

use super::{at, play};

const WALL: [&str; 5] = ["...*..."; 5];

async fn crew(app: &TestApp, mode: &str) -> Table {
    let mut table = Table::gather(app, "mines", json!({"mode": mode, "layout": WALL}), 2).await;
    table.start().await;
    table
}

fn point(seat: &Seat, x: u16) {
    seat.socket.send(json!({"type": "cursor", "at": {"x": x, "y": 4321}}));
}

/// The cursors that `to` has had, once all that `from` sent so far has come through.
async fn cursors(from: &Seat, to: &Seat) -> Vec<Value> {
    from.socket.play(json!({"type": "chat", "channel": "table", "text": "there"})).await;
    to.socket.event("chat").await;
    to.socket.seen().frames_of("cursor").cloned().collect()
}

#[tokio::test]
async fn two_clear_one_board_through_a_kill_and_cursors_are_relayed_but_not_journaled() {
    let mut app = TestApp::start().await;
    let mut table = crew(&app, "coop").await;
    let spectator = table.spectator(&app).await;
    let [first, second] = &table.seats[..] else { panic!("two seats") };
    first.play(at("open", (0, 0))).await;
    second.play(at("open", (3, 2))).await;

    point(first, 6);

    let relayed = [json!({"type": "cursor", "player_id": first.id, "at": {"x": 6, "y": 4321}})];
    assert_eq!(cursors(first, second).await, relayed);
    spectator.socket.event("chat").await;
    assert_eq!([&spectator, first].map(|it| it.socket.seen().frames_of("cursor").count()), [1, 0]);
    table.expect_in_step().await;
    spectator.expect_in_step().await;
    let journal = stores::journal(&mut app, &table.room_id).await;
    assert!(journal.contains("there") && !journal.contains("cursor") && !journal.contains(":4321"));

    app.restart(Service::Game).await;
    table.reconnect().await;

    let view = play(&table, &table.seats[1], at("open", (6, 0))).await;
    assert_eq!((view["board"]["rows"][0].text(), view["lives"].number()), ("002F200", 2));
    let stored = table.stored_match().await;
    assert_eq!([&stored["players"][0]["won"], &stored["players"][1]["won"]], [true, true]);
    assert_eq!(stored["result"]["crew"][1]["lives_lost"], 1);
}

#[tokio::test]
async fn one_who_never_moved_gets_no_win_in_their_statistics() {
    let app = TestApp::start().await;
    let table = crew(&app, "coop").await;
    for cell in [(0, 0), (6, 0)] {
        table.seats[0].play(at("open", cell)).await;
    }
    table.stored_match().await;

    for (seat, expected) in table.seats.iter().zip([json!([1]), json!([])]) {
        let profile = seat.get(&format!("/players/{}", seat.id)).await.expect_ok();
        let wins = profile["stats"].list().iter().map(|it| it["won"].clone());
        assert_eq!(Value::from_iter(wins), expected);
    }
}

#[tokio::test]
async fn a_battle_relays_no_cursor() {
    let app = TestApp::start().await;
    let table = crew(&app, "battle").await;

    point(&table.seats[0], 6);

    assert_eq!(cursors(&table.seats[0], &table.seats[1]).await, [] as [Value; 0]);
}

#[tokio::test]
async fn cursors_past_their_rate_are_dropped_and_the_player_plays_on() {
    let app = TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", "1").start().await;
    let table = crew(&app, "coop").await;
    let began = std::time::Instant::now();

    (0..350).for_each(|x| point(&table.seats[0], x));

    let relayed = cursors(&table.seats[0], &table.seats[1]).await.len() as f64;
    assert!((150.0..=151.0 + 15.0 * began.elapsed().as_secs_f64()).contains(&relayed), "{relayed}");
}

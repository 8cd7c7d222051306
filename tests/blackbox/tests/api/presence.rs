//! Players who reload, go and leave in the middle of a match, and what the room keeps of them.

use madang_blackbox::{Json, Lobby, Seat, Service, Table, TestApp, Value};
use madang_blackbox::{eventually, json, octopus_with};

/// Short, yet longer than any pause that a busy machine puts between a test's steps.
pub const GONE_SECONDS: u64 = 3;

fn one_mafia_among(players: usize) -> Value {
    octopus_with(json!({"mafia": 1, "citizen": players - 1}))
}

/// Waits until `viewer` is shown `other` as this. Null is here.
async fn expect_shown(viewer: &Seat, other: &Seat, presence: Value) {
    let what = format!("{} as {presence}", other.nickname);
    let is_shown = |room: &Value| room["presence"][&other.id] == presence;
    viewer.socket.wait_for(&what, |seen| is_shown(&seen.room).then_some(())).await;
}

async fn execute_the_mafia(table: &Table) {
    table.night(None).await;
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    table.finish().await;
}

#[tokio::test]
async fn a_reload_shows_by_day_and_not_at_night_and_ends_no_phase() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, one_mafia_among(4)).await;
    let [viewer, late, ..] = &table.seats[..] else { unreachable!() };
    table.skip_to("night").await;
    late.socket.send(json!({"type": "at_table", "at_table": false}));
    late.socket.command(json!({"type": "click"})).await;
    assert_eq!(viewer.snapshot(&table.room_id).await["room"]["presence"], Value::Null);
    late.socket.play(json!({"type": "confirm"})).await;
    for seat in table.seats.iter().filter(|seat| seat.id != late.id) {
        seat.play(json!({"type": "confirm"})).await;
    }
    expect_shown(viewer, late, json!("away")).await;
    late.socket.send(json!({"type": "at_table", "at_table": true}));
    expect_shown(viewer, late, Value::Null).await;

    table.skip_to("vote").await;
    for seat in table.seats.iter().filter(|seat| seat.id != late.id) {
        seat.play(json!({"type": "confirm"})).await;
    }
    late.socket.cut();
    expect_shown(viewer, late, json!("away")).await;
    let again = late.player.socket(&table.room_id).await;

    expect_shown(viewer, late, Value::Null).await;
    assert_eq!(again.view()["phase"]["kind"], "vote");
    viewer.expect_in_step().await;
}

#[tokio::test]
async fn the_gone_are_taken_out_of_either_game_and_those_who_stay_win() {
    let app = TestApp::builder().flag("--gone-seconds", 1).start().await;
    let mafia = Table::mafia(&app, one_mafia_among(4)).await;
    let ([deserter], [stayer, ..]) = (mafia.cast("mafia"), mafia.cast::<3>("citizen"));
    let mut battle = Table::gather(&app, "mines", json!({"mode": "battle"}), 2).await;
    battle.start().await;

    deserter.socket.cut();
    battle.seats[1].socket.cut();

    expect_shown(stayer, deserter, json!("gone")).await;
    expect_shown(&battle.seats[0], &battle.seats[1], json!("gone")).await;
    assert_eq!(stayer.socket.phase("ended").await["result"]["winner"], "town");
    assert_eq!(stayer.socket.event("left").await["player_id"], deserter.id);
    let players = battle.stored_match().await["players"].take();
    assert_eq!(json!([players[0]["won"], players[1]["left"]]), json!([true, true]));
}

#[tokio::test]
async fn the_host_can_kick_one_who_was_taken_out_and_now_watches() {
    let app = TestApp::builder().flag("--gone-seconds", 1).start().await;
    let table = Table::mafia(&app, one_mafia_among(5)).await;
    let (host, [.., other, deserter]) = (&table.seats[0], table.cast::<4>("citizen"));
    let kicked_in_play = "SELECT player_id FROM match_leavers WHERE kicked";
    let kick =
        async |who: &Seat| host.post(&table.route("kick"), json!({"player_id": who.id})).await;

    deserter.socket.cut();
    expect_shown(host, deserter, json!("gone")).await;
    host.socket.event("left").await;
    let watching = deserter.player.socket(&table.room_id).await;

    let removed = "SELECT player_id FROM match_removals";
    eventually("the removal to be stored", async || app.stored(removed).await.pop()).await;
    kick(deserter).await.expect_ok();
    assert_eq!(watching.closed().await, 4403);
    assert!(app.stored(kicked_in_play).await.is_empty());
    kick(other).await.expect_ok();
    assert_eq!(app.stored(kicked_in_play).await.len(), 1);
}

#[tokio::test]
async fn a_match_that_is_left_to_bots_ends_at_once_with_a_true_result() {
    let app = TestApp::start().await;
    let mut mafia = Table::with_bots(&app, "mafia", json!({"preset": "octopus"}), [1, 7]).await;
    let mut battle = Table::with_bots(&app, "mines", json!({"mode": "battle"}), [1, 2]).await;
    mafia.start().await;
    battle.start().await;

    mafia.leave(&mafia.seats[0]).await;
    battle.seats[0].play(json!({"type": "resign"})).await;

    let standings = battle.seats[0].socket.phase("ended").await["result"]["standings"].take();
    assert!(standings[0]["time_ms"].is_number(), "a bot cleared the board: {standings}");
    assert_eq!(standings[2]["player_id"], battle.seats[0].id);
    let stored = mafia.stored_match().await;
    assert!(stored["abandoned"] == false && stored["result"]["winner"].is_string(), "{stored}");
    let (started_at, ended_at) = (stored["started_at"].as_i64(), stored["ended_at"].as_i64());
    assert!(ended_at.unwrap() - started_at.unwrap() < 60_000, "it ended in the future: {stored}");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn those_who_leave_while_game_svc_is_down_leave_in_their_order() {
    let mut app = TestApp::start().await;
    let mut table = Table::gather(&app, "mines", json!({"mode": "battle"}), 3).await;
    table.start().await;

    app.kill(Service::Game);
    for seat in [2, 0, 1] {
        table.seats[seat].post(&table.route("leave"), json!({})).await.expect_status(204);
    }
    app.revive().await;

    let stored = table.stored_match().await;
    let standings = stored["result"]["standings"].list().iter().map(|row| row["player_id"].text());
    assert_eq!(Vec::from_iter(standings), [1, 0, 2].map(|seat| &table.seats[seat].id));
    assert_eq!(stored["abandoned"], false);
}

#[tokio::test]
async fn the_room_s_chat_outlasts_starts_leavers_and_restarts() {
    let mut app = TestApp::start().await;
    let mut table = Table::gather(&app, "mafia", one_mafia_among(4), 4).await;
    let visitor = table.spectator(&app).await;
    visitor.say("table", "before").await;
    table.leave(&visitor).await;
    table.start().await;
    table.skip_to("night").await;
    table.cast::<1>("mafia")[0].say("mafia", "secret").await;
    execute_the_mafia(&table).await;
    table.seats[0].say("table", "between").await;
    table.start().await;
    table.seats[0].say("table", "during").await;
    table.expect_in_step().await;

    app.restart(Service::Game).await;

    table.reconnect().await;
    for seen in table.seats.iter().map(|seat| seat.socket.seen()) {
        let lines = Vec::from_iter(seen.events_of("chat").map(|line| line["text"].text()));
        assert_eq!(lines, ["before", "between", "during"]);
        let former = &seen.room["former_members"][0];
        assert_eq!([&former["player_id"], &former["nickname"]], [&*visitor.id, "spectator"]);
    }
}

#[tokio::test]
async fn a_private_match_is_hidden_from_one_who_comes_after_it() {
    let mut app = TestApp::start().await;
    let mut table = Table::gather(&app, "mafia", one_mafia_among(4), 4).await;
    let watcher = table.spectator(&app).await;
    let private = json!({"visibility": "private"});
    let room = table.seats[0].patch(&format!("/rooms/{}", table.room_id), private).await;
    let lobby = Lobby::of(&room.expect_ok());
    table.start().await;
    table.seats[0].say("table", "among us").await;
    execute_the_mafia(&table).await;
    let latecomer = app.guest("latecomer").await;

    let request = json!({"invite_code": lobby.invite_code, "spectate": true});
    lobby.join(&latecomer, request).await.expect_ok();

    for _ in ["live", "from the journal"] {
        let late = latecomer.socket(&table.room_id).await.seen();
        assert_eq!((late.view, late.log), (Value::Null, Vec::new()));
        let watched = watcher.player.socket(&table.room_id).await.seen();
        assert!(watched.view["result"].is_object() && watched.events_of("chat").count() == 1);
        app.restart(Service::Game).await;
    }
}

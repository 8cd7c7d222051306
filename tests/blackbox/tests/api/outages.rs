//! A frozen process, a hanging database, and a journal that is lost or damaged.

use std::time::Duration;

use madang_blackbox::{Json, Service, Table, TestApp, Value, eventually, json, octopus_with};

async fn four_players(app: &TestApp) -> Table {
    Table::mafia(app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await
}

async fn expect_abandoned_and_usable(mut table: Table) {
    assert_eq!(table.stored_match().await["abandoned"], true);
    for seat in &table.seats {
        let is_waiting = |room: &Value| (room["status"] == "waiting").then_some(());
        seat.socket.wait_for("the waiting room", |seen| is_waiting(&seen.room)).await;
    }
    table.start().await;
    table.skip_to("night").await;
}

#[tokio::test]
async fn a_phase_gets_back_the_time_for_which_the_process_was_frozen() {
    // Longer than a lease, and than the phase.
    const FREEZE: Duration = Duration::from_secs(6);
    let mut app = TestApp::start().await;
    let mut settings = octopus_with(json!({"mafia": 1, "citizen": 3}));
    settings["seconds"]["reveal"] = 5.into();
    let table = Table::mafia(&app, settings).await;
    let before = table.view()["phase"].take();

    app.signal(Service::Game, "STOP");
    tokio::time::sleep(FREEZE).await;
    app.signal(Service::Game, "CONT");

    let resync = |seen: &madang_blackbox::Seen| seen.frames_of("snapshot").nth(2).cloned();
    let after =
        table.seats[0].socket.wait_for("a new snapshot", resync).await["view"]["phase"].take();
    assert_eq!(after["id"], before["id"]);
    let refund = after["ends_at"].number() - before["ends_at"].number();
    assert!(i128::from(refund) >= FREEZE.as_millis().cast_signed(), "got back {refund} ms");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_match_ends_while_the_database_hangs_and_its_result_waits() {
    let mut app = TestApp::builder().cuttable_sql().start().await;
    let table = four_players(&app).await;
    table.night(None).await;
    table.vote(Some(table.cast::<1>("mafia")[0])).await;
    let node = app.direct(Service::Game).remove(0);

    app.stall_sql();

    let jurors = table.seats.iter().filter(|seat| seat.role() != "mafia");
    for juror in jurors {
        juror.play(json!({"type": "verdict", "guilty": true})).await;
    }
    while table.phase() != "ended" {
        let phase = table.view()["phase"]["id"].take();
        for seat in table.living().collect::<Vec<_>>() {
            seat.command(&table.room_id, json!({"type": "confirm", "phase": phase})).await;
        }
        table.wait_for_views("the next phase", |view| view["phase"]["id"] != phase).await;
    }
    assert_eq!(node.metric("waiting_results").await, 1.0);

    app.revive().await;
    assert_eq!(table.stored_match().await["result"]["winner"], "town");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn when_redis_loses_its_data_the_match_is_abandoned_and_its_room_plays_on() {
    let app = TestApp::start().await;
    let table = four_players(&app).await;

    app.redis("FLUSHALL").await;

    expect_abandoned_and_usable(table).await;
    assert_eq!(app.direct(Service::Game)[0].metric("matches_written_off_total").await, 1.0);
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_journal_that_does_not_replay_is_given_up_and_not_logged() {
    let app = TestApp::start().await;
    let table = four_players(&app).await;

    app.redis(&format!("RPUSH madang:journal:chunks:{} hush", table.room_id)).await;

    let refused = table.seats[0].socket.command(json!({"type": "confirm"})).await;
    assert_eq!(refused["code"], "unavailable");
    expect_abandoned_and_usable(table).await;
    assert!(app.logs().contains("is unreadable") && !app.logs().contains("hush"));
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_node_that_cannot_write_the_journal_is_not_ready_and_its_match_waits() {
    let mut app = TestApp::start().await;
    let mut table = four_players(&app).await;
    let node = app.direct(Service::Game).remove(0);

    app.redis("CONFIG SET maxmemory 1").await;
    let refusal = eventually("a refusal", async || {
        Some(node.get("^/readyz").await).filter(|reply| reply.status != 200)
    });
    refusal.await.expect_cause(503, "unavailable", "journal");
    let confirm = table.seats[0].command(&table.room_id, json!({"type": "confirm"})).await;
    confirm.expect_problem(503, "unavailable");

    app.redis("CONFIG SET maxmemory 0").await;
    app.revive().await;
    table.reconnect().await;
    table.skip_to("night").await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_node_warns_of_a_redis_that_does_not_sync_every_write() {
    let mut app = TestApp::start().await;

    app.redis("CONFIG SET appendfsync everysec").await;
    app.restart(Service::Game).await;

    let is_warned = async || app.logs().contains(r#""found":"everysec""#).then_some(());
    eventually("the warning", is_warned).await;
    assert_eq!(app.logs().matches("could lose").count(), 1);
}

//! A frozen process, a clock that is set, and stores that hang, fill up, go back or lose all.

use std::time::Duration;

use madang_blackbox::{Json, Service, Table, TestApp, Value, eventually, json};
use madang_blackbox::{octopus_with, stores};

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
    let waits = async || (node.metric("waiting_results").await == 1.0).then_some(());
    eventually("the result to wait", waits).await;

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
    assert!(app.logs().contains("does not match its checksum") && !app.logs().contains("hush"));
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn when_redis_restarts_from_an_older_copy_the_dead_do_not_live_again() {
    let mut app = TestApp::start().await;
    let table = four_players(&app).await;
    table.skip_to("night").await;
    let files = std::fs::read_dir(app.folder().join("appendonlydir")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let older = Vec::from_iter(paths.map(|path| (std::fs::read(&path).unwrap(), path)));
    let victim = table.cast::<3>("citizen")[0];
    table.night(Some(victim)).await;
    let frames_until_death = victim.socket.seen().frames.len();
    assert!(!victim.is_alive());

    app.kill(Service::Redis);
    older.iter().for_each(|(bytes, path)| std::fs::write(path, bytes).unwrap());
    app.revive().await;

    // A node that has not missed a renewal finds out at its next write.
    let living = table.cast::<1>("mafia")[0];
    assert_ne!(living.socket.command(json!({"type": "confirm"})).await["type"], "ack");
    assert_eq!(table.stored_match().await["abandoned"], true);
    let frames = victim.socket.seen().frames;
    assert!(frames[frames_until_death..].iter().all(|it| it["view"]["you"]["alive"] != true));
    assert!(app.logs().contains("its journal went back"));
    expect_abandoned_and_usable(table).await;
}

#[tokio::test]
async fn when_the_database_loses_a_start_the_next_one_is_played() {
    let app = TestApp::start().await;
    let mut table = four_players(&app).await;
    let lost = table.match_id.clone();

    stores::lose_start(&app, &table.room_id, &lost, None).await;

    table.start().await;
    table.skip_to("night").await;
    table.match_id = lost;
    assert_eq!(table.stored_match().await["abandoned"], true);
}

#[tokio::test]
async fn when_the_database_loses_a_result_it_is_stored_again() {
    let app = TestApp::start().await;
    let mut table = four_players(&app).await;
    table.night(None).await;
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    table.finish().await;
    table.stored_match().await;
    let results = async || app.stored("SELECT body FROM match_results").await;
    let before = results().await;

    let (id, room) = (&table.match_id, &table.room_id);
    let start = serde_json::from_str::<Value>(&before[0]).unwrap()["start"].take();
    let undo = format!(
        "BEGIN; DELETE FROM match_results; DELETE FROM replay_parts; DELETE FROM replays;
         DELETE FROM match_starts;
         INSERT INTO match_starts (match_id, room_id, body) VALUES ('{id}', '{room}', '{start}');
         INSERT INTO begun_matches (match_id) VALUES ('{id}'); COMMIT"
    );
    stores::execute(&app, undo).await;

    let again = eventually("the result", async || results().await.pop()).await;
    assert_eq!(again, before[0]);
    table.start().await;
    table.skip_to("night").await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_move_waits_for_a_start_that_the_node_cannot_read_yet() {
    let mut app = TestApp::builder().cuttable_sql().start().await;
    let settings = octopus_with(json!({"mafia": 1, "citizen": 3}));
    let table = Table::gather(&app, "mafia", settings, 4).await;
    let (host, confirm) = (&table.seats[0], json!({"id": "first", "type": "confirm"}));
    assert_eq!(host.socket.command(confirm.clone()).await["code"], "no_match");

    app.signal(Service::Game, "STOP");
    host.post(&table.route("start"), json!({})).await.expect_ok();
    app.stall_sql();
    app.signal(Service::Game, "CONT");

    let by_socket = json!({"id": "second", "type": "confirm"});
    assert_eq!(host.socket.command(by_socket).await["code"], "unavailable");
    host.command(&table.room_id, confirm.clone()).await.expect_problem(503, "unavailable");
    app.revive().await;
    host.command(&table.room_id, confirm).await.expect_ok();
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn in_a_full_redis_matches_end_and_dead_journals_go_and_nothing_new_begins() {
    let mut app = TestApp::start().await;
    let (mut running, deserted) = (four_players(&app).await, four_players(&app).await);
    let node = app.direct(Service::Game).remove(0);
    app.kill(Service::Game);
    for seat in &deserted.seats {
        seat.post(&deserted.route("leave"), json!({})).await.expect_status(204);
    }

    app.redis("CONFIG SET maxmemory 1").await;
    app.mend().await;

    eventually("the dead journal to go", async || {
        stores::journal(&mut app, &deserted.room_id).await.is_empty().then_some(())
    })
    .await;
    node.get("^/readyz").await.expect_cause(503, "unavailable", "maxmemory");
    running.reconnect().await;
    running.night(None).await;
    running.put_on_trial(running.cast::<1>("mafia")[0], true).await;
    assert_eq!(running.finish().await["winner"], "town");
    let host = &running.seats[0];
    let next = host.post(&running.route("start"), json!({})).await.expect_ok()["match_id"].take();
    host.get(&format!("/play/{}", running.room_id)).await.expect_problem(503, "unavailable");

    app.redis("CONFIG SET maxmemory 0").await;
    running.wait_for_views("the match that waited", |view| view["match_id"] == next).await;
    running.skip_to("night").await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_journal_that_takes_longer_to_read_than_a_lease_lasts_is_recovered() {
    const SECONDS_TO_READ: usize = 5;
    let mut app = TestApp::builder().stallable_redis().start().await;
    let mut table = four_players(&app).await;
    table.night(None).await;
    table.skip_to("discussion").await;
    for _ in 0..200 {
        table.seats[0].say("table", &"민".repeat(500)).await;
    }
    app.kill(Service::Game);
    let bytes = stores::journal(&mut app, &table.room_id).await.len();

    app.throttle_redis((bytes / SECONDS_TO_READ).try_into().unwrap());
    app.node(Service::Game, 0).start();

    let is_resumed = async || app.logs().contains("a match goes on from its journal").then_some(());
    eventually("the recovery", is_resumed).await;
    table.reconnect().await;
    table.skip_to("vote").await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_phase_ends_although_the_clock_is_set_back() {
    let mut app = TestApp::builder().settable_clock().start().await;
    let mut settings = octopus_with(json!({"mafia": 1, "citizen": 3}));
    settings["seconds"]["reveal"] = 3.into();
    let mut table = Table::mafia(&app, settings).await;

    app.set_clock_back(600);

    let night = table.seats[0].socket.phase("night").await;
    eventually("the step in the log", async || app.logs().contains("clock was set").then_some(()))
        .await;
    // Nor does a node that starts with the earlier time add the difference to a phase.
    app.restart(Service::Game).await;
    table.reconnect().await;
    let view = table.view();
    assert!(view["now"].number() >= night["now"].number());
    assert!(view["phase"]["ends_at"].number() - view["now"].number() <= 600_000);
    table.night(None).await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn an_idle_node_does_not_ask_after_all_the_matches_of_the_others() {
    const MATCHES: usize = 2_000;
    let app = TestApp::start().await;
    let rooms = Vec::from_iter((0..MATCHES).map(|number| format!("room{number:012}")));
    let heads = Vec::from_iter(rooms.iter().map(|room| format!("{room} '1 other other'")));
    app.redis("SET madang:journal:lease:other 127.0.0.1:1").await;
    for heads in heads.chunks(500) {
        app.redis(&format!("HSET madang:journal:heads {}", heads.join(" "))).await;
    }
    let starts = Vec::from_iter(rooms.iter().map(|room| format!("('{room}', '{room}', '')")));
    let insert = "INSERT INTO match_starts (match_id, room_id, body) VALUES";
    stores::execute(&app, format!("{insert} {}", starts.join(", "))).await;
    let bytes_asked = async || {
        let info = app.redis("INFO stats").await;
        let count = info.iter().find_map(|line| line.strip_prefix("total_net_input_bytes:"));
        count.unwrap().parse::<usize>().unwrap()
    };

    // A node that has just got its lease lists everything once, so any quiet stretch will do.
    eventually("a stretch in which the rooms are not all named", async || {
        let before = bytes_asked().await;
        tokio::time::sleep(Duration::from_secs(2)).await;
        (bytes_asked().await - before < rooms.concat().len() / 2).then_some(())
    })
    .await;
}

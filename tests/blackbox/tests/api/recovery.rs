//! Nothing acknowledged is lost when a process dies, and a retry is harmless.

use std::time::Duration;

use madang_blackbox::{Json, Service, Table, TestApp, Value, eventually, json};
use madang_blackbox::{octopus, octopus_with};

/// Eight players in a vote, after a night with a death and findings. Five have voted for a mafia,
/// and two of them have confirmed.
async fn in_mid_vote(app: &TestApp) -> Table {
    let table = Table::mafia(app, octopus()).await;
    let ([boss, aide], [doctor]) = (table.cast("mafia"), table.cast("doctor"));
    table.skip_to("night").await;
    aide.say("mafia", "the doctor").await;
    for officer in table.cast::<2>("police") {
        officer.select(aide).await;
    }
    table.night(Some(doctor)).await;
    table.skip_to("vote").await;
    for (index, voter) in table.living().filter(|seat| seat.role() != "mafia").enumerate() {
        voter.select(boss).await;
        if index < 2 {
            voter.play(json!({"type": "confirm"})).await;
        }
    }
    table
}

/// What each player knows of the match. The deadline is left out, since an outage moves it.
async fn knowledge(table: &Table) -> Vec<Value> {
    let mut snapshots = table.snapshots().await;
    assert_eq!(snapshots.len(), table.seats.len());
    for snapshot in &mut snapshots {
        snapshot["view"]["phase"]["ends_at"].take();
    }
    snapshots
}

/// Plays on from [`in_mid_vote`], with no new vote cast, until the town has won.
async fn play_to_the_end(table: &Table) {
    let [boss, aide] = table.cast("mafia");
    table.end_phase().await;
    assert_eq!(table.view()["accused"], boss.id);
    for juror in table.living().filter(|seat| seat.role() != "mafia") {
        juror.play(json!({"type": "verdict", "guilty": true})).await;
    }
    table.end_phase().await;
    table.night(None).await;
    table.put_on_trial(aide, true).await;
    assert_eq!(table.finish().await["winner"], "town");
    assert_eq!(table.stored_match().await["result"]["winner"], "town");
}

async fn survives_the_death_of(mut app: TestApp, services: &[Service]) {
    let mut table = in_mid_vote(&app).await;
    let before = knowledge(&table).await;
    let votes = before[0]["view"]["votes"].list();
    assert_eq!(votes.iter().filter(|vote| vote["target"].is_string()).count(), 5);

    services.iter().for_each(|&service| app.kill(service));
    app.revive().await;
    table.reconnect().await;

    assert_eq!(knowledge(&table).await, before);
    play_to_the_end(&table).await;
}

#[tokio::test]
async fn a_match_survives_kill_9_in_mid_vote() {
    survives_the_death_of(TestApp::start().await, &[Service::Game]).await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_match_survives_kill_9_of_redis_and_all_three_services() {
    let everything = [Service::Redis, Service::Room, Service::Game, Service::Ranking];
    survives_the_death_of(TestApp::start().await, &everything).await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_match_goes_on_while_room_svc_is_down() {
    let mut app = TestApp::start().await;
    let table = in_mid_vote(&app).await;

    app.kill(Service::Room);

    play_to_the_end(&table).await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn without_redis_a_command_is_not_acknowledged_and_its_retry_counts_once() {
    let mut app = TestApp::start().await;
    let mut table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.night(None).await;
    table.skip_to("discussion").await;
    let line = json!({"id": "once", "type": "chat", "channel": "table", "text": "hello?"});
    let speaker = table.seats[0].player.clone();

    app.kill(Service::Redis);
    speaker.command(&table.room_id, line.clone()).await.expect_problem(503, "unavailable");
    app.revive().await;
    eventually("the retry to be taken", async || {
        let reply = speaker.command(&table.room_id, line.clone()).await;
        (reply.status != 503).then(|| reply.expect_ok())
    })
    .await;

    table.reconnect().await;
    assert_eq!(table.seats[1].socket.seen().events_of("chat").count(), 1);
}

#[tokio::test]
async fn a_phase_gets_back_the_time_that_an_outage_took() {
    // A node notes every second that it is alive, so that is how exact the refund is.
    const OUTAGE: Duration = Duration::from_secs(2);
    let mut app = TestApp::start().await;
    let mut table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    let before = table.view()["phase"].take();

    app.kill(Service::Game);
    tokio::time::sleep(OUTAGE).await;
    app.revive().await;
    table.reconnect().await;

    let after = table.seats[0].view().await["phase"].take();
    assert_eq!(after["id"], before["id"]);
    let refund = after["ends_at"].number() - before["ends_at"].number();
    assert!(i128::from(refund) >= OUTAGE.as_millis().cast_signed(), "got back {refund} ms");
}

#[tokio::test]
async fn a_match_that_was_only_just_started_survives() {
    let mut app = TestApp::start().await;
    let mut table = Table::gather(&app, "mafia", octopus(), 8).await;

    let started = table.seats[0].post(&table.route("start"), json!({})).await.expect_ok();
    app.restart(Service::Game).await;
    table.reconnect().await;

    assert_eq!(table.view()["match_id"], started["match_id"]);
    table.skip_to("night").await;
}

#[tokio::test]
async fn a_repeated_id_changes_nothing_even_after_a_restart() {
    let mut app = TestApp::start().await;
    let mut table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.night(None).await;
    table.skip_to("vote").await;
    let [first, second, third] = [1, 2, 3].map(|index| table.seats[index].id.clone());
    let vote = |id: &str, target: &str| json!({"id": id, "type": "select", "target": target});
    let line = json!({"id": "line", "type": "chat", "channel": "table", "text": "once"});
    for command in [vote("a", &first), vote("b", &second), line.clone()] {
        table.seats[0].play(command).await;
    }
    // Ids are each player's own.
    table.seats[1].play(vote("a", &third)).await;

    for restart in [false, true] {
        if restart {
            app.restart(Service::Game).await;
            table.reconnect().await;
        }
        let voter = &table.seats[0];
        for repeat in [vote("a", &first), line.clone()] {
            voter.socket.play(repeat.clone()).await;
            voter.command(&table.room_id, repeat).await.expect_ok();
        }
        let reordered = json!({"target": first, "type": "select", "id": "a"});
        voter.command(&table.room_id, reordered).await.expect_ok();
        let other_line = json!({"id": "line", "type": "chat", "channel": "table", "text": "twice"});
        for reuse in [vote("a", &third), vote("line", &first), other_line] {
            voter.command(&table.room_id, reuse).await.expect_problem(409, "command_id_reused");
        }

        table.expect_in_step().await;
        assert_eq!(voter.socket.view()["you"]["selection"], second);
        assert_eq!(table.seats[1].socket.view()["you"]["selection"], third);
        assert_eq!(voter.socket.seen().events_of("chat").count(), 1);
    }
}

#[tokio::test]
async fn a_retry_is_acknowledged_after_its_phase_has_passed() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    let player = &table.seats[0];
    let confirm = json!({"id": "ready", "type": "confirm", "phase": table.view()["phase"]["id"]});
    player.play(confirm.clone()).await;
    table.skip_to("night").await;

    let answer = player.command(&table.room_id, confirm).await.expect_ok();

    assert_eq!(answer["view"]["phase"]["kind"], "night");
    assert_eq!(answer["view"]["you"]["confirmed"], false);
}

#[tokio::test]
async fn sigterm_tells_sockets_to_come_back() {
    let mut app = TestApp::start().await;
    let mut table = in_mid_vote(&app).await;
    let before = knowledge(&table).await;

    let statuses = app.terminate(Service::Game).await;

    assert!(statuses.iter().all(|status| status.success()), "{statuses:?}");
    for seat in &table.seats {
        assert_eq!(seat.socket.closed().await, 1012);
    }
    app.revive().await;
    table.reconnect().await;
    assert_eq!(knowledge(&table).await, before);
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_match_that_everyone_left_during_an_outage_is_lost_by_those_who_left_first() {
    let mut app = TestApp::start().await;
    let table = Table::mafia(&app, octopus()).await;

    let mafia = table.cast::<2>("mafia");
    let town = table.seats.iter().filter(|seat| mafia.iter().all(|it| it.id != seat.id));

    app.kill(Service::Game);
    for seat in mafia.into_iter().chain(town) {
        seat.post(&table.route("leave"), json!({})).await.expect_ok();
    }
    app.revive().await;

    let stored = table.stored_match().await;
    assert_eq!(
        (&stored["abandoned"], &stored["result"]["winner"]),
        (&json!(false), &json!("town"))
    );
}

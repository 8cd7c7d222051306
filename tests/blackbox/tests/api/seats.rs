//! What belongs to a seat in one match: a rematch drops it, a second tab shares it, and a spectator
//! has none of it.

use madang_blackbox::{Json, Table, TestApp, Value, json, octopus_with, without_clock};

#[tokio::test]
async fn a_rematch_keeps_no_used_power_mute_vote_or_mafia_chat() {
    let app = TestApp::start().await;
    let deal = json!({"mafia": 1, "reporter": 1, "thug": 1, "citizen": 1});
    let mut table = Table::mafia(&app, octopus_with(deal)).await;
    let [[mafia], [reporter], [thug], [citizen]] =
        ["mafia", "reporter", "thug", "citizen"].map(|role| table.cast(role));
    table.skip_to("night").await;
    mafia.say("mafia", "old secret").await;
    reporter.select(mafia).await;
    thug.select(citizen).await;
    table.night(None).await;
    table.skip_to("vote").await;
    citizen.select(thug).await;
    // This ends the match in mid-day, with the mute and the vote standing.
    table.leave(mafia).await;
    table.wait_for_views("the end", |view| view["phase"]["kind"] == "ended").await;
    mafia.post(&table.route("join"), json!({})).await.expect_ok();
    let host_id = table.seats[0].snapshot(&table.room_id).await["room"]["host_id"].take();
    table.seats.sort_by_key(|seat| host_id != seat.id);
    table.reconnect().await;

    table.start().await;

    table.skip_to("night").await;
    assert_eq!(table.cast::<1>("reporter")[0].socket.view()["you"]["targets"].list().len(), 3);
    table.night(None).await;
    table.skip_to("vote").await;
    for (seat, snapshot) in table.seats.iter().zip(table.snapshots().await) {
        let (view, log) = (&snapshot["view"], snapshot["log"].to_string());
        assert_eq!((&view["votes"], &view["you"]["channels"]), (&json!([]), &json!(["table"])));
        assert!(!log.contains("old secret") && !log.contains("scoop"), "{log}");
        let others = view["players"].list().iter().filter(|row| row["player_id"] != seat.id);
        assert_eq!(others.filter(|row| row["role"].is_null() && row["muted"] == false).count(), 3);
    }
}

#[tokio::test]
async fn a_second_tab_is_the_same_seat_with_the_same_findings_and_one_vote() {
    let app = TestApp::start().await;
    let table =
        Table::mafia(&app, octopus_with(json!({"mafia": 1, "police": 1, "citizen": 2}))).await;
    let ([mafia], [police]) = (table.cast("mafia"), table.cast("police"));
    table.skip_to("night").await;
    police.select(mafia).await;
    table.night(None).await;
    table.vote(Some(mafia)).await;

    let room = police.post(&table.route("join"), json!({})).await.expect_ok();
    let tab = police.player.socket(&table.room_id).await;

    assert_eq!([room["members"].list().len(), tab.view()["players"].list().len()], [4, 4]);
    assert_eq!(tab.event("investigation").await["mafia"], true);
    for socket in [&police.socket, &tab] {
        socket.play(json!({"type": "verdict", "guilty": true})).await;
    }
    police.expect_in_step().await;
    assert_eq!(
        without_clock(tab.seen().as_snapshot()),
        without_clock(police.socket.seen().as_snapshot())
    );
    tab.cut();
    table.end_phase().await;
    assert_eq!(mafia.socket.event("acquitted").await["yes"], 1);
}

#[tokio::test]
async fn a_spectator_who_joins_in_mid_match_gets_the_public_past_and_sends_nothing() {
    let app = TestApp::start().await;
    let table =
        Table::mafia(&app, octopus_with(json!({"mafia": 1, "police": 1, "citizen": 2}))).await;
    let ([mafia], [police]) = (table.cast("mafia"), table.cast("police"));
    let [ghost, citizen] = table.cast("citizen");
    table.skip_to("night").await;
    mafia.say("mafia", "hidden").await;
    police.select(mafia).await;
    table.night(Some(ghost)).await;
    citizen.say("table", "public").await;

    let spectator = table.spectator(&app).await;
    ghost.say("grave", "hidden").await;

    for command in
        [json!({"type": "confirm"}), json!({"type": "chat", "channel": "table", "text": "psst"})]
    {
        spectator.command(&table.room_id, command).await.expect_problem(409, "not_playing");
    }
    spectator.expect_in_step().await;
    let seen = spectator.socket.seen();
    assert_eq!(seen.log, citizen.snapshot(&table.room_id).await["log"].list());
    assert_eq!(Vec::from_iter(seen.events_of("chat").map(|line| &line["text"])), ["public"]);
    assert_eq!(seen.view["you"], Value::Null);
    assert!(seen.view["players"].list().iter().all(|row| row["role"].is_null()), "{}", seen.view);

    table.put_on_trial(mafia, true).await;
    assert_eq!(spectator.socket.phase("ended").await["result"]["roles"][&mafia.id], "mafia");
    assert_eq!(table.stored_match().await["players"].list().len(), 4);
}

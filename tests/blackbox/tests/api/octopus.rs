//! Whole Octopus matches, from the deal to the waiting room.

use madang_blackbox::{Json, Seat, Table, TestApp, Value, json, octopus, octopus_with};

/// Checks that ranking-svc names exactly these seats as the winners.
async fn expect_winners(table: &Table, winners: &[&Seat]) {
    let stored = table.stored_match().await;
    assert_eq!(stored["result"], table.view()["result"]);
    assert_eq!(stored["players"].list().len(), table.seats.len());
    for seat in &table.seats {
        let won = winners.iter().any(|winner| winner.id == seat.id);
        assert_eq!(row_of(&stored, seat)["won"], won, "the {} in {stored}", seat.role());
    }
}

/// A seat's row in the `players` of a view or a stored match.
fn row_of<'a>(parent: &'a Value, seat: &Seat) -> &'a Value {
    let row = parent["players"].list().iter().find(|row| row["player_id"] == seat.id);
    row.expect("a row for each player")
}

#[tokio::test]
async fn eight_play_all_seven_roles_until_the_town_wins() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus()).await;
    let [boss, aide] = table.cast("mafia");
    let officers: [_; 2] = table.cast("police");
    let [[doctor], [mayor], [reporter], [jester]] =
        ["doctor", "mayor", "reporter", "jester"].map(|role| table.cast(role));

    table.skip_to("night").await;
    doctor.select(mayor).await;
    reporter.select(boss).await;
    for officer in officers {
        officer.select(aide).await;
    }
    table.night(Some(mayor)).await;
    for seat in &table.seats {
        seat.socket.event("quiet_night").await;
        let scoop = seat.socket.event("scoop").await;
        assert_eq!((scoop["target"].text(), scoop["role"].text()), (&*boss.id, "mafia"));
    }

    table.put_on_trial(boss, true).await;
    let executed = jester.socket.event("executed").await;
    assert_eq!(executed["player_id"], boss.id);
    assert_eq!((executed["yes"].number(), executed["no"].number()), (7, 0));

    table.night(Some(doctor)).await;
    assert_eq!(jester.socket.event("killed").await["player_id"], doctor.id);
    table.put_on_trial(aide, true).await;

    let result = table.finish().await;
    assert_eq!(result["winner"], "town");
    let mut true_roles = officers.map(|officer| result["roles"][&officer.id].text());
    for (officer, role) in officers.iter().zip(true_roles) {
        let finding = officer.socket.event("investigation").await;
        assert_eq!(finding["target"], aide.id);
        assert!(role == "crazy_police" || finding["mafia"] == true, "{finding}");
    }
    true_roles.sort_unstable();
    assert_eq!(true_roles, ["crazy_police", "police"]);
    for seat in [boss, aide, doctor, mayor, reporter, jester] {
        assert_eq!(seat.socket.seen().events_of("investigation").count(), 0);
    }
    expect_winners(&table, &[doctor, mayor, reporter, officers[0], officers[1]]).await;
}

#[tokio::test]
async fn no_frame_tells_a_role_before_the_end() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus()).await;
    let spectator = table.spectator(&app).await;
    let [[doctor], [mayor]] = ["doctor", "mayor"].map(|role| table.cast(role));
    let [boss, aide] = table.cast("mafia");

    table.night(Some(doctor)).await;
    table.put_on_trial(mayor, true).await;
    table.skip_to("night").await;
    spectator.expect_in_step().await;

    assert_eq!(row_of(&boss.socket.view(), aide)["role"], "mafia");
    assert_eq!(spectator.socket.view()["you"], Value::Null);
    for seat in table.seats.iter().chain([&spectator]) {
        let own_role = seat.socket.view()["you"]["role"].take();
        for mut frame in seat.socket.seen().frames {
            // The room's settings and the view list the deal, which is no secret.
            frame["room"].take();
            frame["view"]["deal"].take();
            let frame = frame.to_string();
            // Ghosts are told of the `mafia` channel, so that word is checked by its field.
            for secret in ["doctor", "police", "crazy_police", "mayor", "reporter", "jester"] {
                let told = frame.contains(&format!("\"{secret}\""));
                assert!(!told || own_role == secret, "a {own_role} was told {secret}: {frame}");
            }
            let told = frame.contains(r#""role":"mafia""#) || frame.contains(r#""value":"mafia""#);
            let is_ghost = [&doctor.id, &mayor.id].contains(&&seat.id);
            assert!(!told || own_role == "mafia" || is_ghost, "a {own_role} was told {frame}");
        }
    }
    for ghost in [doctor, mayor] {
        assert_eq!(row_of(&ghost.socket.view(), boss)["role"], Value::Null);
    }
}

#[tokio::test]
async fn the_mafia_wins_on_drawing_level() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    let ([mafia], [first, second, suspect]) = (table.cast("mafia"), table.cast("citizen"));

    table.night(Some(first)).await;
    table.put_on_trial(suspect, false).await;
    assert_eq!(first.socket.event("acquitted").await["player_id"], suspect.id);
    table.night(Some(second)).await;

    assert_eq!(table.finish().await["winner"], "mafia");
    expect_winners(&table, &[mafia]).await;
}

#[tokio::test]
async fn an_executed_jester_wins_alone() {
    let app = TestApp::start().await;
    let deal = json!({"mafia": 1, "jester": 1, "citizen": 2});
    let table = Table::mafia(&app, octopus_with(deal)).await;
    let [jester] = table.cast("jester");

    table.night(None).await;
    table.put_on_trial(jester, true).await;

    assert_eq!(table.finish().await["winner"], "jester");
    expect_winners(&table, &[jester]).await;
}

#[tokio::test]
async fn the_mafia_wins_when_the_last_day_ends() {
    let app = TestApp::start().await;
    let mut settings = octopus_with(json!({"mafia": 1, "citizen": 3}));
    settings["rules"] = json!({"turn_cap": 2});
    let table = Table::mafia(&app, settings).await;

    for turn in 1..=2 {
        table.night(None).await;
        assert_eq!(table.view()["turn"], turn);
        table.vote(None).await;
    }

    assert_eq!(table.finish().await["winner"], "mafia");
    assert_eq!(table.seats[0].socket.seen().events_of("no_nomination").count(), 2);
    expect_winners(&table, &table.cast::<1>("mafia")).await;
}

#[tokio::test]
async fn a_phase_ends_at_its_deadline_with_nobody_confirming() {
    let app = TestApp::start().await;
    let mut settings = octopus_with(json!({"mafia": 1, "citizen": 3}));
    settings["seconds"]["dawn"] = json!(1);
    let table = Table::mafia(&app, settings).await;

    table.night(None).await;

    let socket = &table.seats[0].socket;
    let discussion = socket.phase("discussion").await;
    let seen = socket.seen();
    let dawn = seen.frames_of("phase").find(|frame| frame["view"]["phase"]["kind"] == "dawn");
    let deadline = dawn.expect("a frame for the dawn")["view"]["phase"]["ends_at"].number();
    assert!(discussion["now"].number() >= deadline, "{discussion} came before {deadline}");
}

#[tokio::test]
async fn leaving_is_death_and_drops_the_votes_for_the_leaver() {
    let app = TestApp::start().await;
    let deal = json!({"mafia": 1, "jester": 1, "citizen": 3});
    let table = Table::mafia(&app, octopus_with(deal)).await;
    let ([mafia], [jester]) = (table.cast("mafia"), table.cast("jester"));
    let citizens @ [voter, ..] = table.cast::<3>("citizen");
    table.night(None).await;
    table.skip_to("vote").await;
    voter.select(jester).await;
    voter.play(json!({"type": "confirm"})).await;

    table.leave(jester).await;

    assert_eq!(voter.socket.event("left").await["player_id"], jester.id);
    let view = voter.view().await;
    assert_eq!(row_of(&view, jester)["alive"], false);
    assert_eq!(view["result"], Value::Null, "leaving is not a jester's win");
    assert!(view["votes"].list().iter().all(|vote| vote["target"] != jester.id), "{view}");
    assert_eq!(view["you"]["confirmed"], false);
    jester.get(&format!("/play/{}", table.room_id)).await.expect_problem(403, "not_a_member");

    table.leave(mafia).await;

    table.wait_for_views("the end", |view| view["phase"]["kind"] == "ended").await;
    assert_eq!(table.finish().await["winner"], "town");
    expect_winners(&table, &citizens).await;
    let stored = table.stored_match().await;
    assert_eq!(
        [mafia, jester, voter].map(|seat| &row_of(&stored, seat)["left"]),
        [true, true, false]
    );
}

#[tokio::test]
async fn a_ghost_who_leaves_keeps_the_teams_win() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    let ([mafia], citizens @ [ghost, ..]) = (table.cast("mafia"), table.cast::<3>("citizen"));

    table.night(Some(ghost)).await;
    table.leave(ghost).await;
    table.put_on_trial(mafia, true).await;

    assert_eq!(table.finish().await["winner"], "town");
    expect_winners(&table, &citizens).await;
}

#[tokio::test]
async fn the_same_room_plays_again() {
    let app = TestApp::start().await;
    let settings = octopus_with(json!({"mafia": 1, "citizen": 3}));
    let mut table = Table::gather(&app, "mafia", settings, 4).await;
    let room = format!("/rooms/{}", table.room_id);
    let waiting = table.seats[0].get(&room).await.expect_ok();
    assert_eq!(table.seats[0].view().await, Value::Null);

    let mut match_ids = Vec::new();
    for _ in 0..2 {
        table.start().await;
        let host = &table.seats[0];
        assert_eq!(host.get(&room).await.expect_ok()["status"], "playing");
        assert_eq!(table.living().count(), 4);
        assert_eq!(host.socket.seen().events_of("executed").count(), 0, "a new match, a new log");

        table.night(None).await;
        table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
        table.finish().await;

        let after = host.get(&room).await.expect_ok();
        for field in ["status", "members", "settings", "host_id"] {
            assert_eq!(after[field], waiting[field], "{field}");
        }
        assert_eq!(host.view().await["match_id"], table.match_id, "the ended match still shows");
        match_ids.push(table.match_id.clone());
    }
    assert_ne!(match_ids[0], match_ids[1]);
}

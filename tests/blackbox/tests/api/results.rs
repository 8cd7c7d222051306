//! A result reaches ranking-svc exactly once.

use madang_blackbox::{Client, Json, Service, Table, TestApp, json, octopus_with};

/// A match of four, played to the point where the coming trial decides it.
async fn nearly_over(app: &TestApp) -> Table {
    let table = Table::mafia(app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.night(None).await;
    table
}

async fn execute_the_mafia(table: &Table) {
    let [mafia] = table.cast("mafia");
    table.put_on_trial(mafia, true).await;
    table.skip_to("ended").await;
}

/// The match ids on one page of a player's history as `viewer` sees it, and its `next_cursor`.
async fn history(viewer: &Client, player_id: &str, query: &str) -> (Vec<String>, Option<String>) {
    let page = viewer.get(&format!("/players/{player_id}/matches?{query}")).await.expect_ok();
    let ids = page["items"].list().iter().map(|row| row["match_id"].text().to_owned());
    (ids.collect(), page["next_cursor"].as_str().map(str::to_owned))
}

/// Checks that each player's history is this one match.
async fn expect_counted_once(app: &TestApp, table: &Table) {
    let stored = table.stored_match().await;
    for seat in &table.seats {
        let history =
            app.anonymous().get(&format!("/players/{}/matches", seat.id)).await.expect_ok();
        let [row] = history["items"].list() else { panic!("not one match: {history}") };
        assert_eq!(row["match_id"], table.match_id);
        assert_eq!(row["game"], "mafia");
        assert_eq!(row["ended_at"], stored["ended_at"]);
        assert_eq!(row["won"], seat.role() == "citizen");
    }
}

#[tokio::test]
async fn a_match_is_public_once_it_has_ended() {
    let app = TestApp::start().await;
    let table = nearly_over(&app).await;
    let path = format!("/matches/{}", table.match_id);
    app.anonymous().get(&path).await.expect_problem(404, "match_not_found");

    execute_the_mafia(&table).await;

    expect_counted_once(&app, &table).await;
    let stored = app.anonymous().get(&path).await.expect_ok();
    assert_eq!(stored["match_id"], table.match_id);
    assert_eq!(stored["abandoned"], false);
    assert_eq!(stored["settings"]["preset"], "octopus");
    assert!(stored["started_at"].number() < stored["ended_at"].number(), "{stored}");
    for seat in &table.seats {
        let row = stored["players"].list().iter().find(|row| row["player_id"] == seat.id);
        assert_eq!(row.unwrap()["nickname"], seat.nickname);
    }
}

#[tokio::test]
async fn a_private_match_is_for_those_who_played() {
    let app = TestApp::start().await;
    let settings = octopus_with(json!({"mafia": 1, "citizen": 3}));
    let mut table = Table::gather(&app, "mafia", settings, 4).await;
    let spectator = table.spectator(&app).await;
    let room = format!("/rooms/{}", table.room_id);
    table.seats[0].patch(&room, json!({"visibility": "private"})).await.expect_ok();
    table.start().await;
    table.night(None).await;
    execute_the_mafia(&table).await;
    table.stored_match().await;
    // What counts is how the room was at the start.
    table.seats[0].patch(&room, json!({"visibility": "public"})).await.expect_ok();

    let (path, host) = (format!("/matches/{}", table.match_id), &table.seats[0].id);
    for seat in &table.seats {
        let page = seat.get(&path).await.expect_ok();
        assert_eq!(json!([page["result"]["winner"], page["private"]]), json!(["town", true]));
        assert_eq!(history(seat, host, "").await.0, [table.match_id.as_str()]);
    }
    for outsider in [&app.anonymous(), &spectator] {
        let hidden = outsider.get(&path).await.expect_problem(404, "match_not_found");
        assert_eq!(hidden, outsider.get("/matches/none").await.body);
        assert_eq!(history(outsider, host, "").await, (vec![], None));
    }
}

#[tokio::test]
async fn a_history_comes_newest_first_in_pages() {
    let app = TestApp::start().await;
    let mut table = nearly_over(&app).await;
    execute_the_mafia(&table).await;
    let first = table.stored_match().await["match_id"].text().to_owned();
    table.start().await;
    let [mafia] = table.cast("mafia");
    table.leave(mafia).await;
    let second = table.stored_match().await;

    let row = second["players"].list().iter().find(|row| row["player_id"] == mafia.id).unwrap();
    assert_eq!([&row["left"], &row["won"], &row["bot"]], [true, false, false]);
    let (newest, cursor) = history(mafia, &mafia.id, "limit=1").await;
    assert_eq!(newest, [table.match_id.as_str()]);
    let rest = format!("limit=1&cursor={}", cursor.unwrap());
    assert_eq!(history(mafia, &mafia.id, &rest).await, (vec![first], None));
}

#[tokio::test]
async fn an_old_match_shows_a_new_nickname_unchanged() {
    let app = TestApp::start().await;
    let table = nearly_over(&app).await;
    execute_the_mafia(&table).await;
    table.stored_match().await;

    let nickname = "<i>민'%🦑\"";
    table.seats[0].patch("/me", json!({"nickname": nickname})).await.expect_ok();

    assert_eq!(table.stored_match().await["players"][0]["nickname"], nickname);
}

#[tokio::test]
async fn bad_look_ups_are_told_why() {
    let app = TestApp::start().await;
    let player = app.guest("Mina").await;
    let own = format!("/players/{}/matches", player.id);

    assert_eq!(history(&player, &player.id, "limit=&cursor=").await, (vec![], None));
    for (path, status, code) in [
        ("/players/nobody/matches".to_owned(), 404, "player_not_found"),
        ("/matches/%27%F0%9F%A6%91".to_owned(), 404, "match_not_found"),
        (format!("/matches/{}", "m".repeat(65)), 400, "invalid_request"),
        (format!("{own}?limit=101"), 400, "invalid_request"),
        (format!("{own}?limit=-1"), 400, "invalid_request"),
        (format!("{own}?cursor=what"), 400, "invalid_cursor"),
    ] {
        app.anonymous().get(&path).await.expect_problem(status, code);
    }
    player.with_token("forged").get(&own).await.expect_problem(401, "invalid_token");
}

#[tokio::test]
async fn killing_everything_at_the_end_neither_loses_nor_repeats_the_result() {
    let mut app = TestApp::builder().nodes(Service::Ranking, 2).start().await;
    let table = nearly_over(&app).await;
    execute_the_mafia(&table).await;

    for _ in 0..2 {
        Service::MADANG.into_iter().for_each(|service| app.kill(service));
        app.revive().await;
        expect_counted_once(&app, &table).await;
    }

    let room = table.seats[0].get(&format!("/rooms/{}", table.room_id)).await.expect_ok();
    assert_eq!(room["status"], "waiting");
    assert_eq!(table.seats[0].view().await["result"]["winner"], "town");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_result_waits_for_a_ranking_service_that_is_down() {
    let mut app = TestApp::start().await;
    let table = nearly_over(&app).await;
    app.kill(Service::Ranking);

    execute_the_mafia(&table).await;
    let room = table.seats[0].get(&format!("/rooms/{}", table.room_id)).await.expect_ok();
    assert_eq!(room["status"], "waiting");
    app.revive().await;

    expect_counted_once(&app, &table).await;
}

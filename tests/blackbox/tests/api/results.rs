//! A result reaches ranking-svc exactly once.

use madang_blackbox::{Json, Service, Table, TestApp, json, octopus_with};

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

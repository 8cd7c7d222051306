use madang_blackbox::{Json, Table, TestApp, Value, json, octopus_with};

const MINUTE: i64 = 60_000;

fn total(stats: &Value, field: &str) -> i64 {
    stats["steps"].list().iter().map(|step| step[field].number()).sum()
}

#[tokio::test]
async fn the_figures_follow_a_match_and_tell_nothing_of_its_night() {
    let app = TestApp::start().await;
    let site = app.site().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    let [mafia] = table.cast("mafia");
    table.skip_to("night").await;
    let counts = async || {
        let mut stats = site.get("/server/stats").await.expect_ok();
        stats["now"]["database_ms"].take();
        let sums = ["new_players", "finished_matches", "reports"].map(|it| total(&stats, it));
        (stats["now"].take(), stats["accounts"].number(), sums)
    };

    let before = counts().await;
    let now = json!({"players": 4, "rooms": 1, "running_matches": 1, "database_ms": null,
        "waiting_results": 0, "waiting_deliveries": 0});
    assert_eq!(before, (now, 4, [4, 0, 0]));
    mafia.say("mafia", "a secret plan").await;
    assert_eq!(counts().await, before);

    site.post(&format!("/server/rooms/{}/abort", table.room_id), json!({})).await.expect_ok();
    table.stored_match().await;
    let (now, _, sums) = counts().await;
    assert_eq!((now["running_matches"].number(), sums), (0, [4, 1, 0]));
    site.get("/server/stats?span=year").await.expect_cause(400, "invalid_request", "`span`");
}

#[tokio::test]
async fn a_step_has_its_peak_and_counts_the_minutes_without_a_game_node() {
    let app = TestApp::start().await;
    let site = app.site().await;
    let at = site.get("/server/stats").await.expect_ok()["steps"][40]["at"].number();
    for (minute, playable, players) in [(20, 1, 7), (21, 1, 9), (22, 0, 8), (29, 1, 2)] {
        let values = format!("{}, {playable}, {players}, 1, 1, 1, 0, 0", at + minute * MINUTE);
        app.stored(&format!("INSERT INTO stats_samples VALUES ({values})")).await;
    }

    let stats = site.get("/server/stats?span=%20Day").await.expect_ok();

    let found = [-1, 0, 1].map(|offset| {
        let is_it = |step: &&Value| step["at"] == at + offset * 30 * MINUTE;
        let step = stats["steps"].list().iter().find(is_it).unwrap();
        json!([step["peak"]["players"], step["down_minutes"]])
    });
    assert_eq!(json!(found), json!([[null, null], [9, 7], [null, 30]]));
    for (span, steps, minutes) in [("hour", 60, 1), ("week", 56, 180), ("month", 60, 720)] {
        let stats = site.get(&format!("/server/stats?span={span}")).await.expect_ok();
        let found = (stats["steps"].list().len(), stats["step_ms"].number());
        assert_eq!(found, (steps, minutes * MINUTE));
    }
}

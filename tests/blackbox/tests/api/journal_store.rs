//! A game node runs only on its deployment's own journal store, and only if that keeps what it is told.

use madang_blackbox::{Service, Table, TestApp, json, octopus_with};

async fn expect_refusal(app: &TestApp, program: &str, arguments: &[&str], cause: &str) {
    let (has_succeeded, output) = app.run(program, arguments).await;
    assert!(!has_succeeded && output.contains(cause), "{arguments:?}: {output}");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_node_with_another_store_is_refused_and_harms_no_match() {
    let (app, neighbour) = tokio::join!(TestApp::start(), TestApp::start());
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    let empty = format!("{}/1", app.redis_flag().unwrap());

    expect_refusal(&app, "game-svc", &[], "this process has no --redis-url").await;
    expect_refusal(&app, "madang", &["doctor"], "this process has no --redis-url").await;
    expect_refusal(&app, "game-svc", &[&empty], "in another Redis").await;
    let theirs = neighbour.redis_flag().unwrap();
    expect_refusal(&app, "game-svc", &[&theirs], "of another deployment").await;

    // As in an upgrade from 0.1.0, which recorded no store.
    app.stored("DELETE FROM journal_store").await;
    expect_refusal(&app, "game-svc", &[], "this process has no --redis-url").await;
    expect_refusal(&app, "game-svc", &[&empty], "their journals are in another Redis").await;
    let take_theirs = ["admin", "set-journal-store", "--abandon-matches", &theirs];
    expect_refusal(&app, "madang", &take_theirs, "is running on this Redis").await;
    // The same between matches.
    neighbour.stored("DELETE FROM journal_store").await;
    neighbour.stored("INSERT INTO match_results VALUES ('old', 1, 0, '{}', '[]')").await;
    expect_refusal(&neighbour, "game-svc", &[], "this process has no --redis-url").await;

    table.skip_to("night").await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn an_operator_moves_the_store_once_nothing_runs() {
    let mut app = TestApp::start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    let (to_sql, redis) = (["admin", "set-journal-store"], app.redis_flag().unwrap());
    expect_refusal(&app, "madang", &to_sql, "a game node is running").await;
    app.terminate(Service::Game).await;
    expect_refusal(&app, "madang", &to_sql, "--abandon-matches").await;

    app.admin(&["set-journal-store", "--abandon-matches"]).await.unwrap();

    expect_refusal(&app, "game-svc", &[&redis], "keeps its journals in the database").await;
    // Back in its Redis, the match is found whole.
    app.admin(&["set-journal-store", "--abandon-matches", &redis]).await.unwrap();
    app.revive().await;
    let view = table.seats[0].view().await;
    assert_eq!(
        (&view["match_id"], &view["phase"]["kind"]),
        (&json!(table.match_id), &json!("reveal"))
    );
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_redis_that_can_lose_moves_is_refused_unless_it_hides_its_settings() {
    let mut app = TestApp::start().await;
    let redis = app.redis_flag().unwrap();

    for (name, unsafe_value, safe) in [
        ("appendfsync", "everysec", "always"),
        ("no-appendfsync-on-rewrite", "yes", "no"),
        ("maxmemory-policy", "allkeys-lru", "noeviction"),
    ] {
        app.redis(&format!("CONFIG SET {name} {unsafe_value}")).await;
        expect_refusal(&app, "game-svc", &[&redis], &format!("{name} is {unsafe_value}")).await;
        app.redis(&format!("CONFIG SET {name} {safe}")).await;
    }
    app.redis("CONFIG SET appendonly no").await;
    expect_refusal(&app, "game-svc", &[&redis], "--accept-volatile-redis").await;

    app.redis("ACL SETUSER default -config").await;
    app.restart(Service::Game).await;
    assert!(app.logs().contains("Redis will not show a setting"));
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn an_operator_may_accept_such_a_redis() {
    let mut app = TestApp::builder().env("MADANG_ACCEPT_VOLATILE_REDIS", true).start().await;

    app.redis("CONFIG SET appendfsync everysec").await;
    app.restart(Service::Game).await;

    assert!(app.logs().contains(r#""found":"everysec""#));
    assert_eq!(app.logs().matches("could lose").count(), 1);
}

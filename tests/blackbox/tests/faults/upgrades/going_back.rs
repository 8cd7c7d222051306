//! The last release on data that this one has touched.

use madang_blackbox::{Builder, Service, Table, TestApp, json, octopus_with, stores};

use super::{kill_and_replace, new_binaries, old_binaries};

async fn at_night(app: &TestApp) -> Table {
    let table = Table::mafia(app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.skip_to("night").await;
    table
}

async fn play_to_the_end(table: &mut Table) {
    table.reconnect().await;
    table.night(None).await;
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    assert_eq!(table.finish().await["winner"], "town");
    assert_eq!(table.stored_match().await["abandoned"], false);
}

async fn plays_its_own_match_and_keeps_a_newer_one(builder: Builder) {
    let mut app = builder.binaries(old_binaries()).start().await;
    let mut old = at_night(&app).await;
    kill_and_replace(&mut app, &new_binaries());
    app.revive().await;
    old.reconnect().await;
    old.night(None).await;
    old.vote(None).await;
    let mut new = at_night(&app).await;

    kill_and_replace(&mut app, &old_binaries());
    let journal = stores::journal(&mut app, &new.room_id).await;
    app.revive().await;

    play_to_the_end(&mut old).await;
    // Enough failed loads for it to have given the match up, were it going to.
    let node = app.direct(Service::Game).remove(0);
    madang_blackbox::eventually("five tries at the newer journal", async || {
        // That release has its metrics on the API's port.
        let metrics = node.get("^/metrics").await.text;
        let reloads = metrics.lines().find_map(|it| it.strip_prefix("madang_room_reloads_total "));
        (reloads?.parse::<u32>().ok()? >= 5).then_some(())
    })
    .await;
    new.seats[0].get(&format!("/play/{}", new.room_id)).await.expect_problem(503, "unavailable");
    assert_eq!(stores::journal(&mut app, &new.room_id).await, journal);

    kill_and_replace(&mut app, &new_binaries());
    app.revive().await;
    play_to_the_end(&mut new).await;
}

#[tokio::test]
#[ignore = "run by `scripts/test upgrades`"]
async fn embedded_it_plays_its_own_match_and_keeps_a_newer_one() {
    plays_its_own_match_and_keeps_a_newer_one(TestApp::builder().embedded()).await;
}

#[tokio::test]
#[ignore = "run by `scripts/test upgrades`"]
async fn scaled_it_plays_its_own_match_and_keeps_a_newer_one() {
    plays_its_own_match_and_keeps_a_newer_one(TestApp::builder()).await;
}

#[tokio::test]
#[ignore = "run by `scripts/test upgrades`"]
async fn it_plays_on_while_the_new_admin_migrates_its_database() {
    let mut app = TestApp::builder().embedded().binaries(old_binaries()).start().await;
    let mut table = at_night(&app).await;
    assert!(!app.stored("SELECT writes FROM journal_tail").await.is_empty());

    app.admin(&["find", "player 1"]).await.expect("a player");
    table.night(None).await;

    assert!(app.stored("SELECT writes FROM journal_tail").await.is_empty());
    kill_and_replace(&mut app, &new_binaries());
    app.revive().await;
    table.reconnect().await;
    assert_eq!(table.phase(), "dawn");
}

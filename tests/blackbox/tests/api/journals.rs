//! Journals that this build cannot play, made by editing stored ones, and what an operator can do.

use madang_blackbox::{Client, Json, Reply, Service, Table, TestApp, eventually, json};
use madang_blackbox::{octopus_with, stores};

/// What a newer build might have written, as a replacement in each record.
const NEWER: [(&str, &str); 4] = [
    (r#"{"format":2}"#, r#"{"format":3}"#),
    (r#""game":"mafia""#, r#""game":"chess""#),
    (r#""citizen""#, r#""vampire""#),
    (r#""rules_version":"#, r#""rules_version":9"#),
];

async fn matches_at_night(app: &TestApp, count: usize) -> Vec<Table> {
    let mut tables = Vec::new();
    for _ in 0..count {
        let table = Table::mafia(app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
        table.skip_to("night").await;
        tables.push(table);
    }
    tables
}

/// Gives the journal as it is afterwards.
async fn replace(app: &mut TestApp, table: &Table, from: &str, to: &str) -> String {
    assert!(stores::journal(app, &table.room_id).await.contains(from), "no {from} to replace");
    stores::edit_journal(app, &table.room_id, |chunk| chunk.replace(from, to)).await;
    stores::journal(app, &table.room_id).await
}

async fn snapshot_from(node: &Client, table: &Table) -> Reply {
    node.with_token(&table.seats[0].token).get(&format!("/play/{}", table.room_id)).await
}

async fn admin(app: &mut TestApp, arguments: &[&str]) -> Result<String, String> {
    let flag = app.redis_flag();
    app.admin(&Vec::from_iter(arguments.iter().copied().chain(flag.as_deref()))).await
}

/// The match is abandoned, an operator can read its journal, and the room plays another.
async fn expect_set_aside(app: &mut TestApp, table: &mut Table, journal: &str, cause: &str) {
    assert_eq!(table.stored_match().await["abandoned"], true, "{cause}");
    let list = admin(app, &["list-set-aside"]).await.unwrap();
    let line = list.lines().find(|line| line.contains(&table.room_id)).expect(&list);
    assert!(line.contains(cause), "{line}");
    let id = line.split(' ').next().unwrap();
    assert_eq!(admin(app, &["show-set-aside", id]).await.unwrap(), journal.trim_end());

    table.reconnect().await;
    table.start().await;
    table.skip_to("night").await;
}

#[tokio::test]
async fn a_newer_match_is_left_unharmed_for_a_node_that_can_play_it() {
    let mut app = TestApp::builder().nodes(Service::Game, 2).start().await;
    let mut tables = matches_at_night(&app, NEWER.len()).await;
    let nodes = app.direct(Service::Game);
    app.terminate(Service::Game).await;
    let mut journals = Vec::new();
    for (table, (known, newer)) in tables.iter().zip(NEWER) {
        journals.push(replace(&mut app, table, known, newer).await);
    }
    app.revive().await;

    for (table, journal) in tables.iter().zip(&journals) {
        // More often than a damaged journal is tried.
        for _ in 0..5 {
            snapshot_from(&nodes[0], table).await.expect_problem(503, "unavailable");
        }
        assert_eq!(stores::journal(&mut app, &table.room_id).await, *journal);
    }
    assert_eq!(admin(&mut app, &["list-set-aside"]).await.unwrap(), "no journal is set aside");

    // Undoing the edits stands for a build that knows them: another node, or this one restarted.
    for (table, (known, newer)) in tables.iter().zip(NEWER) {
        replace(&mut app, table, newer, known).await;
    }
    if nodes.len() == 1 {
        app.restart(Service::Game).await;
    }
    let taker = nodes.last().unwrap();
    for table in &mut tables {
        snapshot_from(taker, table).await.expect_ok();
    }
    assert_eq!(taker.metric("rooms").await, NEWER.len() as f64);
    for table in &mut tables {
        table.reconnect().await;
        table.night(None).await;
        table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
        assert_eq!(table.finish().await["winner"], "town");
    }
}

#[tokio::test]
async fn an_operator_abandons_a_match_that_no_node_can_play() {
    let mut app = TestApp::start().await;
    let mut tables = matches_at_night(&app, NEWER.len()).await;
    app.terminate(Service::Game).await;
    let mut journals = Vec::new();
    for (table, (known, newer)) in tables.iter().zip(NEWER) {
        journals.push(replace(&mut app, table, known, newer).await);
        let edit = format!("UPDATE match_starts SET body = REPLACE(body, '{known}', '{newer}')");
        stores::execute(&app, format!("{edit} WHERE match_id = '{}'", table.match_id)).await;
    }

    // The first while no node runs, and by its room's id as it may be pasted.
    let pasted = format!(" {} ", tables[0].room_id.to_uppercase());
    let report = admin(&mut app, &["abandon-match", &pasted]).await.unwrap();
    assert!(report.contains(&tables[0].match_id), "{report}");
    app.revive().await;
    for table in &tables[1..] {
        snapshot_from(&app.anonymous(), table).await.expect_problem(503, "unavailable");
        admin(&mut app, &["abandon-match", &table.match_id]).await.unwrap();
    }

    for (table, journal) in tables.iter_mut().zip(&journals) {
        expect_set_aside(&mut app, table, journal, "an operator abandoned its match").await;
    }
}

#[tokio::test]
async fn an_operator_cannot_abandon_a_match_that_is_played_or_over() {
    let mut app = TestApp::start().await;
    let mut table = matches_at_night(&app, 1).await.remove(0);
    let match_id = table.match_id.clone();
    let expect_refusal = async |app: &mut TestApp, arguments: &[&str], cause: &str| {
        let error = admin(app, arguments).await.unwrap_err();
        assert!(error.contains(cause), "{arguments:?}: {error}");
    };

    expect_refusal(&mut app, &["abandon-match", &match_id], "owns the room").await;
    expect_refusal(&mut app, &["abandon-match", "nothing"], "no running match").await;
    expect_refusal(&mut app, &["show-set-aside", "nothing"], "no journal with that id").await;
    if app.database_url().is_some() {
        let error = app.admin(&["abandon-match", &match_id]).await.unwrap_err();
        assert!(error.contains("--redis-url"), "{error}");
    }
    table.night(None).await;
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    assert_eq!(table.finish().await["winner"], "town");

    // Nor is the room's next match taken for it.
    table.start().await;
    app.terminate(Service::Game).await;
    expect_refusal(&mut app, &["abandon-match", &match_id], "ended").await;
    // As room-svc does in time.
    stores::execute(&app, format!("DELETE FROM match_starts WHERE match_id = '{match_id}'")).await;
    expect_refusal(&mut app, &["abandon-match", &match_id], "ended").await;
    app.revive().await;
    table.reconnect().await;
    table.skip_to("night").await;
}

#[tokio::test]
async fn a_journal_that_does_not_replay_is_set_aside_and_no_other_is() {
    let mut app = TestApp::start().await;
    let Ok([mut diverging, mut torn, mut sound]) =
        <[Table; 3]>::try_from(matches_at_night(&app, 3).await)
    else {
        unreachable!()
    };
    app.terminate(Service::Game).await;
    let diverged = replace(&mut app, &diverging, r#""common":"#, r#""common":0,"was":"#).await;
    let unreadable = replace(&mut app, &torn, r#"{"input":{"at""#, r#"{"input":{"a"#).await;

    app.revive().await;

    expect_set_aside(&mut app, &mut diverging, &diverged, "another state").await;
    expect_set_aside(&mut app, &mut torn, &unreadable, "unreadable").await;
    sound.reconnect().await;
    assert_eq!((sound.view()["match_id"].text(), &*sound.phase()), (&*sound.match_id, "night"));
    assert_eq!(admin(&mut app, &["list-set-aside"]).await.unwrap().lines().count(), 2);
}

#[tokio::test]
async fn a_lost_write_costs_its_own_match_and_the_doctor_names_it() {
    let mut app = TestApp::start().await;
    let mut tables = matches_at_night(&app, 3).await;
    app.terminate(Service::Game).await;
    let redis = app.redis_flag();
    let doctor = Vec::from_iter(["doctor"].into_iter().chain(redis.as_deref()));
    let (is_well, report) = app.run("madang", &doctor).await;
    assert!(is_well && report.contains("3 replayed"), "{report}");

    let causes = ["is missing or out of place", "went back"];
    stores::lose_write(&app, &tables[0].room_id, 3).await;
    // What is left looks sound by itself.
    for _ in 0..3 {
        stores::lose_write(&app, &tables[1].room_id, 1).await;
    }

    let (is_well, report) = app.run("madang", &doctor).await;
    assert!(!is_well && !report.contains(&tables[2].room_id), "{report}");
    let mut journals = Vec::new();
    for (table, cause) in tables.iter().zip(causes) {
        let names_it = |line: &str| line.contains(&table.room_id) && line.contains(cause);
        assert!(report.lines().any(names_it), "{report}");
        journals.push(stores::journal(&mut app, &table.room_id).await);
    }
    app.revive().await;
    for ((table, journal), cause) in tables.iter_mut().zip(journals).zip(causes) {
        expect_set_aside(&mut app, table, &journal, cause).await;
        let names_it = |line: &str| line.contains(&table.room_id) && line.contains(cause);
        assert!(app.logs().lines().any(names_it));
    }
    tables[2].reconnect().await;
    tables[2].night(None).await;
    assert_eq!(app.direct(Service::Game)[0].metric("journals_set_aside_total").await, 2.0);
    let (is_well, report) = app.run("madang", &doctor).await;
    assert!(is_well && report.matches("had its journal set aside").count() == 2, "{report}");
}

#[tokio::test]
async fn a_node_whose_lease_lasts_is_not_ready_while_its_commits_fail() {
    let mut app = TestApp::builder().embedded().start().await;
    let mut table = matches_at_night(&app, 1).await.remove(0);
    let node = app.direct(Service::Game).remove(0);

    let refuse =
        "CREATE TRIGGER refuse BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'no'); END";
    stores::execute(&app, refuse.into()).await;

    // A failure counts against readiness for only two seconds, so they have to keep coming.
    let unready = eventually("the node to be unready", async || {
        let confirm = table.seats[0].command(&table.room_id, json!({"type": "confirm"})).await;
        confirm.expect_problem(503, "unavailable");
        Some(node.get("^/readyz").await).filter(|reply| reply.status != 200)
    });
    unready.await.expect_cause(503, "unavailable", "journal");
    assert!(node.metric("journal_failures_total").await > 0.0);
    stores::execute(&app, "DROP TRIGGER refuse".into()).await;
    app.revive().await;
    table.reconnect().await;
    table.night(None).await;
}

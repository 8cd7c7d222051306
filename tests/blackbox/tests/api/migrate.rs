//! `madang admin migrate`, from a data folder to MySQL and Redis.

use madang_blackbox::{Service, Table, TestApp, json, octopus_with};

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn accounts_logins_results_and_a_running_match_move_to_the_scaled_deployment() {
    let (mut old, mut new) = (TestApp::builder().embedded().start().await, TestApp::start().await);
    let mut table = Table::mafia(&old, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.night(None).await;
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    table.finish().await;
    let finished = format!("/matches/{}/replay", table.match_id);
    table.stored_match().await;
    let replay = table.seats[0].player.get(&finished).await.expect_ok();
    table.start().await;
    table.seats[1].say("table", "이사 가요 🐙").await;
    let (moderator, pest) = (&table.seats[0], &table.seats[1]);
    old.admin(&["add-staff", &moderator.id]).await.unwrap();
    moderator.post("/reports", json!({"player_id": pest.id, "reason": "spam"})).await.expect_ok();
    moderator.post("/me/blocks", json!({"player_id": pest.id})).await.expect_ok();
    crate::moderation::sanction(moderator, pest, "mute", None).await;
    let mut lists = Vec::new();
    for path in ["/server/reports", "/server/sanctions", "/server/audit", "/me/blocks"] {
        lists.push((path, moderator.get(path).await.expect_ok()));
    }
    let before = table.snapshots().await;
    let data = old.folder().join("data");
    let redis = format!("redis://{}", new.redis_address().unwrap());
    let migrate = ["migrate", "--data-dir", data.to_str().unwrap(), "--redis-url", &redis];

    assert!(new.admin(&migrate[..3]).await.unwrap_err().contains("--redis-url"));
    assert!(new.admin(&migrate).await.unwrap_err().contains("another Madang is using"));
    old.kill(Service::Game);
    assert!(new.admin(&migrate).await.unwrap_err().contains("is running"));
    for service in Service::MADANG {
        new.kill(service);
    }
    let other = format!("{redis}/1");
    new.redis("SELECT 1\r\nHSET madang:journal:store mark theirs").await;
    let onto_other = [&migrate[..4], &[other.as_str()]].concat();
    assert!(new.admin(&onto_other).await.unwrap_err().contains("of another deployment"));

    // A first try fails after the journals, one of which is gone by the second.
    old.stored("INSERT INTO journal_set_aside VALUES ('1', 1, 'room', 0, 'a test', 'a')").await;
    old.stored("CREATE TABLE journal_unknown (id BIGINT)").await;
    assert!(new.admin(&migrate).await.unwrap_err().contains("journal_unknown"));
    assert!(new.stored("SELECT id FROM players").await.is_empty());
    assert_eq!(new.redis("HLEN madang:journal:set-aside").await[0], ":1");
    old.stored("DELETE FROM journal_set_aside").await;
    old.stored("DROP TABLE journal_unknown").await;

    let report = new.admin(&migrate).await.unwrap();
    assert_eq!(new.redis("HLEN madang:journal:set-aside").await[0], ":0");
    assert!(report.ends_with("accounts: 4\nlogins: 4\nresults: 1\nrunning matches: 1"), "{report}");
    every_table_has_arrived(&old, &new).await;
    assert!(new.admin(&migrate).await.unwrap_err().contains("has players already"));
    new.revive().await;

    for (path, list) in lists {
        assert_eq!(new.anonymous().with_token(&moderator.token).get(path).await.expect_ok(), list);
    }
    for (seat, before) in table.seats.iter().zip(before) {
        let token = json!({"refresh_token": seat.player.refresh_token});
        let session = new.anonymous().post("/auth/refresh", token).await.expect_ok();
        assert_eq!(session["player"]["id"], seat.player.id);
        // The signing key came too.
        let player = new.anonymous().with_token(&seat.player.token);
        assert_eq!(player.get(&finished).await.expect_ok(), replay);
        let after = player.snapshot(&table.room_id).await;
        assert_eq!(after["view"]["match_id"], table.match_id);
        assert_eq!(after["view"]["you"]["role"], before["view"]["you"]["role"]);
        assert!(after["log"].to_string().contains("이사 가요 🐙"));
        let confirm = json!({"id": "moved", "type": "confirm"});
        player.command(&table.room_id, confirm).await.expect_ok();
    }
}

/// Both dialects have the same tables, with as many rows. The journal's have gone to Redis.
async fn every_table_has_arrived(old: &TestApp, new: &TestApp) {
    let in_sqlite =
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    let in_mysql =
        "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()";
    let (mut tables, mut arrived) = (old.stored(in_sqlite).await, new.stored(in_mysql).await);
    tables.sort();
    arrived.sort();
    assert_eq!(arrived, tables);
    assert!(tables.iter().any(|table| table == "players"), "{tables:?}");

    let of_the_journal =
        ["journal", "journal_heads", "journal_leases", "journal_set_aside", "journal_store"];
    for table in tables.iter().filter(|table| !of_the_journal.contains(&table.as_str())) {
        let count = format!("SELECT CAST(COUNT(*) AS CHAR) FROM `{table}`");
        assert_eq!(new.stored(&count).await, old.stored(&count).await, "{table}");
    }
}

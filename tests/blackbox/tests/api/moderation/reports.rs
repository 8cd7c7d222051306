use madang_blackbox::{Client, Json, Lobby, Player, Receiver, Service, TestApp, eventually, json};

use super::{each, five_at_mafia, say};

/// Gives the report's path.
async fn report(by: &Client, who: &Player) -> String {
    let new = json!({"player_id": who.id, "reason": "abuse", "text": " He insults me "});
    format!("/server/reports/{}", by.post("/reports", new).await.expect_status(201)["id"].text())
}

#[tokio::test]
async fn evidence_tells_no_role_until_the_end_and_outlasts_a_deletion() {
    let builder = TestApp::builder().flag("--webhook-allow", "127.0.0.1");
    let app = builder.nodes(Service::Game, 2).start().await;
    let (site, receiver, table) =
        (app.site().await, Receiver::start().await, five_at_mafia(&app).await);
    let webhook = json!({"url": receiver.url, "events": ["report.created"]});
    site.post("/server/webhooks", webhook).await.expect_ok();
    let ([mafia], [pest, victim, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    table.skip_to("night").await;
    mafia.say("mafia", "a secret").await;
    table.night(None).await;
    table.skip_to("discussion").await;
    pest.say("table", "an insult").await;

    // On each node, whether or not it has the room.
    let mut by_victim = String::new();
    for node in app.direct(Service::Game) {
        by_victim = report(&node.with_token(&victim.token), pest).await;
    }
    let by_mafia = report(mafia, pest).await;

    let (of_mafia, of_victim) =
        (site.get(&by_mafia).await.expect_ok(), site.get(&by_victim).await.expect_ok());
    assert_eq!(each(&of_mafia["evidence"], "text"), ["an insult"]);
    assert_eq!(of_mafia["evidence"], of_victim["evidence"]);
    assert_eq!([&of_mafia["held_back"], &of_victim["held_back"]], [true, true]);
    let listed = site.get("/server/reports?status=open").await.text;
    assert!(listed.contains("an insult") && !listed.contains("a secret"), "{listed}");
    let heard = receiver.message("report.created").await.body;
    assert_eq!(heard["data"]["nickname"], pest.nickname);
    assert!(!heard.to_string().contains("insult"), "{heard}");

    table.put_on_trial(mafia, true).await;
    table.finish().await;
    table.stored_match().await;
    pest.delete("/me").await.expect_status(204);

    let kept = site.get(&by_mafia).await.expect_ok();
    assert_eq!(each(&kept["evidence"], "text"), ["a secret", "an insult"]);
    assert_eq!([&kept["nickname"], &kept["evidence"][1]["nickname"]], [pest.nickname.as_str(); 2]);
    assert_eq!(kept["text"], "He insults me");
    assert_eq!(kept["expires_at"].number() - kept["created_at"].number(), 90 * 86_400_000);
    assert_eq!(each(&site.get(&by_victim).await.expect_ok()["evidence"], "text"), ["an insult"]);

    let resolve = format!("{by_mafia}/resolve");
    let resolved = site.post(&resolve, json!({"outcome": "dismissed"})).await.expect_ok();
    assert_eq!([&resolved["status"], &resolved["resolved_by"]["kind"]], ["resolved", "key"]);
    let closed = site.get("/server/reports?status=Resolved").await.expect_ok();
    assert_eq!(each(&closed["items"], "outcome"), ["dismissed"]);

    // One who has left still has the match to show.
    table.leave(victim).await;
    eventually("the match's chat as evidence", async || {
        let later = site.get(&report(victim, mafia).await).await.expect_ok();
        (each(&later["evidence"], "text") == ["a secret"]).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_waiting_rooms_chat_is_evidence_and_a_bad_report_is_refused() {
    let app = TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", 1).start().await;
    let (site, players) = (app.site().await, app.players::<2>().await);
    let (room, [victim, pest]) = (Lobby::gather(&players, json!({})).await, &players);
    say(pest, &room.id, "an insult").await.expect_ok();
    room.kick(victim, pest).await.expect_ok();

    let stored = site.get(&report(victim, pest).await).await.expect_ok();

    assert_eq!(each(&stored["evidence"], "from"), [pest.id.as_str()]);
    assert_eq!(stored["held_back"], false);
    for (field, value, status, code) in [
        ("reason", json!("dislike"), 400, "invalid_request"),
        ("text", json!("x".repeat(501)), 400, "invalid_request"),
        ("player_id", json!(victim.id), 409, "invalid_target"),
        ("player_id", json!("nobody"), 404, "player_not_found"),
        ("match_id", json!("none"), 404, "match_not_found"),
    ] {
        let mut new = json!({"player_id": pest.id, "reason": "spam"});
        new[field] = value;
        victim.post("/reports", new).await.expect_problem(status, code);
    }
    assert_eq!(site.get("/server/reports").await.expect_ok()["items"].list().len(), 1);
    for _ in 0..10 {
        report(pest, victim).await;
    }
    let one_more = json!({"player_id": victim.id, "reason": "spam"});
    pest.post("/reports", one_more).await.expect_problem(429, "rate_limited");
}

#[tokio::test]
async fn a_report_goes_after_90_days_and_no_sooner() {
    let app = TestApp::builder().flag("--idle-seconds", 2).start().await;
    let (site, [victim, pest]) = (app.site().await, app.players().await);
    let (young, old) = (report(&victim, &pest).await, report(&victim, &pest).await);

    for (path, days) in [(&young, 89_i64), (&old, 90)] {
        let (id, age) = (path.trim_start_matches("/server/reports/"), days * 86_400_000);
        app.stored(&format!(
            "UPDATE reports SET created_at = created_at - {age} WHERE id = '{id}'"
        ))
        .await;
    }

    eventually("the old one to go", async || (site.get(&old).await.status == 404).then_some(()))
        .await;
    site.get(&young).await.expect_ok();
}

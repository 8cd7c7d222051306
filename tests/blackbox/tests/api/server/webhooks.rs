//! The signatures are checked in `clients/sdk/tests/server.test.ts`, with the reference library.

use std::collections::HashSet;
use std::time::Duration;

use madang_blackbox::{Answer, Builder, Client, Json, Lobby, Receiver, Service, TestApp, Value};
use madang_blackbox::{eventually, json};

use super::{member, reserve, route, start, table_for};

fn allowing_loopback() -> Builder {
    TestApp::builder().flag("--webhook-allow", "127.0.0.1").nodes(Service::Room, 2)
}

/// Gives the path of the new webhook's deliveries.
async fn subscribe(site: &Client, receiver: &Receiver, mut webhook: Value) -> String {
    webhook["url"] = receiver.url.as_str().into();
    let created = site.post("/server/webhooks", webhook).await.expect_status(201);
    format!("/server/webhooks/{}/deliveries", created["id"].text())
}

/// The deliveries, once there are `count` and none is pending.
async fn settled(site: &Client, deliveries: &str, count: usize) -> Vec<Value> {
    eventually("every delivery", async || {
        let all = site.get(&format!("{deliveries}?limit=100")).await.expect_ok()["items"].take();
        let is_done =
            all.list().len() == count && all.list().iter().all(|it| it["status"] != "pending");
        is_done.then(|| all.list().to_vec())
    })
    .await
}

#[tokio::test]
async fn a_site_hears_of_each_event_once_and_of_no_secret() {
    let app = allowing_loopback().start().await;
    let (site, all, league) = (app.site().await, Receiver::start().await, Receiver::start().await);
    let to_all = subscribe(&site, &all, json!({})).await;
    let only = json!({"events": ["room.closed"], "reserved_only": true});
    let to_league = subscribe(&site, &league, only).await;
    let player = member(&app, &site, "user-17", "민지").await;

    Lobby::open(&player, json!({})).await;
    let room = table_for(&site, &player, json!({"table": 4})).await;
    let match_id = start(&site, &room).await;
    let started = all.message("match.started").await.body;
    site.delete(&route(&room, "")).await.expect_ok();

    assert!(started["data"]["players"].list().iter().all(|it| it["role"].is_null()), "{started}");
    let ended = all.message("match.ended").await.body;
    for data in [&started["data"], &ended["data"]] {
        assert_eq!((&data["match_id"], &data["metadata"]), (&match_id, &json!({"table": 4})));
        let person = &data["players"][3];
        assert_eq!([&person["nickname"], &person["external_id"]], ["민지", "user-17"]);
    }
    let deliveries = settled(&site, &to_all, 6).await;
    assert!(deliveries.iter().any(|it| it["message"] == ended));
    let ids: HashSet<_> =
        all.received().iter().map(|it| it.headers["webhook-id"].clone()).collect();
    assert_eq!((all.received().len(), ids.len()), (6, 6));
    assert_eq!(settled(&site, &to_league, 1).await[0]["message"]["data"]["room_id"], room.id);
    assert!(!app.stored("SELECT message FROM webhook_deliveries").await.concat().contains("민지"));

    site.delete(to_all.trim_end_matches("/deliveries")).await.expect_status(204);
    site.get(&to_all).await.expect_problem(404, "webhook_not_found");
    let listed = site.get("/server/webhooks").await;
    assert!(listed.body["items"].list().len() == 1 && !listed.text.contains("whsec_"));
}

#[tokio::test]
async fn a_failure_is_retried_under_one_id_and_no_redirect_or_proxy_is_used() {
    let elsewhere = Receiver::start().await;
    let proxy = elsewhere.url.trim_end_matches("/hook");
    let app = allowing_loopback().env("HTTP_PROXY", proxy).env("NO_PROXY", "").start().await;
    let redirect = Answer::Full(307, format!("location: {}\r\n", elsewhere.url), "");
    let receiver = Receiver::answering([Answer::Status(500), redirect, Answer::Status(200)]).await;
    let site = app.site().await;
    let deliveries = subscribe(&site, &receiver, json!({})).await;

    reserve(&site, json!({})).await;

    let delivery = settled(&site, &deliveries, 1).await.remove(0);
    let statuses = delivery["attempts"].list().iter().map(|it| it["status"].number());
    assert_eq!((delivery["status"].text(), statuses.collect()), ("delivered", vec![500, 307, 200]));
    let tries = receiver.received();
    assert!(tries.iter().all(|it| it.headers["webhook-id"] == delivery["id"].text()));
    assert!(tries[1].at - tries[0].at >= Duration::from_millis(990));
    assert!(tries[2].at - tries[1].at >= Duration::from_millis(1990));
    assert!(elsewhere.received().is_empty());
}

#[tokio::test]
async fn a_receiver_that_hangs_holds_up_no_other_and_a_kill_loses_nothing() {
    let mut app = allowing_loopback().start().await;
    let (site, [player]) = (app.site().await, app.players().await);
    let (hanging, prompt) = (Receiver::answering([Answer::Never]).await, Receiver::start().await);
    let deliveries = subscribe(&site, &hanging, json!({})).await;
    subscribe(&site, &prompt, json!({})).await;

    let room = table_for(&site, &player, json!({})).await;
    let cut_short = hanging.message("room.created").await;
    start(&site, &room).await;
    site.post(&route(&room, "/abort"), json!({})).await.expect_ok();
    prompt.message("match.ended").await;
    // The first attempt still hangs.
    let waiting = site.get(&deliveries).await.expect_ok();
    assert!(waiting["items"].list().iter().all(|it| it["attempts"] == json!([])), "{waiting}");

    app.kill(Service::Room);
    app.kill(Service::Game);
    let before = hanging.received().len();
    hanging.answer(Answer::Status(204));
    app.revive().await;

    assert!(settled(&site, &deliveries, 3).await.iter().all(|it| it["status"] == "delivered"));
    let after = hanging.received().split_off(before);
    assert_eq!(after.len(), 3);
    assert!(after.iter().any(|it| it.headers["webhook-id"] == cut_short.headers["webhook-id"]));
}

#[tokio::test]
async fn discord_gets_text_without_mentions_at_the_pace_that_it_asks_for() {
    let app = allowing_loopback().start().await;
    let (site, player) = (app.site().await, app.guest("@everyone").await);
    let spent = "x-ratelimit-remaining: 0\r\nx-ratelimit-reset-after: 0.8\r\n".to_owned();
    let discord = Receiver::answering([
        Answer::Full(429, String::new(), r#"{"retry_after": 1.5, "global": false}"#),
        Answer::Full(200, spent, "{}"),
        Answer::Status(404),
    ])
    .await;
    let deliveries = subscribe(&site, &discord, json!({"format": "discord"})).await;
    let room = table_for(&site, &player, json!({})).await;

    for _ in 0..2 {
        start(&site, &room).await;
        site.post(&route(&room, "/abort"), json!({})).await.expect_ok();
    }

    let ends = settled(&site, &deliveries, 2).await;
    assert_eq!(ends.iter().filter(|it| it["status"] == "failed").count(), 1);
    let posts: [_; 3] = discord.received().try_into().unwrap();
    assert!(posts[1].at - posts[0].at >= Duration::from_millis(1490));
    assert!(posts[2].at - posts[1].at >= Duration::from_millis(790));
    let post = &posts[1];
    assert!(post.body["content"].text().contains(r"\@everyone"), "{post:?}");
    assert_eq!(post.body["allowed_mentions"], json!({"parse": []}));
    assert_eq!(post.target, "/hook?wait=true");
}

#[tokio::test]
async fn discord_gets_no_private_room_of_a_players() {
    let app = allowing_loopback().start().await;
    let (site, [host], discord) = (app.site().await, app.players().await, Receiver::start().await);
    let events = json!(["room.created", "room.closed", "match.started", "match.ended"]);
    let deliveries =
        subscribe(&site, &discord, json!({"format": "discord", "events": events})).await;

    for visibility in ["private", "public"] {
        let room = Lobby::open(&host, json!({"visibility": visibility})).await;
        room.post(&host, "bots", json!({"count": 3})).await.expect_ok();
        room.start(&host).await.expect_ok();
        room.edit(&host, json!({"visibility": "private"})).await.expect_ok();
        site.delete(&route(&room, "")).await.expect_status(204);
    }

    for delivery in settled(&site, &deliveries, 2).await {
        let (kind, data) = (delivery["message"]["type"].text(), &delivery["message"]["data"]);
        assert!(["room.created", "match.started"].contains(&kind), "{delivery}");
        assert_eq!(data["visibility"], "public");
    }
}

#[tokio::test]
async fn discord_gets_no_report_or_sanction_from_a_private_room() {
    let app = allowing_loopback().start().await;
    let (site, discord, own) = (app.site().await, Receiver::start().await, Receiver::start().await);
    let events = json!(["report.created", "sanction.created"]);
    let to_discord =
        subscribe(&site, &discord, json!({"format": "discord", "events": events})).await;
    let to_site = subscribe(&site, &own, json!({"events": events})).await;

    for (visibility, name) in [("private", "Hidden"), ("public", "Seen")] {
        let players = [app.guest("Victim").await, app.guest(name).await];
        let (room, [victim, pest]) = (Lobby::gather(&players, json!({})).await, &players);
        room.edit(victim, json!({"visibility": visibility})).await.expect_ok();
        victim.post("/reports", json!({"player_id": pest.id, "reason": "spam"})).await.expect_ok();
        crate::moderation::sanction(&site, pest, "ban", None).await;
    }

    settled(&site, &to_site, 4).await;
    settled(&site, &to_discord, 2).await;
    for received in discord.received() {
        assert!(received.body["content"].text().starts_with("**Seen** was"), "{}", received.body);
    }
}

#[tokio::test]
async fn no_delivery_holds_the_nickname_that_quick_join_named_a_room_after() {
    let app = allowing_loopback().start().await;
    let (site, player, all) = (app.site().await, app.guest("민지").await, Receiver::start().await);
    let deliveries = subscribe(&site, &all, json!({})).await;
    let quick_join = async || {
        Lobby::of(&player.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok())
    };

    let room = quick_join().await;
    room.post(&player, "bots", json!({"count": 3})).await.expect_ok();
    room.start(&player).await.expect_ok();
    site.delete(&route(&room, "")).await.expect_status(204);
    let renamed = quick_join().await;
    renamed.edit(&player, json!({"name": "Friday's room"})).await.expect_ok();
    renamed.leave(&player).await.expect_status(204);

    let told = settled(&site, &deliveries, 6).await;
    let count =
        |name: &str| told.iter().filter(|it| it["message"]["data"]["room_name"] == name).count();
    assert_eq!(["Open room", "Friday's room"].map(count), [5, 1]);
    assert!(!app.stored("SELECT message FROM webhook_deliveries").await.concat().contains("민지"));
}

#[tokio::test]
async fn loopback_is_refused_unless_the_sending_node_allows_it() {
    let app = TestApp::start().await;
    let (site, receiver) = (app.site().await, Receiver::start().await);
    let register = async |url: &str| site.post("/server/webhooks", json!({"url": url})).await;

    register(&receiver.url).await.expect_cause(400, "address_refused", "--webhook-allow");
    register(&receiver.url.replace("http", "ftp")).await.expect_problem(400, "invalid_request");

    let allowed = ["create-webhook", &receiver.url, "--webhook-allow", "127.0.0.1"];
    let created: Value = serde_json::from_str(&app.admin(&allowed).await.unwrap()).unwrap();
    reserve(&site, json!({})).await;
    eventually("the refused attempt", async || {
        let shown = app.admin(&["list-deliveries", created["id"].text()]).await.unwrap();
        shown.contains("--webhook-allow").then_some(())
    })
    .await;
    assert!(receiver.received().is_empty());
}

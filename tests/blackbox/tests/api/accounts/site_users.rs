//! A site's own users: their sessions, tickets and verified names.

use futures_util::future::join_all;
use madang_blackbox::{Client, Json, Lobby, Reply, Service, TestApp, Value, json};

use super::{PASSWORD, log_in, refresh, register};

async fn session(site: &Client, external_id: &str, nickname: &str) -> Reply {
    site.post("/server/sessions", json!({"external_id": external_id, "nickname": nickname})).await
}

#[tokio::test]
async fn one_external_id_is_one_verified_player_whose_name_follows_the_site() {
    let app = TestApp::builder().nodes(Service::Room, 2).start().await;
    let site = app.site().await;

    let firsts = join_all([0; 8].map(|_| session(&site, "u1", "MafiaQueen_1987"))).await;

    let firsts: Vec<_> = firsts.into_iter().map(Reply::expect_ok).collect();
    let queen = site.signed_in(&firsts[0]);
    let player =
        json!({"id": queen.id, "nickname": "MafiaQueen_1987", "guest": false, "verified": true});
    assert!(firsts.iter().all(|it| it["player"] == player), "{firsts:?}");
    assert_eq!(app.stored("SELECT id FROM players").await.len(), 1);
    assert_eq!(
        app.stored("SELECT id FROM audit_log WHERE action = 'player.created'").await.len(),
        1
    );
    assert_eq!(refresh(&site, &queen.refresh_token).await.expect_ok()["player"], player);
    assert_eq!(session(&site, " u1\n", "MafiaQueen_1987").await.expect_ok()["player"], player);
    assert_ne!(session(&site, "U1", "Another").await.expect_ok()["player"]["id"], queen.id);

    let (lobby, long) = (Lobby::open(&queen, json!({})).await, "여왕".repeat(16));
    session(&site, "u1", &long).await.expect_ok();
    let room = lobby.post(&queen, "bots", json!({"count": 3})).await.expect_ok();
    let members = room["members"].list();
    assert_eq!(members[0]["nickname"], long);
    assert_eq!([&members[0]["verified"], &members[1]["verified"]], [true, false]);
    assert_eq!(queen.get(&format!("/players/{}", queen.id)).await.expect_ok()["verified"], true);
    lobby.start(&queen).await.expect_ok();
    assert_eq!(session(&site, "u1", "Later").await.expect_ok()["player"]["nickname"], long);

    for (external_id, nickname, field) in [
        (" ", "a", "external_id"),
        (&"x".repeat(256), "a", "external_id"),
        ("a\0b", "a", "external_id"),
        ("u2", &"x".repeat(33), "nickname"),
    ] {
        let refusal = session(&site, external_id, nickname).await;
        assert_eq!(refusal.expect_problem(400, "invalid_request")["field"], field);
    }
    let decomposed = "\u{1106}\u{1175}\u{11ab}";
    let other = session(&site, decomposed, "Other").await.expect_ok()["player"]["id"].take();
    assert!(app.admin(&["find", decomposed]).await.unwrap().contains(other.text()));
    assert!(app.admin(&["ban", &queen.id]).await.unwrap().contains("(verified)"));
    session(&site, "u1", "Later").await.expect_problem(403, "banned");
    app.admin(&["delete", &queen.id]).await.unwrap();
    session(&site, "u1", "Later").await.expect_problem(403, "banned");
    app.admin(&["unban", &queen.id]).await.unwrap();
    assert_ne!(session(&site, "u1", "Later").await.expect_ok()["player"]["id"], queen.id);
}

#[tokio::test]
async fn nobody_changes_or_takes_a_verified_name_and_its_player_has_no_other_way_in() {
    let app = TestApp::start().await;
    let (client, site, guest) = (app.anonymous(), app.site().await, app.guest("guest").await);
    let mina = site.signed_in(&session(&site, "u1", "Mina").await.expect_ok());

    mina.patch("/me", json!({"nickname": "Other"})).await.expect_problem(403, "managed_by_site");
    register(&mina, "mina").await.expect_problem(403, "managed_by_site");
    mina.post("/me/recovery-code", json!({})).await.expect_problem(403, "managed_by_site");
    for nickname in ["Mina", "m1na ✓"] {
        let form = json!({"username": "a", "password": PASSWORD, "nickname": nickname});
        for reply in [
            client.post("/auth/guest", json!({"nickname": nickname})).await,
            client.post("/auth/register", form).await,
            guest.patch("/me", json!({"nickname": nickname})).await,
        ] {
            assert_eq!(reply.expect_problem(409, "nickname_reserved")["reason"], "reserved");
        }
    }
    let form = json!({"username": "a", "password": PASSWORD, "nickname": "Mina"});
    assert_eq!(guest.post("/auth/register", form).await.expect_ok()["player"]["nickname"], "guest");

    session(&site, "u1", "Renamed").await.expect_ok();
    let freed = guest.patch("/me", json!({"nickname": "Mina", "verified": true})).await;
    freed.expect_problem(400, "invalid_request");
    assert_eq!(
        guest.patch("/me", json!({"nickname": "Mina"})).await.expect_ok()["verified"],
        false
    );
}

#[tokio::test]
async fn a_ticket_signs_its_user_in_once_and_in_time() {
    let app = TestApp::builder().nodes(Service::Room, 2).start().await;
    let (client, site) = (app.anonymous(), app.site().await);
    let ticket = async || {
        let user = json!({"external_id": "u1", "nickname": "Mina"});
        json!({"ticket": site.post("/server/tickets", user).await.expect_ok()["ticket"]})
    };
    let (first, late) = (ticket().await, ticket().await);

    let replies = join_all([0; 6].map(|_| client.post("/auth/ticket", first.clone()))).await;

    let (used, refused): (Vec<_>, Vec<_>) = replies.into_iter().partition(|it| it.status == 200);
    assert_eq!(used.len(), 1);
    assert_eq!(used[0].body["player"], session(&site, "u1", "Mina").await.expect_ok()["player"]);
    refused.into_iter().for_each(|it| drop(it.expect_problem(401, "invalid_ticket")));
    app.stored("UPDATE sign_in_tickets SET expires_at = expires_at - 600001").await;
    client.post("/auth/ticket", late).await.expect_problem(401, "invalid_ticket");
}

#[tokio::test]
async fn an_operator_makes_a_ticket_for_the_same_player() {
    let app = TestApp::start().await;
    let ticket = async |id: &str, name: &str| app.admin(&["create-ticket", id, name]).await;

    let made: Value = serde_json::from_str(&ticket(" u1 ", "Mina").await.unwrap()).unwrap();

    let used = app.anonymous().post("/auth/ticket", json!({"ticket": made["ticket"]})).await;
    let player = session(&app.site().await, "u1", "Mina").await.expect_ok()["player"].take();
    assert_eq!((&used.expect_ok()["player"], &made["player_id"]), (&player, &player["id"]));
    app.admin(&["ban", player["id"].text()]).await.unwrap();
    for (id, name, cause) in
        [("u1", "Mina", "banned"), (" ", "a", "`external_id`"), ("u2", " ", "a name")]
    {
        let refusal = ticket(id, name).await.unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[tokio::test]
async fn an_operator_turns_guests_and_registration_off() {
    let app = TestApp::builder().env("MADANG_NO_GUESTS", "yes").start().await;
    let client = app.anonymous();
    let methods = json!({"guests": false, "registration": true, "providers": []});
    assert_eq!(client.get("/auth/methods").await.expect_ok(), methods);
    let guest = client.post("/auth/guest", json!({"nickname": "a"})).await;
    guest.expect_problem(403, "guests_disabled");
    session(&app.site().await, "u1", "Mina").await.expect_ok();
    let form = json!({"username": "a", "password": PASSWORD, "nickname": "a"});
    client.post("/auth/register", form.clone()).await.expect_ok();
    log_in(&client, "a", PASSWORD).await.expect_ok();

    let app = TestApp::builder().env("MADANG_NO_REGISTRATION", "yes").start().await;
    for client in [&app.anonymous(), &*app.guest("a").await] {
        let refusal = client.post("/auth/register", form.clone()).await;
        refusal.expect_problem(403, "registration_disabled");
    }
}

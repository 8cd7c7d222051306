//! Guest sign-in, tokens and `/me`.

use futures_util::future::join_all;
use jsonwebtoken::{Algorithm, DecodingKey, Validation, jwk::JwkSet};
use madang_blackbox::{Client, Json, Lobby, Reply, Service, TestApp, Value, json};

use super::{JWKS, log_out, refresh};

async fn sign_in(client: &Client, nickname: impl Into<Value>) -> Reply {
    client.post("/auth/guest", json!({"nickname": nickname.into()})).await
}

#[tokio::test]
async fn a_guest_gets_a_token_that_the_public_keys_verify() {
    let app = TestApp::start().await;
    let client = app.anonymous();

    let reply = sign_in(&client, "민지").await;

    assert_eq!(reply.header("cache-control"), "no-store");
    let session = reply.expect_status(200);
    let guest = client.signed_in(&session);
    assert_eq!(
        session["player"],
        json!({"id": guest.id, "nickname": "민지", "guest": true, "verified": false})
    );
    assert_eq!(session["expires_in"], 900);
    let me = json!({
        "id": guest.id, "nickname": "민지", "guest": true, "verified": false, "username": null,
        "room_id": null, "providers": [], "has_recovery_code": false, "rights": [], "mute": null,
    });
    assert_eq!(guest.get("/me").await.expect_ok(), me);
    assert_ne!(app.guest("민지").await.id, guest.id, "an equal nickname is another player");

    let keys = client.get(JWKS).await.expect_ok();
    assert!(keys["keys"].list().iter().all(|key| key.get("d").is_none()), "a private key: {keys}");
    let keys: JwkSet = serde_json::from_value(keys).unwrap();
    let key_id = jsonwebtoken::decode_header(&guest.token).unwrap().kid.unwrap();
    let key = DecodingKey::from_jwk(keys.find(&key_id).unwrap()).unwrap();
    let mut validation = Validation::new(Algorithm::ES256);
    validation.set_issuer(&["madang"]);
    validation.set_audience(&["madang-api"]);
    let claims = jsonwebtoken::decode::<Value>(&guest.token, &key, &validation).unwrap().claims;
    assert_eq!(claims["sub"], guest.id);
    assert_eq!(claims["exp"].number() - claims["iat"].number(), 900);
}

#[tokio::test]
async fn a_nickname_is_tidied_or_refused_with_its_cause() {
    let app = TestApp::start().await;
    let guest = app.guest("before").await;

    for (typed, clean) in [
        (" Mina\u{a0}\r\n", "Mina"),
        ("\u{1106}\u{1175}\u{11ab}\u{110c}\u{1175}", "민지"),
        ("가나다라마바", "가나다라마바"),
        ("abcdefghijkl", "abcdefghijkl"),
        ("🐙 <b>'%\\", "🐙 <b>'%\\"),
    ] {
        let newcomer = app.guest(typed).await;
        assert_eq!(newcomer.get("/me").await.expect_ok()["nickname"], clean);
        assert_eq!(guest.patch("/me", json!({"nickname": typed})).await.body["nickname"], clean);
    }
    let from_notepad = "\u{feff}{\r\n  \"nickname\": \"Mina\"\r\n}\r\n";
    guest.post_raw("/auth/guest", from_notepad).await.expect_ok();

    let before = guest.get("/me").await.expect_ok();
    for (typed, cause) in [
        (json!("  "), "visible"),
        (json!("\u{3164}"), "visible"),
        (json!("가나다라마바사"), "12 columns"),
        (json!("abcdefghijklm"), "12 columns"),
        (json!("a\u{0}b"), "U+0000"),
        (json!("a\u{202e}b"), "U+202E"),
        (json!(7), "`nickname`"),
    ] {
        sign_in(&guest, typed.clone()).await.expect_cause(400, "invalid_request", cause);
        let rename = guest.patch("/me", json!({"nickname": typed})).await;
        rename.expect_cause(400, "invalid_request", cause);
    }
    guest.post("/auth/guest", json!({})).await.expect_cause(400, "invalid_request", "`nickname`");
    guest.patch("/me", json!({"nick": "a"})).await.expect_cause(400, "invalid_request", "`nick`");
    assert_eq!(guest.patch("/me", json!({})).await.expect_ok(), before);
}

#[tokio::test]
async fn a_refresh_may_be_repeated_until_its_answer_is_used() {
    let app = TestApp::builder().nodes(Service::Room, 2).start().await;
    let (client, guest) = (app.anonymous(), app.guest("민지").await);

    let tabs = join_all([(); 4].map(|()| refresh(&client, &guest.refresh_token))).await;

    let tabs: Vec<_> = tabs.into_iter().map(|reply| client.signed_in(&reply.expect_ok())).collect();
    let second = &tabs[0].refresh_token;
    assert_ne!(*second, guest.refresh_token);
    for tab in &tabs {
        assert_eq!(tab.refresh_token, *second);
        assert_eq!(tab.get("/me").await.expect_ok()["id"], guest.id);
    }

    for damaged in ["", "nonsense", &second[..second.len() - 1], &guest.token] {
        refresh(&client, damaged).await.expect_cause(401, "invalid_refresh_token", "damaged");
    }
    let third = refresh(&client, &format!(" {second}\n")).await.expect_ok()["refresh_token"].take();

    let stolen = refresh(&client, &guest.refresh_token).await;
    stolen.expect_cause(401, "invalid_refresh_token", "already used");
    refresh(&client, third.text()).await.expect_cause(401, "invalid_refresh_token", "ended");
}

#[tokio::test]
async fn signing_out_ends_that_login_alone() {
    let app = TestApp::start().await;
    let (client, [leaver, other]) = (app.anonymous(), app.players().await);

    for _ in 0..2 {
        log_out(&client, &leaver.refresh_token).await.expect_status(204);
    }

    refresh(&client, &leaver.refresh_token).await.expect_problem(401, "invalid_refresh_token");
    log_out(&client, "nonsense").await.expect_problem(401, "invalid_refresh_token");
    refresh(&client, &other.refresh_token).await.expect_ok();
}

#[tokio::test]
async fn nodes_share_one_key_and_kill_9_loses_no_login_or_room() {
    let mut app = TestApp::builder().nodes(Service::Room, 2).start().await;
    let guest = app.guest("민지").await;
    let lobby = Lobby::open(&guest, json!({"password": "open sesame"})).await;
    let (keys, room) = (guest.get(JWKS).await.expect_ok(), lobby.seen_by(&guest).await);
    assert_eq!(keys["keys"].list().len(), 1);

    app.restart(Service::Room).await;

    for node in app.direct(Service::Room) {
        assert_eq!(node.get(JWKS).await.expect_ok(), keys);
        assert_eq!(lobby.seen_by(&node.with_token(&guest.token)).await, room);
        refresh(&node, &guest.refresh_token).await.expect_ok();
    }
    let logs = app.logs();
    for secret in [&guest.token, &guest.refresh_token, "open sesame"] {
        assert!(!logs.contains(secret), "{logs}");
    }
}

#[tokio::test]
async fn a_hundred_players_behind_one_address_sign_in_at_once() {
    let app = TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", "1").start().await;
    let client = app.anonymous();

    let replies = join_all((0..100).map(|_| sign_in(&client, "classmate"))).await;

    replies.into_iter().for_each(|reply| drop(reply.expect_ok()));
}

//! Signing keys: rotating them, and the tokens that they must not let in.

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use madang_blackbox::{Client, Json, Lobby, Service, TestApp, Value, eventually, json};

use super::{JWKS, refresh};
use crate::bad_input::SHORT_TOKEN_SECONDS;

fn key_id(token: &str) -> String {
    jsonwebtoken::decode_header(token).unwrap().kid.unwrap()
}

/// What room-svc, game-svc and ranking-svc say to a client's token: nothing, if they take it.
pub async fn refusals(client: &Client, lobby: &Lobby) -> Vec<String> {
    let mut codes = Vec::new();
    for path in ["/me", &format!("/play/{}", lobby.id), "/matches/nothing"] {
        let reply = client.get(path).await;
        if !reply.status.is_success() && reply.body["code"] != "match_not_found" {
            codes.push(reply.body["code"].text().to_owned());
        }
    }
    codes
}

#[tokio::test]
async fn a_new_key_ends_no_login_and_revoking_the_old_ones_ends_tokens_and_sockets() {
    let app = TestApp::builder().nodes(Service::Room, 2).start().await;
    let (client, old) = (app.anonymous(), app.guest("민지").await);
    let lobby = Lobby::open(&old, json!({})).await;
    let socket = old.socket(&lobby.id).await;

    let report = app.admin(&["rotate-key"]).await.unwrap();

    for node in app.direct(Service::Room) {
        let new = client.signed_in(&refresh(&node, &old.refresh_token).await.expect_ok());
        assert!(report.ends_with(&key_id(&new.token)) && !report.ends_with(&key_id(&old.token)));
        assert_eq!(refusals(&new, &lobby).await, [""; 0]);
    }
    assert_eq!(refusals(&old, &lobby).await, [""; 0]);
    assert_eq!(client.get(JWKS).await.expect_ok()["keys"].list().len(), 2);
    socket.play(json!({"type": "chat", "channel": "table", "text": "still here"})).await;

    app.admin(&["rotate-key", "--revoke-old"]).await.unwrap();

    assert_eq!(socket.closed().await, 4401);
    let is_revoked = async || (refusals(&old, &lobby).await == ["invalid_token"; 3]).then_some(());
    eventually("every service to drop the old keys", is_revoked).await;
    assert_eq!(client.get(JWKS).await.expect_ok()["keys"].list().len(), 1);
    let newest = client.signed_in(&refresh(&client, &old.refresh_token).await.expect_ok());
    assert_eq!(refusals(&newest, &lobby).await, [""; 0]);
    newest.socket(&lobby.id).await;
}

#[tokio::test]
async fn a_socket_outlives_the_token_that_opened_it() {
    let app = TestApp::builder().flag("--access-token-seconds", SHORT_TOKEN_SECONDS).start().await;
    let guest = app.guest("민지").await;
    let socket = guest.socket(&Lobby::open(&guest, json!({})).await.id).await;

    let has_expired =
        async || (guest.get("/me").await.body["code"] == "token_expired").then_some(());
    eventually("the token to expire", has_expired).await;

    socket.play(json!({"type": "chat", "channel": "table", "text": "still here"})).await;
}

async fn signing_key(app: &TestApp) -> EncodingKey {
    let stored = app.stored("SELECT pkcs8 FROM signing_keys").await.remove(0);
    EncodingKey::from_ec_der(&BASE64_STANDARD.decode(stored).unwrap())
}

#[tokio::test]
async fn a_token_that_is_wrong_in_one_way_is_refused_by_every_service_and_the_socket() {
    let (app, other_app) = tokio::join!(TestApp::start(), TestApp::start());
    let guest = app.guest("민지").await;
    let lobby = Lobby::open(&guest, json!({})).await;
    let (key, other_key) = (signing_key(&app).await, signing_key(&other_app).await);
    let kid = key_id(&guest.token);
    let body = guest.token.split('.').nth(1).unwrap();
    let claims: Value =
        serde_json::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(body).unwrap()).unwrap();
    let sign = |algorithm, key: &EncodingKey, claims: &Value| {
        let mut header = Header::new(algorithm);
        header.kid = Some(kid.clone());
        jsonwebtoken::encode(&header, claims, key).unwrap()
    };
    let claiming = |name: &str, value: Value| {
        let mut claims = claims.clone();
        claims[name] = value;
        claims.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        sign(Algorithm::ES256, &key, &claims)
    };
    let unsigned = |algorithm: &str| {
        let header = json!({"alg": algorithm, "kid": kid}).to_string();
        format!("{}.{body}.", BASE64_URL_SAFE_NO_PAD.encode(header))
    };
    let public_key = guest.get(JWKS).await.expect_ok()["keys"][0].to_string();
    let public_key = EncodingKey::from_secret(public_key.as_bytes()).unwrap();
    let faithful = guest.with_token(&sign(Algorithm::ES256, &key, &claims));
    assert_eq!(refusals(&faithful, &lobby).await, [""; 0]);

    for (case, token) in [
        ("no algorithm", unsigned("none")),
        ("no signature", unsigned("ES256")),
        ("the public key as a shared secret", sign(Algorithm::HS256, &public_key, &claims)),
        ("another key under our key's id", sign(Algorithm::ES256, &other_key, &claims)),
        ("another server's token", other_app.guest("stranger").await.token),
        ("another audience", claiming("aud", json!("billing"))),
        ("no audience", claiming("aud", Value::Null)),
        ("another issuer", claiming("iss", json!("elsewhere"))),
        ("no expiry", claiming("exp", Value::Null)),
    ] {
        let codes = refusals(&guest.with_token(&token), &lobby).await;
        assert_eq!(codes, ["invalid_token"; 3], "{case}");
        let socket = guest.silent_socket(&lobby.id).await;
        socket.send(json!({"type": "hello", "token": token}));
        assert_eq!(socket.closed().await, 4401, "{case}");
    }
}

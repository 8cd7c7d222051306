//! Signing in with a provider, against a fake Discord. The SDK's tests have a real OpenID provider.

use std::collections::HashMap;

use madang_blackbox::{Client, Json, Method, Reply, Service, TestApp, Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};
use url::{Url, form_urlencoded};

use super::{PASSWORD, register};

const PAGE: &str = "https://play.example.com/";

/// A code that is a number is that user's, and is their access token too.
async fn answer(stream: TcpStream) {
    let (mut stream, mut head) = (BufReader::new(stream), String::new());
    while !head.ends_with("\r\n\r\n") && stream.read_line(&mut head).await.unwrap() > 0 {}
    let header = |name| head.lines().find_map(|line| line.strip_prefix(name)).unwrap_or("0");
    let mut body = vec![0; header("content-length: ").parse().unwrap()];
    stream.read_exact(&mut body).await.unwrap();
    let form: HashMap<_, _> = form_urlencoded::parse(&body).collect();

    let (status, body) = if head.starts_with("GET /api/v10/users/@me ") {
        let id = header("authorization: Bearer ");
        (200, json!({"id": id, "username": "nelly", "global_name": "Mina", "email": "a@b.test"}))
    } else {
        assert!(head.starts_with("POST /api/v10/oauth2/token "), "{head}");
        let sent = ["grant_type", "client_id", "client_secret", "redirect_uri"].map(|it| &form[it]);
        assert_eq!(sent, ["authorization_code", "1234", "hush", PAGE]);
        match &*form["code"] {
            "down" => (502, json!(null)),
            code if code.parse::<u64>().is_ok() => (200, json!({"access_token": code})),
            _ => (400, json!({"error": "invalid_grant"})),
        }
    };
    let reply = format!("HTTP/1.1 {status} -\r\nconnection: close\r\n\r\n{body}");
    stream.write_all(reply.as_bytes()).await.unwrap();
}

async fn with_discord() -> TestApp {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            answer(stream).await;
        }
    });
    (TestApp::builder().nodes(Service::Room, 2).env("MADANG_DISCORD_URL", url))
        .env("MADANG_DISCORD_CLIENT_ID", "1234")
        .env("MADANG_DISCORD_CLIENT_SECRET", "hush")
        .start()
        .await
}

async fn start(client: &Client, mut body: Value) -> Reply {
    body["redirect_uri"] = PAGE.into();
    client.post("/auth/providers/discord/start", body).await
}

/// What a browser has once it is back with `code`.
fn back_with(started: Reply, code: &str) -> Value {
    let started = started.expect_ok();
    let url = Url::parse(started["url"].text()).unwrap();
    let query: HashMap<_, _> = url.query_pairs().collect();
    assert_eq!([&query["scope"], &query["code_challenge_method"]], ["identify", "S256"]);
    json!({"flow": started["flow"], "state": query["state"], "code": code})
}

async fn finish(client: &Client, body: &Value) -> Reply {
    client.post("/auth/providers/finish", body.clone()).await
}

async fn go(client: &Client, body: Value, code: &str) -> Reply {
    finish(client, &back_with(start(client, body).await, code)).await
}

#[tokio::test]
async fn a_discord_user_is_one_player_under_a_name_that_they_may_have() {
    let app = with_discord().await;
    let client = app.anonymous();
    let providers = client.get("/auth/methods").await.expect_ok()["providers"].take();
    assert_eq!(providers, json!([{"id": "discord", "name": "Discord"}]));

    let first = go(&client, json!({}), "1").await.expect_ok()["player"].take();

    assert_eq!(
        first,
        json!({"id": first["id"], "nickname": "Mina", "guest": false, "verified": false})
    );
    assert_eq!(go(&client, json!({}), "1").await.expect_ok()["player"], first);
    let site_user = json!({"external_id": "2", "nickname": "Mina"});
    app.site().await.post("/server/sessions", site_user).await.expect_ok();
    assert_eq!(go(&client, json!({}), "2").await.expect_ok()["player"]["nickname"], "nelly");

    go(&client, json!({}), "made up").await.expect_problem(401, "sign_in_refused");
    go(&client, json!({}), "down").await.expect_problem(503, "provider_unavailable");
    for field in ["state", "flow"] {
        let mut back = back_with(start(&client, json!({})).await, "1");
        back[field] = back_with(start(&client, json!({})).await, "1")[field].take();
        finish(&client, &back).await.expect_problem(400, "invalid_state");
    }
    for command in ["find", "ban"] {
        let said = app.admin(&[command, first["id"].text()]).await.unwrap();
        assert!(said.contains("(signs in with a provider)"), "{said}");
    }
    go(&client, json!({}), "1").await.expect_problem(403, "banned");
    assert!(!app.logs().contains("hush"));
}

#[tokio::test]
async fn only_its_owner_links_a_provider_and_the_last_way_in_stays() {
    let app = with_discord().await;
    let (client, [guest, other]) = (app.anonymous(), app.players().await);
    let link = json!({"link": true});
    start(&client, link.clone()).await.expect_problem(401, "missing_token");
    let anothers = back_with(start(&other, link.clone()).await, "1");
    finish(&guest, &anothers).await.expect_problem(400, "invalid_state");

    let linked = go(&guest, link.clone(), "1").await.expect_ok()["player"].take();

    assert!(linked["id"] == guest.id && linked["guest"] == false, "{linked}");
    assert_eq!(go(&client, json!({}), "1").await.expect_ok()["player"], linked);
    assert_eq!(guest.get("/me").await.expect_ok()["providers"], json!(["discord"]));
    go(&other, link.clone(), "1").await.expect_problem(409, "identity_taken");
    go(&guest, link.clone(), "2").await.expect_problem(409, "already_linked");
    guest.delete("/me/providers/discord").await.expect_problem(409, "last_sign_in_method");

    register(&guest, "minji").await.expect_ok();
    guest.delete("/me/providers/discord").await.expect_problem(400, "password_required");
    let unlink = guest.request(Method::DELETE, "/me/providers/discord");
    Reply::to(unlink.json(&json!({"password": PASSWORD}))).await.expect_status(204);
    app.admin(&["mute", &guest.id]).await.unwrap();
    go(&client, json!({}), "1").await.expect_problem(403, "banned");
    go(&other, link.clone(), "1").await.expect_problem(403, "banned");
    app.admin(&["unmute", &guest.id]).await.unwrap();
    assert_ne!(go(&client, json!({}), "1").await.expect_ok()["player"]["id"], guest.id);
    start(&guest, link).await.expect_problem(400, "password_required");
    go(&guest, json!({"link": true, "password": PASSWORD}), "2").await.expect_ok();
}

//! A player's logins, recovery code and data.

use madang_blackbox::{Client, Json, Lobby, Method, Reply, TestApp, Value, eventually, json};

use super::{PASSWORD, deleting::after_introductions, log_in, refresh, register};

async fn recover(client: &Client, code: &Value, password: Option<&str>) -> Reply {
    client.post("/auth/recover", json!({"recovery_code": code, "password": password})).await
}

#[tokio::test]
async fn a_player_sees_and_ends_their_own_logins() {
    let app = TestApp::start().await;
    let (client, [owner, stranger]) = (app.anonymous(), app.players().await);
    let second = client.signed_in(&register(&owner, "minji").await.expect_ok());
    let sign_in = (client.request(Method::POST, "/auth/login"))
        .header("user-agent", "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Firefox/130.0")
        .json(&json!({"username": "minji", "password": PASSWORD}));
    let phone = client.signed_in(&Reply::to(sign_in).await.expect_ok());
    let socket = phone.socket(&Lobby::open(&owner, json!({})).await.id).await;

    let logins = owner.get("/me/logins").await.expect_ok()["items"].take();
    let current: Vec<_> = logins.list().iter().map(|it| &it["current"]).collect();
    assert_eq!(current, [false, false, true]);
    assert_eq!(logins[0]["device"], "Firefox, Android");
    let path = format!("/me/logins/{}", logins[0]["id"].text());
    stranger.delete(&path).await.expect_problem(404, "login_not_found");
    owner.delete(&path).await.expect_status(204);

    assert_eq!(socket.closed().await, 4401);
    refresh(&client, &phone.refresh_token).await.expect_status(401);
    second.delete("/me/logins").await.expect_status(204);
    owner.get("/me").await.expect_problem(401, "invalid_token");
    assert_eq!(second.get("/me/logins").await.expect_ok()["items"].list().len(), 1);
}

#[tokio::test]
async fn a_recovery_code_works_once_ends_other_logins_and_replaces_a_password() {
    let app = TestApp::start().await;
    let (client, guest) = (app.anonymous(), app.guest("민지").await);
    let new_code = async |who: &Client, body| who.post("/me/recovery-code", body).await;
    let replaced = new_code(&guest, json!({})).await.expect_ok()["recovery_code"].take();
    let code = new_code(&guest, json!({})).await.expect_ok()["recovery_code"].take();
    assert_eq!(guest.get("/me").await.expect_ok()["has_recovery_code"], true);

    let typed = format!(" {}\r\n", code.text().to_uppercase().replace('-', " "));
    let back = recover(&client, &typed.into(), None).await.expect_ok();

    assert_eq!(back["player"]["id"], guest.id);
    guest.get("/me").await.expect_problem(401, "invalid_token");
    for dead in [&replaced, &code, &json!("")] {
        recover(&client, dead, None).await.expect_problem(401, "invalid_recovery_code");
    }

    let account = client.signed_in(&register(&client.signed_in(&back), "minji").await.expect_ok());
    new_code(&account, json!({})).await.expect_problem(400, "password_required");
    new_code(&account, json!({"password": "a guess"})).await.expect_problem(403, "wrong_password");
    let code = &back["recovery_code"];
    recover(&client, code, None).await.expect_problem(400, "password_required");
    let back = recover(&client, code, Some("a quieter evening")).await.expect_ok();
    assert_eq!(back["username"], "minji");
    log_in(&client, "minji", PASSWORD).await.expect_status(401);
    log_in(&client, "minji", "a quieter evening").await.expect_ok();

    app.admin(&["reset-password", &guest.id]).await.unwrap();
    let after_reset = recover(&client, &back["recovery_code"], Some(PASSWORD)).await;
    after_reset.expect_problem(401, "invalid_recovery_code");
}

#[tokio::test]
async fn a_download_has_the_players_own_matches_and_chat_and_no_secret() {
    let app = TestApp::start().await;
    let mut table = after_introductions(&app).await;
    let [mafia] = table.cast("mafia");
    table.put_on_trial(mafia, true).await;
    table.finish().await;
    let first_match = table.match_id.clone();
    table.start().await;
    for seat in &table.seats {
        table.leave(seat).await;
    }
    let player = &table.seats[0];
    register(player, "minji").await.expect_ok();

    let has_more = async || {
        let page = player.get("/me/data?limit=1").await.expect_ok();
        page["next_cursor"].is_string().then_some(page)
    };
    let data = eventually("both matches to be in the history", has_more).await;

    assert_eq!([&data["username"], &data["matches"][0]["match_id"]], ["minji", &first_match]);
    let said: Vec<_> =
        data["matches"][0]["chat"].list().iter().map(|it| it["text"].text()).collect();
    assert_eq!(said, [format!("I am {}", player.id)]);
    let login_id = player.refresh_token.split('.').next().unwrap();
    assert!(!data.to_string().contains("argon2") && !data.to_string().contains(login_id));
    let rest = format!("/me/data?cursor={}", data["next_cursor"].text());
    let rest = player.get(&rest).await.expect_ok();
    assert_eq!(rest["matches"][0]["match_id"], table.match_id);
    assert!(rest["matches"].list().len() == 1 && rest["next_cursor"].is_null());
}

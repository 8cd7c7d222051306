//! Registering, signing in with a password, and changing it.

use futures_util::future::join_all;
use madang_blackbox::{Json, Lobby, Method, Reply, Service, TestApp, json};

use super::{PASSWORD, log_in, refresh, register};

#[tokio::test]
async fn a_username_comes_back_unchanged_and_is_found_however_it_is_typed() {
    let app = TestApp::start().await;
    let (client, username) = (app.anonymous(), "Minji 민지🐙<'%");
    let form = json!({"username": username, "password": "비밀 Password", "nickname": "민지"});

    let reply = client.post("/auth/register", form).await;

    assert_eq!(reply.header("cache-control"), "no-store");
    let player = client.signed_in(&reply.expect_status(200));
    let me = json!({
        "id": player.id, "nickname": "민지", "guest": false, "username": username, "room_id": null,
        "verified": false, "providers": [], "has_recovery_code": false, "rights": [], "mute": null,
    });
    assert_eq!(player.get("/me").await.expect_ok(), me);
    let retyped = "\u{feff} ＭINJI  \u{1106}\u{1175}\u{11ab}\u{110c}\u{1175}🐙<'%\r\n";
    let decomposed = "\u{1107}\u{1175}\u{1106}\u{1175}\u{11af}\u{a0}Password ";
    let again = client.signed_in(&log_in(&client, retyped, decomposed).await.expect_ok());
    assert_eq!(again.get("/me").await.expect_ok(), me);

    let rival = app.guest("rival").await;
    register(&rival, retyped).await.expect_problem(409, "username_taken");
    assert_eq!(rival.get("/me").await.expect_ok()["guest"], true);
    // MySQL's default collation takes one emoji for another.
    register(&rival, "Minji 민지🦈<'%").await.expect_ok();

    let hashes = app.stored("SELECT password_hash FROM players").await;
    assert!(hashes.len() == 2 && hashes.iter().all(|hash| hash.starts_with("$argon2id$")));
    assert!(!app.logs().contains("Password"));
}

#[tokio::test]
async fn a_guest_who_registers_stays_the_same_player() {
    let app = TestApp::start().await;
    let guest = app.guest("before").await;
    let lobby = Lobby::open(&guest, json!({})).await;
    let form = json!({"username": "minji", "password": PASSWORD, "nickname": "after"});

    let session = guest.post("/auth/register", form).await.expect_ok();

    assert_eq!(
        session["player"],
        json!({"id": guest.id, "nickname": "after", "guest": false, "verified": false})
    );
    assert_eq!(lobby.seen_by(&guest).await["members"][0]["nickname"], "after");
    let other_tab = refresh(&app.anonymous(), &guest.refresh_token).await.expect_ok();
    assert_eq!(other_tab["player"], session["player"]);
    register(&guest, "another").await.expect_problem(409, "already_registered");
}

#[tokio::test]
async fn of_those_who_ask_for_one_username_at_once_one_gets_it() {
    let app = TestApp::builder().nodes(Service::Room, 2).start().await;
    let guests = app.guests(3).await;

    let replies = join_all(guests.iter().map(|guest| register(guest, "minji"))).await;

    let (won, lost): (Vec<_>, Vec<_>) = replies.into_iter().partition(|it| it.status == 200);
    assert_eq!(won.len(), 1);
    lost.into_iter().for_each(|reply| drop(reply.expect_problem(409, "username_taken")));
}

#[tokio::test]
async fn a_bad_registration_is_told_why_and_makes_nobody() {
    let app = TestApp::start().await;

    for (field, value, cause) in [
        ("username", json!(" "), "visible"),
        ("username", json!("a".repeat(33)), "32 characters"),
        ("username", json!("a\u{0}b"), "U+0000"),
        ("password", json!("1234567  "), "at least 8"),
        ("password", json!("a".repeat(129)), "at most 128"),
        ("password", json!(12_345_678), "a string"),
        ("nickname", json!(null), "`nickname`"),
    ] {
        let mut form = json!({"username": "minji", "password": PASSWORD, "nickname": "민지"});
        form[field] = value;
        let reply = app.anonymous().post("/auth/register", form).await;
        assert!(!reply.text.contains("1234567"), "it quotes a password: {reply:?}");
        reply.expect_cause(400, "invalid_request", cause);
    }

    assert_eq!(app.stored("SELECT id FROM players").await, [""; 0]);
}

#[tokio::test]
async fn a_stranger_learns_nothing_and_locks_nobody_out() {
    // A fifth of every limit: two tries, and then one in 30 s.
    let app = (TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", "0.2"))
        .env("MADANG_TRUSTED_PROXIES", "127.0.0.1")
        .start()
        .await;
    register(&*app.guest("민지").await, "minji").await.expect_ok();
    let node = app.direct(Service::Room).remove(0);
    let try_from = |address: &str, username: &str, password: &str| {
        let request = node.request(Method::POST, "/auth/login").header("x-forwarded-for", address);
        Reply::to(request.json(&json!({"username": username, "password": password})))
    };

    let mut answers = Vec::new();
    for spellings in [["minji", "MINJI", " Minji"], ["nobody", "NOBODY", " Nobody"]] {
        let tries = spellings.map(|name| try_from("192.0.2.1", name, "a wrong guess"));
        let mut replies = join_all(tries).await;
        replies.sort_by_key(|reply| reply.status);
        let limited = replies.pop().unwrap().expect_problem(429, "rate_limited");
        answers.push((limited, replies.pop().unwrap().expect_problem(401, "invalid_credentials")));
    }

    assert_eq!(answers[0], answers[1]);
    try_from("192.0.2.2", "minji", PASSWORD).await.expect_ok();
}

#[tokio::test]
async fn a_new_password_ends_every_other_login() {
    let app = TestApp::start().await;
    let (client, guest) = (app.anonymous(), app.guest("민지").await);
    let change = |current: &str| {
        guest.post("/auth/password", json!({"current_password": current, "password": "a new one"}))
    };
    change(PASSWORD).await.expect_problem(409, "not_registered");
    let before = client.signed_in(&register(&guest, "minji").await.expect_ok());
    change("a wrong guess").await.expect_problem(403, "wrong_password");

    let after = change(PASSWORD).await.expect_ok();

    for ended in [&guest, &before] {
        refresh(&client, &ended.refresh_token).await.expect_problem(401, "invalid_refresh_token");
    }
    refresh(&client, after["refresh_token"].text()).await.expect_ok();
    log_in(&client, "minji", PASSWORD).await.expect_problem(401, "invalid_credentials");
    log_in(&client, "minji", "a new one").await.expect_ok();
}

#[tokio::test]
async fn an_operator_finds_a_player_and_resets_their_password() {
    let app = TestApp::start().await;
    let (client, [player, guest]) = (app.anonymous(), app.players().await);
    register(&player, "minji").await.expect_ok();
    for name in [" MINJI", "Player 1", &player.id] {
        let line = format!(r#"{} "player 1" (username "minji")"#, player.id);
        assert_eq!(app.admin(&["find", name]).await, Ok(line));
    }

    let password = app.admin(&["reset-password", &player.id]).await.unwrap();

    refresh(&client, &player.refresh_token).await.expect_problem(401, "invalid_refresh_token");
    log_in(&client, "minji", &password).await.expect_ok();
    assert!(app.admin(&["reset-password", &guest.id]).await.unwrap_err().contains("guest"));
    assert!(app.admin(&["find", "%"]).await.unwrap_err().contains("no player"));
}

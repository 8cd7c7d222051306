//! Names, searches and chat as people paste and type them.

use madang_blackbox::{
    Client, Json, Lobby, Method, Reply, Service, Table, TestApp, eventually, json, octopus, stores,
};

async fn register(client: &Client, username: &str, password: &str) -> Reply {
    let form = json!({"username": username, "password": password, "nickname": "소라"});
    client.post("/auth/register", form).await
}

async fn log_in(client: &Client, username: &str, password: &str) -> Reply {
    client.post("/auth/login", json!({"username": username, "password": password})).await
}

#[tokio::test]
async fn what_a_paste_brings_unseen_makes_no_other_username() {
    let app = TestApp::start().await;
    let (client, password) = (app.anonymous(), "a quiet evening");
    let sora = register(&client, "sora\u{200b}", password).await.expect_ok();

    for typed in ["sora", "\u{200e}SORA\t", "so\u{200d}ra"] {
        assert_eq!(log_in(&client, typed, password).await.expect_ok()["player"], sora["player"]);
        register(&client, typed, password).await.expect_problem(409, "username_taken");
    }
}

#[tokio::test]
async fn old_accounts_sign_in_though_their_names_now_compare_equal_or_are_refused() {
    let mut app = TestApp::start().await;
    let old = ["sora", "sora\u{200b}", "mi\u{ad}na", "\u{fffc}"];
    let password = |index: usize| format!("password number {index}");
    let mut ids = Vec::new();
    for (index, name) in old.iter().enumerate() {
        let made = register(&app.anonymous(), &index.to_string(), &password(index)).await;
        ids.push(made.expect_ok()["player"]["id"].clone());
        let as_of_old = format!(
            "UPDATE players SET username = '{name}', folded_username = '{name}', \
             username_key = NULL WHERE username = '{index}'"
        );
        stores::execute(&app, as_of_old).await;
        let signed_in = log_in(&app.anonymous(), name, &password(index)).await.expect_ok();
        assert_eq!(signed_in["player"]["id"], ids[index], "before it has a key");
    }

    app.restart(Service::Room).await;
    let unkeyed = "SELECT id FROM players WHERE username_key IS NULL";
    eventually("every username has a key", async || {
        app.stored(unkeyed).await.is_empty().then_some(())
    })
    .await;

    let client = app.anonymous();
    for (index, typed) in old.into_iter().enumerate().chain([(1, "sora"), (2, "Mina")]) {
        let signed_in = log_in(&client, typed, &password(index)).await.expect_ok();
        assert_eq!(signed_in["player"]["id"], ids[index], "{typed:?}");
    }
    log_in(&client, "sora", &password(2)).await.expect_problem(401, "invalid_credentials");
    register(&client, "mina", &password(2)).await.expect_problem(409, "username_taken");
}

#[tokio::test]
async fn a_search_needs_no_spaces_and_no_whole_syllable() {
    let app = TestApp::start().await;
    for name in ["초보 환영 마피아", "Game\tNight", "Old Room"] {
        Lobby::open(&app.guest("host").await, json!({"name": name})).await;
    }
    let as_of_old = "UPDATE rooms SET folded_name = 'old room' WHERE name = 'Old Room'";
    stores::execute(&app, as_of_old.into()).await;

    for (typed, name) in [
        ("초보환영", "초보 환영 마피아"),
        ("초봏", "초보 환영 마피아"),
        ("gamenight", "Game Night"),
        ("\u{200e}OLDROOM", "Old Room"),
    ] {
        let search = app.anonymous().request(Method::GET, "/rooms").query(&[("q", typed)]);
        let page = Reply::to(search).await.expect_ok();
        let found: Vec<_> = page["items"].list().iter().map(|room| room["name"].text()).collect();
        assert_eq!(found, [name], "{typed}");
    }
    let as_0_1_0_searches = "SELECT name FROM rooms WHERE INSTR(folded_name, '보 환영') > 0";
    assert_eq!(app.stored(as_0_1_0_searches).await, ["초보 환영 마피아"]);
}

#[tokio::test]
async fn chat_with_a_direction_mark_is_delivered() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let lines = ["ערב טוב!\u{200f}", "\u{200e}see you at nine"];

    for line in lines {
        table.seats[0].say("table", line).await;
    }

    table.seats[1].expect_in_step().await;
    let seen = table.seats[1].socket.seen();
    assert_eq!(seen.events_of("chat").map(|line| line["text"].text()).collect::<Vec<_>>(), lines);
}

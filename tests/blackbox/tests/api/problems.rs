//! A refusal has the fields that a client needs to word it.

use madang_blackbox::{Lobby, TestApp, Value, json};

fn cause(problem: &Value) -> Value {
    json!([problem["field"], problem["reason"], problem["limit"]])
}

#[tokio::test]
async fn an_ordinary_mistake_names_its_field_its_reason_and_its_limit() {
    let app = TestApp::start().await;
    let host = app.guest("민지").await;
    let room = |name: &str, settings: Value, capacity: u32| json!({"name": name, "game": "mafia", "settings": settings, "capacity": capacity});
    let octopus = || json!({"preset": "octopus"});
    let chance = json!({"preset": "wildcat", "rules": {"mission_chance": 101}});

    for (path, body, expected) in [
        ("/auth/guest", json!({"nickname": "가나다라마바사"}), json!(["nickname", "too_wide", 12])),
        ("/auth/guest", json!({"nickname": " "}), json!(["nickname", "empty", null])),
        ("/auth/guest", json!({"nickname": 7}), json!(["nickname", null, null])),
        (
            "/auth/register",
            json!({"username": "a", "password": "short"}),
            json!(["password", "too_short", 8]),
        ),
        ("/rooms", room(&"a".repeat(41), octopus(), 8), json!(["name", "too_long", 40])),
        ("/rooms", room("a", octopus(), 25), json!(["capacity", "too_large", 24])),
        (
            "/rooms",
            room("a", chance, 8),
            json!(["settings.rules.mission_chance", "too_large", 100]),
        ),
    ] {
        let problem = host.post(path, body).await.expect_status(400);
        assert_eq!(cause(&problem), expected, "{problem}");
    }

    let lobby = Lobby::open(&host, json!({})).await;
    let line = json!({"type": "chat", "channel": "table", "text": "a".repeat(501)});
    let frame = host.socket(&lobby.id).await.command(line).await;
    assert_eq!(cause(&frame), json!(["text", "too_long", 500]), "{frame}");
}

#[tokio::test]
async fn a_kicked_player_can_learn_it_even_in_a_private_room() {
    let app = TestApp::start().await;
    let [host, friend, stranger] = app.players().await;
    let lobby = Lobby::open(&host, json!({})).await;
    lobby.join(&friend, json!({})).await.expect_ok();
    lobby.edit(&host, json!({"visibility": "private"})).await.expect_ok();
    lobby.kick(&host, &friend).await.expect_ok();

    let path = format!("/rooms/{}/membership", lobby.id);
    for (player, status) in [(&host, "member"), (&friend, "kicked"), (&stranger, "outside")] {
        assert_eq!(player.get(&path).await.expect_ok()["status"], status);
    }
}

//! Making and editing a room.

use madang_blackbox::{Json, Lobby, TestApp, json, new_room};

#[tokio::test]
async fn a_new_room_has_its_creator_as_host_and_its_settings_as_sent() {
    let app = TestApp::start().await;
    let [host, stranger] = app.players().await;
    let settings = json!({"preset": " Octopus", "seconds": {"NIGHT": 45}});
    let request = json!({"name": " 금요일 🐙\r\n", "game": "Mafia ", "settings": settings});

    let reply = host.post("/rooms", request).await;

    let location = format!("^{}", reply.header("location"));
    let room = reply.expect_status(201);
    let expected = json!({
        "id": room["id"].text(), "name": "금요일 🐙", "game": "mafia", "settings": settings,
        "effective_settings": room["effective_settings"], "status": "waiting",
        "visibility": "public", "admits": "anyone", "has_password": false, "capacity": 8,
        "host_id": host.id,
        "invite_code": room["invite_code"].text(), "match_id": null,
        "rated": true, "unrated_reason": null, "reservation": null, "aborted": false, "host_claim": null,
        "members": [{
            "player_id": host.id, "nickname": host.nickname, "color": room["members"][0]["color"],
            "bot": false, "spectator": false, "camera": true, "microphone": true,
            "verified": false, "ready": false, "muted": false,
        }],
    });
    assert_eq!(room, expected);
    let effective = &room["effective_settings"];
    assert_eq!(effective["preset"], "octopus");
    assert_eq!([&effective["seconds"]["night"], &effective["seconds"]["vote"]], [45, 30]);
    assert_eq!(host.get(&location).await.expect_ok(), room);
    assert_eq!(host.room_id().await, room["id"]);

    let mut from_outside = room;
    from_outside["invite_code"].take();
    assert_eq!(stranger.get(&location).await.expect_ok(), from_outside);
    app.anonymous().get(&location).await.expect_problem(401, "missing_token");
}

#[tokio::test]
async fn a_bad_room_or_edit_is_refused_with_its_cause() {
    let app = TestApp::start().await;
    let host = app.guest("민지").await;
    let longest = json!({"name": "가".repeat(40), "capacity": 24, "password": "가".repeat(128)});
    let lobby = Lobby::open(&host, longest).await;
    let before = lobby.seen_by(&host).await;
    let padded_preset = format!("octopus{}", " ".repeat(12_288));

    for (changes, code, cause) in [
        (json!({"name": " "}), "invalid_request", "`name`"),
        (json!({"name": "a".repeat(41)}), "invalid_request", "40 characters"),
        (json!({"name": "a\u{202e}b"}), "invalid_request", "U+202E"),
        (json!({"game": "chess"}), "unknown_game", "mafia"),
        (json!({"visibility": "secret"}), "invalid_request", "public, private"),
        (json!({"capacity": 3}), "invalid_request", "4 to 24"),
        (json!({"capacity": 25}), "invalid_request", "4 to 24"),
        (json!({"capacity": -1}), "invalid_request", "`capacity`"),
        (json!({"capacity": 7.5}), "invalid_request", "not 7.5"),
        (json!({"capacity": "many"}), "invalid_request", "`capacity`"),
        (json!({"password": 1234}), "invalid_request", "a password is a string"),
        (json!({"password": "a".repeat(129)}), "invalid_request", "128 characters"),
        (json!({"pasword": "typo"}), "invalid_request", "`pasword`"),
        (json!({"settings": []}), "invalid_settings", "object"),
        (json!({"settings": {}}), "invalid_settings", "`preset`"),
        (json!({"settings": {"preset": "squid"}}), "invalid_settings", "`squid`"),
        (json!({"settings": {"preset": "octopus", "speed": 2}}), "invalid_settings", "`speed`"),
        (json!({"settings": {"preset": padded_preset}}), "invalid_settings", "12288 bytes"),
    ] {
        host.post("/rooms", new_room(changes.clone())).await.expect_cause(400, code, cause);
        lobby.edit(&host, changes).await.expect_cause(400, code, cause);
    }
    host.post("/rooms", json!({})).await.expect_cause(400, "invalid_request", "`name`");

    assert_eq!(lobby.seen_by(&host).await, before);
}

#[tokio::test]
async fn an_edit_changes_what_it_names_and_replaces_the_settings_whole() {
    let app = TestApp::start().await;
    let players = app.guests(5).await;
    let host = &players[0];
    let long_night = json!({"preset": "octopus", "seconds": {"night": 45}});
    let lobby = Lobby::gather(&players, json!({"settings": long_night})).await;
    let mut expected = lobby.seen_by(host).await;

    assert_eq!(lobby.edit(host, json!({})).await.expect_ok(), expected);
    for (field, sent, shown_as, shown) in [
        ("name", json!(" Saturday "), "name", json!("Saturday")),
        ("capacity", json!(6.0), "capacity", json!(6)),
        ("capacity", json!(5), "capacity", json!(5)),
        ("visibility", json!("PRIVATE"), "visibility", json!("private")),
        ("password", json!("one"), "has_password", json!(true)),
        ("password", json!(null), "has_password", json!(false)),
        ("password", json!("two"), "has_password", json!(true)),
        ("password", json!(""), "has_password", json!(false)),
    ] {
        expected[shown_as] = shown;
        if field == "visibility" {
            (expected["rated"], expected["unrated_reason"]) = (json!(false), json!("private"));
        }
        assert_eq!(lobby.edit(host, json!({field: sent})).await.expect_ok(), expected);
        assert_eq!(lobby.seen_by(&players[1]).await, expected);
    }

    let short_vote = json!({"preset": "octopus", "seconds": {"vote": 10}});
    let room = lobby.edit(host, json!({"settings": short_vote})).await.expect_ok();
    assert_eq!(room["settings"], short_vote);
    let seconds = &room["effective_settings"]["seconds"];
    assert_eq!([&seconds["night"], &seconds["vote"]], [30, 10]);

    let too_small = lobby.edit(host, json!({"name": "Sunday", "capacity": 4})).await;
    too_small.expect_problem(409, "capacity_too_small");
    assert_eq!(lobby.seen_by(host).await, room);
}

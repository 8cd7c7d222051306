//! The catalogue of games.

use madang_blackbox::{Json, TestApp, json};

#[tokio::test]
async fn every_listed_preset_makes_a_room_and_every_role_has_both_languages() {
    let app = TestApp::start().await;
    let host = app.guest("민지").await;

    let catalogue = app.anonymous().get("/games").await.expect_ok();

    assert_eq!(catalogue["next_cursor"], json!(null));
    let games = catalogue["items"].list();
    for game in games {
        assert!(!game["presets"].list().is_empty(), "{game}");
        for preset in game["presets"].list() {
            let room = json!({"name": "Try", "game": game["id"], "settings": preset["settings"]});
            let room = host.post("/rooms", room).await.expect_status(201);
            assert_eq!(room["effective_settings"], preset["settings"], "they are in full");
        }
    }
    let mafia = games.iter().find(|game| game["id"] == "mafia").unwrap();
    assert!(mafia["roles"].list().iter().any(|role| role["id"] == "jester"), "{mafia}");
    for role in mafia["roles"].list() {
        for text in [&role["name"], &role["description"]] {
            assert!(text["en"].text().contains(|c: char| c.is_ascii_alphabetic()), "{role}");
            assert!(text["ko"].text().contains(|c| ('가'..='힣').contains(&c)), "{role}");
        }
    }
}

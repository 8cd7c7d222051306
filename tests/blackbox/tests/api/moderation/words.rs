//! What counts as a listed word is tested beside `WordList`.

use madang_blackbox::{Lobby, TestApp, json, new_room};

use super::{chat, say};

#[tokio::test]
async fn the_word_list_covers_chat_nicknames_and_room_names() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("words.txt"), "\u{feff}# rude\r\nJerk \r\n바보\r\n").unwrap();
    let app = TestApp::builder().flag("--site-dir", folder.path().display()).start().await;
    let (anonymous, host) = (app.anonymous(), app.guest("Jerky").await);
    let room = Lobby::open(&host, json!({"name": "Beef jerky"})).await;
    let account = json!({"username": "a", "password": "long enough", "nickname": "바보야"});

    for (reply, field) in [
        (anonymous.post("/auth/guest", json!({"nickname": "ＪＥＲＫ"})).await, "nickname"),
        (anonymous.post("/auth/register", account).await, "nickname"),
        (host.patch("/me", json!({"nickname": "BigJerk"})).await, "nickname"),
        (host.post("/rooms", new_room(json!({"name": "j e r k"}))).await, "name"),
        (room.edit(&host, json!({"name": "바 보"})).await, "name"),
        (say(&host, &room.id, "you jerk!").await, "text"),
    ] {
        assert_eq!(reply.expect_problem(400, "blocked_word")["field"], field);
    }

    let socket = host.socket(&room.id).await;
    assert_eq!(socket.command(chat("table", "jerk")).await["code"], "blocked_word");
    socket.play(chat("table", "jerky")).await;
    let admin = anonymous.post("/auth/guest", json!({"nickname": "Admin"})).await;
    admin.expect_problem(409, "nickname_reserved");
}

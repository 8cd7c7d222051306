//! The socket's hello, its limits and close codes, and coming back.

use madang_blackbox::{Json, Table, TestApp, json, octopus, octopus_with};

#[tokio::test]
async fn a_bad_hello_is_closed_with_its_reason_and_told_nothing() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let (member, outsider) = (&table.seats[0], app.guest("outsider").await);
    let hello = |token: &str| json!({"type": "hello", "token": token}).to_string();
    let chat = json!({"id": "1", "type": "chat", "channel": "table", "text": "hi"}).to_string();
    let room_id = table.room_id.as_str();

    for (case, room_id, first_frame, code) in [
        ("not a token", room_id, hello("nonsense"), 4401),
        ("a refresh token", room_id, hello(&member.refresh_token), 4401),
        ("not a member", room_id, hello(&outsider.token), 4403),
        ("no such room", "nowhere", hello(&member.token), 4403),
        ("a command first", room_id, chat, 4401),
        ("not JSON", room_id, "hello".to_owned(), 4401),
    ] {
        let socket = app.anonymous().silent_socket(room_id).await;
        socket.send_text(&first_frame);

        assert_eq!(socket.closed().await, code, "{case}");
        let frames = socket.seen().frames;
        assert!(frames.iter().all(|frame| frame["type"] == "error"), "{case}: {frames:?}");
    }
}

#[tokio::test]
async fn a_socket_that_never_says_hello_is_closed() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;

    let socket = app.anonymous().silent_socket(&table.room_id).await;

    assert_eq!(socket.closed().await, 4400);
    assert_eq!(table.present().count(), 4, "those who said hello stay");
}

#[tokio::test]
async fn a_ping_frame_is_answered_to_its_sender_alone() {
    let app = TestApp::start().await;
    let mut table = Table::gather(&app, "mafia", octopus(), 4).await;
    table.start().await;
    let (asker, other) = (&table.seats[0], &table.seats[1]);

    asker.socket.send(json!({"type": "ping"}));

    let pong = asker.socket.wait_for("a pong", |seen| seen.frames_of("pong").next().cloned()).await;
    assert_eq!(pong, json!({"type": "pong"}));
    other.say("table", "anything?").await;
    assert_eq!(other.socket.seen().frames_of("pong").count(), 0);
    let with_an_id = asker.socket.command(json!({"type": "ping"})).await;
    assert_eq!(with_an_id["code"], "invalid_command");
}

#[tokio::test]
async fn a_player_has_five_sockets_at_most() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let player = &table.seats[0];
    let mut tabs = Vec::new();
    for _ in 1..5 {
        tabs.push(player.player.socket(&table.room_id).await);
    }

    tabs.push(player.player.socket(&table.room_id).await);

    assert_eq!(player.socket.closed().await, 4429, "the oldest gives way");
    table.seats[1].say("table", "to every tab").await;
    for tab in &tabs {
        assert_eq!(tab.event("chat").await["text"], "to every tab");
    }
}

#[tokio::test]
async fn an_oversized_frame_closes_only_its_socket() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;

    table.seats[1].socket.send_text(&"x".repeat(16 * 1024 + 1));
    table.seats[2].socket.send_fragments(&"x".repeat(10_000), &"x".repeat(10_000));

    assert_eq!(table.seats[1].socket.closed().await, 1009);
    assert_eq!(table.seats[2].socket.closed().await, 1009);
    table.seats[0].say("table", "still here").await;
    assert_eq!(table.present().count(), 2);
}

#[tokio::test]
async fn a_bad_frame_gets_an_error_and_the_socket_stays() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let socket = &table.seats[0].socket;

    socket.send_text("{\"id\": ");
    let error = socket.wait_for("an error", |seen| seen.frames_of("error").next().cloned()).await;
    assert_eq!(error["code"], "invalid_json");
    let error = socket.command(json!({"type": "confirm"})).await;
    assert_eq!(error["code"], "no_match");
    assert!(!error["detail"].text().is_empty());

    socket.play(json!({"type": "chat", "channel": "table", "text": "still here"})).await;
}

#[tokio::test]
async fn sockets_follow_the_room_and_a_kicked_one_is_closed() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let (host, kicked) = (&table.seats[0], &table.seats[3]);

    host.post(&table.route("kick"), json!({"player_id": kicked.id})).await.expect_ok();

    assert_eq!(kicked.socket.closed().await, 4403);
    table.expect_in_step().await;
    assert_eq!(table.seats[1].socket.seen().room["members"].list().len(), 3);
}

#[tokio::test]
async fn a_player_who_comes_back_has_everything_they_missed() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 2, "citizen": 4}))).await;
    let ([boss, aide], [victim, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    table.skip_to("night").await;

    aide.socket.cut();
    boss.say("mafia", "while you were away").await;
    boss.select(victim).await;
    let socket = aide.player.socket(&table.room_id).await;

    let seen = socket.seen();
    assert_eq!(seen.view["you"]["role"], "mafia");
    assert_eq!(seen.view["you"]["selection"], victim.id);
    assert_eq!(seen.events_of("chat").next().unwrap()["text"], "while you were away");
    socket.play(json!({"type": "confirm"})).await;
    table.end_phase().await;
    assert_eq!(socket.event("killed").await["player_id"], victim.id);
}

#[tokio::test]
async fn what_the_mafia_does_at_night_sends_the_town_no_frame() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 2, "citizen": 4}))).await;
    let ([boss, aide], [citizen, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    table.skip_to("night").await;
    // A socket's frames come in order, so an answer marks a point in them.
    let mark = async || {
        citizen.socket.command(json!({"type": "verdict", "guilty": true})).await;
        citizen.socket.seen().frames.len()
    };
    table.expect_in_step().await;
    let before = mark().await;

    boss.select(citizen).await;
    boss.say("mafia", "them").await;
    aide.play(json!({"type": "confirm"})).await;
    table.expect_in_step().await;

    assert_eq!(mark().await, before + 1, "{:?}", &citizen.socket.seen().frames[before..]);
}

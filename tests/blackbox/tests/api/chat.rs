//! Chat channels: who may write to each, and who gets it.

use madang_blackbox::{Json, Seat, Table, TestApp, Value, json, octopus, octopus_with};

fn line(channel: &str, text: &str) -> Value {
    json!({"type": "chat", "channel": channel, "text": text})
}

/// Checks a seat's chat, by its frames and by a fresh snapshot.
async fn expect_heard(seat: &Seat, expected: &[&str]) {
    seat.expect_in_step().await;
    let seen = seat.socket.seen();
    let heard: Vec<_> = seen.events_of("chat").map(|line| line["text"].text()).collect();
    assert_eq!(heard, expected, "heard by {}", seen.view["you"]);
}

#[tokio::test]
async fn a_waiting_room_shares_the_table() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let spectator = table.spectator(&app).await;
    let speaker = &table.seats[1];
    let markup = "<b>안녕</b> '; DROP TABLE rooms; -- 🐙";

    speaker.say("table", markup).await;
    spectator.say("table", "hello").await;

    for seat in table.seats.iter().chain([&spectator]) {
        expect_heard(seat, &[markup, "hello"]).await;
        assert_eq!(seat.socket.seen().log[0]["from"], speaker.id);
    }
    for channel in ["mafia", "grave"] {
        let refused = speaker.command(&table.room_id, line(channel, "psst")).await;
        refused.expect_problem(409, "channel_forbidden");
    }
}

#[tokio::test]
async fn each_line_reaches_its_channel_and_nobody_else() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 2, "citizen": 5}))).await;
    let spectator = table.spectator(&app).await;
    let ([boss, aide], [ghost, citizen, ..]) = (table.cast("mafia"), table.cast::<5>("citizen"));

    table.skip_to("night").await;
    boss.say("mafia", "first night").await;
    table.night(Some(ghost)).await;
    table.skip_to("discussion").await;
    citizen.say("table", "by day").await;
    ghost.say("grave", "boo").await;
    table.vote(None).await;
    aide.say("mafia", "second night").await;

    expect_heard(boss, &["first night", "by day", "second night"]).await;
    expect_heard(aide, &["first night", "by day", "second night"]).await;
    expect_heard(citizen, &["by day"]).await;
    expect_heard(&spectator, &["by day"]).await;
    // The dead hear everything, but only from their death on.
    expect_heard(ghost, &["by day", "boo", "second night"]).await;
}

#[tokio::test]
async fn a_closed_channel_refuses_the_line() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 4}))).await;
    let ([mafia], [ghost, citizen, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    table.night(Some(ghost)).await;

    let by_day = [(mafia, "mafia"), (citizen, "grave"), (ghost, "table"), (ghost, "mafia")];
    let at_night = [(mafia, "table"), (citizen, "table"), (citizen, "mafia"), (ghost, "mafia")];
    for (phase, attempts) in [("vote", by_day), ("night", at_night)] {
        table.skip_to(phase).await;
        for (seat, channel) in attempts {
            assert!(!seat.view().await["you"]["channels"].list().contains(&json!(channel)));
            let refused = seat.command(&table.room_id, line(channel, "psst")).await;
            refused.expect_problem(409, "channel_forbidden");
        }
        table.end_phase().await;
    }

    for seat in &table.seats {
        expect_heard(seat, &[]).await;
    }
}

#[tokio::test]
async fn a_line_has_500_characters_at_most() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let host = &table.seats[0];
    let longest = "가".repeat(500);

    host.say("table", &longest).await;
    for text in [format!("{longest}가"), String::new(), "   ".to_owned()] {
        let refused = host.command(&table.room_id, line("table", &text)).await;
        refused.expect_problem(400, "invalid_command");
    }

    expect_heard(&table.seats[1], &[&longest]).await;
}

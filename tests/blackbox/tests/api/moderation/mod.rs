//! Running a community. What a mute does to sound is in `media/mutes.rs`.

mod blocks;
mod deletions;
mod hosts;
mod reports;
mod sanctions;
mod staff;
mod words;

use madang_blackbox::{Client, Json, Player, Reply, Table, TestApp, Value, json, octopus_with};

async fn five_at_mafia(app: &TestApp) -> Table {
    Table::mafia(app, octopus_with(json!({"mafia": 1, "citizen": 4}))).await
}

/// Gives the sanction's path.
pub async fn sanction(by: &Client, who: &Player, kind: &str, seconds: Option<u32>) -> String {
    let new = json!({"player_id": who.id, "kind": kind, "reason": "Insults", "seconds": seconds});
    let created = by.post("/server/sanctions", new).await.expect_status(201);
    format!("/server/sanctions/{}", created["id"].text())
}

fn chat(channel: &str, text: &str) -> Value {
    json!({"type": "chat", "channel": channel, "text": text})
}

async fn say(who: &Client, room_id: &str, text: &str) -> Reply {
    who.command(room_id, chat("table", text)).await
}

/// One field of each item of a list.
fn each<'a>(items: &'a Value, field: &str) -> Vec<&'a str> {
    items.list().iter().map(|item| item[field].text()).collect()
}

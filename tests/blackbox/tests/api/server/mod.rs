//! The server API, as a site's backend uses it.

mod keys;
mod matches;
mod players;
mod rooms;
pub mod seasons;
mod stats;
mod webhooks;

use madang_blackbox::{Client, Json, Lobby, Player, TestApp, Value, json, new_room};

/// The actions in the audit log, oldest first.
async fn audited(site: &Client) -> Vec<String> {
    let log = site.get("/server/audit?limit=100").await.expect_ok();
    log["items"].list().iter().rev().map(|entry| entry["action"].text().to_owned()).collect()
}

/// Makes the room that `new_room` describes, as the site.
async fn reserve(site: &Client, changes: Value) -> Lobby {
    Lobby::of(&site.post("/server/rooms", new_room(changes)).await.expect_status(201))
}

/// `/server/rooms/{id}`, and then `rest`.
fn route(room: &Lobby, rest: &str) -> String {
    format!("/server/rooms/{}{rest}", room.id)
}

/// A private Mafia room in which `player` has sat down with three bots.
async fn table_for(site: &Client, player: &Player, metadata: Value) -> Lobby {
    let terms =
        json!({"visibility": "private", "seats": [player.id], "bots": 3, "metadata": metadata});
    let room = reserve(site, terms).await;
    room.join(player, json!({})).await.expect_ok();
    room
}

async fn start(site: &Client, room: &Lobby) -> Value {
    site.post(&route(room, "/start"), json!({})).await.expect_ok()["match_id"].take()
}

/// One of the site's own users.
async fn member(app: &TestApp, site: &Client, external_id: &str, nickname: &str) -> Player {
    let user = json!({"external_id": external_id, "nickname": nickname});
    app.anonymous().signed_in(&site.post("/server/sessions", user).await.expect_ok())
}

//! A room as room-svc shows it, with no sockets.

use serde_json::{Value, json};

use crate::client::{Client, Player};
use crate::mafia::octopus;
use crate::reply::{Json, Reply};

pub struct Lobby {
    pub id: String,
    pub invite_code: String,
}

/// The body that makes a public Mafia room, with `changes` laid over it.
pub fn new_room(changes: Value) -> Value {
    let mut body = json!({"name": "Friday", "game": "mafia", "settings": octopus()});
    for (field, value) in changes.as_object().expect("an object of changes") {
        body[field] = value.clone();
    }
    body
}

/// The `player_id` of each member of a room, in order.
pub fn member_ids(room: &Value) -> Vec<&str> {
    room["members"].list().iter().map(|member| member["player_id"].text()).collect()
}

impl Lobby {
    /// Makes the room that [`new_room`] describes.
    pub async fn open(host: &Player, changes: Value) -> Self {
        Self::of(&host.post("/rooms", new_room(changes)).await.expect_status(201))
    }

    /// The first of `players` opens the room, and the others join it in order.
    pub async fn gather(players: &[Player], changes: Value) -> Self {
        let lobby = Self::open(&players[0], changes).await;
        for player in &players[1..] {
            lobby.join(player, json!({"invite_code": lobby.invite_code})).await.expect_ok();
        }
        lobby
    }

    /// The room that a member was shown.
    pub fn of(room: &Value) -> Self {
        Self { id: room["id"].text().into(), invite_code: room["invite_code"].text().into() }
    }

    pub async fn get(&self, client: &Client) -> Reply {
        client.get(&format!("/rooms/{}", self.id)).await
    }

    pub async fn seen_by(&self, client: &Client) -> Value {
        self.get(client).await.expect_ok()
    }

    pub async fn edit(&self, client: &Client, changes: Value) -> Reply {
        client.patch(&format!("/rooms/{}", self.id), changes).await
    }

    pub async fn join(&self, client: &Client, request: Value) -> Reply {
        self.post(client, "join", request).await
    }

    pub async fn leave(&self, client: &Client) -> Reply {
        self.post(client, "leave", json!({})).await
    }

    pub async fn kick(&self, client: &Client, target: &Player) -> Reply {
        self.post(client, "kick", json!({"player_id": target.id})).await
    }

    pub async fn hand_over(&self, client: &Client, heir: &Player) -> Reply {
        self.post(client, "host", json!({"player_id": heir.id})).await
    }

    pub async fn start(&self, client: &Client) -> Reply {
        self.post(client, "start", json!({})).await
    }

    /// Posts to `/rooms/{id}/{action}`.
    pub async fn post(&self, client: &Client, action: &str, body: Value) -> Reply {
        client.post(&format!("/rooms/{}/{action}", self.id), body).await
    }
}

//! Requests to a server, and the ones that set Madang's matches up.

use std::{
    net::SocketAddr,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tokio::time::sleep;

pub const PATIENCE: Duration = Duration::from_secs(60);
const USUAL_CAPACITY: usize = 8;

pub struct Api {
    http: Client,
    address: SocketAddr,
}

pub struct Player {
    pub id: String,
    pub token: String,
}

pub fn text(value: &Value) -> Result<String> {
    value.as_str().map(str::to_owned).with_context(|| format!("expected a string, not {value}"))
}

impl Api {
    pub fn new(address: SocketAddr) -> Result<Self> {
        let http = Client::builder().no_proxy().timeout(PATIENCE);
        // Shorter than either server keeps an idle connection.
        Ok(Self { http: http.pool_idle_timeout(Duration::from_secs(2)).build()?, address })
    }

    pub async fn wait_until_ready(&self) -> Result<()> {
        let started = Instant::now();
        while let Err(error) = self.get("/readyz").await {
            ensure!(started.elapsed() < PATIENCE, "the server is not ready: {error:#}");
            sleep(Duration::from_millis(10)).await;
        }
        Ok(())
    }

    pub async fn get(&self, path: &str) -> Result<Value> {
        answer(self.http.get(format!("http://{}{path}", self.address))).await
    }

    pub async fn post(&self, path: &str, by: Option<&Player>, body: Value) -> Result<Value> {
        let mut request = self.http.post(format!("http://{}{path}", self.address)).json(&body);
        if let Some(player) = by {
            request = request.bearer_auth(&player.token);
        }
        answer(request).await
    }

    pub async fn guest(&self) -> Result<Player> {
        let session = self.post("/api/v1/auth/guest", None, json!({"nickname": "Player"})).await?;
        Ok(Player { id: text(&session["player"]["id"])?, token: text(&session["access_token"])? })
    }

    /// A Mafia room of new guests, the host first, and its id.
    pub async fn room(&self, humans: usize, settings: &Value) -> Result<(String, Vec<Player>)> {
        self.room_of("mafia", humans, settings).await
    }

    pub async fn room_of(
        &self,
        game: &str,
        humans: usize,
        settings: &Value,
    ) -> Result<(String, Vec<Player>)> {
        let host = self.guest().await?;
        let new_room = json!({
            "name": "Friday night",
            "game": game,
            "settings": settings,
            "capacity": humans.max(USUAL_CAPACITY),
        });
        let id = text(&self.post("/api/v1/rooms", Some(&host), new_room).await?["id"])?;
        let mut players = vec![host];
        for _ in 1..humans {
            let guest = self.guest().await?;
            self.in_room(&id, "join", &guest, json!({})).await?;
            players.push(guest);
        }
        Ok((id, players))
    }

    pub async fn in_room(&self, id: &str, action: &str, by: &Player, body: Value) -> Result<()> {
        self.post(&format!("/api/v1/rooms/{id}/{action}"), Some(by), body).await.map(drop)
    }
}

async fn answer(request: RequestBuilder) -> Result<Value> {
    let response = request.send().await?;
    let (status, path) = (response.status(), response.url().path().to_owned());
    let body = response.text().await?;
    ensure!(status.is_success(), "{path} answered {status}: {body}");
    Ok(serde_json::from_str(&body).unwrap_or_default())
}

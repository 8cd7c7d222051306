//! One player who plays a whole match when asked, which takes every service and both stores.

use std::time::Duration;

use madang_blackbox::{Json, Lobby, Method, Player, Reply, TestApp, Value, json, stores};
use tokio::time::sleep;

use crate::link::{ANSWER_TIMEOUT, Fate, Link, RETRY_PAUSE, Transport};
use crate::party::Game;

pub struct Probe {
    player: Player,
    room_id: String,
    link: Link,
    last_finished: Option<String>,
    /// A match whose data a fault has destroyed.
    harmed: Option<String>,
}

impl Probe {
    pub async fn new(app: &TestApp) -> Self {
        let player = app.guest("probe").await;
        let room_id = Lobby::open(&player, Game::Solo.room().1).await.id;
        let link = Link::new(&player, &room_id, &[app.anonymous()], Transport::Rest);
        Self { player, room_id, link, last_finished: None, harmed: None }
    }

    /// From `start` until ranking-svc shows the result.
    pub async fn play_a_match(&mut self) {
        if let Some(harmed) = self.harmed.take() {
            assert_ne!(self.send(json!({"type": "resign"})).await, Fate::Acknowledged);
            assert_eq!(self.result_of(&harmed).await["abandoned"], true);
        }
        let match_id = self.begin().await;
        assert_eq!(self.send(json!({"type": "resign"})).await, Fate::Acknowledged);
        self.result_of(&match_id).await;
        self.last_finished = Some(match_id);
    }

    pub async fn lose_write(&mut self, app: &TestApp, from_end: u32) {
        let match_id = self.begin().await;
        // The start and the first move may have shared a write.
        for text in ["one", "two"] {
            let line = json!({"type": "chat", "channel": "table", "text": text});
            assert_eq!(self.send(line).await, Fate::Acknowledged);
        }
        stores::lose_write(app, &self.room_id, from_end).await;
        self.harmed = Some(match_id);
    }

    pub async fn lose_start(&mut self, app: &TestApp) {
        let match_id = self.begin().await;
        stores::lose_start(app, &self.room_id, &match_id, self.last_finished.as_deref()).await;
        self.harmed = Some(match_id);
    }

    /// Starts a match, and makes its first move.
    async fn begin(&mut self) -> String {
        let room = format!("/rooms/{}", self.room_id);
        let match_id = loop {
            // A start that had no answer may have been made.
            self.ask(Method::POST, &format!("{room}/start")).await;
            match self.ask(Method::GET, &room).await {
                Some(room) if room["status"] == "playing" => {
                    break room["match_id"].text().to_owned();
                }
                _ => sleep(RETRY_PAUSE).await,
            }
        };
        let first = self.send(json!({"type": "open", "x": 0, "y": 0})).await;
        assert_eq!(first, Fate::Acknowledged, "the first move of {match_id}");
        match_id
    }

    async fn send(&mut self, mut command: Value) -> Fate {
        command["id"] = format!("{:016x}", rand::random::<u64>()).into();
        self.link.send(&command).await
    }

    async fn result_of(&self, match_id: &str) -> Value {
        loop {
            match self.ask(Method::GET, &format!("/matches/{match_id}")).await {
                Some(result) => return result,
                None => sleep(Duration::from_millis(50)).await,
            }
        }
    }

    async fn ask(&self, method: Method, path: &str) -> Option<Value> {
        let request = self.player.request(method, path).timeout(ANSWER_TIMEOUT);
        Reply::try_to(request).await.ok().filter(|it| it.status == 200).map(|it| it.body)
    }
}

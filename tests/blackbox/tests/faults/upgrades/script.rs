//! Plays a match by REST, making the same moves whenever it is shown the same views.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use madang_blackbox::{Json, Lobby, Player, TestApp, Value, eventually, json};

use crate::witness::cells;

/// The server takes no quicker presses in the shark game.
const PRESS_PAUSE: Duration = Duration::from_millis(85);

pub struct Script {
    room_id: String,
    match_id: String,
    players: Vec<Player>,
    /// What the mafia pick on the first night.
    minigame: Option<&'static str>,
}

impl Script {
    pub async fn gather(
        app: &TestApp,
        (players, room): (usize, Value),
        minigame: Option<&'static str>,
    ) -> Self {
        let players = app.guests(players).await;
        let room_id = Lobby::gather(&players, room).await.id;
        Self { room_id, match_id: String::new(), players, minigame }
    }

    pub async fn start(&mut self) {
        let path = format!("/rooms/{}/start", self.room_id);
        let started = self.players[0].post(&path, json!({})).await.expect_ok();
        self.match_id = started["match_id"].text().to_owned();
    }

    pub async fn phase(&self) -> String {
        self.view(0).await["phase"]["kind"].text().to_owned()
    }

    /// Plays to the start of the first phase of this kind, and gives each view that it acted on.
    pub async fn play_until(&self, kind: &str) -> Vec<Value> {
        let mut seen = Vec::new();
        loop {
            let view = self.view(0).await;
            let phase = &view["phase"];
            if phase["kind"] == kind {
                return seen;
            }
            assert_ne!(phase["kind"], "ended", "the match never came to `{kind}`");
            let is_fishing = !view["minigame"]["clicks"].is_null();
            let is_countdown = phase["kind"] == "ready" && !phase["ends_at"].is_null();
            if !is_fishing && !is_countdown {
                for seat in 0..self.players.len() {
                    seen.extend(self.take_turn(seat, &phase["id"]).await);
                }
            }
            eventually("the next phase", async || {
                (self.view(0).await["phase"]["id"] != phase["id"]).then_some(())
            })
            .await;
        }
    }

    /// The first half of the players make their moves of this phase, short of ending it.
    pub async fn play_half_a_phase(&self) {
        for seat in 0..self.players.len().div_ceil(2) {
            let view = self.view(seat).await;
            for command in self.moves(seat, &view).into_iter().take(2) {
                self.send(seat, command).await;
            }
        }
    }

    /// Plays to the end, and gives all that the players saw and that was stored.
    pub async fn finish(&self) -> Value {
        let views = self.play_until("ended").await;
        let mut snapshots = Vec::new();
        for player in &self.players {
            let mut snapshot = player.snapshot(&self.room_id).await;
            snapshots.push(json!({"view": snapshot["view"].take(), "log": snapshot["log"].take()}));
        }
        let (host, path) = (&self.players[0], format!("/matches/{}", self.match_id));
        let stored = eventually("the match in ranking-svc", async || {
            let reply = host.get(&path).await;
            (reply.status != 404).then(|| reply.expect_ok())
        });
        let (stored, replay) = (stored.await, host.get(&format!("{path}/replay")).await);
        assert_eq!(stored["abandoned"], false);
        json!({"views": views, "snapshots": snapshots, "stored": stored, "replay": replay.expect_ok()})
    }

    async fn take_turn(&self, seat: usize, phase_id: &Value) -> Option<Value> {
        let view = Some(self.view(seat).await).filter(|view| view["phase"]["id"] == *phase_id)?;
        for command in self.moves(seat, &view) {
            if self.send(seat, command).await["phase"]["id"] != *phase_id {
                break;
            }
        }
        Some(view)
    }

    fn moves(&self, seat: usize, view: &Value) -> Vec<Value> {
        if view["game"] == "mafia" { self.mafia_moves(seat, view) } else { mines_moves(view) }
    }

    fn mafia_moves(&self, seat: usize, view: &Value) -> Vec<Value> {
        let (you, mut moves) = (&view["you"], Vec::new());
        let may = |action: &str| you["actions"].list().iter().any(|it| it == action);
        let mut hasher = DefaultHasher::new();
        (view["phase"]["id"].text(), seat).hash(&mut hasher);
        let chance = hasher.finish() as usize % 1_000;

        if may("select") {
            // Most vote alike, so that every day has its trial.
            let targets = you["targets"].list();
            let index = if view["phase"]["kind"] == "vote" { 0 } else { chance % targets.len() };
            moves.push(json!({"type": "select", "target": targets[index]}));
        }
        if may("verdict") {
            // An execution in the first turns could end the match before its `verdict`.
            let guilty = view["turn"].number() > 2 && !chance.is_multiple_of(4);
            moves.push(json!({"type": "verdict", "guilty": guilty}));
        }
        if may("minigame") && view["turn"] == 1 {
            moves.push(json!({"type": "minigame", "kind": self.minigame}));
        }
        if may("gesture") && chance.is_multiple_of(3) {
            moves.push(json!({"type": "gesture", "name": you["mission"]}));
        }
        if may("press") && seat == 0 {
            let numbers = view["minigame"]["next"].number()..=32;
            moves.extend(numbers.map(|number| json!({"type": "press", "number": number})));
        }
        if let Some(channel) = you["channels"].list().first().filter(|it| *it != "table") {
            moves.push(json!({"type": "chat", "channel": channel, "text": "민지, not you"}));
        }
        moves.extend(may("confirm").then(|| json!({"type": "confirm"})));
        moves
    }

    async fn view(&self, seat: usize) -> Value {
        self.players[seat].snapshot(&self.room_id).await["view"].take()
    }

    async fn send(&self, seat: usize, command: Value) -> Value {
        if command["type"] == "press" {
            tokio::time::sleep(PRESS_PAUSE).await;
        }
        self.players[seat].command(&self.room_id, command).await.expect_ok()["view"].take()
    }
}

/// Two marks, and an open. In a battle a mine would freeze the player, so they resign after it.
/// Alone, they open cell after cell.
fn mines_moves(view: &Value) -> Vec<Value> {
    let width = view["board"]["width"].number();
    let covered = (0..).zip(cells(view)).filter(|(_, cell)| *cell == '.');
    let covered: Vec<i64> = covered.map(|(index, _)| index).collect();
    let at = |kind, index: &i64| json!({"type": kind, "x": index % width, "y": index / width});
    let opens = if view["rivals"].list().is_empty() { covered.len() } else { 1 };
    let marks = covered.iter().rev().take(2).map(|cell| at("mark", cell));
    let opens = covered.iter().take(opens).map(|cell| at("open", cell));
    marks.chain(opens).chain([json!({"type": "resign"})]).collect()
}

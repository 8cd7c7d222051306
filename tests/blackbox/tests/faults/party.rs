//! A room whose players play one match after another, and keep a record of every answer.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use madang_blackbox::{
    Client, Json, Lobby, Method, PATIENCE, Player, Reply, Service, TestApp, Value, json,
    octopus_with,
};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

use crate::link::{Fate, Link, Transport};
use crate::moves::Plan;
use crate::witness::Witness;

const HURRIED_PAUSE: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug)]
pub enum Game {
    Mafia,
    Battle,
    Solo,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Mafia, Self::Battle, Self::Solo];

    /// The number of players, and the room.
    pub fn room(self) -> (usize, Value) {
        let mines = |mode| json!({"game": "mines", "settings": {"mode": mode, "preset": "expert"}});
        match self {
            Self::Mafia => {
                let roles = json!({"mafia": 1, "doctor": 1, "police": 1, "citizen": 2});
                let mut settings = octopus_with(roles);
                // So that deadlines, too, fall into outages.
                settings["seconds"]["dawn"] = 1.into();
                settings["seconds"]["verdict"] = 1.into();
                (5, json!({"settings": settings}))
            }
            Self::Battle => (3, mines("battle")),
            Self::Solo => (1, mines("solo")),
        }
    }
}

/// A command, and what its player was told of it.
pub struct Sent {
    pub match_id: String,
    pub trace: Option<String>,
    pub fate: Fate,
    pub waited: Duration,
}

/// All that one player did and saw.
pub struct Account {
    pub player: Player,
    pub room_id: String,
    pub sent: Vec<Sent>,
    pub retries: usize,
    pub witness: Witness,
}

#[derive(Default)]
struct Cues {
    /// End this match, and play one more.
    last_round: AtomicBool,
    go_home: AtomicBool,
    /// A command has been acknowledged since this was last cleared.
    has_moved: AtomicBool,
    /// When each player last had a connection, and no command without an answer.
    served_at: Mutex<HashMap<String, Instant>>,
}

/// Dropping it makes its players vanish without a word.
pub struct Party {
    room_id: String,
    cues: Arc<Cues>,
    players: JoinSet<Account>,
}

impl Party {
    /// Each player waits for about `pause` between two moves.
    pub async fn gather(app: &TestApp, game: Game, pause: Duration, dice: &mut StdRng) -> Self {
        let (count, room) = game.room();
        let guests = app.guests(count).await;
        let room_id = Lobby::gather(&guests, room).await.id;
        // Going around nginx makes nodes pass requests and sockets on to each other.
        let doors: Vec<Client> = [vec![app.anonymous()], app.direct(Service::Game)].concat();
        let (cues, mut players) = (Arc::<Cues>::default(), JoinSet::new());
        for (seat, player) in guests.into_iter().enumerate() {
            let transport = if seat % 3 == 1 { Transport::Rest } else { Transport::Socket };
            let actor = Actor {
                link: Link::new(&player, &room_id, &doors, transport),
                player,
                room_id: room_id.clone(),
                is_host: seat == 0,
                cues: cues.clone(),
                dice: StdRng::from_rng(dice),
                sent: Vec::new(),
            };
            players.spawn(actor.play(pause));
        }
        Self { room_id, cues, players }
    }

    /// Whether no player is waiting for anything that they asked for before `moment`.
    pub fn is_served_since(&self, moment: Instant) -> bool {
        let served_at = self.cues.served_at.lock().expect("the times");
        served_at.values().filter(|at| **at > moment).count() == self.players.len()
    }

    /// Ends the running match, and plays another from its start, to show that the room is usable.
    pub async fn finish(self) -> Vec<Account> {
        self.cues.last_round.store(true, Relaxed);
        let mut accounts = Box::pin(self.players.join_all());
        loop {
            if let Ok(accounts) = timeout(PATIENCE, &mut accounts).await {
                return accounts;
            }
            if !self.cues.has_moved.swap(false, Relaxed) {
                break;
            }
        }
        self.cues.go_home.store(true, Relaxed);
        let stuck = format!("room {} is stuck", self.room_id);
        let mut accounts = timeout(PATIENCE, accounts).await.expect(&stuck);
        accounts[0].witness.complain(stuck);
        accounts
    }
}

struct Actor {
    player: Player,
    room_id: String,
    is_host: bool,
    link: Link,
    cues: Arc<Cues>,
    dice: StdRng,
    sent: Vec<Sent>,
}

impl Actor {
    async fn play(mut self, pause: Duration) -> Account {
        let (mut plan, mut last_match) = (None::<Plan>, None);
        while !self.cues.go_home.load(Relaxed) {
            let hurry = self.cues.last_round.load(Relaxed);
            let pause = if hurry { HURRIED_PAUSE } else { pause };
            self.link.look(pause.mul_f64(self.dice.random_range(0.5..1.5))).await;

            let Witness { view, room, .. } = &self.link.witness;
            if !view.is_null() && view["phase"]["kind"] != "ended" {
                let match_id = view["match_id"].text();
                plan.take_if(|plan| plan.match_id != match_id);
                let new = || Plan::new(match_id, &self.player.id, &mut self.dice);
                let plan = plan.get_or_insert_with(new);
                self.make_move(plan, hurry).await;
            } else if self.is_host && room["status"] == "waiting" {
                match &last_match {
                    None => last_match = self.start().await.filter(|_| hurry),
                    Some(id) => _ = self.cues.go_home.fetch_or(view["match_id"] == *id, Relaxed),
                }
            }
            let mut served_at = self.cues.served_at.lock().expect("the times");
            served_at.insert(self.player.id.clone(), Instant::now());
        }
        let Self { player, room_id, link: Link { witness, retries, .. }, sent, .. } = self;
        Account { player, room_id, sent, retries, witness }
    }

    async fn make_move(&mut self, plan: &mut Plan, hurry: bool) {
        let Some(chosen) = plan.next(&self.link.witness.view, hurry, &mut self.dice) else {
            return;
        };
        let started = Instant::now();
        let fate = self.link.send(&chosen.command).await;
        self.cues.has_moved.fetch_or(fate == Fate::Acknowledged, Relaxed);
        if fate == Fate::Acknowledged && chosen.command["type"] == "confirm" {
            self.link.witness.confirmed_in = Some(chosen.command["phase"].clone());
        }
        let (match_id, waited) = (plan.match_id.clone(), started.elapsed());
        self.sent.push(Sent { match_id, trace: chosen.trace, fate, waited });
    }

    /// The new match's id. Without an answer, the room will show whether there is one.
    async fn start(&mut self) -> Option<Value> {
        let path = format!("/rooms/{}/start", self.room_id);
        let mut reply = Reply::try_to(self.player.request(Method::POST, &path)).await.ok()?;
        if ![200, 409, 503].contains(&reply.status.as_u16()) {
            self.link.witness.complain(format!("an answer that no fault excuses: {reply:?}"));
        }
        (reply.status == 200).then(|| reply.body["match_id"].take())
    }
}

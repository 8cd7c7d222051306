//! Players who share a room, each with an open socket. Nothing here belongs to one game.

use std::ops::Deref;
use std::time::Instant;

use serde_json::{Value, json};

use crate::app::TestApp;
use crate::client::Player;
use crate::reply::Json;
use crate::socket::Socket;
use crate::wait::{PATIENCE, POLL_INTERVAL, eventually};

/// A member of a room. It makes every call that a [`Player`] does.
pub struct Seat {
    pub player: Player,
    pub socket: Socket,
    room_id: String,
    /// Every other seat sends its commands by REST, so that each match tries both ways.
    plays_by_rest: bool,
}

impl Seat {
    /// Sends a command that must be accepted.
    pub async fn play(&self, command: Value) {
        if self.plays_by_rest {
            self.command(&self.room_id, command).await.expect_ok();
        } else {
            self.socket.play(command).await;
        }
    }

    pub async fn say(&self, channel: &str, text: &str) {
        self.play(json!({"type": "chat", "channel": channel, "text": text})).await;
    }

    /// A fresh snapshot's view.
    pub async fn view(&self) -> Value {
        self.snapshot(&self.room_id).await["view"].take()
    }

    /// Checks that the socket's frames add up to a fresh snapshot, once those in flight are in.
    pub async fn expect_in_step(&self) {
        let started = Instant::now();
        loop {
            let fresh = without_clock(self.snapshot(&self.room_id).await);
            let folded = without_clock(self.socket.seen().as_snapshot());
            if folded == fresh {
                return;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "{}'s frames differ from a fresh snapshot by {}",
                self.nickname,
                json!(json_patch::diff(&folded, &fresh))
            );
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }
}

impl Deref for Seat {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

/// A snapshot without its clock readings, which differ between any two.
pub fn without_clock(mut snapshot: Value) -> Value {
    if let Some(view) = snapshot["view"].as_object_mut() {
        view.remove("now");
        if let Some(Value::Object(board)) = view.get_mut("board") {
            board.remove("elapsed_ms");
        }
    }
    snapshot
}

/// A room and its members. The first seat is the host.
pub struct Table {
    pub room_id: String,
    /// Empty until [`Self::start`].
    pub match_id: String,
    pub seats: Vec<Seat>,
}

impl Table {
    /// A waiting room with `players` new guests in it.
    pub async fn gather(app: &TestApp, game: &str, settings: Value, players: usize) -> Self {
        Self::with_capacity(app, game, settings, players, players).await
    }

    async fn with_capacity(
        app: &TestApp,
        game: &str,
        settings: Value,
        players: usize,
        capacity: usize,
    ) -> Self {
        let mut guests = app.guests(players).await.into_iter();
        let host = guests.next().expect("at least one player");
        let room =
            json!({"name": "Friday", "game": game, "settings": settings, "capacity": capacity});
        let room_id = host.post("/rooms", room).await.expect_status(201)["id"].text().to_owned();
        let mut table = Self { room_id, match_id: String::new(), seats: Vec::new() };
        table.seats.push(table.seat(host).await);
        for guest in guests {
            guest.post(&table.route("join"), json!({})).await.expect_ok();
            table.seats.push(table.seat(guest).await);
        }
        table
    }

    /// As [`Self::gather`], with more seats that bots fill. They are not among `seats`.
    pub async fn with_bots(
        app: &TestApp,
        game: &str,
        settings: Value,
        [people, bots]: [usize; 2],
    ) -> Self {
        let table = Self::with_capacity(app, game, settings, people, people + bots).await;
        table.seats[0].post(&table.route("bots"), json!({"count": bots})).await.expect_ok();
        table
    }

    /// A new guest who watches. They are not one of `seats`.
    pub async fn spectator(&self, app: &TestApp) -> Seat {
        let guest = app.guest("spectator").await;
        guest.post(&self.route("join"), json!({"spectate": true})).await.expect_ok();
        self.seat(guest).await
    }

    /// `/rooms/{id}/{action}`.
    pub fn route(&self, action: &str) -> String {
        format!("/rooms/{}/{action}", self.room_id)
    }

    /// Starts a match, and waits until every socket has it.
    pub async fn start(&mut self) {
        let started = self.seats[0].post(&self.route("start"), json!({})).await.expect_ok();
        self.match_id = started["match_id"].text().to_owned();
        self.wait_for_views("the new match", |view| view["match_id"] == self.match_id).await;
    }

    /// The seats whose socket is open.
    pub fn present(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.socket.is_open())
    }

    /// The view of the first seat that is present.
    pub fn view(&self) -> Value {
        self.present().next().expect("an open socket").socket.view()
    }

    /// Waits until `holds` is true of the view of every seat that is present.
    pub async fn wait_for_views(&self, what: &str, holds: impl Fn(&Value) -> bool) {
        assert!(self.present().next().is_some(), "no socket is open to see {what}");
        for seat in self.present() {
            seat.socket.wait_for(what, |seen| holds(&seen.view).then_some(())).await;
        }
    }

    /// [`Seat::expect_in_step`] for every seat that is present.
    pub async fn expect_in_step(&self) {
        for seat in self.present() {
            seat.expect_in_step().await;
        }
    }

    /// Everyone's fresh snapshot without the clock, to compare with a later one.
    pub async fn snapshots(&self) -> Vec<Value> {
        let mut snapshots = Vec::new();
        for seat in self.present() {
            snapshots.push(without_clock(seat.snapshot(&self.room_id).await));
        }
        snapshots
    }

    /// Leaves the room, and waits until that seat's socket is shown out.
    pub async fn leave(&self, seat: &Seat) {
        seat.post(&self.route("leave"), json!({})).await.expect_status(204);
        assert_eq!(seat.socket.closed().await, 4403);
    }

    /// Gives every seat a new socket, as after a restart.
    pub async fn reconnect(&mut self) {
        for seat in &mut self.seats {
            seat.socket = seat.player.socket(&self.room_id).await;
        }
    }

    /// Waits until ranking-svc has the latest match, and gives it.
    pub async fn stored_match(&self) -> Value {
        eventually("the match in ranking-svc", async || {
            let reply = self.seats[0].get(&format!("/matches/{}", self.match_id)).await;
            (reply.status != 404).then(|| reply.expect_ok())
        })
        .await
    }

    /// Opens a socket for one who is in the room already.
    pub async fn seat(&self, player: Player) -> Seat {
        let socket = player.socket(&self.room_id).await;
        let plays_by_rest = self.seats.len() % 2 == 1;
        Seat { player, socket, room_id: self.room_id.clone(), plays_by_rest }
    }
}

//! Playing Mafia at a [`Table`], a phase at a time.

use serde_json::{Value, json};

use crate::app::TestApp;
use crate::reply::Json;
use crate::table::{Seat, Table};

/// Phases in which nobody chooses anything.
const PAUSES: [&str; 4] = ["reveal", "dawn", "discussion", "verdict"];

/// Octopus settings in which no phase runs out: each ends when the living confirm, so a test takes
/// the same course on a slow machine as on a fast one.
pub fn octopus() -> Value {
    let phases = PAUSES.into_iter().chain(["night", "vote", "trial"]);
    json!({"preset": "octopus", "seconds": phases.map(|phase| (phase, 600)).collect::<Value>()})
}

/// [`octopus`] with this deal, such as `{"mafia": 1, "citizen": 3}`.
pub fn octopus_with(roles: Value) -> Value {
    let mut settings = octopus();
    settings["roles"] = roles;
    settings
}

impl Seat {
    /// The role that this player believes they have: a crazy police officer says `police`.
    pub fn role(&self) -> String {
        self.socket.view()["you"]["role"].text().to_owned()
    }

    pub fn is_alive(&self) -> bool {
        self.socket.view()["you"]["alive"] == true
    }

    pub async fn select(&self, target: &Seat) {
        self.play(json!({"type": "select", "target": target.id})).await;
    }
}

impl Table {
    /// A started match. There are as many players as `settings` has roles, or else eight.
    pub async fn mafia(app: &TestApp, settings: Value) -> Self {
        let roles = settings["roles"].as_object();
        let players = roles.map_or(8, |roles| roles.values().map(Json::number).sum());
        let players = usize::try_from(players).expect("a count of players");
        let mut table = Self::gather(app, "mafia", settings, players).await;
        table.start().await;
        table
    }

    /// The `N` seats that were dealt a role: `let [boss, aide] = table.cast("mafia");`.
    #[track_caller]
    pub fn cast<const N: usize>(&self, role: &str) -> [&Seat; N] {
        let seats: Vec<_> = self.seats.iter().filter(|seat| seat.role() == role).collect();
        let found = seats.len();
        let Ok(seats) = seats.try_into() else { panic!("{found} players are {role}, not {N}") };
        seats
    }

    pub fn living(&self) -> impl Iterator<Item = &Seat> {
        self.present().filter(|seat| seat.is_alive())
    }

    /// The kind of the current phase.
    pub fn phase(&self) -> String {
        self.view()["phase"]["kind"].text().to_owned()
    }

    /// The living confirm, and everyone sees the next phase. It also checks that each socket is in
    /// step with a fresh snapshot, so every test that plays checks that at every phase.
    pub async fn end_phase(&self) {
        self.expect_in_step().await;
        let phase = self.view()["phase"]["id"].take();
        let undecided = |seat: &&Seat| seat.socket.view()["you"]["confirmed"] != true;
        for seat in self.living().filter(undecided).collect::<Vec<_>>() {
            seat.play(json!({"type": "confirm", "phase": phase})).await;
        }
        self.wait_for_views("the next phase", |view| view["phase"]["id"] != phase).await;
    }

    /// Ends phases until one of this kind. Only those without a choice may lie on the way.
    pub async fn skip_to(&self, kind: &str) {
        while self.phase() != kind {
            let phase = self.phase();
            assert!(PAUSES.contains(&phase.as_str()), "came to `{phase}` on the way to `{kind}`");
            self.end_phase().await;
        }
    }

    /// Plays the coming night, in which the mafia attack `victim`, if anyone.
    pub async fn night(&self, victim: Option<&Seat>) {
        self.skip_to("night").await;
        if let Some(victim) = victim {
            let mafia = self.living().find(|seat| seat.role() == "mafia");
            mafia.expect("a living mafia").select(victim).await;
        }
        self.end_phase().await;
    }

    /// Plays the coming vote, in which everyone else names `suspect`, if anyone.
    pub async fn vote(&self, suspect: Option<&Seat>) {
        self.skip_to("vote").await;
        if let Some(suspect) = suspect {
            for voter in self.living().filter(|seat| seat.id != suspect.id) {
                voter.select(suspect).await;
            }
        }
        self.end_phase().await;
    }

    /// Plays the coming vote and trial, in which everyone else gives this verdict on `accused`.
    pub async fn put_on_trial(&self, accused: &Seat, guilty: bool) {
        self.vote(Some(accused)).await;
        assert_eq!(self.view()["accused"], accused.id);
        for juror in self.living().filter(|seat| seat.id != accused.id) {
            juror.play(json!({"type": "verdict", "guilty": guilty})).await;
        }
        self.end_phase().await;
    }

    /// Goes on to the end of a match that is decided, and gives its `result`.
    pub async fn finish(&self) -> Value {
        self.skip_to("ended").await;
        self.expect_in_step().await;
        self.view()["result"].take()
    }
}

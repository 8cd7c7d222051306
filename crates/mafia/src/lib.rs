//! The rules of Mafia, with no IO.
//!
//! [`Mafia`] is one match. It is told the time with every input and has no chance of its own
//! beyond its [`Deal`], so the same inputs always give the same match. A preset is only a set of
//! default [`Settings`]: no rule knows which one was chosen. Nor does any rule name a role:
//! those are data, in the vocabulary of [`roles`].
//!
//! Here a town of four finds its mafia on the first day:
//!
//! ```
//! use madang_engine::{Game, Roster, Step};
//! use madang_mafia::{Command, Deal, Mafia, PhaseKind, Role, Team};
//! use madang_protocol::{Seat, Viewer};
//! use serde_json::json;
//!
//! let settings = serde_json::from_value(json!({"preset": "octopus"}))?;
//! let deal = Deal::of([Role::MAFIA, Role::DOCTOR, Role::POLICE, Role::CITIZEN]);
//! let setup = Mafia::setup(&settings, 4)?;
//! let mut step = Step::at(0);
//! let mut game = Mafia::begin(setup, deal, Roster::numbered(4), &mut step);
//!
//! while let Some(deadline) = game.next_deadline() {
//!     for seat in Seat::all(4).skip(1) {
//!         let command = match game.phase().kind {
//!             PhaseKind::Vote => Command::select(Some("p0".into())),
//!             PhaseKind::Trial => Command::Verdict { guilty: Some(true) },
//!             _ => Command::Confirm {},
//!         };
//!         game.command(seat, &command, &mut step)?;
//!     }
//!     step = Step::at(deadline);
//!     game.deadline(&mut step);
//! }
//!
//! let view = game.view(Viewer::Spectator, step.now);
//! assert_eq!((view.turn, view.result.and_then(|result| result.winner)), (1, Some(Team::Town)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod abilities;
mod announce;
mod bot;
mod card;
mod cast;
pub mod channels;
mod clock;
mod command;
mod day;
mod deal;
mod diff;
mod ending;
mod event;
mod fingerprint;
mod flow;
mod fouls;
mod game;
mod minigame;
mod narrator;
mod night;
mod nomination;
mod picks;
mod presence;
mod resolve;
mod review;
pub mod roles;
mod score;
mod settings;
mod sport;
mod state;
mod trial;
mod trophies;
mod view;
mod visibility;
mod winning;

pub use clock::ABANDON_AFTER;
pub use command::{Action, Command};
pub use deal::Deal;
pub use ending::{EndReason, LAST_TURN};
pub use event::{Event, Finding, NightChoice, Score, VoteTotal};
pub use fouls::INTERJECTION;
pub use minigame::{CLICKS_PER_SECOND, PRESS_GAP, SHARK_CELLS};
pub use narrator::{
    ClockState, Controls, LONGEST_PAUSE, NARRATOR_WAIT, NarratorView, PlayerSecrets,
};
pub use nomination::NoNomination;
pub use resolve::{ExplainedStep, StepOutcome};
pub use roles::{Role, Team};
pub use settings::{PLAYERS, Preset, Settings, Setup};
pub use sport::{BestMove, NoVote};
pub use state::{Mafia, PhaseKind};
pub use trial::Acquittal;
pub use view::{
    AbilityView, FinalResult, Gesture, Minigame, MinigameKind, Player, Roles, Verdict, View, Vote,
    You,
};

/// One input's time, and the events that it causes.
type Step = madang_engine::Step<Mafia>;

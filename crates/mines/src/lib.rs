//! The rules of Minesweeper, its solver and its no-guess boards, with no IO.
//!
//! [`Mines`] is one match, solo, co-op or a battle. It is told the time with every input, and has no
//! chance of its own beyond its [`Layout`]. Here a player clears a no-guess board, going by
//! nothing but the view:
//!
//! ```
//! use madang_engine::{Dice, Game, Roster, Step};
//! use madang_mines::{BoardState, Command, Mines, deduce};
//! use madang_protocol::{Seat, Viewer};
//! use rand::SeedableRng;
//! use serde_json::json;
//!
//! let settings = serde_json::from_value(json!({"preset": "expert", "no_guess": true}))?;
//! let (seat, mut step) = (Seat::try_from(0)?, Step::at(0));
//! let mut game = Mines::begin(Mines::setup(&settings, 1)?, None, Roster::numbered(1), &mut step);
//!
//! // The mines are laid around the first click.
//! let request = game.draw_needed(seat, &Command::open(15, 8)).expect("no mines yet");
//! game.drawn(Mines::draw(request, &mut Dice::seed_from_u64(1))?, &mut step);
//! game.command(seat, &Command::open(15, 8), &mut step)?;
//!
//! let board = |game: &Mines| game.view(Viewer::Seat(seat), 0).board.expect("a player's own");
//! while board(&game).state == BoardState::Playing {
//!     let (x, y) = deduce(&board(&game)).safe[0];
//!     game.command(seat, &Command::open(x, y), &mut step)?;
//! }
//! assert_eq!(board(&game).state, BoardState::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod battle;
mod board;
mod bot;
mod card;
mod command;
mod coop;
mod diff;
mod event;
mod field;
mod game;
mod generate;
mod grid;
mod hint;
mod layout;
mod odds;
mod practice;
mod rating;
mod risk;
mod score;
mod settings;
mod setup;
mod solo;
mod solver;
mod state;
mod strategy;
mod trophies;
mod view;

pub use analysis::{AnalysedMove, Analysis, Verdict};
pub use battle::{BattleResult, COUNTDOWN, FREEZE, Standing, TIME_LIMIT};
pub use command::{Action, Command, Mark};
pub use coop::{Contribution, CoopResult};
pub use event::{Event, Run};
pub use field::Layout;
pub use game::{Draw, DrawRequest};
pub use generate::LayoutRequest;
pub use hint::{Hint, HintReason};
pub use layout::Point;
pub use odds::{Budget, Chances, Position};
pub use settings::{FirstClick, Mode, Preset, Settings};
pub use setup::Setup;
pub use solo::{GIVE_UP_AFTER, SoloResult, Unranked};
pub use solver::{Deductions, deduce};
pub use state::{Mines, PhaseKind};
pub use view::{BoardState, BoardView, FinalResult, Rival, RivalBoard, View};

/// One input's time, and the events that it causes.
type Step = madang_engine::Step<Mines>;

//! The [`Game`] trait, and what every match has in common.
//!
//! A game is a pure function: it takes its state, an input and the time, and gives events or a
//! rejection. A [`Match`] wraps one with its log and chat, and a [`Feed`] turns a match into the
//! frames that one viewer may get. Nothing here has a clock, a socket or ambient randomness, so
//! applying the same [`Input`]s again gives the same match.

mod bot;
mod card;
mod diff;
mod erased;
mod feed;
mod fingerprint;
mod game;
mod honors;
mod input;
pub mod log;
mod matches;
mod registry;
mod rights;
mod roster;
pub mod schemas;
mod stored;
pub mod testing;
mod within;

pub use bot::{Act, Bot, Bots, Habits, Move, Sight};
pub use card::{ChannelCard, GameCard, GameListing, PresetCard, RoleCard, Text, text};
pub use diff::{Diff, Patch};
pub use erased::{AnyGame, DrawJob, Hosted};
pub use feed::{Feed, Follower};
pub use fingerprint::Fingerprint;
pub use game::{Dice, Game, NoDraw, Phase, RoomPlan, Step};
pub use honors::{Board, BoardKind, Goal, Tally, Trophy};
pub use input::Input;
pub use matches::{Match, Submitted};
pub use registry::GameRegistry;
pub use rights::ChannelRights;
pub use roster::Roster;
pub use stored::UnknownRules;
pub use within::Within;

//! The [`Game`] trait, and what every match has in common.
//!
//! A game is a pure function: it takes its state, an input and the time, and gives events or a
//! rejection. A [`Match`] wraps one with its log and chat, and a [`Feed`] turns a match into the
//! frames that one viewer may get. Nothing here has a clock, a socket or ambient randomness, so
//! applying the same [`Input`]s again gives the same match.

mod achievements;
mod any_game;
mod any_state;
mod attendance;
mod bot;
mod card;
mod diff;
mod feed;
mod fingerprint;
mod game;
mod input;
pub mod log;
mod matches;
mod registry;
mod rights;
mod roster;
pub mod schemas;
mod scripts;
pub mod series;
mod stored;
pub mod testing;
mod within;

pub use achievements::{Board, BoardKind, CareerStats, Goal, Trophy};
pub use any_game::{AnyGame, Hosted};
pub use any_state::DrawJob;
pub use attendance::Attendance;
pub use bot::{Act, Bot, BotSeed, Bots, Move, Sight};
pub use card::{
    ChannelCard, GameCard, GameListing, PresetCard, RoleCard, Screen, ScriptCard, Text, text,
};
pub use diff::{Diff, Patch};
pub use feed::Feed;
pub use fingerprint::Fingerprint;
pub use game::{Dice, Game, NoDraw, Phase, RoomPlan, Step, Summary};
pub use input::Input;
pub use matches::{Match, Submitted};
pub use registry::GameRegistry;
pub use rights::ChannelRights;
pub use roster::Roster;
pub use stored::UnknownRules;
pub use within::Within;

/// For an [`AnyGame`] that is not a [`Game`], as a script is not.
pub mod untyped {
    pub use crate::{
        any_state::Rules,
        bot::DynBot,
        feed::{AnySentView, Update},
    };
}

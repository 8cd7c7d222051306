//! Roles as data: the vocabulary that they are written in, the library, and hosts' packs.
//!
//! Journals store these types, so a field's meaning and its default must never change.

mod ability;
mod check;
mod deals;
mod definition;
mod effect;
mod ids;
pub mod library;
mod pack;
mod passive;
mod words;

pub use self::{
    ability::{Ability, Among, Cause, Life, Limits, Targets, Trigger, Turns, Who},
    deals::{Counts, DealCard, SuggestedDeal},
    definition::{Filter, RoleDefinition, Team, Win},
    effect::{Effect, EffectKind, Lasts, Question, Redirection},
    ids::{Name, Role},
    pack::Pack,
    passive::{Danger, Meeting, Passive},
    words::Words,
};

/// The most abilities of one role.
pub const ABILITIES: usize = 4;
/// The most passives of one role.
pub const PASSIVES: usize = 6;

/// For `skip_serializing_if`, so that a role is written back as briefly as it was read.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

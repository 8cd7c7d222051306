//! Seeded tests for any game.
//!
//! A game's tests write a [`Scenario`] for [`simulate`], and add [`Secrets`] to it for
//! [`compare_worlds`]. The engine plays the host: it picks the moments, lets deadlines pass, and has
//! players reload, go, come back, leave and sit through outages. It takes out those who stay gone.
//! A failure names its seed, and that seed alone brings it back.

mod prepared;
mod secrecy;
mod simulator;

use std::{
    fmt,
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
};

use madang_protocol::{Audience, Millis, Seat};
use rand::SeedableRng;
use serde_json::Value;

pub use self::{
    secrecy::{Pair, Secrets, World, compare_worlds},
    simulator::simulate,
};
use crate::{Attendance, Dice, Game, Input};

/// How to play a game at random, and what must hold meanwhile.
///
/// One value serves a whole run, so it can count what the run has covered.
pub trait Scenario {
    type Game: Game;

    /// A match that is still running after this many steps has failed to end.
    const MOST_STEPS: u32 = 100_000;

    /// Settings that start, and a number of players for them. Each match begins with this call, so
    /// forget the last match here.
    fn any_settings(&mut self, dice: &mut Dice) -> (Value, usize);

    /// The odds for the next step.
    fn pace(&self, game: &Self::Game) -> Pace;

    /// A command from `seat`, legal or not, and what their view promises of it.
    fn any_command(
        &mut self,
        game: &Self::Game,
        seat: Seat,
        now: Millis,
        dice: &mut Dice,
    ) -> (<Self::Game as Game>::Command, Promise);

    /// The game's own invariants. [`simulate`] calls it after each accepted input.
    fn check(&mut self, _game: &Self::Game, _applied: Applied<Self::Game>) -> Result<(), String> {
        Ok(())
    }
}

/// What a player's view says will become of a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    Accepted,
    Refused,
    Unknown,
}

impl Promise {
    pub const fn accepted_if(is_offered: bool) -> Self {
        if is_offered { Self::Accepted } else { Self::Refused }
    }
}

/// An input that was accepted, and the events that it caused.
pub struct Applied<'a, G: Game> {
    pub input: &'a Input,
    pub now: Millis,
    pub events: &'a [(Audience, G::Event)],
    /// Who is at the table afterwards.
    pub attendance: &'a Attendance,
}

/// How often the host interferes, in steps out of every 10,000. The other steps are players' moves.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    /// The clock jumps to the next deadline.
    pub deadlines: u32,
    pub leaves: u32,
    /// Someone reloads, goes or comes back.
    pub presences: u32,
    pub outages: u32,
    /// The longest time between two steps.
    pub longest_wait: Millis,
}

/// What a run has done.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    /// Matches, or pairs of them.
    pub matches: u64,
    pub accepted: u64,
    pub refused: u64,
}

/// The first match of a run that went wrong.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("seed {seed}: {fault}")]
pub struct Failure {
    pub seed: u64,
    pub fault: String,
}

/// As [`fmt::Display`], so that a test that unwraps it is readable.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn for_each_seed(
    seeds: Range<u64>,
    mut play: impl FnMut(&mut Dice, &mut Totals) -> Result<(), String>,
) -> Result<Totals, Failure> {
    let mut totals = Totals::default();
    for seed in seeds {
        let dice = &mut Dice::seed_from_u64(seed);
        catch_unwind(AssertUnwindSafe(|| play(dice, &mut totals)))
            .unwrap_or_else(|_| Err("it panicked, as printed above".into()))
            .map_err(|fault| Failure { seed, fault })?;
        totals.matches += 1;
    }
    Ok(totals)
}

//! What a finished match counts for, in its game's judgement. It is a stored format, made once when
//! the match ends, so that rebuilt rankings do not depend on today's rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Millis, Seats};

/// Named counts of what a player did, which trophies are given for.
pub type Facts = BTreeMap<String, i64>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The sides, if the match has any. Its terms say whether the game's own board rates it, and a
    /// season may rate one that the board does not.
    pub contest: Option<Contest>,
    /// In seat order, or empty.
    pub seats: Vec<SeatScore>,
}

/// A match as the ratings see it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// The id of one of the game's rating boards.
    pub board: String,
    pub sides: Vec<Side>,
}

/// Players who win or lose together.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub seats: Seats,
    /// From 1. Sides may share one.
    pub rank: usize,
    /// Where sides are unequal, names this one's position, such as `octopus/8/mafia`. The ratings
    /// learn what each position is worth, and leave that out of its players' skill.
    pub position: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatScore {
    pub role: Option<String>,
    /// A time that goes on a board.
    pub record: Option<TimedRecord>,
    pub facts: Facts,
}

impl SeatScore {
    /// Adds one to a fact.
    pub fn count(&mut self, fact: &str) {
        *self.facts.entry(fact.to_owned()).or_default() += 1;
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TimedRecord {
    /// The id of one of the game's time boards.
    pub board: String,
    pub time: Millis,
}

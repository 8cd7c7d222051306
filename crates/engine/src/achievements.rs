//! A game's leaderboards and trophies, as data, and the career figures that trophies are judged by.

use madang_protocol::{Facts, keyword_enum};
use serde::{Deserialize, Serialize};

use crate::Text;

keyword_enum! {
    /// What a board's `value` is: a `rating` in points, highest first, or a `time` in milliseconds,
    /// lowest first.
    pub enum BoardKind { Rating = "rating", Time = "time" }
}

#[derive(Debug, Clone, Copy)]
pub struct Board {
    /// Unique over all games, and stored.
    pub id: &'static str,
    pub kind: BoardKind,
    pub name: Text,
}

#[derive(Debug, Clone, Copy)]
pub struct Trophy {
    /// Unique over all games, and stored.
    pub id: &'static str,
    pub goal: Goal,
    pub name: Text,
    pub description: Text,
}

/// What earns a trophy. A fact is one that [`crate::Game::score`] gives.
#[derive(Debug, Clone, Copy)]
pub enum Goal {
    Played(i64),
    Won(i64),
    WonInARow(i64),
    /// A fact adds up to this much over all matches.
    Total(&'static str, i64),
    /// A fact reaches this much in one match.
    InOneMatch(&'static str, i64),
}

/// One player's career in one game. It is stored.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CareerStats {
    pub played: i64,
    pub won: i64,
    pub streak: i64,
    pub best_streak: i64,
    totals: Facts,
}

impl CareerStats {
    /// Counts a match, and gives those of `trophies` whose goal is met now, or was before.
    pub fn add<'a>(&mut self, won: bool, facts: &Facts, trophies: &'a [Trophy]) -> Vec<&'a Trophy> {
        self.played += 1;
        self.won += i64::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        for (fact, count) in facts {
            *self.totals.entry(fact.clone()).or_default() += count;
        }
        let is_met = |trophy: &&Trophy| match trophy.goal {
            Goal::Played(count) => self.played >= count,
            Goal::Won(count) => self.won >= count,
            Goal::WonInARow(count) => self.streak >= count,
            Goal::Total(fact, count) => self.totals.get(fact).is_some_and(|it| *it >= count),
            Goal::InOneMatch(fact, count) => facts.get(fact).is_some_and(|it| *it >= count),
        };
        trophies.iter().filter(is_met).collect()
    }
}

//! The cap on what a player can win from one person, or from new players together.

use std::{cmp::Reverse, collections::BTreeMap};

use madang_protocol::Millis;
use serde::{Deserialize, Serialize};

pub const DAY: Millis = 24 * 60 * 60 * 1000;
/// The most points that a player can be ahead by against one opponent. A point comes back each day.
pub const CAP: f64 = 80.0;
/// Stands for every new player, where other keys are players' ids.
const NEW_PLAYERS: &str = "*";
/// The opponents that are remembered: those from whom the most was won.
const REMEMBERED: usize = 100;

pub struct Opponent<'a> {
    pub id: &'a str,
    pub is_new: bool,
}

impl Opponent<'_> {
    fn keys(&self) -> impl Iterator<Item = &str> {
        [self.id].into_iter().chain(self.is_new.then_some(NEW_PLAYERS))
    }
}

/// What a player has won from each opponent, less what they lost to them. It is stored as the moment
/// by which all those points will have come back.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Gains(BTreeMap<String, Millis>);

impl Gains {
    /// Shares a gain among those who were beaten, and gives the part of it that is over their caps.
    pub fn win(&mut self, points: f64, beaten: &[Opponent], now: Millis) -> f64 {
        let (share, mut excess) = (points / beaten.len() as f64, 0.0);
        for opponent in beaten {
            let ahead = opponent.keys().map(|key| self.ahead(key, now)).fold(0.0, f64::max);
            let paid = share.min(CAP - ahead).max(0.0);
            self.add(opponent, paid, now);
            excess += share - paid;
        }
        excess
    }

    /// Shares a loss among those who won, so that it can be won back from them.
    pub fn lose(&mut self, points: f64, winners: &[Opponent], now: Millis) {
        for opponent in winners {
            self.add(opponent, -points / winners.len() as f64, now);
        }
    }

    fn ahead(&self, key: &str, now: Millis) -> f64 {
        self.0.get(key).map_or(0.0, |until| (until - now).max(0) as f64 / DAY as f64)
    }

    fn add(&mut self, opponent: &Opponent, points: f64, now: Millis) {
        for key in opponent.keys() {
            let until = self.0.entry(key.to_owned()).or_insert(now);
            *until = now.max(*until) + (points * DAY as f64) as Millis;
        }
    }

    /// Drops what has come back, and keeps the rest to its size.
    pub fn prune(&mut self, now: Millis) {
        self.0.retain(|_, until| *until > now);
        if self.0.len() > REMEMBERED {
            let mut all = Vec::from_iter(std::mem::take(&mut self.0));
            all.sort_by_key(|(_, until)| Reverse(*until));
            self.0 = all.into_iter().take(REMEMBERED).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cap_is_on_the_balance_and_comes_back_with_time() {
        let (old, new) = (|id| Opponent { id, is_new: false }, |id| Opponent { id, is_new: true });
        let mut gains = Gains::default();
        for (case, points, beaten, day, excess) in [
            ("within the cap", 50.0, vec![old("a")], 0, 0.0),
            ("across it", 50.0, vec![old("a")], 0, 20.0),
            ("another opponent's share", 50.0, vec![old("a"), old("b")], 0, 25.0),
            ("ten days later", 50.0, vec![old("a")], 10, 40.0),
            ("two new players", 100.0, vec![new("c"), new("d")], 10, 20.0),
            ("a third", 50.0, vec![new("e")], 10, 50.0),
            ("one of them, no longer new", 50.0, vec![old("c")], 10, 20.0),
        ] {
            assert_eq!(gains.win(points, &beaten, day * DAY), excess, "{case}");
        }
        gains.lose(30.0, &[old("a")], 10 * DAY);
        assert_eq!(gains.win(50.0, &[old("a")], 10 * DAY), 20.0);
    }
}

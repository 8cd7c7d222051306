//! A game's daily challenge: one deal for everyone, from one midnight UTC to the next.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{MatchStart, Millis, Rejection};

pub const DAY: Millis = 24 * 60 * 60 * 1000;

/// The midnight UTC that follows `moment`.
pub const fn day_ends_at(moment: Millis) -> Millis {
    (moment.div_euclid(DAY) + 1) * DAY
}

/// One player's try at a daily challenge. It is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTry {
    pub day_ends_at: Millis,
    /// Only the first may rank.
    pub is_first: bool,
}

/// What makes a match a try at a daily challenge. It is stored, and never sent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub attempt: DailyTry,
    /// It takes the place of a deal of the match's own.
    pub deal: Value,
}

impl MatchStart {
    /// Until when the match's events would give away a deal that others have yet to play.
    pub fn closed_until(&self, now: Millis) -> Option<Millis> {
        self.daily.as_ref().map(|daily| daily.attempt.day_ends_at).filter(|end| now < *end)
    }

    /// Ask this before showing a finished match's events, or anything that is made from them.
    pub fn require_open(&self, now: Millis) -> Result<(), Rejection> {
        if self.closed_until(now).is_some() {
            let detail = "this is today's daily challenge, so it is closed until midnight UTC";
            return Err(Rejection::forbidden("match_closed", detail));
        }
        Ok(())
    }
}

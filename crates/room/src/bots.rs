//! The running match's bots. Their moves are journaled as a player's are, so a replay runs no bot.

use madang_engine::{Bots, Dice, Submitted};
use madang_protocol::{MatchId, Millis, Rejection};

use crate::state::ActiveMatch;

/// After a recovery the bots are made again, and catch up from the match's log.
pub struct BotRunner {
    dice: Dice,
    bots: Option<(MatchId, Bots)>,
}

impl BotRunner {
    pub fn new(dice: Dice) -> Self {
        Self { dice, bots: None }
    }

    pub fn clear(&mut self) {
        self.bots = None;
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.bots.as_ref().and_then(|(_, bots)| bots.next_due())
    }

    /// Makes one move that is due, if there is one.
    pub fn play(
        &mut self,
        ActiveMatch { start, rules, game, .. }: &mut ActiveMatch,
        now: Millis,
    ) -> Option<Result<Submitted, Rejection>> {
        let roster = game.roster();
        // A move that comes after a deadline was meant for the phase that is over.
        if roster.bots().is_empty() || game.next_deadline().is_some_and(|due| due <= now) {
            return None;
        }
        if self.bots.as_ref().is_none_or(|(match_id, _)| match_id != game.id()) {
            let bots = rules.bots(&start.setup, roster, roster.bots(), &mut self.dice).ok()?;
            self.bots = Some((game.id().clone(), bots));
        }
        self.bots.as_mut()?.1.play(game, now)
    }
}

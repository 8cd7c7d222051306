//! The numbers that sum up a match. Journals hold their hash, so they must never change.

use madang_protocol::Seat;

use crate::{Mafia, state::Phase};

impl Mafia {
    pub(crate) fn numbers(&self) -> Vec<i64> {
        let sets = [self.alive, self.mafia, self.published, self.spent, self.confirmed];
        let choices = self.roster.seats().iter().map(|seat| self.choice_of(seat).unwrap_or(-1));
        let sets = sets.into_iter().map(|seats| seats.bits().into());
        sets.chain([self.turn.into()]).chain(choices).collect()
    }

    /// What a seat has chosen or scored in this phase.
    fn choice_of(&self, seat: Seat) -> Option<i64> {
        let number = |target: Seat| target.index() as i64;
        match &self.phase {
            Phase::Night(night) => night.selection(seat, self.mafia).map(number),
            Phase::Vote(votes) => votes.of(seat).map(number),
            Phase::Trial(trial) => trial.verdict(seat).map(i64::from),
            Phase::Minigame(minigame) => Some(minigame.score(seat).into()),
            _ => None,
        }
    }
}

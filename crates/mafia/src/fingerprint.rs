//! The numbers that sum up a match. Journals hold their hash, so they must never change.

use madang_protocol::Seat;

use crate::{Mafia, Team, state::Phase};

impl Mafia {
    pub(crate) fn numbers(&self) -> Vec<i64> {
        let published = self.cast.those(|seat| self.published[seat.index()].is_some());
        let (mafia, spent) = (self.cast.team(Team::Mafia), self.cast.spent());
        let sets = [self.alive, mafia, published, spent, self.confirmed];
        let choices = self.roster.seats().iter().map(|seat| self.choice_of(seat).unwrap_or(-1));
        let sets = sets.into_iter().map(|seats| seats.bits().into());
        // These add nothing to a match that has no nominee and no foul.
        let nominees = self.nominees().map(|seat| seat.index() as i64);
        let fouls = self.roster.seats().iter().map(|seat| i64::from(self.fouls.of(seat)));
        let newer = nominees.chain(fouls.filter(|count| *count > 0));
        sets.chain([self.turn.into()]).chain(choices).chain(newer).collect()
    }

    /// What a seat has chosen or scored in this phase.
    fn choice_of(&self, seat: Seat) -> Option<i64> {
        let number = |target: Seat| target.index() as i64;
        match &self.phase {
            Phase::Night(night) => night.first_target(&self.cast, seat).map(number),
            Phase::Vote(votes) => votes.of(seat).map(number),
            Phase::Trial(trial) | Phase::RemoveAll(trial) => trial.verdict(seat).map(i64::from),
            Phase::Minigame(minigame) => Some(minigame.score(seat).into()),
            _ => None,
        }
    }
}

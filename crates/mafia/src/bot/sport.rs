//! A bot's part in the tournament's day and night.

use madang_protocol::{Seat, Seats};

use super::{Situation, highest};
use crate::{Action, Command, sport::SUSPECTS};

impl Situation<'_> {
    pub(super) fn nomination(&self) -> Option<Command> {
        if self.now < self.timing.choose || self.you.selection.is_some() {
            return None;
        }
        let open = self.seats(&self.you.targets);
        self.suspect().filter(|it| open.contains(*it)).map(|it| self.select(it))
    }

    pub(super) fn verdict_on_all(&self) -> Option<Command> {
        let has_voted = self.view.verdicts.iter().any(|it| it.voter == self.you.player_id);
        let is_due = self.now >= self.timing.choose && self.may(Action::Verdict) && !has_voted;
        let is_safe = (self.seats(&self.view.nominees) & (self.shielded() | self.me)).is_empty();
        is_due.then_some(Command::Verdict { guilty: Some(is_safe) })
    }

    pub(super) fn best_move(&self) -> Option<Command> {
        if self.now < self.timing.choose || !self.may(Action::BestMove) {
            return None;
        }
        let suspicion = self.suspicions();
        let mut others = Vec::from_iter((Seats::all(self.view.players.len()) - self.me).iter());
        others.sort_by(|one, other| suspicion(*other).total_cmp(&suspicion(*one)));
        let suspects = others.into_iter().take(SUSPECTS).map(|it| self.roster.id(it)).collect();
        Some(Command::BestMove { suspects })
    }

    /// Whom to shoot unseen. It goes only by what all the mafia have heard, so they agree. With a
    /// human among them that is the order named at their meeting, and then the order of the seats.
    pub(super) fn blind_target(&self, legal: Seats) -> Option<Seat> {
        let prey = legal - self.gang;
        let are_all_bots = (self.gang & self.living_humans()).is_empty();
        let claimed = self.memory.claimants() & prey;
        let by_claim = highest(claimed, |it| self.worth(it)).filter(|_| are_all_bots);
        let plan = || self.memory.human_plan.iter().chain(&self.memory.bot_plan).copied();
        by_claim.or_else(|| plan().chain(prey.iter()).find(|it| prey.contains(*it)))
    }

    /// At the only meeting, the next name of the order in which to shoot. Bots go before people.
    pub(super) fn next_in_plan(&self) -> Option<Seat> {
        let named = Seats::from_iter(self.memory.bot_plan.iter().copied());
        let suspicion = self.suspicions();
        let is_mine = self.leads_gang() && self.memory.human_plan.is_empty();
        highest(self.alive - self.gang - named, |it| suspicion(it) - self.first_night_penalty(it))
            .filter(|_| is_mine)
    }
}

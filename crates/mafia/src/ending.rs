//! Death, and every way for a match to end.

use madang_protocol::{Outcome, Seat, SeatOutcome, Seats, json, keyword_enum};

use crate::{Event, FinalResult, Mafia, Role, Roles, Step, Team, state::Phase};

/// Any match is abandoned after this turn, which bounds its journal.
pub const LAST_TURN: u16 = 50;

keyword_enum! {
    /// Why a match ended. With `turn_limit` and `abandoned` nobody wins.
    #[schema(as = MafiaEndReason)]
    pub enum EndReason {
        JesterExecuted = "jester_executed",
        MafiaEliminated = "mafia_eliminated",
        MafiaParity = "mafia_parity",
        TurnCap = "turn_cap",
        TurnLimit = "turn_limit",
        Abandoned = "abandoned",
    }
}

impl EndReason {
    const fn winner(self) -> Option<Team> {
        match self {
            Self::JesterExecuted => Some(Team::Jester),
            Self::MafiaEliminated => Some(Team::Town),
            Self::MafiaParity | Self::TurnCap => Some(Team::Mafia),
            Self::TurnLimit | Self::Abandoned => None,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Ending {
    reason: EndReason,
    winners: Seats,
}

impl Mafia {
    /// What every death has in common. The caller tells its cause, and checks for an ending.
    pub(crate) fn record_death(&mut self, seat: Seat, step: &mut Step) {
        self.alive.remove(seat);
        self.confirmed.remove(seat);
        if self.rules().reveal_on_death {
            self.published.insert(seat);
            let (player_id, role) = (self.roster.id(seat), self.role(seat));
            step.tell_everyone(Event::RoleRevealed { player_id, role });
        }
    }

    pub(crate) fn ending_by_execution(&self, executed: Seat) -> Option<Ending> {
        if self.role(executed) == Role::Jester {
            return Some(Ending { reason: EndReason::JesterExecuted, winners: executed.into() });
        }
        self.ending_by_heads()
    }

    pub(crate) fn ending_by_heads(&self) -> Option<Ending> {
        let (mafia, others) = (self.living_mafia().len(), (self.alive - self.mafia).len());
        if mafia == 0 {
            return Some(self.ending(EndReason::MafiaEliminated));
        }
        (mafia >= others).then(|| self.ending(EndReason::MafiaParity))
    }

    /// The ending, if any, that comes of this turn being over.
    pub(crate) fn ending_by_turns(&self) -> Option<Ending> {
        if self.rules().turn_cap.is_some_and(|cap| self.turn >= cap.get()) {
            return Some(self.ending(EndReason::TurnCap));
        }
        (self.turn >= LAST_TURN).then(|| self.ending(EndReason::TurnLimit))
    }

    pub(crate) fn give_up(&mut self, step: &mut Step) {
        self.enter(Phase::Ended(self.ending(EndReason::Abandoned)), step);
    }

    /// The dead win with their team, but those who walked out alive do not.
    fn ending(&self, reason: EndReason) -> Ending {
        let team = reason.winner().map_or(Seats::NONE, |team| self.deal.team(team));
        Ending { reason, winners: team - self.forfeited }
    }

    pub(crate) fn true_roles(&self) -> Roles {
        self.roster.seats().iter().map(|seat| (self.roster.id(seat), self.role(seat))).collect()
    }

    pub(crate) fn final_result(&self) -> Option<FinalResult> {
        let Phase::Ended(Ending { reason, .. }) = self.phase else { return None };
        Some(FinalResult { winner: reason.winner(), reason, roles: self.true_roles() })
    }

    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        let Phase::Ended(Ending { reason, winners }) = self.phase else { return None };
        let of_seat =
            |seat| SeatOutcome { won: winners.contains(seat), left: self.forfeited.contains(seat) };
        Some(Outcome {
            abandoned: reason.winner().is_none(),
            result: json::to_value(self.final_result()),
            seats: self.roster.seats().iter().map(of_seat).collect(),
        })
    }
}

//! What players send, and the one function that says what they may.

use madang_protocol::{PlayerId, Rejection, Seat, Seats, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Mafia, Step, state::Phase};

/// A move in Mafia. `you.actions` lists the types that you may send now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = MafiaCommand, example = json!({"type": "select", "target": "7kq2m9x4c1vbn8ty"}))]
pub enum Command {
    /// At night, aims your power; in a vote, names who should stand trial.
    Select {
        /// One of `you.targets`, or null to cancel.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        target: Option<PlayerId>,
    },
    /// In a trial, replaces your verdict.
    Verdict {
        /// Null to abstain.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        guilty: Option<bool>,
    },
    /// Locks your choice, or skips if you have none. A phase ends once all the living have.
    Confirm {},
}

keyword_enum! {
    /// A command's `type`.
    #[schema(as = MafiaAction)]
    pub enum Action { Select = "select", Verdict = "verdict", Confirm = "confirm" }
}

impl Command {
    pub const fn action(&self) -> Action {
        match self {
            Self::Select { .. } => Action::Select,
            Self::Verdict { .. } => Action::Verdict,
            Self::Confirm {} => Action::Confirm,
        }
    }
}

/// Each has fixed words, so that a refusal can tell no more than its code.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Refusal {
    Dead,
    WrongPhase,
    AlreadyConfirmed,
    InvalidTarget,
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        let (code, detail) = match refusal {
            Refusal::Dead => ("dead", "the dead can only chat, on `grave`"),
            Refusal::WrongPhase => {
                ("wrong_phase", "you have no such command in this phase: see `you.actions`")
            }
            Refusal::AlreadyConfirmed => {
                ("already_confirmed", "you have confirmed, which locks your choice for this phase")
            }
            Refusal::InvalidTarget => ("invalid_target", "`target` is not one of `you.targets`"),
        };
        Self::conflict(code, detail)
    }
}

impl Mafia {
    /// Whether `seat` may take `action` now, and at whom it may be aimed.
    ///
    /// Commands are judged by this and views are filled from it, so the two cannot disagree.
    pub(crate) fn permit(&self, seat: Seat, action: Action) -> Result<Seats, Refusal> {
        if !self.alive.contains(seat) {
            return Err(Refusal::Dead);
        }
        let targets = match (action, &self.phase) {
            (_, Phase::Ended(_)) => None,
            (Action::Select, Phase::Night(_)) => self.night_targets(seat),
            (Action::Select, Phase::Vote(_)) => Some(self.alive - seat),
            (Action::Verdict, Phase::Trial(trial)) => {
                self.jurors(self.alive, trial).contains(seat).then_some(Seats::NONE)
            }
            (Action::Select | Action::Verdict, _) => None,
            (Action::Confirm, _) => Some(Seats::NONE),
        };
        let targets = targets.ok_or(Refusal::WrongPhase)?;
        if self.confirmed.contains(seat) {
            return Err(Refusal::AlreadyConfirmed);
        }
        Ok(targets)
    }

    pub(crate) fn obey(
        &mut self,
        seat: Seat,
        command: &Command,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let targets = self.permit(seat, command.action())?;
        let aim = |target: &Option<PlayerId>| {
            let legal = |id| self.roster.seat_of(id).filter(|it| targets.contains(*it));
            target.as_ref().map(|id| legal(id).ok_or(Refusal::InvalidTarget)).transpose()
        };
        match (command, &mut self.phase) {
            (Command::Select { target }, Phase::Night(night)) => {
                night.select(seat, aim(target)?, self.mafia);
            }
            (Command::Select { target }, Phase::Vote(votes)) => votes.set(seat, aim(target)?),
            (Command::Verdict { guilty }, Phase::Trial(trial)) => trial.set_verdict(seat, *guilty),
            (Command::Select { .. } | Command::Verdict { .. }, _) => {
                return Err(Refusal::WrongPhase);
            }
            (Command::Confirm {}, _) => {
                self.confirmed.insert(seat);
                self.close_phase_if_all_confirmed(step);
            }
        }
        Ok(())
    }
}

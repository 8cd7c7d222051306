//! The yes or no on whether the accused is executed.

use madang_protocol::{Seat, Seats};

use crate::{Event, Mafia, Step, nomination::has_quorum, settings::TrialRule};

/// Verdicts are sets of seats, so none can count twice.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Trial {
    pub accused: Seat,
    yes: Seats,
    no: Seats,
}

impl Trial {
    pub fn of(accused: Seat) -> Self {
        Self { accused, yes: Seats::NONE, no: Seats::NONE }
    }

    pub fn verdict(&self, seat: Seat) -> Option<bool> {
        (self.yes | self.no).contains(seat).then_some(self.yes.contains(seat))
    }

    pub fn set_verdict(&mut self, seat: Seat, guilty: Option<bool>) {
        self.yes.set(seat, guilty == Some(true));
        self.no.set(seat, guilty == Some(false));
    }
}

impl Mafia {
    /// Those of `seats` who have a say in `trial`.
    pub(crate) fn jurors(&self, seats: Seats, trial: &Trial) -> Seats {
        if self.rules().accused_votes { seats } else { seats - trial.accused }
    }

    /// Closes the trial, and tells who was executed.
    pub(crate) fn judge(&mut self, trial: &Trial, step: &mut Step) -> Option<Seat> {
        let verdicts = self.verdicts_of(self.alive, trial, self.confirmed);
        step.tell(self.ballot_audience(), Event::VerdictsCast { verdicts });

        let (yes, no) = (trial.yes.len(), trial.no.len());
        let guilty = match self.rules().trial {
            TrialRule::Plurality => {
                yes > no && has_quorum(yes + no, self.jurors(self.alive, trial).len())
            }
            TrialRule::Majority => 2 * yes > self.alive.len(),
        };
        let player_id = self.roster.id(trial.accused);
        if !guilty {
            step.tell_everyone(Event::Acquitted { player_id, yes, no });
            return None;
        }
        step.tell_everyone(Event::Executed { player_id, yes, no });
        self.record_death(trial.accused, step);
        Some(trial.accused)
    }
}

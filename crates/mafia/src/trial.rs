//! The yes or no on whether the accused is executed.

use madang_protocol::{Seat, Seats, keyword_enum};

use crate::{
    Event, Mafia, Step,
    ending::Ending,
    nomination::quorum,
    roles::{Cause, Danger},
    settings::TrialRule,
};

keyword_enum! {
    /// Why a trial spared the accused: too few gave a verdict, too few said yes under `majority`,
    /// as many said no as yes, more said no, the votes' weight outdid the heads, or the accused
    /// could not be executed.
    #[schema(as = MafiaAcquittal)]
    pub enum Acquittal {
        NoQuorum = "no_quorum",
        NoMajority = "no_majority",
        Tie = "tie",
        Outvoted = "outvoted",
        Mayor = "mayor",
        Immune = "immune",
    }
}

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
        if self.rules().accused_votes || self.rules().speeches {
            seats
        } else {
            seats - trial.accused
        }
    }

    /// Closes the trial, and gives the ending that comes of it, if any.
    pub(crate) fn judge(&mut self, trial: &Trial, step: &mut Step) -> Option<Ending> {
        let verdicts = self.verdicts_of(self.alive, trial, self.confirmed);
        step.tell(self.ballot_audience(), Event::VerdictsCast { verdicts });

        let is_version_1 = self.setup.is_version_1();
        let half_votes = |seats: Seats| self.weight(seats);
        let by_heads = self.acquittal(trial, Seats::len);
        let by_weight = if is_version_1 { by_heads } else { self.acquittal(trial, half_votes) };

        let (player_id, yes, no) = (self.roster.id(trial.accused), trial.yes.len(), trial.no.len());
        if by_weight.is_some() {
            // The reason goes by heads, so that it tells of a mayor only what the outcome does.
            let (reason, needed) = by_heads.unwrap_or((Acquittal::Mayor, None));
            let (reason, needed) = if is_version_1 { (None, None) } else { (Some(reason), needed) };
            step.tell_everyone(Event::Acquitted { player_id, yes, no, reason, needed });
            return None;
        }
        self.execute(trial.accused.into(), [yes, no], by_heads.is_some(), step)
    }

    /// Puts to death those of `condemned` who can be, and gives the ending that comes of it, if any.
    pub(crate) fn execute(
        &mut self,
        condemned: Seats,
        [yes, no]: [usize; 2],
        by_mayor: bool,
        step: &mut Step,
    ) -> Option<Ending> {
        let (before, mut victory) = (self.alive, None);
        for seat in condemned.iter() {
            // One of several can die of another's death.
            if !self.alive.contains(seat) {
                continue;
            }
            let player_id = self.roster.id(seat);
            if self.cast.is_immune(seat, Danger::Execution, None)
                || self.cast.spend_immunity(seat, Danger::Execution, None)
            {
                let (reason, needed) = (Some(Acquittal::Immune), None);
                step.tell_everyone(Event::Acquitted { player_id, yes, no, reason, needed });
                continue;
            }
            step.tell_everyone(Event::Executed { player_id, yes, no, by_mayor });
            let [outright, shared] =
                [false, true].map(|shares| self.cast.victory_by_execution(seat, before, shares));
            self.won_already = shared.map_or(self.won_already, |it| it.winners | self.won_already);
            self.kill(seat, Cause::Execution, step);
            victory = victory.or(outright);
        }
        victory.map(|victory| self.ending(victory)).or_else(|| self.ending_now())
    }

    /// Why the accused goes free if votes `count` so, with the heads that it would have taken.
    fn acquittal(
        &self,
        trial: &Trial,
        count: impl Fn(Seats) -> usize,
    ) -> Option<(Acquittal, Option<usize>)> {
        // A verdict that was given before going stands.
        let cast = trial.yes | trial.no;
        let table = self.present(self.alive) | cast;
        let (yes, no) = (count(trial.yes), count(trial.no));
        let quorum = quorum(self.jurors(table, trial)).max(1);
        match self.rules().trial {
            TrialRule::Majority => (2 * yes <= count(table))
                .then_some((Acquittal::NoMajority, Some(table.len() / 2 + 1))),
            TrialRule::Plurality if cast.len() < quorum => {
                Some((Acquittal::NoQuorum, Some(quorum)))
            }
            TrialRule::Plurality if yes == no => Some((Acquittal::Tie, None)),
            TrialRule::Plurality => (yes < no).then_some((Acquittal::Outvoted, None)),
        }
    }
}

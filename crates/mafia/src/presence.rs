//! Players who go, come back or leave for good.

use madang_protocol::{Millis, Seat, Seats};

use crate::{Event, Mafia, Step, state::Phase};

/// The least time that those who had chosen a leaver get to choose again, if the phase is that long.
const TIME_TO_CHOOSE_AGAIN: Millis = 15_000;

impl Mafia {
    pub(crate) fn set_connected(&mut self, connected: Seats, step: &mut Step) {
        self.connected = (connected | (self.seated - self.humans)) & self.seated;
        self.pause_if_unattended(step.now);
        self.close_phase_if_all_confirmed(step);
    }

    pub(crate) fn unseat(&mut self, leaver: Seat, step: &mut Step) {
        self.seated.remove(leaver);
        self.connected.remove(leaver);
        step.tell_everyone(Event::Left { player_id: self.roster.id(leaver) });

        let was_alive = self.alive.contains(leaver);
        if was_alive {
            self.forfeited.insert(leaver);
            self.record_death(leaver, step);
            self.drop_choices(leaver, step.now);
        }
        self.pause_if_unattended(step.now);
        let was_accused = matches!(self.phase, Phase::Trial(trial) if trial.accused == leaver);
        if was_accused {
            step.tell_everyone(Event::TrialCancelled { player_id: self.roster.id(leaver) });
        }

        if let Some(ending) = self.ending_by_heads() {
            self.enter(Phase::Ended(ending), step);
        } else if self.setup.is_version_1()
            && self.humans.contains(leaver)
            && (self.humans & self.seated).is_empty()
        {
            // Since version 2 the bots play it out.
            self.give_up(step);
        } else if was_accused {
            let next = self.next_turn();
            self.enter(next, step);
        } else if was_alive {
            self.close_phase_if_all_confirmed(step);
        }
    }

    /// Where choices are secret everyone is unlocked and given time, not only those who chose the
    /// leaver: else the moment at which the phase ends would tell whether anyone had.
    fn drop_choices(&mut self, leaver: Seat, now: Millis) {
        let unlocked = match &mut self.phase {
            Phase::Night(night) => {
                night.forget(leaver);
                self.alive
            }
            Phase::Vote(votes) => {
                let voters = votes.forget(leaver);
                if self.setup.rules.secret_ballot { self.alive } else { voters }
            }
            Phase::Trial(trial) => {
                trial.set_verdict(leaver, None);
                Seats::NONE
            }
            _ => Seats::NONE,
        };
        self.confirmed = self.confirmed - unlocked;
        let timer = self.phase.timer().filter(|_| !unlocked.is_empty());
        if let Some(timer) = timer.filter(|_| !self.setup.is_version_1()) {
            self.clock.allow(TIME_TO_CHOOSE_AGAIN.min(self.setup.span(timer)), now);
        }
    }

    /// With no human alive, as in a simulation, there is nobody to wait for.
    fn pause_if_unattended(&mut self, now: Millis) {
        let (awaited, here) = if self.setup.is_version_1() {
            (self.humans, self.connected)
        } else {
            (self.humans & self.alive, self.connected - self.away)
        };
        if !awaited.is_empty() && (self.humans & here).is_empty() {
            self.clock.pause(now);
        } else {
            self.clock.unpause(now);
        }
    }
}

//! Players who go, come back or leave for good.

use madang_protocol::{Millis, Seat, Seats};

use crate::{
    Event, Mafia, Step,
    narrator::Narrator,
    roles::{Cause, Effect},
    state::Phase,
};

/// The least time that those who had chosen a leaver get to choose again, if the phase is that long.
const TIME_TO_CHOOSE_AGAIN: Millis = 15_000;

impl Mafia {
    pub(crate) fn set_connected(&mut self, connected: Seats, step: &mut Step) {
        self.connected = (connected | (self.seated - self.humans)) & self.seated;
        self.note_presence_for_narrator(connected, step);
        self.set_clock(step.now);
        self.close_phase_if_all_confirmed(step);
    }

    pub(crate) fn unseat(&mut self, leaver: Seat, step: &mut Step) {
        self.note_leave_for_narrator(leaver, step);
        if !self.roster.seats().contains(leaver) {
            return self.set_clock(step.now);
        }
        self.seated.remove(leaver);
        self.connected.remove(leaver);
        step.tell_everyone(Event::Left { player_id: self.roster.id(leaver) });

        let mut dead = Seats::NONE;
        if self.alive.contains(leaver) {
            self.forfeited.insert(leaver);
            dead = self.kill(leaver, Cause::Leaving, step);
        } else if let Phase::Night(night) = &mut self.phase
            && self.cast.could_do(|effect| matches!(effect, Effect::Revive {}))
        {
            // By the roles in play, which are public, and not by who lives or has chosen.
            night.forget_revivals(&self.cast, leaver);
            self.let_choose_again(self.alive, step.now);
        }
        // Since version 2 the bots play it out.
        let is_deserted = self.setup.is_version_1()
            && self.humans.contains(leaver)
            && (self.humans & self.seated).is_empty();
        self.carry_on(dead, is_deserted, step);
    }

    /// Goes on with a phase in the middle of which abilities have acted, and `dead` have died.
    pub(crate) fn carry_on_without(&mut self, dead: Seats, step: &mut Step) {
        self.carry_on(dead, false, step);
    }

    fn carry_on(&mut self, dead: Seats, is_deserted: bool, step: &mut Step) {
        dead.iter().for_each(|seat| self.drop_choices(seat, step.now));
        self.set_clock(step.now);
        let accused = match self.phase {
            Phase::Trial(trial) => Some(trial.accused).filter(|it| dead.contains(*it)),
            _ => None,
        };
        if let Some(accused) = accused {
            step.tell_everyone(Event::TrialCancelled { player_id: self.roster.id(accused) });
        }

        if let Some(ending) = self.ending_now() {
            self.enter(Phase::Ended(ending), step);
        } else if is_deserted {
            self.give_up(step);
        } else if accused.is_some() {
            let next = self.next_turn();
            self.enter(next, step);
        } else if !dead.is_empty() || self.phase.floor().is_some() {
            self.close_phase_if_all_confirmed(step);
        }
    }

    /// Where choices are secret everyone is unlocked and given time, not only those who chose the
    /// dead player: else the moment at which the phase ends would tell whether anyone had.
    fn drop_choices(&mut self, dead: Seat, now: Millis) {
        self.sport.nominees.retain(|nominee| *nominee != dead);
        let unlocked = match &mut self.phase {
            Phase::Night(night) => {
                night.forget(dead);
                self.alive
            }
            Phase::Vote(votes) => {
                let voters = votes.forget(dead);
                if self.setup.rules.secret_ballot { self.alive } else { voters }
            }
            Phase::Floor(floor) => {
                floor.nominee.take_if(|nominee| *nominee == dead);
                Seats::NONE
            }
            Phase::Trial(trial) | Phase::RemoveAll(trial) => {
                trial.set_verdict(dead, None);
                Seats::NONE
            }
            _ => Seats::NONE,
        };
        self.let_choose_again(unlocked, now);
    }

    fn let_choose_again(&mut self, unlocked: Seats, now: Millis) {
        self.confirmed = self.confirmed - unlocked;
        let timer = self.phase.timer().filter(|_| !unlocked.is_empty());
        if let Some(timer) = timer.filter(|_| !self.setup.is_version_1()) {
            self.clock.allow(TIME_TO_CHOOSE_AGAIN.min(self.setup.span(timer)), now);
        }
    }

    /// Who is not gone, as the others are shown it.
    pub(crate) fn shown_connected(&self) -> Seats {
        match &self.phase {
            Phase::Night(night) => night.connected_at_dusk & self.seated,
            _ => self.connected,
        }
    }

    /// Stops the clock for want of people or for the narrator, and else lets it run. With no human
    /// alive, as in a simulation, there is nobody to wait for.
    pub(crate) fn set_clock(&mut self, now: Millis) {
        let (awaited, here) = if self.setup.is_version_1() {
            (self.humans, self.connected)
        } else {
            (self.humans & self.alive, self.connected - self.away)
        };
        let narrator = self.narrator.as_ref();
        let is_attended =
            !(self.humans & here).is_empty() || narrator.is_some_and(Narrator::is_here);
        if !awaited.is_empty() && !is_attended {
            self.clock.pause(now);
        } else if narrator.and_then(Narrator::held_until).is_some() {
            self.clock.hold(now);
        } else {
            self.clock.unpause(now);
        }
    }
}

//! The order of the phases, and when each one ends.

use madang_engine::Roster;
use madang_protocol::{Audience, Seats};

use crate::{
    Deal, Event, Mafia, Setup, Step, Team, clock::Clock, night::Night, picks::Picks, state::Phase,
    trial::Trial,
};

impl Mafia {
    pub(crate) fn start(setup: Setup, deal: Deal, roster: Roster, step: &mut Step) -> Self {
        let everyone = roster.seats();
        let mut game = Self {
            humans: roster.humans(),
            mafia: deal.team(Team::Mafia),
            setup,
            deal,
            roster,
            alive: everyone,
            seated: everyone,
            forfeited: Seats::NONE,
            connected: everyone,
            published: Seats::NONE,
            spent: Seats::NONE,
            turn: 0,
            phase: Phase::Reveal,
            phase_number: 0,
            confirmed: Seats::NONE,
            clock: Clock::Stopped,
        };
        step.tell(Audience::NOBODY, Event::Dealt { roles: game.true_roles() });
        game.enter(Phase::Reveal, step);
        game
    }

    pub(crate) fn enter(&mut self, phase: Phase, step: &mut Step) {
        self.phase = phase;
        self.phase_number += 1;
        self.confirmed = Seats::NONE;
        match phase.timer() {
            Some(timer) => self.clock.wind(self.setup.span(timer), step.now),
            None => self.clock = Clock::Stopped,
        }
        step.tell_everyone(Event::PhaseBegan { kind: phase.kind(), turn: self.turn });
    }

    /// Everyone is waited for, whatever their role, so that a short night tells nothing. Bots
    /// alone never hurry a living human, and nothing moves while the clock is paused.
    pub(crate) fn close_phase_if_all_confirmed(&mut self, step: &mut Step) {
        let waited_for = (self.alive & self.connected) - self.confirmed;
        let living_humans = self.alive & self.humans;
        let humans_agree = living_humans.is_empty() || !(living_humans & self.confirmed).is_empty();
        if waited_for.is_empty() && humans_agree && self.clock.is_running() {
            self.close_phase(step);
        }
    }

    pub(crate) fn close_phase(&mut self, step: &mut Step) {
        let next = match self.phase {
            Phase::Reveal if self.rules().first_day => {
                self.turn = 1;
                Phase::Discussion { then_vote: false }
            }
            Phase::Night(night) => {
                self.resolve_night(&night, step);
                self.ending_by_heads().map_or(Phase::Dawn, Phase::Ended)
            }
            Phase::Dawn if self.rules().discussion => Phase::Discussion { then_vote: true },
            Phase::Dawn | Phase::Discussion { then_vote: true } => Phase::Vote(Picks::default()),
            Phase::Vote(votes) => match self.nominate(&votes, step) {
                Some(accused) => Phase::Trial(Trial::of(accused)),
                None => self.next_turn(),
            },
            Phase::Trial(trial) => {
                let verdict = Phase::Verdict { trial, locked: self.confirmed };
                let executed = self.judge(&trial, step);
                let ending = executed.and_then(|seat| self.ending_by_execution(seat));
                ending.map_or(verdict, Phase::Ended)
            }
            Phase::Reveal | Phase::Discussion { then_vote: false } | Phase::Verdict { .. } => {
                self.next_turn()
            }
            Phase::Ended(_) => return,
        };
        self.enter(next, step);
    }

    /// The night that opens the next turn, unless this turn was the last.
    pub(crate) fn next_turn(&mut self) -> Phase {
        if let Some(ending) = self.ending_by_turns() {
            return Phase::Ended(ending);
        }
        self.turn += 1;
        Phase::Night(Night::falling_on(self.connected))
    }
}

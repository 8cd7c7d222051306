//! The order of the phases, and when each one ends.

use std::sync::Arc;

use madang_engine::Roster;
use madang_protocol::Seats;

use crate::{
    Deal, Event, Mafia, MinigameKind, Setup, Step, Team, cast::Cast, channels::ChannelPlan,
    clock::Clock, day::Day, night::Night, picks::Picks, roles::Lasts, state::Phase, trial::Trial,
};

impl Mafia {
    pub(crate) fn start(setup: Setup, deal: Deal, roster: Roster, step: &mut Step) -> Self {
        let everyone = roster.seats();
        let cast = Cast::new(setup.in_play(), &deal, everyone.len());
        let mut game = Self {
            labels: (roster.players().iter())
                .map(|it| [it.nickname.as_str().into(), it.color.as_str().into()])
                .collect(),
            humans: roster.humans(),
            counts: Arc::new(
                setup
                    .roles
                    .iter()
                    .filter(|it| *it.1 > 0)
                    .map(|(role, count)| (*role, *count))
                    .collect(),
            ),
            channels: ChannelPlan::of(&cast),
            cast,
            minigames_left: if setup.rules.minigames { MinigameKind::ALL } else { &[] }.to_vec(),
            setup,
            deal,
            roster,
            alive: everyone,
            seated: everyone,
            forfeited: Seats::NONE,
            connected: everyone,
            away: Seats::NONE,
            published: vec![None; everyone.len()],
            won_already: Seats::NONE,
            day: Day::default(),
            mission_failed: false,
            turn: 0,
            phase: Phase::Reveal,
            phase_number: 0,
            confirmed: Seats::NONE,
            clock: Clock::Stopped,
        };
        game.record_deal(step);
        game.enter(Phase::Reveal, step);
        game
    }

    pub(crate) fn enter(&mut self, phase: Phase, step: &mut Step) {
        if let Phase::Ended(_) = phase {
            self.day = Day::default();
        }
        self.phase_number += 1;
        self.confirmed = Seats::NONE;
        match phase.timer() {
            Some(timer) => self.clock.start(self.setup.span(timer), step.now),
            None => self.clock = Clock::Stopped,
        }
        step.tell_everyone(Event::PhaseBegan { kind: phase.kind(), turn: self.turn });
        self.phase = phase;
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
            Phase::Reveal => self.begin_play(step),
            Phase::Night(ref night) => {
                let night = night.clone();
                self.resolve_night(&night, step);
                if let Some(ending) = self.ending_now() {
                    Phase::Ended(ending)
                } else {
                    self.begin_day(step);
                    Phase::Dawn { then_minigame: night.minigame }
                }
            }
            Phase::Dawn { then_minigame: Some(kind) } => {
                Phase::Minigame(self.open_minigame(kind, step))
            }
            Phase::Dawn { then_minigame: None } => self.morning(),
            Phase::Minigame(ref minigame) => match self.judge_minigame(minigame, step) {
                Team::Mafia => Phase::Discussion { then_vote: false },
                _ => self.morning(),
            },
            Phase::Discussion { then_vote: true } => Phase::Vote(Picks::default()),
            Phase::Discussion { then_vote: false } => {
                self.end_day(step);
                self.next_turn()
            }
            Phase::Vote(votes) => {
                self.end_day(step);
                match self.nominate(&votes, step) {
                    Some(accused) => Phase::Trial(Trial::of(accused)),
                    None => self.next_turn(),
                }
            }
            Phase::Trial(trial) => {
                let verdict = Phase::Verdict { trial, locked: self.confirmed };
                self.judge(&trial, step).map_or(verdict, Phase::Ended)
            }
            Phase::Verdict { .. } => self.next_turn(),
            Phase::Ended(_) => return,
        };
        self.enter(next, step);
    }

    /// The abilities of the start act once everyone has read their card.
    fn begin_play(&mut self, step: &mut Step) -> Phase {
        let report = self.resolver().start();
        self.announce(report, step);
        if let Some(ending) = self.ending_now() {
            return Phase::Ended(ending);
        }
        if !self.rules().first_day {
            return self.next_turn();
        }
        self.turn = 1;
        self.open_day(step);
        Phase::Discussion { then_vote: false }
    }

    /// The way to the day's vote.
    fn morning(&self) -> Phase {
        if self.rules().discussion {
            Phase::Discussion { then_vote: true }
        } else {
            Phase::Vote(Picks::default())
        }
    }

    /// The night that opens the next turn, unless this turn was the last.
    pub(crate) fn next_turn(&mut self) -> Phase {
        if let Some(ending) = self.ending_by_turns() {
            return Phase::Ended(ending);
        }
        self.turn += 1;
        self.cast.expire(Lasts::Day);
        Phase::Night(Night::new(self.connected))
    }
}

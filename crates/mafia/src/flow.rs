//! The order of the phases, and when each one ends.

use std::sync::Arc;

use madang_engine::Roster;
use madang_protocol::{Millis, Seats};

use crate::{
    Deal, Event, Mafia, MinigameKind, Setup, Step, Team, cast::Cast, channels::ChannelPlan,
    clock::Clock, day::Day, fouls::Fouls, narrator::Narrator, night::Night, picks::Picks,
    roles::Lasts, sport::Sport, state::Phase, trial::Trial,
};

impl Mafia {
    pub(crate) fn start(setup: Setup, deal: Deal, roster: Roster, step: &mut Step) -> Self {
        let narrator = setup.narrator.then(|| Narrator::of(&roster)).flatten();
        let roster = match &narrator {
            Some(narrator) => Roster::new(&roster.players()[..narrator.seat.index()]),
            None => roster,
        };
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
            channels: ChannelPlan::of(&cast, narrator.is_some()),
            cast,
            minigames_left: if setup.rules.minigames { MinigameKind::ALL } else { &[] }.to_vec(),
            setup,
            deal,
            roster,
            narrator,
            alive: everyone,
            seated: everyone,
            forfeited: Seats::NONE,
            connected: everyone,
            away: Seats::NONE,
            published: vec![None; everyone.len()],
            won_already: Seats::NONE,
            day: Day::default(),
            mission_failed: false,
            sport: Sport::default(),
            fouls: Fouls::default(),
            quiet_spell: 0,
            last_counted: everyone,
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
            self.sport.clear_day();
        }
        if let Phase::Night(_) | Phase::Ended(_) = phase {
            self.fouls.end_interjections(Millis::MAX);
        }
        self.phase_number += 1;
        self.confirmed = Seats::NONE;
        match phase.timer().map(|timer| self.setup.span(timer)) {
            Some(span) => {
                self.clock.start(phase.floor().map_or(span, |it| it.span(span)), step.now)
            }
            None => self.clock = Clock::Stopped,
        }
        step.tell_everyone(Event::PhaseBegan {
            kind: phase.kind(),
            turn: self.turn,
            speaker: phase.floor().map(|floor| self.roster.id(floor.speaker)),
        });
        self.phase = phase;
        let is_untimed = self.is_untimed();
        if let Some(narrator) = &mut self.narrator {
            narrator.begin_phase(is_untimed, step.now);
            self.set_clock(step.now);
        }
    }

    /// When the phase's clock next needs attention.
    fn clock_due(&self) -> Option<Millis> {
        let held_until = self.clock.time_held().and(self.narrator.as_ref());
        self.clock.due().or(held_until.and_then(Narrator::held_until))
    }

    pub(crate) fn due(&self) -> Option<Millis> {
        self.clock_due().into_iter().chain(self.fouls.due()).min()
    }

    pub(crate) fn meet_deadline(&mut self, step: &mut Step) {
        let is_early = self.clock_due().is_some_and(|due| due > step.now);
        if self.fouls.end_interjections(step.now) && is_early {
            return;
        }
        match self.clock {
            Clock::Running { .. } => self.close_phase(step),
            Clock::Held { .. } => {
                step.tell_everyone(Event::ClockResumed);
                self.end_hold(step);
            }
            Clock::Paused { .. } | Clock::Stopped => self.give_up(step),
        }
    }

    /// Everyone is waited for, whatever their role, so that a short night tells nothing. Bots
    /// alone never hurry a living human, and nothing moves while the clock stands still. A speech
    /// waits only for its speaker.
    pub(crate) fn close_phase_if_all_confirmed(&mut self, step: &mut Step) {
        let is_done = if self.phase.floor().is_some() {
            self.floor().is_none_or(|floor| self.confirmed.contains(floor.speaker))
        } else {
            let waited_for = (self.alive & self.connected) - self.confirmed;
            let living_humans = self.alive & self.humans;
            waited_for.is_empty()
                && (living_humans.is_empty() || !(living_humans & self.confirmed).is_empty())
        };
        if is_done && self.clock.is_running() {
            self.close_phase(step);
        }
    }

    pub(crate) fn close_phase(&mut self, step: &mut Step) {
        let next = match self.phase {
            Phase::Reveal => self.begin_play(step),
            Phase::Night(ref night) => {
                let (night, at_dusk) = (night.clone(), self.alive);
                self.resolve_night(&night, step);
                if let Some(ending) = self.ending_now().or_else(|| self.ending_by_quiet()) {
                    Phase::Ended(ending)
                } else {
                    self.begin_day(step);
                    self.plan_day(at_dusk);
                    Phase::Dawn { then_minigame: night.minigame }
                }
            }
            Phase::Dawn { then_minigame: Some(kind) } => {
                Phase::Minigame(self.open_minigame(kind, step))
            }
            Phase::Dawn { then_minigame: None } => self.morning(step),
            Phase::Minigame(ref minigame) => match self.judge_minigame(minigame, step) {
                Team::Mafia => Phase::Discussion { then_vote: false },
                _ => self.morning(step),
            },
            Phase::Discussion { then_vote: true } => self.open_vote(step),
            Phase::Discussion { then_vote: false } => {
                self.end_day(step);
                self.next_turn()
            }
            Phase::Floor(floor) => self.close_floor(floor, step),
            Phase::Vote(votes) if self.rules().speeches => {
                self.close_vote_among_nominees(&votes, step)
            }
            Phase::RemoveAll(ballot) => self.close_remove_all(&ballot, step),
            Phase::Vote(votes) => {
                self.end_day(step);
                let is_held = !self.cancels_vote(step);
                match is_held.then(|| self.nominate(&votes, step)).flatten() {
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
    fn morning(&mut self, step: &mut Step) -> Phase {
        if self.rules().discussion && !self.rules().speeches {
            Phase::Discussion { then_vote: true }
        } else {
            self.open_vote(step)
        }
    }

    fn open_vote(&mut self, step: &mut Step) -> Phase {
        if self.rules().speeches {
            return self.next_on_agenda(step);
        }
        if !self.cancels_vote(step) {
            return Phase::Vote(Picks::default());
        }
        self.end_day(step);
        self.next_turn()
    }

    /// The night that opens the next turn, unless this turn was the last.
    pub(crate) fn next_turn(&mut self) -> Phase {
        self.sport.clear_day();
        if let Some(ending) = self.ending_by_turns().or_else(|| self.ending_by_quiet()) {
            return Phase::Ended(ending);
        }
        self.turn += 1;
        self.cast.expire(Lasts::Day);
        Phase::Night(Night::new(self.connected, self.rules().blind_shot))
    }
}

//! When a bot acts. No moment depends on its role or on what it does, so a phase that ends early
//! tells nothing: a citizen's night is as long as a mafia's.

use std::ops::Range;

use madang_engine::Sight;
use madang_protocol::Millis;
use rand::RngExt;

use super::memo::Memo;
use crate::{Mafia, MinigameKind, PhaseKind, Setup, settings::Timer};

/// The share of a phase, in percent, within which a bot is done. A short phase speeds it up.
const DONE_WITHIN: Millis = 80;
/// The share of a phase for which a bot waits to hear from a human.
const PATIENCE: Millis = 60;

/// One bot's moments in one phase.
#[derive(Clone, Copy)]
pub struct Timing {
    pub choose: Millis,
    pub speak: Millis,
    /// Apart from the others, since everyone sees when a mission is done.
    pub gesture: Millis,
    pub confirm: Millis,
    pub patience: Millis,
    /// From 0 to 1: it speaks unasked if this is under the phase's chance of a remark.
    pub reserve: f64,
    check_period: Millis,
}

impl Timing {
    /// It counts back from the deadline, so a pause or an outage moves every moment along with it.
    /// While a narrator holds the clock it counts from `began`, since the players may go on choosing.
    pub fn of(
        sight: &Sight<Mafia>,
        setup: &Setup,
        began: Millis,
        rolled: &Memo<Self>,
    ) -> Option<Self> {
        let minigame = sight.view.minigame.as_ref().map(|it| it.kind);
        let brief = [500..1_000, 500..1_500, 1_500..3_500];
        let speech = [2_500..4_000, 1_000..2_500, 5_000..7_000];
        let (timer, [choose, speak, confirm]) = match (sight.phase.kind, minigame) {
            (PhaseKind::Reveal, _) => (Timer::Reveal, [500..1_000, 1_000..3_500, 3_500..5_000]),
            (PhaseKind::Night, _) => (Timer::Night, [2_000..4_500, 4_500..6_000, 6_000..9_000]),
            (PhaseKind::Dawn, _) => (Timer::Dawn, brief),
            (PhaseKind::Discussion, _) => {
                (Timer::Discussion, [500..1_000, 1_500..12_000, 12_000..16_000])
            }
            (PhaseKind::Speech, _) => (Timer::Speech, speech),
            (PhaseKind::TieSpeech, _) => (Timer::TieSpeech, speech),
            (PhaseKind::BestMove, _) => (Timer::BestMove, speech),
            (PhaseKind::LastWords, _) => (Timer::LastWords, speech),
            (PhaseKind::Vote | PhaseKind::RemoveAll, _) => {
                (Timer::Vote, [2_000..7_000, 7_000..10_000, 10_000..13_000])
            }
            (PhaseKind::Trial, _) => (Timer::Trial, [4_000..8_000, 1_500..4_000, 8_000..10_000]),
            (PhaseKind::Verdict, _) => (Timer::Verdict, brief),
            (PhaseKind::Minigame, Some(MinigameKind::Shark)) => (Timer::Shark, brief),
            (PhaseKind::Minigame, _) => (Timer::Fishing, brief),
            (PhaseKind::Ended, _) => return None,
        };
        let span = setup.span(timer);
        let held = sight.view.narrator.as_ref().and_then(|it| it.time_left).map(|_| began);
        let began = sight.phase.ends_at.map(|end| end - span).or(held)?;
        let (usual, allowed) = (confirm.end, confirm.end.min(span * DONE_WITHIN / 100));
        let from_zero = rolled.get(sight.phase.number, || {
            let mut dice = sight.seed.dice(sight.phase.number.into());
            let mut moment = |range: Range<Millis>| dice.random_range(range) * allowed / usual;
            Self {
                gesture: moment(choose.start..confirm.start),
                choose: moment(choose),
                speak: moment(speak),
                confirm: moment(confirm),
                patience: span * PATIENCE / 100,
                reserve: dice.random(),
                check_period: (dice.random_range(1_500..3_000) * allowed / usual)
                    .min(span / 10)
                    .max(1),
            }
        });
        Some(from_zero.later_by(began))
    }

    fn later_by(mut self, time: Millis) -> Self {
        let Self { choose, speak, gesture, confirm, patience, .. } = &mut self;
        for moment in [choose, speak, gesture, confirm, patience] {
            *moment += time;
        }
        self
    }

    pub fn moment_after(&self, now: Millis, has_missions: bool) -> Option<Millis> {
        [self.choose, self.speak, self.confirm]
            .into_iter()
            .chain(has_missions.then_some(self.gesture))
            .filter(|at| *at > now)
            .min()
    }

    /// When a bot that is done next looks at what the humans have said and done.
    pub fn next_check_after(&self, now: Millis) -> Millis {
        now + self.check_period - (now - self.confirm).rem_euclid(self.check_period)
    }
}

//! Where a bot aims an ability. It goes by what the ability does, so it can play any role.

use madang_engine::Dice;
use madang_protocol::{Seat, Seats};
use rand::{RngExt, SeedableRng};

use super::{RandomChoice, Situation, highest};
use crate::{
    AbilityView, Command, Team,
    roles::{Ability, Effect, Lasts, Life, Passive, Question, Redirection, Who},
};

/// What has few uses is kept for this turn, unless there is a suspect sooner.
const PATIENT_TURN: u16 = 2;
/// The suspicion at which the town's bots spend a use early, and at which they kill.
const SUSPECT: f32 = 1.0;
const CONVINCED: f32 = 2.5;
/// How often it uses an ability that takes no aim.
const SWITCH_CHANCE: f64 = 0.5;
/// How many it marks before it acts on the marked.
const ENOUGH_MARKED: usize = 2;

/// What an ability is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Kill,
    Help,
    Hinder,
    Learn,
    Expose,
    /// It matters little whom it takes.
    Other,
}

impl Purpose {
    fn of(effect: &Effect) -> Self {
        match effect {
            Effect::Kill { .. } => Self::Kill,
            Effect::Protect { .. }
            | Effect::Revive {}
            | Effect::Hide {}
            | Effect::Redirect { how: Redirection::Swap }
            | Effect::Inspect { what: Question::Visitors, .. }
            | Effect::Mark { gives: Some(Passive::Immune { .. }), .. } => Self::Help,
            Effect::Block {} | Effect::Redirect { .. } | Effect::Mark { .. } => Self::Hinder,
            Effect::Inspect { .. } => Self::Learn,
            Effect::Reveal { own: false } => Self::Expose,
            Effect::Become { .. }
            | Effect::Inherit {}
            | Effect::Link {}
            | Effect::Reveal { .. } => Self::Other,
        }
    }
}

impl Situation<'_> {
    /// The next ability that it has yet to aim. A shared choice that rests on someone is left
    /// there: a human may have put it there.
    pub(super) fn use_ability(&self) -> Option<Command> {
        let is_open = |it: &AbilityView| !it.targets.is_empty() && it.selection.is_none();
        if self.now < self.timing.choose || !self.you.abilities.iter().any(is_open) {
            return None;
        }
        let mut dice = self.dice_for(RandomChoice::NightTarget);
        self.you.abilities.iter().find_map(|own| {
            // Each has dice of its own, so that making one choice changes no other.
            let dice = &mut Dice::from_rng(&mut dice);
            let ability = self.card.abilities.iter().find(|it| it.id == own.id)?;
            if !is_open(own) {
                return None;
            }
            let legal = self.seats(&own.targets);
            let first = self.target(own, ability, legal, dice)?;
            let second = match own.count {
                1 => None,
                _ => Some(self.second_target(own, ability, legal - first, dice)?),
            };
            let [target, second] = [Some(first), second].map(|it| Some(self.roster.id(it?)));
            Some(Command::Select { target, second, ability: Some(own.id) })
        })
    }

    fn target(
        &self,
        own: &AbilityView,
        ability: &Ability,
        legal: Seats,
        dice: &mut Dice,
    ) -> Option<Seat> {
        if ability.who() != Who::Chosen {
            return self.switches_on(ability, dice).then_some(self.me);
        }
        let (memory, suspicion) = (self.memory, self.suspicions());
        let mut luck = || dice.random::<f32>();
        let is_lasting = ability.effects.iter().any(|effect| {
            matches!(effect, Effect::Mark { lasts: Lasts::Match, .. } | Effect::Become { .. })
        });
        let purpose = Purpose::of(ability.effects.first()?);
        let is_once_enough = is_lasting || purpose == Purpose::Learn;
        let fresh =
            Some(legal - self.seats(&own.used_on)).filter(|it| is_once_enough && !it.is_empty());
        let open = fresh.unwrap_or(legal);
        let rivals = open - self.gang - memory.lovers;
        let unproven = open.iter().filter(|it| !memory.published.contains_key(it)).collect();
        let is_hostile = !self.gang.is_empty();
        let is_patient = own.uses_left.is_some() && self.view.turn < PATIENT_TURN;
        match purpose {
            Purpose::Kill if ability.limits.shared && !own.shared => self.blind_target(legal),
            Purpose::Kill if is_hostile => {
                let proposed = memory.phase.proposed.filter(|it| own.shared && legal.contains(*it));
                proposed.or_else(|| {
                    highest(rivals, |it| self.worth(it) + luck() - self.first_night_penalty(it))
                })
            }
            Purpose::Kill => {
                highest(rivals - self.me, &suspicion).filter(|it| suspicion(*it) > CONVINCED)
            }
            Purpose::Help if is_hostile => highest(open & self.gang, |_| luck()),
            Purpose::Help if ability.targets.life == Life::Dead => {
                highest(open & memory.killed, |it| self.worth(it) - suspicion(it))
            }
            Purpose::Help => {
                highest(open, |it| self.worth(it) + 1.5 * luck()).filter(|_| !is_patient)
            }
            Purpose::Hinder | Purpose::Learn | Purpose::Expose if is_hostile => {
                highest(rivals, |it| self.worth(it) + luck())
            }
            Purpose::Hinder => highest(open - self.me, suspicion).or(highest(open, |_| luck())),
            Purpose::Learn => highest(unproven, suspicion),
            Purpose::Expose => {
                highest(unproven, &suspicion).filter(|it| !is_patient || suspicion(*it) > SUSPECT)
            }
            Purpose::Other => highest(open, |_| luck()),
        }
    }

    /// The town sends or swaps harm towards a suspect.
    fn second_target(
        &self,
        own: &AbilityView,
        ability: &Ability,
        legal: Seats,
        dice: &mut Dice,
    ) -> Option<Seat> {
        let redirects = ability.effects.iter().any(|it| matches!(it, Effect::Redirect { .. }));
        if redirects && self.you.team == Team::Town {
            return highest(legal, self.suspicions());
        }
        self.target(own, ability, legal, dice).or_else(|| highest(legal, |_| dice.random()))
    }

    fn switches_on(&self, ability: &Ability, dice: &mut Dice) -> bool {
        if ability.who() != Who::Marked {
            return dice.random_bool(SWITCH_CHANCE);
        }
        let aimed_at = self.you.abilities.iter().map(|own| self.seats(&own.used_on));
        let marked = aimed_at.fold(Seats::NONE, |all, more| all | more) & self.alive;
        marked.len() >= ENOUGH_MARKED.min(self.alive.len() / 2)
    }
}

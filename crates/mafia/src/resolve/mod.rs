//! The one resolver of abilities, for a night and for whatever happens by day.
//!
//! First `interference` settles who is hidden, blocked or redirected. What is left cannot change
//! another action, and goes in stages: protect and the rest, kill, convert, inspect. Each stage
//! reads all that it needs before it writes, so no outcome depends on the order of seats or clicks.

mod attacks;
mod effects;
mod explain;
mod inspect;
mod interference;
mod targets;

use std::sync::Arc;

use madang_engine::Roster;
use madang_protocol::{Seat, Seats, limits::SEATS};

pub use self::explain::{ExplainedStep, StepOutcome};
use self::{
    attacks::{Death, Shield},
    effects::Conversion,
};
use crate::{
    Deal, Event,
    cast::{Attack, Cast, Source},
    roles::{ABILITIES, Ability, Cause, RoleDefinition, Trigger, Who},
};

/// The one or two players whom an ability is aimed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Aim {
    pub first: Seat,
    pub second: Option<Seat>,
}

impl Aim {
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn seats(self) -> Seats {
        self.iter().collect()
    }
}

/// What a player chose.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Choice {
    pub seat: Seat,
    /// Its index in their role.
    pub ability: usize,
    pub aim: Aim,
}

/// One use of one ability.
struct Act {
    actor: Seat,
    card: Arc<RoleDefinition>,
    index: usize,
    /// `None` unless its targets are chosen.
    chosen: Option<Aim>,
    /// Where that choice came down.
    landed: Option<Aim>,
    /// Whose redirections moved it.
    moved_by: Seats,
    /// The visitors, attackers or dead who set it off.
    others: Seats,
    /// Why it does nothing, and who is the cause.
    stopped: Option<(StepOutcome, Seats)>,
}

impl Act {
    fn ability(&self) -> &Ability {
        &self.card.abilities[self.index]
    }

    fn source(&self) -> Source {
        Source { actor: self.actor, role: self.card.id, ability: self.ability().id }
    }
}

/// What a resolution needs to know of its match, and cannot change.
pub(crate) struct Scene<'a> {
    pub roster: &'a Roster,
    pub deal: &'a Deal,
    pub seated: Seats,
    pub turn: u16,
    pub night: u16,
}

/// What came of a resolution, beyond its changes to the cast.
#[derive(Default)]
pub(crate) struct Report {
    pub is_of_night: bool,
    pub dead: Seats,
    pub revived: Seats,
    /// Whom another's protection spared an attack.
    pub saved: Seats,
    pub exposed: Seats,
    pub self_revealed: Seats,
    /// Who has another role or team.
    pub changed: Seats,
    /// What only one player is told.
    pub private: Vec<(Seat, Event)>,
    pub steps: Vec<ExplainedStep>,
}

pub(crate) struct Resolver<'a> {
    cast: &'a mut Cast,
    scene: Scene<'a>,
    alive: Seats,
    /// By visitor.
    visits: [Seats; SEATS],
    shields: Vec<Shield>,
    attacks: Vec<Attack>,
    dying: Vec<Death>,
    conversions: Vec<Conversion>,
    /// Each with the targets that it reached.
    inspections: Vec<(Act, Seats)>,
    /// By seat and ability, who has set it off. Nobody does so twice, so every chain ends.
    answered: [[Seats; ABILITIES]; SEATS],
    report: Report,
}

impl<'a> Resolver<'a> {
    pub fn new(cast: &'a mut Cast, scene: Scene<'a>, alive: Seats) -> Self {
        Self {
            cast,
            scene,
            alive,
            visits: Default::default(),
            shields: Vec::new(),
            attacks: Vec::new(),
            dying: Vec::new(),
            conversions: Vec::new(),
            inspections: Vec::new(),
            answered: Default::default(),
            report: Report::default(),
        }
    }

    pub fn start(mut self) -> Report {
        let acts = self.unasked(Trigger::Start, self.alive);
        self.apply(acts);
        self.finish()
    }

    pub fn night(mut self, choices: &[Choice]) -> Report {
        self.report.is_of_night = true;
        self.attacks = std::mem::take(&mut self.cast.delayed);
        let mut acts = Vec::from_iter(choices.iter().map(|choice| self.chosen(*choice)));
        acts.extend(self.unasked(Trigger::EveryNight, self.alive));
        interference::settle(&mut acts, self.cast);

        for act in acts.iter().filter(|act| act.stopped.is_none()) {
            let visits = &mut self.visits[act.actor.index()];
            *visits = (*visits | act.landed.map_or(Seats::NONE, Aim::seats)) - act.actor;
        }
        self.apply(acts);
        let acts = self.reactions(Trigger::Visited, self.alive, |it, seat, _| it.visitors(seat));
        self.apply(acts);
        self.finish()
    }

    pub fn day(mut self, choice: Choice) -> Report {
        let act = self.chosen(choice);
        self.apply(vec![act]);
        self.finish()
    }

    /// What follows from a death that no ability caused. The report leaves that death out.
    pub fn death(mut self, seat: Seat, cause: Cause) -> Report {
        self.dying.push(Death { seat, cause, killers: Seats::NONE });
        let mut report = self.finish();
        report.dead.remove(seat);
        report
    }

    fn finish(mut self) -> Report {
        self.run_deaths();
        // A new role has its start. One that this gives in turn does not, or there might be no end.
        let newcomers = self.convert();
        let acts = self.unasked(Trigger::Start, newcomers);
        self.apply(acts);
        self.run_deaths();
        self.convert();
        for (act, reached) in std::mem::take(&mut self.inspections) {
            self.inspect(&act, reached);
        }
        self.report
    }

    /// Lands the attacks, and then whatever they and the deaths set off, until nothing is left.
    fn run_deaths(&mut self) {
        while !self.attacks.is_empty() || !self.dying.is_empty() {
            let attackers = self.land_attacks();
            let mut acts =
                self.reactions(Trigger::Attacked, self.alive, |_, seat, _| attackers[seat.index()]);
            let deaths = self.bury();
            for death in &deaths {
                acts.extend(self.last_acts(death));
            }
            acts.extend(self.reactions(Trigger::OtherDeath, self.alive, |_, _, ability| {
                let counts = |it: &&Death| ability.causes.contains(&it.cause);
                let counted = deaths.iter().filter(|it| ability.causes.is_empty() || counts(it));
                counted.map(|death| death.seat).collect()
            }));
            self.apply(acts);
        }
    }

    fn visitors(&self, host: Seat) -> Seats {
        self.cast.those(|seat| self.visits[seat.index()].contains(host))
    }

    /// A choice is spent whatever comes of it.
    fn chosen(&mut self, Choice { seat, ability, aim }: Choice) -> Act {
        let mut act = self.act(seat, ability);
        act.chosen = (act.ability().who() == Who::Chosen).then_some(aim);
        act.landed = act.chosen;
        if !self.conditions_hold(&act) {
            act.stopped = Some((StepOutcome::Failed, Seats::NONE));
        }
        let chosen = act.chosen.map_or(Seats::NONE, Aim::seats);
        let usage = self.cast.usage_mut(seat, ability);
        usage.times += 1;
        usage.latest = Some((self.scene.turn, chosen));
        usage.ever_chosen = usage.ever_chosen | chosen;
        act
    }

    fn unasked(&mut self, trigger: Trigger, seats: Seats) -> Vec<Act> {
        let acts = self.candidates(trigger, seats);
        self.set_off(acts)
    }

    /// The abilities of `seats` that others set off. `others` tells who might.
    fn reactions(
        &mut self,
        trigger: Trigger,
        seats: Seats,
        others: impl Fn(&Self, Seat, &Ability) -> Seats,
    ) -> Vec<Act> {
        let mut acts = self.candidates(trigger, seats);
        acts.retain_mut(|act| {
            let fresh = others(self, act.actor, act.ability())
                - self.answered[act.actor.index()][act.index];
            act.others = self.passing(act.ability().limits.if_other, act.actor) & fresh;
            let answered = &mut self.answered[act.actor.index()][act.index];
            *answered = *answered | fresh;
            !act.others.is_empty()
        });
        self.set_off(acts)
    }

    fn last_acts(&mut self, death: &Death) -> Vec<Act> {
        let mut acts = self.candidates(Trigger::Death, death.seat.into());
        acts.retain_mut(|act| {
            let Ability { causes, limits, .. } = act.ability();
            let counts =
                causes.contains(&death.cause) || causes.is_empty() && death.cause != Cause::Leaving;
            let killers = self.passing(limits.if_other, act.actor) & death.killers;
            let is_met = counts && (limits.if_other.is_none() || !killers.is_empty());
            act.others = killers;
            is_met
        });
        self.set_off(acts)
    }

    fn candidates(&self, trigger: Trigger, seats: Seats) -> Vec<Act> {
        let of_seat = |seat| {
            let abilities = self.cast.of(seat).abilities();
            let due = abilities.filter(move |(_, ability)| ability.trigger == trigger);
            due.map(move |(index, _)| self.act(seat, index))
        };
        seats.iter().flat_map(of_seat).collect()
    }

    /// Keeps those that their limits allow, and counts the use.
    fn set_off(&mut self, mut acts: Vec<Act>) -> Vec<Act> {
        acts.retain(|act| {
            self.cast.of(act.actor).uses_left(act.index) != Some(0)
                && act.ability().limits.nights.is_none_or(|it| it.includes(self.scene.night))
                && self.conditions_hold(act)
        });
        for act in &acts {
            let usage = self.cast.usage_mut(act.actor, act.index);
            usage.times = usage.times.saturating_add(1);
        }
        acts
    }

    fn act(&self, actor: Seat, index: usize) -> Act {
        let card = self.cast.of(actor).card.clone();
        let (moved_by, others) = (Seats::NONE, Seats::NONE);
        Act { actor, card, index, chosen: None, landed: None, moved_by, others, stopped: None }
    }
}

//! Carrying out acts: some effects take hold at once, and the others wait for their stage.

use madang_protocol::{Seat, Seats};

use super::{Act, Resolver, StepOutcome, attacks::Shield};
use crate::{
    Event,
    cast::{Attack, Link, Mark, Source},
    roles::{Danger, Effect, EffectKind, Name, Role, Team, Who},
};

pub(super) struct Conversion {
    source: Source,
    seat: Seat,
    change: Change,
}

/// Of several changes to one player at once, the least holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Role(Role),
    Team(Team),
}

impl Resolver<'_> {
    /// The acts happen together: none sees what another has done.
    pub(super) fn apply(&mut self, acts: Vec<Act>) {
        let reach = Vec::from_iter(acts.iter().map(|act| self.reach(act)));
        let (mut told, mut linked) = (Vec::new(), Vec::new());
        for (act, (targets, open)) in acts.into_iter().zip(reach) {
            self.explain_act(&act, targets, open);
            if act.stopped.is_none() {
                for effect in &act.ability().effects {
                    self.apply_effect(&act, effect, [targets, open], &mut told, &mut linked);
                }
            }
            if act.ability().effects.iter().any(|it| it.kind() == EffectKind::Inspect) {
                self.inspections.push((act, open));
            }
        }
        // In an order of their own, which says nothing of where their causes sit.
        told.sort_unstable();
        told.dedup();
        linked.sort_unstable();
        linked.dedup();
        for (seat, tag) in told {
            self.report.private.push((seat, Event::Marked { tag }));
        }
        for (seat, other) in linked {
            let player_id = self.scene.roster.id(other);
            self.report.private.push((seat, Event::Linked { player_id }));
        }
    }

    /// An act's targets, and those of them who are open to more than a kill.
    fn reach(&self, act: &Act) -> (Seats, Seats) {
        let targets = if act.stopped.is_some() { Seats::NONE } else { self.targets(act) };
        let is_immune = |seat: &Seat| {
            act.chosen.is_some()
                && *seat != act.actor
                && self.cast.is_immune(*seat, Danger::Powers, Some(act.actor))
        };
        (targets, targets - targets.iter().filter(is_immune).collect::<Seats>())
    }

    fn apply_effect(
        &mut self,
        act: &Act,
        effect: &Effect,
        [targets, open]: [Seats; 2],
        told: &mut Vec<(Seat, Name)>,
        linked: &mut Vec<(Seat, Seat)>,
    ) {
        let (actor, source) = (act.actor, act.source());
        match *effect {
            Effect::Kill { piercing, delayed } => {
                let queue = if delayed { &mut self.cast.delayed } else { &mut self.attacks };
                let attack = |target| Attack { source, target, piercing, is_return: false };
                queue.extend(targets.iter().map(attack));
            }
            Effect::Protect { every, die_instead, strike_back } => {
                let shield = |ward| Shield { source, ward, every, die_instead, strike_back };
                self.shields.extend(open.iter().map(shield));
            }
            Effect::Mark { tag, lasts, gives, told: is_told } => {
                for on in open.iter() {
                    let mark = Mark { on, by: actor, tag, lasts, gives };
                    if !self.cast.marks.contains(&mark) {
                        self.cast.marks.push(mark);
                    }
                    told.extend(is_told.then_some((on, tag)));
                }
            }
            Effect::Become { role, team } => {
                let Some(change) = role.map(Change::Role).or(team.map(Change::Team)) else {
                    return;
                };
                self.conversions.extend(open.iter().map(|seat| Conversion {
                    source,
                    seat,
                    change,
                }));
            }
            Effect::Inherit {} => {
                let role = |seat| Change::Role(self.cast.of(seat).card.id);
                let changes = (open - actor).iter().map(role);
                self.conversions.extend(changes.map(|change| Conversion {
                    source,
                    seat: actor,
                    change,
                }));
            }
            Effect::Link {} => {
                let is_single = act.ability().count() == 1 && open.len() == 1;
                let seats = (if is_single { open | actor } else { open }) & self.alive;
                if seats.len() > 1 {
                    self.cast.links.push(Link { seats, by: actor });
                    let pairs = |seat| (seats - seat).iter().map(move |other| (seat, other));
                    linked.extend(seats.iter().flat_map(pairs));
                }
            }
            Effect::Reveal { own } if own || act.ability().who() == Who::Own => {
                self.report.self_revealed.insert(actor);
            }
            Effect::Reveal { .. } => self.report.exposed = self.report.exposed | open,
            Effect::Revive {} => {
                // Whoever has only just died stays dead.
                let back = (open & self.scene.seated) - self.alive - self.report.dead;
                self.report.revived = self.report.revived | back;
            }
            Effect::Hide {}
            | Effect::Block {}
            | Effect::Redirect { .. }
            | Effect::Inspect { .. } => {}
        }
    }

    /// Changes the living's roles and teams, and gives those who have a new role.
    pub(super) fn convert(&mut self) -> Seats {
        let mut wanted = std::mem::take(&mut self.conversions);
        wanted.sort_by_key(|it| (it.seat, it.change));
        let mut changes: Vec<(Seat, Change)> = Vec::new();
        for Conversion { source, seat, change } in wanted {
            let own = self.cast.of(seat);
            let is_idle = change == Change::Role(own.card.id) || change == Change::Team(own.team);
            let is_beaten = changes.last().is_some_and(|it| it.0 == seat && it.1 != change);
            let outcome = if !self.alive.contains(seat) {
                StepOutcome::Dead
            } else if seat != source.actor
                && self.cast.is_immune(seat, Danger::Conversion, Some(source.actor))
            {
                StepOutcome::Immune
            } else if is_idle || is_beaten {
                StepOutcome::Failed
            } else {
                changes.push((seat, change));
                StepOutcome::Worked
            };
            self.explain(source, EffectKind::Become, seat, outcome, Seats::NONE);
        }
        changes.dedup();

        let mut newcomers = Seats::NONE;
        for (seat, change) in changes {
            match change {
                Change::Role(role) => {
                    self.cast.set_role(seat, role);
                    newcomers.insert(seat);
                }
                Change::Team(team) => self.cast.set_team(seat, team),
            }
            self.report.changed.insert(seat);
            let (role, team) = self.cast.belief(seat);
            self.report.private.push((seat, Event::RoleChanged { role, team }));
        }
        newcomers
    }
}

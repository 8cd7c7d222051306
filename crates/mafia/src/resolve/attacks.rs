//! Attacks against protections, and the deaths that come of them.

use madang_protocol::{Seat, Seats, limits::SEATS};

use super::{Resolver, StepOutcome};
use crate::{
    cast::{Attack, Source},
    roles::{Cause, Danger, EffectKind},
};

#[derive(Clone, Copy)]
pub(super) struct Shield {
    pub source: Source,
    pub ward: Seat,
    pub every: bool,
    pub die_instead: bool,
    pub strike_back: bool,
}

pub(super) struct Death {
    pub seat: Seat,
    pub cause: Cause,
    pub killers: Seats,
}

impl Resolver<'_> {
    /// Gives each seat's attackers, whether or not they got through.
    ///
    /// Where it matters which of several attacks is stopped, or by which guard, the deal's luck
    /// decides, and not the seats.
    pub(super) fn land_attacks(&mut self) -> [Seats; SEATS] {
        let (deal, turn) = (self.scene.deal, self.scene.turn);
        let luck = |it: Source| (deal.roll([it.actor; 2], [turn, u16::MAX]), it.ability);
        let mut attacks = std::mem::take(&mut self.attacks);
        attacks.retain(|attack| self.alive.contains(attack.target));
        attacks.sort_by_key(|it| (it.target, luck(it.source), it.is_return));
        // Nobody dies for a ward whom another could save for nothing.
        self.shields.sort_by_key(|it| (it.die_instead, !it.every, luck(it.source), it.strike_back));

        let mut attackers = [Seats::NONE; SEATS];
        for attack in attacks {
            attackers[attack.target.index()].insert(attack.source.actor);
            let (outcome, by) = self.land(attack);
            self.explain(attack.source, EffectKind::Kill, attack.target, outcome, by);
        }
        attackers
    }

    fn land(&mut self, attack: Attack) -> (StepOutcome, Seats) {
        let (attacker, target) = (attack.source.actor, attack.target);
        if !attack.piercing {
            if self.cast.is_immune(target, Danger::Attack, Some(attacker)) {
                return (StepOutcome::Immune, Seats::NONE);
            }
            if let Some(at) = self.shields.iter().position(|shield| shield.ward == target) {
                let shield =
                    if self.shields[at].every { self.shields[at] } else { self.shields.remove(at) };
                return (self.stop(shield, attack), shield.source.actor.into());
            }
            if self.cast.spend_immunity(target, Danger::Attack, Some(attacker)) {
                return (StepOutcome::Immune, Seats::NONE);
            }
        }
        self.doom(target, attacker);
        (StepOutcome::Worked, Seats::NONE)
    }

    fn stop(&mut self, shield: Shield, attack: Attack) -> StepOutcome {
        self.report.saved.insert(shield.ward);
        if shield.strike_back && !attack.is_return {
            let (source, target) = (shield.source, attack.source.actor);
            self.attacks.push(Attack { source, target, piercing: false, is_return: true });
        }
        if !shield.die_instead {
            return StepOutcome::Protected;
        }
        self.doom(shield.source.actor, attack.source.actor);
        StepOutcome::Guarded
    }

    fn doom(&mut self, seat: Seat, killer: Seat) {
        match self.dying.iter_mut().find(|death| death.seat == seat) {
            Some(death) => death.killers.insert(killer),
            None => self.dying.push(Death { seat, cause: Cause::Attack, killers: killer.into() }),
        }
    }

    /// Takes the dying, and all who are linked to them, from the living.
    pub(super) fn bury(&mut self) -> Vec<Death> {
        let mut deaths = std::mem::take(&mut self.dying);
        deaths.retain(|death| self.alive.contains(death.seat));
        let mut dead: Seats = deaths.iter().map(|death| death.seat).collect();
        while let Some(at) = self.cast.links.iter().position(|it| !(it.seats & dead).is_empty()) {
            let link = self.cast.links.remove(at);
            for seat in ((link.seats & self.alive) - dead).iter() {
                deaths.push(Death { seat, cause: Cause::Link, killers: Seats::NONE });
                self.explain_grief(seat, link.seats & dead);
            }
            dead = dead | (link.seats & self.alive);
        }
        self.alive = self.alive - dead;
        self.report.dead = self.report.dead | dead;
        deaths
    }
}

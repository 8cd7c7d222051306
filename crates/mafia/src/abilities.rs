//! What a player may choose. It goes only by what they know, so an offer tells them nothing new.

use madang_protocol::{PlayerId, Seat, Seats};

use crate::{
    AbilityView, Mafia, Step,
    command::Refusal,
    resolve::{Aim, Choice},
    roles::{Ability, Among, Life, Meeting, Name, Trigger, Who},
    state::Phase,
};

impl Mafia {
    /// 1 from the first night until the second.
    pub(crate) fn night_number(&self) -> u16 {
        self.turn.saturating_sub(self.rules().first_day.into())
    }

    /// Whom `seat` may select with an ability in this phase: nobody, if it cannot be used.
    fn offer(&self, seat: Seat, index: usize, ability: &Ability) -> Seats {
        let own = self.cast.of(seat);
        let (limits, targets) = (&ability.limits, &ability.targets);
        let latest = own.usage[index].latest;
        let is_time = match (ability.trigger, &self.phase) {
            (Trigger::Night, Phase::Night(_)) => !self.is_only_meeting(),
            (Trigger::Day, Phase::Discussion { .. } | Phase::Vote(_)) => {
                latest.is_none_or(|(turn, _)| turn != self.turn)
            }
            _ => false,
        };
        let is_usable = is_time
            && self.alive.contains(seat)
            && own.uses_left(index) != Some(0)
            && limits.nights.is_none_or(|nights| nights.includes(self.night_number()))
            && (self.setup.is_version_1() || !self.is_lost_to_mission(seat, ability));
        if !is_usable {
            return Seats::NONE;
        }
        if ability.who() != Who::Chosen {
            return seat.into();
        }
        let mut legal = match targets.life {
            Life::Living => self.alive,
            Life::Dead if self.cast.seems_to_revive(seat, ability) => self.seated - self.alive,
            Life::Dead => self.roster.seats() - self.alive,
        };
        // A blind shot can hit one of their own.
        let is_blind = self.is_blind_shot(seat, ability) && targets.among == Among::Outsiders;
        legal = match targets.among {
            Among::Anyone => legal,
            Among::Outsiders if is_blind => legal,
            Among::Allies => legal & self.cast.allies(seat),
            Among::Outsiders => legal - self.cast.allies(seat),
        };
        legal.set(seat, (targets.allow_self || is_blind) && targets.life == Life::Living);
        if let Some((turn, chosen)) = latest
            && limits.no_repeat
            && turn + 1 == self.turn
        {
            legal = legal - chosen;
        }
        if legal.len() < ability.selected() { Seats::NONE } else { legal }
    }

    /// A failed mission costs the mafia what they share.
    pub(crate) fn is_lost_to_mission(&self, seat: Seat, ability: &Ability) -> bool {
        self.mission_failed
            && ability.limits.shared
            && self.cast.of(seat).meeting() == Some(Meeting::Mafia)
    }

    /// The abilities that `seat` can use in this phase, each with its index and its legal targets.
    pub(crate) fn offers(&self, seat: Seat) -> impl Iterator<Item = (usize, &Ability, Seats)> {
        let all = self.cast.of(seat).abilities();
        all.map(move |(index, ability)| (index, ability, self.offer(seat, index, ability)))
            .filter(|(.., legal)| !legal.is_empty())
    }

    /// Aims the ability `id`, or else the night's first. One that is used by day acts at once.
    pub(crate) fn use_ability(
        &mut self,
        seat: Seat,
        id: Option<Name>,
        [target, second]: [&Option<PlayerId>; 2],
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let is_meant = |it: &Ability| id.map_or(it.trigger == Trigger::Night, |id| id == it.id);
        let offer = self.offers(seat).find(|(_, ability, _)| is_meant(ability));
        let (index, ability, legal) = offer.ok_or(Refusal::InvalidAbility)?;
        let aim = match (self.one_of(legal, target)?, self.one_of(legal, second)?) {
            (None, None) => None,
            (Some(first), None) if ability.selected() == 1 => Some(Aim { first, second: None }),
            (Some(first), Some(second)) if ability.selected() == 2 && first != second => {
                Some(Aim { first, second: Some(second) })
            }
            _ => return Err(Refusal::WrongCount),
        };
        if let Phase::Night(night) = &mut self.phase {
            night.select(&self.cast, seat, index, aim);
        } else {
            let choice = Choice { seat, ability: index, aim: aim.ok_or(Refusal::InvalidTarget)? };
            let report = self.resolver().day(choice);
            let dead = self.announce(report, step);
            self.carry_on_without(dead, step);
        }
        Ok(())
    }

    pub(crate) fn one_of(
        &self,
        legal: Seats,
        id: &Option<PlayerId>,
    ) -> Result<Option<Seat>, Refusal> {
        let find = |id| self.roster.seat_of(id).filter(|it| legal.contains(*it));
        id.as_ref().map(|id| find(id).ok_or(Refusal::InvalidTarget)).transpose()
    }

    pub(crate) fn ability_views(&self, seat: Seat) -> Vec<AbilityView> {
        let own = self.cast.of(seat);
        let id = |seat| self.roster.id(seat);
        let view = |(index, ability): (usize, &Ability)| {
            let aim = match &self.phase {
                Phase::Night(night) if self.alive.contains(seat) => {
                    night.aim(&self.cast, seat, index)
                }
                _ => None,
            };
            let is_open = !self.confirmed.contains(seat);
            let legal = if is_open { self.offer(seat, index, ability) } else { Seats::NONE };
            AbilityView {
                id: ability.id,
                name: ability.name.clone(),
                trigger: ability.trigger,
                count: ability.selected(),
                shared: ability.limits.shared && !self.is_blind_shot(seat, ability),
                uses_left: own.uses_left(index),
                targets: legal.iter().map(id).collect(),
                selection: aim.map(|aim| id(aim.first)),
                second: aim.and_then(|aim| aim.second).map(id),
                used_on: own.usage[index].ever_chosen.iter().map(id).collect(),
            }
        };
        own.abilities().filter(|(_, ability)| ability.trigger.is_choice()).map(view).collect()
    }
}

//! Whether an act's conditions hold, and whom it reaches.

use madang_protocol::{Seat, Seats};

use super::{Act, Aim, Resolver};
use crate::roles::{Filter, Life, Trigger, Who};

impl Resolver<'_> {
    /// Everyone, if there is no filter.
    pub(super) fn passing(&self, filter: Option<Filter>, owner: Seat) -> Seats {
        filter.map_or(self.scene.roster.seats(), |filter| self.cast.passing(&filter, owner))
    }

    pub(super) fn conditions_hold(&self, act: &Act) -> bool {
        let limits = &act.ability().limits;
        let is_absent = |filter| (self.cast.passing(&filter, act.actor) & self.alive).is_empty();
        self.passing(limits.if_self, act.actor).contains(act.actor)
            && limits.if_none.is_none_or(is_absent)
            && limits.chance.is_none_or(|it| self.roll(act, act.actor) % 100 < u64::from(it.get()))
    }

    fn roll(&self, act: &Act, about: Seat) -> u64 {
        self.scene.deal.roll([act.actor, about], [self.scene.turn, act.index as u16])
    }

    pub(super) fn targets(&self, act: &Act) -> Seats {
        let (ability, actor) = (act.ability(), act.actor);
        let targets = &ability.targets;
        let allowed = self.passing(targets.only, actor);
        let mut pool = match targets.life {
            Life::Living => self.alive,
            Life::Dead if ability.revives() => self.scene.seated - self.alive,
            Life::Dead => self.scene.roster.seats() - self.alive,
        };
        if !targets.allow_self {
            pool.remove(actor);
        }
        let found = match ability.who() {
            Who::Chosen => act.landed.map_or(Seats::NONE, Aim::seats),
            Who::Own => actor.into(),
            Who::Visitors if ability.trigger != Trigger::Visited => self.visitors(actor),
            Who::Visitors | Who::Attacker | Who::Deceased => act.others,
            Who::Marked => targets.mark.map_or(pool, |it| self.cast.marked(it, Some(actor)) & pool),
            Who::Neighbours => self.neighbours(actor),
            Who::Everyone => pool,
            Who::Random => {
                let mut drawn = Vec::from_iter((pool & allowed).iter());
                drawn.sort_by_key(|seat| self.roll(act, *seat));
                drawn.into_iter().take(ability.count()).collect()
            }
        };
        found & allowed
    }

    /// The table is round: the last seat is next to the first.
    fn neighbours(&self, of: Seat) -> Seats {
        let others = (self.alive - of).iter();
        let round = others.clone().filter(|it| *it > of).chain(others.filter(|it| *it < of));
        round.clone().take(1).chain(round.last()).collect()
    }
}

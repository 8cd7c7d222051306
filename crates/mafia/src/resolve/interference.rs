//! Hiding, blocking and redirecting, by Natural Action Resolution: settle any action that nothing
//! still pending could change, and repeat. Only a loop is broken by a fixed order.

use madang_protocol::{Seat, Seats, limits::SEATS};

use super::{Act, Aim, StepOutcome};
use crate::{
    cast::Cast,
    roles::{ABILITIES, Danger, Effect, Life, Redirection},
};

/// A set of the pending actions, by their places in the list.
type Set = u128;
const _: () = assert!(SEATS * ABILITIES <= Set::BITS as usize);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Hide,
    Block,
    Redirect(Redirection),
}

impl Kind {
    fn of(act: &Act) -> Option<Self> {
        match act.ability().interference()? {
            Effect::Hide {} => Some(Self::Hide),
            Effect::Redirect { how } => Some(Self::Redirect(how)),
            _ => Some(Self::Block),
        }
    }
}

/// The interference that has taken hold so far.
#[derive(Default)]
struct Settled {
    hidden: Seats,
    /// Who draws all actions.
    rods: Seats,
    /// By the player whom it concerns.
    blockers: [Seats; SEATS],
    sent: [Moves; SEATS],
    swapped: [Moves; SEATS],
}

#[derive(Clone, Copy, Default)]
struct Moves {
    to: Seats,
    by: Seats,
}

impl Moves {
    fn add(&mut self, to: Seat, by: Seat) {
        self.to.insert(to);
        self.by.insert(by);
    }

    /// Moves that pull different ways cancel out.
    fn apply(self, target: Seat, moved_by: &mut Seats) -> Seat {
        let Some(to) = self.to.iter().next().filter(|_| self.to.len() == 1) else { return target };
        *moved_by = *moved_by | self.by;
        to
    }
}

/// Where a choice goes: it is redirected, then drawn, and then swapped.
#[derive(Clone, Copy)]
struct Route {
    before_swaps: Aim,
    landed: Aim,
    moved_by: Seats,
}

/// An interfering action that is not settled yet.
struct Pending {
    act: usize,
    actor: Seat,
    kind: Kind,
    /// Its interference, and then its last effect: a plain block comes before a jail.
    rank: [u8; 2],
    /// Its first chosen target, if redirections can move that.
    movable: Option<Seat>,
    /// Where a redirection of one sends its target.
    destination: Seats,
}

/// Where a pending action may yet be aimed, before and after the swaps.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Reach {
    aimed: Seats,
    lands: Seats,
}

/// Fills in where each act lands, and which are blocked or find their target hidden.
pub(super) fn settle(acts: &mut [Act], cast: &Cast) {
    let mut settled = Settled::default();
    let mut pending = Vec::from_iter(acts.iter().enumerate().filter_map(Pending::of));
    let mut is_done = vec![false; acts.len()];
    loop {
        pending.retain(|it| !is_done[it.act] && settled.blockers[it.actor.index()].is_empty());
        if pending.is_empty() {
            break;
        }
        let next = members(settled.next_to_settle(&pending, acts)).map(|at| &pending[at]);
        for it in next.clone() {
            settled.land(&mut acts[it.act]);
            is_done[it.act] = true;
        }
        next.for_each(|it| settled.add(&acts[it.act], it.kind, cast));
    }
    for (act, _) in acts.iter_mut().zip(is_done).filter(|(_, is_done)| !is_done) {
        settled.land(act);
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

fn set_of(places: impl Iterator<Item = usize>) -> Set {
    places.fold(0, |set, place| set | 1 << place)
}

/// A choice among the dead stays where it is.
fn movable(act: &Act) -> Option<Aim> {
    act.chosen.filter(|_| act.ability().targets.life == Life::Living)
}

impl Pending {
    fn of((index, act): (usize, &Act)) -> Option<Self> {
        Some(Self {
            act: index,
            actor: act.actor,
            kind: Kind::of(act).filter(|_| act.stopped.is_none())?,
            rank: [
                act.ability().interference()?.rank(),
                act.ability().effects.iter().map(Effect::rank).max()?,
            ],
            movable: movable(act).map(|aim| aim.first),
            destination: act.chosen.and_then(|aim| aim.second).into_iter().collect(),
        })
    }

    /// Whether this, as far as it `reaches`, could change `other`, as far as that does.
    fn could_change(&self, reaches: Reach, other: &Self, others: Reach) -> bool {
        let is_movable = other.movable.is_some();
        match self.kind {
            Kind::Block => reaches.lands.contains(other.actor),
            Kind::Hide => self.actor != other.actor && others.lands.contains(self.actor),
            Kind::Redirect(Redirection::One) => is_movable && reaches.lands.contains(other.actor),
            Kind::Redirect(Redirection::All) => is_movable && self.actor != other.actor,
            Kind::Redirect(Redirection::Swap) => {
                is_movable && other.kind != self.kind && !(reaches.lands & others.aimed).is_empty()
            }
        }
    }
}

impl Settled {
    fn route(&self, act: &Act) -> Option<Route> {
        let Some(chosen) = movable(act) else {
            let moved_by = Seats::NONE;
            return act.chosen.map(|aim| Route { before_swaps: aim, landed: aim, moved_by });
        };
        let (mut moved_by, rods) = (Seats::NONE, self.rods - act.actor);
        let first = self.sent[act.actor.index()].apply(chosen.first, &mut moved_by);
        let first = Moves { to: rods, by: rods }.apply(first, &mut moved_by);
        let before_swaps = Aim { first, ..chosen };
        let mut swap = |seat: Seat| self.swapped[seat.index()].apply(seat, &mut moved_by);
        let landed = match Kind::of(act) {
            Some(Kind::Redirect(Redirection::Swap)) => before_swaps,
            // What is sent to its second is swapped in its own turn.
            Some(Kind::Redirect(Redirection::One)) => Aim { first: swap(first), ..chosen },
            _ => Aim { first: swap(first), second: chosen.second.map(swap) },
        };
        Some(Route { before_swaps, landed, moved_by })
    }

    fn land(&self, act: &mut Act) {
        let blockers = self.blockers[act.actor.index()];
        if !blockers.is_empty() {
            act.stopped.get_or_insert((StepOutcome::Blocked, blockers));
        }
        let Some(route) = self.route(act).filter(|_| act.stopped.is_none()) else { return };
        (act.landed, act.moved_by) = (Some(route.landed), route.moved_by);
        let hiders = (route.landed.seats() & self.hidden) - act.actor;
        if !hiders.is_empty() {
            act.stopped = Some((StepOutcome::Hidden, hiders));
        }
    }

    fn add(&mut self, act: &Act, kind: Kind, cast: &Cast) {
        let actor = act.actor;
        let only = act.ability().targets.only.map(|filter| cast.passing(&filter, actor));
        let is_open = |seat: &Seat| {
            only.is_none_or(|only| only.contains(*seat))
                && (*seat == actor || !cast.is_immune(*seat, Danger::Powers, Some(actor)))
        };
        match (kind, act.landed) {
            _ if act.stopped.is_some() => {}
            (Kind::Hide, _) => self.hidden.insert(actor),
            (Kind::Redirect(Redirection::All), _) => self.rods.insert(actor),
            (Kind::Block, Some(aim)) => {
                aim.iter().filter(is_open).for_each(|it| self.blockers[it.index()].insert(actor));
            }
            (Kind::Redirect(how), Some(Aim { first, second: Some(second) })) if is_open(&first) => {
                if how == Redirection::One {
                    self.sent[first.index()].add(second, actor);
                } else if first != second && is_open(&second) {
                    self.swapped[first.index()].add(second, actor);
                    self.swapped[second.index()].add(first, actor);
                }
            }
            _ => {}
        }
    }

    /// Those that nothing could change. Of a loop that nothing outside it could change, those that
    /// come first in the fixed order. There is always one or the other.
    fn next_to_settle(&self, pending: &[Pending], acts: &[Act]) -> Set {
        let direct = self.who_could_change(pending, acts);
        let mut upstream = direct.clone();
        for via in 0..pending.len() {
            let further = upstream[via];
            upstream.iter_mut().filter(|it| **it & 1 << via != 0).for_each(|it| *it |= further);
        }
        let first = set_of((0..pending.len()).filter(|at| {
            members(upstream[*at]).all(|other| {
                upstream[other] & 1 << at != 0 && pending[*at].rank <= pending[other].rank
            })
        }));
        // Equals in a loop of their own all act.
        let unopposed = set_of(members(first).filter(|at| direct[*at] & first == 0));
        if unopposed == 0 { first } else { unopposed }
    }

    /// For each pending action, the others that could change it.
    fn who_could_change(&self, pending: &[Pending], acts: &[Act]) -> Vec<Set> {
        let reach = |it: &Pending| {
            let seats = |aim: Aim| match it.kind {
                Kind::Redirect(Redirection::One) => aim.first.into(),
                _ => aim.seats(),
            };
            self.route(&acts[it.act]).map_or(Reach::default(), |route| Reach {
                aimed: seats(route.before_swaps),
                lands: seats(route.landed),
            })
        };
        let now = Vec::from_iter(pending.iter().map(reach));
        let all = set_of(0..pending.len());
        let movers =
            set_of(members(all).filter(|at| matches!(pending[*at].kind, Kind::Redirect(_))));
        let widest = self.widened(pending, &now, movers);
        let changers = |at: usize, reach: &[Reach]| {
            set_of(members(all & !(1 << at)).filter(|other| {
                pending[*other].could_change(reach[*other], &pending[at], reach[at])
            }))
        };
        let of_one = |at: usize| match changers(at, &widest) {
            // What it would itself send its own way comes too late to change it.
            some if some != 0 && movers & 1 << at != 0 => {
                changers(at, &self.widened(pending, &now, movers & !(1 << at)))
            }
            others => others,
        };
        members(all).map(of_one).collect()
    }

    /// How far each pending action could get if any of `movers` took hold before it.
    fn widened(&self, pending: &[Pending], now: &[Reach], movers: Set) -> Vec<Reach> {
        let mut reach = now.to_vec();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (at, it) in pending.iter().enumerate() {
                let Some(chosen) = it.movable else { continue };
                let mut own = reach[at];
                for by in members(movers & !(1 << at)) {
                    let mover = &pending[by];
                    if !mover.could_change(reach[by], it, own) {
                        continue;
                    }
                    let to = match mover.kind {
                        Kind::Redirect(Redirection::One) => mover.destination,
                        Kind::Redirect(Redirection::All) => mover.actor.into(),
                        _ => {
                            own.lands = own.lands | own.aimed | reach[by].lands;
                            continue;
                        }
                    };
                    // Cancelling another move puts it back where it was.
                    let new = (to | chosen | self.sent[it.actor.index()].to) - own.aimed;
                    own.aimed = own.aimed | new;
                    let swapped = new.iter().map(|seat| self.swapped[seat.index()].to);
                    own.lands = swapped.fold(own.lands | new, |lands, more| lands | more);
                }
                has_grown |= std::mem::replace(&mut reach[at], own) != own;
            }
        }
        reach
    }
}

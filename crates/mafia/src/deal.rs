//! All the chance in a match, drawn before it begins.

use std::{array, collections::BTreeMap, iter::repeat_n, sync::Arc};

use madang_engine::Dice;
use madang_protocol::{Rejection, Seat, Seats};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    Gesture, LAST_TURN, Role, SHARK_CELLS, Setup, Team,
    cast::Cast,
    roles::{Counts, Effect, Meeting, Passive, RoleDefinition, library},
};

const FIRST_MISSION_TURN: u16 = 2;

type Cells = [u16; SHARK_CELLS as usize];

/// What each seat was dealt, and what each day holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Deal {
    /// In seat order.
    pub roles: Vec<Role>,
    /// In seat order: for an inspection that is `random`, the targets that will come up as mafia.
    pub delusions: Vec<Seats>,
    /// In seat order: the number that each cell starts with in shark. Empty without minigames.
    pub shark_cells: Vec<Cells>,
    /// The hidden mission of each turn that has one.
    pub missions: BTreeMap<u16, Gesture>,
    /// In seat order: what each player's chances and ties go by. The roles of 0.1.0 need none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub luck: Vec<u32>,
}

impl Serialize for Deal {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, to)
    }
}

/// One in the form of 0.1.0 with any other role is another build's.
impl<'de> Deserialize<'de> for Deal {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let read = Self::deserialize(from)?;
        let is_whole = !read.luck.is_empty() || !needs_luck(&read.roles);
        is_whole.then_some(read).ok_or_else(|| de::Error::custom("a role has no luck"))
    }
}

fn needs_luck(roles: &[Role]) -> bool {
    roles.iter().any(|role| !Role::ORIGINAL.contains(role))
}

impl Deal {
    /// A chosen deal, in which a crazy police finds nobody, cells are in order and there is no mission.
    pub fn of(roles: impl Into<Vec<Role>>) -> Self {
        let roles = roles.into();
        Self {
            delusions: vec![Seats::NONE; roles.len()],
            shark_cells: Vec::new(),
            missions: BTreeMap::new(),
            luck: if needs_luck(&roles) { vec![0; roles.len()] } else { Vec::new() },
            roles,
        }
    }

    fn in_order(counts: &Counts) -> Self {
        Self::of(Vec::from_iter(counts.iter().flat_map(|(role, count)| repeat_n(*role, *count))))
    }

    pub(crate) fn shuffled(setup: &Setup, dice: &mut Dice) -> Self {
        let mut deal = Self::in_order(&setup.roles);
        deal.roles.shuffle(dice);

        let players = deal.roles.len();
        let cast = Cast::new(setup.in_play(), &deal, players);
        let mafia = cast.team(Team::Mafia).len();
        let is_random = |it: &Effect| matches!(it, Effect::Inspect { random: true, .. });
        // For everyone, since a role can pass to another.
        if cast.could_do(is_random) {
            deal.delusions.fill_with(|| {
                Seat::all(players).filter(|_| dice.random_range(0..players) < mafia).collect()
            });
        }
        if !setup.cards.is_empty() {
            deal.luck = (0..players).map(|_| dice.random()).collect();
        }
        if setup.rules.minigames {
            deal.shark_cells = vec![cells_in_order(); players];
            deal.shark_cells.iter_mut().for_each(|cells| cells.shuffle(dice));
        }
        for turn in FIRST_MISSION_TURN..=LAST_TURN {
            if dice.random_ratio(setup.rules.mission_chance.get().into(), 100) {
                deal.missions.extend(Gesture::ALL.choose(dice).map(|gesture| (turn, *gesture)));
            }
        }
        deal
    }

    pub(crate) fn role(&self, seat: Seat) -> Role {
        self.roles.get(seat.index()).copied().unwrap_or(Role::CITIZEN)
    }

    /// A number that is as good as random, and the same for these players wherever they sit.
    /// Running matches depend on it, so it must never change. The mixing is SplitMix64's.
    pub(crate) fn roll(&self, seats: [Seat; 2], occasion: [u16; 2]) -> u64 {
        let luck = seats.map(|seat| self.luck.get(seat.index()).copied().unwrap_or(0));
        luck.into_iter().chain(occasion.map(u32::from)).fold(0, |state: u64, part| {
            let mixed = (state ^ u64::from(part)).wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        })
    }

    pub(crate) fn shark_cells(&self, seat: Seat) -> Cells {
        self.shark_cells.get(seat.index()).copied().unwrap_or_else(cells_in_order)
    }

    pub(crate) fn imagines_mafia(&self, seat: Seat, target: Seat) -> bool {
        self.delusions.get(seat.index()).is_some_and(|suspects| suspects.contains(target))
    }
}

/// Whether these cards make a match for `players`. `own` are the roles of its pack.
pub(crate) fn check_counts(
    own: &[Arc<RoleDefinition>],
    counts: &Counts,
    players: usize,
) -> Result<(), Rejection> {
    let dealt: usize = counts.values().sum();
    if dealt != players {
        let detail = format!("`roles` adds up to {dealt}, but there are {players} players");
        return Err(Rejection::conflict("role_count_mismatch", detail).limit(players));
    }
    let cast = Cast::new(library::in_play(own, counts), &Deal::in_order(counts), players);
    let everyone = Seats::all(players);
    if cast.victory(everyone).is_some() {
        let enemies = cast.threats(everyone).len();
        let detail = format!(
            "`roles` needs at least one mafia or other enemy of the town, and no side that has \
             won already, not {enemies} against {}",
            players - enemies
        );
        return Err(Rejection::conflict("unbalanced_roles", detail));
    }
    let can_vote = everyone.iter().any(|seat| cast.half_votes(seat) > 0);
    if !can_vote && !cast.could_do(|it| matches!(it, Effect::Kill { .. })) {
        let detail = "no vote counts and nobody kills, so a match could never end";
        return Err(Rejection::conflict("never_ends", detail));
    }
    if cast.meeting(Meeting::Mafia).len() < 2 && !cast.holders(Passive::Overhears {}).is_empty() {
        let detail = "a detective overhears the mafia's talk, so `roles` needs at least two mafia";
        return Err(Rejection::conflict("detective_needs_two_mafia", detail));
    }
    Ok(())
}

fn cells_in_order() -> Cells {
    array::from_fn(|index| index as u16 + 1)
}

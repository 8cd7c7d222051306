//! All the chance in a match, drawn before it begins.

use std::{array, collections::BTreeMap, iter::repeat_n};

use madang_engine::Dice;
use madang_protocol::{Seat, Seats};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};

use crate::{Gesture, LAST_TURN, Role, SHARK_CELLS, Setup, Team};

const FIRST_MISSION_TURN: u16 = 2;

type Cells = [u16; SHARK_CELLS as usize];

/// What each seat was dealt, and what each day holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// In seat order.
    pub roles: Vec<Role>,
    /// In seat order: for a crazy police, the targets that will come up as mafia.
    pub delusions: Vec<Seats>,
    /// In seat order: the number that each cell starts with in shark. Empty without minigames.
    pub shark_cells: Vec<Cells>,
    /// The hidden mission of each turn that has one.
    pub missions: BTreeMap<u16, Gesture>,
}

impl Deal {
    /// A chosen deal, in which a crazy police finds nobody, cells are in order and there is no mission.
    pub fn of(roles: impl Into<Vec<Role>>) -> Self {
        let roles = roles.into();
        Self {
            delusions: vec![Seats::NONE; roles.len()],
            shark_cells: Vec::new(),
            missions: BTreeMap::new(),
            roles,
        }
    }

    pub(crate) fn shuffled(setup: &Setup, dice: &mut Dice) -> Self {
        let cards = setup.roles.iter().flat_map(|(role, count)| repeat_n(*role, *count));
        let mut deal = Self::of(cards.collect::<Vec<_>>());
        deal.roles.shuffle(dice);

        let players = deal.roles.len();
        let mafia = deal.team(Team::Mafia).len();
        for (role, delusions) in deal.roles.iter().zip(&mut deal.delusions) {
            if *role == Role::CrazyPolice {
                *delusions =
                    Seat::all(players).filter(|_| dice.random_range(0..players) < mafia).collect();
            }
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
        self.roles.get(seat.index()).copied().unwrap_or(Role::Citizen)
    }

    pub(crate) fn team(&self, team: Team) -> Seats {
        Seat::all(self.roles.len()).filter(|seat| self.role(*seat).team() == team).collect()
    }

    pub(crate) fn holders(&self, role: Role) -> Seats {
        Seat::all(self.roles.len()).filter(|seat| self.role(*seat) == role).collect()
    }

    pub(crate) fn shark_cells(&self, seat: Seat) -> Cells {
        self.shark_cells.get(seat.index()).copied().unwrap_or_else(cells_in_order)
    }

    pub(crate) fn imagines_mafia(&self, seat: Seat, target: Seat) -> bool {
        self.delusions.get(seat.index()).is_some_and(|suspects| suspects.contains(target))
    }
}

fn cells_in_order() -> Cells {
    array::from_fn(|index| index as u16 + 1)
}

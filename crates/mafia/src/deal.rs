//! All the chance in a match, drawn before it begins.

use std::iter::repeat_n;

use madang_engine::Dice;
use madang_protocol::{Seat, Seats};
use rand::{RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{Role, Setup, Team};

/// What each seat was dealt.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// In seat order.
    pub roles: Vec<Role>,
    /// In seat order: for a crazy police, the targets that will come up as mafia.
    pub delusions: Vec<Seats>,
}

impl Deal {
    /// A chosen deal, in which a crazy police finds nobody.
    pub fn of(roles: impl Into<Vec<Role>>) -> Self {
        let roles = roles.into();
        Self { delusions: vec![Seats::NONE; roles.len()], roles }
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
        deal
    }

    pub(crate) fn role(&self, seat: Seat) -> Role {
        self.roles.get(seat.index()).copied().unwrap_or(Role::Citizen)
    }

    pub(crate) fn team(&self, team: Team) -> Seats {
        Seat::all(self.roles.len()).filter(|seat| self.role(*seat).team() == team).collect()
    }

    pub(crate) fn imagines_mafia(&self, seat: Seat, target: Seat) -> bool {
        self.delusions.get(seat.index()).is_some_and(|suspects| suspects.contains(target))
    }
}

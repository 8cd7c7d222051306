//! Suggested deals: which roles to deal to a table of any size.

use std::{collections::BTreeMap, iter::repeat, ops::RangeInclusive};

use madang_engine::Within;
use madang_protocol::limits::SEATS;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Name, Role, Words};
use crate::PLAYERS;

/// How many of each role are dealt.
pub type Counts = BTreeMap<Role, usize>;

type Players = Within<{ *PLAYERS.start() as u16 }, { SEATS as u16 }>;

/// The roles for each number of players. `settings.deal` names one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaSuggestedDeal)]
pub struct SuggestedDeal {
    pub id: Name,
    pub name: Words,
    #[serde(default, skip_serializing_if = "Words::is_empty")]
    pub description: Words,
    /// The fewest players that it is for: 4 unless given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 4, maximum = 24)]
    pub from: Option<Players>,
    /// The most: 24 unless given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 4, maximum = 24)]
    pub to: Option<Players>,
    /// Citizens fill the seats that these leave.
    pub cards: Vec<DealCard>,
}

/// One card, which is dealt to tables of `from` to `to` players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaDealCard)]
pub struct DealCard {
    pub role: Role,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 4, maximum = 24)]
    pub from: Option<Players>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 4, maximum = 24)]
    pub to: Option<Players>,
}

fn between(from: Option<Players>, to: Option<Players>) -> RangeInclusive<usize> {
    let number = |bound: Option<Players>, usual: &usize| bound.map_or(*usual, |it| it.get().into());
    number(from, PLAYERS.start())..=number(to, PLAYERS.end())
}

impl SuggestedDeal {
    pub fn players(&self) -> RangeInclusive<usize> {
        between(self.from, self.to)
    }

    /// It adds up to more than `players` if too many cards are for that table.
    pub fn counts(&self, players: usize) -> Counts {
        let cards = self.cards.iter().filter(|card| between(card.from, card.to).contains(&players));
        let named = Vec::from_iter(cards.map(|card| card.role));
        let size = players.max(named.len());
        let mut counts = Counts::new();
        for role in named.into_iter().chain(repeat(Role::CITIZEN)).take(size) {
            *counts.entry(role).or_default() += 1;
        }
        counts
    }
}

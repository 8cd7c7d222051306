//! The tickets that have no table yet, each known by its place in order of rating.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
};

use crate::{Millis, Ticket, widening};

/// Tickets that may sit together. One ticket can be in several.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pool<'a> {
    Language(&'a str),
    AnyLanguage,
    /// Those of one language who may play with bots.
    Bots(&'a str),
}

pub struct Pools<'a> {
    tickets: &'a [Ticket<'a>],
    pools: BTreeMap<Pool<'a>, BTreeSet<usize>>,
    is_seated: Vec<bool>,
    /// The one with the most tickets.
    pub main_language: &'a str,
    now: Millis,
}

impl<'a> Pools<'a> {
    /// `tickets` are in order of rating.
    pub fn new(tickets: &'a [Ticket<'a>], now: Millis) -> Self {
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for (place, ticket) in tickets.iter().enumerate() {
            pools_of(ticket, now).for_each(|pool| places.entry(pool).or_default().push(place));
        }
        let speakers = places.iter().filter_map(|(pool, places)| match pool {
            Pool::Language(language) => Some((places.len(), *language)),
            _ => None,
        });
        let main_language = speakers.max().map_or("", |(_, language)| language);
        let pools = places.into_iter().map(|(pool, it)| (pool, BTreeSet::from_iter(it))).collect();
        Self { tickets, pools, is_seated: vec![false; tickets.len()], main_language, now }
    }

    pub fn is_waiting(&self, place: usize) -> bool {
        !self.is_seated[place]
    }

    pub fn remove(&mut self, place: usize) {
        self.is_seated[place] = true;
        for pool in pools_of(&self.tickets[place], self.now) {
            if let Some(places) = self.pools.get_mut(&pool) {
                places.remove(&place);
            }
        }
    }

    /// The others in `pool`, from the nearest in rating to the farthest.
    pub fn nearest(&self, pool: Pool<'a>, to: usize) -> impl Iterator<Item = usize> {
        static NOBODY: BTreeSet<usize> = BTreeSet::new();
        let places = self.pools.get(&pool).unwrap_or(&NOBODY);
        let mut below = places.range(..to).rev().copied().peekable();
        let mut above = places.range(to + 1..).copied().peekable();
        let distance = move |place: usize| {
            let other = &self.tickets[place];
            (other.rating.abs_diff(self.tickets[to].rating), other.since)
        };
        iter::from_fn(move || {
            let is_nearer =
                |it: &usize| above.peek().is_none_or(|up| distance(*it) <= distance(*up));
            below.next_if(is_nearer).or_else(|| above.next())
        })
    }
}

fn pools_of<'a>(ticket: &Ticket<'a>, now: Millis) -> impl Iterator<Item = Pool<'a>> + use<'a> {
    let waited = now.saturating_sub(ticket.since);
    let any_language = widening::takes_any_language(waited).then_some(Pool::AnyLanguage);
    let bots = widening::may_join_bots(ticket.bots, waited).then_some(Pool::Bots(ticket.language));
    iter::once(Pool::Language(ticket.language)).chain(any_language).chain(bots)
}

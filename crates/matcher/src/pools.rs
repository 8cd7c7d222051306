//! The tickets that have no table yet, in order of rating.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
    ops::Bound::{Excluded, Unbounded},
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

/// A ticket's rating, age and index, so that among equals the oldest is first.
type Key = (i32, Millis, usize);

pub struct Pools<'a> {
    tickets: &'a [Ticket<'a>],
    pools: BTreeMap<Pool<'a>, BTreeSet<Key>>,
    is_seated: Vec<bool>,
    /// The one with the most tickets.
    pub main_language: &'a str,
    now: Millis,
}

impl<'a> Pools<'a> {
    pub fn new(tickets: &'a [Ticket<'a>], waiting: &[usize], now: Millis) -> Self {
        let mut keys = BTreeMap::<_, Vec<_>>::new();
        for &index in waiting {
            for pool in pools_of(&tickets[index], now) {
                keys.entry(pool).or_default().push(key(tickets, index));
            }
        }
        let speakers = keys.iter().filter_map(|(pool, keys)| match pool {
            Pool::Language(language) => Some((keys.len(), *language)),
            _ => None,
        });
        let main_language = speakers.max().map_or("", |(_, language)| language);
        let pools =
            keys.into_iter().map(|(pool, keys)| (pool, keys.into_iter().collect())).collect();
        Self { tickets, pools, is_seated: vec![false; tickets.len()], main_language, now }
    }

    pub fn is_waiting(&self, index: usize) -> bool {
        !self.is_seated[index]
    }

    pub fn remove(&mut self, index: usize) {
        self.is_seated[index] = true;
        for pool in pools_of(&self.tickets[index], self.now) {
            if let Some(keys) = self.pools.get_mut(&pool) {
                keys.remove(&key(self.tickets, index));
            }
        }
    }

    /// The others in `pool`, from the nearest in rating to the farthest.
    pub fn nearest(&self, pool: Pool<'a>, to: usize) -> impl Iterator<Item = usize> {
        static NOBODY: BTreeSet<Key> = BTreeSet::new();
        let (keys, own) = (self.pools.get(&pool).unwrap_or(&NOBODY), key(self.tickets, to));
        let mut below = keys.range(..own).rev().peekable();
        let mut above = keys.range((Excluded(own), Unbounded)).peekable();
        let distance = move |(rating, since, _): &Key| (rating.abs_diff(own.0), *since);
        iter::from_fn(move || {
            let is_nearer = |it: &&Key| above.peek().is_none_or(|up| distance(it) <= distance(up));
            below.next_if(is_nearer).or_else(|| above.next()).map(|(.., index)| *index)
        })
    }
}

fn key(tickets: &[Ticket], index: usize) -> Key {
    (tickets[index].rating, tickets[index].since, index)
}

fn pools_of<'a>(ticket: &Ticket<'a>, now: Millis) -> impl Iterator<Item = Pool<'a>> + use<'a> {
    let waited = now.saturating_sub(ticket.since);
    let any_language = widening::takes_any_language(waited).then_some(Pool::AnyLanguage);
    let bots = widening::may_join_bots(ticket.bots, waited).then_some(Pool::Bots(ticket.language));
    iter::once(Pool::Language(ticket.language)).chain(any_language).chain(bots)
}

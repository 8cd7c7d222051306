//! Groups the tickets of one queue into tables. It is told the time, and keeps nothing.
//!
//! ```
//! use madang_matcher::{Sizes, Ticket, find_tables};
//!
//! let ticket = |rating| Ticket { people: 1, rating, language: "ko", since: 0, bots: None };
//! let tickets = [1500, 1900, 1540].map(ticket);
//! let tables = find_tables(Sizes { fewest: 2, full: 2 }, &tickets, &[], 0);
//!
//! assert_eq!(tables.len(), 1);
//! assert_eq!(tables[0].tickets, [0, 2]);
//! ```

mod pools;
pub mod widening;

use std::collections::HashSet;

use crate::pools::{Pool, Pools};

/// Milliseconds: a span, or a moment counted from the Unix epoch.
pub type Millis = i64;

/// How many of its nearest neighbours a ticket is compared with. It keeps the cost near linear.
const NEIGHBOURS: usize = 64;

/// How many players a queue's tables have.
#[derive(Debug, Clone, Copy)]
pub struct Sizes {
    pub fewest: usize,
    pub full: usize,
}

/// One player, or a party that is never split.
#[derive(Debug, Clone, Copy)]
pub struct Ticket<'a> {
    pub people: usize,
    /// A party's is the mean.
    pub rating: i32,
    pub language: &'a str,
    /// When it joined.
    pub since: Millis,
    /// Whether it has asked for bots, or refused them.
    pub bots: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    /// Indices of tickets. The first is the one that the table was made for.
    pub tickets: Vec<usize>,
    pub bots: usize,
}

/// The tables that can be made now. No ticket is at two, and no pair in `apart` is at one.
///
/// The oldest ticket chooses first, and takes those nearest to it in rating.
pub fn find_tables(
    sizes: Sizes,
    tickets: &[Ticket],
    apart: &[(usize, usize)],
    now: Millis,
) -> Vec<Table> {
    let mut by_age =
        Vec::from_iter((0..tickets.len()).filter(|&it| tickets[it].people <= sizes.full));
    by_age.sort_by_key(|&it| tickets[it].since);
    let mut matcher = Matcher {
        sizes,
        tickets,
        apart: apart.iter().flat_map(|&(one, other)| [(one, other), (other, one)]).collect(),
        pools: Pools::new(tickets, &by_age, now),
        now,
    };
    let mut tables = Vec::new();
    // Bots come last, so that they take nobody from a table of people.
    for make in [Matcher::table_of_people, Matcher::table_with_bots] {
        for &first in &by_age {
            if matcher.pools.is_waiting(first)
                && let Some(table) = make(&matcher, first)
            {
                table.tickets.iter().for_each(|&it| matcher.pools.remove(it));
                tables.push(table);
            }
        }
    }
    tables
}

struct Matcher<'a> {
    sizes: Sizes,
    tickets: &'a [Ticket<'a>],
    apart: HashSet<(usize, usize)>,
    pools: Pools<'a>,
    now: Millis,
}

impl<'a> Matcher<'a> {
    fn table_of_people(&self, first: usize) -> Option<Table> {
        let ticket = &self.tickets[first];
        let waited = self.now.saturating_sub(ticket.since);
        let needed = widening::people_needed(self.sizes, waited);
        let among = |pool, needed| {
            let (tickets, people) = self.gather(first, pool);
            // A party came to meet others.
            (tickets.len() > 1 && people >= needed).then_some(Table { tickets, bots: 0 })
        };
        let own = among(Pool::Language(ticket.language), needed);
        if own.is_some() || !widening::takes_any_language(waited) {
            return own;
        }
        // In a busy queue nobody else waits this long, so it may join those who speak its main
        // language, as long as they have half the table.
        among(Pool::AnyLanguage, needed).or_else(|| {
            among(Pool::Language(self.pools.main_language), needed.max(2 * ticket.people))
        })
    }

    fn table_with_bots(&self, first: usize) -> Option<Table> {
        let ticket = &self.tickets[first];
        (ticket.bots == Some(true)).then(|| {
            let (tickets, people) = self.gather(first, Pool::Bots(ticket.language));
            Table { tickets, bots: self.sizes.full - people }
        })
    }

    /// `first` and its nearest neighbours who fit, with how many people they are.
    fn gather(&self, first: usize, pool: Pool<'a>) -> (Vec<usize>, usize) {
        let Ticket { mut people, rating, since, .. } = self.tickets[first];
        let widest = widening::rating_spread(self.now.saturating_sub(since));
        let (mut table, mut lowest, mut highest) = (vec![first], rating, rating);
        for next in self.pools.nearest(pool, first).take(NEIGHBOURS) {
            let other = &self.tickets[next];
            if people == self.sizes.full || other.rating.abs_diff(rating) > widest {
                break;
            }
            let (low, high) = (lowest.min(other.rating), highest.max(other.rating));
            if people + other.people <= self.sizes.full
                && high.abs_diff(low) <= widest
                && !table.iter().any(|&seated| self.apart.contains(&(seated, next)))
            {
                table.push(next);
                (people, lowest, highest) = (people + other.people, low, high);
            }
        }
        (table, people)
    }
}

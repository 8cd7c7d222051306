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

/// The tables that can be made now. No ticket is at two, and no two whose indices are a pair in
/// `apart` are at one.
///
/// The oldest ticket chooses first, and takes those nearest to it in rating.
pub fn find_tables(
    sizes: Sizes,
    tickets: &[Ticket],
    apart: &[(usize, usize)],
    now: Millis,
) -> Vec<Table> {
    // From here on a ticket is known by its place in order of rating. Neighbours are then close in
    // memory too, which matters in a long queue.
    let mut indices = Vec::from_iter(0..tickets.len());
    indices.sort_by_cached_key(|&it| (tickets[it].rating, tickets[it].since));
    let by_rating = Vec::from_iter(indices.iter().map(|&it| tickets[it]));
    let mut by_age = Vec::from_iter(0..tickets.len());
    by_age.sort_by_cached_key(|&place| by_rating[place].since);
    by_age.retain(|&place| by_rating[place].people <= sizes.full);
    let mut matcher = Matcher {
        sizes,
        tickets: &by_rating,
        avoids: avoided_places(&indices, apart),
        pools: Pools::new(&by_rating, now),
        now,
    };
    let mut tables = Vec::new();
    // Bots come last, so that they take nobody from a table of people.
    for make in [Matcher::table_of_people, Matcher::table_with_bots] {
        for &first in &by_age {
            if matcher.pools.is_waiting(first)
                && let Some(table) = make(&matcher, first)
            {
                table.tickets.iter().for_each(|&place| matcher.pools.remove(place));
                let tickets = table.tickets.iter().map(|&place| indices[place]).collect();
                tables.push(Table { tickets, ..table });
            }
        }
    }
    tables
}

/// For each place, those that it is kept apart from. `indices` has the ticket at each place.
fn avoided_places(indices: &[usize], apart: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut places = vec![0; indices.len()];
    indices.iter().enumerate().for_each(|(place, &index)| places[index] = place);
    let mut avoids = vec![Vec::new(); indices.len()];
    for &(one, other) in apart {
        avoids[places[one]].push(places[other]);
        avoids[places[other]].push(places[one]);
    }
    avoids
}

struct Matcher<'a> {
    sizes: Sizes,
    tickets: &'a [Ticket<'a>],
    avoids: Vec<Vec<usize>>,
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
                && !self.avoids[next].iter().any(|avoided| table.contains(avoided))
            {
                table.push(next);
                (people, lowest, highest) = (people + other.people, low, high);
            }
        }
        (table, people)
    }
}

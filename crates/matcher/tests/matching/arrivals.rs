//! Players who come at random, and a matcher that runs twice a second. The benchmark uses it too.

use madang_matcher::{Millis, Sizes, Ticket, find_tables};
use rand::{RngExt, SeedableRng, rngs::StdRng};

pub const MAFIA: Sizes = Sizes { fewest: 4, full: 8 };
const ROUND: Millis = 500;

/// Ratings are normal, at 1500 ± 200. One ticket in five is a party of two to four. Six in ten
/// speak Korean, three English and one Spanish.
pub fn random_ticket(dice: &mut StdRng, since: Millis) -> Ticket<'static> {
    let normal = (0..12).map(|_| dice.random::<f64>()).sum::<f64>() - 6.0;
    Ticket {
        people: if dice.random_bool(0.2) { dice.random_range(2..=4) } else { 1 },
        rating: (1500.0 + 200.0 * normal) as i32,
        language: match dice.random_range(0..10) {
            0..6 => "ko",
            6..9 => "en",
            _ => "es",
        },
        since,
        bots: None,
    }
}

#[derive(Default)]
pub struct Report {
    /// For each ticket. One that is left at the end counts with its wait so far.
    pub waits: Vec<Millis>,
    /// For each table, like the next.
    pub spreads: Vec<i64>,
    pub sizes: Vec<i64>,
    pub tables_of_one_language: usize,
}

/// Everyone accepts, nobody leaves, and nobody asks for bots.
pub fn simulate(tickets_a_minute: f64, minutes: Millis, seed: u64) -> Report {
    let mut dice = StdRng::seed_from_u64(seed);
    let (mut report, mut waiting, mut next_at) = (Report::default(), Vec::new(), 0.0);
    let end = minutes * 60_000;
    for now in (0..=end).step_by(ROUND as usize) {
        while next_at <= now as f64 {
            waiting.push(random_ticket(&mut dice, next_at as Millis));
            next_at -= (1.0 - dice.random::<f64>()).ln() * 60_000.0 / tickets_a_minute;
        }
        let mut is_seated = vec![false; waiting.len()];
        for table in find_tables(MAFIA, &waiting, &[], now) {
            table.tickets.iter().for_each(|&it| is_seated[it] = true);
            let seated = Vec::from_iter(table.tickets.iter().map(|&it| waiting[it]));
            let ratings = Vec::from_iter(seated.iter().map(|it| i64::from(it.rating)));
            report.waits.extend(seated.iter().map(|it| now - it.since));
            report.spreads.push(percentile(&ratings, 100) - percentile(&ratings, 0));
            report.sizes.push(seated.iter().map(|it| it.people as i64).sum());
            report.tables_of_one_language +=
                usize::from(seated.iter().all(|it| it.language == seated[0].language));
        }
        let mut is_seated = is_seated.into_iter();
        waiting.retain(|_| is_seated.next() == Some(false));
    }
    report.waits.extend(waiting.iter().map(|it| end - it.since));
    report
}

pub fn percentile(values: &[i64], percent: usize) -> i64 {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[(sorted.len() - 1) * percent / 100]
}

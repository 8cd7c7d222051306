//! Waits and rating spreads on simulated arrivals, and the cost of one round.

#[path = "../tests/matching/arrivals.rs"]
mod arrivals;

use cpu_time::ThreadTime;
use madang_matcher::{Millis, Ticket, find_tables};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::arrivals::{MAFIA, percentile, random_ticket, simulate};

const NOW: Millis = 60_000;
const RUNS: usize = 15;

fn main() {
    println!(
        "| tickets a minute | wait: median, 95%, longest | spread: median, 95% | mean table | one language |"
    );
    for (rate, minutes) in [(2.0, 6000), (10.0, 1200), (60.0, 200), (600.0, 60), (6000.0, 10)] {
        let report = simulate(rate, minutes, 1);
        let wait = |percent| percentile(&report.waits, percent) as f64 / 1000.0;
        let spread = |percent| percentile(&report.spreads, percent);
        let tables = report.sizes.len() as f64;
        println!(
            "| {rate} | {:.1} s, {:.1} s, {:.0} s | {}, {} | {:.1} | {:.0}% |",
            wait(50),
            wait(95),
            wait(100),
            spread(50),
            spread(95),
            report.sizes.iter().sum::<i64>() as f64 / tables,
            100.0 * report.tables_of_one_language as f64 / tables,
        );
    }

    time("mixed", |ticket| ticket);
    time("all of one rating", |ticket| Ticket { rating: 1500, ..ticket });
    // No two fit at one table, so each compares itself with all its neighbours in every pool.
    time("none can be matched", |ticket| Ticket { people: 5, since: 0, ..ticket });
}

/// Tickets are up to a minute old, and there is a block for every ten.
fn time(case: &str, shape: fn(Ticket<'static>) -> Ticket<'static>) {
    for count in [10_000, 100_000] {
        let mut dice = StdRng::seed_from_u64(1);
        let tickets = Vec::from_iter((0..count).map(|_| {
            let since = dice.random_range(0..NOW);
            shape(random_ticket(&mut dice, since))
        }));
        let pair = |_| (dice.random_range(0..count), dice.random_range(0..count));
        let apart = Vec::from_iter((0..count / 10).map(pair));
        let mut matched = 0;
        let micros = Vec::from_iter((0..RUNS).map(|_| {
            let began = ThreadTime::now();
            let tables = find_tables(MAFIA, &tickets, &apart, NOW);
            matched = tables.iter().map(|table| table.tickets.len()).sum();
            began.elapsed().as_micros() as i64
        }));
        let median = percentile(&micros, 50) as f64 / 1000.0;
        println!("{case}: {count} tickets, {matched} matched, {median:.1} ms of CPU");
    }
}

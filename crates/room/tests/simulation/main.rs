//! The real room, cursor and lease code on three simulated nodes, under seeded faults.
//!
//! One seed gives one schedule of kills, freezes, lost leases, steps of a clock, and failed and
//! late writes. Time is a number, so a schedule takes milliseconds. `MADANG_TEST_SCHEDULES` makes
//! the run longer, and `MADANG_TEST_SEED` says where it starts.

#![allow(clippy::unwrap_used)]

mod cases;
mod clients;
mod game;
mod node;
mod records;
mod tasks;
mod world;

use std::{env, thread};

use world::{Coverage, Planted, World};

fn number(variable: &str, default: u64) -> u64 {
    env::var(variable).map_or(default, |text| text.parse().expect("a number"))
}

#[test]
fn no_schedule_loses_repeats_or_takes_back_what_a_player_was_told() {
    let (first, count) = (number("MADANG_TEST_SEED", 0), number("MADANG_TEST_SCHEDULES", 2_000));
    let threads = thread::available_parallelism().unwrap().get();
    let share = |offset| {
        let mut coverage = Coverage::new();
        for seed in (first..first + count).skip(offset).step_by(threads) {
            let outcome = World::new(seed, None).run(&mut coverage);
            outcome.unwrap_or_else(|violation| panic!("seed {seed}: {violation}"));
        }
        coverage
    };

    let mut total = Coverage::new();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|it| scope.spawn(move || share(it))).collect();
        for (what, times) in workers.into_iter().flat_map(|worker| worker.join().unwrap()) {
            *total.entry(what).or_default() += times;
        }
    });

    println!("{count} schedules: {total:#?}");
    for what in [
        "acknowledged commands",
        "kills",
        "freezes",
        "steps of a clock",
        "failed renewals",
        "writes that failed",
        "writes that failed but were stored",
        "late writes that were stored",
        "late writes that were fenced",
        "matches resumed",
        "rooms found with another owner",
    ] {
        assert!(count < 100 || total.contains_key(what), "no schedule had {what}");
    }
}

#[test]
fn each_planted_fault_is_caught() {
    for (planted, expected) in [
        (Planted::AcknowledgeBeforeWriting, "lost"),
        (Planted::NoFencing, ""),
        (Planted::NoLeaseCheck, "stale snapshot"),
    ] {
        let run = |seed| World::new(seed, Some(planted)).run(&mut Coverage::new()).err();

        let catch = |seed| run(seed).filter(|it| it.contains(expected)).map(|it| (seed, it));
        let caught = (0..2_000).find_map(catch);

        println!("{planted:?}: {caught:?}");
        assert!(caught.is_some(), "{planted:?} went unnoticed");
    }
}

//! The engine's simulator and secrecy test, on Mafia and on copies of it with planted faults.
//!
//! `MADANG_TEST_SEEDS=7..8` runs other seeds than the usual ones.

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

mod attendance;
mod invariants;
mod planted;
mod play;
mod secrets;
mod tampered;

use std::ops::Range;

use madang_engine::testing::{compare_worlds, simulate};
use madang_mafia::Mafia;

use crate::play::RandomPlay;

fn seeds_or(usual: Range<u64>) -> Range<u64> {
    let Ok(chosen) = std::env::var("MADANG_TEST_SEEDS") else { return usual };
    let (first, end) = chosen.split_once("..").expect("MADANG_TEST_SEEDS is like 0..1000");
    first.trim().parse().unwrap()..end.trim().parse().unwrap()
}

/// A run that never came to a case has not tested it. A run of a few chosen seeds need not.
fn assert_covered(play: &RandomPlay<Mafia>, cases: &str) {
    println!("{:#?}", play.covered);
    if std::env::var("MADANG_TEST_SEEDS").is_err() {
        for case in cases.split(',').map(str::trim) {
            assert!(play.covered.contains_key(case), "no match came to `{case}`");
        }
    }
}

#[test]
fn random_matches_end_keep_the_rules_and_replay() {
    let mut play = RandomPlay::<Mafia>::default();

    let totals = simulate(&mut play, seeds_or(0..2_000)).unwrap();

    println!("{totals:?}");
    assert_covered(
        &play,
        "jester_executed, mafia_eliminated, mafia_parity, turn_cap, abandoned, executed, acquitted,
        trial cancelled, saved, scoop, muted, mission done, mission failed, mafia won fishing,
        town won fishing, mafia won shark, town won shark, the dead played,
        an undecided player reloaded, a gone player was taken out, executed by a few who stayed",
    );
}

#[test]
fn no_viewer_can_tell_two_worlds_apart() {
    let mut play = RandomPlay::<Mafia>::default();

    let totals = compare_worlds(&mut play, seeds_or(0..400)).unwrap();

    println!("{totals:?}");
    let viewers = ["the living", "a mafia", "a detective", "the dead", "a spectator"];
    let phases = ["night", "dawn", "minigame", "discussion", "vote", "trial", "verdict"];
    let each = viewers.map(|viewer| phases.map(|phase| format!("{viewer} in {phase}")).join(","));
    assert_covered(
        &play,
        &format!("{}, police against crazy police, offline, turn 4 or later", each.join(",")),
    );
}

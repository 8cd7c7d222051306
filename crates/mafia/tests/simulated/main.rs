//! The engine's simulator and secrecy test, on Mafia and on copies of it with planted faults.
//!
//! `MADANG_TEST_SEEDS=7..8` runs other seeds than the usual ones.

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

mod any_roles;
mod attendance;
mod invariants;
mod made_up;
mod order;
mod planted;
mod play;
mod run;
mod secrets;
mod tampered;
mod tournament;

use std::ops::Range;

use madang_engine::testing::{compare_worlds, simulate};
use madang_mafia::Mafia;

use crate::{any_roles::AnyRoles, play::RandomPlay, tournament::Tournament};

fn seeds_or(usual: Range<u64>) -> Range<u64> {
    let Ok(chosen) = std::env::var("MADANG_TEST_SEEDS") else { return usual };
    let (first, end) = chosen.split_once("..").expect("MADANG_TEST_SEEDS is like 0..1000");
    first.trim().parse().unwrap()..end.trim().parse().unwrap()
}

#[test]
fn random_matches_end_keep_the_rules_and_replay() {
    let mut play = RandomPlay::<Mafia>::default();

    let totals = simulate(&mut play, seeds_or(0..1_000)).unwrap();

    println!("{totals:?}");
    play.covered.assert_has(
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
    play.covered.assert_has(&format!(
        "{}, police against crazy police, offline, turn 4 or later",
        each.join(",")
    ));
}

#[test]
fn matches_of_any_roles_end_and_replay() {
    let mut play = AnyRoles::<Mafia>::default();

    let totals = simulate(&mut play, seeds_or(0..300)).unwrap();

    println!("{totals:?}");
    play.covered.assert_has(
        "a made-up role, killed, revived, finding, no_result, role_changed, linked, marked, scoop,
        muted, worked, blocked, hidden, redirected, protected, guarded, immune, delayed, failed,
        grief, mafia_eliminated, mafia_parity, parity, last_side, jester_executed, acted by day",
    );
}

#[test]
fn no_viewer_can_tell_two_worlds_of_any_roles_apart() {
    let mut play = AnyRoles::<Mafia>::default();

    let totals = compare_worlds(&mut play, seeds_or(0..300)).unwrap();

    println!("{totals:?}");
    play.covered.assert_has(
        "a made-up role, a false belief, an ally's shared choice, a hidden choice, dawn, trial,
        a dead viewer, a second night",
    );
}

#[test]
fn matches_with_speeches_or_a_narrator_end_keep_the_rules_and_replay() {
    let mut play = Tournament::<Mafia>::default();

    let totals = simulate(&mut play, seeds_or(0..200)).unwrap();

    println!("{totals:?}");
    play.covered.assert_has(
        "put_forward, no_vote, tied, all_stay, executed, suspects_named, fouled, removed, revived,
        told, clock_resumed, narrator_presence, pause, resume, extend, advance, give_floor, mute,
        foul, kill, revive, hand_over, interject, mafia_eliminated, mafia_parity",
    );
}

#[test]
fn no_player_can_tell_two_worlds_with_speeches_or_a_narrator_apart() {
    let mut play = Tournament::<Mafia>::default();

    let totals = compare_worlds(&mut play, seeds_or(0..30)).unwrap();

    println!("{totals:?}");
    play.covered.assert_has(
        "a partner's blind shot, a hidden choice, night, speech, vote, last_words, a narrator's act",
    );
}

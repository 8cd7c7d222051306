//! A script that goes wrong costs one command, or one match.

use madang_engine::Input;
use serde_json::json;

use crate::{act, begin, probe, read, view};

#[test]
fn a_command_that_fails_is_refused_with_its_cause_and_changes_nothing() {
    let rules = read(&probe());
    for (how, cause) in [
        ("loop", "ran out of time"),
        ("backtrack", "ran out of time"),
        ("hog", "ran out of memory"),
        ("recurse", "ran out of stack"),
        ("throw", "threw an error"),
        ("big_state", "a state of more than 64 KiB"),
        ("big_view", "a view of more than 32 KiB"),
        ("deep_view", "more than 32 deep"),
        ("half_letter", "wrong shape"),
        ("few_views", "a view for each player"),
        ("forge_chat", "an event no `type`"),
        ("stranger", "no player of the match"),
        ("own_channel", "its manifest lacks"),
        ("open_secret", "a secret channel with no `to`"),
        ("short_phase", "under 0.1 s"),
    ] {
        let mut game = begin(&rules, json!({}), 2, 0);
        let before = (view(&game, 0), game.fingerprint());

        let refusal = act(&mut game, how).unwrap_err();

        assert_eq!(refusal.code, "script_failed", "{how}");
        assert!(refusal.detail.contains(cause), "{how}: {refusal}");
        assert!(!refusal.detail.contains("hidden"), "{how} gave the secret away");
        assert_eq!((view(&game, 0), game.fingerprint()), before, "{how}");
        act(&mut game, "win").unwrap();
    }
}

#[test]
fn the_third_overrun_ends_the_match_and_a_replay_does_not_need_it_again() {
    let rules = read(&probe());
    let mut game = begin(&rules, json!({}), 2, 0);
    for how in ["throw", "throw", "throw", "hog", "hog", "loop"] {
        assert_eq!(game.failure(), None);
        act(&mut game, how).unwrap_err();
    }
    let failure = game.failure().unwrap();
    game.apply(&failure, 5).unwrap();

    let mut again = begin(&rules, json!({}), 2, 0);
    again.replay(&failure, 5).unwrap();
    assert!(again.matches(&game.fingerprint()));
    assert!(again.outcome().unwrap().abandoned);
    assert_eq!(view(&again, 1)["result"]["fault"], "the game's script ran out of time");
}

#[test]
fn what_earlier_calls_left_in_memory_fails_no_call() {
    let mut game = begin(&read(&probe()), json!({}), 2, 0);
    for _ in 0..3 {
        act(&mut game, "hoard").unwrap();
    }
}

#[test]
fn a_beginning_or_a_deadline_that_fails_ends_the_match() {
    let rules = read(&probe());
    let cause_of = |failure| match failure {
        Some(Input::Fail { cause }) => cause,
        other => panic!("{other:?}"),
    };
    let unbegun = begin(&rules, json!({"at_begin": "throw"}), 2, 0);
    assert!(cause_of(unbegun.failure()).contains("threw"));
    assert_eq!(view(&unbegun, 0)["data"], json!(null));

    for (how, cause) in [("loop", "out of time"), ("nothing", "neither began a phase")] {
        let mut game = begin(&rules, json!({"at_deadline": how}), 2, 0);
        game.apply(&Input::Deadline, 600_000).unwrap_err();
        assert!(cause_of(game.failure()).contains(cause), "{how}");
    }
}

#[test]
fn a_script_has_no_clock_and_runs_nothing_after_its_call() {
    let mut game = begin(&read(&probe()), json!({}), 2, 0);
    for how in ["roll", "promise", "look"] {
        act(&mut game, how).unwrap();
    }
    assert_eq!(view(&game, 0)["data"]["rolls"], json!([]));
}

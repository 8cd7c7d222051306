use madang_engine::Input;
use madang_mafia::Deal;
use serde_json::json;

use crate::table::*;

/// The next `count` phases as `kind turn seconds`, with nobody doing anything.
fn schedule(mut table: Table, count: usize) -> Vec<String> {
    let mut next = || {
        let (kind, turn, began) = (table.phase(), table.public()["turn"].clone(), table.now);
        format!("{kind} {turn} {}", (table.deadline().now - began) / 1000)
    };
    (0..count).map(|_| next()).collect()
}

#[test]
fn the_switches_set_the_order_of_the_phases() {
    for (rules, expected) in [
        (json!({}), "reveal 0 8, night 1 30, dawn 1 6, discussion 1 90, vote 1 30, night 2 30"),
        (
            json!({"discussion": false}),
            "reveal 0 8, night 1 30, dawn 1 6, vote 1 30, night 2 30, dawn 2 6",
        ),
        (
            json!({"first_day": true}),
            "reveal 0 8, discussion 1 90, night 2 30, dawn 2 6, discussion 2 90, vote 2 30",
        ),
        (
            json!({"first_day": true, "discussion": false}),
            "reveal 0 8, discussion 1 90, night 2 30, dawn 2 6, vote 2 30, night 3 30",
        ),
    ] {
        assert_eq!(schedule(Table::with_rules(rules.clone()), 6).join(", "), expected, "{rules}");
    }
}

#[test]
fn a_nomination_adds_a_trial_and_a_verdict() {
    let mut table = Table::octopus();
    table.accuse(MAYOR);
    assert_eq!(schedule(table, 3), ["trial 1 30", "verdict 1 5", "night 2 30"]);
}

#[test]
fn a_host_sets_the_length_of_each_phase() {
    let table = Table::new(&Deal::of(EIGHT), json!({"seconds": {"reveal": 1, "night": 600}}), &[]);
    assert_eq!(schedule(table, 3), ["reveal 0 1", "night 1 600", "dawn 1 6"]);
}

#[test]
fn every_phase_ends_with_the_last_confirmation_and_no_sooner() {
    let mut table = Table::octopus();
    for phase in ["reveal", "night", "dawn", "discussion", "vote", "trial", "verdict", "night"] {
        if phase == "vote" {
            table.all_send(1..8, select(MAFIA));
        }
        assert_eq!(table.confirm(0..7).phase(), phase);
        assert_ne!(table.confirm([JESTER]).phase(), phase);
        assert_eq!(table.you(JESTER)["confirmed"], false, "after {phase}");
    }
    assert_eq!(table.now, 0);
}

#[test]
fn the_dead_are_not_waited_for() {
    let mut table = Table::octopus();
    assert_eq!(table.kill(JESTER).confirm(0..7).phase(), "discussion");
}

#[test]
fn a_deadline_that_comes_with_the_last_confirmation_skips_no_phase() {
    let mut table = Table::octopus().at("night");
    table.now = table.game.next_deadline().unwrap();
    table.confirm(0..8);

    assert!(table.game.apply(&Input::Deadline, table.now).is_err());
    assert_eq!(table.phase(), "dawn");
    assert_eq!(table.public()["phase"]["ends_at"], table.now + 6_000);
}

#[test]
fn the_log_marks_where_each_phase_began() {
    let table = Table::octopus().at("dawn");
    let began = |kind, turn| json!({"type": "phase_began", "kind": kind, "turn": turn});
    assert_eq!(
        table.log(SPECTATOR),
        [began("reveal", 0), began("night", 1), json!({"type": "quiet_night"}), began("dawn", 1)]
    );
}

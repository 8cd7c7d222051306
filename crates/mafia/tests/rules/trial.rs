use madang_mafia::{Deal, Role};
use serde_json::{Value, json};

use crate::table::*;

/// Tries seat 0, with verdicts from the last seats downwards, and tells whether they died.
fn is_executed(rules: Value, yes: usize, no: usize) -> bool {
    let mut table = Table::with_rules(rules);
    table.accuse(0).all_send(8 - yes..8, verdict(true));
    table.all_send(8 - yes - no..8 - yes, verdict(false)).deadline();

    let died = table.you(0)["alive"] == false;
    let told = table.announced(if died { "executed" } else { "acquitted" });
    assert_eq!(
        json!([told[0]["player_id"], told[0]["yes"], told[0]["no"]]),
        json!(["p0", yes, no])
    );
    assert_eq!((table.phase().as_str(), &table.public()["accused"]), ("verdict", &json!("p0")));
    died
}

#[test]
fn the_trial_rule_decides() {
    for (case, trial, accused_votes, yes, no, expected) in [
        ("nobody speaks up", "plurality", false, 0, 0, false),
        ("four of seven abstain", "plurality", false, 3, 0, false),
        ("three of seven abstain", "plurality", false, 3, 1, true),
        ("level, the mayor among the yes", "plurality", false, 3, 3, true),
        ("level, the mayor among the no", "plurality", false, 2, 2, false),
        ("one more yes", "plurality", false, 4, 3, true),
        ("exactly half of eight abstain", "plurality", true, 3, 1, true),
        ("the mayor outweighs the accused", "plurality", true, 4, 4, true),
        ("half of the living with the mayor", "majority", true, 4, 0, true),
        ("fewer than half with the mayor", "majority", false, 3, 0, false),
        ("more than half", "majority", true, 5, 3, true),
    ] {
        let rules = json!({"trial": trial, "accused_votes": accused_votes});
        assert_eq!(is_executed(rules, yes, no), expected, "{case}");
    }
}

#[test]
fn the_dead_count_toward_neither_rule() {
    for (trial, yes) in [("majority", 4), ("plurality", 3)] {
        let mut table = Table::with_rules(json!({"trial": trial}));
        table.kill(JESTER).accuse(0).all_send(1..=yes, verdict(true)).deadline();
        assert_eq!(table.you(0)["alive"], false, "{trial}");
    }
}

#[test]
fn the_accused_without_a_vote_can_still_confirm() {
    let mut table = Table::octopus();
    table.accuse(0);
    assert_eq!(table.you(0)["actions"], json!(["confirm"]));
    assert_eq!(table.refusal(0, verdict(false)), "wrong_phase");
    assert_eq!(table.confirm([0]).public()["verdicts"], json!([]));
}

#[test]
fn a_verdict_replaces_the_earlier_one() {
    let mut table = Table::octopus();
    table.accuse(0).all_send([1, 1, 2, 3], verdict(true));
    table.all_send([2], verdict(false)).all_send([3], verdict(None)).confirm([2]);
    let verdicts = json!([
        {"voter": "p1", "guilty": true, "confirmed": false},
        {"voter": "p2", "guilty": false, "confirmed": true},
    ]);
    assert_eq!(table.public()["verdicts"], verdicts);

    table.deadline().confirm([1]);
    assert_eq!(
        table.announced("acquitted"),
        [json!({"player_id": "p0", "yes": 1, "no": 1, "reason": "no_quorum", "needed": 4})]
    );
    assert_eq!(table.announced("verdicts_cast"), [json!({"verdicts": verdicts})]);
    assert_eq!(table.public()["verdicts"], verdicts);
}

#[test]
fn no_verdict_stays_over_into_the_next_trial() {
    let mut table = Table::octopus();
    table.accuse(0).all_send(1..4, verdict(true)).deadline();
    assert_eq!(table.accuse(0).public()["verdicts"], json!([]));
    assert_eq!(table.all_send(4..7, verdict(true)).deadline().you(0)["alive"], true);
}

#[test]
fn a_verdict_counts_unconfirmed_even_where_a_day_vote_does_not() {
    let mut table = Table::with_rules(json!({"votes_need_confirm": true}));
    table.accuse(0).all_send(1..8, verdict(true)).confirm(1..4).deadline();
    assert_eq!(table.announced("executed"), [json!({"player_id": "p0", "yes": 7, "no": 0})]);
}

#[test]
fn a_secret_ballot_covers_verdicts() {
    let mut table = Table::with_rules(json!({"secret_ballot": true}));
    table.accuse(0).all_send(1..8, verdict(true));
    for phase in ["trial", "verdict"] {
        let own = json!([{"voter": "p1", "guilty": true, "confirmed": false}]);
        assert_eq!(table.skip_to(phase).view(1)["verdicts"], own);
        assert_eq!(table.public()["verdicts"], json!([]));
    }
    assert_eq!(table.announced("executed"), [json!({"player_id": "p0", "yes": 7, "no": 0})]);
    assert!(table.told(1, "verdicts_cast").is_empty());
}

/// What everyone is told of seat 0's trial, but for the accused and the heads.
fn explained(mut table: Table, yes: &[usize], no: &[usize]) -> Value {
    table.accuse(0).all_send(yes.to_vec(), verdict(true)).all_send(no.to_vec(), verdict(false));
    let log = table.deadline().log(SPECTATOR);
    let mut told = log.into_iter().find(|event| event.get("yes").is_some()).unwrap();
    assert_eq!((&told["yes"], &told["no"]), (&json!(yes.len()), &json!(no.len())));
    told.as_object_mut().unwrap().retain(|key, _| !["player_id", "yes", "no"].contains(&&**key));
    told
}

#[test]
fn a_trial_says_what_decided_it() {
    let spared = |reason| json!({"type": "acquitted", "reason": reason});
    let short = |reason, needed| json!({"type": "acquitted", "reason": reason, "needed": needed});
    for (trial, yes, no, expected) in [
        ("plurality", &[1, MAYOR][..], &[2, 3][..], json!({"type": "executed", "by_mayor": true})),
        ("plurality", &[1, 2, MAYOR], &[3], json!({"type": "executed"})),
        ("plurality", &[1, 2], &[3, 4], spared("tie")),
        ("plurality", &[1, 2], &[3, MAYOR], spared("tie")),
        ("plurality", &[1, MAYOR], &[2, 3, 4], spared("outvoted")),
        ("plurality", &[1, 2, MAYOR], &[], short("no_quorum", 4)),
        ("majority", &[1, 2, 3, 4], &[], short("no_majority", 5)),
    ] {
        let table = Table::with_rules(json!({"trial": trial}));
        assert_eq!(explained(table, yes, no), expected, "{trial} {yes:?} {no:?}");
    }
    let mayors = Table::dealt([plain(2, 5), vec![Role::MAYOR; 2]].concat(), json!({}));
    assert_eq!(explained(mayors, &[1, 2, 3], &[5, 6]), spared("mayor"));
    let old = Table::octopus().under_version_1(&Deal::of(EIGHT));
    assert_eq!(explained(old, &[1, MAYOR], &[2, 3]), json!({"type": "acquitted"}));
}

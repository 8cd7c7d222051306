//! What version 2 of the rules does for those who stay, and that version 1 does not.

use madang_engine::Input;
use madang_mafia::Deal;
use madang_protocol::{Presence, Seats};
use serde_json::{Value, json};

use crate::table::*;

fn ends_at(table: &Table) -> Value {
    table.public()["phase"]["ends_at"].take()
}

/// Six at Wildcat, of whom the one mafia and two others are gone.
fn half_deserted(is_version_1: bool) -> Table {
    let deal = Deal::of(plain(1, 6));
    let table = Table::new(&deal, json!({"preset": "wildcat"}), &[]);
    let mut table = if is_version_1 { table.under_version_1(&deal) } else { table };
    table.connect(0..3, false);
    table
}

#[test]
fn the_last_undecided_voter_can_reload() {
    let mut table = Table::octopus().at("vote");
    let deadline = ends_at(&table);
    assert_eq!(table.confirm(0..7).away([7]).phase(), "vote");
    assert_eq!(ends_at(table.away([])), deadline);
    assert_eq!(table.select(7, 0).confirm([7]).phase(), "night");
}

#[test]
fn the_clock_waits_for_a_lone_human_who_reloads() {
    let mut table = Table::new(&Deal::of(EIGHT), json!({}), &Vec::from_iter(0..7));
    assert_eq!(ends_at(table.away([7])), Value::Null);
    table.now = 20_000;
    assert_eq!(ends_at(table.away([])), 28_000);
}

#[test]
fn stepping_away_and_back_cannot_fill_the_journal() {
    let (mut table, everyone, mut inputs) = (Table::octopus(), Seats::all(8), 0);
    for away in [seat(7).into(), Seats::NONE].into_iter().cycle().take(12_000) {
        if let Some(input) = table.game.attendance().change_to(everyone, away) {
            table.apply(input);
            inputs += 1;
        }
    }
    assert_eq!(inputs, 10_000);
    assert!(table.game.attendance().change_to(everyone - seat(7), Seats::NONE).is_some());
}

#[test]
fn the_clock_does_not_wait_for_the_dead() {
    let mut table = Table::new(&Deal::of(EIGHT), json!({}), &Vec::from_iter(0..7));
    assert!(ends_at(table.kill(7).connect([7], false)).is_number());
}

#[test]
fn the_gone_count_in_no_majority() {
    for (is_version_1, expected) in
        [(false, json!(["town", "mafia_eliminated"])), (true, json!([null, null]))]
    {
        let mut table = half_deserted(is_version_1);
        table.skip_to("vote").all_send(3..6, select(0)).confirm(3..6);
        table.all_send(3..6, verdict(true)).confirm(3..6);
        assert_eq!(table.ending(), expected);
    }
}

#[test]
fn the_gone_count_in_no_quorum_but_a_vote_that_they_left_stands() {
    let mut table = Table::octopus().at("vote");
    table.select(7, 0).connect(2..8, false).select(1, 0).deadline();
    assert_eq!(
        table.announced("votes_counted"),
        [json!({"totals": [{"target": "p0", "votes": 2}]})]
    );
    table.all_send([1], verdict(true)).deadline();
    assert_eq!(table.announced("executed"), [json!({"player_id": "p0", "yes": 1, "no": 0})]);
}

#[test]
fn the_gone_do_not_lower_their_team_s_catch() {
    let mut table = Table::octopus().at("night");
    table.all_send([MAFIA], json!({"type": "minigame", "kind": "fishing"})).skip_to("minigame");
    let click = json!({"type": "click"});
    table.connect(3..8, false).all_send([MAFIA, PARTNER, DOCTOR, DOCTOR], click).deadline();
    assert_eq!(table.announced("minigame_ended")[0]["winner"], "town");
}

#[test]
fn the_gone_are_missed_only_by_day_and_by_somebody() {
    let missed = |table: &Table| table.game.longest_missed().map(|(it, since)| (it.index(), since));
    let mut table = Table::octopus();
    table.now = 1_000;
    assert_eq!(missed(table.connect([3], false)), Some((3, 1_000)));
    assert_eq!(missed(table.apply(Input::Resume { lost: 500 })), Some((3, 1_500)));
    assert_eq!(missed(table.connect(0..8, false)), None);
    table.now = 5_000;
    assert_eq!(missed(table.connect(0..7, true)), Some((7, 5_000)));
    assert_eq!(missed(table.skip_to("night")), None);
    assert_eq!(missed(table.kill(7)), None, "the dead hold nobody up");
    assert_eq!(missed(&half_deserted(true)), None);
}

#[test]
fn presence_is_shown_as_it_was_at_dusk() {
    let shown = |table: &Table| [0, 1, 2].map(|it| table.game.attendance().shown(seat(it)));
    let mut table = Table::octopus();
    table.away([0]).skip_to("night").away([1]).connect([2], false);
    assert_eq!(shown(&table), [Presence::Away, Presence::Here, Presence::Here]);
    assert_eq!(shown(table.deadline()), [Presence::Here, Presence::Away, Presence::Gone]);
}

#[test]
fn one_who_was_taken_out_can_come_back_to_watch() {
    let mut table = Table::octopus();
    table.connect([7], false).leave(7).leave(6).say(0, "table", "hello");
    assert_eq!([7, 6].map(|seat| table.told(seat, "chat").len()), [1, 0]);
}

#[test]
fn a_leaver_leaves_time_to_choose_again() {
    for (case, phase, secret_ballot, is_chosen, left) in [
        ("an open vote", "vote", false, true, 15_000),
        ("an open vote for others", "vote", false, false, 1_000),
        ("a secret vote", "vote", true, true, 15_000),
        ("a secret vote for others", "vote", true, false, 15_000),
        ("a night", "night", false, true, 15_000),
        ("a night with other choices", "night", false, false, 15_000),
        ("a discussion", "discussion", false, false, 1_000),
    ] {
        let mut table = Table::with_rules(json!({"secret_ballot": secret_ballot})).at(phase);
        table.all_send(is_chosen.then_some(MAFIA), select(MAYOR));
        table.now = table.game.next_deadline().unwrap() - 1_000;
        let expected = table.now + left;
        assert_eq!(ends_at(table.leave(MAYOR)), expected, "{case}");
    }
    let mut early = Table::octopus().at("night");
    assert_eq!(ends_at(&early), ends_at(early.leave(MAYOR)));
    let mut old = Table::octopus().under_version_1(&Deal::of(EIGHT)).at("night");
    old.now += 29_000;
    assert_eq!(ends_at(&old), ends_at(old.leave(MAYOR)));
}

#[test]
fn a_reviver_chooses_again_when_the_dead_leave_and_nobody_can_tell() {
    let after_leaving = |choices: &str| {
        let mut table = Table::night_of("mafia reviver coroner", 5);
        table.night("0>3").night("0>4").skip_to("night").choose(choices).confirm([1, 5]);
        table.now = table.game.next_deadline().unwrap() - 1_000;
        table.leave(3);
        table
    };
    let (mut table, unchosen) = (after_leaving("1>3, 2>3"), after_leaving(""));

    assert_eq!(ends_at(&table), table.now + 15_000);
    assert_eq!([table.public(), table.view(5)], [unchosen.public(), unchosen.view(5)]);
    let offer = |of| {
        let ability = &table.you(of)["abilities"][0];
        json!([ability["targets"], ability["selection"]])
    };
    assert_eq!([1, 2].map(offer), [json!([["p4"], null]), json!([["p3", "p4"], "p3"])]);
    assert_eq!(table.night("1>4").dead(), [3]);
}

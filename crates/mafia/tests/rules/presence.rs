use madang_engine::Input;
use madang_mafia::Deal;
use serde_json::{Value, json};

use crate::table::*;

const TEN_MINUTES: i64 = 600_000;

fn ends_at(table: &Table) -> Value {
    table.public()["phase"]["ends_at"].take()
}

fn with_bots(bots: impl IntoIterator<Item = usize>) -> Table {
    Table::new(&Deal::of(EIGHT), json!({}), &Vec::from_iter(bots))
}

#[test]
fn the_disconnected_are_not_waited_for() {
    assert_eq!(Table::octopus().connect([7], false).confirm(0..7).phase(), "night");
    assert_eq!(Table::octopus().confirm(0..7).connect([7], false).phase(), "night");
    let mut back = Table::octopus();
    assert_eq!(back.connect([7], false).connect([7], true).confirm(0..7).phase(), "reveal");
}

#[test]
fn bots_end_a_phase_only_with_a_living_human_or_with_none_alive() {
    let mut table = with_bots(0..6);
    table.kill(7).connect([6], false);
    assert_eq!(table.confirm(0..6).phase(), "dawn", "the one living human is away");
    assert_eq!(table.connect([6], true).confirm([6]).phase(), "discussion");
    assert_eq!(table.kill(6).confirm(0..6).phase(), "discussion", "no human is alive");
}

#[test]
fn bots_alone_play_on() {
    let mut table = with_bots(0..8);
    assert_eq!(table.leave(7).confirm(0..7).phase(), "night");
    assert_eq!(ends_at(&table), 30_000);
}

#[test]
fn the_clock_pauses_while_no_human_is_connected() {
    let mut table = with_bots(0..6);
    table.now = 3_000;
    assert_eq!(ends_at(table.connect([6], false)), 8_000);
    assert_eq!(ends_at(table.connect([7], false)), Value::Null);

    table.now = 100_000;
    assert_eq!(ends_at(table.connect([6], true)), 105_000);
    assert_eq!(table.deadline().phase(), "night");
}

#[test]
fn no_phase_ends_during_a_pause() {
    let mut table = with_bots(0..7);
    assert_eq!(table.confirm([7]).connect([7], false).confirm(0..7).phase(), "reveal");
    assert_eq!(table.connect([7], true).phase(), "night");
}

#[test]
fn a_phase_that_begins_during_a_pause_gets_its_whole_time() {
    let mut table = Table::octopus();
    table.accuse(7).now += 20_000;
    assert_eq!(ends_at(table.connect(0..7, false).leave(7)), Value::Null);
    table.now = 400_000;
    assert_eq!(ends_at(table.connect([0], true)), 430_000);
}

#[test]
fn ten_unattended_minutes_in_a_row_abandon_the_match() {
    let mut table = Table::octopus();
    table.connect(0..8, false).now = TEN_MINUTES - 1;
    assert!(table.game.apply(&Input::Deadline, table.now).is_err());

    table.connect([0], true).connect([0], false).now += 5;
    table.connect([1], false).deadline();
    assert_eq!((table.now, table.ending()), (2 * TEN_MINUTES - 1, json!([null, "abandoned"])));
}

#[test]
fn an_outage_is_given_back() {
    let mut running = Table::octopus();
    assert_eq!(ends_at(running.apply(Input::Resume { lost: 60_000 })), 68_000);

    let mut paused = Table::octopus();
    paused.connect(0..8, false).apply(Input::Resume { lost: 60_000 }).now = 60_000;
    assert_eq!(paused.game.next_deadline(), Some(TEN_MINUTES + 60_000));
    assert_eq!(ends_at(paused.connect([0], true)), 68_000);
}

#[test]
fn the_flags_that_others_see_are_frozen_at_night() {
    let mut table = Table::octopus();
    table.connect([0], false).skip_to("night").connect([0], true).connect([1], false);
    assert_eq!(table.column(2, "connected")[..2], [false, true]);
    assert_eq!(table.column(SPECTATOR, "connected")[..2], [false, true]);
    assert_eq!(table.column(0, "connected")[..2], [true, true]);
    assert_eq!(table.deadline().column(2, "connected")[..2], [true, false]);
}

#[test]
fn a_disconnected_player_keeps_their_choice_and_their_findings() {
    let mut table = Table::octopus().at("night");
    table.select(POLICE, MAFIA).connect([POLICE], false).deadline().connect([POLICE], true);
    assert_eq!(table.told(POLICE, "investigation"), [json!({"target": "p0", "mafia": true})]);
}

#[test]
fn a_table_that_drops_together_pauses_whoever_had_confirmed() {
    let mut table = Table::octopus();
    table.confirm([7]).connect(0..8, false);
    assert_eq!((table.phase().as_str(), ends_at(&table)), ("reveal", Value::Null));
}

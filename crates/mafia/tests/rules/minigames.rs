use madang_engine::{Dice, Game, Input};
use madang_mafia::{Deal, Mafia};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::*;

fn pick(kind: impl Into<Value>) -> Value {
    json!({"type": "minigame", "kind": kind.into()})
}

fn click() -> Value {
    json!({"type": "click"})
}

fn press(number: u16) -> Value {
    json!({"type": "press", "number": number})
}

impl Table {
    /// Plays on to the next morning's minigame.
    fn calling(mut self, kind: &str) -> Self {
        self.skip_to("night").all_send([MAFIA], pick(kind)).skip_to("minigame");
        self
    }

    fn fish(&mut self, seats: impl IntoIterator<Item = usize> + Clone, clicks: usize) -> &mut Self {
        for _ in 0..clicks {
            self.now += 100;
            self.all_send(seats.clone(), click());
        }
        self
    }

    fn press_up_to(&mut self, from: usize, last: u16) -> &mut Self {
        let next = self.view(from)["minigame"]["next"].as_u64().unwrap() as u16;
        for number in next..=last {
            self.now += 80;
            self.all_send([from], press(number));
        }
        self
    }

    fn minigame_winner(&self) -> Value {
        self.announced("minigame_ended").pop().unwrap()["winner"].take()
    }
}

#[test]
fn the_mafia_share_one_pick_and_nobody_else_has_or_sees_it() {
    let mut table = Table::octopus().at("night");
    table.all_send([MAFIA], pick("shark")).confirm([MAFIA]).all_send([PARTNER], pick("fishing"));

    assert_eq!(table.you(MAFIA)["minigame_pick"], "fishing");
    assert_eq!(table.you(MAFIA)["minigames_left"], json!(["fishing", "shark"]));
    assert_eq!(table.view(POLICE), Table::octopus().at("night").view(POLICE));
    assert_eq!(table.refusal(MAFIA, pick("shark")), "already_confirmed");
    assert_eq!(table.refusal(POLICE, pick("shark")), "wrong_phase");
    table.all_send([PARTNER], pick(Value::Null)).deadline();
    assert_eq!(table.refusal(MAFIA, pick("shark")), "wrong_phase");
    assert_eq!(table.deadline().phase(), "discussion");
}

#[test]
fn each_kind_is_played_once_a_match_and_none_if_the_rules_say_so() {
    let mut table = Table::octopus().calling("shark").at("night");
    assert_eq!(table.you(MAFIA)["minigame_pick"], Value::Null);
    assert_eq!(table.you(MAFIA)["minigames_left"], json!(["fishing"]));
    assert_eq!(table.refusal(MAFIA, pick("shark")), "minigame_used");

    for mut table in [table.calling("fishing"), Table::with_rules(json!({"minigames": false}))] {
        assert_eq!(table.skip_to("night").you(MAFIA)["minigames_left"], json!([]));
        assert_eq!(table.refusal(MAFIA, pick("fishing")), "wrong_phase");
    }
}

#[test]
fn a_minigame_has_its_own_length_and_command_and_no_confirming() {
    for (kind, seconds, action, other) in
        [("fishing", 20, "click", press(1)), ("shark", 30, "press", click())]
    {
        let mut table = Table::octopus().calling(kind);
        assert_eq!(table.game.next_deadline(), Some(table.now + seconds * 1000));
        assert_eq!(table.announced("minigame_began"), [json!({"kind": kind})]);
        assert_eq!(table.you(POLICE)["actions"], json!([action]));
        assert_eq!(table.refusal(POLICE, other), "wrong_phase");
        assert_eq!(table.refusal(POLICE, confirm()), "wrong_phase");
        assert_eq!(table.connect(1..8, false).leave(JESTER).phase(), "minigame");
        assert_eq!(table.deadline().view(POLICE)["minigame"], Value::Null);
        assert_eq!(table.minigame_winner(), "town", "a tie");
    }
}

#[test]
fn fishing_goes_to_the_higher_average_and_a_tie_to_the_town() {
    // The mafia average 3. The six others have 17, 18 or 19 clicks, the jester's among them.
    for (by_the_jester, winner) in [(2, "mafia"), (3, "town"), (4, "town")] {
        let mut table = Table::octopus().calling("fishing");
        table.fish([MAFIA], 6).fish(2..7, 3).fish([JESTER], by_the_jester).deadline();
        assert_eq!(
            table.announced("minigame_ended"),
            [json!({"kind": "fishing", "winner": winner})]
        );
    }
}

#[test]
fn the_dead_fish_and_count_but_leavers_do_not() {
    for (leaves, winner) in [(false, "town"), (true, "mafia")] {
        let mut table = Table::octopus();
        table.kill(MAYOR);
        let mut table = table.calling("fishing");
        assert_eq!(table.you(MAYOR)["actions"], json!(["click"]));
        table.fish([MAYOR], 6).fish([MAFIA, PARTNER], 1);
        if leaves {
            table.leave(MAYOR);
        }
        assert_eq!(table.deadline().minigame_winner(), winner);
    }

    let mut table = Table::octopus().calling("fishing");
    table.fish(2..8, 2).fish([MAFIA], 3).leave(PARTNER).deadline();
    assert_eq!(table.minigame_winner(), "mafia", "a leaver drags no average down");
}

#[test]
fn at_most_fifteen_clicks_count_in_any_second() {
    let mut table = Table::octopus().calling("fishing");
    let start = table.now + 900;
    for (after, clicks, counted) in [(0, 14, 14), (50, 2, 15), (999, 1, 15), (1000, 20, 29)] {
        table.now = start + after;
        table.all_send(vec![POLICE; clicks], click());
        let own = json!({"kind": "fishing", "clicks": counted, "cells": null, "next": null});
        assert_eq!(table.view(POLICE)["minigame"], own, "after {after} ms");
    }
    assert_eq!(table.view(DOCTOR)["minigame"]["clicks"], 0);
    assert_eq!(table.public()["minigame"], Value::Null);
    let scores = &table.deadline().recorded("minigame_scores")[0]["scores"];
    assert_eq!(scores[POLICE], json!({"player_id": id(POLICE), "score": 29}));
}

#[test]
fn a_mafia_win_costs_that_day_its_vote() {
    for (discussion, clicks, expected) in [
        (true, 1, ["discussion", "night"]),
        (true, 0, ["discussion", "vote"]),
        (false, 1, ["discussion", "night"]),
        (false, 0, ["vote", "night"]),
    ] {
        let mut table = Table::with_rules(json!({"discussion": discussion})).calling("fishing");
        table.fish([MAFIA], clicks);
        assert_eq!([(); 2].map(|()| table.deadline().phase()), expected);
        assert_eq!(table.skip_to("night").skip_to("vote").public()["turn"], 2);
    }
}

#[test]
fn a_pressed_cell_gains_sixteen_and_then_clears() {
    let mut deal = Deal::of(EIGHT);
    deal.shark_cells = vec![std::array::from_fn(|index| 16 - index as u16); 8];
    let mut table = Table::new(&deal, json!({}), &[]).calling("shark");
    for (pressed, last_three) in
        [(0, json!([3, 2, 1])), (2, json!([3, 18, 17])), (17, json!([19, 18, null]))]
    {
        let own = table.press_up_to(POLICE, pressed).view(POLICE)["minigame"].take();
        assert_eq!(json!(own["cells"].as_array().unwrap()[13..]), last_three);
        assert_eq!((&own["next"], &own["clicks"]), (&json!(pressed + 1), &Value::Null));
    }
    assert_eq!(table.view(DOCTOR)["minigame"]["next"], 1);
}

#[test]
fn each_player_is_dealt_their_own_shuffle() {
    let setup = Mafia::setup(&madang_mafia::Preset::Octopus.into(), 8).unwrap();
    let mut boards = Mafia::deal(&setup, 8, &mut Dice::seed_from_u64(1)).unwrap().shark_cells;
    assert!(boards.iter().all(|cells| (1..=16).all(|number| cells.contains(&number))));
    boards.sort_unstable();
    boards.dedup();
    assert_eq!(boards.len(), 8);
}

#[test]
fn a_press_must_be_the_next_number_and_80_ms_after_the_first() {
    let mut table = Table::octopus().calling("shark");
    table.all_send([POLICE, DOCTOR], press(1)).now += 79;
    assert_eq!(table.refusal(POLICE, press(2)), "too_fast");
    table.now += 1;
    for wrong in [0, 1, 3, 17, 32, u16::MAX] {
        assert_eq!(table.refusal(POLICE, press(wrong)), "wrong_number");
    }
    assert_eq!(table.all_send([POLICE], press(2)).view(POLICE)["minigame"]["next"], 3);
}

#[test]
fn presses_that_arrive_in_a_bunch_count_up_to_one_for_each_80_ms() {
    let old = Table::octopus().under_version_1(&madang_mafia::Deal::of(EIGHT));
    for (case, table, last) in [("today", Table::octopus(), 6), ("version 1", old, 2)] {
        let mut table = table.calling("shark");
        table.all_send([POLICE], press(1)).now += 400;
        for number in 2..=last {
            table.all_send([POLICE], press(number));
        }
        assert_eq!(table.refusal(POLICE, press(last + 1)), "too_fast", "{case}");
    }
}

#[test]
fn the_first_to_press_32_wins_for_their_team_at_once_and_unnamed() {
    for (finisher, winner) in [(PARTNER, "mafia"), (JESTER, "town"), (MAYOR, "town")] {
        let mut table = Table::octopus();
        table.kill(MAYOR);
        let mut table = table.calling("shark");
        assert_eq!(table.press_up_to(MAFIA, 31).press_up_to(finisher, 31).phase(), "minigame");

        assert_eq!(table.press_up_to(finisher, 32).phase(), "discussion");

        assert_eq!(table.announced("minigame_ended"), [json!({"kind": "shark", "winner": winner})]);
        assert_eq!(table.refusal(MAFIA, press(32)), "wrong_phase");
    }
}

#[test]
fn a_mafia_who_is_only_ahead_in_shark_wins_nothing() {
    let mut table = Table::octopus().calling("shark");
    assert_eq!(table.press_up_to(MAFIA, 31).deadline().minigame_winner(), "town");
}

#[test]
fn nobody_plays_during_a_pause_and_an_outage_keeps_the_scores() {
    let mut table = Table::new(&Deal::of(EIGHT), json!({}), &[MAFIA]).calling("fishing");
    table.fish([MAFIA], 2).connect(1..8, false);
    assert_eq!(table.refusal(MAFIA, click()), "wrong_phase");
    table.connect([POLICE], true).apply(Input::Resume { lost: 5_000 }).fish([MAFIA], 1);
    assert_eq!(table.view(MAFIA)["minigame"]["clicks"], 3);
}

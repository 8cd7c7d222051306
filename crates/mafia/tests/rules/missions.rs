use madang_engine::{Dice, Game};
use madang_mafia::{Deal, Gesture, Mafia};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::*;

fn gesture(name: &str) -> Value {
    json!({"type": "gesture", "name": name})
}

/// Wildcat at its first dawn, whose day alone has a mission.
fn on_a_mission(rules: Value) -> Table {
    let mut deal = Deal::of(CATS);
    deal.missions.insert(2, Gesture::Victory);
    Table::new(&deal, json!({"preset": "wildcat", "rules": rules}), &[])
}

#[test]
fn the_living_mafia_alone_are_given_the_gesture_at_dawn() {
    let mut table = on_a_mission(json!({"dead_see_all": true})).at("night");
    assert_eq!(table.you(MAFIA)["mission"], Value::Null);
    table.kill(CITIZEN);
    for of in (0..8).chain([SPECTATOR]) {
        let is_told = of <= PARTNER;
        assert_eq!(table.you(of)["mission"], json!(is_told.then_some("victory")));
        assert_eq!(table.told(of, "mission_given").len(), usize::from(is_told));
    }
}

#[test]
fn only_a_living_mafia_completes_the_mission() {
    let mut deal = Deal::of(CATS);
    deal.missions.insert(3, Gesture::Victory);
    let mut table = Table::new(&deal, json!({"preset": "wildcat"}), &[]);
    assert_eq!(table.skip_to("dawn").refusal(MAFIA, gesture("victory")), "wrong_phase");
    table.execute(PARTNER).skip_to("dawn");

    assert_eq!(table.you(PARTNER)["mission"], Value::Null);
    assert_eq!(table.refusal(PARTNER, gesture("victory")), "dead");
    assert_eq!(table.refusal(MAFIA, gesture("love_you")), "wrong_gesture");
    for (from, name) in (2..8).flat_map(|from| [(from, "victory"), (from, "love_you")]) {
        assert_eq!(table.refusal(from, gesture(name)), "wrong_phase");
    }
}

#[test]
fn a_mission_that_is_done_is_told_once_with_no_name_and_keeps_the_kill() {
    for phase in ["dawn", "discussion", "vote"] {
        let mut table = on_a_mission(json!({"discussion": true})).at("dawn").at(phase);
        table.confirm([PARTNER]).all_send([PARTNER], gesture("Victory"));

        assert_eq!(table.announced("mission_done"), [json!({})]);
        assert_eq!(table.recorded("gesture_shown"), [json!({"player_id": id(PARTNER)})]);
        assert_eq!(table.you(MAFIA)["mission"], Value::Null);
        assert_eq!(table.refusal(MAFIA, gesture("victory")), "wrong_phase");
        assert_eq!(table.kill(CITIZEN).living().len(), 7);
    }
}

#[test]
fn the_mission_closes_with_the_vote_and_failing_it_costs_one_night_s_kill() {
    let mut table = on_a_mission(json!({}));
    assert_eq!(table.accuse(POLICE).refusal(MAFIA, gesture("victory")), "wrong_phase");
    assert_eq!([MAFIA, POLICE].map(|of| table.told(of, "mission_failed").len()), [1, 0]);

    table.skip_to("night");
    for of in (0..8).chain([SPECTATOR]) {
        assert_eq!(table.you(of)["mission_failed"] == true, of <= PARTNER);
    }
    assert_eq!(table.you(MAFIA)["actions"], json!(["confirm"]));
    assert_eq!(table.you(MAFIA)["targets"], json!([]));
    assert_eq!(table.refusal(MAFIA, select(CITIZEN)), "wrong_phase");
    table.skip_to("dawn");

    let mut idle = Table::wildcat();
    idle.accuse(POLICE).skip_to("dawn");
    assert_eq!((table.view(CITIZEN), table.log(CITIZEN)), (idle.view(CITIZEN), idle.log(CITIZEN)));
    assert_eq!(table.kill(CITIZEN).living().len(), 7);
}

#[test]
fn under_version_1_the_pointer_moves_after_a_failed_mission_and_kills_nobody() {
    let mut deal = Deal::of(CATS);
    deal.missions.insert(2, Gesture::Victory);
    let mut table = Table::wildcat().under_version_1(&deal);
    assert_eq!(table.accuse(POLICE).kill(CITIZEN).living().len(), 8);
}

#[test]
fn on_a_day_without_a_vote_the_mission_closes_with_the_discussion() {
    for (is_done, living) in [(true, 7), (false, 8)] {
        let mut table = on_a_mission(json!({"minigames": true})).at("night");
        table.all_send([MAFIA], json!({"type": "minigame", "kind": "fishing"})).skip_to("minigame");
        table.all_send([MAFIA], json!({"type": "click"})).deadline();
        assert_eq!(table.phase(), "discussion");
        table.all_send(is_done.then_some(MAFIA), gesture("victory"));
        table.skip_to("night").all_send(is_done.then_some(MAFIA), select(CITIZEN));
        assert_eq!(table.skip_to("dawn").living().len(), living);
    }
}

#[test]
fn missions_are_dealt_as_often_as_the_rules_say_from_day_two() {
    for (chance, days) in [(0, 0..=0), (30, 1_370..=1_570), (100, 4_900..=4_900)] {
        let settings = json!({"preset": "wildcat", "rules": {"mission_chance": chance}});
        let setup = Mafia::setup(&serde_json::from_value(settings).unwrap(), 8).unwrap();
        let dice = &mut Dice::seed_from_u64(1);
        let missions: Vec<_> =
            (0..100).flat_map(|_| Mafia::deal(&setup, 8, dice).unwrap().missions).collect();

        assert!(days.contains(&missions.len()), "{} at {chance}%", missions.len());
        assert!(missions.iter().all(|(turn, _)| (2..=50).contains(turn)));
        for gesture in Gesture::ALL {
            assert_eq!(missions.iter().any(|(_, it)| it == gesture), chance > 0);
        }
    }
}

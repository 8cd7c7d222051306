//! How the actions of one night bear on each other. `docs/roles.md` has the same table of cases.

use serde_json::{Value, json};

use crate::table::*;

/// Plays a first night with the choices in this order and in the reverse.
#[track_caller]
fn night(roles: &str, choices: &str) -> Table {
    let reversed = Vec::from_iter(choices.rsplit(',')).join(",");
    let [one, other] = [choices, &reversed].map(|choices| {
        let mut table = Table::night_of(roles, 5);
        table.night(choices);
        table
    });
    assert_eq!(json!(one.game.log()), json!(other.game.log()), "the order of clicks mattered");
    one
}

#[test]
fn who_dies() {
    let rows: &[(&str, &str, &str, &[usize])] = &[
        ("two killers pick each other", "mafia vigilante", "0>1, 1>0", &[0, 1]),
        ("a swap", "mafia bus_driver", "0>3, 1>3+4", &[4]),
        ("a blocker picks the driver", "mafia bus_driver roleblocker", "0>3, 1>3+4, 2>1", &[3]),
        ("two attacks on a patient", "mafia vigilante doctor", "0>3, 1>3, 2>3", &[3]),
        ("two doctors stop two", "mafia vigilante doctor doctor", "0>4, 1>4, 2>4, 3>4", &[]),
        ("two attacks on a vest", "mafia vigilante bulletproof", "0>2, 1>2", &[2]),
        ("two attacks on a prisoner", "mafia vigilante jailkeeper", "0>3, 1>3, 2>3", &[]),
        ("a strongman and a doctor", "strongman doctor", "0>3, 1>3", &[3]),
        ("a strongman and a jail", "strongman jailkeeper", "0>3, 1>3", &[3]),
        ("a strongman and a guard", "strongman bodyguard", "0>3, 1>3", &[3]),
        ("the killer is blocked", "mafia roleblocker", "0>3, 1>0", &[]),
        ("the blocker is blocked", "mafia roleblocker roleblocker", "0>3, 1>0, 2>1", &[3]),
        ("the killer is redirected", "mafia redirector", "0>3, 1>0+4", &[4]),
        ("redirections cancel", "mafia redirector redirector", "0>3, 1>0+4, 2>0+5", &[3]),
        ("redirected, then swapped", "mafia redirector bus_driver", "0>3, 1>0+4, 2>4+5", &[5]),
        ("swaps that overlap", "mafia bus_driver bus_driver", "0>3, 1>3+4, 2>3+5", &[3]),
        ("a block is swapped away", "mafia roleblocker bus_driver", "0>3, 1>0, 2>0+4", &[3]),
        ("a block is swapped on", "mafia roleblocker bus_driver", "0>3, 1>4, 2>0+4", &[]),
        ("a rod draws a kill", "mafia lightning_rod", "0>3, 1>1", &[1]),
        ("a rod draws the block", "mafia lightning_rod roleblocker", "0>3, 1>1, 2>0", &[1]),
        ("a rod is blocked", "mafia lightning_rod roleblocker", "0>3, 1>1, 2>1", &[3]),
        ("a hider is shot at", "mafia hider", "0>1, 1>3", &[]),
        ("a hider's cover is shot", "mafia hider", "0>3, 1>3", &[1, 3]),
        ("a hider cannot be blocked", "mafia hider roleblocker", "0>1, 1>3, 2>1", &[]),
        ("a guard", "mafia bodyguard", "0>3, 1>3", &[1]),
        ("a doctor spares the guard", "mafia bodyguard doctor", "0>3, 1>3, 2>3", &[]),
        ("a guard takes one attack", "mafia bodyguard vigilante", "0>3, 1>3, 2>3", &[1, 3]),
        ("a guard strikes back", "mafia elite_bodyguard", "0>3, 1>3", &[0, 1]),
        ("a bomb", "mafia bomb", "0>1", &[0, 1]),
        ("a saved bomb", "mafia bomb doctor", "0>1, 2>1", &[]),
        ("a veteran on alert", "mafia veteran doctor", "0>1, 1>1, 2>1", &[0, 2]),
        ("a veteran asleep", "mafia veteran doctor", "0>3, 2>1", &[3]),
        ("lovers of tonight", "mafia cupid", "0>3, 1>3+4", &[3, 4]),
        ("a chain of deaths", "mafia hunter mad_scientist", "0>1, 1>2", &[0, 1, 2, 3]),
        ("an ascetic is not saved", "mafia doctor ascetic", "0>2, 1>2", &[2]),
        ("an ascetic is not swapped", "mafia bus_driver ascetic", "0>3, 1>3+2", &[3]),
    ];
    for (case, roles, choices, dead) in rows {
        assert_eq!(night(roles, choices).dead(), *dead, "{case}");
    }
}

/// What came of each step of `actor` in the last night, and by whom.
fn outcomes(table: &Table, actor: usize) -> Vec<Value> {
    let night = table.recorded("explained").pop().unwrap();
    let own = night["steps"].as_array().unwrap().iter().filter(|it| it["player_id"] == id(actor));
    own.map(|step| json!([step["effect"], step["outcome"], step["by"]])).collect()
}

#[test]
fn a_block_wins_its_loop_with_a_redirector_or_a_jailkeeper() {
    let table = night("mafia roleblocker redirector", "0>3, 1>2, 2>1+0");
    assert_eq!(outcomes(&table, 2), [json!(["redirect", "blocked", ["p1"]])]);
    assert_eq!(table.dead(), [3], "the block was not sent to the mafia");

    let table = night("mafia roleblocker jailkeeper", "0>1, 1>2, 2>1");
    assert_eq!(outcomes(&table, 2), [json!(["block", "blocked", ["p1"]])]);
    assert_eq!(table.dead(), [1], "the jail did not protect");
}

#[test]
fn a_blocked_police_gets_no_result_and_a_blocked_doctor_hears_nothing() {
    let blocked = night("mafia police doctor roleblocker roleblocker", "1>0, 2>5, 3>1, 4>2");
    assert_eq!(blocked.told(1, "no_result"), [json!({"ability": "investigate"})]);
    assert!(blocked.told(1, "investigation").is_empty());

    let free = night("mafia police doctor roleblocker roleblocker", "1>0, 2>5");
    assert_eq!((blocked.log(2), blocked.view(2)), (free.log(2), free.view(2)));
}

#[test]
fn a_blocked_power_is_spent() {
    let mut table = night("mafia reporter roleblocker", "1>0, 2>1");
    assert!(table.announced("scoop").is_empty());
    assert_eq!(table.you(1)["abilities"][0]["uses_left"], 0);
    assert_eq!(table.skip_to("night").refusal(1, select(0)), "wrong_phase");
}

#[test]
fn a_tracker_sees_where_an_action_landed() {
    for (case, choices, seen) in [
        ("undisturbed", "0>4, 1>0", vec![4]),
        ("blocked", "0>4, 1>0, 2>0", vec![]),
        ("redirected", "0>4, 1>0, 3>0+5", vec![5]),
    ] {
        let table = night("mafia tracker roleblocker redirector", choices);
        assert_eq!(table.told(1, "finding")[0]["players"], ids(seen), "{case}");
    }
}

#[test]
fn a_redirected_police_is_told_of_the_player_whom_they_chose() {
    let table = night("mafia police bus_driver", "1>3, 2>3+0");
    assert_eq!(table.told(1, "investigation"), [json!({"target": "p3", "mafia": true})]);
}

#[test]
fn a_recruit_who_is_shot_dies_unconverted_and_one_who_is_inspected_shows_the_new_team() {
    let shot = night("mafia cult_leader", "0>3, 1>3");
    assert_eq!((shot.dead(), &shot.you(3)["team"]), (vec![3], &json!("town")));
    assert!(shot.told(3, "role_changed").is_empty());

    let recruited = night("mafia cult_leader parity_cop", "1>3, 2>3+1");
    assert_eq!(recruited.told(2, "finding")[0]["yes"], true);
    let turned = night("mafia cursed police", "0>1, 2>1");
    assert_eq!(turned.told(2, "investigation")[0]["mafia"], true);
}

#[test]
fn a_gun_owner_s_visitor_dies_and_their_action_still_happens() {
    let inspected = night("mafia gun_owner police", "2>1");
    assert_eq!((inspected.dead(), inspected.told(2, "investigation").len()), (vec![2], 1));
    assert_eq!(night("mafia gun_owner", "0>1").dead(), [0, 1]);
}

#[test]
fn whoever_last_moved_the_pointer_carries_out_the_kill() {
    for (case, choices, dead) in [
        ("the mover is blocked", "0>4, 1>5, 2>1", vec![]),
        ("the other is blocked", "0>4, 1>5, 2>0", vec![5]),
        ("agreeing moves nothing", "0>4, 1>4, 2>0", vec![]),
        ("the strongman moved it", "0>5, 1>4, 3>4", vec![4]),
        ("the strongman did not", "1>5, 0>4, 3>4", vec![]),
    ] {
        let mut table = Table::night_of("mafia strongman roleblocker doctor", 4);
        assert_eq!(table.night(choices).dead(), dead, "{case}");
    }
}

#[test]
fn the_record_explains_a_night_and_nobody_is_told_it() {
    let table = night("mafia doctor roleblocker bus_driver", "0>4, 1>5, 2>1, 3>4+5");

    let step = |actor, role, ability, effect, targets: &[usize], outcome, by: &[usize]| {
        json!({
            "player_id": id(actor), "role": role, "ability": ability, "effect": effect,
            "targets": ids(targets.to_vec()), "outcome": outcome, "by": ids(by.to_vec()),
        })
    };
    let steps = [
        step(0, "mafia", "kill", "kill", &[4], "redirected", &[3]),
        step(1, "doctor", "protect", "protect", &[5], "blocked", &[2]),
        step(2, "roleblocker", "block", "block", &[1], "worked", &[]),
        step(3, "bus_driver", "swap", "redirect", &[4, 5], "worked", &[]),
        step(0, "mafia", "kill", "kill", &[5], "worked", &[]),
    ];
    assert_eq!(table.recorded("explained"), [json!({"steps": steps})]);
    assert!((0..9).all(|seat| table.told(seat, "explained").is_empty()));
}

use madang_mafia::Deal;
use serde_json::json;

use crate::table::*;

#[test]
fn leaving_is_death_and_never_a_jester_s_win() {
    let mut table = Table::octopus();
    table.accuse(JESTER).all_send(0..7, verdict(true)).leave(JESTER);

    assert_eq!((table.phase().as_str(), table.living()), ("night", Vec::from_iter(0..7)));
    for event in ["left", "trial_cancelled"] {
        assert_eq!(table.announced(event), [json!({"player_id": id(JESTER)})]);
    }
    assert!(table.announced("executed").is_empty());
    assert_eq!(table.refusal(JESTER, chat("grave", "hello")), "not_playing");
}

#[test]
fn votes_by_and_for_the_leaver_are_dropped_and_those_voters_unlocked() {
    let mut table = Table::octopus().at("vote");
    table.select(2, 7).select(7, 0).select(3, 0).confirm([2, 3, 7]).leave(7);

    assert_eq!(
        table.public()["votes"],
        json!([{"voter": "p3", "target": "p0", "confirmed": true}])
    );
    assert_eq!(table.refusal(2, select(7)), "invalid_target");
    assert_eq!(table.select(2, 0).you(2)["selection"], "p0");
}

#[test]
fn a_leaver_s_verdict_is_dropped_and_the_jury_shrinks() {
    let mut table = Table::octopus();
    table.accuse(0).all_send(4..8, verdict(true)).confirm([4]).leave(7);
    assert_eq!(table.you(4)["confirmed"], true);
    let executed = json!({"player_id": "p0", "yes": 3, "no": 0});
    assert_eq!(table.deadline().announced("executed"), [executed]);
}

#[test]
fn night_choices_for_the_leaver_are_dropped() {
    let mut table = Table::octopus().at("night");
    table.all_send([MAFIA, POLICE, REPORTER], select(MAYOR)).confirm([MAFIA]).leave(MAYOR);
    assert_eq!(table.you(MAFIA)["selection"], json!(null));
    assert_eq!(table.you(MAFIA)["actions"], json!(["select", "confirm", "minigame"]));

    table.deadline();
    assert_eq!(table.announced("quiet_night").len(), 1);
    assert!(table.told(POLICE, "investigation").is_empty() && table.announced("scoop").is_empty());
    assert_eq!(table.skip_to("night").you(REPORTER)["actions"], json!(["select", "confirm"]));
}

#[test]
fn a_leaver_s_power_goes_with_them_but_the_shared_pointer_stays() {
    let mut table = Table::octopus().at("night");
    table.all_send([MAFIA, DOCTOR], select(MAYOR)).leave(MAFIA).leave(DOCTOR).deadline();
    assert_eq!(table.announced("killed"), [json!({"player_id": id(MAYOR)})]);
}

#[test]
fn a_phase_does_not_wait_for_the_one_who_left() {
    for (phase, next) in [("reveal", "night"), ("discussion", "vote"), ("vote", "night")] {
        assert_eq!(Table::octopus().at(phase).confirm(0..7).leave(7).phase(), next);
    }
}

#[test]
fn the_win_check_runs_and_a_living_leaver_forfeits() {
    let mut table = Table::octopus().at("night");
    assert_eq!(table.leave(DOCTOR).leave(MAFIA).phase(), "night");
    assert_eq!(table.leave(PARTNER).ending(), json!(["town", "mafia_eliminated"]));
    assert_eq!(table.winners(), [POLICE, CRAZY, MAYOR, REPORTER]);
    assert!(table.game.outcome().unwrap().seats[DOCTOR].left);

    let mut close = Table::dealt(plain(2, 5), json!({}));
    assert_eq!(close.accuse(4).leave(4).ending(), json!(["mafia", "mafia_parity"]));
}

#[test]
fn the_dead_leave_freely_and_keep_their_team_s_result() {
    let mut table = Table::octopus();
    table.kill(DOCTOR).skip_to("night").confirm([MAYOR]).leave(DOCTOR);
    assert_eq!(table.you(MAYOR)["confirmed"], true);

    table.execute(MAFIA).execute(PARTNER);
    let doctor = &table.game.outcome().unwrap().seats[DOCTOR];
    assert_eq!((doctor.won, doctor.left), (true, false));
}

#[test]
fn the_acquitted_leaving_does_not_cut_the_verdict_short() {
    let mut table = Table::octopus();
    assert_eq!(table.accuse(MAYOR).deadline().leave(MAYOR).phase(), "verdict");
    assert!(table.announced("trial_cancelled").is_empty());
}

#[test]
fn a_match_that_its_last_human_leaves_is_left_to_its_bots() {
    let new = || Table::new(&Deal::of(EIGHT), json!({}), &[0, 1, 2, 3, 4, 5]);
    let mut table = new();
    assert!(!table.leave(6).game.is_left_to_bots());
    assert!(table.leave(7).game.is_left_to_bots());
    assert_eq!(table.public()["phase"]["ends_at"], 8_000);

    let mut old = new().under_version_1(&Deal::of(EIGHT));
    assert_eq!(old.leave(6).leave(7).ending(), json!([null, "abandoned"]));
}

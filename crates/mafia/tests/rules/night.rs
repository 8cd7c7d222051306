use madang_engine::Dice;
use madang_mafia::{Deal, Role};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::*;

#[test]
fn the_mafia_s_target_dies_unless_the_doctor_chose_them() {
    for (case, attacked, protected, dies) in [
        ("no attack", None, Some(MAYOR), None),
        ("no doctor", Some(MAYOR), None, Some(MAYOR)),
        ("the wrong patient", Some(MAYOR), Some(POLICE), Some(MAYOR)),
        ("a save", Some(MAYOR), Some(MAYOR), None),
        ("the doctor saves themself", Some(DOCTOR), Some(DOCTOR), None),
    ] {
        let mut table = Table::octopus().at("night");
        table.select(MAFIA, attacked).select(DOCTOR, protected).deadline();

        let killed = Vec::from_iter(dies.map(|victim| json!({"player_id": id(victim)})));
        assert_eq!(table.announced("killed"), killed, "{case}");
        assert_eq!(table.announced("quiet_night").len(), 1 - killed.len(), "{case}");
        assert_eq!(table.living(), Vec::from_iter((0..8).filter(|it| Some(*it) != dies)), "{case}");
    }
}

#[test]
fn a_protection_lasts_one_night() {
    let mut table = Table::octopus().at("night");
    table.select(DOCTOR, MAYOR).deadline().kill(MAYOR);
    assert_eq!(table.you(MAYOR)["alive"], false);
}

#[test]
fn the_mafia_share_a_pointer_that_the_unconfirmed_can_still_move() {
    let mut table = Table::octopus().at("night");
    table.select(MAFIA, MAYOR).confirm([MAFIA]);
    assert_eq!(table.you(PARTNER)["selection"], id(MAYOR));
    assert_eq!(table.refusal(MAFIA, select(POLICE)), "already_confirmed");

    table.select(PARTNER, JESTER);
    assert_eq!(table.you(MAFIA)["selection"], id(JESTER));
    assert_eq!(table.deadline().living(), Vec::from_iter(0..7));
}

#[test]
fn any_mafia_can_cancel_the_pointer() {
    let mut table = Table::octopus().at("night");
    table.select(MAFIA, MAYOR).select(PARTNER, None).deadline();
    assert_eq!(table.living().len(), 8);
}

#[test]
fn each_role_has_its_own_targets() {
    let mut table = Table::octopus();
    table.kill(MAYOR).skip_to("night");
    for (actor, targets) in [
        (MAFIA, vec![2, 3, 4, 6, 7]),
        (DOCTOR, vec![0, 1, 2, 3, 4, 6, 7]),
        (POLICE, vec![0, 1, 2, 4, 6, 7]),
        (CRAZY, vec![0, 1, 2, 3, 6, 7]),
        (REPORTER, vec![0, 1, 2, 3, 4, 7]),
        (JESTER, vec![]),
        (MAYOR, vec![]),
    ] {
        assert_eq!(table.you(actor)["targets"], ids(targets), "{}", EIGHT[actor]);
    }
}

#[test]
fn the_police_alone_learns_at_dawn_whether_the_last_selection_is_mafia() {
    for (target, mafia) in [(PARTNER, true), (JESTER, false), (CRAZY, false)] {
        let mut table = Table::octopus().at("night");
        table.select(POLICE, MAFIA).select(POLICE, target);
        assert!(table.told(POLICE, "investigation").is_empty());

        table.deadline();
        let finding = json!({"target": id(target), "mafia": mafia});
        assert_eq!(table.told(POLICE, "investigation"), [finding]);
        for other in (0..8).chain([SPECTATOR]).filter(|it| *it != POLICE) {
            assert!(table.told(other, "investigation").is_empty());
        }
    }
}

#[test]
fn the_crazy_police_gets_the_dealt_answer_every_time() {
    let mut deal = Deal::of(EIGHT);
    deal.delusions[CRAZY] = seat(DOCTOR).into();
    let mut table = Table::new(&deal, json!({}), &[]);
    for target in [DOCTOR, MAFIA, DOCTOR, MAFIA] {
        table.skip_to("night").select(CRAZY, target).deadline();
    }
    let findings = table.told(CRAZY, "investigation");
    assert_eq!(Vec::from_iter(findings.iter().map(|it| &it["mafia"])), [true, false, true, false]);
}

#[test]
fn deals_are_fair_and_delusions_follow_the_mafia_s_share_whatever_the_truth() {
    const DEALS: usize = 2_000;
    let setup = GAME.setup(&json!({"preset": "octopus"}), 8).unwrap();
    let mut dice = Dice::seed_from_u64(1);
    let (mut mafia_by_seat, mut on_mafia, mut on_others) = ([0; 8], 0, 0);
    for _ in 0..DEALS {
        let deal: Deal = serde_json::from_value(GAME.deal(&setup, 8, &mut dice).unwrap()).unwrap();
        let crazy = deal.roles.iter().position(|role| *role == Role::CRAZY_POLICE).unwrap();
        for (index, role) in deal.roles.iter().enumerate() {
            let suspected = usize::from(deal.delusions[crazy].contains(seat(index)));
            mafia_by_seat[index] += usize::from(*role == Role::MAFIA);
            *if *role == Role::MAFIA { &mut on_mafia } else { &mut on_others } += suspected;
        }
    }
    let shares = mafia_by_seat.map(|count| (count, DEALS));
    for (count, of) in shares.into_iter().chain([(on_mafia, 2 * DEALS), (on_others, 6 * DEALS)]) {
        assert!((count as f64 / of as f64 - 0.25).abs() < 0.035, "{count} of {of}");
    }
}

#[test]
fn a_scoop_publishes_the_true_role_once_a_match() {
    let mut table = Table::octopus().at("night");
    table.select(REPORTER, CRAZY).deadline();

    assert_eq!(table.announced("scoop"), [json!({"target": id(CRAZY), "role": "crazy_police"})]);
    assert_eq!(table.column(SPECTATOR, "role")[CRAZY], "crazy_police");
    assert_eq!(table.you(CRAZY)["role"], "crazy_police");
    assert_eq!(table.skip_to("night").refusal(REPORTER, select(MAFIA)), "wrong_phase");
    assert_eq!(table.you(REPORTER)["actions"], json!(["confirm"]));
}

#[test]
fn a_reporter_who_selects_nobody_keeps_the_power() {
    let mut table = Table::octopus().at("night");
    table.select(REPORTER, MAFIA).select(REPORTER, None).confirm([REPORTER]).deadline();
    table.skip_to("night").select(REPORTER, JESTER).deadline();
    assert_eq!(table.announced("scoop"), [json!({"target": id(JESTER), "role": "jester"})]);
}

#[test]
fn a_player_killed_tonight_still_acts() {
    for (victim, event) in [(POLICE, "investigation"), (REPORTER, "scoop")] {
        let mut table = Table::octopus().at("night");
        table.select(victim, MAFIA).kill(victim);
        assert_eq!(table.you(victim)["alive"], false);
        assert_eq!(table.told(victim, event).len(), 1, "{event}");
    }
}

#[test]
fn the_deal_the_choices_and_the_saves_are_kept_for_the_record() {
    let mut table = Table::octopus().at("night");
    table.select(DOCTOR, MAYOR).select(POLICE, MAFIA).kill(MAYOR);

    let roles =
        Value::from_iter(EIGHT.iter().enumerate().map(|(at, role)| (id(at), role.as_str())));
    assert_eq!(table.recorded("dealt"), [json!({"roles": roles})]);
    let choices = json!([{"player_id": "p2", "target": "p5"}, {"player_id": "p3", "target": "p0"}]);
    assert_eq!(table.recorded("night_choices"), [json!({"attacked": "p5", "choices": choices})]);
    assert_eq!(table.recorded("saved"), [json!({"player_id": "p5"})]);
}

#[test]
fn the_mafia_alone_see_who_of_them_agree_on_the_pointer() {
    let mut table = Table::octopus().at("night");
    for (case, from, target, agreeing) in [
        ("a pick", MAFIA, Some(MAYOR), vec![MAFIA]),
        ("the same pick", PARTNER, Some(MAYOR), vec![MAFIA, PARTNER]),
        ("twice", PARTNER, Some(MAYOR), vec![MAFIA, PARTNER]),
        ("another pick", PARTNER, Some(DOCTOR), vec![PARTNER]),
        ("a cancel", MAFIA, None, vec![]),
    ] {
        table.select(from, target);
        assert_eq!(table.you(MAFIA)["selection"], json!(target.map(id)), "{case}");
        assert_eq!(table.you(MAFIA)["selected_by"], ids(agreeing), "{case}");
        assert_eq!(table.you(DOCTOR)["selected_by"], json!([]), "{case}");
    }
    assert_eq!(table.select(MAFIA, MAYOR).leave(MAYOR).you(MAFIA)["selected_by"], json!([]));
}

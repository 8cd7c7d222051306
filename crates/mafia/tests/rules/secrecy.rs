//! Matches that differ only in a secret must look the same to those who may not know it.

use madang_mafia::{Deal, Role};
use serde_json::{Value, json};

use crate::table::*;

#[track_caller]
fn assert_alike(one: &Table, other: &Table, viewers: impl IntoIterator<Item = usize>) {
    let seen = |table: &Table, of| (table.view(of).to_string(), json!(table.log(of)).to_string());
    for of in viewers.into_iter().chain([SPECTATOR]) {
        assert_eq!(seen(one, of), seen(other, of), "viewer {of}");
    }
}

fn known_roles(table: &Table, of: usize) -> Value {
    let roles = table.column(of, "role").into_iter().enumerate();
    roles.filter(|(_, role)| !role.is_null()).map(|(index, role)| (id(index), role)).collect()
}

#[test]
fn a_player_knows_their_own_role_and_a_mafia_their_partners() {
    let mut table = Table::octopus();
    table.kill(DOCTOR).execute(PARTNER);
    for (of, known) in [
        (MAFIA, json!({"p0": "mafia", "p1": "mafia"})),
        (PARTNER, json!({"p0": "mafia", "p1": "mafia"})),
        (DOCTOR, json!({"p2": "doctor"})),
        (CRAZY, json!({"p4": "police"})),
        (JESTER, json!({"p7": "jester"})),
        (SPECTATOR, json!({})),
    ] {
        assert_eq!(known_roles(&table, of), known);
    }
}

#[test]
fn any_death_publishes_the_role_if_the_rules_say_so() {
    let mut table = Table::with_rules(json!({"reveal_on_death": true}));
    table.kill(CRAZY).execute(MAFIA).leave(JESTER);
    let known = json!({"p0": "mafia", "p4": "crazy_police", "p7": "jester"});
    assert_eq!(known_roles(&table, SPECTATOR), known);
    assert_eq!(table.you(CRAZY)["role"], "crazy_police");
    let revealed = table.announced("role_revealed");
    assert_eq!(revealed.len(), 3);
    assert_eq!(revealed[0], json!({"player_id": "p4", "role": "crazy_police"}));
}

#[test]
fn a_crazy_police_who_happens_to_be_right_is_a_police_to_the_byte() {
    let mut swapped = Deal::of(EIGHT);
    swapped.roles.swap(POLICE, CRAZY);
    swapped.delusions[POLICE] = seat(MAFIA).into();
    let mut sane = Table::octopus();
    let mut crazy = Table::new(&swapped, json!({}), &[]);
    for target in [MAFIA, JESTER, MAYOR, DOCTOR] {
        for phase in ["night", "dawn", "vote"] {
            for command in [select(POLICE), select(target), verdict(true), confirm(), confirm()] {
                let answer = sane.skip_to(phase).send(POLICE, command.clone());
                assert_eq!(crazy.skip_to(phase).send(POLICE, command), answer);
                assert_alike(&sane, &crazy, 0..8);
            }
        }
    }
    assert_eq!(crazy.told(POLICE, "investigation").len(), 4);
    assert_alike(sane.kill(POLICE), crazy.kill(POLICE), 0..8);
}

#[test]
fn a_save_looks_like_no_attack_even_to_the_doctor() {
    let [saved, quiet] = [Some(MAYOR), None].map(|attacked| {
        let mut table = Table::octopus().at("night");
        table.select(MAFIA, attacked).select(DOCTOR, MAYOR);
        table.at("dawn")
    });
    assert_alike(&saved, &quiet, (0..8).filter(|it| *it != MAFIA));
}

#[test]
fn night_choices_and_confirmations_are_hidden_from_the_living_and_the_dead() {
    let [mut busy, idle] = [(); 2].map(|()| {
        let mut table = Table::octopus();
        table.kill(JESTER).execute(PARTNER);
        table.at("night")
    });
    let actors = [MAFIA, DOCTOR, POLICE, CRAZY, REPORTER];
    busy.all_send(actors, select(MAYOR)).confirm(actors).connect([POLICE], false);
    assert_alike(&busy, &idle, [MAYOR, JESTER, PARTNER]);
}

#[test]
fn when_a_phase_ends_does_not_tell_whether_anyone_had_chosen_a_leaver() {
    for phase in ["night", "vote"] {
        let [chosen, ignored] = [JESTER, MAYOR].map(|target| {
            let mut table = Table::with_rules(json!({"secret_ballot": true})).at(phase);
            table.select(POLICE, target).confirm(0..7).leave(JESTER);
            table
        });
        assert_alike(&chosen, &ignored, (0..7).filter(|it| *it != POLICE));
    }
}

#[test]
fn scoops_do_not_tell_which_reporter_wrote_which() {
    let roles = [Role::MAFIA, Role::REPORTER, Role::REPORTER, Role::CITIZEN, Role::JESTER];
    let night = |first, second: Option<usize>| {
        let mut table = Table::dealt(roles, json!({})).at("night");
        table.select(1, first).select(2, second);
        table.at("dawn")
    };
    assert_alike(&night(3, Some(4)), &night(4, Some(3)), [0, 3, 4]);
    assert_alike(&night(3, Some(3)), &night(3, None), [0, 1, 3, 4]);
}

use madang_engine::Input;
use madang_mafia::Role;
use serde_json::json;

use crate::table::*;

#[test]
fn the_town_wins_with_its_dead_when_the_last_mafia_dies() {
    let mut table = Table::octopus();
    assert_eq!(table.kill(DOCTOR).execute(MAFIA).phase(), "verdict");
    assert_eq!(table.execute(PARTNER).ending(), json!(["town", "mafia_eliminated"]));
    assert_eq!(table.winners(), [DOCTOR, POLICE, CRAZY, MAYOR, REPORTER]);
}

#[test]
fn the_mafia_wins_on_drawing_level() {
    let mut by_night = Table::dealt(plain(2, 6), json!({}));
    assert_eq!(by_night.kill(5).phase(), "dawn");
    assert_eq!(by_night.kill(4).ending(), json!(["mafia", "mafia_parity"]));
    assert_eq!(by_night.winners(), [0, 1]);

    let mut by_day = Table::dealt(plain(2, 5), json!({}));
    assert_eq!(by_day.execute(4).ending(), json!(["mafia", "mafia_parity"]));
}

#[test]
fn level_is_by_heads_and_a_jester_is_one_of_the_rest() {
    let mut table =
        Table::dealt([Role::MAFIA, Role::MAYOR, Role::JESTER, Role::CITIZEN], json!({}));
    assert_eq!(table.kill(3).phase(), "dawn");
    assert_eq!(table.kill(2).ending(), json!(["mafia", "mafia_parity"]));
}

#[test]
fn an_executed_jester_wins_alone_even_as_the_mafia_draws_level() {
    let mut table = Table::dealt(
        [Role::MAFIA, Role::MAFIA, Role::JESTER, Role::JESTER, Role::CITIZEN],
        json!({}),
    );
    assert_eq!(table.execute(3).ending(), json!(["jester", "jester_executed"]));
    assert_eq!(table.winners(), [3]);
}

#[test]
fn a_jester_who_is_killed_or_acquitted_wins_nothing() {
    assert_eq!(Table::octopus().kill(JESTER).phase(), "dawn");
    assert_eq!(Table::octopus().accuse(JESTER).deadline().phase(), "verdict");
}

#[test]
fn a_match_that_drags_on_ends() {
    for (rules, turn, ending) in [
        (json!({}), 16, json!(["mafia", "turn_cap"])),
        (json!({"turn_cap": 1, "first_day": true}), 1, json!(["mafia", "turn_cap"])),
        (json!({"turn_cap": 50}), 50, json!(["mafia", "turn_cap"])),
        (json!({"turn_cap": null}), 50, json!([null, "turn_limit"])),
    ] {
        let table = Table::with_rules(rules.clone()).at("ended");
        assert_eq!((&table.public()["turn"], &table.ending()), (&json!(turn), &ending), "{rules}");
        assert_eq!(table.game.outcome().unwrap().abandoned, ending[0].is_null(), "{rules}");
    }
}

#[test]
fn the_last_turn_has_its_trial_before_the_cap() {
    for (executed, ending) in
        [(0, json!(["town", "mafia_eliminated"])), (1, json!(["mafia", "turn_cap"]))]
    {
        let mut table = Table::dealt(plain(1, 5), json!({"turn_cap": 1}));
        assert_eq!(table.execute(executed).skip_to("ended").ending(), ending);
    }
}

#[test]
fn the_end_shows_every_true_role_and_takes_no_more_commands() {
    let mut table = Table::octopus().at("night");
    table.apply(Input::Abandon);

    let outcome = table.game.outcome().unwrap();
    assert_eq!(table.ending(), json!([null, "abandoned"]));
    assert_eq!((outcome.abandoned, table.winners()), (true, vec![]));
    assert_eq!(outcome.result, table.public()["result"]);
    assert_eq!(outcome.result["roles"][id(CRAZY)], "crazy_police");
    assert_eq!(table.column(SPECTATOR, "role"), EIGHT.map(|role| role.to_string()));
    assert_eq!(table.you(CRAZY)["role"], "crazy_police");
    assert_eq!(table.you(MAFIA)["actions"], json!([]));
    assert_eq!(table.public()["phase"]["ends_at"], json!(null));
    assert_eq!(table.game.next_deadline(), None);
    assert_eq!(table.refusal(MAFIA, confirm()), "no_match");
}

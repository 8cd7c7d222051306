//! The library's roles do what their cards say. `cases` has those that kill, protect or redirect
//! within one night, and `sides` those that change or decide who wins.

use serde_json::{Value, json};

use crate::table::*;

#[test]
fn each_inspection_finds_what_it_asks_for() {
    for (roles, choices, field, expected) in [
        ("police godfather", "0>1", "mafia", json!(false)),
        ("police miller mafia", "0>1", "mafia", json!(true)),
        ("police framer", "0>2, 1:frame>2", "mafia", json!(true)),
        ("police minion mafia", "0>1", "mafia", json!(false)),
        ("police serial_killer", "0>1", "mafia", json!(false)),
        ("role_cop strongman", "0>1", "role", json!("strongman")),
        ("role_cop godfather", "0>1", "role", json!("citizen")),
        ("spy mafia crazy_police", "0>2", "role", json!("crazy_police")),
        ("parity_cop mafia", "0>1+2", "yes", json!(false)),
        ("parity_cop mafia", "0>3+2", "yes", json!(true)),
        ("parity_cop serial_killer serial_killer", "0>1+2", "yes", json!(false)),
        ("gunsmith mafia vigilante", "0>2", "yes", json!(true)),
        ("gunsmith mafia doctor", "0>2", "yes", json!(false)),
        ("don police", "0:investigate>1", "yes", json!(true)),
        ("don police", "0:investigate>2", "yes", json!(false)),
        ("watcher mafia doctor", "0>3, 1>3, 2>3", "players", ids([1, 2])),
        ("watcher ninja doctor", "0>3, 1>3, 2>3", "players", ids([2])),
        ("tracker ninja", "0>1, 1>3", "players", ids([])),
        ("insomniac mafia police", "2>0", "players", ids([2])),
    ] {
        let mut table = Table::night_of(roles, 4);
        table.night(choices);
        let told = [table.told(0, "investigation"), table.told(0, "finding")].concat();
        assert_eq!(Vec::from_iter(told.iter().map(|it| &it[field])), [&expected], "{roles}");
    }
}

#[test]
fn a_coroner_learns_the_role_of_the_dead_unless_a_janitor_has_been() {
    for (cleaning, is_known) in [("", true), ("1:clean>2", false)] {
        let settings = json!({"rules": {"reveal_on_death": true}});
        let mut table = Table::night_with("coroner janitor doctor", 4, settings);
        assert_eq!(table.you(0)["actions"], json!(["confirm"]), "nobody is dead yet");
        table.choose(cleaning).night("1>2").night("0>2");

        assert_eq!(table.announced("role_revealed").len(), usize::from(is_known));
        let found = table.told(0, "finding").pop().map(|it| it["role"].clone());
        assert_eq!(found, is_known.then(|| json!("doctor")));
        assert_eq!(table.told(0, "no_result").len(), usize::from(!is_known));
    }
}

#[test]
fn you_lists_each_ability_with_its_targets_and_select_takes_them() {
    let mut table = Table::night_of("witch bus_driver mafia", 1);
    table.choose("0:poison>2, 1>0+3");

    let heal = json!({
        "id": "heal", "name": {"en": "Heal", "ko": "치료", "es": "Curar"},
        "trigger": "night", "count": 1,
        "shared": false, "uses_left": 1, "targets": ids(0..4), "selection": null, "second": null,
        "used_on": [],
    });
    assert_eq!(table.you(0)["abilities"][0], heal);
    assert_eq!(table.you(0)["abilities"][1]["targets"], ids(1..4));
    assert_eq!(table.you(0)["abilities"][1]["selection"], "p2");
    assert_eq!(table.you(1)["abilities"][0]["second"], "p3");
    for (choice, code) in [
        ("0:fly>1", "invalid_ability"),
        ("0:poison>0", "invalid_target"),
        ("0:heal>1+2", "invalid_target"),
        ("1>0", "invalid_target"),
        ("1>0+0", "invalid_target"),
        ("1>0+1", "invalid_target"),
        ("3>0", "wrong_phase"),
    ] {
        let (from, command) = parse_choice(choice);
        assert_eq!(table.refusal(from, command), code, "{choice}");
    }
}

#[test]
fn limits_take_targets_and_nights_away() {
    let mut table = Table::night_of("silencer cupid cult_leader mafia_doctor", 6);
    let targets =
        |table: &Table, of: usize, at: usize| table.you(of)["abilities"][at]["targets"].clone();
    assert_eq!(targets(&table, 3, 1), ids([0]), "only an ally");
    table.night("0:silence>4");
    assert_eq!(table.announced("muted"), [json!({"player_id": "p4"})]);

    table.skip_to("night");
    assert_eq!(targets(&table, 0, 1), ids([1, 2, 3, 5, 6, 7, 8, 9]), "not twice running");
    assert_eq!([targets(&table, 1, 0), targets(&table, 2, 0)], [ids([]), ids([])]);
    table.deadline().skip_to("night");
    assert_eq!(targets(&table, 0, 1), ids(1..10));
    assert_ne!(targets(&table, 2, 0), ids([]), "the third night is odd");
}

#[test]
fn some_kills_come_later() {
    for (case, roles, nights, dead) in [
        ("poison", "poisoner", vec!["0:poison>3"], vec![]),
        ("poison strikes", "poisoner", vec!["0:poison>3", ""], vec![3]),
        ("poison is cured", "poisoner doctor", vec!["0:poison>3", "1>3"], vec![]),
        ("a vest", "mafia bulletproof", vec!["0>1"], vec![]),
        ("a used vest", "mafia bulletproof", vec!["0>1", "0>1"], vec![1]),
        ("a fire", "arsonist doctor", vec!["0>3", "0>4", "0:ignite>0, 0>5, 1>3"], vec![3, 4]),
        ("an old aim", "mafia hunter", vec!["1>3", "0>1"], vec![1]),
        ("a contract", "assassin mafia vigilante", vec!["0:mark>3", "2>0"], vec![0, 3]),
        ("a revival", "mafia reviver", vec!["0>3", "1>3"], vec![]),
    ] {
        let mut table = Table::night_of(roles, 6);
        nights.iter().for_each(|choices| _ = table.night(choices));
        assert_eq!(table.dead(), dead, "{case}");
    }
}

#[test]
fn an_execution_or_a_leave_sets_off_what_a_death_does() {
    let mut table = Table::night_of("mafia hunter cupid", 7);
    table.night("1>3, 2>3+4");
    assert_eq!(table.told(3, "linked"), [json!({"player_id": "p4"})]);
    assert_eq!(table.execute(1).dead(), [1, 3, 4]);

    let mut table = Table::night_of("mafia hunter cupid", 7);
    table.night("1>5, 2>1+4").accuse(4).leave(1);
    assert_eq!(table.dead(), [1, 4], "a hunter who walks out fires no shot");
    assert_eq!((table.announced("trial_cancelled").len(), &*table.phase()), (1, "night"));
}

#[test]
fn a_gunner_shoots_at_once_and_once_a_day_and_is_seen() {
    let mut table = Table::night_of("gunner mafia", 5);
    table.skip_to("discussion");
    assert_eq!(table.refusal(0, select(2)), "invalid_ability", "a plain select never shoots");

    table.skip_to("vote").select(0, 3).select(4, 2).choose("0:shoot>2");

    assert_eq!(
        (table.dead(), table.column(SPECTATOR, "role")[0].as_str()),
        (vec![2], Some("gunner"))
    );
    assert_eq!(
        (&table.you(0)["selection"], &table.you(4)["selection"]),
        (&json!("p3"), &Value::Null)
    );
    assert_eq!(table.refusal(0, parse_choice("0:shoot>1").1), "invalid_ability");
    table.skip_to("discussion").choose("0:shoot>1");
    assert_eq!(table.ending(), json!(["town", "mafia_eliminated"]));
}

#[test]
fn a_pardon_lasts_a_day_and_a_politician_is_never_executed() {
    let mut table = Table::night_of("mafia governor politician", 4);
    let before = table.skip_to("discussion").view(3);
    assert_eq!(table.choose("1:pardon>3").view(3), before, "a pardon is secret");
    table.execute(3).execute(2);
    let reasons =
        Vec::from_iter(table.announced("acquitted").iter().map(|it| it["reason"].clone()));
    assert_eq!(reasons, ["immune", "immune"]);
    assert_eq!(table.execute(3).dead(), [3]);
}

#[test]
fn a_stolen_vote_counts_for_nothing_and_a_politician_s_twice() {
    let nominee = |night, votes| {
        let mut table = Table::night_of("vote_thief politician", 3);
        table.night(night).skip_to("vote").choose(votes).deadline();
        table.announced("nominated").pop().map(|it| it["player_id"].clone())
    };
    assert_eq!(nominee("", "2>0, 3>4, 4>2"), None);
    assert_eq!(nominee("0:steal>2", "2>0, 3>0, 4>2, 0>2"), Some(json!("p2")));
    assert_eq!(nominee("", "1>0, 3>4, 4>2"), Some(json!("p0")));
}

#[test]
fn who_knows_whom() {
    let table = Table::night_of("mafia godfather minion traitor spy mason mason innocent_child", 4);
    let known = |of| {
        let roles = table.column(of, "role");
        Vec::from_iter((0..roles.len()).filter(|index| !roles[*index].is_null()))
    };
    for (of, expected) in [
        (0, vec![0, 1, 7]),
        (2, vec![0, 1, 2, 7]),
        (3, vec![0, 1, 3, 7]),
        (4, vec![4, 7]),
        (5, vec![5, 6, 7]),
        (SPECTATOR, vec![7]),
    ] {
        assert_eq!(known(of), expected, "{of}");
    }
    assert_eq!(table.you(0)["targets"], ids(2..12), "an offer gives away no unknown teammate");
    assert_eq!(
        [table.you(5)["channels"].take(), table.you(2)["channels"].take()],
        [json!(["masons"]), json!([])]
    );
}

#[test]
fn a_medium_talks_with_the_dead_at_night_and_so_they_do_not_watch_the_mafia() {
    let mut table = Table::night_of("mafia medium", 4);
    assert_eq!(table.night("0>2").rights()[1..], ["grave 2/2/2"]);
    assert_eq!(table.skip_to("night").rights()[1..], ["mafia 0/0/0", "grave 12/12/12"]);
}

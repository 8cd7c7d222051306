//! Seeded matches with random deals, switches and inputs, legal or not.

use madang_engine::{Dice, Game, Input};
use madang_mafia::{Deal, Mafia, Role};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use serde_json::{Value, json, to_value};

use crate::table::*;

const MATCHES: u64 = 40;

fn random_deal(dice: &mut Dice) -> Deal {
    let players = dice.random_range(5..=16usize);
    let mafia = dice.random_range(2..players.div_ceil(2));
    let others = Vec::from_iter(Role::ALL.iter().filter(|role| **role != Role::Mafia));
    let mut roles = vec![Role::Mafia; mafia];
    roles.resize_with(players, || **others.choose(dice).unwrap());
    roles.shuffle(dice);
    Deal::of(roles)
}

fn random_settings(dice: &mut Dice) -> Value {
    let mut rules = GAME.card().presets[0].settings.0["rules"].take();
    for switch in rules.as_object_mut().unwrap().values_mut().filter(|it| it.is_boolean()) {
        *switch = dice.random_bool(0.5).into();
    }
    rules["trial"] = json!(["plurality", "majority"].choose(dice));
    rules["turn_cap"] = json!([Some(3), Some(16), None].choose(dice));
    json!({"rules": rules})
}

/// Sends any command, and checks that it is accepted exactly if the sender's view offered it.
fn send_at_random(table: &mut Table, from: usize, dice: &mut Dice, seed: u64) {
    let players = table.game.roster().players().len();
    let you = table.game.state::<Mafia>().unwrap().view(viewer(from), table.now).you;
    let you = to_value(you).unwrap();
    let command = match dice.random_range(0..20) {
        0 => select(None),
        // One of these ids belongs to nobody.
        1..4 => select(dice.random_range(0..=players)),
        // Most agree on a target, so that there are trials.
        4..11 => json!({"type": "select", "target": you["targets"][0]}),
        11..18 => verdict(dice.random_bool(0.9)),
        _ => confirm(),
    };
    let lists = |field: &str, item| you[field].as_array().unwrap().contains(item);
    let offered = lists("actions", &command["type"])
        && (command["target"].is_null() || lists("targets", &command["target"]));

    assert_eq!(table.send(from, command.clone()).is_ok(), offered, "seed {seed}: {command} {you}");
    assert!(!offered || you["alive"] == true, "seed {seed}: the dead acted");
}

#[test]
fn random_matches_end_accept_what_they_offer_and_replay() {
    let mut winners = Vec::new();
    for seed in 0..MATCHES {
        let dice = &mut Dice::seed_from_u64(seed);
        let (deal, settings) = (random_deal(dice), random_settings(dice));
        let mut table = Table::new(&deal, settings.clone(), &[]);
        while table.game.outcome().is_none() {
            let seated = Vec::from_iter(table.game.seated().iter());
            let from = seated.choose(dice).unwrap().index();
            match dice.random_range(0..1000) {
                0 => _ = table.leave(from),
                1..4 => _ = table.apply(Input::Resume { lost: 1_000 }),
                4..24 => _ = table.connect([from], dice.random_bool(0.5)),
                24..44 => _ = table.deadline(),
                _ => send_at_random(&mut table, from, dice, seed),
            }
        }
        winners.push(table.ending()[0].take());

        let mut replay = Table::new(&deal, settings, &[]);
        for (input, at) in &table.journal {
            replay.game.apply(input, *at).unwrap();
        }
        assert_eq!(replay.fingerprint(), table.fingerprint(), "seed {seed}");
        assert_eq!(replay.game.log(), table.game.log(), "seed {seed}");
    }
    for team in ["town", "mafia", "jester"] {
        assert!(winners.contains(&team.into()), "no match reached a win for the {team}");
    }
}

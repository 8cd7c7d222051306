//! Roles made at random from the whole vocabulary, and deals that mix them with the library's.

use madang_engine::{AnyGame, Dice, Hosted};
use madang_mafia::{Mafia, roles::library};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

pub const GAME: &dyn AnyGame = &Hosted::<Mafia>::GAME;

fn word(words: &str, dice: &mut Dice) -> Value {
    json!(Vec::from_iter(words.split(' ')).choose(dice))
}

fn rarely(dice: &mut Dice) -> bool {
    dice.random_ratio(1, 4)
}

fn team(dice: &mut Dice) -> Value {
    word("town town town mafia cult alone jester", dice)
}

fn role_id(dice: &mut Dice) -> Value {
    json!(library::pack().roles.choose(dice).unwrap().id)
}

fn tag(dice: &mut Dice) -> Value {
    word("red red gun", dice)
}

fn filter(dice: &mut Dice) -> Value {
    let mut filter = match dice.random_range(0..5) {
        0 => json!({"role": role_id(dice)}),
        1 => json!({"tag": tag(dice)}),
        2 => json!({"mark": tag(dice)}),
        3 => json!({"meets": word("mafia masons cult", dice)}),
        _ => json!({"team": team(dice)}),
    };
    filter["not"] = dice.random::<bool>().into();
    filter
}

fn passive(dice: &mut Dice) -> Value {
    match dice.random_range(0..9) {
        0 | 1 => json!({
            "type": "immune", "to": word("attack execution conversion powers", dice),
            "times": dice.random::<bool>().then_some(1), "from": rarely(dice).then(|| filter(dice)),
        }),
        2 => json!({"type": "appears_as", "role": role_id(dice)}),
        3 => json!({"type": "vote_weight", "half_votes": dice.random_range(0..=8)}),
        4 => json!({"type": "knows", "whom": filter(dice)}),
        5 | 6 => json!({"type": "meets", "channel": word("mafia masons cult", dice)}),
        _ => json!({
            "type": word("unseen overhears hears_dead hidden_at_death uncounted silenced watched", dice),
        }),
    }
}

fn effect(dice: &mut Dice) -> Value {
    match dice.random_range(0..14) {
        0 | 1 => json!({"type": "kill", "piercing": rarely(dice), "delayed": rarely(dice)}),
        2 | 3 => json!({
            "type": "protect", "every": rarely(dice), "die_instead": rarely(dice),
            "strike_back": rarely(dice),
        }),
        4 | 5 => json!({"type": "redirect", "how": word("one one swap swap all", dice)}),
        6 => {
            json!({"type": "inspect", "what": word("mafia team role same_team visits visitors name", dice), "random": rarely(dice)})
        }
        7 => json!({"type": "inspect", "what": "tag", "tag": tag(dice)}),
        8 | 9 => json!({
            "type": "mark", "tag": tag(dice), "lasts": word("night day match", dice),
            "gives": dice.random::<bool>().then(|| passive(dice)), "told": rarely(dice),
        }),
        10 if dice.random() => json!({"type": "become", "role": role_id(dice)}),
        10 => json!({"type": "become", "team": team(dice)}),
        11 => json!({"type": "reveal", "own": rarely(dice)}),
        _ => json!({"type": word("hide block block inherit link revive", dice)}),
    }
}

fn ability(id: usize, dice: &mut Dice) -> Value {
    let triggers =
        "night night night night day start every_night visited attacked death other_death";
    let who = rarely(dice)
        .then(|| word("self visitors attacker deceased marked neighbours random everyone", dice));
    let mut limits = json!({});
    for _ in 0..dice.random_range(0..3) {
        let (name, value) = match dice.random_range(0..7) {
            0 | 1 => ("uses".into(), json!(dice.random_range(1..=2))),
            2 => ("nights".into(), word("first not_first odd even", dice)),
            3 => ("chance".into(), json!(50)),
            4 => (word("if_self if_other if_none", dice), filter(dice)),
            _ => (word("no_repeat shared", dice), json!(true)),
        };
        limits[name.as_str().unwrap()] = value;
    }
    json!({
        "id": (["kill", "b", "c", "d"][id]), "name": "Do", "trigger": word(triggers, dice),
        "targets": {
            "mark": (who == Some("marked".into())).then(|| tag(dice)), "who": who,
            "count": rarely(dice).then_some(2), "allow_self": rarely(dice),
            "life": word("living living living living living dead", dice),
            "among": word("anyone anyone anyone outsiders allies", dice),
            "only": dice.random_ratio(1, 8).then(|| filter(dice)),
        },
        "limits": limits,
        "effects": Value::from_iter((0..dice.random_range(1..=2)).map(|_| effect(dice))),
    })
}

fn win(dice: &mut Dice) -> Value {
    let shares = dice.random::<bool>();
    match dice.random_range(0..4) {
        0 => json!({"type": word("enemies_gone parity survive", dice)}),
        1 => {
            json!({"type": "executed", "mark": dice.random::<bool>().then(|| tag(dice)), "shares": shares})
        }
        2 => json!({"type": "everyone_marked", "mark": tag(dice), "shares": shares}),
        _ => json!({"type": "pair_survives", "shares": shares}),
    }
}

/// It grows part by part, keeping each that a pack may have.
fn role(id: &str, dice: &mut Dice) -> Value {
    let mut role =
        json!({"id": id, "name": id, "team": team(dice), "passives": [], "abilities": []});
    let (passives, abilities) = (dice.random_range(0..=2), dice.random_range(0..=3));
    let mut keep_if_valid = |change: &mut dyn FnMut(&mut Value)| {
        let mut changed = role.clone();
        change(&mut changed);
        let is_valid = GAME.read_pack(&json!({"name": "P", "roles": [changed]})).is_ok();
        if is_valid {
            role = changed;
        }
        is_valid
    };
    let push = |role: &mut Value, list: &str, part| role[list].as_array_mut().unwrap().push(part);
    for _ in 0..passives {
        while !keep_if_valid(&mut |role| push(role, "passives", passive(dice))) {}
    }
    for id in 0..abilities {
        while !keep_if_valid(&mut |role| push(role, "abilities", ability(id, dice))) {}
    }
    if rarely(dice) {
        keep_if_valid(&mut |role| role["win"] = win(dice));
    }
    role
}

/// One who takes themself for `believed`, but is on any team and has none of its hidden abilities.
fn deluded(believed: &Value, dice: &mut Dice) -> Value {
    let mut role = believed.clone();
    (role["id"], role["team"], role["win"]) = ("deluded".into(), team(dice), Value::Null);
    role["passives"]
        .as_array_mut()
        .unwrap()
        .push(json!({"type": "believes", "role": believed["id"]}));
    let abilities = role["abilities"].as_array_mut().unwrap();
    abilities.retain(|it| it["trigger"] == "night" || it["trigger"] == "day");
    role
}

/// Settings that start with `players`. Two in three have made-up roles.
pub fn settings(players: usize, rules: &Value, dice: &mut Dice) -> Value {
    loop {
        let count = if dice.random_ratio(2, 3) { dice.random_range(1..=4) } else { 0 };
        let mut own = Vec::from_iter((0..count).map(|n| role(&format!("own{n}"), dice)));
        own.extend(own.first().filter(|_| rarely(dice)).cloned().map(|it| deluded(&it, dice)));
        for _ in 0..4 {
            let mut roles = json!({});
            for seat in 0..players {
                let id = match own.choose(dice).filter(|_| dice.random()) {
                    _ if seat == 0 && !rarely(dice) => "mafia".into(),
                    Some(role) => role["id"].clone(),
                    None => role_id(dice),
                };
                let count = &mut roles[id.as_str().unwrap()];
                *count = (count.as_u64().unwrap_or(0) + 1).into();
            }
            let settings = json!({
                "preset": "octopus", "roles": roles, "rules": rules, "seconds": {"fishing": 2},
                "pack": (count > 0).then(|| json!({"name": "Made up", "roles": own})),
            });
            if GAME.setup(&settings, players).is_ok() {
                return settings;
            }
        }
    }
}

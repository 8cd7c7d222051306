//! Hosts' own roles and deals.

use madang_protocol::Rejection;
use serde_json::{Value, json};

use crate::table::*;

fn pack() -> Value {
    json!({
        "name": "House",
        "roles": [{
            "id": "sniper", "name": {"en": "Sniper", "ko": "저격수"}, "team": "town",
            "abilities": [{
                "id": "snipe", "name": "Snipe", "trigger": "night", "limits": {"uses": 1},
                "effects": [{"type": "kill", "piercing": true}],
            }],
        }],
        "deals": [{"id": "duel", "name": "Duel", "to": 6, "cards": [{"role": "mafia"}, {"role": "sniper"}]}],
    })
}

/// The pack with the value at a dotted `path` replaced.
fn with(path: &str, value: Value) -> Value {
    let mut pack = pack();
    let slot = path.split('.').fold(&mut pack, |part, key| match key.parse::<usize>() {
        Ok(index) => &mut part[index],
        Err(_) => &mut part[key],
    });
    *slot = value;
    pack
}

fn field_of(refusal: &Rejection) -> &str {
    refusal.cause.as_ref().and_then(|it| it.field.as_deref()).unwrap_or_default()
}

#[test]
fn a_wrong_pack_is_refused_by_its_role_and_field() {
    let effect = |effect: Value| ("abilities.0.effects.0", effect);
    let passive = |passive: Value| ("passives", json!([passive]));
    let mark = |gives: Value| {
        effect(json!({"type": "mark", "tag": "x", "lasts": "match", "gives": gives}))
    };
    for ((path, value), field, words) in [
        (("team", json!("pirates")), "team", "`pirates` is not one of town"),
        (("name", json!(" ")), "name", "needs a name"),
        (("name", json!("x".repeat(33))), "name", "32"),
        (("name", json!("a\u{202e}b")), "name", "direction"),
        (("name", json!({"not a code": "x"})), "name", "language code"),
        (("tags", json!(["a", "b", "c", "d", "e"])), "tags", "at most 4"),
        (("abilities.0.name", json!({})), "abilities[0].name", "needs a name"),
        (("abilities.0.limits.uses", json!(0)), "abilities[0].limits.uses", "from 1 to 10"),
        (("abilities.0.limits.shared", json!(true)), "abilities[0].limits.shared", "`meets`"),
        (
            ("abilities.0.targets.who", json!("attacker")),
            "abilities[0].targets.who",
            "`night` has no `attacker`",
        ),
        (("abilities.0.targets.who", json!("marked")), "abilities[0].targets.mark", "needs it"),
        (
            ("abilities.0.targets.only.role", json!("elf")),
            "abilities[0].targets.only.role",
            "`elf`",
        ),
        (("abilities.0.effects", json!([])), "abilities[0].effects", "needs an effect"),
        (effect(json!({"type": "explode"})), "abilities[0].effects[0].type", "`explode`"),
        (
            effect(json!({"type": "kill", "piercing": 1})),
            "abilities[0].effects[0].piercing",
            "boolean",
        ),
        (effect(json!({"type": "kill", "twice": true})), "abilities[0].effects[0]", "`twice`"),
        (
            effect(json!({"type": "redirect", "how": "swap"})),
            "abilities[0].effects[0].how",
            "two chosen",
        ),
        (effect(json!({"type": "become", "role": "elf"})), "abilities[0].effects[0].role", "`elf`"),
        (effect(json!({"type": "revive"})), "abilities[0].effects[0].type", "must be dead"),
        (mark(json!({"type": "overhears"})), "abilities[0].effects[0].gives.type", "cannot give"),
        (
            mark(json!({"type": "immune", "to": "execution"})),
            "abilities[0].effects[0].gives.to",
            "never end",
        ),
        (
            passive(json!({"type": "believes", "role": "doctor"})),
            "passives[0].role",
            "same choices",
        ),
        (
            passive(json!({"type": "vote_weight", "half_votes": 9})),
            "passives[0].half_votes",
            "0 to 8",
        ),
        (("win", json!({"type": "everyone_marked", "mark": "x"})), "win.mark", "makes that mark"),
        (("win", json!({"type": "parity"})), "win", "town cannot"),
    ] {
        let refused = GAME.read_pack(&with(&format!("roles.0.{path}"), value)).expect_err(field);

        assert_eq!(
            (refused.code, field_of(&refused)),
            ("invalid_pack", &*format!("roles[0].{field}")),
            "{refused}"
        );
        assert!(refused.detail.starts_with("the role `sniper`, "), "{refused}");
        assert!(refused.detail.contains(words), "{refused}");
    }
}

#[test]
fn a_pack_that_is_too_large_could_never_end_or_deals_badly_is_refused() {
    let role = |id: &str, team: &str, passives: Value| json!({"id": id, "name": "X", "team": team, "passives": passives});
    let one = |role: Value| json!({"name": "P", "roles": [role]});
    let immune = |to: &str| json!({"type": "immune", "to": to});
    let many = Value::from_iter((0..25).map(|n| role(&format!("r{n}"), "town", json!([]))));
    let necromancer = json!({
        "id": "raise", "name": "Raise", "trigger": "night", "targets": {"life": "dead"},
        "effects": [{"type": "revive"}],
    });
    let voteless = |id, team| role(id, team, json!([{"type": "vote_weight", "half_votes": 0}]));
    let cards = json!([{"role": "a"}, {"role": "b"}, {"role": "b"}, {"role": "b"}]);
    let stuck = json!({
        "name": "P", "roles": [voteless("a", "mafia"), voteless("b", "town")],
        "deals": [{"id": "d", "name": "D", "to": 4, "cards": cards}],
    });
    for (pack, field, reason) in [
        (with("description", "x".repeat(40_000).into()), "", "too_large"),
        (with("roles", many), "roles", "too_many"),
        (one(role("doctor", "town", json!([]))), "roles[0].id", "invalid"),
        (with("roles", json!([pack()["roles"][0], pack()["roles"][0]])), "roles[1].id", "invalid"),
        (
            one(role("boss", "mafia", json!([immune("execution")]))),
            "roles[0].passives[0].times",
            "never_ends",
        ),
        (
            one(role("rock", "town", json!([immune("attack"), immune("execution")]))),
            "roles[0].passives[1].times",
            "never_ends",
        ),
        (
            with("roles.0.abilities.0", necromancer),
            "roles[0].abilities[0].limits.uses",
            "never_ends",
        ),
        (stuck, "deals[0].cards", "never_ends"),
        (with("deals.0.cards.0.role", json!("elf")), "deals[0].cards[0].role", "unknown_role"),
        (with("deals.0.cards.0.from", json!(5)), "deals[0].cards", "unbalanced_roles"),
    ] {
        let refused = GAME.read_pack(&pack).expect_err(field);
        let found = (field_of(&refused), refused.cause.as_ref().and_then(|it| it.reason));
        assert_eq!(found, (field, Some(reason)), "{refused}");
    }
}

#[test]
fn a_pack_is_read_as_people_type_it_and_its_words_stay_text() {
    let mut typed = with("roles.0.id", json!(" Sniper"));
    typed["roles"][0]["team"] = "Town".into();
    typed["roles"][0]["name"] =
        json!({"EN": " Sniper\r\n", "ko": "\u{110c}\u{1165}격수", "fr": ""});
    typed["roles"][0]["abilities"][0]["effects"][0]["type"] = "KILL ".into();
    let clean = GAME.read_pack(&pack()).unwrap();
    assert_eq!(GAME.read_pack(&typed).unwrap(), clean);
    assert_eq!(GAME.read_pack(&clean).unwrap(), clean);

    let markup = GAME.read_pack(&with("name", json!({"ko": "<b>{x}</b>"}))).unwrap();
    assert_eq!(markup["name"], json!({"en": "<b>{x}</b>", "ko": "<b>{x}</b>"}));
}

#[test]
fn a_match_plays_by_its_own_copy_of_the_pack_and_shows_everyone_the_cards() {
    let mut table = Table::night_with("sniper godfather doctor", 2, json!({"pack": pack()}));

    let copied =
        Vec::from_iter(table.setup["cards"].as_array().unwrap().iter().map(|it| &it["id"]));
    assert_eq!(
        (copied, &table.setup["rating"]),
        (vec![&json!("sniper"), &json!("godfather")], &json!("unrated"))
    );
    let cards = GAME.read_pack(&pack()).unwrap()["roles"].take();
    assert_eq!(table.announced("pack_used"), [json!({"roles": cards})]);
    assert_eq!(table.night("0>1, 2>1").ending(), json!(["town", "mafia_eliminated"]));
}

#[test]
fn settings_name_a_deal_of_the_pack_or_the_library() {
    let setup = |mut settings: Value, players| {
        settings["preset"] = "octopus".into();
        GAME.setup(&settings, players)
    };
    let own = setup(json!({"pack": pack()}), 5).unwrap();
    assert_eq!(own["roles"], json!({"mafia": 1, "sniper": 1, "citizen": 3}));
    assert_eq!(setup(json!({"pack": pack()}), 7).unwrap_err().code, "too_many_players");
    let themed = setup(json!({"deal": "Western"}), 9).unwrap();
    assert_eq!((&themed["roles"]["hunter"], &themed["rating"]), (&json!(1), &json!("unrated")));

    let wrong = setup(json!({"pack": with("roles.0.team", json!(1))}), 5).unwrap_err();
    assert_eq!((wrong.code, field_of(&wrong)), ("invalid_settings", "settings.pack.roles[0].team"));
}

use madang_engine::{GameRegistry, schemas};
use madang_mafia::Mafia;
use serde_json::{Value, json};

use crate::table::*;

fn octopus(mut changes: Value) -> Value {
    changes["preset"] = "octopus".into();
    changes
}

fn effective(settings: &Value) -> Value {
    GAME.plan_room(settings).unwrap().effective_settings
}

#[test]
fn a_preset_fills_in_everything_but_the_deal() {
    let plan = GAME.plan_room(&GAME.quick_join_settings(None)).unwrap();
    assert_eq!((plan.preset.as_str(), plan.players, plan.default_capacity), ("octopus", 4..=24, 8));
    assert_eq!(
        plan.effective_settings,
        json!({
            "preset": "octopus",
            "roles": null,
            "seconds": {
                "reveal": 8, "night": 30, "dawn": 6, "discussion": 90, "vote": 30, "trial": 30,
                "verdict": 5, "fishing": 20, "shark": 30,
            },
            "rules": {
                "first_day": false, "discussion": true, "votes_need_confirm": false,
                "nomination_quorum": true, "trial": "plurality", "accused_votes": false,
                "accused_only_speaks": true, "turn_cap": 16, "minigames": true, "mission_chance": 0,
                "dead_see_all": true, "reveal_on_death": false, "secret_ballot": false,
                "speeches": false, "blind_shot": false, "remove_all": false, "best_move": false,
                "interjections": false, "draw_after": null,
            },
        })
    );
}

#[test]
fn wildcat_is_octopus_with_other_settings() {
    let changes = json!({
        "seconds": {"discussion": 60, "vote": 60, "trial": 60},
        "rules": {
            "first_day": true, "discussion": false, "votes_need_confirm": true,
            "nomination_quorum": false, "trial": "majority", "accused_votes": true,
            "accused_only_speaks": false, "turn_cap": null, "minigames": false,
            "mission_chance": 30, "dead_see_all": false,
        },
    });
    assert_eq!(octopus(effective(&json!({"preset": "wildcat"}))), effective(&octopus(changes)));
    assert_eq!(
        json!(GAME.card().presets[1].suggested_deals[&8]),
        json!({
            "mafia": 2, "doctor": 1, "police": 1, "detective": 1, "thug": 1, "psychologist": 1,
            "citizen": 1,
        })
    );
}

#[test]
fn changes_come_in_any_spelling_and_effective_settings_are_settings() {
    let filled = effective(&json!({
        "preset": " Octopus",
        "roles": {"MAFIA": 1, "Crazy Police": 3.0},
        "seconds": {"Shark": 600},
        "rules": {"trial": "Majority ", "turn_cap": null, "mission_chance": 100},
    }));
    let mut expected = effective(&octopus(json!({})));
    expected["roles"] = json!({"mafia": 1, "crazy_police": 3});
    expected["seconds"]["shark"] = 600.into();
    expected["rules"]["trial"] = "majority".into();
    expected["rules"]["turn_cap"] = Value::Null;
    expected["rules"]["mission_chance"] = 100.into();
    assert_eq!(filled, expected);
    assert_eq!(effective(&filled), filled);
}

#[test]
fn bad_settings_name_the_field() {
    let rows = [
        (json!({"rule": {}}), "`rule`"),
        (json!({"roles": ["mafia"]}), "`roles`"),
        (json!({"roles": {"wizard": 1}}), "`roles`: `wizard` is no role of the library"),
        (json!({"deal": "opera"}), "`deal`: `opera` is not one of octopus, wildcat"),
        (json!({"roles": {"mafia": -1}}), "`roles.mafia`: expected a whole number from 0 to 24"),
        (json!({"roles": {"mafia": 25}}), "`roles.mafia`"),
        (json!({"roles": {"mafia": 1, "Mafia": 2}}), "`roles`: `mafia` is given twice"),
        (
            json!({"seconds": {"night": 0}}),
            "`seconds.night`: expected a whole number from 1 to 600",
        ),
        (json!({"seconds": {"night": 601}}), "`seconds.night`"),
        (json!({"seconds": {"night": 1.5}}), "`seconds.night`"),
        (json!({"seconds": {"night": "30"}}), "`seconds.night`"),
        (json!({"seconds": {"ended": 5}}), "`ended`"),
        (json!({"rules": true}), "`rules`"),
        (json!({"rules": [true]}), "`rules`"),
        (json!({"rules": {"secret": true}}), "`secret`"),
        (json!({"rules": {"first_day": 1}}), "`rules.first_day`"),
        (json!({"rules": {"trial": "jury"}}), "`rules.trial`: `jury` is not one of plurality"),
        (json!({"rules": {"turn_cap": 0}}), "`rules.turn_cap`"),
        (json!({"rules": {"turn_cap": 51}}), "`rules.turn_cap`"),
        (json!({"rules": {"mission_chance": 101}}), "`rules.mission_chance`"),
    ];
    let presets = [(json!({}), "`preset`"), (json!({"preset": "squid"}), "`preset`: `squid`")];
    for (settings, named) in rows.map(|(it, named)| (octopus(it), named)).into_iter().chain(presets)
    {
        let refused = GAME.plan_room(&settings).expect_err(named);
        assert_eq!((refused.status, refused.code), (400, "invalid_settings"));
        assert!(refused.detail.contains(named), "{settings}: {refused}");
    }
}

#[test]
fn a_match_starts_only_with_a_deal_that_fits() {
    for (roles, players, code) in [
        (json!(null), 3, Some("not_enough_players")),
        (json!(null), 25, Some("too_many_players")),
        (json!({}), 4, Some("role_count_mismatch")),
        (json!({"mafia": 1, "citizen": 4}), 4, Some("role_count_mismatch")),
        (json!({"mafia": 1, "citizen": 4}), 5, None),
        (json!({"mafia": 1, "citizen": 4}), 6, Some("role_count_mismatch")),
        (json!({"mafia": 0, "citizen": 4}), 4, Some("unbalanced_roles")),
        (json!({"mafia": 2, "citizen": 2}), 4, Some("unbalanced_roles")),
        (json!({"mafia": 2, "citizen": 2, "jester": 1}), 5, None),
        (json!({"mafia": 1, "detective": 1, "citizen": 3}), 5, Some("detective_needs_two_mafia")),
        (json!({"mafia": 1, "detective": 0, "citizen": 4}), 5, None),
        (json!({"mafia": 2, "detective": 3}), 5, None),
    ] {
        let refused = GAME.setup(&octopus(json!({"roles": roles})), players).err();
        assert_eq!(refused.map(|it| it.code), code, "{roles} for {players}");
    }
}

#[test]
fn each_suggested_deal_starts_and_is_what_a_bare_preset_deals() {
    for preset in GAME.card().presets {
        let sizes = Vec::from_iter(preset.suggested_deals.keys().copied());
        assert_eq!(sizes, Vec::from_iter(if preset.id == "sport" { 10..=10 } else { 4..=24 }));
        for players in sizes {
            let mut chosen = preset.settings.0.clone();
            chosen["roles"] = json!(preset.suggested_deals[&players]);
            let bare = GAME.setup(&json!({"preset": preset.id}), players).unwrap();
            assert_eq!(GAME.setup(&chosen, players), Ok(bare));
        }
    }
    assert_eq!(
        json!(GAME.card().presets[0].suggested_deals[&8]),
        json!({
            "mafia": 2, "doctor": 1, "police": 1, "crazy_police": 1, "mayor": 1, "reporter": 1,
            "jester": 1,
        })
    );
}

#[test]
fn the_schemas_are_complete_and_say_what_is_required() {
    let games = GameRegistry::default().with::<Mafia>();
    let all = Value::from(schemas::components(&games).unwrap());
    for reference in all.to_string().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(all[name].is_object(), "{name} is referred to but not defined");
    }
    assert_eq!(all["MafiaSettings"]["required"], json!(["preset"]));
    assert_eq!(all["MafiaRules"]["required"], Value::Null);
    assert_eq!(all["MafiaRules"]["properties"]["first_day"].get("default"), None);
    assert_eq!(all["MafiaRole"]["type"], "string");
    assert_eq!(all["GameResult"]["anyOf"], json!([{"$ref": "#/components/schemas/MafiaResult"}]));
    let you = Table::octopus().you(0);
    assert_eq!(
        all["MafiaYou"]["required"],
        Value::from_iter(you.as_object().unwrap().keys().cloned())
    );
}

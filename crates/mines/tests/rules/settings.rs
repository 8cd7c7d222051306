//! What a host may choose, and how the rest is refused.

use madang_engine::AnyGame;
use serde_json::{Value, json};

use crate::table::GAME;

/// A custom 10×10 board, with `changes` laid over it.
fn custom(changes: Value) -> Value {
    let mut settings = json!({"preset": "custom", "width": 10, "height": 10});
    settings.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    settings
}

#[test]
fn settings_give_a_board_and_may_be_sent_back_in_full() {
    for (settings, board) in [
        (json!({}), [9, 9, 10]),
        (json!({"preset": "intermediate", "mode": "battle"}), [16, 16, 40]),
        (json!({"preset": " Expert ", "density": null}), [30, 16, 99]),
        (custom(json!({"width": 7, "density": "easy"})), [7, 10, 8]),
        (custom(json!({"width": 7, "density": "normal"})), [7, 10, 10]),
        (custom(json!({"width": 100, "height": 100, "density": "hard"})), [100, 100, 2000]),
        (custom(json!({"width": 5.0, "height": 5, "mines": 1})), [5, 5, 1]),
        (custom(json!({"mines": 99})), [10, 10, 99]),
        (custom(json!({"mines": 91, "first_click": "opening"})), [10, 10, 91]),
        (custom(json!({"mines": 25, "no_guess": true})), [10, 10, 25]),
    ] {
        let plan = GAME.plan_room(&settings).unwrap();

        let full = &plan.effective_settings;
        assert_eq!(json!([full["width"], full["height"], full["mines"]]), json!(board));
        assert_eq!(GAME.plan_room(full).as_ref(), Ok(&plan), "{settings}");
    }
}

#[test]
fn bad_settings_are_refused_with_their_cause() {
    for (settings, cause) in [
        (custom(json!({"mines": 0})), "`mines`: expected a whole number from 1"),
        (custom(json!({"mines": -3})), "`mines`"),
        (custom(json!({"mines": 2.5})), "`mines`"),
        (custom(json!({"mines": 100})), "`mines` is at most 99"),
        (custom(json!({"mines": 100, "first_click": "any"})), "`mines` is at most 99"),
        (custom(json!({"mines": 101})), "`mines` is at most 99"),
        (custom(json!({"mines": 92, "first_click": "opening"})), "room for an opening"),
        (custom(json!({"mines": 26, "no_guess": true})), "too dense for `no_guess`"),
        (custom(json!({"mines": 26, "mode": "battle"})), "too dense for `no_guess`"),
        (custom(json!({"mines": 9, "width": 0})), "`width`: expected a whole number from 5 to 100"),
        (custom(json!({"mines": 9, "width": 4})), "`width`"),
        (custom(json!({"mines": 9, "height": 101})), "`height`"),
        (custom(json!({"mines": 9, "height": 1_000_000})), "`height`"),
        (custom(json!({"mines": 9, "height": null})), "needs `height`"),
        (custom(json!({"mines": 9, "density": "easy"})), "`mines` or `density`, not both"),
        (custom(json!({})), "needs `mines` or `density`"),
        (custom(json!({"density": 0.2})), "`density`"),
        (json!({"preset": "expert", "mines": 10}), "`mines` is for the `custom` preset"),
        (json!({"width": 20}), "`width` is for the `custom` preset"),
        (json!({"density": "easy"}), "`density` is for the `custom` preset"),
        (json!({"preset": "evil"}), "beginner, intermediate, expert, custom"),
        (json!({"mode": "duel"}), "solo, battle"),
        (json!({"no_guess": "yes"}), "`no_guess`"),
        (json!({"seed": 1}), "`seed`"),
    ] {
        let refusal = GAME.plan_room(&settings).unwrap_err();

        assert_eq!((refusal.status, refusal.code), (400, "invalid_settings"), "{settings}");
        assert!(refusal.detail.contains(cause), "{settings}: {refusal}");
    }
}

#[test]
fn solo_is_for_one_and_a_battle_for_two_to_eight() {
    for (mode, players, expected) in [
        ("solo", 1, None),
        ("solo", 2, Some("too_many_players")),
        ("battle", 1, Some("not_enough_players")),
        ("battle", 2, None),
        ("battle", 8, None),
        ("battle", 9, Some("too_many_players")),
    ] {
        let refusal = GAME.setup(&json!({"mode": mode}), players).err();
        assert_eq!(refusal.map(|it| it.code), expected, "{mode} with {players}");
    }
}

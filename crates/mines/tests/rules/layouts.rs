//! Boards whose mines the host gives, and the settings that don't go together.

use madang_engine::{AnyGame, Dice};
use madang_mines::Layout;
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::{GAME, Table};

const ROWS: &[&str] = &["*.....", ".*....", "......", "......", ".....*"];

fn with_layout(mut settings: Value) -> Value {
    settings["layout"] = json!(ROWS);
    settings
}

#[test]
fn a_layout_is_played_as_it_is_given_and_never_ranks() {
    let mut lost = Table::given(ROWS, json!({"preset": "custom", "first_click": "safe"}), 1);
    let mut won = Table::given(ROWS, json!({}), 1);

    lost.open(0, 0);
    won.clear(0);

    assert_eq!(lost.rows(), ["X.....", ".*....", "......", "......", ".....*"]);
    assert_eq!(
        (&*won.rows()[0], &won.result()["unranked_reason"]),
        ("F21000", &json!("custom_board"))
    );
}

#[test]
fn pasted_rows_are_cleaned_and_the_settings_may_be_sent_back() {
    let pasted = ["\u{feff}*.....\r", " . * . . . . ", "......", "......", ".....*", ""];
    for mode in ["solo", "battle", "coop"] {
        let plan = GAME.plan_room(&json!({"mode": mode, "layout": pasted})).unwrap();

        let full = &plan.effective_settings;
        assert_eq!(json!([full["width"], full["height"], full["mines"]]), json!([6, 5, 3]));
        assert_eq!(full["layout"], json!(ROWS));
        assert_eq!(GAME.plan_room(full).as_ref(), Ok(&plan));
    }
    for settings in [json!({"daily": true}), json!({"practice": true}), json!({"mode": "coop"})] {
        let plan = GAME.plan_room(&settings).unwrap();
        assert_eq!(GAME.plan_room(&plan.effective_settings).as_ref(), Ok(&plan));
    }
}

#[test]
fn a_battle_opens_the_given_start_or_a_zero() {
    for (start, number) in [(json!({"x": 1, "y": 0}), b'2'), (json!(null), b'0')] {
        let settings = with_layout(json!({"mode": "battle", "start": start}));
        let deal = GAME.deal(&GAME.setup(&settings, 2).unwrap(), 2, &mut Dice::seed_from_u64(1));
        let layout: Layout = serde_json::from_value(deal.unwrap()).unwrap();
        let (x, y) = layout.start;

        let table = Table::new(&settings, layout, 2);

        assert_eq!(table.rows()[usize::from(y)].as_bytes()[usize::from(x)], number);
    }
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    let rows = |first: &str| json!({"layout": [first, ".....", ".....", ".....", "....."]});
    for (settings, cause) in [
        (rows("*...x"), "row 0 has 'x'"),
        (rows("*...지"), "row 0 has '지'"),
        (rows("*....."), "row 1 has 5 cells, and row 0 has 6"),
        (rows("....."), "at least one mine"),
        (json!({"layout": vec!["*****"; 5]}), "one safe cell"),
        (json!({"layout": []}), "5 to 100 cells each way, not 0×0"),
        (json!({"layout": vec!["*...."; 101]}), "not 5×101"),
        (json!({"layout": "*...."}), "`layout`"),
        (with_layout(json!({"preset": "expert"})), "`layout` is for the `custom` preset"),
        (with_layout(json!({"mines": 4})), "`mines` doesn't fit: `layout` is 6×5 with 3 mines"),
        (with_layout(json!({"no_guess": true})), "`no_guess`"),
        (with_layout(json!({"start": {"x": 0, "y": 0}})), "`start` must be a safe cell"),
        (with_layout(json!({"start": {"x": 6, "y": 0}})), "`start` must be a safe cell"),
        (with_layout(json!({"daily": true})), "`daily`"),
        (json!({"start": {"x": 0, "y": 0}}), "`start` needs a `layout`"),
        (json!({"lives": 2}), "`lives` is for the `coop` mode"),
        (json!({"mode": "coop", "lives": 10}), "`lives`"),
        (json!({"mode": "battle", "practice": true}), "`practice` is for the `solo` mode"),
        (json!({"mode": "coop", "daily": true}), "`daily` is for the `solo` mode"),
        (json!({"daily": true, "practice": true}), "no `practice`"),
        (json!({"daily": true, "preset": "expert"}), "`intermediate`"),
    ] {
        let refusal = GAME.plan_room(&settings).unwrap_err();

        assert!(refusal.code == "invalid_settings" && refusal.detail.contains(cause), "{refusal}");
    }
}

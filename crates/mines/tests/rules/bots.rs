//! Bots, which see only their own board.

use madang_engine::{AnyGame, Dice, Input, Roster};
use madang_protocol::Seats;
use rand::SeedableRng;
use serde_json::json;

use crate::table::{GAME, Table};

#[test]
fn bots_clear_a_battle_without_a_mine_at_a_human_pace() {
    let settings = json!({"mode": "battle", "preset": "intermediate"});
    let setup = GAME.setup(&settings, 3).unwrap();
    for seed in 0..3 {
        let dice = &mut Dice::seed_from_u64(seed);
        let layout = serde_json::from_value(GAME.deal(&setup, 3, dice).unwrap()).unwrap();
        let mut table = Table::new(&settings, layout, 3);
        let mut bots = GAME.bots(&setup, &Roster::numbered(3), Seats::all(3), dice).unwrap();

        while let Some(answer) = bots.fast_forward(&mut table.game, &mut table.now, dice) {
            assert_eq!(answer.err(), None, "seed {seed}");
        }

        let time_ms = table.result()["standings"][0]["time_ms"].as_f64().unwrap();
        let pace = f64::from(table.layout.bbbv()) / time_ms * 1000.0;
        assert!((0.3..2.5).contains(&pace), "seed {seed}: {pace} 3BV a second");
        assert!(table.game.log().iter().all(|entry| json!(entry.event)["type"] != "frozen"));
    }
}

#[test]
fn a_bot_whose_first_open_needs_a_draw_opens_that_very_cell() {
    let (setup, roster) = (GAME.setup(&json!({"no_guess": true}), 1).unwrap(), Roster::numbered(1));
    let (dice, mut now) = (&mut Dice::seed_from_u64(1), 0);
    let mut bots = GAME.bots(&setup, &roster, roster.seats(), dice).unwrap();
    let mut game = GAME.begin("m".into(), &setup, &json!(null), roster, now).unwrap();

    let inputs = std::iter::from_fn(|| bots.fast_forward(&mut game, &mut now, dice));
    let draws = inputs.filter(|input| matches!(input, Ok(Input::Draw { .. }))).count();

    assert_eq!((draws, game.outcome().unwrap().seats[0].won), (1, true));
}

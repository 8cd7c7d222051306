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

        while table.game.outcome().is_none() {
            if table.game.next_deadline().is_some_and(|due| due <= table.now) {
                table.apply(Input::Deadline);
            }
            while let Some(answer) = bots.play(&mut table.game, table.now) {
                assert_eq!(answer.err(), None, "seed {seed}");
            }
            let due = bots.next_due().into_iter().chain(table.game.next_deadline()).min();
            table.now = due.unwrap_or(table.now);
        }

        let time_ms = table.result()["standings"][0]["time_ms"].as_f64().unwrap();
        let pace = f64::from(table.layout.bbbv()) / time_ms * 1000.0;
        assert!((0.3..2.5).contains(&pace), "seed {seed}: {pace} 3BV a second");
        assert!(table.game.log().iter().all(|entry| json!(entry.event)["type"] != "frozen"));
    }
}

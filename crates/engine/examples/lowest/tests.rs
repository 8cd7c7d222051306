use madang_engine::{
    Dice, Game, Input, Roster,
    testing::{Pace, Pair, Promise, Scenario, Secrets, World, compare_worlds, simulate},
};
use madang_protocol::{Millis, Seat, Viewer};
use rand::{RngExt, seq::IteratorRandom};
use serde_json::{Value, json};

use crate::{
    GAME,
    rules::{Command, Lowest, Number, Settings},
};

#[test]
fn the_lowest_number_that_only_one_picked_wins() {
    for (picks, winner) in
        [([2, 1, 3], json!("p1")), ([1, 1, 9], json!("p2")), ([4, 4, 4], json!(null))]
    {
        let setup = GAME.setup(&json!({}), 3).unwrap();
        let mut game =
            GAME.begin("m".into(), &setup, &json!(null), Roster::numbered(3), 0).unwrap();

        for (seat, number) in Seat::all(3).zip(picks) {
            let command = json!({"type": "pick", "number": number});
            game.apply(&Input::Command { seat, command }, 0).unwrap();
        }

        assert_eq!(game.outcome().unwrap().result["winner"], winner, "{picks:?}");
    }
}

struct Picking;

fn any_pick(dice: &mut Dice) -> Command {
    Command::Pick { number: Number::nearest(dice.random_range(1..=4)) }
}

impl Scenario for Picking {
    type Game = Lowest;

    fn any_settings(&mut self, dice: &mut Dice) -> (Value, usize) {
        (json!({"seconds": dice.random_range(1..=30)}), dice.random_range(3..=8))
    }

    fn pace(&self, _game: &Lowest) -> Pace {
        Pace { deadlines: 100, leaves: 500, presences: 500, outages: 200, longest_wait: 1_000 }
    }

    fn any_command(
        &mut self,
        game: &Lowest,
        seat: Seat,
        now: Millis,
        dice: &mut Dice,
    ) -> (Command, Promise) {
        let view = game.view(Viewer::Seat(seat), now);
        (any_pick(dice), Promise::accepted_if(view.your_pick.is_none()))
    }
}

impl Secrets for Picking {
    fn other_deal(&mut self, _: &Settings, (): &(), _: Viewer, _: &mut Dice) {}

    fn any_moves(
        &mut self,
        [world, _]: [World<Lowest>; 2],
        viewer: Viewer,
        _now: Millis,
        dice: &mut Dice,
    ) -> Vec<Pair> {
        let Some(seat) = world.hosted.seated().iter().choose(dice) else { return Vec::new() };
        let mut pick = || Some(Input::Command { seat, command: json!(any_pick(dice)) });
        let first = pick();
        let second = if viewer == Viewer::Seat(seat) { first.clone() } else { pick() };
        vec![[first, second]]
    }

    fn have_parted(&mut self, worlds: [World<Lowest>; 2], _viewer: Viewer) -> bool {
        worlds.iter().all(|world| world.hosted.outcome().is_some())
    }
}

#[test]
fn random_matches_end_and_replay() {
    let totals = simulate(&mut Picking, 0..300).unwrap();
    assert!(totals.accepted > 1_000 && totals.refused > 300, "{totals:?}");
}

#[test]
fn nobody_can_tell_what_the_others_picked() {
    let totals = compare_worlds(&mut Picking, 0..300).unwrap();
    assert!(totals.accepted > 1_000, "{totals:?}");
}

#[test]
fn the_page_quotes_this_code() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let code = squeezed(concat!(include_str!("rules.rs"), include_str!("tests.rs")));
    let page = include_str!("../../../../docs/adding-a-game.md");

    let quotes =
        Vec::from_iter(page.split("```rust\n").skip(1).flat_map(|it| it.split("```").next()));

    assert!(!quotes.is_empty());
    for quote in quotes {
        assert!(code.contains(&squeezed(quote)), "the example no longer has:{quote}");
    }
}

//! No rating and no trophy without play.

use madang_engine::{AnyGame, Game, Input};
use madang_mines::{Command, Mark, Mines};
use madang_protocol::{Millis, Review, Seats, Unrated, json::typed};
use serde_json::{Value, json};

use crate::table::{GAME, Table, laid, seat};

const ALL: usize = usize::MAX;
const UNBELIEVABLE: Review = Review {
    unrated: Some(Unrated::NotBelievable),
    early_leavers: Seats::NONE,
    idle: Seats::NONE,
    no_trophies: true,
    narrator: None,
};

fn review(settings: &Value, players: usize, moves: impl FnOnce(&mut Table)) -> Review {
    let mut alone = settings.clone();
    (alone["mode"], alone["no_guess"]) = ("solo".into(), (players > 1).into());
    let mut table = Table::new(settings, laid(&alone, (0, 0), 1), players);
    moves(&mut table);
    let start = json!({
        "match_id": "m", "room_id": "r", "game": "mines", "private": false, "started_at": 0,
        "setup": GAME.setup(settings, players).unwrap(), "players": table.game.roster().players(),
    });
    GAME.review(&typed(&start).unwrap(), &table.game.outcome().unwrap(), table.game.log())
}

fn resign(table: &mut Table, player: usize) {
    table.play(player, Command::Resign {});
}

/// Once the countdown and `time_ms` are over, seat 0 opens so many cells, one at a time.
fn race(table: &mut Table, time_ms: Millis, cells: usize) {
    table.meet_deadline();
    table.now += time_ms;
    let mut numbers = Vec::new();
    for (y, (laid, shown)) in (0..).zip(table.layout.rows.iter().zip(table.rows())) {
        let row = (0..).zip(laid.bytes().zip(shown.bytes()));
        numbers.extend(row.filter(|(_, it)| matches!(it, (b'1'..=b'8', b'.'))).map(|it| (it.0, y)));
    }
    numbers.into_iter().take(cells).for_each(|(x, y)| table.open(x, y));
    if cells == ALL {
        table.clear(0);
    }
}

#[test]
fn a_battle_counts_once_a_fifth_of_it_is_played_at_a_human_pace() {
    let quit = |index| Review::unplayed(seat(index).into());
    let battle = json!({"mode": "battle", "preset": "expert"});
    assert_eq!(review(&battle, 2, |table| resign(table, 1)), quit(1));
    for (case, time_ms, cells, expected) in [
        ("resigned at the start", 0, 0, quit(1)),
        ("resigned after 30 cells of 381", 60_000, 30, quit(1)),
        ("resigned after 80", 60_000, 80, Review::default()),
        ("80 in a second", 1_000, 80, UNBELIEVABLE),
        ("cleared", 60_000, ALL, Review::default()),
        ("cleared in five seconds", 5_000, ALL, UNBELIEVABLE),
    ] {
        let found = review(&battle, 2, |table| {
            race(table, time_ms, cells);
            if table.game.outcome().is_none() {
                resign(table, 1);
            }
        });
        assert_eq!(found, expected, "{case}");
    }

    let timed_out = review(&battle, 2, |table| {
        race(table, 1_000, 1);
        table.meet_deadline();
    });
    assert_eq!(timed_out, Review::unplayed(Seats::NONE));
    let raced_on = review(&battle, 3, |table| {
        table.apply(Input::Leave { seat: seat(2) });
        race(table, 60_000, ALL);
    });
    assert_eq!(raced_on, Review { early_leavers: seat(2).into(), ..Review::default() });
}

#[test]
fn a_solo_win_earns_trophies_on_a_real_board_at_a_human_pace() {
    let custom =
        |side, mines| json!({"preset": "custom", "width": side, "height": side, "mines": mines});
    for (settings, time_ms, earns) in [
        (json!({"preset": "expert"}), 60_000, true),
        (json!({"preset": "expert"}), 1_000, false),
        (json!({"preset": "expert", "practice": true}), 60_000, false),
        (custom(12, 25), 60_000, true),
        (custom(12, 25), 100, false),
        (custom(5, 24), 60_000, false),
        (custom(100, 2), 60_000, false),
    ] {
        let found = review(&settings, 1, |table| {
            table.open(0, 0);
            table.now += time_ms;
            table.clear(0);
        });
        assert_eq!(!found.no_trophies, earns, "{settings} in {time_ms} ms");
    }
}

#[test]
fn a_co_op_game_is_void_for_one_who_never_moved() {
    for is_won in [true, false] {
        let found = review(&json!({"mode": "coop", "preset": "expert"}), 3, |table| {
            table.play(2, Command::mark(9, 9, Some(Mark::Question)));
            table.open(0, 0);
            table.now += 60_000;
            if is_won { table.clear(0) } else { (0..3).for_each(|player| resign(table, player)) }
        });
        assert_eq!([0, 1, 2].map(|seat| found.is_void_for(seat)), [false, true, false]);
    }
}

#[test]
fn a_crew_may_be_as_fast_as_its_members_together_and_no_faster() {
    for (time_ms, expected) in [(10_000, Review::default()), (1_000, UNBELIEVABLE)] {
        let found = review(&json!({"mode": "coop", "preset": "expert"}), 4, |table| {
            (0..4).for_each(|player| table.play(player, Command::open(0, 0)));
            table.now += time_ms;
            table.clear(0);
        });
        assert_eq!(found, expected, "{time_ms} ms");
    }
}

#[test]
fn a_room_says_why_its_games_will_not_rank() {
    for (settings, reason) in [
        (json!({}), None),
        (json!({"mode": "battle", "preset": "expert", "first_click": "any"}), None),
        (json!({"first_click": "any"}), Some(Unrated::CustomRules)),
        (json!({"first_click": "any", "no_guess": true}), None),
        (json!({"daily": true}), None),
        (json!({"mode": "coop"}), Some(Unrated::Mode)),
        (json!({"practice": true}), Some(Unrated::Practice)),
        (
            json!({"preset": "custom", "width": 9, "height": 9, "mines": 9}),
            Some(Unrated::CustomBoard),
        ),
    ] {
        assert_eq!(GAME.unrated(&settings), reason, "{settings}");
    }
}

#[test]
fn a_player_who_has_used_up_their_commands_can_still_resign() {
    let mut table = Table::new(&json!({}), laid(&json!({}), (0, 0), 1), 1);
    for _ in 0..Mines::COMMANDS_PER_PLAYER {
        table.mark(0, 0, Mark::Flag);
    }
    assert_eq!(table.send(0, json!(Command::open(1, 1))).unwrap_err().code, "command_limit");

    resign(&mut table, 0);

    assert!(table.game.outcome().is_some());
}

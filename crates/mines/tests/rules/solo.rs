//! The clock, giving up, and which games rank.

use madang_engine::{Dice, Input};
use madang_mines::{BoardState, Command, GIVE_UP_AFTER, Layout, Mark};
use madang_protocol::{Millis, Seats};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::table::{Table, laid, seat};

const ROWS: &[&str] = &[".*...", ".....", ".....", ".....", "....."];

#[test]
fn the_clock_runs_from_the_first_open_to_the_end() {
    let mut table = Table::solo(ROWS);
    table.mark(4, 4, Mark::Flag);
    table.open(4, 4);
    table.now += 9_000;
    assert_eq!((table.board(0).state, table.board(0).elapsed_ms), (BoardState::Ready, 0));

    table.mark(4, 4, Mark::None);
    table.open(4, 4);
    table.now += 1_234;
    assert_eq!((table.board(0).state, table.board(0).elapsed_ms), (BoardState::Playing, 1_234));

    table.open(0, 0);
    table.now += 9_000;
    assert_eq!(table.board(0).elapsed_ms, 1_234);
    assert_eq!(
        table.result(),
        json!({"won": true, "time_ms": 1_234, "bbbv": 2, "clicks": 5, "ranked": false,
               "unranked_reason": "custom_board"})
    );
}

#[test]
fn mines_that_were_laid_for_another_cell_are_laid_again() {
    let mut table = Table::solo(ROWS);
    let stale = ["....*", ".....", ".....", ".....", "....."];
    table.apply(Input::Draw { draw: json!({"start": [0, 0], "rows": stale}) });

    table.open(4, 0);

    assert_eq!(table.rows()[0], "..100");
}

#[test]
fn giving_up_loses_a_game_that_was_begun_and_abandons_any_other() {
    let resign = Input::Command { seat: seat(0), command: json!(Command::Resign {}) };
    for (input, left) in [(resign, false), (Input::Leave { seat: seat(0) }, true)] {
        for (is_begun, top_row) in [(true, ".*100"), (false, ".....")] {
            let mut table = Table::solo(ROWS);
            if is_begun {
                table.open(4, 4);
            }

            table.apply(input.clone());

            let outcome = table.game.outcome().unwrap();
            assert_eq!((outcome.seats[0].won, outcome.seats[0].left), (false, left));
            assert_eq!(outcome.abandoned, !is_begun);
            assert_eq!((table.board(0).state, &*table.rows()[0]), (BoardState::Lost, top_row));
        }
    }
}

#[test]
fn ten_minutes_away_gives_the_game_up_but_an_outage_does_not_count() {
    let mut table = Table::solo(ROWS);
    table.open(4, 4);
    table.apply(Input::Presence { connected: Seats::NONE, away: Seats::NONE });
    table.apply(Input::Presence { connected: Seats::all(1), away: Seats::NONE });
    assert_eq!(table.game.next_deadline(), None);

    table.apply(Input::Presence { connected: Seats::NONE, away: Seats::NONE });
    table.sit_out_outage(60_000);
    assert_eq!(table.game.next_deadline(), Some(table.now + GIVE_UP_AFTER));
    table.meet_deadline();

    assert_eq!((table.board(0).state, table.board(0).elapsed_ms), (BoardState::Lost, 600_000));
}

/// Clears the board in `time_ms`, and gives the reason why that does not rank.
fn unranked_reason(settings: Value, layout: Layout, time_ms: Millis, outage: bool) -> Value {
    let mut table = Table::new(&settings, layout, 1);
    table.sit_out_outage(5_000);
    // A cell beside a mine is a number, so this click does not win.
    let beside_a_mine = |(y, row): (u16, &String)| {
        let x = row.as_bytes().windows(2).position(|pair| pair[0] != b'*' && pair[1] == b'*');
        x.map(|x| (x as u16, y))
    };
    let (x, y) = (0..).zip(&table.layout.rows).find_map(beside_a_mine).unwrap();
    table.open(x, y);
    if outage {
        table.sit_out_outage(5_000);
    }
    table.now += time_ms;
    table.clear(0);
    let result = table.result();
    assert_eq!((&result["won"], &result["time_ms"]), (&json!(true), &json!(time_ms)));
    assert_eq!(result["ranked"], result["unranked_reason"].is_null());
    result["unranked_reason"].clone()
}

#[test]
fn a_win_ranks_unless_the_result_says_why_not() {
    for (case, settings, time_ms, outage, expected) in [
        ("the defaults", json!({}), 9_000, false, None),
        ("no-guess", json!({"no_guess": true}), 9_000, false, None),
        ("the default, spelled out", json!({"first_click": "safe"}), 9_000, false, None),
        ("an opening", json!({"first_click": "opening"}), 9_000, false, Some("first_click")),
        ("any first click", json!({"first_click": "any"}), 9_000, false, Some("first_click")),
        (
            "no-guess, whatever its first click",
            json!({"no_guess": true, "first_click": "any"}),
            9_000,
            false,
            None,
        ),
        ("practice", json!({"practice": true}), 9_000, false, Some("practice")),
        ("an outage", json!({}), 9_000, true, Some("outage")),
        ("twelve a second", json!({}), 1_000, false, None),
        ("just faster", json!({}), 999, false, Some("inhuman_pace")),
    ] {
        let reason = unranked_reason(settings, board_with("beginner", 13), time_ms, outage);
        assert_eq!(reason, json!(expected), "{case}");
    }
}

/// A preset's board with this 3BV, found by moving mines one at a time.
fn board_with(preset: &str, bbbv: u32) -> Layout {
    let dice = &mut Dice::seed_from_u64(1);
    let mut best = laid(&json!({"preset": preset}), (0, 0), 1);
    let width = best.rows[0].len();
    while best.bbbv() != bbbv {
        let mut cells = best.rows.concat().into_bytes();
        let [one, other] = [(); 2].map(|()| dice.random_range(0..cells.len()));
        cells.swap(one, other);
        let rows = cells.chunks(width).map(|row| String::from_utf8_lossy(row).into()).collect();
        let next = Layout { start: (0, 0), rows };
        if next.bbbv().abs_diff(bbbv) <= best.bbbv().abs_diff(bbbv) {
            best = next;
        }
    }
    best
}

#[test]
fn a_board_under_its_presets_floor_does_not_rank() {
    for (preset, floor) in [("beginner", 2), ("intermediate", 30), ("expert", 100)] {
        for (bbbv, expected) in [(floor - 1, Some("low_bbbv")), (floor, None)] {
            let layout = board_with(preset, bbbv);
            let reason = unranked_reason(json!({"preset": preset}), layout, 60_000, false);
            assert_eq!(reason, json!(expected), "{preset} with a 3BV of {bbbv}");
        }
    }
}

#[test]
fn a_won_board_is_flagged_unless_0_1_0_began_it() {
    let layout = crate::table::layout((0, 0), ROWS);
    let settings = crate::table::custom("solo", &layout);
    let tables = [Table::new, Table::by_first_rules].map(|new| new(&settings, layout.clone(), 1));
    for (mut table, expected) in tables.into_iter().zip([("1F100", 0), ("1*100", 1)]) {
        table.clear(0);

        assert_eq!((&*table.rows()[0], table.board(0).mines_left), expected);
    }
}

#[test]
fn a_spectator_watches_the_board_to_its_end() {
    let mut table = Table::solo(ROWS);
    for (x, y) in [(4, 4), (1, 0)] {
        table.open(x, y);

        assert_eq!(table.watched()["board"], table.view(0)["board"]);
    }
    assert_eq!(table.watched()["result"]["won"], false);
    assert_eq!([&table.watched()["watching"], &table.view(0)["watching"]], [true, false]);
}

#[test]
fn the_record_has_what_a_replay_needs_to_show_the_games_clock() {
    let mut table = Table::solo(ROWS);
    table.open(4, 4);
    table.sit_out_outage(60_000);
    table.now += 2_000;
    table.open(0, 0);

    let lost = table.game.log().iter().filter_map(|it| json!(it.event)["lost_ms"].as_i64());
    assert_eq!(table.now - crate::table::BEGAN - lost.sum::<Millis>(), table.result()["time_ms"]);
}

#[test]
fn a_ranked_result_names_its_leaderboard() {
    let mut table = Table::new(&json!({"no_guess": true}), board_with("beginner", 13), 1);
    let safe = table.layout.rows[0].find(|it| it != '*').unwrap();
    table.open(safe as u16, 0);
    table.now += 9_000;
    table.clear(0);

    assert_eq!(table.result()["leaderboard"], "mines-beginner-no-guess");
}

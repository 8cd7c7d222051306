//! Opening, marking and chording, with the faults that Minesweepers commonly have.

use madang_engine::Feed;
use madang_mines::{BoardState, Command, Mark};
use madang_protocol::Viewer;
use serde_json::json;

use crate::table::{Table, seat};

/// A wall of mines, so that no one move wins.
const WALL: &[&str] = &["...*...", "...*...", "...*...", "...*...", "...*..."];
const CORNER: &[&str] = &["*....", ".....", ".....", ".....", "....."];

#[test]
fn x_is_the_column_and_y_the_row() {
    let mut table = Table::solo(&["......*", ".......", ".......", ".......", "......."]);

    table.open(6, 1);
    table.mark(1, 4, Mark::Flag);

    assert_eq!(table.rows(), [".......", "......1", ".......", ".......", ".F....."]);
    assert_eq!((table.board(0).width, table.board(0).height), (7, 5));
    assert_eq!(table.refusal(0, Command::open(1, 6)), "invalid_command");
}

#[test]
fn neither_numbers_nor_floods_wrap_around_an_edge() {
    let mut sides = Table::solo(&["...*..*", "...*..*", "...*..*", "...*..*", "...*..*"]);
    let mut ends = Table::solo(&[".....", ".....", "*****", ".....", ".....", "*****"]);

    sides.open(0, 2);
    ends.open(2, 0);

    assert_eq!(sides.rows(), ["002....", "003....", "003....", "003....", "002...."]);
    assert_eq!(ends.rows(), ["00000", "23332", ".....", ".....", ".....", "....."]);
}

#[test]
fn a_flood_opens_question_marks_and_leaves_flags_shut() {
    let mut table = Table::solo(WALL);
    table.mark(0, 0, Mark::Flag);
    table.mark(1, 1, Mark::Question);

    table.open(0, 4);

    assert_eq!(table.rows(), ["F02....", "003....", "003....", "003....", "002...."]);
    assert_eq!(table.board(0).mines_left, 4);
}

#[test]
fn a_flood_of_the_largest_board_fits_a_small_stack() {
    let flood = || {
        let mut rows = vec![".".repeat(100); 100];
        rows[99].replace_range(99.., "*");
        let mut table = Table::solo(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        table.open(0, 0);
        table.board(0).state
    };

    let thread = std::thread::Builder::new().stack_size(128 * 1024).spawn(flood).unwrap();

    assert_eq!(thread.join().unwrap(), BoardState::Won);
}

#[test]
fn a_win_is_noticed_however_it_comes() {
    let flag = Command::mark(0, 0, None);
    let ringed: &[&str] = &["**...", "**...", ".....", ".....", "....."];
    let full: &[&str] = &["*****", "*****", "**.**", "*****", "*****"];
    let nook: &[&str] = &[".*...", ".....", ".....", ".....", "....."];
    for (case, rows, moves) in [
        ("the first click floods", CORNER, vec![Command::open(4, 4)]),
        ("the first click is the only safe cell", full, vec![Command::open(2, 2)]),
        ("a later flood", ringed, vec![Command::open(2, 2), Command::open(4, 4)]),
        ("a single cell", nook, vec![Command::open(4, 4), Command::open(0, 0)]),
        ("a chord", CORNER, vec![Command::open(1, 1), flag, Command::chord(1, 1)]),
    ] {
        let mut table = Table::solo(rows);
        for command in moves {
            assert_eq!(table.result(), json!(null), "{case}");
            table.play(0, command);
        }
        assert_eq!(table.board(0).state, BoardState::Won, "{case}");
        assert!(table.game.outcome().unwrap().seats[0].won, "{case}");
    }
}

#[test]
fn flags_alone_do_not_win() {
    let mut table = Table::solo(CORNER);
    table.open(1, 1);

    table.mark(0, 0, Mark::Flag);

    assert_eq!((table.board(0).mines_left, table.board(0).state), (0, BoardState::Playing));
}

#[test]
fn marks_cycle_and_only_flags_count() {
    let mut table = Table::solo(CORNER);
    table.mark(4, 4, Mark::Flag);
    table.mark(4, 4, Mark::Flag);

    for (row, mines_left) in [("F....", -1), ("?....", 0), (".....", 0), ("F....", -1)] {
        table.play(0, Command::mark(0, 1, None));
        assert_eq!((table.rows()[1].as_str(), table.board(0).mines_left), (row, mines_left));
    }
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_its_number() {
    for (case, marks) in [
        ("no flag", vec![]),
        ("a question mark is no flag", vec![(0, 0, Mark::Question)]),
        ("a flag too many", vec![(0, 0, Mark::Flag), (1, 0, Mark::Flag)]),
    ] {
        let mut table = Table::solo(CORNER);
        table.open(1, 1);
        marks.into_iter().for_each(|(x, y, mark)| table.mark(x, y, mark));
        let before = table.rows();

        table.chord(1, 1);
        table.chord(3, 3);

        assert_eq!(table.rows(), before, "{case}");
    }
}

#[test]
fn a_chord_on_a_zero_opens_what_a_flag_kept_from_the_flood() {
    let mut table = Table::solo(WALL);
    table.mark(0, 0, Mark::Flag);
    table.open(0, 4);
    table.mark(0, 0, Mark::Question);

    table.chord(0, 1);

    assert_eq!(table.rows()[0], "002....");
}

#[test]
fn a_chord_with_a_wrong_flag_loses_and_every_mine_shows() {
    let mut table = Table::solo(WALL);
    table.open(2, 0);
    table.mark(3, 0, Mark::Flag);
    table.mark(1, 0, Mark::Flag);
    table.mark(3, 4, Mark::Question);
    table.mark(6, 4, Mark::Question);

    table.chord(2, 0);

    assert_eq!(table.rows(), ["0!2F...", "003X...", "003*...", "003*...", "002*..?"]);
    assert_eq!(table.board(0).state, BoardState::Lost);
}

#[test]
fn no_move_is_accepted_after_the_end() {
    for last in [Command::open(0, 0), Command::open(4, 4), Command::Resign {}] {
        let mut table = Table::solo(CORNER);
        table.play(0, last);

        for late in [Command::open(1, 1), Command::mark(0, 0, None), Command::chord(1, 1), last] {
            assert_eq!(table.refusal(0, late), "no_match");
        }
    }
}

#[test]
fn a_bad_coordinate_is_refused_by_name() {
    let mut table = Table::solo(WALL);
    for kind in ["open", "mark", "chord"] {
        for (x, y, named) in [
            (json!(-1), json!(0), "`x`"),
            (json!(0), json!(1.5), "`y`"),
            (json!(7), json!(0), "`x` is 0 to 6"),
            (json!(0), json!(5), "`y` is 0 to 4"),
            (json!(1e18), json!(0), "`x`"),
            (json!(0), json!("1"), "`y`"),
            (json!(null), json!(0), "`x`"),
        ] {
            let refusal = table.send(0, json!({"type": kind, "x": x, "y": y})).unwrap_err();
            assert_eq!(refusal.code, "invalid_command");
            assert!(refusal.detail.contains(named), "{refusal}");
        }
    }

    table.send(0, json!({"type": "mark", "x": 1.0, "y": 0, "mark": " Flag "})).unwrap();
    assert_eq!(table.rows().concat().trim_end_matches('.'), ".F");
}

#[test]
fn a_move_patches_only_the_rows_that_changed() {
    let mut table = Table::solo(WALL);
    table.open(0, 0);
    let mut feed = Feed::open(&table.game, Viewer::Seat(seat(0)), table.now);

    table.open(4, 3);
    let frames = json!(feed.advance(&table.game, table.now));
    table.now += 500;
    table.open(4, 3);

    let row = json!({"op": "replace", "path": "/board/rows/3", "value": "003.3.."});
    assert_eq!(frames, json!([{"type": "patch", "ops": [row]}]));
    assert_eq!(json!(feed.advance(&table.game, table.now)), json!([]), "only the clock moved");
}

//! Hints, and taking moves back.

use madang_mines::{BoardState, Command, Hint, HintReason, Mark};
use serde_json::json;

use crate::table::{Table, laid};

const ROWS: &[&str] = &["*....", ".*...", ".....", ".....", "....."];

fn hint(table: &mut Table) -> Hint {
    table.play(0, Command::Hint {});
    serde_json::from_value(table.view(0)["hint"].take()).unwrap()
}

#[test]
fn undo_takes_back_each_move_but_the_first_even_onto_a_mine() {
    let mut table = Table::given(ROWS, json!({"practice": true}), 1);
    table.open(2, 2);
    let mut boards = Vec::new();
    for command in [Command::mark(0, 1, None), Command::open(4, 4), Command::open(0, 0)] {
        boards.push((table.board(0), table.watched()["rivals"].take()));
        table.play(0, command);
    }
    assert_eq!((&table.rows()[0][..2], table.board(0).state), ("X.", BoardState::Playing));
    assert_eq!(table.refusal(0, Command::open(1, 0)), "exploded");

    while let Some(before) = boards.pop() {
        table.play(0, Command::Undo {});
        assert_eq!((table.board(0), table.watched()["rivals"].take()), before);
        table.chord(2, 2);
    }

    assert_eq!(table.refusal(0, Command::Undo {}), "nothing_to_undo");
    table.clear(0);
    assert_eq!(table.result()["unranked_reason"], "practice");
}

#[test]
fn an_opening_cannot_be_taken_back_and_logged_again_without_end() {
    let mut rows = vec![".".repeat(100); 100];
    rows[0].replace_range(0..1, "*");
    rows[1].replace_range(1..2, "*");
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    let mut table = Table::given(&rows, json!({"practice": true}), 1);
    table.open(1, 0);
    for _ in 0..10 {
        table.open(99, 99);
        table.play(0, Command::Undo {});
    }

    table.open(99, 99);

    assert_eq!(table.refusal(0, Command::Undo {}), "command_limit");
    table.open(0, 1);
    assert_eq!(table.result()["won"], true);
}

#[test]
fn only_a_practice_game_that_is_under_way_has_hints() {
    let mut table = Table::given(ROWS, json!({"practice": true}), 1);
    assert_eq!(table.refusal(0, Command::Hint {}), "wrong_phase");

    let mut table = Table::given(ROWS, json!({}), 1);
    table.open(4, 4);
    for command in [Command::Hint {}, Command::Undo {}] {
        assert_eq!(table.refusal(0, command), "not_practice");
    }
}

#[test]
fn a_hint_trusts_no_flag_and_lasts_until_the_board_changes() {
    let mut table = Table::given(ROWS, json!({"practice": true}), 1);
    table.open(4, 4);
    let first = hint(&mut table);
    assert_eq!((first.reason, first.mines[0].position()), (HintReason::Satisfied, (1, 1)));

    table.mark(first.x, first.y, Mark::Flag);

    assert_eq!(table.view(0)["hint"], json!(null));
    let second = hint(&mut table);
    assert_eq!((second.x, second.y), (first.x, first.y));
}

#[test]
fn hints_of_every_kind_are_true_and_a_no_guess_board_gets_no_guess() {
    let mut reasons = Vec::new();
    for seed in 0..60 {
        let no_guess = seed % 4 == 0;
        let settings = json!({
            "preset": "custom", "width": 9, "height": 9, "mines": 15, "practice": true,
            "no_guess": no_guess,
        });
        let mut table = Table::new(&settings, laid(&settings, (4, 4), seed), 1);
        table.open(4, 4);
        while table.game.outcome().is_none() && !table.rows().concat().contains('X') {
            let Hint { x, y, reason, risk, mines, .. } = hint(&mut table);
            let is_mine = |(x, y): (u16, u16)| {
                table.layout.rows[usize::from(y)].as_bytes()[usize::from(x)] == b'*'
            };
            assert!(mines.iter().all(|mine| is_mine(mine.position())), "seed {seed}");
            let is_guess = reason == HintReason::Guess;
            assert!(
                if is_guess { !no_guess && risk > 0.0 } else { !is_mine((x, y)) },
                "seed {seed}"
            );
            reasons.push(reason);
            table.open(x, y);
        }
    }
    assert!(HintReason::ALL.iter().all(|reason| reasons.contains(reason)));
}

//! The risks of a finished match's moves.

use madang_engine::{AnyGame, Dice};
use madang_mines::{Action, Analysis, Command, Mark, Verdict};
use rand::{SeedableRng, seq::IteratorRandom};
use serde_json::json;

use crate::{
    chances::{arrangements, cells_of},
    table::{GAME, Table, custom, laid, layout},
};

/// Opening the bottom right leaves the four cells of the top left, with two ways to lay them.
const TOSS: &[&str] = &["*....", ".*...", ".....", ".....", "....."];

fn analysis(table: &Table, only_move: Option<usize>) -> Analysis {
    let found = GAME.analyse(&table.start(), table.game.log(), only_move);
    serde_json::from_value(found.unwrap().unwrap()).unwrap()
}

#[test]
fn each_risk_equals_a_full_count_of_what_was_open_then() {
    let mut risky_chords = 0;
    for seed in 0..150 {
        let settings = json!({"preset": "custom", "width": 5, "height": 5, "mines": 4});
        let mut table = Table::new(&settings, laid(&settings, (2, 2), seed), 1);
        let (dice, mut expected) = (&mut Dice::seed_from_u64(seed), vec![(0.0, 0.0)]);
        table.open(2, 2);
        while table.game.outcome().is_none() {
            let rows = table.rows();
            let (x, y, letter) = cells_of(&rows).filter(|it| it.2 != b'F').choose(dice).unwrap();
            if letter == b'.' && [true, false].into_iter().choose(dice).unwrap() {
                table.mark(x, y, Mark::Flag);
            } else {
                let near = || {
                    let cells = cells_of(&rows).enumerate();
                    cells.filter(|(_, it)| it.0.abs_diff(x) <= 1 && it.1.abs_diff(y) <= 1)
                };
                let flags = near().filter(|(_, it)| it.2 == b'F').count() as u8;
                let chorded = near().filter(|(_, it)| it.2 == b'.' && letter == b'0' + flags);
                let tried: u32 = match letter {
                    b'.' => 1 << (y * 5 + x),
                    _ => chorded.map(|(index, _)| 1 << index).sum(),
                };
                let all = arrangements(&rows, 4);
                let risk = |cells: u32| {
                    all.iter().filter(|it| *it & cells != 0).count() as f64 / all.len() as f64
                };
                let shut = cells_of(&rows).enumerate().filter(|(_, it)| !it.2.is_ascii_digit());
                expected.push((risk(tried), shut.map(|it| risk(1 << it.0)).fold(1.0, f64::min)));
                risky_chords += usize::from(tried.count_ones() > 1 && risk(tried) > 0.0);
                if letter == b'.' { table.open(x, y) } else { table.chord(x, y) }
            }
            if table.game.outcome().is_none() && !table.rows().concat().contains('.') {
                table.play(0, Command::Resign {});
            }
        }

        let moves = analysis(&table, None).moves;

        assert_eq!(moves.len(), expected.len());
        for (found, (risk, best_risk)) in moves.iter().zip(expected) {
            let gap = (found.risk - risk).abs() + (found.best_risk - best_risk).abs();
            assert!(found.exact && gap < 1e-9, "seed {seed}: {found:?}, not {risk}, {best_risk}");
        }
    }
    assert!(risky_chords > 10, "{risky_chords}");
}

#[test]
fn a_loss_is_luck_only_if_the_guess_was_forced_and_about_the_best() {
    let pair = &["*....", ".....", "**...", ".....", "....."];
    let far = &[".*...", ".....", ".....", ".....", "....*"];
    for (case, rows, moves, verdict) in [
        (
            "a coin toss",
            &pair[..],
            &[(4, 4), (0, 4), (1, 1), (1, 0), (0, 0)][..],
            Verdict::ForcedGuess,
        ),
        ("a safe cell was left", TOSS, &[(4, 4), (0, 0)], Verdict::NeedlessGuess),
        ("one in three, with one in 21 on offer", far, &[(0, 0), (1, 0)], Verdict::PoorGuess),
    ] {
        let mut table = Table::given(rows, json!({}), 1);
        moves.iter().for_each(|&(x, y)| table.open(x, y));

        let last = analysis(&table, None).moves.pop().unwrap();

        assert_eq!((last.hit, last.verdict), (true, verdict), "{case}: {last:?}");
    }
}

#[test]
fn a_first_click_is_a_risk_only_where_it_may_explode() {
    for (settings, risk) in [(json!({}), 0.08), (json!({"start": {"x": 4, "y": 4}}), 0.0)] {
        let mut table = Table::given(TOSS, settings, 1);
        table.open(4, 4);

        let first = &analysis(&table, None).moves[0];

        assert!((first.risk - risk).abs() + (first.best_risk - risk).abs() < 1e-12, "{first:?}");
    }
}

#[test]
fn a_match_by_the_first_rules_is_judged_alike() {
    let mines = layout((4, 4), TOSS);
    let mut table = Table::by_first_rules(&custom("solo", &mines), mines, 1);
    table.open(4, 4);
    table.open(0, 0);

    let last = analysis(&table, None).moves.pop().unwrap();

    assert_eq!((last.hit, last.verdict), (true, Verdict::NeedlessGuess));
}

#[test]
fn one_move_comes_with_the_chances_before_it() {
    let mut table = Table::given(&[".*...", ".....", ".....", ".....", "....*"], json!({}), 1);
    table.open(0, 0);
    table.mark(3, 3, Mark::Flag);
    table.open(1, 0);

    let Analysis { moves, chances } = analysis(&table, Some(1));

    assert_eq!(moves, analysis(&table, None).moves[1..]);
    assert_eq!(chances.unwrap()[0], [0.0, 0.3333, 0.0476, 0.0476, 0.0476]);
    let past_the_end = GAME.analyse(&table.start(), table.game.log(), Some(2)).unwrap();
    assert_eq!(past_the_end.unwrap_err().code, "invalid_request");
}

#[test]
fn in_a_battle_each_is_judged_by_their_own_board_and_the_mines_that_they_hit() {
    let wall = layout((0, 0), &["...*..*", "...*...", "...*...", "...*...", "...*..."]);
    let mut table = Table::new(&custom("battle", &wall), wall, 2);
    table.meet_deadline();
    table.open(6, 0);
    table.meet_deadline();

    table.open(4, 4);
    table.play(1, Command::open(4, 4));

    let moves = analysis(&table, None).moves;
    let risks = moves.iter().map(|it| (it.player_id.as_str(), (it.risk * 15.0).round(), it.hit));
    assert_eq!(Vec::from_iter(risks), [("p0", 1.0, true), ("p0", 0.0, false), ("p1", 1.0, false)]);
}

#[test]
fn a_move_that_was_taken_back_is_forgotten() {
    let mut table = Table::given(TOSS, json!({"practice": true}), 1);
    table.open(2, 2);
    for _ in 0..2 {
        table.open(4, 4);
        table.play(0, Command::Undo {});
    }

    let moves = analysis(&table, None).moves;

    assert!(moves.iter().all(|it| it.action == Action::Open) && moves[1].risk > 0.0);
    assert_eq!(moves[1].risk, moves[2].risk);
}

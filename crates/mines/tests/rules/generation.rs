//! 3BV, where mines fall, and no-guess boards.

use std::collections::HashMap;

use madang_engine::Dice;
use madang_mines::{BoardState, Layout, deduce};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    checker::{near, needs_no_guess},
    table::{Table, laid},
};

/// The boards' 3BV is as `ms_toollib` computes it.
#[test]
fn bbbv_agrees_with_the_vectors() {
    #[derive(Deserialize)]
    struct Vector {
        rows: Vec<String>,
        bbbv: u32,
    }
    let vectors: Vec<Vector> = serde_json::from_str(include_str!("vectors.json")).unwrap();

    assert!(!vectors.is_empty());
    for Vector { rows, bbbv } in vectors {
        let layout = Layout { start: (0, 0), rows };
        assert_eq!(layout.bbbv(), bbbv, "{layout:?}");
    }
}

fn custom(width: u16, height: u16, mines: u16, no_guess: bool) -> Value {
    json!({"preset": "custom", "width": width, "height": height, "mines": mines, "no_guess": no_guess})
}

/// Fails if the counts are further from equal than one fair sample in a million would be.
fn expect_even(case: &str, counts: &[f64]) {
    let (mean, freedom) = (counts.iter().sum::<f64>() / counts.len() as f64, counts.len() as f64);
    let chi_square: f64 = counts.iter().map(|count| (count - mean).powi(2) / mean).sum();
    assert!(chi_square < freedom + 7.0 * (2.0 * freedom).sqrt(), "{case}: {counts:?}");
}

#[test]
fn mines_are_uniform_over_the_allowed_cells() {
    for (first_click, start, kept_clear) in [
        ("any", (1, 3), vec![]),
        ("safe", (1, 3), vec![19]),
        ("opening", (1, 3), near(19, 1, 6, 5)),
        ("opening", (5, 0), vec![4, 5, 10, 11]),
    ] {
        let mut settings = custom(6, 5, 7, false);
        settings["first_click"] = first_click.into();
        let mut counts = [0.0; 30];

        for seed in 0..3_000 {
            let cells = laid(&settings, start, seed).rows.concat();
            assert_eq!(cells.matches('*').count(), 7);
            cells.match_indices('*').for_each(|(cell, _)| counts[cell] += 1.0);
        }

        let never: Vec<_> = (0..30).filter(|cell| counts[*cell] == 0.0).collect();
        assert_eq!(never, kept_clear, "{first_click}");
        expect_even(first_click, &Vec::from_iter(counts.into_iter().filter(|it| *it > 0.0)));
    }
}

#[test]
fn every_no_guess_board_of_a_small_size_is_as_likely_as_another() {
    let mut counts = HashMap::new();

    for seed in 0..5_000 {
        *counts.entry(laid(&custom(5, 5, 2, true), (2, 2), seed).rows).or_insert(0.0) += 1.0;
    }

    assert!(counts.len() > 60, "only {} of the 120 boards came up", counts.len());
    expect_even("no-guess", &Vec::from_iter(counts.into_values()));
}

/// Lays boards from clicks all over, and has the second solver check each.
fn check_no_guess(width: u16, height: u16, mines: u16, boards: u64) {
    for seed in 0..boards {
        let dice = &mut Dice::seed_from_u64(!seed);
        let start = (dice.random_range(0..width), dice.random_range(0..height));

        let layout = laid(&custom(width, height, mines, true), start, seed);

        assert_eq!(layout.rows.concat().matches('*').count(), usize::from(mines));
        assert!(layout.start == start && needs_no_guess(&layout), "seed {seed}: {layout:#?}");
    }
}

/// `MADANG_TEST_EXPERT_BOARDS` asks for more.
#[test]
fn a_second_solver_clears_no_guess_expert_boards() {
    let boards = std::env::var("MADANG_TEST_EXPERT_BOARDS").map_or(30, |it| it.parse().unwrap());
    check_no_guess(30, 16, 99, boards);
}

#[test]
fn a_second_solver_clears_no_guess_boards_of_every_shape_and_the_densest() {
    for (width, height, mines, boards) in
        [(5, 5, 6, 100), (9, 9, 10, 50), (5, 100, 125, 3), (40, 40, 400, 2), (100, 100, 1500, 1)]
    {
        check_no_guess(width, height, mines, boards);
    }
}

#[test]
fn the_second_solver_fails_most_plain_expert_boards() {
    let settings = json!({"preset": "expert", "first_click": "opening"});
    let cleared = (0..20).filter(|seed| needs_no_guess(&laid(&settings, (15, 8), *seed)));
    assert!(cleared.count() < 8);
}

#[test]
fn what_the_solver_says_of_a_view_is_true_even_where_a_guess_is_needed() {
    let settings = json!({"preset": "intermediate", "first_click": "opening"});
    let mut ends = Vec::new();
    for seed in 0..20 {
        let mut table = Table::new(&settings, laid(&settings, (3, 9), seed), 1);
        let mut safe = vec![(3, 9)];
        while !safe.is_empty() && table.game.outcome().is_none() {
            for (x, y) in safe {
                table.open(x, y);
                if table.game.outcome().is_some() {
                    break;
                }
            }
            let found = deduce(&table.board(0));
            for (x, y) in found.mines {
                assert_eq!(table.layout.rows[usize::from(y)].as_bytes()[usize::from(x)], b'*');
            }
            safe = found.safe;
        }
        ends.push(table.board(0).state);
    }

    assert!(!ends.contains(&BoardState::Lost));
    assert!(ends.contains(&BoardState::Won) && ends.contains(&BoardState::Playing), "{ends:?}");
}

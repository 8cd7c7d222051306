//! The exact solver, against a full count and against `ms_toollib`.

use madang_engine::Dice;
use madang_mines::{Budget, Chances, Position};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, from_value, json};

use crate::table::laid;

/// `cargo bench -p madang-mines --bench chances -- --record` prints it, with `ms_toollib` 1.5.20.
const TOOLLIB: &str = include_str!("chances.jsonl");

/// The rows of a real board, with each safe cell open at the given chance.
pub fn scattered(size: [u16; 3], share_open: f64, seed: u64) -> Vec<String> {
    let [width, height, mines] = size;
    let settings = json!({"preset": "custom", "width": width, "height": height, "mines": mines});
    let dice = &mut Dice::seed_from_u64(seed);
    let mut cover = |it: char| if it != '*' && dice.random_bool(share_open) { it } else { '.' };
    laid(&settings, (0, 0), seed)
        .rows
        .iter()
        .map(|row| row.chars().map(&mut cover).collect())
        .collect()
}

pub fn cells_of(rows: &[String]) -> impl Iterator<Item = (u16, u16, u8)> {
    (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, it)| (x, y, it)))
}

/// Every way to lay the mines that fits the numbers, as a bit for each cell in reading order.
pub fn arrangements(rows: &[String], mines: u16) -> Vec<u32> {
    let cells: Vec<_> = cells_of(rows).collect();
    let bits = |fits: &dyn Fn(u16, u16, u8) -> bool| {
        let fitting = cells.iter().enumerate().filter(|(_, (x, y, it))| fits(*x, *y, *it));
        fitting.map(|(index, _)| 1_u32 << index).collect::<Vec<_>>()
    };
    let numbers = cells.iter().filter(|(.., it)| it.is_ascii_digit()).map(|&(x, y, number)| {
        let around: u32 = bits(&|a, b, _| a.abs_diff(x) <= 1 && b.abs_diff(y) <= 1).iter().sum();
        (around, u32::from(number - b'0'))
    });
    let numbers: Vec<_> = numbers.collect();
    let mut all = vec![0_u32];
    for bit in bits(&|_, _, it| !it.is_ascii_digit()) {
        let with_room = all.iter().filter(|it| it.count_ones() < mines.into());
        all.extend(Vec::from_iter(with_room.map(|it| it | bit)));
    }
    all.retain(|it| it.count_ones() == u32::from(mines));
    all.retain(|it| numbers.iter().all(|(around, number)| (it & around).count_ones() == *number));
    all
}

fn chances(rows: &[impl AsRef<str>], mines: u16) -> Option<Chances> {
    Position::read(rows, mines).chances(&mut { Budget::POSITION })
}

#[test]
fn chances_equal_a_full_count_on_small_boards() {
    for seed in 0..300 {
        let mines = 3 + seed as u16 % 6;
        let rows = scattered([5, 5, mines], [0.3, 0.5, 0.8][seed as usize % 5 % 3], seed);
        let all = arrangements(&rows, mines);

        let found = chances(&rows, mines).unwrap();

        assert!(found.exact);
        for (index, (x, y, _)) in cells_of(&rows).enumerate() {
            let with_mine = all.iter().filter(|it| *it >> index & 1 == 1).count();
            let (counted, found) = (with_mine as f64 / all.len() as f64, found.at(x, y));
            let margin = if counted.fract() == 0.0 { 0.0 } else { 1e-12 };
            assert!((found - counted).abs() <= margin, "{rows:?} at {x}, {y}: {found}, {counted}");
        }
    }
}

#[test]
fn chances_equal_those_of_ms_toollib_on_expert_positions() {
    assert!(TOOLLIB.lines().count() >= 20);
    for line in TOOLLIB.lines() {
        let mut recorded: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = from_value(recorded["rows"].take()).unwrap();
        let theirs: Vec<f64> = from_value(recorded["millionths"].take()).unwrap();

        let found = chances(&rows, 99).unwrap();

        let covered: Vec<_> = cells_of(&rows).filter(|(.., letter)| *letter == b'.').collect();
        assert!(found.exact && covered.len() == theirs.len());
        for ((x, y, _), theirs) in covered.into_iter().zip(theirs) {
            assert!((found.at(x, y) * 1e6 - theirs).abs() <= 1.0, "{rows:?} at {x}, {y}");
        }
    }
}

#[test]
fn past_its_bound_the_solver_says_that_it_estimates_and_claims_no_false_certainty() {
    let size = [100, 100, 2000];
    let (rows, field) = (scattered(size, 0.3, 1), scattered(size, 1.0, 1));

    let found = chances(&rows, 2000).unwrap();

    assert!(!found.exact);
    let (mut at_mines, mut in_all) = (0.0, 0.0);
    for (x, y, letter) in cells_of(&field) {
        let (risk, is_mine) = (found.at(x, y), letter == b'.');
        assert!((0.0..=1.0).contains(&risk) && risk != f64::from(!is_mine), "{x}, {y}: {risk}");
        (at_mines, in_all) = (at_mines + risk * f64::from(is_mine), in_all + risk);
    }
    assert!((in_all - 2000.0).abs() < 20.0, "the chances add up to {in_all} mines");
    assert!(at_mines / 2000.0 > 0.4, "mines get no more than blind luck gives: {at_mines}");
}

#[test]
fn a_position_that_no_board_shows_has_no_chances() {
    for (case, top_rows, mines) in [
        ("a number with too few neighbours", ["4....", "....."], 5),
        ("numbers that disagree", ["03...", "....."], 5),
        ("too few mines", ["3....", "....."], 2),
        ("too many mines", ["1....", "....."], 23),
    ] {
        assert!(chances(&[&top_rows[..], &["....."; 3]].concat(), mines).is_none(), "{case}");
    }
}

/// In how many of the arrangements perfect play wins after opening `cell`, by trying everything.
fn wins_after(cell: u32, left: &[u32], unopened: u32) -> usize {
    let touches = |it: &u32| (it % 5).abs_diff(cell % 5) <= 1 && (it / 5).abs_diff(cell / 5) <= 1;
    let around: u32 = (0..25).filter(touches).map(|it| 1 << it).sum();
    let unopened = unopened & !(1 << cell);
    let wins = (0..9).map(|number| {
        let shows = |it: &u32| it >> cell & 1 == 0 && (it & around).count_ones() == number;
        let alike: Vec<_> = left.iter().copied().filter(shows).collect();
        let next = (0..25).filter(|it| unopened >> it & 1 == 1 && alike.len() > 1);
        next.map(|it| wins_after(it, &alike, unopened)).max().unwrap_or(alike.len())
    });
    wins.sum()
}

/// Opens safe cells until a guess is needed. `None` if none is, or too many cells are left to try.
fn first_guess(seed: u64) -> Option<(Vec<String>, (u16, u16))> {
    let [mut rows, field] = [0.25, 1.0].map(|share| scattered([5, 5, 7], share, seed));
    loop {
        let &(x, y) = Position::read(&rows, 7).best_moves(&mut { Budget::GUESS }).first()?;
        if chances(&rows, 7)?.at(x, y) > 0.0 {
            return (rows.concat().matches('.').count() <= 11).then_some((rows, (x, y)));
        }
        let (column, row) = (usize::from(x)..=usize::from(x), usize::from(y));
        rows[row].replace_range(column.clone(), &field[row][column]);
    }
}

#[test]
fn with_few_arrangements_left_the_guess_is_the_one_that_wins_most() {
    let mut guesses = 0;
    for seed in 0..1_500 {
        let Some((rows, (x, y))) = first_guess(seed) else { continue };
        let all = arrangements(&rows, 7);
        let unsure = all.iter().fold(0, |cells, it| cells | (it ^ all[0]));
        let wins = |cell| wins_after(cell, &all, unsure);

        let most = (0..25).filter(|it| unsure >> it & 1 == 1).map(wins).max();

        assert_eq!(Some(wins(u32::from(y * 5 + x))), most, "{rows:?}");
        guesses += 1;
    }
    assert!(guesses > 20, "only {guesses} positions needed a guess");
}

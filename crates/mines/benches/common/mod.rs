//! Expert games played by the solver, from a safe first click in a corner.

use madang_engine::{Dice, Game};
use madang_mines::{Budget, LayoutRequest, Mines, Position};
use rand::SeedableRng;
use serde_json::json;

pub const WIDTH: u16 = 30;
pub const HEIGHT: u16 = 16;
pub const MINES: u16 = 99;

/// Whether the game with this seed is won. `before_turn` sees the rows as a player does.
pub fn play(seed: u64, mut before_turn: impl FnMut(&[Vec<u8>])) -> bool {
    let settings = serde_json::from_value(json!({"preset": "expert"})).expect("settings");
    let setup = Mines::setup(&settings, 1).expect("settings that start");
    let request = LayoutRequest::new(&setup, 0, 0).expect("a cell of the board");
    let field = request.lay(&mut Dice::seed_from_u64(seed)).expect("a plain board").rows;

    let mut shown = vec![vec![b'.'; WIDTH.into()]; HEIGHT.into()];
    let mut position = Position::read(&vec![".".repeat(WIDTH.into()); HEIGHT.into()], MINES);
    let (mut opening, mut safe_left) = (vec![(0_u16, 0_u16)], WIDTH * HEIGHT - MINES);
    loop {
        while let Some((x, y)) = opening.pop() {
            let letter = field[usize::from(y)].as_bytes()[usize::from(x)];
            if letter == b'*' {
                return false;
            }
            if std::mem::replace(&mut shown[usize::from(y)][usize::from(x)], letter) == letter {
                continue;
            }
            position.open(x, y, letter - b'0');
            safe_left -= 1;
            if letter == b'0' {
                for y in y.saturating_sub(1)..HEIGHT.min(y + 2) {
                    opening.extend((x.saturating_sub(1)..WIDTH.min(x + 2)).map(|x| (x, y)));
                }
            }
        }
        if safe_left == 0 {
            return true;
        }
        before_turn(&shown);
        opening = position.best_moves(&mut { Budget::GUESS });
        assert!(!opening.is_empty(), "game {seed} has no move");
    }
}

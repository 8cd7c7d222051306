//! A player that goes by the solver, at a human pace.

use std::{collections::HashSet, ops::Range};

use madang_engine::{Bot, Dice, Move, Sight};
use madang_protocol::Millis;
use rand::{RngExt, seq::IteratorRandom};

use crate::{BoardState, BoardView, Command, Mines, deduce};

/// A bot's usual time for a click is drawn from this, once a match.
const USUAL_CLICK: Range<Millis> = 450..900;

pub(crate) struct MinesBot;

impl Bot<Mines> for MinesBot {
    fn think(&self, sight: &Sight<Mines>, dice: &mut Dice) -> Option<Move<Command>> {
        let board = sight.view.board.as_ref()?;
        let is_counting_down = sight.phase.ends_at.is_some() && board.state == BoardState::Ready;
        if is_counting_down || matches!(board.state, BoardState::Won | BoardState::Lost) {
            return None;
        }
        let mut seed = sight.seed.dice(0);
        let usual = seed.random_range(USUAL_CLICK);
        let home = (seed.random_range(0..board.width), seed.random_range(0..board.height));
        let (x, y) = next_cell(board, home, dice)?;
        let free_at = board.frozen_until_at.unwrap_or(sight.now).max(sight.now);
        Some(Move::send(free_at + dice.random_range(usual / 2..usual * 3 / 2), Command::open(x, y)))
    }
}

/// The safe cell nearest to `home`, so that a replay shows one hand working outward. With none, a
/// guess, which a no-guess board needs only for the first click of a solo game.
fn next_cell(board: &BoardView, home: (u16, u16), dice: &mut Dice) -> Option<(u16, u16)> {
    let known = deduce(board);
    let nearest = known.safe.iter().min_by_key(|(x, y)| x.abs_diff(home.0) + y.abs_diff(home.1));
    nearest.copied().or_else(|| {
        let mines: HashSet<_> = known.mines.iter().collect();
        let covered = (0..).zip(&board.rows).flat_map(|(y, row)| {
            (0..).zip(row.bytes()).filter(|(_, letter)| *letter == b'.').map(move |(x, _)| (x, y))
        });
        covered.filter(|cell| !mines.contains(cell)).choose(dice)
    })
}

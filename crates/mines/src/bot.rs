//! A player that goes by the solver, at a human pace.

use std::ops::Range;

use madang_engine::{Bot, Dice, Move, Sight};
use madang_protocol::Millis;
use rand::RngExt;

use crate::{BoardState, BoardView, Budget, Command, Mark, Mines, Position, deduce};

/// A bot's usual time for a click is drawn from this, once a match.
const USUAL_CLICK: Range<Millis> = 450..900;

/// A bot thinks on its room's task, so it has far less work to spend than a hint.
const THINKING: Budget = Budget(300_000);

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
        let (x, y) = next_cell(board, home)?;
        let is_flag = board.rows[usize::from(y)].as_bytes()[usize::from(x)] == b'F';
        let command = match () {
            // Undoing it would only lead to the same guess again.
            () if board.rows.iter().any(|row| row.contains('X')) => Command::Resign {},
            // In co-op, someone else's flag may be in the way.
            () if is_flag => Command::mark(x, y, Some(Mark::None)),
            () => Command::open(x, y),
        };
        let free_at = board.frozen_until_at.unwrap_or(sight.now).max(sight.now);
        Some(Move::send(free_at + dice.random_range(usual / 2..usual * 3 / 2), command))
    }
}

/// The safe cell nearest to `home`, so that a replay shows one hand working outward. With none, the
/// best guess.
fn next_cell(board: &BoardView, home: (u16, u16)) -> Option<(u16, u16)> {
    if board.state == BoardState::Ready {
        return Some(board.start.map_or(home, |start| start.position()));
    }
    let mut cells = deduce(board).safe;
    if cells.is_empty() {
        cells = Position::read(&board.rows, board.mines).best_moves(&mut { THINKING });
    }
    cells.into_iter().min_by_key(|(x, y)| x.abs_diff(home.0) + y.abs_diff(home.1))
}

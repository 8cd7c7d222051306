//! Laying mines: by plain chance, or so that logic alone clears them.
//!
//! A no-guess board is drawn afresh until the solver clears one, which favours no such board over
//! another. Where that is hopeless, on a big or dense board, the last draw is mended: a few of the
//! mines at which the solver stuck are moved, and it starts again from the first click.

use madang_engine::Dice;
use madang_protocol::Rejection;
use rand::{RngExt, seq::SliceRandom};

use crate::{
    FirstClick, Layout, Setup,
    field::Field,
    grid::{Cell, Grid},
    solver::{MoveSink, Solver},
};

/// Each try costs the board's area. Until this much is spent, every try is a fresh draw.
const FRESH_WORK: u32 = 100_000;
/// After this much, generation fails.
const MOST_WORK: u32 = 40_000_000;
/// One in this many of the mines at which the solver stuck is moved before the next try.
const MOVED_SHARE: usize = 8;

/// Asks for a board's mines.
#[derive(Debug, Clone, Copy)]
pub struct LayoutRequest {
    grid: Grid,
    mines: u16,
    first_click: FirstClick,
    no_guess: bool,
    start: Cell,
}

impl LayoutRequest {
    /// `None` if the first click is off the board.
    pub fn new(setup: &Setup, x: u16, y: u16) -> Option<Self> {
        let (grid, first_click) = (setup.grid(), setup.opens_with());
        let (mines, no_guess) = (setup.mines, setup.no_guess);
        grid.cell(x, y).map(|start| Self { grid, mines, first_click, no_guess, start })
    }

    pub fn lay(self, dice: &mut Dice) -> Result<Layout, Rejection> {
        let field = self.lay_within(MOST_WORK, dice)?;
        Ok(Layout { start: self.start.position(), rows: field.rows() })
    }

    fn lay_within(self, most_work: u32, dice: &mut Dice) -> Result<Field, Rejection> {
        let grid = self.grid;
        let allowed = grid.cells().filter(|cell| self.allows_mine_at(*cell)).collect();
        let mut places = Places { grid, allowed, mines: self.mines.into() };
        places.shuffle(dice);
        if !self.no_guess {
            return Ok(places.field());
        }
        let blank = Solver::new(grid, self.mines);
        for work in (0..most_work).step_by(grid.area().into()) {
            let (field, mut solver) = (places.field(), blank.clone());
            solver.learn_safe(self.start, field.number(self.start));
            if solver.solve(&mut &field) {
                return Ok(field);
            }
            if work < FRESH_WORK { places.shuffle(dice) } else { places.repair(&solver, dice) }
        }
        let detail =
            "no board that needs no guess was found in time: try again, or use fewer mines";
        Err(Rejection::conflict("generation_failed", detail))
    }

    fn allows_mine_at(self, cell: Cell) -> bool {
        match self.first_click {
            FirstClick::Any => true,
            FirstClick::Safe => cell != self.start,
            FirstClick::Opening => cell.distance(self.start) > 1,
        }
    }
}

impl MoveSink for &Field {
    fn open(&mut self, cell: Cell) -> Option<u8> {
        debug_assert!(!self.is_mine(cell), "the solver opened a mine");
        self.number(cell)
    }
}

/// The cells that may hold a mine. The first `mines` of them do.
struct Places {
    grid: Grid,
    allowed: Vec<Cell>,
    mines: usize,
}

impl Places {
    fn shuffle(&mut self, dice: &mut Dice) {
        for index in 0..self.mines {
            let other = dice.random_range(index..self.allowed.len());
            self.allowed.swap(index, other);
        }
    }

    fn field(&self) -> Field {
        Field::new(self.grid, self.allowed[..self.mines].iter().copied())
    }

    /// Moves mines from the rim of what `stuck` could not reach.
    fn repair(&mut self, stuck: &Solver, dice: &mut Dice) {
        let is_on_rim = |cell: Cell| {
            self.grid.neighbours(cell).any(|next| stuck.is_unknown(next) != stuck.is_unknown(cell))
        };
        let mut movers: Vec<_> =
            (0..self.mines).filter(|index| is_on_rim(self.allowed[*index])).collect();
        let free = self.mines..self.allowed.len();
        let is_beyond = |cell: Cell| stuck.is_unknown(cell) && !is_on_rim(cell);
        let mut homes: Vec<_> = free.clone().filter(|at| is_beyond(self.allowed[*at])).collect();
        // Packing the last corner with mines would only move the trouble there.
        if homes.len() < free.len() / 4 {
            homes = free.collect();
        }
        let count = movers.len().div_ceil(MOVED_SHARE);
        let (movers, homes) =
            (movers.partial_shuffle(dice, count).0, homes.partial_shuffle(dice, count).0);
        for (mover, home) in movers.iter().zip(homes) {
            self.allowed.swap(*mover, *home);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_generation_that_runs_out_of_work_is_an_error_and_not_a_guessing_board() {
        let (grid, first_click) = (Grid::new(30, 30), FirstClick::Opening);
        let start = grid.cell(0, 0).unwrap();
        let request = LayoutRequest { grid, mines: 450, first_click, no_guess: true, start };

        let failure = request.lay_within(FRESH_WORK + 9_000, &mut Dice::seed_from_u64(1));

        assert_eq!(failure.unwrap_err().code, "generation_failed");
    }
}

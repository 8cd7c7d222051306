//! Each covered cell's chance of a mine, from what a player sees.
//!
//! Every arrangement of the mines that fits the numbers and the mine count is equally likely.
//! [`frontier`] reduces a position to groups of cells and the numbers that constrain them, and
//! [`count`] counts the arrangements. Where that is too much work, [`estimate`] stands in.

mod count;
mod estimate;
mod frontier;

use self::frontier::Frontier;
use crate::grid::{AROUND, Cell, Cells, Grid};

pub(crate) const COVERED: u8 = 9;
/// Known to be a mine.
pub(crate) const MINE: u8 = 10;
/// Known to be safe, with its number unseen. The margin is too.
pub(crate) const SAFE: u8 = 11;

/// The most work for one position, which also bounds its memory at 8 bytes a step.
const POSITION_STEPS: usize = 2_000_000;

/// How much work is left, in steps of about one multiplication.
#[derive(Debug, Clone, Copy)]
pub struct Budget(pub usize);

impl Budget {
    /// Enough for any one position that can be counted at all.
    pub const POSITION: Self = Self(2 * POSITION_STEPS);
    /// Enough to look into each good guess on an expert board.
    pub const GUESS: Self = Self(20_000_000);

    pub(crate) fn spend(&mut self, steps: usize) {
        self.0 = self.0.saturating_sub(steps);
    }

    pub(crate) const fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// What a player knows of a board. Flags are no part of it: a player may be wrong.
#[derive(Debug, Clone)]
pub struct Position {
    pub(crate) grid: Grid,
    pub(crate) mines: u16,
    /// A number, [`COVERED`], [`MINE`] or [`SAFE`].
    pub(crate) cells: Cells<u8>,
}

/// The chance of a mine in each cell of a [`Position`].
#[derive(Debug, Clone)]
pub struct Chances {
    /// False past the bound on work. A 0 or a 1 is still certain then, and the rest are estimates.
    pub exact: bool,
    grid: Grid,
    pub(crate) risks: Cells<f64>,
    /// The logarithm of the number of arrangements, if `exact`.
    pub(crate) ln_count: f64,
}

impl Chances {
    /// 0 for an open cell, and off the board.
    pub fn at(&self, x: u16, y: u16) -> f64 {
        self.grid.cell(x, y).map_or(0.0, |cell| self.risks[cell])
    }
}

impl Position {
    pub(crate) fn covered(grid: Grid, mines: u16) -> Self {
        let mut cells = grid.filled(SAFE);
        grid.cells().for_each(|cell| cells[cell] = COVERED);
        Self { grid, mines, cells }
    }

    /// From a view's `rows`, and the number of mines on the whole board.
    pub fn read(rows: &[impl AsRef<str>], mines: u16) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let mut position = Self::covered(Grid::new(width as u16, rows.len() as u16), mines);
        for (cell, letter) in position.grid.read(rows) {
            position.cells[cell] = match letter {
                b'0'..=b'8' => letter - b'0',
                b'X' => MINE,
                _ => COVERED,
            };
        }
        position
    }

    /// Takes note of an opened cell.
    pub fn open(&mut self, x: u16, y: u16, number: u8) {
        if let Some(cell) = self.grid.cell(x, y) {
            self.cells[cell] = number.min(8);
        }
    }

    /// `None` if no arrangement of the mines fits.
    pub fn chances(&self, budget: &mut Budget) -> Option<Chances> {
        budget.spend(8 * usize::from(self.grid.area()));
        let frontier = Frontier::of(self)?;
        let allowed = budget.0.min(POSITION_STEPS);
        let mut left = Budget(allowed);
        let counted = count::count(&frontier, &mut left);
        budget.spend(allowed - left.0);
        let (exact, shares) = match counted {
            Ok(shares) => (true, shares?),
            Err(count::TooLarge) => (false, estimate::estimate(&frontier, budget)),
        };
        let mut risks = self.grid.filled(0.0);
        for cell in self.grid.cells() {
            match frontier.cells[cell] {
                MINE => risks[cell] = 1.0,
                COVERED => risks[cell] = shares.outside,
                _ => {}
            }
        }
        for &(cell, group) in &frontier.members {
            risks[cell] = shares.groups[group];
        }
        Some(Chances { exact, grid: self.grid, risks, ln_count: shares.ln_count })
    }

    /// The covered cells that single numbers prove safe, which is quicker to ask than the chances.
    pub(crate) fn plainly_safe(&self) -> Vec<Cell> {
        let Some((settled, _)) = frontier::settle(self) else { return Vec::new() };
        self.covered_cells().filter(|cell| settled[*cell] == SAFE).collect()
    }

    pub(crate) fn covered_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|cell| self.cells[*cell] == COVERED)
    }

    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.cells[cell]).filter(|it| *it < COVERED)
    }

    /// The neighbours that are [`COVERED`], or those that are a [`MINE`].
    pub(crate) fn around(&self, cell: Cell, kind: u8) -> impl Iterator<Item = Cell> {
        AROUND.into_iter().map(move |it| cell.step(it)).filter(move |it| self.cells[*it] == kind)
    }
}

/// The chance of a mine in one cell of each group, and in a cell that touches no number.
struct Shares {
    groups: Vec<f64>,
    outside: f64,
    ln_count: f64,
}

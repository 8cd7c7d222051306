//! Where the mines are: the secret of a match.

use serde::{Deserialize, Serialize};

use crate::grid::{AROUND, Cell, Cells, Grid};

/// Added to the count of a cell that holds a mine.
const MINE: u8 = 16;

/// Mines as they were laid. The journal holds this.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The first cell to be opened, as column and row.
    pub start: (u16, u16),
    /// `*` is a mine, and any other letter is not.
    pub rows: Vec<String>,
}

impl Layout {
    /// The board's 3BV: the fewest clicks that clear it without a chord.
    pub fn bbbv(&self) -> u32 {
        let width = self.rows.first().map_or(0, String::len);
        Field::of(Grid::new(width as u16, self.rows.len() as u16), &self.rows).bbbv()
    }
}

/// The mines, and how many of them touch each cell.
#[derive(Debug, Clone)]
pub(crate) struct Field {
    pub grid: Grid,
    counts: Cells<u8>,
}

impl Field {
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = Cell>) -> Self {
        let mut counts = grid.filled(0);
        for mine in mines {
            counts[mine] += MINE;
            for step in AROUND {
                counts[mine.step(step)] += 1;
            }
        }
        Self { grid, counts }
    }

    pub fn of(grid: Grid, rows: &[String]) -> Self {
        let mines = grid.read(rows).filter(|(_, letter)| *letter == b'*');
        Self::new(grid, mines.map(|(cell, _)| cell))
    }

    /// `None` for a mine.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.counts[cell]).filter(|count| *count < MINE)
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.number(cell).is_none()
    }

    /// `*` for each mine, and its number for every other cell.
    pub fn rows(&self) -> Vec<String> {
        let letter = |&count: &u8| char::from(if count < MINE { b'0' + count } else { b'*' });
        self.grid.rows(&self.counts).map(|row| row.iter().map(letter).collect()).collect()
    }

    /// The openings, plus the safe cells that touch none.
    pub fn bbbv(&self) -> u32 {
        let is_zero = |cell: &Cell| self.number(*cell) == Some(0);
        let mut reached = self.grid.filled(false);
        let (mut openings, mut flooding) = (0, Vec::new());
        for zero in self.grid.cells().filter(is_zero) {
            if std::mem::replace(&mut reached[zero], true) {
                continue;
            }
            openings += 1;
            flooding.push(zero);
            while let Some(cell) = flooding.pop() {
                for next in self.grid.neighbours(cell) {
                    if !std::mem::replace(&mut reached[next], true) && is_zero(&next) {
                        flooding.push(next);
                    }
                }
            }
        }
        let apart = self.grid.cells().filter(|cell| !reached[*cell] && !self.is_mine(*cell));
        openings + apart.count() as u32
    }
}

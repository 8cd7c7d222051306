//! One player's board. A move touches only the cells that it changes, and their neighbours.

use std::sync::Arc;

use crate::{
    Mark, Run,
    field::Field,
    grid::{Cell, Cells, Grid},
};

const COVERED: u8 = b'.';
const QUESTION: u8 = b'?';
const FLAG: u8 = b'F';
const EXPLODED: u8 = b'X';
const MINE: u8 = b'*';
const WRONG_FLAG: u8 = b'!';

/// Cells, and the letters that they had.
pub(crate) type Undo = Vec<(Cell, u8)>;

#[derive(Debug, Clone)]
pub(crate) struct Board {
    grid: Grid,
    /// Each cell as the view shows it.
    letters: Cells<u8>,
    /// `letters` as of the last [`Board::take_changes`]. Views share them, so that a row which no
    /// move has touched is neither drawn nor compared again.
    pub rows: Vec<Arc<str>>,
    /// Flags that can't be taken off: mines that were hit in a battle or in co-op.
    fixed: Cells<bool>,
    /// The cells that changed since [`Board::take_changes`], each with its letter before.
    changed: Undo,
    pub opened: u16,
    pub flags: u16,
}

impl Board {
    pub fn new(grid: Grid) -> Self {
        let (letters, fixed) = (grid.filled(COVERED), grid.filled(false));
        let rows = grid.rows(&letters).map(drawn).collect();
        Self { grid, letters, rows, fixed, changed: Vec::new(), opened: 0, flags: 0 }
    }

    pub fn can_open(&self, cell: Cell) -> bool {
        matches!(self.letters[cell], COVERED | QUESTION)
    }

    pub fn is_flag(&self, cell: Cell) -> bool {
        self.letters[cell] == FLAG
    }

    /// Opens the safe ones among `cells` and floods from each zero. Gives the mines that were hit.
    pub fn open(&mut self, mut cells: Vec<Cell>, field: &Field) -> Vec<Cell> {
        let mut hit = Vec::new();
        while let Some(cell) = cells.pop() {
            if !self.can_open(cell) {
                continue;
            }
            let Some(number) = field.number(cell) else {
                hit.push(cell);
                continue;
            };
            self.show(cell, b'0' + number);
            self.opened += 1;
            if number == 0 {
                cells.extend(self.grid.neighbours(cell).filter(|next| self.can_open(*next)));
            }
        }
        hit
    }

    /// The cells that a chord on `cell` tries to open.
    pub fn chorded(&self, cell: Cell) -> Vec<Cell> {
        let flags = self.grid.neighbours(cell).filter(|next| self.letters[*next] == FLAG).count();
        let is_satisfied = self.letters[cell] == b'0' + flags as u8;
        self.grid.neighbours(cell).filter(|_| is_satisfied).collect()
    }

    /// Without a `mark`, it takes the next in the cycle.
    pub fn mark(&mut self, cell: Cell, mark: Option<Mark>) {
        let next = match self.letters[cell] {
            COVERED => Mark::Flag,
            FLAG if !self.fixed[cell] => Mark::Question,
            QUESTION => Mark::None,
            _ => return,
        };
        let letter = match mark.unwrap_or(next) {
            Mark::Flag => FLAG,
            Mark::Question => QUESTION,
            Mark::None => COVERED,
        };
        self.flags = self.flags + u16::from(letter == FLAG) - u16::from(self.letters[cell] == FLAG);
        self.show(cell, letter);
    }

    pub fn fix_flag(&mut self, mine: Cell) {
        self.mark(mine, Some(Mark::Flag));
        self.fixed[mine] = true;
    }

    pub fn explode(&mut self, mine: Cell) {
        self.show(mine, EXPLODED);
    }

    /// Shows every mine and every wrong flag.
    pub fn reveal(&mut self, field: &Field) {
        for cell in self.grid.cells() {
            match (self.letters[cell], field.is_mine(cell)) {
                (COVERED | QUESTION, true) => self.show(cell, MINE),
                (FLAG, false) => self.show(cell, WRONG_FLAG),
                _ => {}
            }
        }
    }

    /// Flags every mine, as on a board that is won.
    pub fn flag_mines(&mut self, field: &Field) {
        self.flags = 0;
        for cell in self.grid.cells() {
            if field.is_mine(cell) {
                self.show(cell, FLAG);
                self.flags += 1;
            } else if self.is_flag(cell) {
                self.show(cell, WRONG_FLAG);
            }
        }
    }

    /// What takes back the changes since [`Board::take_changes`].
    pub fn pending_undo(&self) -> &Undo {
        &self.changed
    }

    pub fn undo(&mut self, undo: Undo) {
        for (cell, letter) in undo {
            self.opened -= u16::from(self.letters[cell].is_ascii_digit());
            self.flags = self.flags + u16::from(letter == FLAG) - u16::from(self.is_flag(cell));
            self.show(cell, letter);
        }
    }

    /// The rows with no mark, and with only the numbers that are open on all of `others` too.
    pub fn numbers_within<'a>(&'a self, others: impl Iterator<Item = &'a Self>) -> Vec<Arc<str>> {
        let boards: Vec<_> = others.chain([self]).collect();
        let shared = |(y, own): (u16, &Arc<str>)| {
            let mut row = own.as_bytes().to_vec();
            for board in &boards {
                let pairs = row.iter_mut().zip(self.grid.row(&board.letters, y));
                pairs.filter(|(_, it)| !it.is_ascii_digit()).for_each(|(own, _)| *own = COVERED);
            }
            drawn(&row)
        };
        (0..).zip(&self.rows).map(shared).collect()
    }

    pub fn take_changes(&mut self) -> Vec<Run> {
        let mut changed: Vec<_> = self.changed.drain(..).map(|(cell, _)| cell).collect();
        changed.sort_unstable();
        for in_row in changed.chunk_by(|one, other| one.position().1 == other.position().1) {
            let (_, y) = in_row[0].position();
            self.rows[usize::from(y)] = drawn(self.grid.row(&self.letters, y));
        }
        let runs = changed.chunk_by(|left, right| left.step((1, 0)) == *right).map(|run| {
            let (x, y) = run[0].position();
            Run { x, y, cells: run.iter().map(|cell| char::from(self.letters[*cell])).collect() }
        });
        runs.collect()
    }

    fn show(&mut self, cell: Cell, letter: u8) {
        let before = std::mem::replace(&mut self.letters[cell], letter);
        if before != letter {
            self.changed.push((cell, before));
        }
    }
}

fn drawn(row: &[u8]) -> Arc<str> {
    String::from_utf8_lossy(row).into()
}

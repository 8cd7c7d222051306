//! Logic on what a player sees: the open numbers, and how many mines there are.
//!
//! It has three rules, and tries the cheapest first:
//!
//! 1. A number that lacks no more mines, or no more safe cells, settles its other neighbours.
//! 2. If the cells that two numbers share must hold all the safe cells that the first lacks and all
//!    the mines that the second lacks, then the first's others are mines and the second's are safe.
//! 3. With no mine left, all that is left is safe.
//!
//! It never sees the mines. It learns a number only by asking for a cell that it has proved safe.

use crate::{
    BoardView,
    grid::{AROUND, Cell, Cells, Grid},
};

/// Added to both counts of a cell whose number is not known, so that no rule ever fits it.
const UNSEEN: u8 = 64;

/// The steps to each cell that shares at least two neighbours, and which they are, as one bit for
/// each step of [`AROUND`].
const OVERLAPS: [((i16, i16), u8); 20] = {
    let mut overlaps = [((0, 0), 0); 20];
    let (mut place, mut found) = (0, 0);
    while place < 25 {
        let (right, down): (i16, i16) = (place % 5 - 2, place / 5 - 2);
        let (mut bit, mut shared) = (0, 0_u8);
        while bit < AROUND.len() {
            let (x, y) = (AROUND[bit].0 - right, AROUND[bit].1 - down);
            if x.abs() <= 1 && y.abs() <= 1 && (x != 0 || y != 0) {
                shared |= 1 << bit;
            }
            bit += 1;
        }
        if shared.count_ones() >= 2 && (right != 0 || down != 0) {
            overlaps[found] = ((right, down), shared);
            found += 1;
        }
        place += 1;
    }
    overlaps
};

/// What is known at one cell.
#[derive(Debug, Clone, Copy)]
struct CellState {
    /// It is not yet proved to be safe or a mine.
    is_unknown: bool,
    /// How many of its unknown neighbours are mines.
    mines: u8,
    /// How many of its unknown neighbours are safe.
    safe: u8,
    /// How many unknown neighbours it had when it was last compared with the numbers near it.
    compared_at: u8,
}

#[derive(Debug, Clone)]
pub(crate) struct Solver {
    grid: Grid,
    spots: Cells<CellState>,
    /// Numbers to which the first rule applies.
    decided: Vec<Cell>,
    /// Numbers to which it did not, when they were opened.
    undecided: Vec<Cell>,
    mines_left: u16,
    safe_left: u16,
}

/// Whoever plays the solver's moves.
pub(crate) trait MoveSink {
    /// Opens a cell that is proved safe, and gives its number if that can be seen yet.
    fn open(&mut self, cell: Cell) -> Option<u8>;

    /// A cell is proved to be a mine.
    fn flag(&mut self, _cell: Cell) {}
}

impl Solver {
    pub fn new(grid: Grid, mines: u16) -> Self {
        let margin = CellState { is_unknown: false, mines: UNSEEN, safe: UNSEEN, compared_at: 0 };
        let mut spots = grid.filled(margin);
        for cell in grid.cells() {
            let safe = UNSEEN + grid.neighbours(cell).count() as u8;
            spots[cell] = CellState { is_unknown: true, safe, ..margin };
        }
        let safe_left = grid.area().saturating_sub(mines);
        Self { grid, spots, decided: vec![], undecided: vec![], mines_left: mines, safe_left }
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.spots[cell].is_unknown
    }

    /// Goes as far as logic does, and tells whether that opened every safe cell.
    pub fn solve(&mut self, sink: &mut impl MoveSink) -> bool {
        loop {
            while let Some(cell) = self.decided.pop() {
                let CellState { mines, safe, .. } = self.spots[cell];
                if mines != safe {
                    self.settle(cell, self.unknown_around(cell), mines != 0, sink);
                }
            }
            if self.safe_left == 0 {
                return true;
            }
            if !self.compare_pairs(sink) && !self.count_mines(sink) {
                return false;
            }
        }
    }

    /// Takes note of a safe cell, and of its number if that can be seen.
    pub fn learn_safe(&mut self, cell: Cell, number: Option<u8>) {
        self.safe_left = self.safe_left.saturating_sub(1);
        self.count_down(cell, |spot| &mut spot.safe);
        let Some(number) = number else { return };
        let spot = &mut self.spots[cell];
        // These wrap only on numbers that no board can show.
        spot.mines = (spot.mines + number).wrapping_sub(UNSEEN);
        spot.safe = spot.safe.wrapping_sub(UNSEEN + number);
        if spot.mines == 0 || spot.safe == 0 {
            self.decided.push(cell);
        } else {
            self.undecided.push(cell);
        }
    }

    fn learn_mine(&mut self, cell: Cell) {
        self.mines_left = self.mines_left.saturating_sub(1);
        self.count_down(cell, |spot| &mut spot.mines);
    }

    /// Takes `cell` out of one of the counts of each of its neighbours.
    fn count_down(&mut self, cell: Cell, count: impl Fn(&mut CellState) -> &mut u8) {
        self.spots[cell].is_unknown = false;
        for step in AROUND {
            let next = cell.step(step);
            let left = count(&mut self.spots[next]);
            *left = left.wrapping_sub(1);
            if *left == 0 {
                self.decided.push(next);
            }
        }
    }

    /// One bit for each step of [`AROUND`].
    fn unknown_around(&self, cell: Cell) -> u8 {
        let bit = |index: usize| u8::from(self.is_unknown(cell.step(AROUND[index]))) << index;
        (0..AROUND.len()).map(bit).sum()
    }

    /// Settles the neighbours of `cell` that are in `which`, as mines or as safe.
    fn settle(&mut self, cell: Cell, mut which: u8, as_mines: bool, sink: &mut impl MoveSink) {
        while which != 0 {
            let next = cell.step(AROUND[which.trailing_zeros() as usize]);
            which &= which - 1;
            if as_mines {
                sink.flag(next);
                self.learn_mine(next);
            } else {
                self.learn_safe(next, sink.open(next));
            }
        }
    }

    /// The second rule. It stops at the first success, from which the first rule often goes far.
    fn compare_pairs(&mut self, sink: &mut impl MoveSink) -> bool {
        for index in (0..self.undecided.len()).rev() {
            let cell = self.undecided[index];
            let spot = &mut self.spots[cell];
            let unknown = spot.mines.wrapping_add(spot.safe);
            if unknown == 0 {
                self.undecided.swap_remove(index);
            } else if spot.compared_at != unknown {
                if self.compare(cell, sink) {
                    return true;
                }
                self.spots[cell].compared_at = unknown;
            }
        }
        false
    }

    fn compare(&mut self, cell: Cell, sink: &mut impl MoveSink) -> bool {
        let (own, around) = (self.spots[cell], self.unknown_around(cell));
        for (index, (step, overlap)) in OVERLAPS.into_iter().enumerate() {
            let other_cell = cell.step(step);
            let other = self.spots[other_cell];
            let shared = (around & overlap).count_ones() as u8;
            let own_are_mines = own.safe.wrapping_add(other.mines) == shared;
            let fits = own_are_mines | (own.mines.wrapping_add(other.safe) == shared);
            if fits & (other.mines != 0) {
                let (_, overlap_from_there) = OVERLAPS[OVERLAPS.len() - 1 - index];
                let own_only = around & !overlap;
                let other_only = self.unknown_around(other_cell) & !overlap_from_there;
                if own_only | other_only != 0 {
                    self.settle(cell, own_only, own_are_mines, sink);
                    self.settle(other_cell, other_only, !own_are_mines, sink);
                    return true;
                }
            }
        }
        false
    }

    /// The third rule.
    fn count_mines(&mut self, sink: &mut impl MoveSink) -> bool {
        if self.mines_left > 0 {
            return false;
        }
        let rest: Vec<_> = self.grid.cells().filter(|cell| self.is_unknown(*cell)).collect();
        rest.iter().for_each(|cell| self.learn_safe(*cell, sink.open(*cell)));
        !rest.is_empty()
    }
}

/// Cells that are not open, and what logic says of them. Each is a column and a row.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Deductions {
    pub safe: Vec<(u16, u16)>,
    pub mines: Vec<(u16, u16)>,
}

impl MoveSink for Deductions {
    fn open(&mut self, cell: Cell) -> Option<u8> {
        self.safe.push(cell.position());
        None
    }

    fn flag(&mut self, cell: Cell) {
        self.mines.push(cell.position());
    }
}

/// What follows from a board's open numbers. Flags are not trusted: a player may be wrong.
pub fn deduce(board: &BoardView) -> Deductions {
    let grid = Grid::new(board.width, board.height);
    let mut solver = Solver::new(grid, board.mines);
    for (cell, letter) in grid.read(&board.rows).filter(|(_, letter)| letter.is_ascii_digit()) {
        solver.learn_safe(cell, Some(letter - b'0'));
    }
    let mut found = Deductions::default();
    solver.solve(&mut found);
    found
}

//! A board's shape, and the places on it.

use std::ops::{Index, IndexMut};

pub(crate) const SHORTEST_SIDE: u16 = 5;
pub(crate) const LONGEST_SIDE: u16 = 100;

/// Every board is stored with rows of this length and a margin all round. So a step in any
/// direction is a constant, and a step over the edge lands in the margin, never on another row.
const STRIDE: u16 = 128;
/// The solver looks two cells away.
const MARGIN: u16 = 2;
const _: () = assert!(LONGEST_SIDE + 2 * MARGIN <= STRIDE);

/// The steps to a cell's neighbours.
pub(crate) const AROUND: [(i16, i16); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A place on a board or in its margin. Cells sort in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u16);

impl Cell {
    const fn at(x: u16, y: u16) -> Self {
        Self((y + MARGIN) * STRIDE + x + MARGIN)
    }

    /// The column and the row. Left of the board and above it they wrap, to beyond any board.
    pub const fn position(self) -> (u16, u16) {
        ((self.0 % STRIDE).wrapping_sub(MARGIN), (self.0 / STRIDE).wrapping_sub(MARGIN))
    }

    pub const fn step(self, (right, down): (i16, i16)) -> Self {
        Self(self.0.wrapping_add_signed(down * STRIDE as i16 + right))
    }

    /// How many king's moves away `other` is.
    pub fn distance(self, other: Self) -> u16 {
        let ((x, y), (other_x, other_y)) = (self.position(), other.position());
        x.abs_diff(other_x).max(y.abs_diff(other_y))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid {
    width: u16,
    height: u16,
}

impl Grid {
    /// A side is cut to the longest that there is room for.
    pub fn new(width: u16, height: u16) -> Self {
        Self { width: width.min(LONGEST_SIDE), height: height.min(LONGEST_SIDE) }
    }

    pub const fn area(self) -> u16 {
        self.width * self.height
    }

    pub fn cell(self, x: u16, y: u16) -> Option<Cell> {
        (x < self.width && y < self.height).then(|| Cell::at(x, y))
    }

    pub fn contains(self, cell: Cell) -> bool {
        let (x, y) = cell.position();
        x < self.width && y < self.height
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::at(x, y)))
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        AROUND.into_iter().map(move |step| cell.step(step)).filter(move |it| self.contains(*it))
    }

    /// The cells of `rows`, each with its letter. What lies outside the grid is passed over.
    pub fn read(self, rows: &[impl AsRef<str>]) -> impl Iterator<Item = (Cell, u8)> {
        (0..self.height).zip(rows).flat_map(move |(y, row)| {
            (0..self.width)
                .zip(row.as_ref().bytes())
                .map(move |(x, letter)| (Cell::at(x, y), letter))
        })
    }

    /// A value for each cell, the margin included.
    pub fn filled<T: Clone>(self, value: T) -> Cells<T> {
        Cells(vec![value; usize::from((self.height + 2 * MARGIN) * STRIDE)])
    }

    pub fn rows<T>(self, cells: &Cells<T>) -> impl Iterator<Item = &[T]> {
        (0..self.height).map(move |y| self.row(cells, y))
    }

    pub fn row<T>(self, cells: &Cells<T>, y: u16) -> &[T] {
        &cells.0[Cell::at(0, y).0.into()..][..self.width.into()]
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Cells<T>(Vec<T>);

impl<T> Index<Cell> for Cells<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0)]
    }
}

impl<T> IndexMut<Cell> for Cells<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0)]
    }
}

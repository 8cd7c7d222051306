//! A board whose mines the host gives.

use madang_engine::{Dice, Within};
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Layout,
    field::Field,
    grid::{Cell, Grid, LONGEST_SIDE, SHORTEST_SIDE},
};

pub(crate) type Coordinate = Within<0, { LONGEST_SIDE - 1 }>;

/// A cell. `x` is the column and `y` the row, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MinesPoint, example = json!({"x": 4, "y": 2}))]
pub struct Point {
    #[schema(value_type = u16)]
    x: Coordinate,
    #[schema(value_type = u16)]
    y: Coordinate,
}

impl Point {
    pub const fn position(self) -> (u16, u16) {
        (self.x.get(), self.y.get())
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        let (x, y) = cell.position();
        Self { x: Within::nearest(x), y: Within::nearest(y) }
    }
}

/// The rows without the spaces and line ends that a paste brings, or what is wrong with them.
pub(crate) fn clean(sent: &[String]) -> Result<Vec<String>, String> {
    let is_content = |letter: &char| !letter.is_whitespace() && *letter != '\u{feff}';
    let rows = sent.iter().map(|row| String::from_iter(row.chars().filter(is_content)));
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    let width = rows.first().map_or(0, |row| row.chars().count());
    for (y, row) in rows.iter().enumerate() {
        if let Some(other) = row.chars().find(|letter| !matches!(letter, '.' | '*')) {
            return Err(format!("`layout` has only `.` and `*`, but row {y} has {other:?}"));
        }
        if row.len() != width {
            return Err(format!(
                "`layout`: row {y} has {} cells, and row 0 has {width}",
                row.len()
            ));
        }
    }
    let (sides, height) = (usize::from(SHORTEST_SIDE)..=usize::from(LONGEST_SIDE), rows.len());
    if !sides.contains(&width) || !sides.contains(&height) {
        let limit = format!("{SHORTEST_SIDE} to {LONGEST_SIDE} cells each way");
        return Err(format!("`layout` is {limit}, not {width}×{height}"));
    }
    if !['.', '*'].iter().all(|letter| rows.iter().any(|row| row.contains(*letter))) {
        return Err("`layout` needs at least one mine and one safe cell".to_owned());
    }
    Ok(rows)
}

/// The width, the height and the mines of clean rows.
pub(crate) fn measure(rows: &[String]) -> (u16, u16, u16) {
    let mines: usize = rows.iter().map(|row| row.matches('*').count()).sum();
    (rows.first().map_or(0, String::len) as u16, rows.len() as u16, mines as u16)
}

/// For a battle, which shows a first cell: the host's `start`, or else a zero if there is one.
pub(crate) fn with_start(rows: &[String], start: Option<Point>, dice: &mut Dice) -> Layout {
    let (width, height, _) = measure(rows);
    let field = Field::of(Grid::new(width, height), rows);
    let mut any_up_to = |most: u8| {
        let fits = |cell: &Cell| field.number(*cell).is_some_and(|number| number <= most);
        field.grid.cells().filter(fits).choose(dice).map(Cell::position)
    };
    let start = start.map(Point::position).or_else(|| any_up_to(0)).or_else(|| any_up_to(8));
    Layout { start: start.unwrap_or_default(), rows: rows.to_vec() }
}

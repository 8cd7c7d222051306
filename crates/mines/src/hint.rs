//! A cell to open, with the simplest reason for it. A hint knows only what the player sees.

use madang_protocol::{Rejection, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Budget, Chances, Point, Position,
    grid::Cell,
    odds::{COVERED, MINE},
};

/// A cell to open in a practice game, and why.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesHint, example = json!({
    "x": 4, "y": 1, "reason": "satisfied", "risk": 0.0, "exact": true,
    "numbers": [{"x": 3, "y": 2}], "mines": [{"x": 2, "y": 3}],
}))]
pub struct Hint {
    pub x: u16,
    pub y: u16,
    pub reason: HintReason,
    /// The chance of a mine there, from 0 to 1. It is 0 unless `reason` is `guess`.
    pub risk: f64,
    /// False if the position was too large to count, and `risk` is an estimate.
    pub exact: bool,
    /// The numbers that the reason speaks of.
    pub numbers: Vec<Point>,
    /// The cells next to those numbers that are sure to be mines.
    pub mines: Vec<Point>,
}

keyword_enum! {
    /// `satisfied`: the number has all its mines. `pair`: the first number puts so many mines in the
    /// cells that it shares with the second that the second has all of its own. `cases`: no
    /// arrangement that fits the numbers has a mine there. `count`: the numbers need all the mines
    /// that are left. `guess`: no cell is sure to be safe, and this is the best try.
    #[schema(as = MinesHintReason)]
    pub enum HintReason {
        Satisfied = "satisfied",
        Pair = "pair",
        Cases = "cases",
        Count = "count",
        Guess = "guess",
    }
}

/// Asks for a hint.
#[derive(Debug, Clone)]
pub struct HintRequest {
    pub(crate) position: Position,
    pub(crate) flags: Vec<Cell>,
    /// Of hints that are as simple, the nearest to this is given.
    pub(crate) near: Option<Cell>,
}

impl HintRequest {
    pub(crate) fn answer(mut self) -> Result<Hint, Rejection> {
        let mut budget = Budget::POSITION;
        let chances = self.position.chances(&mut budget).ok_or_else(Rejection::internal)?;
        self.mark_plain_mines(&chances);
        let position = &self.position;
        let distance = |cell: &Cell| self.near.map(|near| near.distance(*cell));
        let mut numbers: Vec<_> = position.grid.cells().filter(|it| self.is_clue(*it)).collect();
        numbers.sort_by_key(distance);

        let satisfied = || {
            let number = *numbers.iter().find(|it| self.lacks(**it) == 0)?;
            Some((position.around(number, COVERED).next()?, HintReason::Satisfied, vec![number]))
        };
        let counted = || {
            let safe = position.covered_cells().filter(|cell| chances.risks[*cell] == 0.0);
            let cell = safe.min_by_key(distance)?;
            let touched =
                Vec::from_iter(position.grid.neighbours(cell).filter(|it| self.is_clue(*it)));
            let reason = if touched.is_empty() { HintReason::Count } else { HintReason::Cases };
            Some((cell, reason, touched))
        };
        let (cell, reason, numbers) = satisfied()
            .or_else(|| numbers.iter().find_map(|second| self.pair(*second)))
            .or_else(counted)
            .or_else(|| {
                Some((position.best_guess(&chances, &mut budget)?, HintReason::Guess, vec![]))
            })
            .ok_or_else(Rejection::internal)?;

        let mut mines: Vec<_> = numbers.iter().flat_map(|it| position.around(*it, MINE)).collect();
        mines.sort_unstable();
        mines.dedup();
        let ((x, y), is_guess) = (cell.position(), reason == HintReason::Guess);
        Ok(Hint {
            x,
            y,
            reason,
            risk: if is_guess { chances.risks[cell] } else { 0.0 },
            exact: chances.exact || !is_guess,
            numbers: numbers.into_iter().map(Point::from).collect(),
            mines: mines.into_iter().map(Point::from).collect(),
        })
    }

    /// The mines that need no explaining: flags that are sure to be right, and the neighbours of a
    /// number that has no others.
    fn mark_plain_mines(&mut self, chances: &Chances) {
        let position = &self.position;
        let is_full = |cell: &Cell| position.around(*cell, COVERED).count() == self.lacks(*cell);
        let full = position.grid.cells().filter(|cell| self.is_clue(*cell)).filter(is_full);
        let flagged = self.flags.iter().copied().filter(|flag| chances.risks[*flag] == 1.0);
        let mines: Vec<_> =
            full.flat_map(|it| position.around(it, COVERED)).chain(flagged).collect();
        mines.into_iter().for_each(|mine| self.position.cells[mine] = MINE);
    }

    fn pair(&self, second: Cell) -> Option<(Cell, HintReason, Vec<Cell>)> {
        let only = |own: Cell, other: Cell| {
            self.position.around(own, COVERED).filter(move |cell| cell.distance(other) > 1)
        };
        let near = (-2..=2).flat_map(|down| (-2..=2).map(move |right| second.step((right, down))));
        near.filter(|first| self.is_clue(*first)).find_map(|first| {
            let fills_second =
                self.lacks(first) >= only(first, second).count() + self.lacks(second);
            let safe = only(second, first).next().filter(|_| fills_second)?;
            Some((safe, HintReason::Pair, vec![first, second]))
        })
    }

    fn is_clue(&self, cell: Cell) -> bool {
        self.position.number(cell).is_some() && self.position.around(cell, COVERED).next().is_some()
    }

    fn lacks(&self, cell: Cell) -> usize {
        let number = self.position.number(cell).map_or(0, usize::from);
        number.saturating_sub(self.position.around(cell, MINE).count())
    }
}

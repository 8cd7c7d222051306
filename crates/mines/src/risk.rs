//! Follows one board through a match, and tells the risk of opening cells on it.

use crate::{
    Action, Budget, Chances, Position, Run, Setup,
    grid::Cell,
    odds::{COVERED, MINE, SAFE},
};

#[derive(Clone)]
pub(crate) struct Assessor {
    position: Position,
    /// Of the position as it is, or as it was before more was opened. What was safe then still is.
    latest: Option<Chances>,
    is_current: bool,
    least_risk: f64,
    opened: usize,
}

impl Assessor {
    pub fn new(setup: &Setup) -> Self {
        let mut position = Position::covered(setup.grid(), setup.mines);
        if let Some(start) = setup.start_cell() {
            position.cells[start] = SAFE;
        }
        Self { position, latest: None, is_current: false, least_risk: 0.0, opened: 0 }
    }

    /// A flag that an open or a chord left is a mine that was hit. Any other may be wrong.
    pub fn write(&mut self, changes: &[Run], by_opening: bool) {
        for (cell, letter) in self.cells_of(changes) {
            let before = self.position.cells[cell];
            let after = match letter {
                b'0'..=b'8' => letter - b'0',
                b'X' | b'F' if by_opening => MINE,
                _ if before == SAFE => SAFE,
                _ => COVERED,
            };
            if after == before {
                continue;
            }
            self.position.cells[cell] = after;
            self.is_current = false;
            self.opened =
                self.opened + usize::from(after < COVERED) - usize::from(before < COVERED);
            if after == COVERED {
                self.latest = None;
            }
        }
    }

    /// The cells that a move opened itself, and not by a flood.
    pub fn tried(&self, action: Action, x: u16, y: u16, changes: &[Run]) -> Vec<Cell> {
        let reach = u16::from(action == Action::Chord);
        let centre = self.position.grid.cell(x, y);
        let changed = self.cells_of(changes).into_iter().map(|(cell, _)| cell);
        changed.filter(|cell| centre.is_some_and(|it| it.distance(*cell) <= reach)).collect()
    }

    /// The chance that one of `cells` is a mine, the least on the board, and whether both are exact.
    pub fn assess(
        &mut self,
        cells: &[Cell],
        is_first_safe: bool,
        budget: &mut Budget,
    ) -> (f64, f64, bool) {
        let was_safe = |known: &Chances| cells.iter().all(|cell| known.risks[*cell] == 0.0);
        let was_safe = !cells.is_empty() && self.latest.as_ref().is_some_and(was_safe);
        if was_safe || (is_first_safe && self.opened == 0) {
            return (0.0, 0.0, true);
        }
        self.update(budget);
        let Some(now) = &self.latest else {
            let density = f64::from(self.position.mines) / f64::from(self.position.grid.area());
            return (if cells.is_empty() { 0.0 } else { density }, density, false);
        };
        let (exact, least) = (now.exact && self.is_current, self.least_risk);
        let risky: Vec<_> = cells.iter().copied().filter(|it| now.risks[*it] > 0.0).collect();
        let if_independent = 1.0 - risky.iter().map(|it| 1.0 - now.risks[*it]).product::<f64>();
        match risky[..] {
            [] => (0.0, least, exact || (least == 0.0 && self.is_current)),
            [cell] => (now.risks[cell], least, exact),
            _ if !exact => (if_independent, least, false),
            _ => {
                let mut all_safe = self.position.clone();
                risky.iter().for_each(|cell| all_safe.cells[*cell] = SAFE);
                match all_safe.chances(budget) {
                    None => (1.0, least, true),
                    Some(then) if then.exact => {
                        (-(then.ln_count - now.ln_count).exp_m1(), least, true)
                    }
                    Some(_) => (if_independent, least, false),
                }
            }
        }
    }

    /// By row, to four places. Only a certainty is 0 or 1.
    pub fn chances(&mut self, is_first_safe: bool, budget: &mut Budget) -> Vec<Vec<f64>> {
        self.update(budget);
        let grid = self.position.grid;
        let known = self.latest.as_ref().filter(|_| !is_first_safe || self.opened > 0);
        let risks = known.map_or_else(|| grid.filled(0.0), |it| it.risks.clone());
        let rounded = |&risk: &f64| match risk.fract() {
            0.0 => risk,
            _ => (risk * 1e4).round().clamp(1.0, 9999.0) / 1e4,
        };
        grid.rows(&risks).map(|row| row.iter().map(rounded).collect()).collect()
    }

    /// With no budget left, the latest chances stand in.
    fn update(&mut self, budget: &mut Budget) {
        if self.is_current || budget.is_spent() {
            return;
        }
        (self.latest, self.is_current) = (self.position.chances(budget), true);
        let Some(now) = &self.latest else { return };
        let is_shut = |cell: &Cell| matches!(self.position.cells[*cell], COVERED | SAFE);
        let risks = self.position.grid.cells().filter(is_shut).map(|cell| now.risks[cell]);
        self.least_risk = risks.fold(1.0, f64::min);
    }

    fn cells_of(&self, changes: &[Run]) -> Vec<(Cell, u8)> {
        let grid = self.position.grid;
        let cells = changes.iter().flat_map(|Run { x, y, cells }| {
            let letters = (*x..u16::MAX).zip(cells.bytes());
            letters.filter_map(move |(x, letter)| Some((grid.cell(x, *y)?, letter)))
        });
        cells.collect()
    }
}

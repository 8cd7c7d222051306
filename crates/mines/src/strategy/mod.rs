//! Which cell to open, so as to win as often as possible.
//!
//! The safest cell is not always the best guess: one that tells more spares later guesses. So a
//! guess is, in this order: a coin toss that nothing can ever settle, the best move of a searched
//! endgame, or the cell that is likeliest to survive both this guess and the next.

mod endgame;

use crate::{
    grid::{AROUND, Cell},
    odds::{Budget, COVERED, Chances, MINE, Position},
};

/// Only cells that are at least this share as safe as the safest are looked into.
const NEARLY_AS_SAFE: f64 = 0.9;
/// The same for a cell that touches no number, of which there are many.
const OUTSIDE_NEARLY_AS_SAFE: f64 = 0.95;
/// What it is worth that a guess gives a safe cell, beside surviving.
const PROGRESS_WORTH: f64 = 0.05;
/// The weight of the second safest cell in judging the next guess: it is good to have a choice.
const RUNNER_UP_WEIGHT: f64 = 0.2;

impl Position {
    /// Cells that are sure to be safe or, with none, the one best guess. As columns and rows.
    pub fn best_moves(&self, budget: &mut Budget) -> Vec<(u16, u16)> {
        let mut moves = self.plainly_safe();
        if moves.is_empty()
            && let Some(chances) = self.chances(budget)
        {
            moves.extend(self.covered_cells().filter(|cell| chances.risks[*cell] == 0.0));
            if moves.is_empty() {
                moves.extend(self.best_guess(&chances, budget));
            }
        }
        moves.into_iter().map(Cell::position).collect()
    }

    /// For a position with no safe cell. With no budget left, it is the safest.
    pub(crate) fn best_guess(&self, chances: &Chances, budget: &mut Budget) -> Option<Cell> {
        let mut known = self.clone();
        for mine in self.covered_cells().filter(|cell| chances.risks[*cell] == 1.0) {
            known.cells[mine] = MINE;
        }
        let mut cells: Vec<_> = known.covered_cells().collect();
        cells.sort_by(|one, other| chances.risks[*one].total_cmp(&chances.risks[*other]));
        let safest = cells.first().copied();
        if !chances.exact {
            return safest;
        }
        (cells.iter().copied().find(|cell| known.is_coin_toss(*cell)))
            .or_else(|| endgame::best_move(&known, chances, budget))
            .or_else(|| known.look_ahead(&cells, chances, budget))
            .or(safest)
    }

    /// Whether `cell` has a twin that no number will ever tell it from, and at most one of the two
    /// is a mine. Then the risk can't be avoided, and taking it now may settle other cells.
    fn is_coin_toss(&self, cell: Cell) -> bool {
        let lacks_one = |it: Cell| {
            self.number(it).is_some_and(|n| usize::from(n) == self.around(it, MINE).count() + 1)
        };
        let sees_both = |one: Cell, other: Cell| {
            let mut witnesses = self.grid.neighbours(one).filter(|it| self.cells[*it] != MINE);
            witnesses.all(|it| it.distance(other) <= 1)
        };
        self.grid.neighbours(cell).any(lacks_one)
            && self.around(cell, COVERED).any(|twin| sees_both(cell, twin) && sees_both(twin, cell))
    }

    /// `cells` has the safest first.
    fn look_ahead(&self, cells: &[Cell], chances: &Chances, budget: &mut Budget) -> Option<Cell> {
        let safety = |cell: Cell| 1.0 - chances.risks[cell];
        let safest = safety(*cells.first()?);
        let touches_number =
            |cell: Cell| AROUND.iter().any(|it| self.cells[cell.step(*it)] < COVERED);
        let (mut best, mut best_score) = (None, 0.0);
        // Far from the numbers, cells with as many neighbours are alike.
        let mut is_tried = [false; 9];
        for &cell in cells.iter().take_while(|it| safety(**it) >= NEARLY_AS_SAFE * safest) {
            if !touches_number(cell) {
                let is_far = !self.around(cell, COVERED).any(touches_number);
                let is_tried = &mut is_tried[self.around(cell, COVERED).count()];
                if safety(cell) < OUTSIDE_NEARLY_AS_SAFE * safest
                    || (is_far && std::mem::replace(is_tried, true))
                {
                    continue;
                }
            }
            if let Some(score) = self.score(cell, chances, best_score, budget) {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }

    /// About the chance to survive this guess and the next. `None` if it is no more than `to_beat`,
    /// or the cell's number is known already, so that opening it would tell nothing.
    fn score(&self, cell: Cell, now: &Chances, to_beat: f64, budget: &mut Budget) -> Option<f64> {
        let fewest = self.around(cell, MINE).count();
        let mut after = self.clone();
        let (mut score, mut unseen, mut outcomes) = (0.0, 1.0 - now.risks[cell], 0);
        for number in fewest..=fewest + self.around(cell, COVERED).count() {
            if score + unseen * (1.0 + PROGRESS_WORTH) <= to_beat || budget.is_spent() {
                return None;
            }
            after.cells[cell] = number as u8;
            let Some(then) = after.chances(budget) else { continue };
            let likelihood = then.exact.then(|| (then.ln_count - now.ln_count).exp())?;
            score += likelihood * after.promise(&then);
            (unseen, outcomes) = (unseen - likelihood, outcomes + 1);
            if unseen < 1e-3 && outcomes > 1 {
                break;
            }
        }
        (outcomes > 1 && score > to_beat).then_some(score)
    }

    /// How good it is to have to move here.
    fn promise(&self, chances: &Chances) -> f64 {
        let (mut least, mut second) = (1.0, 1.0_f64);
        for risk in self.covered_cells().map(|cell| chances.risks[cell]) {
            (least, second) = (risk.min(least), second.min(risk.max(least)));
        }
        if least == 0.0 || least == 1.0 {
            return 1.0 + PROGRESS_WORTH;
        }
        1.0 - least - RUNNER_UP_WEIGHT * (second - least)
    }
}

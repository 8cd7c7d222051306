//! Perfect play once few arrangements are left: list them all, and search every line.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    grid::Cell,
    odds::{Budget, COVERED, Chances, MINE, Position},
};

const MOST_ARRANGEMENTS: f64 = 1_000.0;
/// The search is given up past this, and the guess is chosen by looking ahead.
const MOST_STEPS: usize = 3_000_000;

/// One bit for each covered cell, set for a mine.
type Mines = u64;

/// The guess that wins in the most arrangements. Certain mines must be marked in `position`.
pub(super) fn best_move(position: &Position, now: &Chances, budget: &mut Budget) -> Option<Cell> {
    let cells: Vec<_> = position.covered_cells().collect();
    if now.ln_count > MOST_ARRANGEMENTS.ln() || cells.len() > Mines::BITS as usize {
        return None;
    }
    let allowed = budget.0.min(MOST_STEPS);
    let bit = |cell: Cell| cells.binary_search(&cell).map_or(0, |index| 1 << index);
    let around = |cell: Cell| position.around(cell, COVERED).map(bit).sum::<Mines>();
    let mut search = Search {
        around: cells.iter().map(|cell| around(*cell)).collect(),
        known: HashMap::new(),
        budget: Budget(allowed),
    };

    let known_mines = position.grid.cells().filter(|it| position.cells[*it] == MINE).count();
    let everywhere = cells.iter().map(|cell| bit(*cell)).sum();
    let mut sums = vec![(everywhere, u32::from(position.mines) - known_mines as u32)];
    sums.extend(position.grid.cells().filter_map(|cell| {
        let lacks = u32::from(position.number(cell)?) - position.around(cell, MINE).count() as u32;
        (lacks > 0).then(|| (around(cell), lacks))
    }));
    let mut all = Vec::new();
    let best = search.list(&sums, 0, everywhere, &mut all).and_then(|()| search.best(&all));
    budget.spend(allowed - search.budget.0);
    best?.1.map(|index| cells[index])
}

/// Each method gives `None` once the budget is spent.
struct Search {
    /// Each cell's covered neighbours.
    around: Vec<Mines>,
    known: HashMap<Vec<Mines>, usize>,
    budget: Budget,
}

impl Search {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.budget.spend(steps);
        (!self.budget.is_spent()).then_some(())
    }

    /// Lists the ways to fill the `undecided` cells so that each set in `sums` has its mines.
    fn list(
        &mut self,
        sums: &[(Mines, u32)],
        mines: Mines,
        undecided: Mines,
        found: &mut Vec<Mines>,
    ) -> Option<()> {
        self.spend(sums.len())?;
        let mut tightest = undecided;
        for &(set, wanted) in sums {
            let (placed, free) = ((mines & set).count_ones(), undecided & set);
            if placed > wanted || placed + free.count_ones() < wanted {
                return Some(());
            }
            if free != 0 && free.count_ones() < tightest.count_ones() {
                tightest = free;
            }
        }
        if undecided == 0 {
            found.push(mines);
            return Some(());
        }
        let next = 1 << tightest.trailing_zeros();
        self.list(sums, mines, undecided & !next, found)?;
        self.list(sums, mines | next, undecided & !next, found)
    }

    /// In how many of the arrangements the best play wins.
    fn wins(&mut self, arrangements: &[Mines]) -> Option<usize> {
        if arrangements.len() == 1 {
            return Some(1);
        }
        if let Some(wins) = self.known.get(arrangements) {
            return Some(*wins);
        }
        let (wins, _) = self.best(arrangements)?;
        self.known.insert(arrangements.to_vec(), wins);
        Some(wins)
    }

    /// The same, with the cell to open. There is none if no cell tells anything.
    fn best(&mut self, arrangements: &[Mines]) -> Option<(usize, Option<usize>)> {
        let (ever, always) = arrangements.iter().fold((0, !0), |(or, and), it| (or | it, and & it));
        let mut telling = Vec::new();
        for (cell, around) in self.around.iter().enumerate() {
            if around & ever & !always == 0 {
                continue;
            }
            let safe = arrangements.iter().filter(|it| *it >> cell & 1 == 0);
            let (count, numbers) = safe.fold((0, 0_u16), |(count, numbers), mines| {
                (count + 1, numbers | 1 << (mines & around).count_ones())
            });
            if numbers.count_ones() > 1 {
                telling.push((count, cell));
            }
        }
        self.spend(self.around.len() * arrangements.len())?;
        telling.sort_by_key(|(safe, _)| Reverse(*safe));

        let mut best = (1, None);
        for (safe, cell) in telling {
            if safe <= best.0 {
                break;
            }
            let around = self.around[cell];
            let number = |mines: &Mines| (mines & around).count_ones();
            let mut left = arrangements.to_vec();
            left.retain(|mines| mines >> cell & 1 == 0);
            left.sort_by_key(number);
            let mut at_most = safe;
            for alike in left.chunk_by(|one, other| number(one) == number(other)) {
                if at_most > best.0 {
                    at_most -= alike.len() - self.wins(alike)?;
                }
            }
            if at_most > best.0 {
                best = (at_most, Some(cell));
            }
            // Opening a cell that is sure to be safe can't hurt.
            if safe == arrangements.len() {
                break;
            }
        }
        Some(best)
    }
}

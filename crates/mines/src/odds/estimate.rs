//! Chances for a position that is too large to count, by iterative proportional fitting.

use super::{Budget, Shares, frontier::Frontier};

const ROUNDS: usize = 20;
/// An estimate never passes for a certainty.
const DOUBT: f64 = 0.001;

pub(super) fn estimate(frontier: &Frontier, budget: &mut Budget) -> Shares {
    let Frontier { clues, groups, members, outside, mines, .. } = frontier;
    budget.spend(ROUNDS * 16 * clues.len());
    let doubted = |share: f64| share.clamp(DOUBT, 1.0 - DOUBT);
    let density = doubted(*mines as f64 / (members.len() + outside).max(1) as f64);
    let mut shares = vec![density; groups.len()];
    let expected = |shares: &[f64], group: usize| shares[group] * f64::from(groups[group].size);
    for clue in (0..ROUNDS).flat_map(|_| clues) {
        let (wanted, cells) = (f64::from(clue.need.mines), f64::from(clue.need.cells));
        let found: f64 = clue.groups.each().map(|group| expected(&shares, group)).sum();
        let (as_mine, as_safe) = (wanted / found, (cells - wanted) / (cells - found));
        for group in clue.groups.each() {
            let (mine, safe) = (shares[group] * as_mine, (1.0 - shares[group]) * as_safe);
            shares[group] = doubted(mine / (mine + safe));
        }
    }
    let on_frontier: f64 = (0..groups.len()).map(|group| expected(&shares, group)).sum();
    let outside = doubted((*mines as f64 - on_frontier) / (*outside).max(1) as f64);
    Shares { groups: shares, outside, ln_count: f64::NAN }
}

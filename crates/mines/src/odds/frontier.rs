//! A position as a counting problem: groups of cells, and the numbers that constrain them.

use std::ops::Deref;

use super::{COVERED, MINE, Position, SAFE};
use crate::grid::{AROUND, Cell, Cells};

pub(super) struct Frontier {
    /// The position, with all that single numbers settle.
    pub cells: Cells<u8>,
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    /// Each unsettled cell that touches a number, and its group.
    pub members: Vec<(Cell, usize)>,
    /// How many unsettled cells touch no number.
    pub outside: usize,
    /// How many mines are in unsettled cells.
    pub mines: usize,
}

/// A number with unsettled neighbours.
pub(super) struct Clue {
    pub need: Need,
    pub groups: Indices,
}

/// Cells that touch the same numbers, and so are alike.
pub(super) struct Group {
    pub size: u8,
    pub clues: Indices,
}

/// How many mines a number still lacks, among how many cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Need {
    pub mines: u8,
    pub cells: u8,
}

/// At most one for each neighbour of a cell, without an allocation.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Indices {
    items: [u16; 8],
    len: u8,
}

impl Indices {
    fn push(&mut self, index: usize) {
        self.items[usize::from(self.len)] = index as u16;
        self.len += 1;
    }

    pub fn each(&self) -> impl Iterator<Item = usize> {
        self.iter().map(|index| usize::from(*index))
    }
}

impl Deref for Indices {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.items[..self.len.into()]
    }
}

/// Settles the neighbours of each number that has all its mines or all its safe cells, until no
/// such number is left. `None` if two numbers disagree.
pub(super) fn settle(position: &Position) -> Option<(Cells<u8>, Cells<Need>)> {
    let mut cells = position.cells.clone();
    let mut needs = position.grid.filled(Need::default());
    let is_decided = |need: Need| need.cells > 0 && (need.mines == 0 || need.mines == need.cells);
    let mut decided = Vec::with_capacity(64);
    for cell in position.grid.cells().filter(|cell| cells[*cell] < COVERED) {
        let around = AROUND.map(|step| cells[cell.step(step)]);
        let count = |kind| around.iter().map(|it| u8::from(*it == kind)).sum();
        let need = Need { mines: cells[cell].checked_sub(count(MINE))?, cells: count(COVERED) };
        if need.mines > need.cells {
            return None;
        }
        needs[cell] = need;
        if is_decided(need) {
            decided.push(cell);
        }
    }
    while let Some(number) = decided.pop() {
        let are_mines = needs[number].mines > 0;
        for cell in AROUND.map(|step| number.step(step)) {
            if cells[cell] != COVERED {
                continue;
            }
            cells[cell] = if are_mines { MINE } else { SAFE };
            for next in AROUND.map(|step| cell.step(step)) {
                let need = &mut needs[next];
                if need.cells == 0 {
                    continue;
                }
                let was_decided = is_decided(*need);
                need.cells -= 1;
                need.mines = need.mines.checked_sub(are_mines.into())?;
                if need.mines > need.cells {
                    return None;
                }
                if !was_decided && is_decided(*need) {
                    decided.push(next);
                }
            }
        }
    }
    Some((cells, needs))
}

impl Frontier {
    /// `None` if the position is plainly impossible.
    pub fn of(position: &Position) -> Option<Self> {
        let (cells, needs) = settle(position)?;
        let mut clues = Vec::with_capacity(64);
        // One more than the clue's index, and 0 elsewhere.
        let mut clue_at = position.grid.filled(0_u16);
        let mut is_touched = position.grid.filled(false);
        for cell in position.grid.cells().filter(|cell| needs[*cell].cells > 0) {
            clues.push(Clue { need: needs[cell], groups: Indices::default() });
            clue_at[cell] = clues.len() as u16;
            AROUND.into_iter().for_each(|step| is_touched[cell.step(step)] = true);
        }

        let (mut groups, mut members) = (Vec::<Group>::with_capacity(64), Vec::with_capacity(128));
        let (mut outside, mut known_mines) = (0, 0);
        for cell in position.grid.cells() {
            known_mines += usize::from(cells[cell] == MINE);
            if cells[cell] != COVERED {
                continue;
            }
            if !is_touched[cell] {
                outside += 1;
                continue;
            }
            let mut own = Indices::default();
            for clue in AROUND.iter().filter_map(|step| clue_at[cell.step(*step)].checked_sub(1)) {
                own.push(clue.into());
            }
            let alike =
                clues[usize::from(own[0])].groups.each().find(|it| groups[*it].clues == own);
            let group = alike.unwrap_or_else(|| {
                own.each().for_each(|clue| clues[clue].groups.push(groups.len()));
                groups.push(Group { size: 0, clues: own });
                groups.len() - 1
            });
            groups[group].size += 1;
            members.push((cell, group));
        }
        let mines = usize::from(position.mines).checked_sub(known_mines)?;
        Some(Self { cells, clues, groups, members, outside, mines })
    }

    /// The groups, in an order that keeps few numbers half counted at a time: it always goes on
    /// with the half-counted number that has the fewest groups left.
    pub fn order(&self) -> Vec<usize> {
        let mut left: Vec<_> = self.clues.iter().map(|clue| clue.groups.len()).collect();
        let mut is_placed = vec![false; self.groups.len()];
        let (mut order, mut begun) = (Vec::with_capacity(self.groups.len()), Vec::new());
        for first in 0..self.clues.len() {
            let mut next = Some(first).filter(|it| left[*it] > 0);
            while let Some(clue) = next {
                for group in self.clues[clue].groups.each() {
                    if std::mem::replace(&mut is_placed[group], true) {
                        continue;
                    }
                    order.push(group);
                    for other in self.groups[group].clues.each() {
                        if left[other] == self.clues[other].groups.len() {
                            begun.push(other);
                        }
                        left[other] -= 1;
                    }
                }
                begun.retain(|it| left[*it] > 0);
                next = begun.iter().copied().min_by_key(|it| left[*it]);
            }
        }
        order
    }
}

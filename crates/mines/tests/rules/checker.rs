//! A second solver, which shares no code and no rule with the game's.
//!
//! It tries every way to put mines around a few numbers that lie close together, and settles the
//! cells on which all the ways agree.

use madang_mines::Layout;

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Nothing,
    Mine,
    Number(usize),
}

struct Checker {
    width: usize,
    /// For each cell, its neighbours.
    around: Vec<Vec<usize>>,
    known: Vec<Known>,
}

/// The cells within `reach` king's moves of a cell, itself included.
pub fn near(cell: usize, reach: usize, width: usize, height: usize) -> Vec<usize> {
    let span = |at: usize, side: usize| at.saturating_sub(reach)..side.min(at + reach + 1);
    let rows = span(cell / width, height);
    rows.flat_map(|y| span(cell % width, width).map(move |x| y * width + x)).collect()
}

/// Whether the board's first click is an opening, from which it can be cleared with no guess.
pub fn needs_no_guess(Layout { start, rows }: &Layout) -> bool {
    let (width, height) = (rows[0].len(), rows.len());
    let mines: Vec<_> = rows.concat().chars().map(|letter| letter == '*').collect();
    let around: Vec<_> = (0..mines.len()).map(|cell| near(cell, 1, width, height)).collect();
    let number = |cell: usize| around[cell].iter().filter(|next| mines[**next]).count();
    let first = usize::from(start.1) * width + usize::from(start.0);
    if number(first) != 0 {
        return false;
    }
    let mut checker =
        Checker { width, around: around.clone(), known: vec![Known::Nothing; mines.len()] };
    checker.known[first] = Known::Number(0);

    let mut reach = 0;
    while reach <= 2 {
        let mut has_moved = false;
        for centre in 0..mines.len() {
            for (cell, is_mine) in checker.settled_near(centre, reach) {
                assert_eq!(is_mine, mines[cell], "the checker is wrong");
                checker.known[cell] =
                    if is_mine { Known::Mine } else { Known::Number(number(cell)) };
                has_moved = true;
            }
        }
        reach = if has_moved { 0 } else { reach + 1 };
    }
    // What is left can be told only if it is all mines, or if no mine is left.
    let rest: Vec<_> = (0..mines.len()).filter(|at| checker.known[*at] == Known::Nothing).collect();
    rest.iter().all(|cell| mines[*cell] == mines[rest[0]])
}

impl Checker {
    fn count(&self, cell: usize, what: Known) -> usize {
        self.around[cell].iter().filter(|next| self.known[**next] == what).count()
    }

    fn is_clue(&self, cell: usize) -> bool {
        matches!(self.known[cell], Known::Number(_)) && self.count(cell, Known::Nothing) > 0
    }

    /// The cells that the numbers near `centre` settle, and whether each is a mine.
    fn settled_near(&self, centre: usize, reach: usize) -> Vec<(usize, bool)> {
        if !self.is_clue(centre) {
            return Vec::new();
        }
        let mut clues = near(centre, reach, self.width, self.known.len() / self.width);
        clues.retain(|cell| self.is_clue(*cell));
        let mut cells: Vec<_> = clues.iter().flat_map(|clue| self.around[*clue].clone()).collect();
        cells.retain(|cell| self.known[*cell] == Known::Nothing);
        cells.sort_unstable();
        cells.dedup();
        let sum = |clue: &usize| {
            let Known::Number(number) = self.known[*clue] else { unreachable!() };
            let bits = (0..cells.len()).filter(|bit| self.around[*clue].contains(&cells[*bit]));
            (bits.map(|bit| 1 << bit).sum(), (number - self.count(*clue, Known::Mine)) as u32)
        };
        let sums: Vec<(u64, u32)> = clues.iter().map(sum).collect();

        // Each way is a set of mines among the cells that have been gone through.
        let mut ways = vec![0_u64];
        for bit in 0..cells.len() {
            let fits = |way: &u64| {
                sums.iter().all(|(among, wanted)| {
                    let placed = (way & among).count_ones();
                    (placed..=placed + (among >> bit >> 1).count_ones()).contains(wanted)
                })
            };
            ways = ways.iter().flat_map(|way| [*way, way | 1 << bit]).filter(fits).collect();
        }
        let agreed = |bit: &usize| ways.iter().all(|way| (way ^ ways[0]) >> bit & 1 == 0);
        (0..cells.len()).filter(agreed).map(|bit| (cells[bit], ways[0] >> bit & 1 == 1)).collect()
    }
}

#[test]
fn the_checker_tells_logic_from_luck() {
    for (case, rows, expected) in [
        ("one opening", ["*....", ".....", ".....", ".....", "....."], true),
        ("1-2-1", [".*.*.", ".....", ".....", ".....", "....."], true),
        ("the mine count", [".*...", "**...", ".....", ".....", "....."], true),
        ("a coin toss", ["*.*..", "..*..", "***..", ".....", "....."], false),
        ("a pair on the edge", ["*....", ".....", "**...", ".....", "....."], false),
        ("no opening", [".....", ".....", ".....", "...*.", "....."], false),
    ] {
        assert_eq!(needs_no_guess(&crate::table::layout((4, 4), &rows)), expected, "{case}");
    }
}

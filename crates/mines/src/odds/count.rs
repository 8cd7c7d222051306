//! Counts the arrangements of the mines, by dynamic programming along the frontier.
//!
//! The groups are filled one after another. Partial arrangements which leave the half-counted
//! numbers lacking the same mines have the same futures, so they merge into one node, which keeps a
//! count for each total of mines so far. A pass back over the same nodes gives each group's share.

use std::{ops::Range, sync::LazyLock};

use super::{Budget, Shares, frontier::Frontier};
use crate::grid::LONGEST_SIDE;

/// A state holds four bits for each half-counted number.
type State = u128;
const SLOTS: u32 = State::BITS / 4;
/// Counts stay under this, so that weights can be far smaller than 1 and still not vanish.
const LARGEST_COUNT: f64 = 1e250;
/// What an edge costs beside its counts, in sorting and in memory.
const EDGE_STEPS: usize = 16;

const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut place = 0;
    while place < 81 {
        let (n, k) = (place / 9, place % 9);
        if k == 0 {
            table[n][k] = 1.0;
        } else if n > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        place += 1;
    }
    table
};

static LN_FACTORIALS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let sums = (1..=LONGEST_SIDE * LONGEST_SIDE).scan(0.0, |sum, n| {
        *sum += f64::from(n).ln();
        Some(*sum)
    });
    [0.0].into_iter().chain(sums).collect()
});

/// The count would pass the bound on work, or the range of a float.
pub(super) struct TooLarge;

struct Node {
    state: State,
    /// The total of mines that the first of its counts is for.
    fewest: usize,
    counts: Range<usize>,
}

/// Putting `mines` in a group leads from one node to another.
struct Edge {
    from: usize,
    to: usize,
    group: usize,
    mines: usize,
}

struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    counts: Vec<f64>,
}

/// `None` if there is no arrangement.
pub(super) fn count(frontier: &Frontier, budget: &mut Budget) -> Result<Option<Shares>, TooLarge> {
    Ok(Graph::build(frontier, budget)?.and_then(|graph| graph.shares(frontier)))
}

impl Graph {
    fn build(frontier: &Frontier, budget: &mut Budget) -> Result<Option<Self>, TooLarge> {
        let room = 8 * frontier.groups.len() + 1;
        let (nodes, edges) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let mut graph = Self { nodes, edges, counts: Vec::with_capacity(4 * room) };
        graph.nodes.push(Node { state: 0, fewest: 0, counts: 0..1 });
        graph.counts.push(1.0);

        let mut cells_left: Vec<_> = frontier.clues.iter().map(|it| it.need.cells).collect();
        let (mut shifts, mut taken_slots) = (vec![0; frontier.clues.len()], 0_u32);
        let (mut layer, mut steps) = (0..1, Vec::new());
        for index in frontier.order() {
            let group = &frontier.groups[index];
            let (mut begun, mut one_mine): (State, State) = (0, 0);
            for clue in group.clues.each() {
                let need = frontier.clues[clue].need;
                if cells_left[clue] == need.cells {
                    let slot = Some(taken_slots.trailing_ones()).filter(|it| *it < SLOTS);
                    shifts[clue] = 4 * slot.ok_or(TooLarge)?;
                    taken_slots |= 1 << (shifts[clue] / 4);
                    begun += State::from(need.mines) << shifts[clue];
                }
                one_mine += 1 << shifts[clue];
                cells_left[clue] -= group.size;
            }
            for clue in group.clues.each().filter(|it| cells_left[*it] == 0) {
                taken_slots &= !(1 << (shifts[clue] / 4));
            }

            steps.clear();
            for from in layer {
                let node = &graph.nodes[from];
                let state = node.state + begun;
                let (mut fewest, mut most) = (0, group.size);
                for clue in group.clues.each() {
                    let lacks = (state >> shifts[clue]) as u8 & 15;
                    fewest = fewest.max(lacks.saturating_sub(cells_left[clue]));
                    most = most.min(lacks);
                }
                for mines in fewest..most + 1 {
                    steps.push((state - State::from(mines) * one_mine, from, usize::from(mines)));
                    budget.spend(EDGE_STEPS + node.counts.len());
                }
            }
            if steps.is_empty() {
                return Ok(None);
            }
            if budget.is_spent() {
                return Err(TooLarge);
            }
            steps.sort_unstable_by_key(|(state, ..)| *state);
            let first = graph.nodes.len();
            for alike in steps.chunk_by(|one, other| one.0 == other.0) {
                graph.merge(alike, index, group.size);
            }
            layer = first..graph.nodes.len();
        }
        if graph.counts.iter().any(|count| *count > LARGEST_COUNT) {
            return Err(TooLarge);
        }
        Ok(Some(graph))
    }

    /// Adds the node that all of `steps` lead to.
    fn merge(&mut self, steps: &[(State, usize, usize)], group: usize, size: u8) {
        let (mut fewest, mut end) = (usize::MAX, 0);
        for &(_, from, mines) in steps {
            let node = &self.nodes[from];
            fewest = fewest.min(node.fewest + mines);
            end = end.max(node.fewest + mines + node.counts.len());
        }
        let (to, start) = (self.nodes.len(), self.counts.len());
        self.counts.resize(start + end - fewest, 0.0);
        let (earlier, own) = self.counts.split_at_mut(start);
        for &(_, from, mines) in steps {
            let (node, ways) = (&self.nodes[from], CHOOSE[usize::from(size)][mines]);
            let sums = &mut own[node.fewest + mines - fewest..];
            for (sum, count) in sums.iter_mut().zip(&earlier[node.counts.clone()]) {
                *sum += ways * count;
            }
            self.edges.push(Edge { from, to, group, mines });
        }
        self.nodes.push(Node { state: steps[0].0, fewest, counts: start..self.counts.len() });
    }

    fn shares(&self, frontier: &Frontier) -> Option<Shares> {
        // Every number is met at the end, so the last layer has one node.
        let last = self.nodes.last()?;
        let ends = last.counts.clone().zip(last.fewest..).filter_map(|(place, used)| {
            let rest = frontier.mines.checked_sub(used)?;
            let ln_ways = ln_choose(frontier.outside, rest)?;
            (self.counts[place] > 0.0).then_some((place, rest, ln_ways))
        });
        let ln_scale = ends.clone().map(|(.., ln_ways)| ln_ways).reduce(f64::max)?;

        // For each count, the weight of all the ways to go on from it.
        let mut futures = vec![0.0; self.counts.len()];
        let (mut total, mut outside) = (0.0, Tally::default());
        for (place, rest, ln_ways) in ends {
            futures[place] = (ln_ways - ln_scale).exp().max(f64::MIN_POSITIVE);
            total += self.counts[place] * futures[place];
            outside.add(self.counts[place] * futures[place], rest, frontier.outside);
        }
        let mut groups = vec![Tally::default(); frontier.groups.len()];
        for &Edge { from, to, group, mines } in self.edges.iter().rev() {
            let (from, to) = (&self.nodes[from], &self.nodes[to]);
            let size = usize::from(frontier.groups[group].size);
            let (earlier, later) = futures.split_at_mut(to.counts.start);
            let onward = &later[from.fewest + mines - to.fewest..];
            let own =
                earlier[from.counts.clone()].iter_mut().zip(&self.counts[from.counts.clone()]);
            let mut weight = 0.0;
            for ((future, count), onward) in own.zip(onward) {
                *future += CHOOSE[size][mines] * onward;
                weight += count * onward;
            }
            groups[group].add(CHOOSE[size][mines] * weight, mines, size);
        }
        Some(Shares {
            groups: groups.iter().map(Tally::share).collect(),
            outside: outside.share(),
            ln_count: total.ln() + ln_scale,
        })
    }
}

/// Mines and safe cells are added up apart, so that a certainty comes out as exactly 0 or 1.
#[derive(Clone, Default)]
struct Tally {
    mines: f64,
    safe: f64,
}

impl Tally {
    fn add(&mut self, weight: f64, mines: usize, cells: usize) {
        self.mines += weight * mines as f64;
        self.safe += weight * (cells - mines) as f64;
    }

    fn share(&self) -> f64 {
        if self.mines == 0.0 { 0.0 } else { self.mines / (self.mines + self.safe) }
    }
}

fn ln_choose(n: usize, k: usize) -> Option<f64> {
    let others = n.checked_sub(k)?;
    Some(LN_FACTORIALS[n] - LN_FACTORIALS[k] - LN_FACTORIALS[others])
}

//! The clock, the stores and the schedule of faults.

use std::collections::BTreeMap;

use madang_engine::{Dice, GameRegistry};
use madang_journal::MemoryStore;
use madang_protocol::Millis;
use rand::{RngExt, SeedableRng};

use crate::{
    clients::Clients,
    game::Counting,
    node::Node,
    records::{PLAYERS, Records},
};

pub const NODES: usize = 3;
const MATCHES: usize = 2;
/// No fault begins after this, and players send nothing new.
pub const FAULTS_END: Millis = 9_000;
/// By then every match must have ended, and every command have its answer.
const LAST_MOMENT: Millis = 60_000;
const CLOCK_STEP: Millis = 600_000;

/// How often each kind of thing happened.
pub type Coverage = BTreeMap<&'static str, u64>;

/// A mistake that the checks must notice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Planted {
    AcknowledgeBeforeWriting,
    NoFencing,
    NoLeaseCheck,
}

type Action = Box<dyn FnOnce(&mut World)>;

pub struct World {
    pub now: Millis,
    pub dice: Dice,
    pub planted: Option<Planted>,
    pub games: GameRegistry,
    pub store: MemoryStore,
    pub records: Records,
    pub nodes: Vec<Node>,
    pub clients: Clients,
    /// How far each node's clock is ahead of `now`.
    pub clocks: [Millis; NODES],
    /// The chance that one call to a store goes wrong.
    flakiness: f64,
    agenda: BTreeMap<(Millis, u64), Action>,
    scheduled: u64,
    coverage: Coverage,
    violation: Option<String>,
}

impl World {
    pub fn new(seed: u64, planted: Option<Planted>) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        Self {
            now: 0,
            flakiness: dice.random_range(0.0..0.15),
            dice,
            planted,
            games: GameRegistry::default().with::<Counting>(),
            store: MemoryStore::default(),
            records: Records::default(),
            nodes: (0..NODES).map(|index| Node::new(index, 0)).collect(),
            clients: Clients::default(),
            clocks: [10 * CLOCK_STEP; NODES],
            agenda: BTreeMap::new(),
            scheduled: 0,
            coverage: Coverage::new(),
            violation: None,
        }
    }

    pub fn run(mut self, coverage: &mut Coverage) -> Result<(), String> {
        self.coverage = std::mem::take(coverage);
        (0..NODES).for_each(|node| self.start_node(node));
        (0..PLAYERS).for_each(|player| self.play(player));
        self.start_matches();
        for _ in 0..self.dice.random_range(1..=4) {
            let at = self.dice.random_range(0..FAULTS_END);
            self.after(at, Self::break_something);
        }
        while self.now < FAULTS_END || self.records.results.len() < MATCHES || self.clients.wait() {
            let ((at, _), action) = self.agenda.pop_first().unwrap();
            self.now = at;
            action(&mut self);
            self.check(self.now < LAST_MOMENT, || "play did not go on after the faults".into());
            if let Some(violation) = self.violation {
                return Err(format!("at {at} ms, {violation}"));
            }
        }
        *coverage = std::mem::take(&mut self.coverage);
        self.clients.audit(&self.store, &self.records)
    }

    fn start_matches(&mut self) {
        if self.records.unfinished().is_none() && self.records.starts.len() < MATCHES {
            self.records.start_match(self.now);
        }
        // Some are long, so that a fault can begin between matches and last into one.
        let longest = if self.dice.random_bool(0.3) { 5_000 } else { 1_500 };
        let pause = self.dice.random_range(100..longest);
        self.after(pause, Self::start_matches);
    }

    /// Mostly the node that has the room, since that is where it hurts.
    fn break_something(&mut self) {
        let owner = self.nodes.iter().position(|node| node.actor.is_some());
        let any = self.dice.random_range(0..NODES);
        let node = owner.filter(|_| self.dice.random_bool(0.8)).unwrap_or(any);
        let lasts = self.dice.random_range(1..7_000);
        match self.dice.random_range(0..6) {
            0 => self.kill(node, lasts),
            1 => self.stop(node, lasts),
            2 => {
                self.count("freezes");
                self.nodes[node].frozen_until = self.now + lasts;
            }
            3 => self.nodes[node].renewals_lost_until = self.now + lasts,
            4 => {
                let step = if self.dice.random_bool(0.7) { -CLOCK_STEP } else { CLOCK_STEP };
                self.set_clock(node, step);
            }
            _ => self.nodes[node].cut_off_until = self.now + lasts,
        }
    }

    pub fn after(&mut self, delay: Millis, action: impl FnOnce(&mut Self) + 'static) {
        self.scheduled += 1;
        self.agenda.insert((self.now + delay, self.scheduled), Box::new(action));
    }

    /// The time that one hop takes: short, with now and then a long one.
    pub fn latency(&mut self) -> Millis {
        let longest = if self.dice.random_bool(0.05) { 400 } else { 10 };
        self.dice.random_range(1..longest)
    }

    pub fn call_fails(&mut self, node: usize) -> bool {
        self.now < self.nodes[node].cut_off_until
            || (self.now < FAULTS_END && self.dice.random_bool(self.flakiness))
    }

    pub fn count(&mut self, what: &'static str) {
        *self.coverage.entry(what).or_default() += 1;
    }

    pub fn check(&mut self, holds: bool, violation: impl FnOnce() -> String) {
        if !holds {
            self.violation.get_or_insert_with(violation);
        }
    }
}

//! What every scenario keeps over a run of matches.

use std::{borrow::Borrow, collections::BTreeMap, marker::PhantomData};

use madang_engine::{Dice, Game};
use madang_mafia::{Command, Deal, Event, Mafia, PhaseKind, Setup, View};
use madang_protocol::limits::SEATS;
use rand::RngExt;
use serde_json::Value;

/// Mafia, or Mafia with a planted fault.
pub trait Tested:
    Game<Setup = Setup, Deal = Deal, Command = Command, Event = Event, View = View>
    + Game<PhaseKind = PhaseKind>
    + Borrow<Mafia>
{
}

impl Tested for Mafia {}

pub struct Run<G, Notes> {
    /// The current match's.
    pub settings: Value,
    pub seats: usize,
    /// What the scenario has noted of the current match.
    pub notes: Notes,
    pub covered: Coverage,
    game: PhantomData<G>,
}

impl<G, Notes: Default> Default for Run<G, Notes> {
    fn default() -> Self {
        let (settings, seats, notes, covered, game) = Default::default();
        Self { settings, seats, notes, covered, game }
    }
}

impl<G, Notes: Default> Run<G, Notes> {
    /// Turns to the next match, and gives what `Scenario::any_settings` does.
    pub fn begin(&mut self, settings: Value, seats: usize) -> (Value, usize) {
        (self.settings, self.seats, self.notes) = (settings.clone(), seats, Notes::default());
        (settings, seats)
    }
}

/// How often a run has come to each case of note.
#[derive(Default)]
pub struct Coverage(BTreeMap<String, u64>);

impl Coverage {
    pub fn note(&mut self, case: &str) {
        match self.0.get_mut(case) {
            Some(times) => *times += 1,
            None => _ = self.0.insert(case.to_owned(), 1),
        }
    }

    /// A run that never came to a case has not tested it. A run of a few chosen seeds need not.
    pub fn assert_has(&self, cases: &str) {
        println!("{:#?}", self.0);
        let cases = cases.split(',').map(str::trim);
        let missed = Vec::from_iter(cases.filter(|case| !self.0.contains_key(*case)));
        let is_chosen = std::env::var("MADANG_TEST_SEEDS").is_ok();
        assert!(is_chosen || missed.is_empty(), "no match came to {missed:?}");
    }
}

/// Mostly a small table, since a large one takes many more steps.
pub fn any_size(dice: &mut Dice) -> usize {
    let most = if dice.random_ratio(1, 8) { SEATS } else { 9 };
    dice.random_range(4..=most)
}

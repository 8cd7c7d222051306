//! Playing the matches, on every core.

use std::{num::NonZero, panic::resume_unwind, sync::Arc, thread};

use madang_engine::{AnyGame, Dice, Roster, Summary};
use madang_protocol::{Millis, Rejection, Seats};
use rand::SeedableRng;
use serde_json::Value;

/// Matches that differ only by chance.
pub struct Series {
    pub rules: Arc<dyn AnyGame>,
    pub setup: Value,
    pub players: usize,
    pub seed: u64,
    pub matches: u32,
}

/// How one match went.
pub struct Played {
    pub summary: Summary,
    pub winners: Seats,
    pub length: Millis,
}

impl Series {
    /// The teams of the game's roles, each once.
    pub fn teams(&self) -> Vec<&'static str> {
        let mut teams = Vec::from_iter(self.rules.card().roles.iter().map(|role| role.team));
        teams.sort_unstable();
        teams.dedup();
        teams
    }

    pub fn play(&self, on_each: impl Fn() + Sync) -> Result<Vec<Played>, Rejection> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let share = |core: usize| -> Result<Vec<Played>, Rejection> {
            let numbers = (0..self.matches).skip(core).step_by(cores);
            numbers.map(|number| self.play_one(number).inspect(|_| on_each())).collect()
        };
        thread::scope(|scope| {
            let shares = Vec::from_iter((0..cores).map(|core| scope.spawn(move || share(core))));
            let mut played = Vec::new();
            for share in shares {
                played.extend(share.join().unwrap_or_else(|panic| resume_unwind(panic))?);
            }
            Ok(played)
        })
    }

    fn play_one(&self, number: u32) -> Result<Played, Rejection> {
        let Self { rules, setup, players, .. } = self;
        let (dice, mut now) = (&mut self.dice(number), 0);
        let roster = Roster::numbered(*players).with_bots(Seats::all(*players));
        let deal = rules.deal(setup, *players, dice)?;
        let mut bots = rules.bots(setup, &roster, roster.seats(), dice)?;
        let mut game = rules.begin("simulated".into(), setup, &deal, roster.clone(), now)?;

        while bots.fast_forward(&mut game, &mut now, dice).is_some() {}

        let stalled = || Rejection::conflict("no_match", "its bots stopped before the end");
        let outcome = game.outcome().ok_or_else(stalled)?;
        Ok(Played {
            summary: game.summary(),
            winners: roster.seats().iter().filter(|seat| outcome.seats[seat.index()].won).collect(),
            length: now,
        })
    }

    /// Each match has its own, so the number of cores changes nothing, and no two seeds share one.
    fn dice(&self, number: u32) -> Dice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..12].copy_from_slice(&number.to_le_bytes());
        Dice::from_seed(key)
    }
}

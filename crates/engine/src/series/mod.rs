//! Matches between bots, with no waiting, and what they add up to.

mod report;

use std::{collections::BTreeMap, sync::Arc};

use madang_protocol::{Millis, Rejection, Seats};
use rand::SeedableRng;
use serde_json::Value;

pub use self::report::{Report, Spread, Wins};
use crate::{AnyGame, Dice, Input, RoomPlan, Roster};

/// Matches that differ only by chance.
pub struct Series {
    rules: Arc<dyn AnyGame>,
    plan: RoomPlan,
    setup: Value,
    players: usize,
    seed: u64,
}

/// How one match went.
pub struct Played {
    sides: BTreeMap<String, bool>,
    turns: Option<u32>,
    winners: Seats,
    length: Millis,
}

impl Series {
    /// Without `players`, as many as the settings are for, or else a room's usual capacity.
    pub fn new(
        rules: Arc<dyn AnyGame>,
        settings: &Value,
        players: Option<usize>,
        seed: u64,
    ) -> Result<Self, Rejection> {
        let plan = rules.plan_room(settings)?;
        let players =
            players.or_else(|| rules.players_wanted(settings)).unwrap_or(plan.default_capacity);
        Ok(Self { setup: rules.setup(settings, players)?, rules, plan, players, seed })
    }

    /// The same `number` always gives the same match.
    pub fn play(&self, number: u32) -> Result<Played, Rejection> {
        let Self { rules, setup, players, .. } = self;
        let (dice, mut now) = (&mut self.dice(number), 0);
        let roster = Roster::numbered(*players).with_bots(Seats::all(*players));
        let deal = rules.deal(setup, *players, dice)?;
        let mut bots = rules.bots(setup, &roster, roster.seats(), dice)?;
        let mut game = rules.begin("simulated".into(), setup, &deal, roster.clone(), now)?;

        while let Some(input) = bots.fast_forward(&mut game, &mut now, dice) {
            if let Ok(Input::Fail { cause }) = input {
                return Err(Rejection::conflict("script_failed", cause));
            }
        }

        let stalled = || Rejection::conflict("no_match", "its bots stopped before the end");
        let outcome = game.outcome().ok_or_else(stalled)?;
        Ok(Played {
            sides: game.rules().sides(),
            turns: game.summary().turns,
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

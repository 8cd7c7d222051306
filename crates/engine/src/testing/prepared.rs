//! The host's part in a random match: who plays, and what befalls them.

use madang_protocol::{Millis, Seat, Seats};
use rand::{RngExt, seq::IteratorRandom};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Pace, Scenario};
use crate::{AnyGame, Dice, Game, Hosted, Input, Match, Roster};

/// Not 0, so that a game which takes a span for a moment is found out.
pub(super) const OPENING_TIME: Millis = 1_800_000_000_000;
const LONGEST_OUTAGE: Millis = 60_000;

/// A match that is ready to begin, as the journal holds it.
pub(super) struct PreparedMatch {
    pub setup: Value,
    pub deal: Value,
    pub roster: Roster,
}

/// What happens in one step.
pub(super) enum NextStep {
    Players,
    JumpToDeadline,
    Host(Input),
}

impl PreparedMatch {
    pub fn random<S: Scenario>(scenario: &mut S, dice: &mut Dice) -> Result<Self, String> {
        let game = Hosted::<S::Game>::GAME;
        let (settings, players) = scenario.any_settings(dice);
        let refused = |why| format!("{settings} does not start with {players} players: {why}");
        let setup = game.setup(&settings, players).map_err(refused)?;
        let deal = game.deal(&setup, players, dice).map_err(refused)?;

        let mut seats = Roster::numbered(players).players().to_vec();
        if dice.random_ratio(1, 4) {
            seats.iter_mut().skip(1).for_each(|player| player.bot = dice.random());
        }
        Ok(Self { setup, deal, roster: Roster::new(seats) })
    }

    pub fn begin<G: Game>(&self, deal: &Value) -> Result<Match, String> {
        Hosted::<G>::GAME
            .begin("match".into(), &self.setup, deal, self.roster.clone(), OPENING_TIME)
            .map_err(|why| format!("the match does not begin: {why}"))
    }

    /// Only the humans among `may_leave` leave.
    pub fn any_step(
        &self,
        pace: Pace,
        may_leave: Seats,
        present: Seats,
        dice: &mut Dice,
    ) -> NextStep {
        let mut roll: u32 = dice.random_range(0..10_000);
        let mut hits = |share| {
            let is_hit = roll < share;
            roll = roll.saturating_sub(share);
            is_hit
        };
        if hits(pace.deadlines) {
            NextStep::JumpToDeadline
        } else if hits(pace.leaves) {
            any_seat(self.roster.humans() & may_leave, dice)
                .map_or(NextStep::Players, |seat| NextStep::Host(Input::Leave { seat }))
        } else if hits(pace.presences) {
            NextStep::Host(Input::Presence { connected: self.any_presence(present, dice) })
        } else if hits(pace.outages) {
            NextStep::Host(Input::Resume { lost: dice.random_range(0..LONGEST_OUTAGE) })
        } else {
            NextStep::Players
        }
    }

    fn any_presence(&self, mut connected: Seats, dice: &mut Dice) -> Seats {
        let humans = self.roster.humans();
        match (dice.random_range(0..16), any_seat(humans, dice)) {
            (0, _) => connected - humans,
            (1..8, Some(seat)) => {
                connected.set(seat, !connected.contains(seat));
                connected
            }
            _ => self.roster.seats(),
        }
    }
}

pub(super) fn any_seat(among: Seats, dice: &mut Dice) -> Option<Seat> {
    let index = (0..among.len()).choose(dice)?;
    among.iter().nth(index)
}

pub(super) fn read<T: DeserializeOwned>(stored: &Value) -> Result<T, String> {
    T::deserialize(stored).map_err(|why| format!("{stored} cannot be read back: {why}"))
}

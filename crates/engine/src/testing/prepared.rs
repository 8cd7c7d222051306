//! The host's part in a random match: who plays, and what befalls them.

use madang_protocol::{Millis, Seat, Seats};
use rand::{RngExt, seq::IteratorRandom};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Pace, Scenario};
use crate::{AnyGame, Attendance, Dice, Game, Hosted, Input, Match, Roster};

/// Not 0, so that a game which takes a span for a moment is found out.
pub(super) const OPENING_TIME: Millis = 1_800_000_000_000;
/// Shorter than a room's, so that many matches come to it.
pub(super) const REMOVED_AFTER: Millis = 60_000;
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
        attendance: &Attendance,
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
            NextStep::Host(self.any_presence(attendance, dice))
        } else if hits(pace.outages) {
            NextStep::Host(Input::Resume { lost: dice.random_range(0..LONGEST_OUTAGE) })
        } else {
            NextStep::Players
        }
    }

    fn any_presence(&self, attendance: &Attendance, dice: &mut Dice) -> Input {
        let humans = self.roster.humans();
        let (mut connected, mut away) = (attendance.connected(), attendance.away());
        match (dice.random_range(0..24), any_seat(humans, dice)) {
            (0, _) => connected = connected - humans,
            (1, _) => away = humans,
            (2..9, Some(seat)) => connected.set(seat, !connected.contains(seat)),
            // One half of a reload.
            (9..16, Some(seat)) => away.set(seat, !away.contains(seat)),
            _ => (connected, away) = (self.roster.seats(), Seats::NONE),
        }
        Input::Presence { connected, away: away & connected }
    }
}

pub(super) fn any_seat(among: Seats, dice: &mut Dice) -> Option<Seat> {
    let index = (0..among.len()).choose(dice)?;
    among.iter().nth(index)
}

pub(super) fn read<T: DeserializeOwned>(stored: &Value) -> Result<T, String> {
    T::deserialize(stored).map_err(|why| format!("{stored} cannot be read back: {why}"))
}

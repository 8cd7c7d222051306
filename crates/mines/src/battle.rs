//! A race on copies of one board.

use madang_engine::Dice;
use madang_protocol::{Millis, PlayerId, Rejection, Seat};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Event, FinalResult, Layout, LayoutRequest, Mines, Setup, Step, state::Ending};

pub const COUNTDOWN: Millis = 3_000;
/// How long a mine keeps a player from moving.
pub const FREEZE: Millis = 5_000;
pub const TIME_LIMIT: Millis = 10 * 60 * 1000;
/// How many times a board is dealt again because its opening leaves nothing to play.
const REDEALS: usize = 200;

/// Where a player finished a battle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesStanding)]
pub struct Standing {
    pub player_id: PlayerId,
    /// From 1. Equal counts share a rank, and the next rank is left out.
    #[schema(example = 1)]
    pub rank: u32,
    #[schema(example = 216)]
    pub opened: u16,
    /// Null for a player who did not clear the board.
    #[schema(value_type = Option<i64>, required, example = 61_480)]
    pub time_ms: Option<Millis>,
}

/// A board, with its opening at a random place.
pub(crate) fn deal(setup: Setup, dice: &mut Dice) -> Result<Layout, Rejection> {
    let mut lay = || {
        let (x, y) = (dice.random_range(0..setup.width), dice.random_range(0..setup.height));
        LayoutRequest::new(setup, x, y).ok_or_else(Rejection::internal)?.lay(dice)
    };
    for _ in 0..REDEALS {
        let layout = lay()?;
        if layout.bbbv() > 1 {
            return Ok(layout);
        }
    }
    lay()
}

impl Mines {
    pub(crate) fn count_down(&mut self, layout: &Layout, step: &mut Step) {
        self.lay(layout);
        self.record_mines(step);
        let start = self.start;
        self.show_all(step, |board, field| drop(board.open(Vec::from_iter(start), field)));
        self.due_at = Some(step.now + COUNTDOWN);
    }

    pub(crate) fn check_may_move(&self, seat: Seat, now: Millis) -> Result<(), Rejection> {
        if self.started_at.is_none() {
            return Err(Rejection::conflict("wrong_phase", "the countdown is not over"));
        }
        if self.players[seat.index()].frozen_until_at.is_some_and(|until| now < until) {
            let detail = "you hit a mine, and can't move until `board.frozen_until_at`";
            return Err(Rejection::conflict("frozen", detail));
        }
        Ok(())
    }

    pub(crate) fn freeze(&mut self, seat: Seat, step: &mut Step) {
        let until_at = step.now + FREEZE;
        self.players[seat.index()].frozen_until_at = Some(until_at);
        step.tell_everyone(Event::Frozen { player_id: self.roster.id(seat), until_at });
    }

    /// Thaws those whose time is up, and ends the phase if its time is.
    pub(crate) fn pass_time(&mut self, step: &mut Step) {
        for player in &mut self.players {
            player.frozen_until_at.take_if(|until| *until <= step.now);
        }
        if self.due_at.is_some_and(|due| step.now < due) {
            return;
        }
        let is_over = self.started_at.is_some();
        if is_over || self.roster.seats().iter().any(|seat| self.has_cleared(seat)) {
            return self.end_battle(step);
        }
        self.start_clock(step);
        self.due_at = Some(step.now + TIME_LIMIT);
    }

    pub(crate) fn end_battle(&mut self, step: &mut Step) {
        let time_ms = self.elapsed(step.now).min(TIME_LIMIT);
        let seats = self.roster.seats().iter();
        // Whoever quits goes behind all who are still in, whatever they had opened.
        let merit = |seat: Seat| {
            let quit_as = self.quitters.iter().position(|quitter| *quitter == seat);
            (quit_as.unwrap_or(usize::MAX), self.opened(seat))
        };
        let rank = |seat| 1 + seats.clone().filter(|it| merit(*it) > merit(seat)).count() as u32;
        let standing = |seat| Standing {
            player_id: self.roster.id(seat),
            rank: rank(seat),
            opened: self.opened(seat),
            time_ms: self.has_cleared(seat).then_some(time_ms),
        };
        let mut standings: Vec<_> = seats.clone().map(standing).collect();
        standings.sort_by_key(|standing| standing.rank);
        let winners = seats.clone().filter(|seat| rank(*seat) == 1).collect();
        let result = FinalResult::Battle { standings };
        self.end(Ending { time_ms, winners, abandoned: false, result }, step);
    }
}

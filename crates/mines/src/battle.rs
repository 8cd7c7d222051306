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
/// How many times a board is dealt again because its opening leaves too little to play.
const REDEALS: usize = 200;

/// How a battle ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesBattleResult)]
pub struct BattleResult {
    /// The best first.
    pub standings: Vec<Standing>,
    /// The board's 3BV. Only 0.1.0's results lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(example = 63)]
    pub bbbv: Option<u32>,
}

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
    /// Only 0.1.0's results lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(example = 88)]
    pub clicks: Option<u32>,
}

/// A board, with its opening at a random place, and a 3BV of at least `least_bbbv` if it can be had.
pub(crate) fn deal(setup: &Setup, least_bbbv: u32, dice: &mut Dice) -> Result<Layout, Rejection> {
    let mut lay = || {
        let (x, y) = (dice.random_range(0..setup.width), dice.random_range(0..setup.height));
        LayoutRequest::new(setup, x, y).ok_or_else(Rejection::internal)?.lay(dice)
    };
    for _ in 0..REDEALS {
        let layout = lay()?;
        if layout.bbbv() >= least_bbbv {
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
        self.show_all(step, |_, board, field| drop(board.open(Vec::from_iter(start), field)));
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
        if is_over && self.setup.revised && self.players.iter().all(|player| player.opened == 0) {
            return self.give_up(step);
        }
        if is_over || self.roster.seats().iter().any(|seat| self.has_cleared(seat)) {
            return self.end(false, step);
        }
        self.start_clock(step);
        self.due_at = Some(step.now + TIME_LIMIT);
    }

    pub(crate) fn battle_ending(&self, now: Millis) -> Ending {
        let time_ms = self.elapsed(now).min(TIME_LIMIT);
        let seats = self.roster.seats().iter();
        // Whoever quits goes behind all who are still in, whatever they had opened.
        let merit = |seat: Seat| {
            let quit_as = self.quitters.iter().position(|quitter| *quitter == seat);
            (quit_as.unwrap_or(usize::MAX), self.board(seat).opened)
        };
        let rank = |seat| 1 + seats.clone().filter(|it| merit(*it) > merit(seat)).count() as u32;
        let standing = |seat| Standing {
            player_id: self.roster.id(seat),
            rank: rank(seat),
            opened: self.board(seat).opened,
            time_ms: self.has_cleared(seat).then_some(time_ms),
            clicks: self.setup.revised.then_some(self.players[seat.index()].clicks),
        };
        let mut standings: Vec<_> = seats.clone().map(standing).collect();
        standings.sort_by_key(|standing| standing.rank);
        let winners = seats.clone().filter(|seat| rank(*seat) == 1).collect();
        let bbbv = self.setup.revised.then(|| self.field.bbbv());
        let result = FinalResult::Battle(BattleResult { standings, bbbv });
        Ending { time_ms, winners, abandoned: false, result }
    }
}

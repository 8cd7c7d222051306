//! One player against the clock, and which of their games rank.

use madang_protocol::{Millis, Rejection, Seats, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    FinalResult, FirstClick, LayoutRequest, Mines, Preset, Setup, Step, grid::Cell, state::Ending,
    trophies::DAILY_BOARD,
};

/// How long a solo or co-op game waits while none of its players is connected.
pub const GIVE_UP_AFTER: Millis = 10 * 60 * 1000;
/// The fastest pace that ranks, in 3BV a second. The first click starts the clock, so it is free.
const HUMAN_PACE: Millis = 12;

/// How a solo game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesSoloResult, example = json!({
    "won": true, "time_ms": 14_250, "bbbv": 17, "clicks": 24, "ranked": true,
    "unranked_reason": null, "leaderboard": "mines-beginner",
}))]
pub struct SoloResult {
    pub won: bool,
    /// From the first open.
    #[schema(value_type = i64)]
    pub time_ms: Millis,
    /// The board's 3BV: its openings, plus the safe cells that touch none. 0 if none was opened.
    pub bbbv: u32,
    /// Every `open`, `mark` and `chord`, whether it changed anything or not.
    pub clicks: u32,
    pub ranked: bool,
    /// Null if the game ranks.
    #[schema(required)]
    pub unranked_reason: Option<Unranked>,
    /// The id of the leaderboard that the time went on, if it ranks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leaderboard: Option<String>,
}

keyword_enum! {
    /// Why a solo game is on no leaderboard. Of several reasons, the first in this list is given.
    #[schema(as = MinesUnrankedReason)]
    pub enum Unranked {
        NotWon = "not_won",
        Practice = "practice",
        CustomBoard = "custom_board",
        DailyRetry = "daily_retry",
        DayOver = "day_over",
        FirstClick = "first_click",
        LowBbbv = "low_bbbv",
        Outage = "outage",
        InhumanPace = "inhuman_pace",
    }
}

impl Setup {
    /// The least 3BV that ranks.
    pub(crate) const fn least_bbbv(&self) -> u32 {
        match self.preset {
            Preset::Beginner | Preset::Custom => 2,
            Preset::Intermediate => 30,
            Preset::Expert => 100,
        }
    }

    pub(crate) fn leaderboard(&self) -> String {
        if self.daily {
            return DAILY_BOARD.id.to_owned();
        }
        format!("mines-{}{}", self.preset, if self.no_guess { "-no-guess" } else { "" })
    }
}

impl Mines {
    /// Mines that were laid for another cell, by a command that was then refused, are laid again.
    pub(crate) fn layout_needed(&self, x: u16, y: u16) -> Option<LayoutRequest> {
        let cell = self.setup.grid().cell(x, y).filter(|_| !self.setup.is_laid_ahead())?;
        let is_needed = self.is_first_open(cell) && self.start != Some(cell);
        LayoutRequest::new(&self.setup, x, y).filter(|_| is_needed)
    }

    pub(crate) fn start_if_first_open(
        &mut self,
        cell: Cell,
        step: &mut Step,
    ) -> Result<(), Rejection> {
        if self.is_first_open(cell) {
            if self.start != Some(cell) && self.setup.daily {
                return Err(Rejection::conflict("wrong_start", "begin at `board.start`"));
            }
            if self.start != Some(cell) && self.setup.layout.is_none() {
                return Err(Rejection::conflict("wrong_phase", "the mines are not laid yet"));
            }
            self.record_mines(step);
            self.start_clock(step);
        }
        Ok(())
    }

    fn is_first_open(&self, cell: Cell) -> bool {
        self.started_at.is_none() && self.boards[0].can_open(cell)
    }

    pub(crate) fn await_player(&mut self, connected: Seats, now: Millis) {
        let due_at = self.due_at.unwrap_or(now + GIVE_UP_AFTER);
        self.due_at = connected.is_empty().then_some(due_at);
    }

    /// A game that was never begun is neither won nor lost.
    pub(crate) fn solo_ending(&self, won: bool, now: Millis) -> Ending {
        let (time_ms, abandoned) = (self.elapsed(now), self.started_at.is_none());
        let bbbv = if abandoned { 0 } else { self.field.bbbv() };
        let unranked_reason = self.why_unranked(won, bbbv, now);
        let (clicks, ranked) = (self.players[0].clicks, unranked_reason.is_none());
        let leaderboard = (ranked && self.setup.revised).then(|| self.setup.leaderboard());
        let result =
            SoloResult { won, time_ms, bbbv, clicks, ranked, unranked_reason, leaderboard };
        let winners = if won { self.roster.seats() } else { Seats::NONE };
        Ending { time_ms, winners, abandoned, result: FinalResult::Solo(result) }
    }

    fn why_unranked(&self, won: bool, bbbv: u32, now: Millis) -> Option<Unranked> {
        let (setup, time_ms) = (&self.setup, self.elapsed(now));
        let ignores_first_click = setup.no_guess && setup.revised;
        let reasons = [
            (Unranked::NotWon, !won),
            (Unranked::Practice, setup.practice),
            (Unranked::CustomBoard, setup.preset == Preset::Custom),
            (Unranked::DailyRetry, setup.daily && setup.daily_try.is_none_or(|it| !it.is_first)),
            (Unranked::DayOver, setup.daily_try.is_some_and(|it| now >= it.day_ends_at)),
            (Unranked::FirstClick, setup.first_click != FirstClick::Safe && !ignores_first_click),
            (Unranked::LowBbbv, bbbv < setup.least_bbbv()),
            (Unranked::Outage, self.had_outage),
            (Unranked::InhumanPace, is_inhuman_pace(bbbv, time_ms)),
        ];
        reasons.into_iter().find_map(|(reason, holds)| holds.then_some(reason))
    }
}

pub(crate) fn is_inhuman_pace(bbbv: u32, time_ms: Millis) -> bool {
    (Millis::from(bbbv) - 1) * 1000 > time_ms * HUMAN_PACE
}

//! What a match is played by.

use std::ops::{Not, RangeInclusive};

use madang_engine::RoomPlan;
use madang_protocol::{daily::DailyTry, json};
use serde::{Deserialize, Serialize};

use crate::{
    FirstClick, Mode, Point, Preset,
    grid::{Cell, Grid},
};

/// How many may play a battle or co-op.
pub(crate) const GROUP_PLAYERS: RangeInclusive<usize> = 2..=8;

/// Settings that passed every check, with nothing left to a preset. Journals store it, so a
/// new field needs a `#[serde(default)]` that means how the game went before.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) mode: Mode,
    pub(crate) preset: Preset,
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) mines: u16,
    pub(crate) first_click: FirstClick,
    pub(crate) no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) layout: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Point>,
    /// In co-op.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lives: Option<u16>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) practice: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) daily: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) daily_try: Option<DailyTry>,
    /// Version 2 of the rules: a won board is flagged, a no-guess game ranks whatever its
    /// `first_click`, the replay tells of outages, a battle in which nobody moves has no winner, and
    /// one who stays gone is taken out of a battle.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) revised: bool,
}

impl Setup {
    pub(crate) fn grid(&self) -> Grid {
        Grid::new(self.width, self.height)
    }

    pub(crate) fn safe_cells(&self) -> u16 {
        self.grid().area().saturating_sub(self.mines)
    }

    pub(crate) const fn opens_with(&self) -> FirstClick {
        if self.no_guess { FirstClick::Opening } else { self.first_click }
    }

    /// Whether the mines are there before the first click.
    pub(crate) const fn is_laid_ahead(&self) -> bool {
        self.layout.is_some() || self.daily || matches!(self.mode, Mode::Battle)
    }

    pub(crate) fn start_cell(&self) -> Option<Cell> {
        self.start.map(Point::position).and_then(|(x, y)| self.grid().cell(x, y))
    }

    pub(crate) fn plan_room(self) -> RoomPlan {
        let players = if self.mode == Mode::Solo { 1..=1 } else { GROUP_PLAYERS };
        // Quick join is for battles, and must not lead to a room of another kind.
        let preset = match self.mode {
            Mode::Coop => format!("{}_{}", self.mode, self.preset),
            Mode::Solo | Mode::Battle => self.preset.to_string(),
        };
        RoomPlan {
            effective_settings: json::to_value(Self { revised: false, ..self }),
            preset,
            default_capacity: *players.end(),
            players,
        }
    }
}

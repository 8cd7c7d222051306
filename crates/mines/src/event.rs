use madang_protocol::{Millis, PlayerId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Action;

/// Something that happened in Minesweeper. Those for the record only are seen in replays alone:
/// writing their `changes` over covered boards, in order, draws the match.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = MinesEvent, example = json!({"type": "resigned", "player_id": "7kq2m9x4c1vbn8ty"}))]
pub enum Event {
    /// For the record only, and first: the size of every board. In co-op all players share one.
    BoardSet { width: u16, height: u16, mines: u16 },
    /// For the record only: `*` for each mine, and its number for every other cell.
    MinesLaid { rows: Vec<String> },
    /// The clock started.
    ClockStarted,
    /// For the record only: a move, and what it changed on that player's board.
    Moved { player_id: PlayerId, action: Action, x: u16, y: u16, changes: Vec<Run> },
    /// For the record only: cells shown without a move. A battle's opening, or the mines at the end.
    Shown { player_id: PlayerId, changes: Vec<Run> },
    /// A player hit a mine in a battle, and can't move for a while.
    Frozen {
        player_id: PlayerId,
        #[schema(value_type = i64)]
        until_at: Millis,
    },
    /// For the record only: a move was taken back in a practice game.
    Undone { player_id: PlayerId, changes: Vec<Run> },
    /// For the record only: the server was out for this long, and the clock got the time back.
    Resumed {
        #[schema(value_type = i64)]
        lost_ms: Millis,
    },
    /// A player hit a mine in co-op, which leaves this many lives.
    LifeLost { player_id: PlayerId, lives: u16 },
    /// A player gave up.
    Resigned { player_id: PlayerId },
    /// A player left the room.
    Left { player_id: PlayerId },
}

/// Cells side by side, from column `x` of row `y` to the right.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesRun, example = json!({"x": 3, "y": 0, "cells": "1001"}))]
pub struct Run {
    pub x: u16,
    pub y: u16,
    /// In the letters of a board's `rows`.
    pub cells: String,
}

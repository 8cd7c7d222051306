//! What a viewer is shown. Of a rival's board, that is only what could help nobody.

use std::sync::Arc;

use madang_protocol::{Millis, PlayerId, Seat, Viewer, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BattleResult, CoopResult, Hint, Mines, Mode, Point, SoloResult};

/// A match of Minesweeper, as one viewer may see it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesView)]
pub struct View {
    /// The match's, which the room's settings may no longer give. Only 0.1.0's views lack it.
    #[serde(default)]
    pub mode: Option<Mode>,
    #[serde(default)]
    pub practice: bool,
    #[serde(default)]
    pub daily: bool,
    /// You have no seat in this match.
    #[serde(default)]
    pub watching: bool,
    /// Your own, or the one that you are watching. Null for a spectator of a battle or the daily board.
    #[schema(required)]
    pub board: Option<BoardView>,
    /// Every player but you, in the order of the seats.
    pub rivals: Vec<Rival>,
    /// In a battle, once you have resigned or it is over. Until then it is empty.
    #[serde(default)]
    pub rival_boards: Vec<RivalBoard>,
    /// In co-op, how many more mines end the game.
    #[serde(default)]
    pub lives: Option<u16>,
    /// In a practice game, the answer to `hint`, until the board changes.
    #[serde(default)]
    pub hint: Option<Hint>,
    /// Null until the end.
    #[schema(required)]
    pub result: Option<FinalResult>,
}

/// A board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesBoard, example = json!({
    "width": 5, "height": 5, "mines": 3, "mines_left": 2, "state": "playing", "elapsed_ms": 4210,
    "frozen_until_at": null, "rows": ["001F.", "0012.", "0001?", "1101.", ".101."],
}))]
pub struct BoardView {
    pub width: u16,
    pub height: u16,
    pub mines: u16,
    /// Mines minus flags. It may go below zero.
    pub mines_left: i32,
    pub state: BoardState,
    /// The clock at the view's `now`. Time alone sends no patch.
    #[schema(value_type = i64)]
    pub elapsed_ms: Millis,
    /// In a battle, until when a mine keeps you from moving.
    #[schema(value_type = Option<i64>, required)]
    pub frozen_until_at: Option<Millis>,
    // It goes only with a change of phase, so no patch has to remove it.
    /// Until the first open, the safe cell to begin at, on a board that has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Point>,
    /// From the top. `.` is covered, `F` a flag, `?` a question mark, and `0` to `8` are open. After
    /// the end, `X` is a mine that exploded, `*` any other without a flag, and `!` a wrong flag.
    #[schema(value_type = Vec<String>)]
    pub rows: Vec<Arc<str>>,
}

keyword_enum! {
    /// How a player stands. Whoever resigns or leaves has `lost` at once.
    #[schema(as = MinesBoardState)]
    pub enum BoardState { Ready = "ready", Playing = "playing", Won = "won", Lost = "lost" }
}

/// How far another player has come.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesRival)]
pub struct Rival {
    pub player_id: PlayerId,
    #[schema(example = "민지")]
    pub nickname: String,
    /// How many safe cells they have open, or in co-op have opened.
    #[schema(example = 87)]
    pub opened: u16,
    pub state: BoardState,
}

/// Another player's board in a battle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesRivalBoard)]
pub struct RivalBoard {
    pub player_id: PlayerId,
    /// Until the end, a cell shows only when every person who is still racing has it open.
    #[schema(value_type = Vec<String>, example = json!(["001..", "0012.", "0001.", "1101.", ".101."]))]
    pub rows: Vec<Arc<str>>,
}

/// How a solo game, co-op or a battle ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
#[schema(as = MinesResult)]
pub enum FinalResult {
    Solo(SoloResult),
    Coop(CoopResult),
    Battle(BattleResult),
}

impl Mines {
    pub(crate) fn seen_by(&self, viewer: Viewer, now: Millis) -> View {
        let others = self.roster.seats().iter().filter(|seat| viewer.seat() != Some(*seat));
        let is_battle = self.setup.mode == Mode::Battle;
        let is_out = viewer.seat().is_some_and(|seat| self.quitters.contains(&seat));
        let sees_rivals = is_battle && (is_out || self.ending.is_some());
        let watched = || {
            let seat = self.still_in().iter().chain(self.roster.seats().iter()).next();
            seat.filter(|_| !is_battle && !self.setup.daily)
        };
        View {
            mode: Some(self.setup.mode),
            practice: self.setup.practice,
            daily: self.setup.daily,
            watching: viewer.seat().is_none(),
            board: viewer.seat().or_else(watched).map(|seat| self.board_of(seat, now)),
            rivals: others.clone().map(|seat| self.rival(seat)).collect(),
            rival_boards: others.filter(|_| sees_rivals).map(|it| self.rival_board(it)).collect(),
            lives: self.lives_left(),
            hint: self.hint.clone(),
            result: self.ending.as_ref().map(|ending| ending.result.clone()),
        }
    }

    fn board_of(&self, seat: Seat, now: Millis) -> BoardView {
        let (player, board) = (&self.players[seat.index()], self.board(seat));
        let is_marked = self.started_at.is_none() && self.setup.is_laid_ahead();
        let start = self.start.filter(|_| is_marked && self.setup.mode != Mode::Battle);
        BoardView {
            width: self.setup.width,
            height: self.setup.height,
            mines: self.setup.mines,
            mines_left: i32::from(self.setup.mines) - i32::from(board.flags),
            state: self.state_of(seat),
            elapsed_ms: self.elapsed(now),
            frozen_until_at: player.frozen_until_at,
            start: start.map(Point::from),
            rows: board.rows.clone(),
        }
    }

    fn rival(&self, seat: Seat) -> Rival {
        let opened = match self.setup.mode {
            Mode::Coop => self.players[seat.index()].opened,
            Mode::Solo | Mode::Battle => self.board(seat).opened,
        };
        Rival {
            player_id: self.roster.id(seat),
            nickname: self.roster[seat].nickname.clone(),
            opened,
            state: self.state_of(seat),
        }
    }

    /// A watcher may talk to the racers, so is shown nothing that one of them doesn't know.
    fn rival_board(&self, seat: Seat) -> RivalBoard {
        let (player_id, board) = (self.roster.id(seat), self.board(seat));
        if self.ending.is_some() {
            return RivalBoard { player_id, rows: board.rows.clone() };
        }
        let racers = (self.still_in() & self.roster.humans()).iter().map(|it| self.board(it));
        RivalBoard { player_id, rows: board.numbers_within(racers) }
    }

    fn state_of(&self, seat: Seat) -> BoardState {
        match &self.ending {
            Some(ending) if ending.winners.contains(seat) => BoardState::Won,
            Some(_) => BoardState::Lost,
            None if self.quitters.contains(&seat) => BoardState::Lost,
            None if self.started_at.is_some() => BoardState::Playing,
            None => BoardState::Ready,
        }
    }
}

//! What a viewer is shown: their own board, and of anyone else's only a count.

use std::sync::Arc;

use madang_protocol::{Millis, PlayerId, Seat, Viewer, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Mines, SoloResult, Standing};

/// A match of Minesweeper, as one viewer may see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesView)]
pub struct View {
    /// Your own. Null for a spectator.
    #[schema(required)]
    pub board: Option<BoardView>,
    /// Every player but you, in the order of the seats.
    pub rivals: Vec<Rival>,
    /// Null until the end.
    #[schema(required)]
    pub result: Option<FinalResult>,
}

/// Your own board.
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
    /// How many safe cells they have open.
    #[schema(example = 87)]
    pub opened: u16,
    pub state: BoardState,
}

/// How a solo game or a battle ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
#[schema(as = MinesResult)]
pub enum FinalResult {
    Solo(SoloResult),
    /// The best first.
    Battle {
        standings: Vec<Standing>,
    },
}

impl Mines {
    pub(crate) fn seen_by(&self, viewer: Viewer, now: Millis) -> View {
        let others = self.roster.seats().iter().filter(|seat| viewer.seat() != Some(*seat));
        View {
            board: viewer.seat().map(|seat| self.board_of(seat, now)),
            rivals: others.map(|seat| self.rival(seat)).collect(),
            result: self.ending.as_ref().map(|ending| ending.result.clone()),
        }
    }

    fn board_of(&self, seat: Seat, now: Millis) -> BoardView {
        let player = &self.players[seat.index()];
        BoardView {
            width: self.setup.width,
            height: self.setup.height,
            mines: self.setup.mines,
            mines_left: i32::from(self.setup.mines) - i32::from(player.board.flags),
            state: self.state_of(seat),
            elapsed_ms: self.elapsed(now),
            frozen_until_at: player.frozen_until_at,
            rows: player.board.rows.clone(),
        }
    }

    fn rival(&self, seat: Seat) -> Rival {
        Rival {
            player_id: self.roster.id(seat),
            nickname: self.roster[seat].nickname.clone(),
            opened: self.opened(seat),
            state: self.state_of(seat),
        }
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

//! What players send, and what a move does in either mode.

use madang_engine::Within;
use madang_protocol::{Audience, Rejection, Seat, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Event, Mines, Mode, Step,
    grid::{Cell, LONGEST_SIDE},
};

type Coordinate = Within<0, { LONGEST_SIDE - 1 }>;

/// A move in Minesweeper. `x` is the column and `y` the row, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = MinesCommand, example = json!({"type": "open", "x": 4, "y": 2}))]
pub enum Command {
    /// Opens a covered or `?` cell. A zero floods, but leaves flags shut.
    Open {
        #[schema(value_type = u16)]
        x: Coordinate,
        #[schema(value_type = u16)]
        y: Coordinate,
    },
    /// Sets a cell's mark. Without `mark`, it cycles: none, flag, `?`, none.
    Mark {
        #[schema(value_type = u16)]
        x: Coordinate,
        #[schema(value_type = u16)]
        y: Coordinate,
        #[serde(skip_serializing_if = "Option::is_none")]
        mark: Option<Mark>,
    },
    /// On an open cell with as many flags around it as its number, opens its other neighbours.
    Chord {
        #[schema(value_type = u16)]
        x: Coordinate,
        #[schema(value_type = u16)]
        y: Coordinate,
    },
    /// Gives the game up.
    Resign {},
}

keyword_enum! {
    /// What a covered cell is marked with.
    #[schema(as = MinesMark)]
    pub enum Mark { Flag = "flag", Question = "question", None = "none" }
}

keyword_enum! {
    /// The `type` of a command that names a cell.
    #[schema(as = MinesAction)]
    pub enum Action { Open = "open", Mark = "mark", Chord = "chord" }
}

/// A coordinate beyond the largest board is cut to that board's edge.
impl Command {
    pub fn open(x: u16, y: u16) -> Self {
        Self::Open { x: Within::nearest(x), y: Within::nearest(y) }
    }

    pub fn mark(x: u16, y: u16, mark: Option<Mark>) -> Self {
        Self::Mark { x: Within::nearest(x), y: Within::nearest(y), mark }
    }

    pub fn chord(x: u16, y: u16) -> Self {
        Self::Chord { x: Within::nearest(x), y: Within::nearest(y) }
    }
}

impl Mines {
    pub(crate) fn handle_command(
        &mut self,
        seat: Seat,
        command: Command,
        step: &mut Step,
    ) -> Result<(), Rejection> {
        if self.quitters.contains(&seat) {
            return Err(Rejection::conflict("not_playing", "you have resigned"));
        }
        let (action, x, y, mark) = match command {
            Command::Open { x, y } => (Action::Open, x.get(), y.get(), None),
            Command::Mark { x, y, mark } => (Action::Mark, x.get(), y.get(), mark),
            Command::Chord { x, y } => (Action::Chord, x.get(), y.get(), None),
            Command::Resign {} => {
                step.tell_everyone(Event::Resigned { player_id: self.roster.id(seat) });
                self.quit(seat, step);
                return Ok(());
            }
        };
        let cell = self.cell_at(x, y)?;
        match self.setup.mode {
            Mode::Solo if action == Action::Open => self.start_if_first_open(cell, step)?,
            Mode::Solo => {}
            Mode::Battle => self.check_may_move(seat, step.now)?,
        }

        let player = &mut self.players[seat.index()];
        player.clicks += 1;
        let board = &mut player.board;
        let hit = match action {
            Action::Open => board.open(vec![cell], &self.field),
            Action::Chord => board.open(board.chorded(cell), &self.field),
            Action::Mark => {
                board.mark(cell, mark);
                Vec::new()
            }
        };
        for &mine in &hit {
            match self.setup.mode {
                Mode::Solo => board.explode(mine),
                Mode::Battle => board.fix_flag(mine),
            }
        }
        let (player_id, changes) = (self.roster.id(seat), board.take_changes());
        step.tell(Audience::NOBODY, Event::Moved { player_id, action, x, y, changes });

        match self.setup.mode {
            Mode::Solo if !hit.is_empty() => self.end_solo(false, step),
            Mode::Solo if self.has_cleared(seat) => self.end_solo(true, step),
            Mode::Battle if self.has_cleared(seat) => self.end_battle(step),
            Mode::Battle if !hit.is_empty() => self.freeze(seat, step),
            Mode::Solo | Mode::Battle => {}
        }
        Ok(())
    }

    fn cell_at(&self, x: u16, y: u16) -> Result<Cell, Rejection> {
        self.setup.grid().cell(x, y).ok_or_else(|| {
            let (width, height) = (self.setup.width, self.setup.height);
            let (name, sent, side) = if x >= width { ("x", x, width) } else { ("y", y, height) };
            let last = side - 1;
            Rejection::invalid_command(format!("`{name}` is 0 to {last} on this board, not {sent}"))
        })
    }
}

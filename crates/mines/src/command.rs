//! What players send, and what a move does in any mode.

use madang_engine::Within;
use madang_protocol::{Audience, Rejection, Seat, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Event, Mines, Mode, Step, grid::Cell, layout::Coordinate, practice::PastMove};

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
    /// In a practice game, puts a cell to open, and the reason, in the view's `hint`.
    Hint {},
    /// In a practice game, takes back the last move that changed the board, even onto a mine.
    Undo {},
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
            Command::Hint {} => return self.check_may_hint(),
            Command::Undo {} => return self.undo(seat, step),
        };
        let (cell, is_under_way) = (self.cell_at(x, y)?, self.started_at.is_some());
        self.check_not_exploded()?;
        match self.setup.mode {
            Mode::Battle => self.check_may_move(seat, step.now)?,
            _ if action == Action::Open => self.start_if_first_open(cell, step)?,
            _ => {}
        }

        let index = self.board_index(seat);
        let (board, player) = (&mut self.boards[index], &mut self.players[seat.index()]);
        let opened_before = board.opened;
        let hit = match action {
            Action::Open => board.open(vec![cell], &self.field),
            Action::Chord => board.open(board.chorded(cell), &self.field),
            Action::Mark => {
                board.mark(cell, mark);
                Vec::new()
            }
        };
        player.clicks += 1;
        player.opened = player.opened.saturating_add(board.opened - opened_before);
        match self.setup.mode {
            _ if hit.is_empty() => {}
            Mode::Solo => hit.iter().for_each(|mine| board.explode(*mine)),
            Mode::Battle => hit.iter().for_each(|mine| board.fix_flag(*mine)),
            Mode::Coop => self.lose_life(seat, &hit, step),
        }
        let (board, is_hit) = (&mut self.boards[index], !hit.is_empty());
        if self.setup.practice && (is_under_way || is_hit) && !board.pending_undo().is_empty() {
            self.past_moves.push(PastMove { cell, undo: board.pending_undo().clone() });
            (self.hint, self.has_exploded) = (None, is_hit);
        }
        let (player_id, changes) = (self.roster.id(seat), board.take_changes());
        step.tell(Audience::NOBODY, Event::Moved { player_id, action, x, y, changes });

        match self.setup.mode {
            Mode::Solo if is_hit && self.setup.practice => {}
            Mode::Solo if is_hit => self.end(false, step),
            Mode::Coop if self.lives_left() == Some(0) => self.end(false, step),
            _ if self.has_cleared(seat) => self.end(true, step),
            Mode::Battle if is_hit => self.freeze(seat, step),
            _ => {}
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

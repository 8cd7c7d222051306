//! What a practice game adds: moves can be taken back, and hints asked for.

use madang_protocol::{Audience, Rejection, Seat};

use crate::{Event, Mines, Position, Step, board::Undo, grid::Cell, hint::HintRequest};

/// An opening that is taken back and opened again is logged again, so this bounds a match's log.
const MOST_CELLS_UNDONE: usize = 100_000;

/// A move that can be taken back.
#[derive(Debug, Clone)]
pub(crate) struct PastMove {
    pub cell: Cell,
    pub undo: Undo,
}

impl Mines {
    pub(crate) fn check_not_exploded(&self) -> Result<(), Rejection> {
        if self.has_exploded {
            return Err(Rejection::conflict("exploded", "you hit a mine: `undo` it, or `resign`"));
        }
        Ok(())
    }

    pub(crate) fn check_may_hint(&self) -> Result<(), Rejection> {
        self.check_practice("hint")?;
        if self.started_at.is_none() {
            return Err(Rejection::conflict("wrong_phase", "open a cell first"));
        }
        self.check_not_exploded()
    }

    /// A hint lasts until the board changes.
    pub(crate) fn hint_needed(&self) -> Option<HintRequest> {
        self.check_may_hint().ok().filter(|()| self.hint.is_none())?;
        let board = &self.boards[0];
        Some(HintRequest {
            position: Position::read(&board.rows, self.setup.mines),
            flags: self.setup.grid().cells().filter(|cell| board.is_flag(*cell)).collect(),
            near: self.past_moves.last().map(|it| it.cell).or(self.start),
        })
    }

    /// The first open can't be taken back, as the mines were laid around it.
    pub(crate) fn undo(&mut self, seat: Seat, step: &mut Step) -> Result<(), Rejection> {
        self.check_practice("undo")?;
        let cells_undone = self.cells_undone + self.past_moves.last().map_or(0, |it| it.undo.len());
        if cells_undone > MOST_CELLS_UNDONE {
            let detail = format!("`undo` takes back at most {MOST_CELLS_UNDONE} cells a match");
            return Err(Rejection::conflict("command_limit", detail));
        }
        let nothing = || Rejection::conflict("nothing_to_undo", "there is no move to take back");
        let PastMove { undo, .. } = self.past_moves.pop().ok_or_else(nothing)?;
        self.boards[0].undo(undo);
        (self.hint, self.has_exploded, self.cells_undone) = (None, false, cells_undone);
        let (player_id, changes) = (self.roster.id(seat), self.boards[0].take_changes());
        step.tell(Audience::NOBODY, Event::Undone { player_id, changes });
        Ok(())
    }

    fn check_practice(&self, command: &str) -> Result<(), Rejection> {
        if self.setup.practice {
            return Ok(());
        }
        Err(Rejection::conflict("not_practice", format!("`{command}` needs a `practice` game")))
    }
}

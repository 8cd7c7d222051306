//! What a writer asks of a store.

use madang_protocol::RoomId;

use crate::lease::LeaseId;

/// A random number. A counter would start again when a store loses its data, and let an old writer
/// back in.
pub type Fence = i64;

/// Names one state of one journal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JournalPosition {
    /// New at each open, and at each replacement, which would otherwise reuse a position.
    pub fence: Fence,
    /// How many writes have added a chunk.
    pub writes: i64,
}

/// A store makes it in one step, and only if the room's journal is at `expected`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub room: RoomId,
    pub expected: JournalPosition,
    pub lease: LeaseId,
    pub edit: Edit,
}

/// A chunk is the records of one write, each with a line break after it, and then their seal. An
/// empty one is not added.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    Append {
        chunk: String,
    },
    Replace {
        fence: Fence,
        chunk: String,
    },
    Delete,
    SetAside {
        cause: String,
    },
    /// Leaves the journal as it is, without an owner.
    Release,
}

impl Change {
    pub fn chunk(&self) -> &str {
        match &self.edit {
            Edit::Append { chunk } | Edit::Replace { chunk, .. } => chunk,
            Edit::Delete | Edit::SetAside { .. } | Edit::Release => "",
        }
    }

    /// Where the journal is once this is made. `None` if the room then has none.
    pub fn next(&self) -> Option<JournalPosition> {
        let added = i64::from(!self.chunk().is_empty());
        match self.edit {
            Edit::Append { .. } | Edit::Release => {
                Some(JournalPosition { writes: self.expected.writes + added, ..self.expected })
            }
            Edit::Replace { fence, .. } => Some(JournalPosition { fence, writes: added }),
            Edit::Delete | Edit::SetAside { .. } => None,
        }
    }
}

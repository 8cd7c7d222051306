//! Turns a room's writes into fenced changes.

use madang_protocol::RoomId;

use crate::{
    change::{Change, Edit, Fence, JournalPosition},
    error::JournalError,
    lease::LeaseId,
};

/// A longer cause is cut.
const CAUSE_CHARS: usize = 500;

/// A record is any text without `\n`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Write {
    Append(Vec<String>),
    /// Replaces all records in one step.
    Replace(Vec<String>),
    /// Removes the journal, and with it this writer's right to write.
    Delete,
    /// As `Delete`, but its records, if it has any, are kept for an operator.
    SetAside {
        cause: String,
    },
}

/// Where one writer expects a journal to be. Wait for each change's outcome before making the next,
/// and drop the cursor after any failure.
#[derive(Debug, Clone)]
pub struct Cursor {
    room: RoomId,
    lease: LeaseId,
    /// Where the journal is once every change so far is stored.
    position: JournalPosition,
}

impl Cursor {
    /// For a journal that was just opened under `lease`.
    pub fn new(room: RoomId, lease: LeaseId, position: JournalPosition) -> Self {
        Self { room, lease, position }
    }

    pub fn lease(&self) -> &LeaseId {
        &self.lease
    }

    pub fn write(
        &mut self,
        write: Write,
        new_fence: impl FnOnce() -> Fence,
    ) -> Result<Change, JournalError> {
        let change = self.change(match write {
            Write::Append(records) => Edit::Append { chunk: chunk_of(&records)? },
            Write::Replace(records) => {
                Edit::Replace { fence: new_fence(), chunk: chunk_of(&records)? }
            }
            Write::Delete => Edit::Delete,
            Write::SetAside { cause } => {
                Edit::SetAside { cause: cause.chars().take(CAUSE_CHARS).collect() }
            }
        });
        self.position = change.next().unwrap_or(self.position);
        Ok(change)
    }

    /// Gives the room up, so that any node can open it at once.
    pub fn release(self) -> Change {
        self.change(Edit::Release)
    }

    fn change(&self, edit: Edit) -> Change {
        Change { room: self.room.clone(), expected: self.position, lease: self.lease.clone(), edit }
    }
}

fn chunk_of(records: &[String]) -> Result<String, JournalError> {
    if records.iter().any(|record| record.contains('\n')) {
        return Err(JournalError::Unavailable("a record has a line break".into()));
    }
    let mut chunk = String::with_capacity(records.iter().map(|record| record.len() + 1).sum());
    chunk.extend(records.iter().flat_map(|record| [record, "\n"]));
    Ok(chunk)
}

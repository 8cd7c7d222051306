//! Turns a room's writes into fenced changes.

use madang_protocol::RoomId;

use crate::{
    change::{Change, Edit, Fence, JournalPosition},
    error::JournalError,
    lease::LeaseId,
    seal::{Contents, Seal},
};

/// A longer cause is cut.
const CAUSE_CHARS: usize = 500;
const SEAL_BYTES: usize = 20;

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
    /// `None` while the journal is one without seals.
    last_seal: Option<Seal>,
}

impl Cursor {
    /// For a journal that was just opened under `lease`, and read.
    pub fn new(room: RoomId, lease: LeaseId, position: JournalPosition, read: &Contents) -> Self {
        Self { room, lease, position, last_seal: read.last_seal() }
    }

    pub fn is_at_start(&self) -> bool {
        self.position.writes == 0
    }

    pub fn lease(&self) -> &LeaseId {
        &self.lease
    }

    pub fn write(
        &mut self,
        write: Write,
        new_fence: impl FnOnce() -> Fence,
    ) -> Result<Change, JournalError> {
        let edit = match write {
            Write::Append(records) => Edit::Append { chunk: self.chunk_of(&records)? },
            Write::Replace(records) => {
                self.last_seal = Some(Seal::default());
                Edit::Replace { fence: new_fence(), chunk: self.chunk_of(&records)? }
            }
            Write::Delete => Edit::Delete,
            Write::SetAside { cause } => {
                Edit::SetAside { cause: cause.chars().take(CAUSE_CHARS).collect() }
            }
        };
        let change = self.change(edit);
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

    fn chunk_of(&mut self, records: &[String]) -> Result<String, JournalError> {
        if records.iter().any(|record| record.contains('\n')) {
            return Err(JournalError::Unavailable("a record has a line break".into()));
        }
        let length: usize = records.iter().map(|record| record.len() + 1).sum();
        let mut chunk = String::with_capacity(length + SEAL_BYTES);
        chunk.extend(records.iter().flat_map(|record| [record, "\n"]));
        if !chunk.is_empty() {
            self.last_seal = self.last_seal.map(|last| last.close(&mut chunk));
        }
        Ok(chunk)
    }
}

//! The task that owns one room.
//!
//! It works in rounds. It takes the messages that are waiting, applies them in order and holds
//! back every frame and answer. Then it writes the round's records to the journal, and only then
//! lets them go. If the write fails, it drops its state and loads the journal again.

mod attendance;
mod bots;
mod commands;
mod lifecycle;
mod message;
mod receipts;
mod record;
mod recovery;
mod replay;
mod round;
mod sockets;
mod state;
mod supervisor;

use madang_platform::sql::SqlError;
use madang_protocol::Rejection;

pub use self::{
    message::{Message, Request, RoomHandle, SocketId},
    supervisor::spawn,
};
use crate::journal::JournalError;

/// Why a room's task drops the state that it has in memory.
#[derive(Debug, thiserror::Error)]
enum Fault {
    /// It will pass: a store is out of reach, or one command was too much for the rules.
    #[error("{0}")]
    Outage(String),
    /// The journal does not replay.
    #[error("{0}")]
    Broken(String),
    /// The node was frozen or cut off. Loading again tells whether the room is still its own.
    #[error("the node's lease ended")]
    Lapsed,
    #[error("another node owns the room")]
    Moved,
}

impl From<JournalError> for Fault {
    fn from(error: JournalError) -> Self {
        match error {
            JournalError::Lapsed => Self::Lapsed,
            JournalError::OwnedBy(_) => Self::Moved,
            _ => Self::Outage(error.to_string()),
        }
    }
}

impl From<SqlError> for Fault {
    fn from(error: SqlError) -> Self {
        let kind = if error.is_our_fault() { Self::Broken } else { Self::Outage };
        kind(error.to_string())
    }
}

/// The answer to whatever a room has not stored, or may not have.
pub fn recovering() -> Rejection {
    Rejection::unavailable("the room is recovering: try again, with the same `id` for a command")
}

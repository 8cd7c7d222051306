use madang_journal::{Damage, JournalError};
use madang_protocol::Rejection;

/// Why a room drops the state that it has in memory.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It will pass: a store is out of reach, or one command was too much for the rules.
    #[error("{0}")]
    Outage(String),
    /// The journal does not replay, or its match cannot go on.
    #[error("{0}")]
    Broken(String),
    /// The node was frozen or cut off. Loading again tells whether the room is still its own.
    #[error("the node's lease ended")]
    LeaseEnded,
    #[error("the node at {0} owns the room")]
    OwnedBy(String),
    /// The journal's format or the match's rules are not in this build. Another may have them.
    #[error("{0}")]
    Unsupported(String),
}

impl From<JournalError> for Fault {
    fn from(error: JournalError) -> Self {
        match error {
            JournalError::Lapsed => Self::LeaseEnded,
            JournalError::OwnedBy(address) => Self::OwnedBy(address),
            _ => Self::Outage(error.to_string()),
        }
    }
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self::Broken(damage.to_string())
    }
}

/// The answer to whatever a room has not stored, or may not have.
pub fn recovering() -> Rejection {
    Rejection::unavailable("the room is recovering: try again, with the same `id` for a command")
}

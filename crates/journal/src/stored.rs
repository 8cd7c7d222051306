//! What a store gives back.

use madang_protocol::{Millis, RoomId};

use crate::{
    change::{Fence, JournalPosition},
    lease::LeaseId,
};

/// The owner of a room that was released. No lease has this id.
pub const NO_OWNER: &str = "-";

/// A journal that was just opened. Nobody else changes it now, so it can be read in parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Found {
    pub position: JournalPosition,
    /// When the node that wrote last was last known alive, before any outage that came since.
    /// Opening does not move it, so the time lost is not forgotten until a write has recorded it.
    pub alive_at: Option<Millis>,
}

/// A journal without its records.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Head {
    pub room: RoomId,
    pub position: JournalPosition,
    /// The lease of the latest write.
    pub writer: LeaseId,
}

/// A journal that was set aside, without its records.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SetAsideJournal {
    pub id: String,
    pub room: RoomId,
    pub at: Millis,
    pub cause: String,
}

impl SetAsideJournal {
    /// The id that a journal gets when it is set aside under `fence`.
    pub fn id_of(fence: Fence) -> String {
        format!("{fence:016x}")
    }
}

/// A lease, over or not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredLease {
    pub id: LeaseId,
    /// By its node's clock.
    pub renewed_at: Millis,
    /// Its node's address, until it runs out by the store's clock.
    pub holder: Option<String>,
}

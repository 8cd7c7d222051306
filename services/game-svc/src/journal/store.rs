//! What the journal asks of SQL and of Redis.

use std::fmt::Display;

use async_trait::async_trait;
use madang_journal::{Change, Fence, Found, Head, JournalError, LeaseId, Renewal, SetAsideJournal};
use madang_protocol::{Millis, RoomId};

/// A room's journal is a head and a list of chunks. A list that a method takes has 1 to
/// `LIST_CHUNK` items.
#[async_trait]
pub(super) trait Store: Send + Sync {
    /// Gives the head this fence and owner, and reads the journal, in one step. It refuses if
    /// `lease` has run out, or the owner's has not and is under another address.
    async fn open(&self, room: &RoomId, fence: Fence, lease: &LeaseId) -> Result<Found>;

    /// The records of the first chunk.
    async fn peek(&self, room: &RoomId) -> Result<Vec<String>>;

    /// Durably makes each change whose journal is as it expects, and says which those were.
    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>>;

    async fn heads(&self) -> Result<Vec<Head>>;

    /// Those of `rooms` whose owner's lease has not run out, with its address.
    async fn owners(&self, rooms: &[RoomId]) -> Result<Vec<(RoomId, String)>>;

    /// False, with nothing changed, if the lease has run out or is lost.
    async fn renew(&self, renewal: &Renewal) -> Result<bool>;

    /// Every lease, over or not, with the time of its last renewal.
    async fn leases(&self) -> Result<Vec<(LeaseId, Millis)>>;

    async fn forget_leases(&self, leases: &[LeaseId]) -> Result<()>;

    /// The journals that were set aside, in any order.
    async fn list_set_aside(&self) -> Result<Vec<SetAsideJournal>>;

    /// The records of one of those. There are none if the id is unknown.
    async fn read_set_aside(&self, id: &str) -> Result<Vec<String>>;

    async fn forget_set_aside(&self, id: &str) -> Result<()>;
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;

/// A [`JournalError`] into which `?` turns a driver's errors too.
#[derive(Debug, PartialEq)]
pub(super) struct StoreError(pub JournalError);

impl StoreError {
    pub fn unavailable(cause: impl Display) -> Self {
        Self(JournalError::Unavailable(cause.to_string()))
    }
}

impl From<StoreError> for JournalError {
    fn from(error: StoreError) -> Self {
        error.0
    }
}

//! What the journal asks of SQL and of Redis.

use std::sync::Arc;

use async_trait::async_trait;
use madang_platform::Platform;
use madang_protocol::{Millis, RoomId};

use super::{JournalError, lease::LeaseId, redis::RedisStore, sql::SqlStore};

/// A room's journal is a head, and a row of chunks. A chunk is the records of one write or
/// more, each with a line break after it. A list that a method takes has 1 to `LIST_CHUNK` items.
#[async_trait]
pub(super) trait Store: Send + Sync {
    /// Gives the head this fence and owner, and reads the journal, in one step. It refuses if
    /// `lease` has run out, or the owner's has not and is under another address.
    async fn open(&self, room: &RoomId, fence: i64, lease: &str) -> Result<Found, JournalError>;

    /// Durably makes each change whose journal is as it expects, and says which those were.
    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>, JournalError>;

    async fn heads(&self) -> Result<Vec<Head>, JournalError>;

    /// Those of `rooms` whose owner's lease has not run out, with its address.
    async fn owners(&self, rooms: &[RoomId]) -> Result<Vec<(RoomId, String)>, JournalError>;

    /// False, with nothing changed, if the lease has run out or is lost.
    async fn renew(&self, renewal: Renewal<'_>) -> Result<bool, JournalError>;

    /// Every lease, over or not, with the time of its last renewal.
    async fn leases(&self) -> Result<Vec<(LeaseId, Millis)>, JournalError>;

    async fn forget(&self, leases: &[LeaseId]) -> Result<(), JournalError>;
}

pub(super) struct Renewal<'a> {
    pub id: &'a str,
    pub address: &'a str,
    pub at: Millis,
    /// 0 ends the lease.
    pub term: Millis,
    pub is_new: bool,
}

pub(super) fn of(platform: &Platform) -> Arc<dyn Store> {
    match &platform.redis {
        Some(redis) => Arc::new(RedisStore(redis.clone())),
        None => Arc::new(SqlStore::new(platform.db.clone())),
    }
}

/// Names one state of one journal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark {
    /// New at each open, and at each replacement, which would otherwise reuse a position.
    pub fence: i64,
    /// How many writes have added a chunk.
    pub position: i64,
}

impl Mark {
    /// A counter would start again when the store loses its data, and let an old writer back in.
    pub fn new_fence() -> i64 {
        rand::random()
    }
}

pub(super) struct Head {
    pub room: RoomId,
    pub mark: Mark,
    /// The lease of the latest write.
    pub writer: LeaseId,
}

pub(super) struct Found {
    pub chunks: Vec<String>,
    pub position: i64,
    pub alive_at: Option<Millis>,
}

pub(super) struct Change {
    pub room: RoomId,
    pub expected: Mark,
    /// `None` removes the journal.
    pub next: Option<Mark>,
    pub lease: LeaseId,
    /// It is added unless it is empty.
    pub chunk: String,
}

impl Change {
    pub fn drops_chunks(&self) -> bool {
        self.next.is_none_or(|next| next.fence != self.expected.fence)
    }
}

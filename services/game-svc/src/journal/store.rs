//! What the journal asks of SQL and of Redis.

use std::sync::Arc;

use async_trait::async_trait;
use madang_platform::Platform;
use madang_protocol::{Millis, RoomId};

use super::{JournalError, life::LifeId, redis::RedisStore, sql::SqlStore};

/// A room's journal is a head, and a row of chunks. A chunk is the records of one write, each
/// with a line break after it.
#[async_trait]
pub(super) trait Store: Send + Sync {
    /// Gives the head this fence and reads the journal, in one step. Only a journal without a
    /// chunk takes `life`.
    async fn open(&self, room: &RoomId, fence: i64, life: &LifeId) -> Result<Found, JournalError>;

    /// Durably makes each change whose journal is as it expects, and says which those were.
    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>, JournalError>;

    async fn heads(&self) -> Result<Vec<Head>, JournalError>;

    async fn set_alive(&self, life: &LifeId, at: Millis) -> Result<(), JournalError>;

    async fn lives(&self) -> Result<Vec<(LifeId, Millis)>, JournalError>;

    /// Takes at least one life, and at most `LIST_CHUNK`.
    async fn forget(&self, lives: &[LifeId]) -> Result<(), JournalError>;
}

pub(super) fn of(platform: &Platform) -> Arc<dyn Store> {
    match &platform.redis {
        Some(redis) => Arc::new(RedisStore(redis.clone())),
        None => Arc::new(SqlStore(platform.db.clone())),
    }
}

/// Names one state of one journal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark {
    /// New at each open, and at each replacement, which would otherwise reuse a position.
    pub fence: i64,
    /// How many chunks there are.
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
    pub life: LifeId,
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
    pub life: LifeId,
    /// It is added unless it is empty.
    pub chunk: String,
}

impl Change {
    pub fn drops_chunks(&self) -> bool {
        self.next.is_none_or(|next| next.fence != self.expected.fence)
    }
}

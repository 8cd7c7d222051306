//! What each room has done, as lines of text that outlive the process.
//!
//! A room is owned by the node that opened its journal last, for as long as that node's [`Lease`]
//! lasts. Opening fences every earlier writer. The writes of all rooms share one queue, and each
//! trip to the store carries all that has queued meanwhile. `madang-journal` makes the decisions,
//! and this module does their IO.

pub mod admin;
mod batch;
mod lease;
mod node;
mod redis;
mod sql;
mod store;
#[cfg(test)]
mod tests;
mod tidy;
mod writer;

use std::{collections::HashMap, sync::Arc};

pub use madang_journal::JournalError;
use madang_journal::{Cursor, Found, LEASE_TERM};
use madang_platform::Platform;
use madang_protocol::{Millis, RoomId};

pub use self::{lease::Lease, writer::Writer};
use self::{node::Node, redis::RedisStore, sql::SqlStore, store::Store};

/// Its background tasks end with the last clone.
#[derive(Clone)]
pub struct Journal(Arc<Node>);

pub struct Opened {
    pub records: Vec<String>,
    pub writer: Writer,
    /// As [`Found::alive_at`].
    pub alive_at: Option<Millis>,
}

impl Journal {
    /// Takes a lease for the node that others reach at `address`, and keeps renewing it.
    ///
    /// A lease under that same address is not waited for: it is this node's or its predecessor's.
    pub fn start(platform: &Platform, address: String) -> Self {
        let node = Node::new(store_of(platform), address, LEASE_TERM, platform);
        platform.tasks.spawn("lease renewal", lease::keep_renewing(Arc::downgrade(&node.leases)));
        platform.tasks.spawn("journal tidying", tidy::keep_tidy(Arc::downgrade(&node)));
        if let Some(server) = platform.redis.clone() {
            platform
                .tasks
                .spawn("Redis settings check", redis::durability::warn_of_unsafe_settings(server));
        }
        Self(node)
    }

    /// Takes the room's journal over, or an empty one if there is none, unless another node owns
    /// it. Every earlier [`Writer`] of it is refused from now on, even in a write under way.
    pub async fn open(&self, room: &RoomId) -> Result<Opened, JournalError> {
        let _permit = self.0.reads.acquire().await;
        let lease = self.lease().await?;
        let claim = self.0.claim(room);
        let Found { records, position, alive_at } =
            self.0.store.open(room, rand::random(), lease.id()).await?;
        let cursor = Cursor::new(room.clone(), lease.id().clone(), position);
        let writer = Writer::new(self.0.batcher.clone(), cursor, lease, claim);
        Ok(Opened { records, writer, alive_at })
    }

    /// The records of the journal's first write, if it has one. It does not take the room, so the
    /// journal may have been replaced by the time that it is opened.
    pub async fn peek(&self, room: &RoomId) -> Result<Vec<String>, JournalError> {
        let _permit = self.0.reads.acquire().await;
        Ok(self.0.store.peek(room).await?)
    }

    /// The rooms whose journal has a record.
    pub async fn rooms(&self) -> Result<Vec<RoomId>, JournalError> {
        let heads = self.0.store.heads().await?.into_iter();
        Ok(heads.filter(|head| head.position.writes > 0).map(|head| head.room).collect())
    }

    /// Those of `rooms` that other nodes own, each with its owner's address.
    pub async fn other_owners(
        &self,
        rooms: &[RoomId],
    ) -> Result<HashMap<RoomId, String>, JournalError> {
        self.0.other_owners(rooms).await
    }

    /// This node's lease. It fails at once while the store is known to be down.
    pub async fn lease(&self) -> Result<Lease, JournalError> {
        self.0.leases.lease().await
    }

    pub fn has_lease(&self) -> bool {
        self.0.leases.current().is_some()
    }

    /// Gives up every room at once, and opens none from now on.
    pub async fn resign(&self) -> Result<(), JournalError> {
        self.0.leases.resign().await
    }
}

fn store_of(platform: &Platform) -> Arc<dyn Store> {
    match &platform.redis {
        Some(redis) => Arc::new(RedisStore(redis.clone())),
        None => Arc::new(SqlStore(platform.db.with_own_queue())),
    }
}

//! What each room has done, as lines of text that outlive the process.
//!
//! A room is owned by the node that opened its journal last, for as long as that node's [`Lease`]
//! lasts. Opening fences every earlier writer. The writes of all rooms share one queue, and each
//! trip to the store carries all that has queued meanwhile. `madang-journal` makes the decisions,
//! and this module does their IO.

pub mod admin;
mod batch;
mod copy;
mod home;
mod inspect;
mod lease;
mod node;
mod redis;
mod sql;
mod store;
#[cfg(test)]
mod tests;
mod tidy;
mod watch;
mod writer;

use std::{collections::HashMap, sync::Arc, time::Duration};

pub use madang_journal::JournalError;
use madang_journal::{Contents, Cursor, Damage, Found, LEASE_TERM};
use madang_platform::{
    Platform, Redis,
    clock::{self, SteadyClock},
    sql::Db,
};
use madang_protocol::{Millis, RoomId};
use tokio::time::sleep;

pub use self::{
    copy::{JOURNAL_TABLES, copy_journals},
    inspect::{JournalReport, inspect_journals},
    lease::Lease,
    watch::LeaseWatch,
    writer::Writer,
};
use self::{node::Node, redis::RedisStore, sql::SqlStore, store::Store};

const ADMISSION_PAUSE: Duration = Duration::from_millis(250);

/// Its background tasks end with the last clone.
#[derive(Clone)]
pub struct Journal(Arc<Node>);

pub struct Opened {
    pub records: Result<Vec<String>, Damage>,
    pub writer: Writer,
    /// As [`Found::alive_at`].
    pub alive_at: Option<Millis>,
}

impl Journal {
    /// Takes a lease for the node that others reach at `address`, and keeps renewing it.
    ///
    /// A lease under that same address is not waited for: it is this node's or its predecessor's.
    ///
    /// It fails on a store that the node must not use. If that cannot be told yet, because Redis is
    /// not up, the node starts all the same, and takes no lease until it can.
    pub async fn start(platform: &Arc<Platform>, address: String) -> anyhow::Result<Self> {
        let mut admission = match home::admit(platform).await {
            Err(refusal) if refusal.is_final() => return Err(refusal.into()),
            other => other,
        };
        let node = Node::new(store_of(platform), address, LEASE_TERM, platform);
        let (leases, shared) = (Arc::downgrade(&node.leases), platform.clone());
        platform.tasks.spawn("lease renewal", async move {
            let mut told = String::new();
            while let Err(error) = admission {
                if std::mem::replace(&mut told, error.to_string()) != told {
                    tracing::error!(%error, "this node takes no room until that is mended");
                }
                sleep(ADMISSION_PAUSE).await;
                admission = home::admit(&shared).await;
            }
            if let Some(redis) = shared.redis.clone() {
                shared.tasks.spawn("store heartbeat", home::keep_marking(shared.db.clone(), redis));
            }
            lease::keep_renewing(leases).await;
        });
        platform.tasks.spawn("journal expiry", tidy::keep_expiring(Arc::downgrade(&node)));
        Ok(Self(node))
    }

    /// For an operator's command, which has checked the store itself.
    fn start_for_command(platform: &Platform, name: String) -> Self {
        let node = Node::new(store_of(platform), name, LEASE_TERM, platform);
        platform.tasks.spawn("lease renewal", lease::keep_renewing(Arc::downgrade(&node.leases)));
        Self(node)
    }

    /// Takes the room's journal over, or an empty one if there is none, unless another node owns
    /// it. Every earlier [`Writer`] of it is refused from now on, even in a write under way.
    pub async fn open(&self, room: &RoomId) -> Result<Opened, JournalError> {
        let permit = self.0.reads.acquire().await;
        let lease = self.lease().await?;
        let claim = self.0.claim(room);
        let Found { position, alive_at } =
            self.0.store.open(room, rand::random(), lease.id()).await?;
        drop(permit);
        let contents = self.0.read(room, position.writes).await?;
        let cursor = Cursor::new(room.clone(), lease.id().clone(), position, &contents);
        let writer = Writer::new(self.0.batcher.clone(), cursor, lease, claim);
        // Or another owner may have changed it between two pages.
        writer.check_lease()?;
        Ok(Opened { records: contents.records(), writer, alive_at })
    }

    /// Wait for this before opening a room that is new to the node. After an outage of the store,
    /// a room's last owner knows best how long its journal should be.
    pub async fn let_owners_return(&self) {
        self.0.leases.let_owners_return().await;
    }

    /// The records of the journal's first write, if it has one. It does not take the room, so the
    /// journal may have been replaced by the time that it is opened.
    pub async fn peek(&self, room: &RoomId) -> Result<Vec<String>, JournalError> {
        let _permit = self.0.reads.acquire().await;
        let first = self.0.store.read(room, 0, 1).await?;
        Ok(Contents::of(first.iter().map(|(_, chunk)| chunk)).preview())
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

    /// The time for rooms. It never steps while a lease lasts.
    pub fn clock(&self) -> &SteadyClock {
        &self.0.leases.clock
    }

    /// Removes what ended leases have left behind.
    pub async fn tidy(&self) -> Result<(), JournalError> {
        tidy::tidy(&self.0, clock::now()).await
    }

    /// Whether the node has a lease, and its rooms' writes are getting through.
    pub async fn is_writable(&self) -> bool {
        self.lease().await.is_ok() && !self.0.batcher.is_failing()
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
    store_in(&platform.db, platform.redis.as_ref())
}

fn store_in(db: &Db, redis: Option<&Redis>) -> Arc<dyn Store> {
    match redis {
        Some(redis) => Arc::new(RedisStore(redis.clone())),
        None => Arc::new(SqlStore(db.with_own_queue())),
    }
}

//! What each room has done, as lines of text that outlive the process.
//!
//! A room is owned by the node that opened its journal last, for as long as that node's [`Lease`]
//! lasts. Opening fences every earlier writer. The writes of all rooms share one queue, and each
//! trip to the store carries all that has queued meanwhile.

mod batch;
mod lease;
mod redis;
mod sql;
mod store;
#[cfg(test)]
mod tests;
mod tidy;
mod writer;

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use madang_platform::{Metrics, Platform, sql::LIST_CHUNK};
use madang_protocol::{Millis, RoomId};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use self::{
    batch::Batcher,
    lease::{LEASE_TERM, Tenure},
    store::{Mark, Store},
};
pub use self::{
    lease::Lease,
    writer::{Write, Writer},
};

/// After a restart every room opens its journal at once. Were they all let through to the store, the
/// lease's renewal would queue behind them and come too late, and they would all have to open again.
const OPENS_AT_ONCE: usize = 16;

#[derive(Clone)]
pub struct Journal(Arc<Node>);

/// This process's side of the journal. Its tasks end with the last [`Journal`] and [`Writer`].
struct Node {
    store: Arc<dyn Store>,
    batcher: Batcher,
    tenure: Tenure,
    opens: Semaphore,
    /// Rooms that were opened here. The [`Writer`] holds the other end.
    claims: Mutex<HashMap<RoomId, Weak<()>>>,
}

pub struct Opened {
    pub records: Vec<String>,
    pub writer: Writer,
    /// When the node that wrote last was last known alive, before any outage that came since.
    /// Opening does not move it, so the time lost is not forgotten until a write has recorded it.
    pub alive_at: Option<Millis>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum JournalError {
    #[error("the journal was taken over, or its store has lost data")]
    Fenced,
    #[error("the lease under which the journal was opened is over")]
    Lapsed,
    #[error("the node at {0} owns the room")]
    OwnedBy(String),
    /// A write that ends so may have been stored, or not.
    #[error("the journal is unavailable: {0}")]
    Unavailable(String),
}

impl Journal {
    /// Takes a lease for the node that others reach at `address`, and keeps renewing it.
    ///
    /// A lease under that same address is not waited for: it is this node's or its predecessor's.
    pub fn start(platform: &Platform, address: String) -> Self {
        let tenure = Tenure::new(address, LEASE_TERM);
        let journal = Self::on(store::of(platform), tenure, &platform.metrics);
        tokio::spawn(lease::keep_renewing(Arc::downgrade(&journal.0)));
        tokio::spawn(tidy::keep_tidy(Arc::downgrade(&journal.0)));
        if let Some(server) = platform.redis.clone() {
            tokio::spawn(redis::durability::warn_of_unsafe_settings(server));
        }
        journal
    }

    fn on(store: Arc<dyn Store>, tenure: Tenure, metrics: &Metrics) -> Self {
        let batcher = Batcher::start(store.clone(), metrics);
        let opens = Semaphore::new(OPENS_AT_ONCE);
        Self(Arc::new(Node { store, batcher, tenure, opens, claims: Mutex::default() }))
    }

    /// Takes the room's journal over, or an empty one if there is none, unless another node owns
    /// it. Every earlier [`Writer`] of it is refused from now on, even in a write under way.
    pub async fn open(&self, room: &RoomId) -> Result<Opened, JournalError> {
        let _turn = self.0.opens.acquire().await;
        let lease = self.lease().await?;
        let claim = Arc::new(());
        self.0.claims.lock().insert(room.clone(), Arc::downgrade(&claim));

        let fence = Mark::new_fence();
        let found = self.0.store.open(room, fence, &lease.id).await?;
        let mark = Mark { fence, position: found.position };
        let lines = found.chunks.iter().flat_map(|chunk| chunk.split_terminator('\n'));
        Ok(Opened {
            records: lines.map(str::to_owned).collect(),
            writer: Writer::new(self.0.clone(), room.clone(), mark, lease, claim),
            alive_at: found.alive_at,
        })
    }

    /// The rooms whose journal has a record.
    pub async fn rooms(&self) -> Result<Vec<RoomId>, JournalError> {
        let heads = self.0.store.heads().await?;
        Ok(heads.into_iter().filter(|head| head.mark.position > 0).map(|head| head.room).collect())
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
        self.0.tenure.lease().await
    }

    pub fn has_lease(&self) -> bool {
        self.0.tenure.current().is_some()
    }

    /// Gives up every room at once, and opens none from now on.
    pub async fn resign(&self) -> Result<(), JournalError> {
        self.0.tenure.resign(&*self.0.store).await
    }
}

impl Node {
    async fn other_owners(
        &self,
        rooms: &[RoomId],
    ) -> Result<HashMap<RoomId, String>, JournalError> {
        let mut owners = HashMap::new();
        for rooms in rooms.chunks(LIST_CHUNK) {
            owners.extend(self.store.owners(rooms).await?);
        }
        owners.retain(|_, address| *address != self.tenure.address);
        Ok(owners)
    }
}

//! What each room has done, as lines of text that outlive the process.
//!
//! Whoever opened a room's journal last is its only writer. The writes of all rooms share one
//! queue, and each trip to the store carries all that has queued meanwhile.

mod batch;
mod life;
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

use madang_platform::Platform;
use madang_protocol::{Millis, RoomId};
use parking_lot::Mutex;
use tokio::sync::watch;

pub use self::writer::{Write, Writer};
use self::{
    batch::Batcher,
    life::Pulse,
    store::{Mark, Store},
};

#[derive(Clone)]
pub struct Journal(Arc<Node>);

/// This process's side of the journal. Its tasks end with the last [`Journal`] and [`Writer`].
struct Node {
    store: Arc<dyn Store>,
    batcher: Batcher,
    pulse: Pulse,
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
    /// A write that ends so may have been stored, or not.
    #[error("the journal is unavailable: {0}")]
    Unavailable(String),
}

impl Journal {
    /// Starts the batcher, and stores this node's alive time every second.
    pub fn start(platform: &Arc<Platform>) -> Self {
        let journal = Self::on(store::of(platform));
        tokio::spawn(life::keep_beating(Arc::downgrade(&journal.0)));
        tokio::spawn(tidy::keep_tidy(Arc::downgrade(&journal.0)));
        journal
    }

    fn on(store: Arc<dyn Store>) -> Self {
        let batcher = Batcher::start(store.clone());
        Self(Arc::new(Node { store, batcher, pulse: Pulse::new(), claims: Mutex::default() }))
    }

    /// Takes the room's journal over, or an empty one if there is none. Every earlier [`Writer`]
    /// of it is refused from now on, even in a write that is under way.
    pub async fn open(&self, room: &RoomId) -> Result<Opened, JournalError> {
        let claim = Arc::new(());
        self.0.claims.lock().insert(room.clone(), Arc::downgrade(&claim));

        let fence = Mark::new_fence();
        let found = self.0.store.open(room, fence, &self.0.pulse.life()).await?;
        let mark = Mark { fence, position: found.position };
        let lines = found.chunks.iter().flat_map(|chunk| chunk.split_terminator('\n'));
        Ok(Opened {
            records: lines.map(str::to_owned).collect(),
            writer: Writer::new(self.0.clone(), room.clone(), mark, claim),
            alive_at: found.alive_at,
        })
    }

    /// The rooms whose journal has a record.
    pub async fn rooms(&self) -> Result<Vec<RoomId>, JournalError> {
        let heads = self.0.store.heads().await?;
        Ok(heads.into_iter().filter(|head| head.mark.position > 0).map(|head| head.room).collect())
    }

    /// True until a write of this node's alive time fails, and again once one succeeds.
    pub fn health(&self) -> watch::Receiver<bool> {
        self.0.pulse.health()
    }
}

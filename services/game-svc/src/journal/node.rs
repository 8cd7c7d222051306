//! This process's side of the journal.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use madang_journal::{Contents, JournalError};
use madang_platform::{Platform, sql::LIST_CHUNK};
use madang_protocol::{Millis, RoomId};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::{
    batch::Batcher,
    lease::LeaseKeeper,
    store::{PAGE_CHUNKS, Store},
};

/// After a restart every room opens its journal at once. Were they all let through to the store, the
/// lease's renewal would queue behind them and come too late, and they would all have to open again.
const READS_AT_ONCE: usize = 16;
/// The same for long journals, which take turns a page at a time.
const PAGES_AT_ONCE: usize = 4;

pub(super) struct Node {
    pub store: Arc<dyn Store>,
    pub batcher: Batcher,
    pub leases: Arc<LeaseKeeper>,
    pub reads: Semaphore,
    pages: Semaphore,
    /// Where other nodes reach this one.
    address: String,
    /// Rooms that were opened here. Each one's writer holds the other end.
    claims: Mutex<HashMap<RoomId, Weak<()>>>,
}

impl Node {
    pub fn new(
        store: Arc<dyn Store>,
        address: String,
        term: Millis,
        platform: &Platform,
    ) -> Arc<Self> {
        Arc::new(Self {
            batcher: Batcher::start(store.clone(), platform),
            leases: Arc::new(LeaseKeeper::new(store.clone(), address.clone(), term)),
            reads: Semaphore::new(READS_AT_ONCE),
            pages: Semaphore::new(PAGES_AT_ONCE),
            claims: Mutex::default(),
            store,
            address,
        })
    }

    /// Reads a journal that was just opened, up to the position `end`.
    pub async fn read(&self, room: &RoomId, end: i64) -> Result<Contents, JournalError> {
        let (mut contents, mut after) = (Contents::default(), 0);
        loop {
            let _turn = self.pages.acquire().await;
            let page = self.store.read(room, after, PAGE_CHUNKS).await?;
            page.iter().for_each(|(_, chunk)| contents.add(chunk));
            match page.last() {
                Some((last, _)) if (after + 1..end).contains(last) => after = *last,
                _ => return Ok(contents),
            }
        }
    }

    /// Marks the room as in use here, until the result is dropped.
    pub fn claim(&self, room: &RoomId) -> Arc<()> {
        let claim = Arc::new(());
        self.claims.lock().insert(room.clone(), Arc::downgrade(&claim));
        claim
    }

    pub fn forget_dropped_claims(&self) {
        self.claims.lock().retain(|_, claim| claim.strong_count() > 0);
    }

    pub fn has_claimed(&self, room: &RoomId) -> bool {
        self.claims.lock().contains_key(room)
    }

    pub async fn other_owners(
        &self,
        rooms: &[RoomId],
    ) -> Result<HashMap<RoomId, String>, JournalError> {
        let mut owners = HashMap::new();
        for rooms in rooms.chunks(LIST_CHUNK) {
            owners.extend(self.store.owners(rooms).await?);
        }
        owners.retain(|_, address| *address != self.address);
        Ok(owners)
    }
}

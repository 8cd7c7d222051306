use async_trait::async_trait;
use madang_journal::{Change, Fence, Found, Head, LeaseId, MemoryStore, Renewal, SetAsideJournal};
use madang_platform::clock::now;
use madang_protocol::{Millis, RoomId};
use parking_lot::Mutex;

use crate::journal::store::{Result, Store, StoreError};

/// The store of simulations, put through the same tests as the real ones.
#[derive(Default)]
pub struct InMemory(pub Mutex<MemoryStore>);

#[async_trait]
impl Store for InMemory {
    async fn open(&self, room: &RoomId, fence: Fence, lease: &LeaseId) -> Result<Found> {
        self.0.lock().open(room, fence, lease, now()).map_err(StoreError)
    }

    async fn peek(&self, room: &RoomId) -> Result<Vec<String>> {
        Ok(self.0.lock().peek(room))
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>> {
        Ok(changes.into_iter().map(|change| self.0.lock().apply(change, now())).collect())
    }

    async fn heads(&self) -> Result<Vec<Head>> {
        // A real store lets other tasks run meanwhile, which a test of races needs.
        tokio::task::yield_now().await;
        Ok(self.0.lock().heads())
    }

    async fn owners(&self, rooms: &[RoomId]) -> Result<Vec<(RoomId, String)>> {
        let store = self.0.lock();
        let owned = |room: &RoomId| Some((room.clone(), store.owner(room, now())?.to_owned()));
        Ok(rooms.iter().filter_map(owned).collect())
    }

    async fn renew(&self, renewal: &Renewal) -> Result<bool> {
        Ok(self.0.lock().renew(renewal, now()))
    }

    async fn leases(&self) -> Result<Vec<(LeaseId, Millis)>> {
        Ok(self.0.lock().leases())
    }

    async fn forget_leases(&self, leases: &[LeaseId]) -> Result<()> {
        self.0.lock().forget_leases(leases);
        Ok(())
    }

    async fn list_set_aside(&self) -> Result<Vec<SetAsideJournal>> {
        Ok(self.0.lock().set_aside().iter().map(|(journal, _)| journal.clone()).collect())
    }

    async fn read_set_aside(&self, id: &str) -> Result<Vec<String>> {
        let store = self.0.lock();
        let found = store.set_aside().iter().find(|(journal, _)| journal.id == id);
        Ok(found.map(|(_, records)| records.clone()).unwrap_or_default())
    }

    async fn forget_set_aside(&self, id: &str) -> Result<()> {
        self.0.lock().forget_set_aside(id);
        Ok(())
    }
}

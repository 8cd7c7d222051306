use async_trait::async_trait;
use madang_journal::{
    Change, Fence, Found, Head, LeaseId, MemoryStore, Renewal, SetAsideJournal, StoredLease,
};
use madang_platform::clock::now;
use madang_protocol::RoomId;
use parking_lot::Mutex;

use crate::journal::store::{Page, Result, Store, StoreError};

/// The store of simulations, put through the same tests as the real ones.
#[derive(Default)]
pub struct InMemory(pub Mutex<MemoryStore>);

#[async_trait]
impl Store for InMemory {
    async fn open(&self, room: &RoomId, fence: Fence, lease: &LeaseId) -> Result<Found> {
        self.0.lock().open(room, fence, lease, now()).map_err(StoreError)
    }

    async fn read(&self, room: &RoomId, after: i64, most: u32) -> Result<Page> {
        let store = self.0.lock();
        let chunks = (1..).zip(store.chunks(room).iter().map(|chunk| chunk.clone().into_bytes()));
        Ok(chunks.skip(after as usize).take(most as usize).collect())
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

    async fn leases(&self) -> Result<Vec<StoredLease>> {
        Ok(self.0.lock().leases(now()))
    }

    async fn forget_leases(&self, leases: &[LeaseId]) -> Result<()> {
        self.0.lock().forget_leases(leases);
        Ok(())
    }

    async fn list_set_aside(&self) -> Result<Vec<SetAsideJournal>> {
        Ok(self.0.lock().set_aside().iter().map(|(journal, _)| journal.clone()).collect())
    }

    async fn read_set_aside(&self, id: &str) -> Result<Vec<Vec<u8>>> {
        let store = self.0.lock();
        let found = store.set_aside().iter().find(|(journal, _)| journal.id == id);
        Ok(found.iter().flat_map(|(_, chunks)| chunks).map(|it| it.clone().into_bytes()).collect())
    }

    async fn forget_set_aside(&self, id: &str) -> Result<()> {
        self.0.lock().forget_set_aside(id);
        Ok(())
    }
}

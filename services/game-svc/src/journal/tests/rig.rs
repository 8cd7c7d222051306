use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};

use async_trait::async_trait;
use madang_journal::{
    Change, Fence, Found, Head, LeaseId, MemoryStore, Renewal, SetAsideJournal, StoredLease, Write,
};
use madang_platform::{
    Platform,
    sql::sql,
    testing::{Backend, Storage},
};
use madang_protocol::{Millis, RoomId};
use redis::Cmd;

use super::memory::InMemory;
use crate::journal::{
    Journal, JournalError, Writer,
    node::Node,
    redis::chunks_key,
    store::{self, Page, Store, StoreError},
    store_of,
};

/// No test lasts as long.
pub const LONG_TERM: Millis = 600_000;

/// A journal that was found sound.
pub struct Opened {
    pub records: Vec<String>,
    pub writer: Writer,
    pub alive_at: Option<Millis>,
}

pub struct Rig {
    pub platform: Arc<Platform>,
    pub store: Arc<Watched>,
    memory: Option<Arc<InMemory>>,
    pub storage: Storage,
}

impl Rig {
    /// Without a backend, it is on a [`MemoryStore`].
    pub async fn new(backend: Option<Backend>) -> Self {
        let storage = Storage::new(backend.unwrap_or(Backend::Sqlite)).await;
        let platform = storage.platform().await;
        let memory = backend.is_none().then(Arc::<InMemory>::default);
        let real: Arc<dyn Store> = match &memory {
            Some(memory) => memory.clone(),
            None => store_of(&platform),
        };
        let store =
            Watched { real, batches: AtomicUsize::new(0), loses_replies: AtomicBool::new(false) };
        Self { platform, store: Arc::new(store), memory, storage }
    }

    /// A node without a lease, which renews and tidies only when the test tells it to.
    pub fn node_at(&self, address: &str, term: Millis) -> Journal {
        Journal(Node::new(self.store.clone(), address.into(), term, &self.platform))
    }

    pub async fn leased_node_at(&self, address: &str) -> Journal {
        let node = self.node_at(address, LONG_TERM);
        assert!(renew(&node, node.clock().now()).await);
        node
    }

    /// One more process at the usual address, so it waits for no earlier one's lease.
    pub async fn node(&self) -> Journal {
        self.leased_node_at("here").await
    }

    /// Takes the room over on a new node.
    pub async fn open(&self, room: &str) -> Opened {
        open(&self.node().await, room).await
    }

    /// The rooms that have a head, with or without records.
    pub async fn heads(&self) -> Vec<String> {
        sorted(self.store.heads().await.unwrap().into_iter().map(|head| head.room))
    }

    pub async fn lose_everything(&self) {
        if let Some(memory) = &self.memory {
            *memory.0.lock() = MemoryStore::default();
            return;
        }
        let Some(redis) = &self.platform.redis else {
            for table in ["journal", "journal_heads", "journal_leases"] {
                sql("DELETE FROM").then(table).run(&self.platform.db).await.unwrap();
            }
            return;
        };
        redis::cmd("FLUSHDB").exec_async(&mut redis.connection()).await.unwrap();
    }

    /// Loses all but the room's first write.
    pub async fn lose_later_writes(&self, room: &str) {
        if let Some(memory) = &self.memory {
            return memory.0.lock().truncate(&room.into(), 1);
        }
        let Some(redis) = &self.platform.redis else {
            let cut = sql("DELETE FROM journal WHERE room_id = ? AND position > 1").bind(room);
            cut.run(&self.platform.db).await.unwrap();
            return;
        };
        let cut = Cmd::ltrim(chunks_key(&room.into()), 0, 0);
        cut.exec_async(&mut redis.connection()).await.unwrap();
    }
}

pub async fn renew(node: &Journal, at: Millis) -> bool {
    node.0.leases.renew(at).await
}

pub async fn open(journal: &Journal, room: &str) -> Opened {
    let crate::journal::Opened { records, writer, alive_at } =
        journal.open(&room.into()).await.unwrap();
    Opened { records: records.unwrap(), writer, alive_at }
}

pub fn append(
    writer: &mut Writer,
    records: &[&str],
) -> impl Future<Output = Result<(), JournalError>> + use<> {
    writer.write(Write::Append(owned(records)))
}

pub fn owned(records: &[&str]) -> Vec<String> {
    records.iter().map(|record| record.to_string()).collect()
}

pub fn sorted(rooms: impl IntoIterator<Item = RoomId>) -> Vec<String> {
    let mut rooms: Vec<_> = rooms.into_iter().map(|room| room.to_string()).collect();
    rooms.sort();
    rooms
}

/// The real store, with its batches counted and a switch that loses the replies to writes.
pub struct Watched {
    real: Arc<dyn Store>,
    batches: AtomicUsize,
    loses_replies: AtomicBool,
}

impl Watched {
    pub fn batches(&self) -> usize {
        self.batches.load(SeqCst)
    }

    pub fn lose_replies(&self, lose: bool) {
        self.loses_replies.store(lose, SeqCst);
    }

    fn reply<T>(&self, reply: T) -> store::Result<T> {
        let lost = self.loses_replies.load(SeqCst);
        if lost { Err(StoreError::unavailable("no reply")) } else { Ok(reply) }
    }
}

#[async_trait]
impl Store for Watched {
    async fn open(&self, room: &RoomId, fence: Fence, lease: &LeaseId) -> store::Result<Found> {
        self.reply(self.real.open(room, fence, lease).await?)
    }

    async fn apply(&self, changes: Vec<Change>) -> store::Result<Vec<bool>> {
        self.batches.fetch_add(1, SeqCst);
        self.reply(self.real.apply(changes).await?)
    }

    async fn heads(&self) -> store::Result<Vec<Head>> {
        self.real.heads().await
    }

    async fn owners(&self, rooms: &[RoomId]) -> store::Result<Vec<(RoomId, String)>> {
        self.real.owners(rooms).await
    }

    async fn renew(&self, renewal: &Renewal) -> store::Result<bool> {
        self.reply(self.real.renew(renewal).await?)
    }

    async fn leases(&self) -> store::Result<Vec<StoredLease>> {
        self.real.leases().await
    }

    async fn forget_leases(&self, leases: &[LeaseId]) -> store::Result<()> {
        self.real.forget_leases(leases).await
    }

    async fn read(&self, room: &RoomId, after: i64, most: u32) -> store::Result<Page> {
        self.real.read(room, after, most).await
    }

    async fn list_set_aside(&self) -> store::Result<Vec<SetAsideJournal>> {
        self.real.list_set_aside().await
    }

    async fn read_set_aside(&self, id: &str) -> store::Result<Vec<Vec<u8>>> {
        self.real.read_set_aside(id).await
    }

    async fn forget_set_aside(&self, id: &str) -> store::Result<()> {
        self.real.forget_set_aside(id).await
    }
}

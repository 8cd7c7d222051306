//! What the journal asks of SQL and of Redis.

use std::fmt::Display;

use async_trait::async_trait;
use madang_journal::{
    Change, Fence, Found, Head, JournalError, LeaseId, Renewal, SetAsideJournal, StoredLease,
};
use madang_protocol::RoomId;

/// The most chunks that are read at once.
pub(super) const PAGE_CHUNKS: u32 = 500;

/// Chunks in order, each with its position. They are bytes, since damage need not leave text.
pub(super) type Page = Vec<(i64, Vec<u8>)>;

/// A room's journal is a head and a list of chunks. A list that a method takes has 1 to
/// `LIST_CHUNK` items.
#[async_trait]
pub(super) trait Store: Send + Sync {
    /// Gives the head this fence and owner. It refuses if `lease` has run out, or the owner's has
    /// not and is under another address.
    async fn open(&self, room: &RoomId, fence: Fence, lease: &LeaseId) -> Result<Found>;

    /// Up to `most` chunks past the position `after`. It is empty only at the journal's end.
    async fn read(&self, room: &RoomId, after: i64, most: u32) -> Result<Page>;

    /// Durably makes each change whose journal is as it expects, and says which those were.
    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>>;

    async fn heads(&self) -> Result<Vec<Head>>;

    /// Those of `rooms` whose owner's lease has not run out, with its address.
    async fn owners(&self, rooms: &[RoomId]) -> Result<Vec<(RoomId, String)>>;

    /// False, with nothing changed, if the lease has run out or is lost.
    async fn renew(&self, renewal: &Renewal) -> Result<bool>;

    async fn leases(&self) -> Result<Vec<StoredLease>>;

    async fn forget_leases(&self, leases: &[LeaseId]) -> Result<()>;

    /// The journals that were set aside, in any order.
    async fn list_set_aside(&self) -> Result<Vec<SetAsideJournal>>;

    /// The chunks of one of those. There are none if the id is unknown.
    async fn read_set_aside(&self, id: &str) -> Result<Vec<Vec<u8>>>;

    async fn forget_set_aside(&self, id: &str) -> Result<()>;
}

/// For a command, which has no lease that the reading could hold up.
pub(super) async fn read_whole(store: &dyn Store, room: &RoomId) -> Result<Vec<Vec<u8>>> {
    let (mut chunks, mut after) = (Vec::new(), 0);
    loop {
        let page = store.read(room, after, PAGE_CHUNKS).await?;
        let last = page.last().map_or(after, |(position, _)| *position);
        chunks.extend(page.into_iter().map(|(_, chunk)| chunk));
        if last <= std::mem::replace(&mut after, last) {
            return Ok(chunks);
        }
    }
}

/// What is stored for one room must not keep a list of all rooms from being read.
pub(super) fn text(stored: &[u8]) -> String {
    String::from_utf8_lossy(stored).into_owned()
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;

/// A [`JournalError`] into which `?` turns a driver's errors too.
#[derive(Debug, PartialEq)]
pub(super) struct StoreError(pub JournalError);

impl StoreError {
    pub fn unavailable(cause: impl Display) -> Self {
        Self(JournalError::Unavailable(cause.to_string()))
    }
}

impl From<StoreError> for JournalError {
    fn from(error: StoreError) -> Self {
        error.0
    }
}

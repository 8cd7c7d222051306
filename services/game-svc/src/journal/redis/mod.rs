//! The journal in Redis. A batch is one call of a script, which Redis runs as one step.

pub(super) mod durability;

use std::sync::LazyLock;

use async_trait::async_trait;
use madang_platform::Redis;
use madang_protocol::{Millis, RoomId};
use redis::{Cmd, RedisError, Script};

use super::{
    JournalError,
    lease::LeaseId,
    store::{Change, Found, Head, Mark, Renewal, Store},
};

/// A hash from room to `FENCE WRITER OWNER`, of which the last two are leases.
const HEADS: &str = "madang:journal:heads";
/// A hash from lease to the time of its last renewal.
const RENEWALS: &str = "madang:journal:renewals";
/// With a lease's id after it, its node's address. The key expires with the lease.
const LEASE: &str = "madang:journal:lease:";
/// With a room's id after it, the list of that room's chunks.
const CHUNKS: &str = "madang:journal:chunks:";

static OPEN: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("open.lua")));
static APPLY: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("apply.lua")));
static OWNERS: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("owners.lua")));
static RENEW: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("renew.lua")));
static LIST: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("heads.lua")));

pub(super) struct RedisStore(pub Redis);

#[async_trait]
impl Store for RedisStore {
    async fn open(&self, room: &RoomId, fence: i64, lease: &str) -> Result<Found, JournalError> {
        let mut call = OPEN.key(HEADS);
        call.key(RENEWALS)
            .key(chunks_key(room))
            .arg(room.as_str())
            .arg(fence)
            .arg(lease)
            .arg(LEASE);
        let answer: Option<(Option<String>, Vec<String>, Option<Millis>)> =
            call.invoke_async(&mut self.0.connection()).await?;
        match answer.ok_or(JournalError::Lapsed)? {
            (Some(owner), ..) => Err(JournalError::OwnedBy(owner)),
            (None, chunks, alive_at) => {
                Ok(Found { position: chunks.len() as i64, chunks, alive_at })
            }
        }
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>, JournalError> {
        let mut call = APPLY.key(HEADS);
        for change in changes {
            let head = change.next.map(|next| format!("{} {1} {1}", next.fence, change.lease));
            call.key(chunks_key(&change.room))
                .arg(change.room.as_str())
                .arg(change.expected.fence)
                .arg(change.expected.position)
                .arg(change.drops_chunks())
                .arg(head.unwrap_or_default())
                .arg(change.chunk);
        }
        Ok(call.invoke_async(&mut self.0.connection()).await?)
    }

    async fn heads(&self) -> Result<Vec<Head>, JournalError> {
        let rows: Vec<(String, i64, String, i64)> =
            LIST.key(HEADS).arg(CHUNKS).invoke_async(&mut self.0.connection()).await?;
        let heads = rows.into_iter().map(|(room, fence, writer, position)| Head {
            room: room.into(),
            mark: Mark { fence, position },
            writer: writer.into(),
        });
        Ok(heads.collect())
    }

    async fn owners(&self, rooms: &[RoomId]) -> Result<Vec<(RoomId, String)>, JournalError> {
        let rooms: Vec<_> = rooms.iter().map(RoomId::as_str).collect();
        let rows: Vec<(String, String)> =
            OWNERS.key(HEADS).arg(LEASE).arg(rooms).invoke_async(&mut self.0.connection()).await?;
        Ok(rows.into_iter().map(|(room, address)| (room.into(), address)).collect())
    }

    async fn renew(&self, renewal: Renewal<'_>) -> Result<bool, JournalError> {
        let Renewal { id, address, at, term, is_new } = renewal;
        let mut call = RENEW.key(RENEWALS);
        call.key([LEASE, id].concat()).arg(id).arg(address).arg(at).arg(term).arg(is_new);
        Ok(call.invoke_async(&mut self.0.connection()).await?)
    }

    async fn leases(&self) -> Result<Vec<(LeaseId, Millis)>, JournalError> {
        let rows: Vec<(String, Millis)> =
            Cmd::hgetall(RENEWALS).query_async(&mut self.0.connection()).await?;
        Ok(rows.into_iter().map(|(id, at)| (id.into(), at)).collect())
    }

    async fn forget(&self, leases: &[LeaseId]) -> Result<(), JournalError> {
        let ids: Vec<&str> = leases.iter().map(AsRef::as_ref).collect();
        Ok(Cmd::hdel(RENEWALS, ids).exec_async(&mut self.0.connection()).await?)
    }
}

pub(super) fn chunks_key(room: &RoomId) -> String {
    [CHUNKS, room.as_str()].concat()
}

impl From<RedisError> for JournalError {
    fn from(error: RedisError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

//! The journal in Redis. A batch is one call of a script, which Redis runs as one step.

use std::sync::LazyLock;

use async_trait::async_trait;
use madang_journal::{
    Change, Edit, Fence, Found, Head, JournalError, JournalPosition, LeaseId, NO_OWNER, Renewal,
    SetAsideJournal, StoredLease,
};
use madang_platform::{Redis, clock};
use madang_protocol::{Millis, RoomId};
use redis::{Cmd, RedisError, Script};
use serde_json::json;

use super::store::{Page, Result, Store, StoreError, text};

/// A hash from room to `FENCE WRITER OWNER`, of which the last two are leases.
const HEADS: &str = "madang:journal:heads";
/// A hash from lease to the time of its last renewal.
const RENEWALS: &str = "madang:journal:renewals";
/// With a lease's id after it, its node's address. The key expires with the lease.
const LEASE: &str = "madang:journal:lease:";
/// With a room's id after it, the list of that room's chunks.
const CHUNKS: &str = "madang:journal:chunks:";
/// A hash from a set-aside journal's id to `[room, time, cause]` in JSON. With `:` and that id after
/// it, the list of its chunks.
const SET_ASIDE: &str = "madang:journal:set-aside";

/// A page ends once it is this large, since a lease's renewal may wait behind it.
const PAGE_BYTES: usize = 32 << 10;

static OPEN: LazyLock<Script> = LazyLock::new(|| even_when_full(include_str!("open.lua")));
static READ: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("read.lua")));
static APPLY: LazyLock<Script> = LazyLock::new(|| even_when_full(include_str!("apply.lua")));
static LEASES: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("leases.lua")));
static OWNERS: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("owners.lua")));
static RENEW: LazyLock<Script> = LazyLock::new(|| even_when_full(include_str!("renew.lua")));
static LIST: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("heads.lua")));

/// Only running matches can free a Redis that has reached its `maxmemory`, by ending, and for that
/// they must go on. Redis lets a script finish once it has written, so this one first deletes nothing.
fn even_when_full(script: &str) -> Script {
    Script::new(&["redis.call('DEL', KEYS[1] .. ':none')", script].join("\n"))
}

pub(super) struct RedisStore(pub Redis);

#[async_trait]
impl Store for RedisStore {
    async fn open(&self, room: &RoomId, fence: Fence, lease: &LeaseId) -> Result<Found> {
        let mut call = OPEN.key(HEADS);
        call.key(RENEWALS)
            .key(chunks_key(room))
            .arg(room.as_str())
            .arg(fence)
            .arg(&**lease)
            .arg(LEASE);
        let answer: Option<(Option<String>, i64, Option<Millis>)> =
            call.invoke_async(&mut self.0.connection()).await?;
        match answer.ok_or(StoreError(JournalError::Lapsed))? {
            (Some(owner), ..) => Err(StoreError(JournalError::OwnedBy(owner))),
            (None, writes, alive_at) => {
                Ok(Found { position: JournalPosition { fence, writes }, alive_at })
            }
        }
    }

    async fn read(&self, room: &RoomId, after: i64, most: u32) -> Result<Page> {
        let mut call = READ.key(chunks_key(room));
        call.arg(after).arg(most).arg(PAGE_BYTES);
        let chunks: Vec<Vec<u8>> = call.invoke_async(&mut self.0.connection()).await?;
        Ok((after + 1..).zip(chunks).collect())
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>> {
        let mut call = APPLY.key(HEADS);
        call.key(SET_ASIDE);
        for Change { room, expected, lease, edit } in changes {
            let head = |fence| format!("{fence} {lease} {lease}");
            let edit = match edit {
                Edit::Append { chunk } => ("append", head(expected.fence), chunk),
                Edit::Replace { fence, chunk } => ("replace", head(fence), chunk),
                Edit::Delete => ("delete", String::new(), String::new()),
                Edit::SetAside { cause } => {
                    let description = json!([room, clock::now(), cause]).to_string();
                    ("set aside", SetAsideJournal::id_of(expected.fence), description)
                }
                Edit::Release => ("release", NO_OWNER.into(), String::new()),
            };
            call.key(chunks_key(&room))
                .arg((room.as_str(), expected.fence, expected.writes))
                .arg(edit);
        }
        Ok(call.invoke_async(&mut self.0.connection()).await?)
    }

    async fn heads(&self) -> Result<Vec<Head>> {
        let rows: Vec<(Vec<u8>, Vec<u8>, Vec<u8>, i64)> =
            LIST.key(HEADS).arg(CHUNKS).invoke_async(&mut self.0.connection()).await?;
        let heads = rows.into_iter().map(|(room, fence, writer, writes)| Head {
            room: text(&room).into(),
            position: JournalPosition { fence: text(&fence).parse().unwrap_or(0), writes },
            writer: text(&writer).into(),
        });
        Ok(heads.collect())
    }

    async fn owners(&self, rooms: &[RoomId]) -> Result<Vec<(RoomId, String)>> {
        let rooms: Vec<_> = rooms.iter().map(RoomId::as_str).collect();
        let rows: Vec<(String, String)> =
            OWNERS.key(HEADS).arg(LEASE).arg(rooms).invoke_async(&mut self.0.connection()).await?;
        Ok(rows.into_iter().map(|(room, address)| (room.into(), address)).collect())
    }

    async fn renew(&self, renewal: &Renewal) -> Result<bool> {
        let Renewal { id, address, at, term, is_new } = renewal;
        let mut call = RENEW.key(RENEWALS);
        call.key([LEASE, id].concat()).arg(&**id).arg(address).arg(at).arg(term).arg(is_new);
        Ok(call.invoke_async(&mut self.0.connection()).await?)
    }

    async fn leases(&self) -> Result<Vec<StoredLease>> {
        let rows: Vec<(Vec<u8>, Millis, Option<String>)> =
            LEASES.key(RENEWALS).arg(LEASE).invoke_async(&mut self.0.connection()).await?;
        let leases = (rows.into_iter()).map(|(id, renewed_at, holder)| StoredLease {
            id: text(&id).into(),
            renewed_at,
            holder,
        });
        Ok(leases.collect())
    }

    async fn forget_leases(&self, leases: &[LeaseId]) -> Result<()> {
        let ids: Vec<&str> = leases.iter().map(AsRef::as_ref).collect();
        Ok(Cmd::hdel(RENEWALS, ids).exec_async(&mut self.0.connection()).await?)
    }

    async fn list_set_aside(&self) -> Result<Vec<SetAsideJournal>> {
        let rows: Vec<(String, Vec<u8>)> =
            Cmd::hgetall(SET_ASIDE).query_async(&mut self.0.connection()).await?;
        let journals = rows.into_iter().map(|(id, description)| {
            let unreadable = |_| ("?".into(), 0, "its description is damaged".into());
            let (room, at, cause) = serde_json::from_slice(&description).unwrap_or_else(unreadable);
            SetAsideJournal { id, room, at, cause }
        });
        Ok(journals.collect())
    }

    async fn read_set_aside(&self, id: &str) -> Result<Vec<Vec<u8>>> {
        let read = Cmd::lrange(format!("{SET_ASIDE}:{id}"), 0, -1);
        Ok(read.query_async(&mut self.0.connection()).await?)
    }

    async fn forget_set_aside(&self, id: &str) -> Result<()> {
        // No transaction, which a full Redis would refuse.
        let mut both = redis::pipe();
        both.del(format!("{SET_ASIDE}:{id}")).hdel(SET_ASIDE, id);
        Ok(both.exec_async(&mut self.0.connection()).await?)
    }
}

/// Whether a game node of any release has run on it.
pub(super) async fn has_been_used(redis: &Redis) -> std::result::Result<bool, RedisError> {
    let found: u32 = Cmd::exists(&[HEADS, RENEWALS]).query_async(&mut redis.connection()).await?;
    Ok(found > 0)
}

pub(super) fn chunks_key(room: &RoomId) -> String {
    [CHUNKS, room.as_str()].concat()
}

impl From<RedisError> for StoreError {
    fn from(error: RedisError) -> Self {
        Self::unavailable(error)
    }
}

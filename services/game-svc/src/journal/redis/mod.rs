//! The journal in Redis. A batch is one call of a script, which Redis runs as one step.

use std::sync::LazyLock;

use async_trait::async_trait;
use madang_platform::Redis;
use madang_protocol::{Millis, RoomId};
use redis::{Cmd, RedisError, Script};

use super::{
    JournalError,
    life::LifeId,
    store::{Change, Found, Head, Mark, Store},
};

/// A hash from room to `FENCE LIFE`.
const HEADS: &str = "madang:journal:heads";
/// A hash from life to alive time.
const LIVES: &str = "madang:journal:lives";
/// With a room's id after it, the list of that room's chunks.
const CHUNKS: &str = "madang:journal:chunks:";

static OPEN: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("open.lua")));
static APPLY: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("apply.lua")));
static LIST: LazyLock<Script> = LazyLock::new(|| Script::new(include_str!("heads.lua")));

pub(super) struct RedisStore(pub Redis);

#[async_trait]
impl Store for RedisStore {
    async fn open(&self, room: &RoomId, fence: i64, life: &LifeId) -> Result<Found, JournalError> {
        let mut call = OPEN.key(HEADS);
        call.key(LIVES).key(chunks_key(room)).arg(room.as_str()).arg(fence).arg(life.as_str());
        let (chunks, position, alive_at) = call.invoke_async(&mut self.0.connection()).await?;
        Ok(Found { chunks, position, alive_at })
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>, JournalError> {
        let mut call = APPLY.key(HEADS);
        for change in changes {
            let head = change.next.map(|next| format!("{} {}", next.fence, change.life.as_str()));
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
        let heads = rows.into_iter().map(|(room, fence, life, position)| Head {
            room: room.into(),
            mark: Mark { fence, position },
            life: life.into(),
        });
        Ok(heads.collect())
    }

    async fn set_alive(&self, life: &LifeId, at: Millis) -> Result<(), JournalError> {
        Ok(Cmd::hset(LIVES, life.as_str(), at).exec_async(&mut self.0.connection()).await?)
    }

    async fn lives(&self) -> Result<Vec<(LifeId, Millis)>, JournalError> {
        let rows: Vec<(String, Millis)> =
            Cmd::hgetall(LIVES).query_async(&mut self.0.connection()).await?;
        Ok(rows.into_iter().map(|(life, at)| (life.into(), at)).collect())
    }

    async fn forget(&self, lives: &[LifeId]) -> Result<(), JournalError> {
        let ids: Vec<_> = lives.iter().map(LifeId::as_str).collect();
        Ok(Cmd::hdel(LIVES, ids).exec_async(&mut self.0.connection()).await?)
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

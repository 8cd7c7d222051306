//! Which store is the deployment's own. To a node with another, every journal would look lost, and
//! it would abandon every match.
//!
//! SQL has the record. A Redis is known by a mark that is stored in both. One without the mark is
//! either another Redis, or the right one after it has lost its data.

use std::time::Duration;

use madang_platform::{
    Platform, Redis, UnsafeSetting, clock,
    sql::{Db, SqlError, sql},
};
use madang_protocol::random_code;
use redis::{Cmd, RedisError};
use tokio::time::sleep;

use super::redis::has_been_used;

/// A hash whose one field is the mark.
const MARK: (&str, &str) = ("madang:journal:store", "mark");
const HEARTBEAT_PERIOD: Duration = Duration::from_secs(1);
/// How many times a starting node looks for the mark, over two and a half heartbeats.
const LOOKS: u32 = 10;
const IN_REDIS: &str = "this deployment keeps its journals in Redis, and this process has no \
    --redis-url: give it the one that the game nodes have";
const OF_ANOTHER: &str =
    "--redis-url: this Redis database holds the journals of another deployment";
const NOT_HERE: &str = "--redis-url: matches are running, and their journals are in another Redis";
const IN_SQL: &str = "--redis-url: this deployment keeps its journals in the database";

#[derive(Debug, thiserror::Error)]
pub enum NotAdmitted {
    #[error("{0}. To move the journals' store, see \"The journal store\" in docs/operating.md")]
    WrongStore(String),
    #[error(
        "--redis-url: this Redis can lose acknowledged moves: {0}. Change that, or give \
         --accept-volatile-redis"
    )]
    Volatile(String),
    #[error("the database failed: {0}")]
    Sql(#[from] SqlError),
    #[error("--redis-url: {0}")]
    Redis(#[from] RedisError),
}

impl NotAdmitted {
    /// Trying again will not help.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::WrongStore(_) | Self::Volatile(_))
    }
}

#[derive(Default)]
struct Record {
    /// `None` if the journals are in SQL.
    redis_mark: Option<String>,
    redis_address: Option<String>,
    heartbeats: i64,
}

/// Checks that a game node may run on its store. The deployment's first node chooses the store.
pub async fn admit(platform: &Platform) -> Result<(), NotAdmitted> {
    if let Some(redis) = &platform.redis {
        check_durable(redis, platform.settings.accept_volatile_redis).await?;
    }
    claim(platform).await
}

async fn check_durable(redis: &Redis, accept_volatile: bool) -> Result<(), NotAdmitted> {
    let mut faults = Vec::new();
    for UnsafeSetting { name, wanted, found } in redis.unsafe_settings().await? {
        match found {
            Some(found) if !accept_volatile => {
                faults.push(format!("{name} is {found}, not {wanted}"))
            }
            Some(found) => {
                tracing::warn!(name, found, wanted, "Redis could lose acknowledged moves")
            }
            None => {
                tracing::warn!(name, wanted, "Redis will not show a setting: see to it yourself")
            }
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(NotAdmitted::Volatile(faults.join("; "))) }
}

/// Fails unless the process's store is the deployment's, which it becomes if there is none.
pub(super) async fn claim(platform: &Platform) -> Result<(), NotAdmitted> {
    let (db, redis) = (&platform.db, platform.redis.as_ref());
    let is_new = !check(db, redis).await? && insert(db, redis).await?;
    // Another node may have been first.
    check(db, redis).await?;
    let (Some(redis), Some(record)) = (redis, read(db).await?) else { return Ok(()) };
    let Some(mark) = &record.redis_mark else { return Ok(()) };
    if !is_new && !is_marked_soon(redis).await? {
        let is_in_use = read(db).await?.is_some_and(|it| it.heartbeats != record.heartbeats);
        let is_elsewhere = record.redis_address != Some(redis.address());
        if (is_in_use || is_elsewhere) && read_mark(redis).await?.is_none() {
            return Err(another_redis(&record));
        }
    }
    leave_mark(redis, mark).await?;
    check(db, Some(redis)).await?;
    if record.redis_address != Some(redis.address()) {
        sql("UPDATE journal_store SET redis_address = ?").bind(redis.address()).run(db).await?;
    }
    Ok(())
}

/// What can be told at once, with nothing changed. It gives whether a store is recorded.
async fn check(db: &Db, redis: Option<&Redis>) -> Result<bool, NotAdmitted> {
    // The mark first: it is stored after the record.
    let found = match redis {
        Some(redis) => read_mark(redis).await?,
        None => None,
    };
    let record = read(db).await?;
    let uses_redis = match &record {
        Some(record) => Some(record.redis_mark.is_some()),
        None => match old_release_uses_redis(db).await? {
            None if redis.is_none() && old_release_used_redis(db).await? => Some(true),
            known => known,
        },
    };
    let is_unknown_to_old_nodes = match (&record, uses_redis, redis) {
        (None, Some(true), Some(redis)) => !has_been_used(redis).await?,
        _ => false,
    };
    let fault = match (uses_redis, redis) {
        (Some(true), None) => IN_REDIS,
        (Some(false), Some(_)) => IN_SQL,
        _ if is_unknown_to_old_nodes => NOT_HERE,
        _ if found.is_some() && found != record.as_ref().and_then(|it| it.redis_mark.clone()) => {
            OF_ANOTHER
        }
        _ => return Ok(record.is_some()),
    };
    Err(NotAdmitted::WrongStore(fault.into()))
}

/// For `madang doctor`, which changes nothing and so cannot wait to see a lost mark come back.
pub(super) async fn inspect(db: &Db, redis: Option<&Redis>) -> Result<(), NotAdmitted> {
    if let (true, Some(redis)) = (check(db, redis).await?, redis) {
        let record = read(db).await?.unwrap_or_default();
        if read_mark(redis).await?.is_none() && record.redis_address != Some(redis.address()) {
            return Err(another_redis(&record));
        }
    }
    Ok(())
}

fn another_redis(record: &Record) -> NotAdmitted {
    let address = record.redis_address.as_deref().unwrap_or_default();
    NotAdmitted::WrongStore(format!(
        "--redis-url: this deployment keeps its journals in another Redis, which a node last \
         reached at {address}"
    ))
}

/// 0.1.0 recorded nothing, but its running matches show where their journals are.
async fn old_release_uses_redis(db: &Db) -> Result<Option<bool>, SqlError> {
    let count = sql("SELECT COUNT(*), COUNT(h.room_id) FROM begun_matches b
         JOIN match_starts s ON s.match_id = b.match_id
         LEFT JOIN journal_heads h ON h.room_id = s.room_id");
    let (running, in_sql): (i64, i64) = count.one(db).await?;
    Ok((running > 0).then_some(in_sql == 0))
}

/// With no match running: a game node without Redis always leaves a lease in SQL.
async fn old_release_used_redis(db: &Db) -> Result<bool, SqlError> {
    let played =
        sql("SELECT 1 FROM match_results WHERE NOT EXISTS (SELECT 1 FROM journal_leases) LIMIT 1");
    Ok(!db.is_embedded() && played.optional::<(i64,)>(db).await?.is_some())
}

/// Makes the process's Redis the deployment's, if it is not yet, but only if nobody has used it.
pub(super) async fn take_unused(platform: &Platform, redis: &Redis) -> anyhow::Result<()> {
    let found = read_mark(redis).await?;
    if found.is_some() && found == read(&platform.db).await?.and_then(|it| it.redis_mark) {
        return Ok(());
    }
    let is_unused = found.is_none() && !has_been_used(redis).await?;
    anyhow::ensure!(is_unused, "{OF_ANOTHER}: give an empty one");
    Ok(replace(platform).await?)
}

/// Makes the process's store the deployment's, whichever was before.
///
/// The record alone decides, since a Redis without a mark is admitted at the recorded address.
pub(super) async fn replace(platform: &Platform) -> Result<(), NotAdmitted> {
    let mark = random_code(16);
    if let Some(redis) = &platform.redis {
        Cmd::del(MARK.0).exec_async(&mut redis.connection()).await?;
    }
    sql("REPLACE INTO journal_store (id, redis_mark, redis_address, heartbeats) VALUES (1, ?, ?, 0)")
        .bind(platform.redis.as_ref().map(|_| mark.clone()))
        .bind(platform.redis.as_ref().map(Redis::address))
        .run(&platform.db)
        .await?;
    if let Some(redis) = &platform.redis {
        leave_mark(redis, &mark).await?;
    }
    Ok(())
}

/// Whether a game node is running on the deployment's Redis.
pub(super) async fn has_heartbeat(db: &Db) -> Result<bool, SqlError> {
    let Some(before) = read(db).await?.filter(|it| it.redis_mark.is_some()) else {
        return Ok(false);
    };
    sleep(HEARTBEAT_PERIOD / 4 * LOOKS).await;
    Ok(read(db).await?.is_some_and(|after| after.heartbeats != before.heartbeats))
}

/// Marks Redis again after it has lost its data, and shows starting nodes that it is in use.
pub(super) async fn keep_marking(db: Db, redis: Redis) {
    let (mut ticks, mut own_mark) = (clock::every(HEARTBEAT_PERIOD), None);
    loop {
        ticks.tick().await;
        // Other tasks log an outage of either store.
        if own_mark.is_none() {
            own_mark = read(&db).await.ok().flatten().and_then(|record| record.redis_mark);
        }
        if let Some(mark) = &own_mark
            && leave_mark(&redis, mark).await.is_ok()
        {
            let _ = sql("UPDATE journal_store SET heartbeats = heartbeats + 1").run(&db).await;
        }
    }
}

async fn is_marked_soon(redis: &Redis) -> Result<bool, RedisError> {
    for _ in 0..LOOKS {
        if read_mark(redis).await?.is_some() {
            return Ok(true);
        }
        sleep(HEARTBEAT_PERIOD / 4).await;
    }
    Ok(false)
}

async fn read_mark(redis: &Redis) -> Result<Option<String>, RedisError> {
    Cmd::hget(MARK.0, MARK.1).query_async(&mut redis.connection()).await
}

async fn leave_mark(redis: &Redis, mark: &str) -> Result<(), RedisError> {
    // A full Redis refuses the write even where it would change nothing.
    if read_mark(redis).await?.is_some() {
        return Ok(());
    }
    Cmd::hset_nx(MARK.0, MARK.1, mark).exec_async(&mut redis.connection()).await
}

async fn read(db: &Db) -> Result<Option<Record>, SqlError> {
    let row = sql("SELECT redis_mark, redis_address, heartbeats FROM journal_store");
    let row: Option<(Option<String>, Option<String>, i64)> = row.optional(db).await?;
    Ok(row.map(|(redis_mark, redis_address, heartbeats)| Record {
        redis_mark,
        redis_address,
        heartbeats,
    }))
}

/// False if another node has just recorded its store.
async fn insert(db: &Db, redis: Option<&Redis>) -> Result<bool, SqlError> {
    let insert = sql("INSERT INTO journal_store (id, redis_mark, redis_address, heartbeats)")
        .then("VALUES (1, ?, ?, 0)")
        .bind(redis.map(|_| random_code(16)))
        .bind(redis.map(Redis::address));
    match insert.run(db).await {
        Err(error) if error.is_duplicate() => Ok(false),
        outcome => outcome.map(|_| true),
    }
}

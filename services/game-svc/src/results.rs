//! What a room reads from SQL about its matches, and what it writes there.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use madang_platform::{
    Platform,
    records::{listings, results, rooms},
    sql::{Db, SqlError, sql},
};
use madang_protocol::{
    LogEntry, MatchId, MatchResult, MatchStart, Millis, Notification, PlayerId, RoomId,
};
use madang_room::{MatchOrder, RoomCopy};

const UNTIL_DONE: ConstantBuilder =
    ConstantBuilder::new().with_delay(Duration::from_millis(500)).without_max_times();

pub fn copy_of(
    rooms::StoredRoom { version, room }: rooms::StoredRoom,
    read_at: Millis,
) -> RoomCopy {
    RoomCopy { version, read_at, room }
}

pub async fn read_order(
    db: &Db,
    room_id: &RoomId,
    now: Millis,
) -> Result<Option<MatchOrder>, SqlError> {
    let Some(start) = rooms::unfinished_match(db, room_id).await? else { return Ok(None) };
    let room = rooms::read(db, room_id).await?.map(|stored| copy_of(stored, now));
    let listed = sql("SELECT 1 FROM begun_matches WHERE match_id = ?").bind(&start.match_id);
    let has_begun = listed.optional::<(i64,)>(db).await?.is_some();
    Ok(Some(MatchOrder { start, has_begun, room }))
}

/// Those who have deleted their accounts, and if there are any, the match's log without them.
pub async fn read_deleted(
    db: &Db,
    among: &[PlayerId],
    finished: Option<&MatchId>,
) -> Result<(Vec<PlayerId>, Vec<LogEntry>), SqlError> {
    let deleted = listings::deleted_among(db, among.iter().collect()).await?;
    let log = match finished.filter(|_| !deleted.is_empty()) {
        Some(match_id) => results::read_log(db, match_id).await?,
        None => Vec::new(),
    };
    Ok((deleted, log))
}

/// Lets a later owner tell a match whose journal is lost from one that never began.
pub async fn mark_begun(db: &Db, match_id: &MatchId) {
    let insert = || {
        sql("INSERT INTO begun_matches (match_id) SELECT s.match_id FROM match_starts s
             LEFT JOIN match_results f ON f.match_id = s.match_id
             WHERE s.match_id = ? AND f.match_id IS NULL")
        .bind(match_id)
        .run(db)
    };
    let _ = insert.retry(UNTIL_DONE).when(|error| !error.is_duplicate()).await;
}

pub async fn mark_removed(db: Db, match_id: MatchId, player_id: PlayerId) {
    let insert = || {
        sql("INSERT INTO match_removals (match_id, player_id)
             SELECT match_id, ? FROM match_starts WHERE match_id = ?")
        .bind(&player_id)
        .bind(&match_id)
        .run(&db)
    };
    let _ = insert.retry(UNTIL_DONE).when(|error| !error.is_duplicate()).await;
}

pub async fn save(
    platform: &Platform,
    result: &MatchResult,
    log: &[LogEntry],
) -> Result<(), SqlError> {
    results::store(&platform.db, result, log).await?;
    platform.bus.publish(Notification::ResultStored { match_id: result.start.match_id.clone() });
    Ok(())
}

pub async fn save_until_done(platform: &Platform, result: &MatchResult, log: &[LogEntry]) {
    let MatchStart { match_id, room_id, .. } = &result.start;
    let mut is_first = true;
    let warn_once = |error: &SqlError, _| {
        if std::mem::take(&mut is_first) {
            tracing::warn!(%match_id, %room_id, %error, "a result waits for the database");
        }
    };
    let _ = (|| save(platform, result, log)).retry(UNTIL_DONE).notify(warn_once).await;
    tracing::info!(%match_id, %room_id, "a match has ended");
}

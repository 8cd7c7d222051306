//! Deleting old replays, and the derived rows that nobody can ask for, a few at a time.

use std::time::{Duration, Instant};

use madang_platform::{
    clock,
    records::replays,
    sql::{Db, Query, SqlError, sql},
};
use tokio::time::sleep;

use crate::{
    boards::is_past,
    generation::{self, Generation, RankingLock},
};

const PAST_LISTS_PERIOD: Duration = Duration::from_secs(60 * 60);

/// A statement that deletes some of the rows that meet a condition.
macro_rules! delete_some {
    ($table:literal, $condition:literal) => {
        sql(concat!("DELETE FROM ", $table, " WHERE")).ending(
            concat!("rowid IN (SELECT rowid FROM ", $table, " WHERE ", $condition, " LIMIT 2000)"),
            concat!($condition, " LIMIT 2000"),
        )
    };
}

/// Rebuilds that were cut short go too, as their generations are older.
pub async fn generations_before(db: &Db, generation: Generation) -> Result<(), SqlError> {
    let sweeps: [fn() -> Query; 6] = [
        || delete_some!("player_matches", "edition < ?"),
        || delete_some!("careers", "edition < ?"),
        || delete_some!("ratings", "edition < ?"),
        || delete_some!("board_rows", "edition < ?"),
        || delete_some!("board_counts", "edition < ?"),
        || delete_some!("season_players", "edition < ?"),
    ];
    for sweep in sweeps {
        until_none(db, || sweep().bind(generation)).await?;
    }
    Ok(())
}

/// The rows of a season that is deleted.
pub async fn season(db: &Db, generation: Generation, board: &str) -> Result<(), SqlError> {
    let sweeps: [fn() -> Query; 4] = [
        || delete_some!("board_rows", "edition = ? AND list = ?"),
        || delete_some!("board_counts", "edition = ? AND list = ?"),
        || delete_some!("season_players", "edition = ? AND board = ?"),
        || delete_some!("ratings", "edition = ? AND board = ?"),
    ];
    for sweep in sweeps {
        until_none(db, || sweep().bind(generation).bind(board)).await?;
    }
    Ok(())
}

/// Every node does it, and doing it twice is harmless.
pub async fn keep_sweeping(db: Db, replay_days: u32) {
    let mut ticks = clock::every(PAST_LISTS_PERIOD);
    loop {
        ticks.tick().await;
        if let Err(error) = past_lists(&db).await {
            tracing::warn!(%error, "cannot delete the boards of past weeks and months");
        }
        if let Err(error) = old_replays(&db, replay_days).await {
            tracing::warn!(%error, "cannot delete old replays");
        }
    }
}

async fn old_replays(db: &Db, days: u32) -> Result<(), SqlError> {
    let cutoff = clock::now() - clock::millis(Duration::from_hours(24) * days);
    loop {
        let began = Instant::now();
        if !replays::expire_some(db, cutoff).await? {
            return Ok(());
        }
        sleep(began.elapsed() / 2).await;
    }
}

/// The rows go first: while there are any, a ban can still change the counts.
pub async fn past_lists(db: &Db) -> Result<(), SqlError> {
    let sweeps: [(_, fn() -> Query); 2] = [
        ("board_rows", || delete_some!("board_rows", "edition = ? AND list = ?")),
        ("board_counts", || delete_some!("board_counts", "edition = ? AND list = ?")),
    ];
    let generation = generation::shown(db).await?;
    for (table, sweep) in sweeps {
        let mut list = String::new();
        while let Some(next) = list_after(db, table, generation, &list).await? {
            list = next;
            if is_past(&list, clock::now()) {
                until_none(db, || sweep().bind(generation).bind(&list)).await?;
            }
        }
    }
    Ok(())
}

/// One look-up for each list, where `DISTINCT` might read every row.
async fn list_after(
    db: &Db,
    table: &'static str,
    generation: Generation,
    list: &str,
) -> Result<Option<String>, SqlError> {
    let query = sql("SELECT MIN(list) FROM").then(table).then("WHERE edition = ? AND list > ?");
    let (next,) = query.bind(generation).bind(list).one(db).await?;
    Ok(next)
}

async fn until_none(db: &Db, delete: impl Fn() -> Query) -> Result<(), SqlError> {
    loop {
        let began = Instant::now();
        let RankingLock { mut tx, .. } = RankingLock::acquire(db).await?;
        if delete().run(&mut tx).await? == 0 {
            return Ok(());
        }
        tx.commit().await?;
        sleep(began.elapsed() / 2).await;
    }
}

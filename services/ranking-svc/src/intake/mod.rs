//! Taking in results, each exactly once.
//!
//! game-svc queues a result in the transaction that stores it, and it leaves the queue in the
//! transaction that applies it. So a notification may be lost, late or doubled, and a node may
//! die anywhere.

#[cfg(test)]
mod tests;

use std::{collections::HashSet, time::Duration};

use madang_engine::GameRegistry;
use madang_platform::{
    Notifications, clock,
    sql::{Db, SqlError, from_json, sql},
};
use madang_protocol::{MatchResult, Millis, Notification};

use crate::{
    boards,
    generation::{self, RankingLock},
    projection::{self, BATCH},
};

/// How long a result waits if its notification was lost.
const CATCH_UP_PERIOD: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Intake {
    db: Db,
    games: GameRegistry,
}

impl Intake {
    pub async fn open(db: Db, games: GameRegistry) -> Result<Self, SqlError> {
        generation::prepare(&db).await?;
        Ok(Self { db, games })
    }

    /// Applies results as they come, for as long as the process lives.
    pub async fn follow(self, mut notifications: Notifications) {
        let mut ticks = clock::every(CATCH_UP_PERIOD);
        let mut unreadable = HashSet::new();
        loop {
            tokio::select! {
                _ = ticks.tick() => {}
                notification = notifications.next() => match notification {
                    Notification::ResultStored { .. } | Notification::CatchUp => {}
                    _ => continue,
                },
            }
            if let Err(error) = self.catch_up(&mut unreadable).await {
                tracing::warn!(%error, "cannot take in results: they stay queued");
            }
        }
    }

    /// Applies `result` now if it is still queued, so that whoever sees a match sees what it brought.
    pub async fn apply_now(&self, result: &MatchResult) -> Result<(), SqlError> {
        let queued = sql("SELECT 1 FROM unranked_results WHERE match_id = ?");
        if queued.bind(&result.start.match_id).optional::<(i64,)>(&self.db).await?.is_some() {
            self.apply(std::slice::from_ref(result)).await?;
        }
        Ok(())
    }

    /// Works through the queue, oldest first. A result that this node cannot read holds no other
    /// back: it stays queued for a newer node, and is noted in `unreadable` so as to be logged once.
    pub async fn catch_up(&self, unreadable: &mut HashSet<String>) -> Result<(), SqlError> {
        let (mut last_end, mut last_id) = (Millis::MIN, String::new());
        boards::follow_listings(&self.db).await?;
        loop {
            let rows: Vec<(Millis, String, String)> = sql("SELECT q.ended_at, q.match_id,
                    COALESCE((SELECT r.body FROM match_results r WHERE r.match_id = q.match_id), '')
                 FROM unranked_results q
                 WHERE q.ended_at >= ? AND (q.ended_at > ? OR q.match_id > ?)
                 ORDER BY q.ended_at, q.match_id LIMIT ?")
            .bind(last_end)
            .bind(last_end)
            .bind(&last_id)
            .bind(BATCH)
            .all(&self.db)
            .await?;
            let is_last_batch = rows.len() < BATCH as usize;
            let mut results = Vec::new();
            for (ended_at, match_id, body) in rows {
                match from_json(&body) {
                    Ok(result) => results.push(result),
                    Err(error) if unreadable.insert(match_id.clone()) => {
                        tracing::error!(%error, match_id, "passing over a result");
                    }
                    Err(_) => {}
                }
                (last_end, last_id) = (ended_at, match_id);
            }
            self.apply(&results).await?;
            if is_last_batch {
                return Ok(());
            }
        }
    }

    /// Applies those of `results` that are still queued once this node has the lock.
    async fn apply(&self, results: &[MatchResult]) -> Result<(), SqlError> {
        if results.is_empty() {
            return Ok(());
        }
        let RankingLock { mut tx, applied, shown, .. } = RankingLock::acquire(&self.db).await?;

        let ids = results.iter().map(|result| &result.start.match_id);
        let queued = sql("SELECT match_id FROM unranked_results WHERE match_id IN").list(ids);
        let queued: Vec<(String,)> = queued.all(&mut tx).await?;
        let queued: HashSet<_> = queued.iter().map(|(id,)| id.as_str()).collect();
        let fresh: Vec<_> =
            results.iter().filter(|it| queued.contains(it.start.match_id.as_str())).collect();
        if fresh.is_empty() {
            return Ok(());
        }

        sql("DELETE FROM unranked_results WHERE match_id IN").list(queued).run(&mut tx).await?;
        let numbered = (fresh.iter().zip(applied + 1..))
            .map(|(result, position)| [(&result.start.match_id).into(), position.into()]);
        let number = sql("INSERT INTO ranked_matches (match_id, position) VALUES").rows(numbered);
        number.run(&mut tx).await?;
        let count = sql("UPDATE ranking_progress SET applied = ? WHERE id = 1");
        count.bind(applied + fresh.len() as i64).run(&mut tx).await?;
        projection::apply(&mut tx, &self.games, shown, applied, &fresh).await?;
        tx.commit().await
    }
}

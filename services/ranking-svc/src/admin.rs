//! What an operator can do to the rankings, while the services run or not.
//!
//! A rebuild applies every result again, in the order in which it was first applied, into a new
//! generation of the derived tables. The old one is shown, and kept up to date, until the new one has
//! caught up. So a rebuild that is cut short changes nothing that anyone sees.

use std::{
    fmt,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use madang_engine::GameRegistry;
use madang_platform::{
    records::{audit::Actor, results},
    sql::{Db, SqlError, Tx, from_json, sql},
};
use madang_protocol::{MatchId, MatchResult, text};
use serde_json::json;
use tokio::time::sleep;

use crate::{
    generation::{self, Generation, RankingLock},
    projection::{self, BATCH},
    sweep,
};

/// How long a generation outlives its replacement, for the requests that are reading it.
const GRACE: Duration = Duration::from_millis(500);

/// Makes a match count for nothing, and rebuilds: every later rating may depend on it.
pub async fn strike(db: &Db, games: &GameRegistry, id: &str) -> anyhow::Result<i64> {
    rebuild_with(db, games, Actor::COMMAND_LINE, Some((finished_match(db, id).await?, true))).await
}

/// Undoes [`strike`].
pub async fn unstrike(db: &Db, games: &GameRegistry, id: &str) -> anyhow::Result<i64> {
    rebuild_with(db, games, Actor::COMMAND_LINE, Some((finished_match(db, id).await?, false))).await
}

async fn finished_match(db: &Db, id: &str) -> anyhow::Result<MatchId> {
    let id = MatchId::from(text::fold(id));
    let is_stored = results::read(db, &id).await?.is_some();
    ensure!(is_stored, "no finished match has the id `{}`", text::excerpt(id.as_str()));
    Ok(id)
}

/// Gives whether the match was struck before.
async fn set_struck(tx: &mut Tx, id: &MatchId, is_struck: bool) -> Result<bool, SqlError> {
    let removed =
        sql("DELETE FROM struck_matches WHERE match_id = ?").bind(id).run(&mut *tx).await?;
    if is_struck {
        sql("INSERT INTO struck_matches (match_id) VALUES (?)").bind(id).run(tx).await?;
    }
    Ok(removed > 0)
}

/// Derives everything anew from the stored results, and gives how many there were.
pub async fn rebuild(db: &Db, games: &GameRegistry) -> anyhow::Result<i64> {
    rebuild_with(db, games, Actor::COMMAND_LINE, None).await
}

pub(crate) async fn rebuild_with(
    db: &Db,
    games: &GameRegistry,
    by: Actor,
    strike: Option<(MatchId, bool)>,
) -> anyhow::Result<i64> {
    let mut rebuild = Rebuild { by, strike, ..Rebuild::begin(db).await? };
    loop {
        let began = Instant::now();
        if rebuild.step(games).await? {
            break;
        }
        // SQLite has one writer and no queue for it, and running matches need it too.
        sleep(began.elapsed() / 2).await;
    }
    sleep(GRACE).await;
    sweep::generations_before(db, rebuild.generation).await?;
    Ok(rebuild.applied)
}

#[derive(Debug)]
pub(crate) struct Overtaken;

impl fmt::Display for Overtaken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "a later rebuild has taken over, so this one changed nothing: run it again afterwards",
        )
    }
}

pub(crate) struct Rebuild<'a> {
    db: &'a Db,
    generation: Generation,
    /// The position of the last result that the new generation has.
    applied: i64,
    by: Actor,
    /// A match, and whether it is struck once the new generation is shown.
    pub strike: Option<(MatchId, bool)>,
}

impl<'a> Rebuild<'a> {
    pub async fn begin(db: &'a Db) -> Result<Self, SqlError> {
        generation::prepare(db).await?;
        let RankingLock { mut tx, latest, .. } = RankingLock::acquire(db).await?;
        let generation = latest + 1;
        let claim = sql("UPDATE ranking_progress SET last_edition = ? WHERE id = 1");
        claim.bind(generation).run(&mut tx).await?;
        tx.commit().await?;
        Ok(Self { db, generation, applied: 0, by: Actor::COMMAND_LINE, strike: None })
    }

    /// Applies one batch. If that was the last, it shows the new generation and gives `true`.
    pub async fn step(&mut self, games: &GameRegistry) -> anyhow::Result<bool> {
        let RankingLock { mut tx, applied, latest, .. } = RankingLock::acquire(self.db).await?;
        ensure!(latest == self.generation, Overtaken);
        let through = applied.min(self.applied + i64::from(BATCH));
        let rows: Vec<(String, String)> = sql("SELECT m.match_id,
                COALESCE((SELECT r.body FROM match_results r WHERE r.match_id = m.match_id), '')
             FROM ranked_matches m WHERE m.position > ? AND m.position <= ? ORDER BY m.position")
        .bind(self.applied)
        .bind(through)
        .all(&mut tx)
        .await?;
        let read = |(id, body): &(String, String)| {
            from_json::<MatchResult>(body).with_context(|| {
                format!("cannot read match {id}, so the rankings stay as they are")
            })
        };
        let results = rows.iter().map(read).collect::<anyhow::Result<Vec<_>>>()?;
        let mut undo = None;
        if let Some((id, is_struck)) = &self.strike {
            undo = Some((id, set_struck(&mut tx, id, *is_struck).await?));
        }
        let results = Vec::from_iter(&results);
        projection::apply(&mut tx, games, self.generation, self.applied, &results).await?;
        if through == applied {
            let show = sql("UPDATE ranking_progress SET edition = ? WHERE id = 1");
            show.bind(self.generation).run(&mut tx).await?;
            if let Some((id, is_struck)) = &self.strike {
                let action = if *is_struck { "match.struck" } else { "match.unstruck" };
                self.by.audit(&mut tx, action, id.as_str(), json!({})).await?;
            }
        } else if let Some((id, was_struck)) = undo {
            // The mark is stored with the last batch, so a strike that is cut short leaves none.
            set_struck(&mut tx, id, was_struck).await?;
        }
        tx.commit().await?;
        self.applied = through;
        Ok(through == applied)
    }
}

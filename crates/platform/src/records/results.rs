//! Finished matches. game-svc writes them.

use std::collections::BTreeMap;

use madang_protocol::{LogEntry, MatchId, MatchResult, PlayerId, json};

use super::listings;
use crate::sql::{Db, On, SqlError, Tx, from_json, sql};

/// The format of `match_results.body`, `match_results.events` and `match_chat.entries`.
const FORMAT: i64 = 1;

/// Stores a result with its log, and queues it for ranking-svc. Storing it again does nothing.
pub async fn store(db: &Db, result: &MatchResult, log: &[LogEntry]) -> Result<(), SqlError> {
    let match_id = &result.start.match_id;
    let mut nameless = result.clone();
    for human in nameless.start.players.iter_mut().filter(|player| !player.bot) {
        human.nickname.clear();
    }
    // Each entry keeps its place in the log, so that the parts can be put together again.
    let mut events = Vec::new();
    let mut chat = BTreeMap::<_, Vec<_>>::new();
    for placed @ (_, entry) in log.iter().enumerate() {
        match entry.chat.and_then(|line| result.start.players.get(line.owner().index())) {
            Some(owner) => chat.entry(&owner.player_id).or_default().push(placed),
            None => events.push(placed),
        }
    }

    let mut tx = db.begin().await?;
    let inserted = sql("INSERT INTO match_results (match_id, format, ended_at, body, events)")
        .then("VALUES (?, ?, ?, ?, ?)")
        .bind(match_id)
        .bind(FORMAT)
        .bind(result.ended_at)
        .bind(json::to_string(nameless))
        .bind(json::to_string(events))
        .run(&mut tx)
        .await;
    if inserted.as_ref().is_err_and(SqlError::is_duplicate) {
        return Ok(());
    }
    inserted?;
    for deleted in deleted_among(&mut tx, chat.keys().copied().collect()).await? {
        chat.remove(&deleted);
    }
    for (owner, entries) in chat {
        let insert = sql("INSERT INTO match_chat (match_id, player_id, entries) VALUES (?, ?, ?)");
        insert.bind(match_id).bind(owner).bind(json::to_string(entries)).run(&mut tx).await?;
    }
    let queue = sql("INSERT INTO unranked_results (match_id, ended_at) VALUES (?, ?)");
    queue.bind(match_id).bind(result.ended_at).run(&mut tx).await?;
    sql("DELETE FROM begun_matches WHERE match_id = ?").bind(match_id).run(&mut tx).await?;
    super::outbox::match_ended(&mut tx, result).await?;
    tx.commit().await
}

/// Those who deleted their account while the match ran. The others can't until `tx` ends.
async fn deleted_among(tx: &mut Tx, ids: Vec<&PlayerId>) -> Result<Vec<PlayerId>, SqlError> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let lock = sql("SELECT id FROM players WHERE id IN").list(ids.iter().copied()).for_update();
    if lock.all::<(String,)>(&mut *tx).await?.len() == ids.len() {
        return Ok(Vec::new());
    }
    listings::deleted_among(tx, ids).await
}

/// Removes what a player said in finished matches, and bots of them. Hold the lock on their row.
pub async fn forget_chat(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    sql("DELETE FROM match_chat WHERE player_id = ?").bind(player_id).run(tx).await.map(drop)
}

pub async fn read(on: impl Into<On<'_>>, id: &MatchId) -> Result<Option<MatchResult>, SqlError> {
    let row: Option<(String,)> =
        sql("SELECT body FROM match_results WHERE match_id = ?").bind(id).optional(on).await?;
    row.map(|(body,)| from_json(&body)).transpose()
}

/// A finished match's whole log, chat included, in order.
pub async fn read_log(on: impl Into<On<'_>>, id: &MatchId) -> Result<Vec<LogEntry>, SqlError> {
    let parts: Vec<(String,)> = sql("SELECT events FROM match_results WHERE match_id = ?")
        .then("UNION ALL SELECT entries FROM match_chat WHERE match_id = ?")
        .bind(id)
        .bind(id)
        .all(on)
        .await?;
    let mut log: Vec<(usize, LogEntry)> = Vec::new();
    for (part,) in parts {
        log.extend(from_json::<Vec<_>>(&part)?);
    }
    log.sort_unstable_by_key(|(place, _)| *place);
    Ok(log.into_iter().map(|(_, entry)| entry).collect())
}

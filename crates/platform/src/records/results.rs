//! Finished matches. game-svc writes them.

use std::collections::{BTreeMap, BTreeSet};

use madang_protocol::{LogEntry, MatchId, MatchResult, MatchStart, PlayerId, Seat, Seats, json};

use super::{
    listings,
    replays::{self, Packed},
};
use crate::sql::{Db, On, SqlError, Tx, from_json, sql};

/// The `format` of a result whose events are JSON in its own row, where 0.1.0 reads them.
const PLAIN: i64 = 1;
/// The `format` of one whose events are in [`replays`].
const PACKED: i64 = 2;
/// The most that is stored as one value: MariaDB takes 16 MiB in a statement.
const PLAIN_BYTES: usize = 8 << 20;

/// A log as it is stored. Each entry keeps its place, so that the parts can be put together again.
struct StoredLog {
    /// Empty if they are packed.
    events: String,
    packed: Option<Packed>,
    /// By the player whose lines they are.
    chat: BTreeMap<PlayerId, String>,
}

impl StoredLog {
    fn of(start: &MatchStart, log: &[LogEntry]) -> Result<Self, SqlError> {
        let mut events = Vec::new();
        let mut chat = BTreeMap::<_, Vec<_>>::new();
        for placed @ (_, entry) in log.iter().enumerate() {
            match entry.chat.and_then(|line| start.players.get(line.owner().index())) {
                Some(owner) => chat.entry(&owner.player_id).or_default().push(placed),
                None => events.push(placed),
            }
        }
        let chat =
            chat.into_iter().map(|(id, lines)| (id.clone(), json::to_string(lines))).collect();
        let events = json::to_string(events);
        // room-svc is upgraded last, so while it starts matches without terms, 0.1.0 may read them.
        if start.terms.is_none() && events.len() <= PLAIN_BYTES {
            return Ok(Self { events, packed: None, chat });
        }
        let packed = Packed::of(&events).map_err(|_| SqlError::Unreadable("log"))?;
        Ok(Self { events: String::new(), packed: Some(packed), chat })
    }
}

/// A long log takes too long for the thread that rooms run on.
async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, SqlError> + Send + 'static,
) -> Result<T, SqlError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| SqlError::Unreadable("log"))?
}

/// Stores a result with its log, and queues it for ranking-svc. Storing it again does nothing.
pub async fn store(db: &Db, result: &MatchResult, log: &[LogEntry]) -> Result<(), SqlError> {
    let match_id = &result.start.match_id;
    let mut nameless = result.clone();
    nameless.review = result.review.with_kicked(kicked_in_play(db, result).await?);
    for human in nameless.start.players.iter_mut().filter(|player| !player.bot) {
        human.nickname.clear();
    }
    let (start, log) = (result.start.clone(), log.to_vec());
    let StoredLog { events, mut packed, mut chat } =
        off_thread(move || StoredLog::of(&start, &log)).await?;

    let mut tx = db.begin().await?;
    let inserted = sql("INSERT INTO match_results (match_id, format, ended_at, body, events)")
        .then("VALUES (?, ?, ?, ?, ?)")
        .bind(match_id)
        .bind(if packed.is_some() { PACKED } else { PLAIN })
        .bind(result.ended_at)
        .bind(json::to_string(nameless))
        .bind(events)
        .run(&mut tx)
        .await;
    if inserted.as_ref().is_err_and(SqlError::is_duplicate) {
        return Ok(());
    }
    inserted?;
    let owner = replays::owner(result);
    let owners: BTreeSet<_> = chat.keys().chain(owner).collect();
    for deleted in deleted_among(&mut tx, owners.into_iter().collect()).await? {
        chat.remove(&deleted);
        if owner == Some(&deleted) {
            (packed, chat) = (None, BTreeMap::new());
        }
    }
    if let Some(packed) = packed {
        packed.insert(&mut tx, result).await?;
    }
    for (owner, entries) in chat {
        let insert = sql("INSERT INTO match_chat (match_id, player_id, entries) VALUES (?, ?, ?)");
        insert.bind(match_id).bind(&owner).bind(entries).run(&mut tx).await?;
    }
    let queue = sql("INSERT INTO unranked_results (match_id, ended_at) VALUES (?, ?)");
    queue.bind(match_id).bind(result.ended_at).run(&mut tx).await?;
    sql("DELETE FROM begun_matches WHERE match_id = ?").bind(match_id).run(&mut tx).await?;
    super::outbox::match_ended(&mut tx, result).await?;
    tx.commit().await
}

/// The seats of those whom the host took out while they were still in play.
async fn kicked_in_play(db: &Db, result: &MatchResult) -> Result<Seats, SqlError> {
    let players = &result.start.players;
    let left = Seat::all(players.len()).filter(|seat| result.seat_outcome(seat.index()).left);
    let left: Seats = left.collect();
    if left.is_empty() {
        return Ok(left);
    }
    let kicked = sql("SELECT player_id FROM match_leavers WHERE match_id = ? AND kicked");
    let kicked: Vec<(String,)> = kicked.bind(&result.start.match_id).all(db).await?;
    let is_kicked =
        |seat: &Seat| kicked.iter().any(|(id,)| id == players[seat.index()].player_id.as_str());
    Ok(left.iter().filter(is_kicked).collect())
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

/// A finished match's whole log, chat included, in order. It is empty once the replay is deleted.
pub async fn read_log(on: impl Into<On<'_>>, id: &MatchId) -> Result<Vec<LogEntry>, SqlError> {
    let mut rows: Vec<(i64, String)> = sql("SELECT part, data FROM replay_parts WHERE match_id = ?
         UNION ALL SELECT -1, events FROM match_results WHERE match_id = ? AND format = ?
         UNION ALL SELECT -1, entries FROM match_chat WHERE match_id = ?")
    .bind(id)
    .bind(id)
    .bind(PLAIN)
    .bind(id)
    .all(on)
    .await?;
    off_thread(move || {
        rows.sort_by_key(|(part, _)| *part);
        let (plain, parts): (Vec<_>, Vec<_>) = rows.into_iter().partition(|(part, _)| *part < 0);
        let packed: String = parts.into_iter().map(|(_, data)| data).collect();
        let unpacked = (!packed.is_empty()).then(|| replays::unpack(&packed)).transpose()?;
        let mut log: Vec<(usize, LogEntry)> = Vec::new();
        for entries in unpacked.into_iter().chain(plain.into_iter().map(|(_, json)| json)) {
            log.append(&mut from_json(&entries)?);
        }
        log.sort_unstable_by_key(|(place, _)| *place);
        Ok(log.into_iter().map(|(_, entry)| entry).collect())
    })
    .await
}

/// How large [`read_log`]'s answer is as JSON. `None` once the replay is deleted.
pub async fn log_bytes(on: impl Into<On<'_>>, id: &MatchId) -> Result<Option<usize>, SqlError> {
    let sizes: Vec<(i64,)> = sql("SELECT bytes FROM replays WHERE match_id = ?
         UNION ALL SELECT OCTET_LENGTH(events) FROM match_results WHERE match_id = ? AND format = ?
         UNION ALL SELECT OCTET_LENGTH(entries) FROM match_chat WHERE match_id = ?")
    .bind(id)
    .bind(id)
    .bind(PLAIN)
    .bind(id)
    .all(on)
    .await?;
    Ok(sizes.into_iter().map(|(bytes,)| bytes as usize).reduce(|sum, bytes| sum + bytes))
}

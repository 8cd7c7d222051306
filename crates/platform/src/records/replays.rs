//! The events of finished matches, compressed, and how long they are kept.

use std::io::{self, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use madang_protocol::{MatchId, MatchResult, Millis, PlayerId};

use crate::sql::{Db, LIST_CHUNK, On, SqlError, Tx, sql};

/// Far below the 16 MiB that MariaDB takes in one statement.
const PART_CHARS: usize = 256 * 1024;
/// So that no move waits long for SQLite's one writer.
const EXPIRED_AT_A_TIME: u32 = 100;

/// A match's events as they are stored.
pub(super) struct Packed {
    base64: String,
    json_bytes: usize,
}

impl Packed {
    pub fn of(json: &str) -> io::Result<Self> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
        encoder.write_all(json.as_bytes())?;
        Ok(Self { base64: BASE64_STANDARD.encode(encoder.finish()?), json_bytes: json.len() })
    }

    /// What 0.1.0 started counts as ranked here, so that it is kept for good.
    pub async fn insert(&self, tx: &mut Tx, result: &MatchResult) -> Result<(), SqlError> {
        let match_id = &result.start.match_id;
        sql(
            "INSERT INTO replays (match_id, ranked, ended_at, owner, bytes) VALUES (?, ?, ?, ?, ?)",
        )
        .bind(match_id)
        .bind(result.is_ranked() || result.start.terms.is_none())
        .bind(result.ended_at)
        .bind(owner(result))
        .bind(self.json_bytes as i64)
        .run(&mut *tx)
        .await?;
        for (number, part) in (0_i64..).zip(self.base64.as_bytes().chunks(PART_CHARS)) {
            let insert = sql("INSERT INTO replay_parts (match_id, part, data) VALUES (?, ?, ?)");
            let part = String::from_utf8_lossy(part).into_owned();
            insert.bind(match_id).bind(number).bind(part).run(&mut *tx).await?;
        }
        Ok(())
    }
}

/// The JSON that was packed. zlib's checksum notices a part that is damaged or missing.
pub(super) fn unpack(base64: &str) -> Result<String, SqlError> {
    let packed = BASE64_STANDARD.decode(base64).map_err(|_| SqlError::Unreadable("replay"))?;
    io::read_to_string(ZlibDecoder::new(&packed[..])).map_err(|_| SqlError::Unreadable("replay"))
}

/// The match's only person, with whose account its replay goes.
pub(super) fn owner(result: &MatchResult) -> Option<&PlayerId> {
    let mut people = result.people().map(|(_, player_id)| player_id);
    people.next().filter(|_| people.next().is_none() && result.start.terms.is_some())
}

/// Whether the match still has its replay.
pub async fn is_kept(on: impl Into<On<'_>>, result: &MatchResult) -> Result<bool, SqlError> {
    let row = sql("SELECT 1 FROM replays WHERE match_id = ?").bind(&result.start.match_id);
    Ok(result.start.terms.is_none() || row.optional::<(i64,)>(on).await?.is_some())
}

/// Deletes some of the unranked replays that ended before `cutoff`, and says whether there were any.
pub async fn expire_some(db: &Db, cutoff: Millis) -> Result<bool, SqlError> {
    let old = sql("SELECT match_id FROM replays WHERE ranked = 0 AND ended_at < ? LIMIT ?");
    let old: Vec<(String,)> = old.bind(cutoff).bind(EXPIRED_AT_A_TIME).all(db).await?;
    if old.is_empty() {
        return Ok(false);
    }
    let mut tx = db.begin().await?;
    delete(&mut tx, old).await?;
    tx.commit().await.map(|()| true)
}

/// Deletes the replays of the matches that a player played alone or with bots.
pub async fn forget(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    let own = sql("SELECT match_id FROM replays WHERE owner = ?").bind(player_id);
    let own = own.all(&mut *tx).await?;
    delete(tx, own).await
}

async fn delete(tx: &mut Tx, rows: Vec<(String,)>) -> Result<(), SqlError> {
    let ids: Vec<_> = rows.into_iter().map(|(id,)| MatchId::from(id)).collect();
    for chunk in ids.chunks(LIST_CHUNK) {
        for table in ["replays", "replay_parts", "match_chat"] {
            sql("DELETE FROM")
                .then(table)
                .then("WHERE match_id IN")
                .list(chunk)
                .run(&mut *tx)
                .await?;
        }
    }
    Ok(())
}

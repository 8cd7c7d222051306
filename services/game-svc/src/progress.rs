//! How far each match has got, kept apart from its journal. A journal that has lost its latest
//! writes looks sound, and only this tells a node that takes it over.

use std::{collections::HashMap, sync::Arc, time::Duration};

use madang_platform::{
    Platform, clock,
    sql::{Db, SqlError, sql},
};
use madang_protocol::{MatchId, RoomId};
use madang_room::Progress;
use parking_lot::Mutex;

const PERIOD: Duration = Duration::from_secs(1);
/// A statement compares each of its rows with each of its matches.
const MATCHES_AT_ONCE: usize = 100;

/// The matches that have moved since SQL was last told.
#[derive(Default)]
pub struct ProgressLog(Mutex<HashMap<MatchId, u32>>);

impl ProgressLog {
    pub fn start(platform: &Platform) -> Arc<Self> {
        let (log, db) = (Arc::<Self>::default(), platform.db.clone());
        let flushed = log.clone();
        platform.tasks.spawn("match progress", async move {
            let mut ticks = clock::every(PERIOD);
            loop {
                ticks.tick().await;
                flushed.flush(&db).await;
            }
        });
        log
    }

    /// Only for what is in the journal.
    pub fn note(&self, Progress { match_id, inputs }: &Progress) {
        let mut unsent = self.0.lock();
        let most = unsent.entry(match_id.clone()).or_default();
        *most = (*most).max(*inputs);
    }

    pub async fn flush(&self, db: &Db) {
        let mut moved = Vec::from_iter(self.0.lock().clone());
        // Nodes that lock rows in one order do not deadlock.
        moved.sort_unstable();
        for matches in moved.chunks(MATCHES_AT_ONCE) {
            // Other tasks log an outage, and these wait for the next round.
            if store(db, matches).await.is_err() {
                return;
            }
            let mut unsent = self.0.lock();
            for (match_id, inputs) in matches {
                if unsent.get(match_id) == Some(inputs) {
                    unsent.remove(match_id);
                }
            }
        }
    }
}

async fn store(db: &Db, matches: &[(MatchId, u32)]) -> Result<u64, SqlError> {
    let mut update = sql("UPDATE begun_matches SET inputs = CASE");
    for (match_id, inputs) in matches {
        update = update.then("WHEN match_id = ? AND inputs < ? THEN ?");
        update = update.bind(match_id).bind(*inputs).bind(*inputs);
    }
    let ids = matches.iter().map(|(match_id, _)| match_id);
    update.then("ELSE inputs END WHERE match_id IN").list(ids).run(db).await
}

/// Of the room's match that has begun and has no result.
pub async fn read(db: &Db, room_id: &RoomId) -> Result<Option<Progress>, SqlError> {
    let read = sql("SELECT b.match_id, CAST(b.inputs AS SIGNED INTEGER) FROM match_starts s
         JOIN begun_matches b ON b.match_id = s.match_id
         LEFT JOIN match_results f ON f.match_id = s.match_id
         WHERE s.room_id = ? AND f.match_id IS NULL");
    let row: Option<(String, i64)> = read.bind(room_id).optional(db).await?;
    Ok(row.map(|(id, inputs)| Progress {
        match_id: id.into(),
        inputs: inputs.try_into().unwrap_or(0),
    }))
}

pub async fn begun_rooms(db: &Db) -> Result<Vec<RoomId>, SqlError> {
    let read =
        sql("SELECT s.room_id FROM match_starts s JOIN begun_matches b ON b.match_id = s.match_id");
    Ok(read.all::<(String,)>(db).await?.into_iter().map(|(id,)| id.into()).collect())
}

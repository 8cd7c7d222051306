//! On SQLite, a batch of appends is one row at the end of a table, and is sorted into journals later.
//!
//! Put straight into `journal`, each room's append would read its head and change an index page of
//! its own. One node has the file to itself, so it can know the heads without reading them.

use std::collections::{BTreeMap, HashMap};

use madang_platform::sql::{Db, LIST_CHUNK, SqlError, Tx, from_json, sql};
use madang_protocol::{RoomId, json};

use super::INSERT_CHUNKS;
use crate::journal::{
    lease::LeaseId,
    store::{Change, Mark},
};

/// About 6,000 commands. Filing more at once would hold the next commit up for too long.
const FULL_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Tail {
    /// Heads that are known for sure, each with the lease of its latest write.
    heads: HashMap<RoomId, (Mark, LeaseId)>,
    unfiled_bytes: usize,
}

impl Tail {
    /// Makes all of `changes`, or none if it is full or any is more than an append to a known head.
    pub async fn append(&mut self, db: &Db, changes: &[Change]) -> Result<bool, SqlError> {
        if self.unfiled_bytes >= FULL_BYTES || !changes.iter().all(|it| self.advance(it)) {
            return Ok(false);
        }
        let writes = changes.iter().map(|it| (&it.room, it.expected.position + 1, &it.chunk));
        let writes = json::to_string(Vec::from_iter(writes));
        self.unfiled_bytes += writes.len();
        let insert = sql("INSERT INTO journal_tail (writes) VALUES (?)").bind(writes);
        insert.run(db).await.inspect_err(|_| self.heads.clear())?;
        Ok(true)
    }

    fn advance(&mut self, change: &Change) -> bool {
        let Some((mark, lease)) = self.heads.get_mut(&change.room) else { return false };
        let is_append = !change.drops_chunks() && !change.chunk.is_empty();
        let fits = is_append && *mark == change.expected && *lease == change.lease;
        mark.position += 1;
        fits
    }

    /// Call it before a head may change in any other way, and after an append was not made.
    pub fn forget(&mut self, room: &RoomId) {
        self.heads.remove(room);
    }

    /// Call it once a change has been committed in another way.
    pub fn learn(&mut self, room: RoomId, mark: Mark, lease: LeaseId) {
        self.heads.insert(room, (mark, lease));
    }

    /// Moves its rows into `journal`, as one row for each room.
    pub async fn file(&mut self, tx: &mut Tx) -> Result<(), SqlError> {
        let rows = sql("SELECT writes FROM journal_tail ORDER BY id").all::<(String,)>(&mut *tx);
        let mut rooms = BTreeMap::<String, (i64, String)>::new();
        for (writes,) in rows.await? {
            for (room, position, chunk) in from_json::<Vec<(String, i64, String)>>(&writes)? {
                let (latest, records) = rooms.entry(room).or_default();
                *latest = position;
                records.push_str(&chunk);
            }
        }
        if !rooms.is_empty() {
            sql("DELETE FROM journal_tail").run(&mut *tx).await?;
        }
        while !rooms.is_empty() {
            let some = std::iter::from_fn(|| rooms.pop_first()).take(LIST_CHUNK);
            let rows = some.map(|(room, (at, records))| [room.into(), at.into(), records.into()]);
            sql(INSERT_CHUNKS).rows(rows).run(&mut *tx).await?;
        }
        self.unfiled_bytes = 0;
        Ok(())
    }
}

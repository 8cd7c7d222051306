//! On SQLite, appends go to the end of one table, and are sorted into their journals later.
//!
//! Put straight into `journal`, each room's append would change an index page of its own, and a
//! commit would write them all. At the tail, a commit writes a page or two.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use madang_platform::sql::{Db, SqlError, Tx, sql};

use crate::journal::store::Change;

/// About 2,000 commands. Filing more at once would hold the next commit up for too long.
const FULL_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Tail {
    unfiled_bytes: AtomicUsize,
}

impl Tail {
    /// Makes all of `changes` in one statement, or none if any is more than an append that fits.
    ///
    /// The fence is all that it checks: unlike a server, the file cannot lose its latest writes
    /// while their writer lives on.
    pub async fn append(&self, db: &Db, changes: &[Change]) -> Result<bool, SqlError> {
        let is_append = |change: &Change| !change.drops_chunks() && !change.chunk.is_empty();
        if !changes.iter().all(is_append) {
            return Ok(false);
        }
        let bytes = changes.iter().map(|change| change.chunk.len()).sum();
        if self.unfiled_bytes.fetch_add(bytes, Relaxed) >= FULL_BYTES {
            return Ok(false);
        }
        let rows = changes.iter().map(|Change { room, expected, lease, chunk, .. }| {
            let position = expected.position + 1;
            [room.into(), expected.fence.into(), (&**lease).into(), position.into(), chunk.into()]
        });
        // A change that does not fit gets no room, and so breaks a constraint.
        let append = sql("INSERT INTO journal_tail (room_id, position, records)
             SELECT (SELECT h.room_id FROM journal_heads h
                     WHERE h.room_id = column1 AND h.fence = column2 AND h.writer = column3),
                 column4, column5
             FROM (VALUES");
        match append.rows(rows).then(")").run(db).await {
            Ok(_) => Ok(true),
            Err(error) if error.is_missing_value() => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// Moves the tail into `journal`, as one row for each room.
    pub async fn file(&self, tx: &mut Tx) -> Result<(), SqlError> {
        self.unfiled_bytes.store(0, Relaxed);
        let copy = sql("INSERT INTO journal (room_id, position, records)
             SELECT room_id, MAX(position), group_concat(records, '' ORDER BY position)
             FROM journal_tail GROUP BY room_id");
        if copy.run(&mut *tx).await? > 0 {
            sql("DELETE FROM journal_tail").run(tx).await?;
        }
        Ok(())
    }
}

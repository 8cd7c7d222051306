//! The journal in SQL.

mod tail;

use std::collections::HashMap;

use async_trait::async_trait;
use madang_platform::{
    clock,
    sql::{Arg, Db, SqlError, Tx, sql},
};
use madang_protocol::{Millis, RoomId};
use tokio::sync::{Mutex, MutexGuard};

use self::tail::Tail;
use super::{
    JournalError,
    lease::LeaseId,
    store::{Change, Found, Head, Mark, Renewal, Store},
};

const SELECT_HEADS: &str = "SELECT h.room_id, h.fence, h.writer,
        (SELECT j.position FROM journal j WHERE j.room_id = h.room_id
         ORDER BY j.position DESC LIMIT 1) AS position
    FROM journal_heads h";
const INSERT_HEADS: &str = "INSERT INTO journal_heads (room_id, fence, writer, owner) VALUES";
const INSERT_CHUNKS: &str = "INSERT INTO journal (room_id, position, records) VALUES";

type HeadRow = (String, i64, String, Option<i64>);

pub(super) struct SqlStore {
    db: Db,
    /// Only on SQLite. It is locked for as long as a head may be changing.
    tail: Option<Mutex<Tail>>,
}

impl SqlStore {
    pub fn new(db: Db) -> Self {
        Self { tail: db.is_embedded().then(Mutex::default), db }
    }

    async fn lock_tail(&self) -> Option<MutexGuard<'_, Tail>> {
        Some(self.tail.as_ref()?.lock().await)
    }

    /// A transaction that may change the heads of `rooms`, in which `journal` holds every write.
    async fn begin(&self, tail: Option<&mut Tail>, rooms: &[&RoomId]) -> Result<Tx, SqlError> {
        let Some(tail) = tail else { return self.db.begin().await };
        rooms.iter().for_each(|room| tail.forget(room));
        let mut tx = self.db.begin().await?;
        tail.file(&mut tx).await?;
        Ok(tx)
    }
}

#[async_trait]
impl Store for SqlStore {
    async fn open(&self, room: &RoomId, fence: i64, lease: &str) -> Result<Found, JournalError> {
        let mut tail = self.lock_tail().await;
        let mut tx = self.begin(tail.as_deref_mut(), &[room]).await?;
        // This locks the head, so nothing can come between it and the rest.
        let lock = sql(INSERT_HEADS).rows([head_row(room, fence, lease)]).ending(
            "ON CONFLICT (room_id) DO NOTHING",
            "ON DUPLICATE KEY UPDATE room_id = room_id",
        );
        lock.run(&mut tx).await?;
        let leases = sql("SELECT own.address, held.address, wrote.renewed_at FROM journal_heads h
             JOIN journal_leases own ON own.id = ? AND own.expires_at > ?
             LEFT JOIN journal_leases held ON held.id = h.owner AND held.expires_at > ?
             LEFT JOIN journal_leases wrote ON wrote.id = h.writer
             WHERE h.room_id = ?");
        let now = clock::now();
        let leases = leases.bind(lease).bind(now).bind(now).bind(room).optional(&mut tx).await?;
        let (address, owner, alive_at): (String, Option<String>, Option<Millis>) =
            leases.ok_or(JournalError::Lapsed)?;
        if let Some(owner) = owner.filter(|owner| *owner != address) {
            return Err(JournalError::OwnedBy(owner));
        }
        let take_over = sql("UPDATE journal_heads SET fence = ?, owner = ? WHERE room_id = ?");
        take_over.bind(fence).bind(lease).bind(room).run(&mut tx).await?;
        let read = sql("SELECT position, records FROM journal WHERE room_id = ? ORDER BY position");
        let rows: Vec<(i64, String)> = read.bind(room).all(&mut tx).await?;
        tx.commit().await?;
        Ok(Found {
            position: rows.last().map_or(0, |(position, _)| *position),
            alive_at: alive_at.filter(|_| !rows.is_empty()),
            chunks: rows.into_iter().map(|(_, chunk)| chunk).collect(),
        })
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>, JournalError> {
        let mut tail = self.lock_tail().await;
        if let Some(tail) = &mut tail
            && tail.append(&self.db, &changes).await?
        {
            return Ok(vec![true; changes.len()]);
        }
        let rooms: Vec<_> = changes.iter().map(|change| &change.room).collect();
        let mut tx = self.begin(tail.as_deref_mut(), &rooms).await?;
        let lock = sql(SELECT_HEADS).then("WHERE h.room_id IN").list(rooms).for_update();
        let heads = lock.all(&mut tx).await?.into_iter().map(head);
        let mut heads: HashMap<_, _> = heads.map(|head| (head.room.clone(), head)).collect();

        let mut edits = Edits::default();
        let (mut made, mut written) = (Vec::new(), Vec::new());
        for change in changes {
            let fits = heads.get(&change.room).is_some_and(|head| head.mark == change.expected);
            made.push(fits);
            // With its head taken out, a room is changed once a batch.
            if fits && let Some(head) = heads.remove(&change.room) {
                written.extend(change.next.map(|it| (head.room.clone(), it, change.lease.clone())));
                edits.add(change, &head);
            }
        }
        edits.run(&mut tx).await?;
        tx.commit().await?;
        if let Some(tail) = &mut tail {
            written.into_iter().for_each(|(room, mark, lease)| tail.learn(room, mark, lease));
        }
        Ok(made)
    }

    async fn heads(&self) -> Result<Vec<Head>, JournalError> {
        if let Some(mut tail) = self.lock_tail().await {
            self.begin(Some(&mut tail), &[]).await?.commit().await?;
        }
        Ok(sql(SELECT_HEADS).all(&self.db).await?.into_iter().map(head).collect())
    }

    async fn owners(&self, rooms: &[RoomId]) -> Result<Vec<(RoomId, String)>, JournalError> {
        let owned = sql("SELECT h.room_id, l.address FROM journal_heads h
             JOIN journal_leases l ON l.id = h.owner
             WHERE l.expires_at > ? AND h.room_id IN");
        let rows: Vec<(String, String)> =
            owned.bind(clock::now()).list(rooms).all(&self.db).await?;
        Ok(rows.into_iter().map(|(room, address)| (room.into(), address)).collect())
    }

    async fn renew(&self, renewal: Renewal<'_>) -> Result<bool, JournalError> {
        let Renewal { id, address, at, term, is_new } = renewal;
        let statement = if is_new {
            sql("REPLACE INTO journal_leases (renewed_at, expires_at, id, address) VALUES")
                .rows([[at.into(), (at + term).into(), id.into(), address.into()]])
        } else {
            sql("UPDATE journal_leases SET renewed_at = ?, expires_at = ?")
                .then("WHERE id = ? AND expires_at > ?")
                .bind(at)
                .bind(at + term)
                .bind(id)
                .bind(clock::now())
        };
        Ok(statement.run(&self.db).await? > 0)
    }

    async fn leases(&self) -> Result<Vec<(LeaseId, Millis)>, JournalError> {
        let rows: Vec<(String, Millis)> =
            sql("SELECT id, renewed_at FROM journal_leases").all(&self.db).await?;
        Ok(rows.into_iter().map(|(id, at)| (id.into(), at)).collect())
    }

    async fn forget(&self, leases: &[LeaseId]) -> Result<(), JournalError> {
        let ids = leases.iter().map(|id| &**id);
        sql("DELETE FROM journal_leases WHERE id IN").list(ids).run(&self.db).await?;
        Ok(())
    }
}

/// A batch's changes, sorted by the statement that makes them.
#[derive(Default)]
struct Edits {
    emptied: Vec<RoomId>,
    removed: Vec<RoomId>,
    heads: Vec<[Arg; 4]>,
    chunks: Vec<[Arg; 3]>,
}

impl Edits {
    fn add(&mut self, change: Change, head: &Head) {
        if change.drops_chunks() {
            self.emptied.push(change.room.clone());
        }
        let Change { room, next, lease, chunk, .. } = change;
        let Some(next) = next else { return self.removed.push(room) };
        if next.fence != head.mark.fence || lease != head.writer {
            self.heads.push(head_row(&room, next.fence, &lease));
        }
        if !chunk.is_empty() {
            self.chunks.push([(&room).into(), next.position.into(), chunk.into()]);
        }
    }

    async fn run(self, tx: &mut Tx) -> Result<(), SqlError> {
        if !self.emptied.is_empty() {
            sql("DELETE FROM journal WHERE room_id IN").list(&self.emptied).run(&mut *tx).await?;
        }
        if !self.removed.is_empty() {
            let remove = sql("DELETE FROM journal_heads WHERE room_id IN");
            remove.list(&self.removed).run(&mut *tx).await?;
        }
        if !self.heads.is_empty() {
            let update = sql(INSERT_HEADS).rows(self.heads).ending(
                "ON CONFLICT (room_id) DO UPDATE SET fence = excluded.fence, writer = excluded.writer",
                "ON DUPLICATE KEY UPDATE fence = VALUES(fence), writer = VALUES(writer)",
            );
            update.run(&mut *tx).await?;
        }
        if !self.chunks.is_empty() {
            sql(INSERT_CHUNKS).rows(self.chunks).run(tx).await?;
        }
        Ok(())
    }
}

fn head((room, fence, writer, position): HeadRow) -> Head {
    let mark = Mark { fence, position: position.unwrap_or(0) };
    Head { room: room.into(), mark, writer: writer.into() }
}

fn head_row(room: &RoomId, fence: i64, lease: &str) -> [Arg; 4] {
    [room.into(), fence.into(), lease.into(), lease.into()]
}

impl From<SqlError> for JournalError {
    fn from(error: SqlError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

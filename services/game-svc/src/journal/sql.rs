//! The journal in SQL.

use std::collections::HashMap;

use async_trait::async_trait;
use madang_journal::{
    Change, Edit, Fence, Found, Head, JournalError, JournalPosition, LeaseId, NO_OWNER, Renewal,
    SetAsideJournal, StoredLease,
};
use madang_platform::{
    clock,
    sql::{Arg, Db, SqlError, Tx, sql},
};
use madang_protocol::{Millis, RoomId};

use super::store::{Page, Result, Store, StoreError, text};

/// SQLite keeps whatever is put in a column, so numbers are cast: one damaged row fails no batch.
const SELECT_HEADS: &str = "SELECT h.room_id, CAST(h.fence AS SIGNED INTEGER), h.writer,
        (SELECT CAST(j.position AS SIGNED INTEGER) FROM journal j WHERE j.room_id = h.room_id
         ORDER BY j.position DESC LIMIT 1) AS position
    FROM journal_heads h";
const INSERT_HEADS: &str = "INSERT INTO journal_heads (room_id, fence, writer, owner) VALUES";
const INSERT_CHUNKS: &str = "INSERT INTO journal (room_id, position, records) VALUES";

type HeadRow = (Vec<u8>, i64, Vec<u8>, Option<i64>);

/// Leases run out by the database's clock, since those of the nodes may differ.
pub(super) struct SqlStore(pub Db);

#[async_trait]
impl Store for SqlStore {
    async fn open(&self, room: &RoomId, fence: Fence, lease: &LeaseId) -> Result<Found> {
        let (mut tx, lease) = (self.0.begin().await?, &**lease);
        // This locks the head, so nothing can come between it and the rest.
        let lock = sql(INSERT_HEADS).rows([head_row(room, fence, lease)]).ending(
            "ON CONFLICT (room_id) DO NOTHING",
            "ON DUPLICATE KEY UPDATE room_id = room_id",
        );
        lock.run(&mut tx).await?;
        let now = self.0.now_sql();
        let leases = sql(
            "SELECT own.address, held.address, CAST(wrote.renewed_at AS SIGNED INTEGER)",
        )
        .then("FROM journal_heads h JOIN journal_leases own ON own.id = ? AND own.expires_at >")
        .then(now)
        .then("LEFT JOIN journal_leases held ON held.id = h.owner AND held.expires_at >")
        .then(now)
        .then("LEFT JOIN journal_leases wrote ON wrote.id = h.writer WHERE h.room_id = ?");
        let leases = leases.bind(lease).bind(room).optional(&mut tx).await?;
        let (address, owner, alive_at): (String, Option<String>, Option<Millis>) =
            leases.ok_or(StoreError(JournalError::Lapsed))?;
        if let Some(owner) = owner.filter(|owner| *owner != address) {
            return Err(StoreError(JournalError::OwnedBy(owner)));
        }
        let take_over = sql("UPDATE journal_heads SET fence = ?, owner = ? WHERE room_id = ?");
        take_over.bind(fence).bind(lease).bind(room).run(&mut tx).await?;
        let read = sql(SELECT_HEADS).then("WHERE h.room_id = ?").bind(room);
        let Head { position, .. } = head(read.one(&mut tx).await?);
        tx.commit().await?;
        Ok(Found { position, alive_at: alive_at.filter(|_| position.writes > 0) })
    }

    async fn read(&self, room: &RoomId, after: i64, most: u32) -> Result<Page> {
        let read = sql("SELECT CAST(j.position AS SIGNED INTEGER), j.records FROM journal j
             WHERE j.room_id = ? AND j.position > ? ORDER BY j.position LIMIT ?");
        Ok(read.bind(room).bind(after).bind(most).all(&self.0).await?)
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>> {
        let mut tx = self.0.begin().await?;
        let rooms = changes.iter().map(|change| &change.room);
        let lock = sql(SELECT_HEADS).then("WHERE h.room_id IN").list(rooms).for_update();
        let heads = lock.all(&mut tx).await?.into_iter().map(head);
        let mut heads: HashMap<_, _> = heads.map(|head| (head.room.clone(), head)).collect();

        let mut edits = Edits::default();
        let mut made = Vec::new();
        for change in changes {
            let fits = heads.get(&change.room).is_some_and(|head| head.position == change.expected);
            made.push(fits);
            // With its head taken out, a room is changed once a batch.
            if fits && let Some(head) = heads.remove(&change.room) {
                edits.add(change, &head);
            }
        }
        edits.run(&mut tx).await?;
        tx.commit().await?;
        Ok(made)
    }

    async fn heads(&self) -> Result<Vec<Head>> {
        Ok(sql(SELECT_HEADS).all(&self.0).await?.into_iter().map(head).collect())
    }

    async fn owners(&self, rooms: &[RoomId]) -> Result<Vec<(RoomId, String)>> {
        let owned = sql("SELECT h.room_id, l.address FROM journal_heads h
             JOIN journal_leases l ON l.id = h.owner
             WHERE l.expires_at >");
        let owned = owned.then(self.0.now_sql()).then("AND h.room_id IN");
        let rows: Vec<(String, String)> = owned.list(rooms).all(&self.0).await?;
        Ok(rows.into_iter().map(|(room, address)| (room.into(), address)).collect())
    }

    async fn renew(&self, renewal: &Renewal) -> Result<bool> {
        let Renewal { ref id, ref address, at, term, is_new } = *renewal;
        let (id, now) = (&**id, self.0.now_sql());
        let statement = if is_new {
            sql("REPLACE INTO journal_leases (id, address, renewed_at, expires_at)")
                .then("VALUES (?, ?, ?, ? +")
                .then(now)
                .then(")")
                .bind(id)
                .bind(address)
                .bind(at)
                .bind(term)
        } else {
            // One that has ended stays so, even if the clock is set back.
            sql("UPDATE journal_leases SET renewed_at = ?, expires_at = CASE ? WHEN 0 THEN 0 ELSE ? +")
                .then(now)
                .then("END WHERE id = ? AND expires_at >")
                .then(now)
                .bind(at)
                .bind(term)
                .bind(term)
                .bind(id)
        };
        Ok(statement.run(&self.0).await? > 0)
    }

    async fn leases(&self) -> Result<Vec<StoredLease>> {
        let read = sql("SELECT id, CAST(renewed_at AS SIGNED INTEGER), CASE WHEN expires_at >");
        let read = read.then(self.0.now_sql()).then("THEN address END FROM journal_leases");
        let rows: Vec<(Vec<u8>, Millis, Option<Vec<u8>>)> = read.all(&self.0).await?;
        let leases = rows.into_iter().map(|(id, renewed_at, holder)| StoredLease {
            id: text(&id).into(),
            renewed_at,
            holder: holder.as_deref().map(text),
        });
        Ok(leases.collect())
    }

    async fn forget_leases(&self, leases: &[LeaseId]) -> Result<()> {
        let ids = leases.iter().map(|id| &**id);
        sql("DELETE FROM journal_leases WHERE id IN").list(ids).run(&self.0).await?;
        Ok(())
    }

    async fn list_set_aside(&self) -> Result<Vec<SetAsideJournal>> {
        let list = sql("SELECT DISTINCT id, room_id, set_aside_at, cause FROM journal_set_aside");
        let rows: Vec<(String, String, Millis, String)> = list.all(&self.0).await?;
        let journal =
            |(id, room, at, cause)| SetAsideJournal { id, room: RoomId::from(room), at, cause };
        Ok(rows.into_iter().map(journal).collect())
    }

    async fn read_set_aside(&self, id: &str) -> Result<Vec<Vec<u8>>> {
        let read = sql("SELECT records FROM journal_set_aside WHERE id = ? ORDER BY position");
        let rows: Vec<(Vec<u8>,)> = read.bind(id).all(&self.0).await?;
        Ok(rows.into_iter().map(|(chunk,)| chunk).collect())
    }

    async fn forget_set_aside(&self, id: &str) -> Result<()> {
        sql("DELETE FROM journal_set_aside WHERE id = ?").bind(id).run(&self.0).await?;
        Ok(())
    }
}

/// A batch's changes, sorted by the statement that makes them. A batch of appends takes one.
#[derive(Default)]
struct Edits {
    set_aside: Vec<(RoomId, Fence, String)>,
    emptied: Vec<RoomId>,
    removed: Vec<RoomId>,
    released: Vec<RoomId>,
    heads: Vec<[Arg; 4]>,
    chunks: Vec<[Arg; 3]>,
}

impl Edits {
    fn add(&mut self, change: Change, head: &Head) {
        let next = change.next();
        let Change { room, lease, edit, .. } = change;
        if !matches!(edit, Edit::Append { .. } | Edit::Release) {
            self.emptied.push(room.clone());
        }
        match (edit, next) {
            (Edit::Append { chunk } | Edit::Replace { chunk, .. }, Some(next)) => {
                if next.fence != head.position.fence || lease != head.writer {
                    self.heads.push(head_row(&room, next.fence, &lease));
                }
                if !chunk.is_empty() {
                    self.chunks.push([(&room).into(), next.writes.into(), chunk.into()]);
                }
            }
            (Edit::Release, _) => self.released.push(room),
            (Edit::SetAside { cause }, _) => {
                self.set_aside.push((room.clone(), head.position.fence, cause));
                self.removed.push(room);
            }
            _ => self.removed.push(room),
        }
    }

    async fn run(self, tx: &mut Tx) -> Result<()> {
        for (room, fence, cause) in self.set_aside {
            let copy = sql("INSERT INTO journal_set_aside (id, set_aside_at, cause, room_id, position, records)
                 SELECT ?, ?, ?, room_id, position, records FROM journal WHERE room_id = ?");
            let id = SetAsideJournal::id_of(fence);
            copy.bind(id).bind(clock::now()).bind(cause).bind(&room).run(&mut *tx).await?;
        }
        if !self.released.is_empty() {
            let release = sql("UPDATE journal_heads SET owner = ? WHERE room_id IN").bind(NO_OWNER);
            release.list(&self.released).run(&mut *tx).await?;
        }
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
    let position = JournalPosition { fence, writes: position.unwrap_or(0) };
    Head { room: text(&room).into(), position, writer: text(&writer).into() }
}

fn head_row(room: &RoomId, fence: Fence, lease: &str) -> [Arg; 4] {
    [room.into(), fence.into(), lease.into(), lease.into()]
}

impl From<SqlError> for StoreError {
    fn from(error: SqlError) -> Self {
        Self::unavailable(error)
    }
}

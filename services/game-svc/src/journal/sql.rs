//! The journal in SQL. A batch of appends takes two statements, however many rooms it has.

use std::collections::HashMap;

use async_trait::async_trait;
use madang_platform::sql::{Arg, Db, Query, SqlError, Tx, sql};
use madang_protocol::{Millis, RoomId};

use super::{
    JournalError,
    life::LifeId,
    store::{Change, Found, Head, Mark, Store},
};

const SELECT_HEADS: &str = "SELECT h.room_id, h.fence, h.life_id,
        (SELECT j.position FROM journal j WHERE j.room_id = h.room_id
         ORDER BY j.position DESC LIMIT 1) AS position
    FROM journal_heads h";
const INSERT_HEADS: &str = "INSERT INTO journal_heads (room_id, fence, life_id) VALUES";

type HeadRow = (String, i64, String, Option<i64>);

pub(super) struct SqlStore(pub Db);

#[async_trait]
impl Store for SqlStore {
    async fn open(&self, room: &RoomId, fence: i64, life: &LifeId) -> Result<Found, JournalError> {
        let mut tx = self.0.begin().await?;
        // This locks the head, so no write can come between it and the reads.
        let take_over = sql(INSERT_HEADS).rows([head_row(room, fence, life)]).ending(
            "ON CONFLICT (room_id) DO UPDATE SET fence = excluded.fence",
            "ON DUPLICATE KEY UPDATE fence = VALUES(fence)",
        );
        take_over.run(&mut tx).await?;
        let read = sql("SELECT position, records FROM journal WHERE room_id = ? ORDER BY position");
        let rows: Vec<(i64, String)> = read.bind(room).all(&mut tx).await?;
        let alive_at: Option<(Millis,)> = if rows.is_empty() {
            put_heads(vec![head_row(room, fence, life)]).run(&mut tx).await?;
            None
        } else {
            sql("SELECT l.alive_at FROM journal_heads h JOIN journal_lives l ON l.id = h.life_id")
                .then("WHERE h.room_id = ?")
                .bind(room)
                .optional(&mut tx)
                .await?
        };
        tx.commit().await?;
        Ok(Found {
            position: rows.last().map_or(0, |(position, _)| *position),
            chunks: rows.into_iter().map(|(_, chunk)| chunk).collect(),
            alive_at: alive_at.map(|(at,)| at),
        })
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<Vec<bool>, JournalError> {
        let mut tx = self.0.begin().await?;
        let rooms = changes.iter().map(|change| &change.room);
        let lock = sql(SELECT_HEADS).then("WHERE h.room_id IN").list(rooms).for_update();
        let heads = lock.all(&mut tx).await?.into_iter().map(head);
        let mut heads: HashMap<_, _> = heads.map(|head| (head.room.clone(), head)).collect();

        let mut edits = Edits::default();
        let mut made = Vec::new();
        for change in changes {
            let fits = heads.get(&change.room).is_some_and(|head| head.mark == change.expected);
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

    async fn heads(&self) -> Result<Vec<Head>, JournalError> {
        Ok(sql(SELECT_HEADS).all(&self.0).await?.into_iter().map(head).collect())
    }

    async fn set_alive(&self, life: &LifeId, at: Millis) -> Result<(), JournalError> {
        let upsert = sql("INSERT INTO journal_lives (id, alive_at) VALUES (?, ?)").ending(
            "ON CONFLICT (id) DO UPDATE SET alive_at = excluded.alive_at",
            "ON DUPLICATE KEY UPDATE alive_at = VALUES(alive_at)",
        );
        upsert.bind(life.as_str()).bind(at).run(&self.0).await?;
        Ok(())
    }

    async fn lives(&self) -> Result<Vec<(LifeId, Millis)>, JournalError> {
        let rows: Vec<(String, Millis)> =
            sql("SELECT id, alive_at FROM journal_lives").all(&self.0).await?;
        Ok(rows.into_iter().map(|(life, at)| (life.into(), at)).collect())
    }

    async fn forget(&self, lives: &[LifeId]) -> Result<(), JournalError> {
        let ids = lives.iter().map(LifeId::as_str);
        sql("DELETE FROM journal_lives WHERE id IN").list(ids).run(&self.0).await?;
        Ok(())
    }
}

/// A batch's changes, sorted by the statement that makes them.
#[derive(Default)]
struct Edits {
    emptied: Vec<RoomId>,
    removed: Vec<RoomId>,
    heads: Vec<[Arg; 3]>,
    chunks: Vec<[Arg; 3]>,
}

impl Edits {
    fn add(&mut self, change: Change, head: &Head) {
        if change.drops_chunks() {
            self.emptied.push(change.room.clone());
        }
        let Change { room, next, life, chunk, .. } = change;
        let Some(next) = next else { return self.removed.push(room) };
        if next.fence != head.mark.fence || life != head.life {
            self.heads.push(head_row(&room, next.fence, &life));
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
            put_heads(self.heads).run(&mut *tx).await?;
        }
        if !self.chunks.is_empty() {
            let insert = sql("INSERT INTO journal (room_id, position, records) VALUES");
            insert.rows(self.chunks).run(tx).await?;
        }
        Ok(())
    }
}

fn head((room, fence, life, position): HeadRow) -> Head {
    let mark = Mark { fence, position: position.unwrap_or(0) };
    Head { room: room.into(), mark, life: life.into() }
}

fn head_row(room: &RoomId, fence: i64, life: &LifeId) -> [Arg; 3] {
    [room.into(), fence.into(), life.as_str().into()]
}

fn put_heads(rows: Vec<[Arg; 3]>) -> Query {
    sql(INSERT_HEADS).rows(rows).ending(
        "ON CONFLICT (room_id) DO UPDATE SET fence = excluded.fence, life_id = excluded.life_id",
        "ON DUPLICATE KEY UPDATE fence = VALUES(fence), life_id = VALUES(life_id)",
    )
}

impl From<SqlError> for JournalError {
    fn from(error: SqlError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

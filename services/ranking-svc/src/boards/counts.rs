//! How many rows are ahead of a score, without counting them.
//!
//! Each list keeps how many rows it has for every score, for every 128 scores, and for every
//! 16,384. A rank adds up fewer than 128 counts of each of the two finer sizes, and the few coarse
//! ones, however many players there are. The counts change in the same transaction as the rows.

use std::collections::BTreeMap;

use madang_platform::sql::{Db, LIST_CHUNK, SqlError, Tx, sql};

use super::{List, Scale, order, rows::Row};
use crate::generation::Generation;

/// How many of a score's lowest bits each size of bucket drops, the finest first.
const SHIFTS: [i64; 3] = [0, 7, 14];

/// Changes to the counts, by generation, list, shift and bucket.
#[derive(Default)]
pub struct Recount(BTreeMap<(Generation, String, i64, i64), i64>);

impl Recount {
    pub fn add(&mut self, row: &Row, players: i64) {
        for shift in SHIFTS.into_iter().filter(|_| row.listed) {
            let bucket = (row.generation, row.list.clone(), shift, row.score >> shift);
            *self.0.entry(bucket).or_default() += players;
        }
    }

    pub async fn save(self, tx: &mut Tx) -> Result<(), SqlError> {
        let changes: Vec<_> = self.0.into_iter().filter(|(_, players)| *players != 0).collect();
        for chunk in changes.chunks(LIST_CHUNK) {
            let rows = chunk.iter().map(|&((generation, ref list, shift, bucket), players)| {
                [generation.into(), list.into(), shift.into(), bucket.into(), players.into()]
            });
            sql("INSERT INTO board_counts (edition, list, shift, bucket, players) VALUES")
                .rows(rows)
                .ending(
                    "ON CONFLICT DO UPDATE SET players = players + excluded.players",
                    "ON DUPLICATE KEY UPDATE players = players + VALUES(players)",
                )
                .run(&mut *tx)
                .await?;
        }
        Ok(())
    }
}

/// Where a row stands.
pub struct RowRank {
    pub rank: i64,
    /// The best rank that a row after it can have, unless that row shares its rank.
    pub next_rank: i64,
}

/// Of equal times the earlier leads. Equal ratings or points, which can be very many, share a rank.
pub async fn rank_of(db: &Db, list: &List, score: i64, place: &str) -> Result<RowRank, SqlError> {
    let mut query = sql("SELECT CAST(0");
    for (size, shift) in SHIFTS.into_iter().enumerate() {
        let first = SHIFTS.get(size + 1).map_or(0, |coarser| score >> coarser << coarser >> shift);
        query = query.then(
            "+ (SELECT COALESCE(SUM(players), 0) FROM board_counts
                WHERE edition = ? AND list = ? AND shift = ? AND bucket >= ? AND bucket < ?)",
        );
        query = list.bind(query).bind(shift).bind(first).bind(score >> shift);
    }
    query = list.bind(query.then("AS SIGNED),"));
    Ok(match list.kind {
        Scale::Time => {
            let earlier = "(SELECT COUNT(*) FROM board_rows
                WHERE edition = ? AND list = ? AND listed = 1 AND place > ? AND place < ?)";
            let query = query.then(earlier).bind(order::first_place(score)).bind(place);
            let (better, earlier): (i64, i64) = query.one(db).await?;
            RowRank { rank: better + earlier + 1, next_rank: better + earlier + 2 }
        }
        Scale::Rating | Scale::Points => {
            let equal = "(SELECT players FROM board_counts
                WHERE edition = ? AND list = ? AND shift = 0 AND bucket = ?)";
            let (better, equal): (i64, Option<i64>) = query.then(equal).bind(score).one(db).await?;
            RowRank { rank: better + 1, next_rank: better + equal.unwrap_or(0).max(1) + 1 }
        }
    })
}

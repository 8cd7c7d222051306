//! The lock on writing, and which generation of the derived tables is shown.

use madang_platform::sql::{Db, SqlError, Tx, sql};

/// One complete set of derived rows. A rebuild fills the next while this one is still shown.
/// Its column in SQL is `edition`.
pub type Generation = i64;

/// The right to write rankings, which one transaction in the whole deployment has at a time.
pub struct RankingLock {
    pub tx: Tx,
    /// How many results have been numbered.
    pub applied: i64,
    pub shown: Generation,
    /// The one that the latest rebuild began.
    pub latest: Generation,
}

impl RankingLock {
    pub async fn acquire(db: &Db) -> Result<Self, SqlError> {
        let mut tx = db.begin().await?;
        let lock = sql("SELECT applied, edition, last_edition FROM ranking_progress WHERE id = 1");
        let (applied, shown, latest) = lock.for_update().one(&mut tx).await?;
        Ok(Self { tx, applied, shown, latest })
    }
}

/// Makes the row that is locked, if this is the first start.
pub async fn prepare(db: &Db) -> Result<(), SqlError> {
    sql("INSERT INTO ranking_progress (id, applied) VALUES (1, 0)")
        .ending("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE id = id")
        .run(db)
        .await
        .map(drop)
}

pub async fn shown(db: &Db) -> Result<Generation, SqlError> {
    let (generation,) = sql("SELECT edition FROM ranking_progress WHERE id = 1").one(db).await?;
    Ok(generation)
}

//! Whose turn it is to write, and which edition of the derived tables is shown.

use madang_platform::sql::{Db, SqlError, Tx, sql};

/// One complete set of derived rows. A rebuild fills the next while this one is still shown.
pub type Edition = i64;

/// The right to write rankings, which one transaction in the whole deployment has at a time.
pub struct Turn {
    pub tx: Tx,
    /// How many results have been numbered.
    pub applied: i64,
    pub shown: Edition,
    /// The one that the latest rebuild began.
    pub latest: Edition,
}

impl Turn {
    pub async fn take(db: &Db) -> Result<Self, SqlError> {
        let mut tx = db.begin().await?;
        let lock = sql("SELECT applied, edition, last_edition FROM ranking_progress WHERE id = 1");
        let (applied, shown, latest) = lock.for_update().one(&mut tx).await?;
        Ok(Self { tx, applied, shown, latest })
    }
}

/// Makes the row that turns are taken on, if this is the first start.
pub async fn prepare(db: &Db) -> Result<(), SqlError> {
    sql("INSERT INTO ranking_progress (id, applied) VALUES (1, 0)")
        .ending("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE id = id")
        .run(db)
        .await
        .map(drop)
}

pub async fn shown(db: &Db) -> Result<Edition, SqlError> {
    let (edition,) = sql("SELECT edition FROM ranking_progress WHERE id = 1").one(db).await?;
    Ok(edition)
}

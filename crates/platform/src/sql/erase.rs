//! Keeps deleted rows out of SQLite's files. `secure_delete` zeroes them in the database, but the
//! write-ahead log still has the pages as they were.

use sqlx::{Executor, query_as, query_scalar};

use super::{Db, Pools, SqlError, in_time};

impl Db {
    /// Moves the write-ahead log into the database, and cuts it to nothing. False if a reader, such
    /// as a backup, was in the way: writers are not kept waiting for one.
    pub async fn empty_wal(&self) -> Result<bool, SqlError> {
        let Pools::Sqlite { writer, .. } = &self.0 else { return Ok(true) };
        let mut connection = in_time(writer.acquire()).await?;
        connection.execute("PRAGMA busy_timeout = 50").await?;
        let checkpoint = query_as::<_, (bool, i64, i64)>("PRAGMA wal_checkpoint(TRUNCATE)");
        let outcome = checkpoint.fetch_one(&mut *connection).await;
        connection.execute("PRAGMA busy_timeout = 5000").await?;
        let (was_busy, ..) = outcome?;
        Ok(!was_busy)
    }

    /// 0.1.0 left what it deleted in the file's free space, so the file is written anew, once.
    pub(crate) async fn erase_old_free_space(&self) -> Result<(), SqlError> {
        let Pools::Sqlite { writer, .. } = &self.0 else { return Ok(()) };
        if query_scalar::<_, i64>("PRAGMA user_version").fetch_one(writer).await? == 0 {
            writer.execute("VACUUM; PRAGMA user_version = 1").await?;
            self.empty_wal().await?;
        }
        Ok(())
    }
}

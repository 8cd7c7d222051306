//! One way to query SQLite and MySQL, so that each query is written once.
//!
//! ```no_run
//! # use madang_platform::sql::{Db, SqlError, sql};
//! # async fn example(db: &Db) -> Result<(), SqlError> {
//! let found: Option<(String,)> =
//!     sql("SELECT nickname FROM players WHERE id = ?").bind("p1").optional(db).await?;
//!
//! let mut tx = db.begin().await?;
//! sql("DELETE FROM players WHERE id = ?").bind("p1").run(&mut tx).await?;
//! tx.commit().await
//! # }
//! ```

mod backup;
mod connect;
mod copy;
mod erase;
mod migrate;
mod mysql;
mod pool;
mod query;

use std::{sync::Arc, time::Duration};

use serde::de::DeserializeOwned;
use sqlx::{AssertSqlSafe, Sqlite, SqlitePool, Transaction, mysql::MySqlDatabaseError};
use tokio::sync::{Mutex, OwnedMutexGuard};

pub(crate) use backup::PARTIAL_BACKUP;
pub use connect::mysql_options;
pub use copy::Table;
pub use query::{Arg, LIST_CHUNK, On, Query, Row, sql};

/// No statement of ours takes this long unless the server is in trouble.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, Clone)]
pub struct Db(Pools);

#[derive(Debug, Clone)]
enum Pools {
    /// SQLite has one writer at a time, so writers queue for one connection instead of polling.
    Sqlite {
        writer: SqlitePool,
        readers: SqlitePool,
        queue: WriteQueue,
    },
    MySql(pool::Pool),
}

/// Lets one write at a time ask for SQLite's writer.
#[derive(Debug, Clone, Default)]
struct WriteQueue(Arc<Mutex<()>>);

impl WriteQueue {
    async fn turn(&self) -> Result<OwnedMutexGuard<()>, SqlError> {
        in_time(async { Ok(self.0.clone().lock_owned().await) }).await
    }
}

/// A transaction, rolled back if it is dropped.
///
/// On SQLite it holds the only writer: keep it short, and never write through [`Db`] meanwhile. On
/// MySQL it reads committed rows, so lock what you decide by with [`Query::for_update`]. MySQL
/// rolls it back after 3 s of silence, as from a node that has vanished, so do nothing slow in it.
pub struct Tx(Open);

enum Open {
    Sqlite { tx: Transaction<'static, Sqlite>, _turn: Option<OwnedMutexGuard<()>> },
    MySql(mysql::Transaction),
}

impl Db {
    pub async fn begin(&self) -> Result<Tx, SqlError> {
        let open = match &self.0 {
            Pools::Sqlite { writer, queue, .. } => {
                let _turn = Some(queue.turn().await?);
                Open::Sqlite { tx: in_time(writer.begin_with("BEGIN IMMEDIATE")).await?, _turn }
            }
            Pools::MySql(pool) => Open::MySql(Box::pin(mysql::Transaction::begin(pool)).await?),
        };
        Ok(Tx(open))
    }

    /// The same database, with a queue of its own for SQLite's writer. Queues take turns, so a
    /// write waits for one of each other queue, however long those are.
    pub fn with_own_queue(&self) -> Self {
        let mut db = self.clone();
        if let Pools::Sqlite { queue, .. } = &mut db.0 {
            *queue = WriteQueue::default();
        }
        db
    }

    /// Ends all writing, and leaves everything in SQLite's main file, so that a copy of it is whole.
    ///
    /// It waits for readers for up to `patience`, and meanwhile no other process can write.
    pub async fn close(&self, patience: Duration) -> Result<(), SqlError> {
        let Pools::Sqlite { writer, readers, .. } = &self.0 else { return Ok(()) };
        let mut last = in_time(writer.acquire()).await?;
        let wait = AssertSqlSafe(format!("PRAGMA busy_timeout = {}", patience.as_millis()));
        sqlx::query(wait).execute(&mut *last).await?;
        let closed = futures_util::future::join(writer.close(), readers.close());
        // SQLite does this by itself only as the last connection of all processes closes.
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        if checkpoint.fetch_one(&mut *last).await? {
            tracing::warn!("the database is still in use, so recent writes stay in its -wal file");
        }
        drop(last);
        // A backup may hold a reader for long, and what it reads is stored.
        let _ = tokio::time::timeout(Duration::from_secs(1), closed).await;
        Ok(())
    }

    /// Whether it is SQLite, which one node has to itself.
    pub fn is_embedded(&self) -> bool {
        matches!(self.0, Pools::Sqlite { .. })
    }

    /// Fails if the database does not answer, or is a read-only server.
    pub async fn ping(&self) -> Result<(), SqlError> {
        let probe = if self.is_embedded() { "SELECT 1" } else { pool::PROBE };
        sql(probe).all::<(i64,)>(self).await.map(drop)
    }

    /// The database's own time as an expression, for comparing the times of several machines.
    pub fn now_sql(&self) -> &'static str {
        match self.0 {
            Pools::Sqlite { .. } => "CAST(unixepoch('subsec') * 1000 AS INTEGER)",
            Pools::MySql(_) => {
                "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(3)) DIV 1000"
            }
        }
    }

    /// Replaces MySQL's connections after a failover, for as long as it runs.
    pub(crate) async fn watch(self) {
        if let Pools::MySql(pool) = self.0 {
            pool.watch().await;
        }
    }
}

impl Tx {
    pub async fn commit(self) -> Result<(), SqlError> {
        match self.0 {
            Open::Sqlite { tx, _turn } => in_time(tx.commit()).await,
            Open::MySql(tx) => tx.commit().await,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SqlError {
    #[error("{0}")]
    Driver(#[from] sqlx::Error),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("a stored {0} is unreadable")]
    Unreadable(&'static str),
}

impl SqlError {
    /// A row with that key exists.
    pub fn is_duplicate(&self) -> bool {
        self.server_error().is_some_and(|error| error.is_unique_violation())
    }

    /// MySQL rolled the transaction back to break a deadlock. Running it again is safe.
    pub fn is_deadlock(&self) -> bool {
        self.server_error().and_then(|error| error.code()).is_some_and(|code| code == "40001")
    }

    /// The database answered, with an error.
    pub fn is_refusal(&self) -> bool {
        self.server_error().is_some()
    }

    /// The server, the session or its storage takes no writes.
    pub fn is_read_only(&self) -> bool {
        (self.server_error().and_then(|error| error.try_downcast_ref::<MySqlDatabaseError>()))
            .is_some_and(|error| [1290, 1792, 1836].contains(&error.number()))
    }

    /// Trying again cannot help: the code and the stored rows disagree.
    pub fn is_our_fault(&self) -> bool {
        use sqlx::Error::{ColumnDecode, ColumnNotFound, Decode, RowNotFound};
        matches!(
            self,
            Self::Unreadable(_)
                | Self::Driver(ColumnDecode { .. } | ColumnNotFound(_) | Decode(_) | RowNotFound)
        )
    }

    fn server_error(&self) -> Option<&dyn sqlx::error::DatabaseError> {
        match self {
            Self::Driver(error) => error.as_database_error(),
            _ => None,
        }
    }
}

/// Reads a column of JSON.
pub fn from_json<T: DeserializeOwned>(column: &str) -> Result<T, SqlError> {
    serde_json::from_str(column).map_err(|_| SqlError::Unreadable(std::any::type_name::<T>()))
}

async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T, SqlError> {
    Ok(tokio::time::timeout(STATEMENT_TIMEOUT, work).await.map_err(|_| SqlError::TimedOut)??)
}

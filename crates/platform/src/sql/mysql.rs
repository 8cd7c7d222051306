//! MySQL connections that are safe to drop at any await.
//!
//! sqlx takes a connection back into its pool even when a request on it was cut short. After a cut
//! `BEGIN`, other callers' writes on it would be acknowledged and never committed.

use futures_util::stream::BoxStream;
use sqlx::{
    Executor, MySql, MySqlPool,
    mysql::{MySqlArguments, MySqlRow},
    pool::PoolConnection,
};

use super::{SqlError, in_time};

type Statement = sqlx::query::Query<'static, MySql, MySqlArguments>;

/// Closed, and not reused, if it is dropped before the server has answered.
pub(super) struct Connection {
    pooled: PoolConnection<MySql>,
    unsettled: bool,
}

impl Connection {
    pub async fn acquire(pool: &MySqlPool) -> Result<Self, SqlError> {
        Ok(Self { pooled: pool.acquire().await?, unsettled: false })
    }

    pub async fn execute(&mut self, statement: Statement) -> Result<u64, SqlError> {
        let done = settle(&mut self.unsettled, statement.execute(&mut *self.pooled)).await?;
        Ok(done.rows_affected())
    }

    pub async fn fetch(&mut self, statement: Statement) -> Result<Vec<MySqlRow>, SqlError> {
        settle(&mut self.unsettled, statement.fetch_all(&mut *self.pooled)).await
    }

    /// Begins or ends a transaction. If that fails, nobody knows whether one is open.
    async fn control(&mut self, command: &'static str) -> Result<(), SqlError> {
        let done = settle(&mut self.unsettled, self.pooled.execute(command)).await;
        self.unsettled = done.is_err();
        done.map(drop)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.unsettled {
            self.pooled.close_on_drop();
        }
    }
}

async fn settle<T>(
    unsettled: &mut bool,
    request: impl Future<Output = sqlx::Result<T>>,
) -> Result<T, SqlError> {
    if std::mem::replace(unsettled, true) {
        return Err(SqlError::TimedOut);
    }
    let answer = in_time(request).await;
    *unsettled = answer.as_ref().is_err_and(|error| error.server_error().is_none());
    answer
}

/// The statements that begin and end a transaction.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    begin: &'static str,
    commit: &'static str,
    rollback: &'static str,
}

pub(super) const PLAIN: Controls =
    Controls { begin: "BEGIN", commit: "COMMIT", rollback: "ROLLBACK" };
/// MySQL, unlike MariaDB, has no timeout for transactions alone.
pub(super) const BRIEF: Controls = Controls {
    begin: "SET SESSION wait_timeout = 3; BEGIN",
    commit: "COMMIT; SET SESSION wait_timeout = DEFAULT",
    rollback: "ROLLBACK; SET SESSION wait_timeout = DEFAULT",
};

/// Holds its connection until it is committed or dropped.
pub(super) struct Transaction(Option<Connection>, Controls);

impl Transaction {
    pub async fn begin(pool: &MySqlPool, controls: Controls) -> Result<Self, SqlError> {
        let mut connection = Connection::acquire(pool).await?;
        connection.control(controls.begin).await?;
        Ok(Self(Some(connection), controls))
    }

    /// All its reads see the moment at which it began.
    pub async fn snapshot(pool: &MySqlPool) -> Result<Self, SqlError> {
        let mut connection = Connection::acquire(pool).await?;
        let begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; \
                     START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY";
        connection.control(begin).await?;
        Ok(Self(Some(connection), PLAIN))
    }

    /// The rows as they come, for a table that is too large to hold.
    pub fn stream(&mut self, statement: Statement) -> BoxStream<'_, sqlx::Result<MySqlRow>> {
        statement.fetch(&mut *self.connection().pooled)
    }

    pub fn connection(&mut self) -> &mut Connection {
        self.0.as_mut().expect("only the end of a transaction takes its connection")
    }

    pub async fn commit(mut self) -> Result<(), SqlError> {
        let commit = self.1.commit;
        self.connection().control(commit).await?;
        self.0 = None;
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // Closing an unsettled connection rolls back too.
        if let Some(mut connection) = self.0.take().filter(|connection| !connection.unsettled) {
            let rollback = self.1.rollback;
            tokio::spawn(async move { connection.control(rollback).await });
        }
    }
}

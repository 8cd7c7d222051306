//! MySQL connections that are safe to drop at any await.
//!
//! sqlx takes a connection back into its pool even when a request on it was cut short. After a cut
//! `BEGIN`, other callers' writes on it would be acknowledged and never committed.

use futures_util::stream::BoxStream;
use sqlx::{
    Executor, MySql,
    mysql::{MySqlArguments, MySqlRow},
    pool::PoolConnection,
};
use tokio_util::sync::CancellationToken;

use super::{
    SqlError, in_time,
    pool::{Connections, Pool},
};

type Statement = sqlx::query::Query<'static, MySql, MySqlArguments>;

/// Closed, and not reused, if it is dropped before the server has answered.
pub(super) struct Connection {
    pooled: PoolConnection<MySql>,
    state: State,
}

struct State {
    unsettled: bool,
    pool: Pool,
    dead: CancellationToken,
}

impl Connection {
    pub async fn acquire(pool: &Pool) -> Result<Self, SqlError> {
        loop {
            let Connections { pool: connections, dead } = pool.current();
            if let Some(pooled) = dead.run_until_cancelled(connections.acquire()).await {
                let state = State { unsettled: false, pool: pool.clone(), dead };
                return Ok(Self { pooled: pooled?, state });
            }
        }
    }

    pub async fn execute(&mut self, statement: Statement) -> Result<u64, SqlError> {
        let done = self.state.settle(statement.execute(&mut *self.pooled)).await?;
        Ok(done.rows_affected())
    }

    pub async fn fetch(&mut self, statement: Statement) -> Result<Vec<MySqlRow>, SqlError> {
        self.state.settle(statement.fetch_all(&mut *self.pooled)).await
    }

    /// Begins or ends a transaction. If that fails, nobody knows whether one is open.
    async fn control(&mut self, command: &'static str) -> Result<(), SqlError> {
        let done = self.state.settle(self.pooled.execute(command)).await;
        self.state.unsettled = done.is_err();
        done.map(drop)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.state.unsettled {
            self.pooled.close_on_drop();
        }
    }
}

impl State {
    async fn settle<T>(
        &mut self,
        request: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, SqlError> {
        if std::mem::replace(&mut self.unsettled, true) {
            return Err(SqlError::TimedOut);
        }
        let answer = self.dead.run_until_cancelled(in_time(request)).await;
        let answer = answer.unwrap_or(Err(SqlError::TimedOut));
        self.unsettled = answer.as_ref().is_err_and(|error| error.server_error().is_none());
        if answer.as_ref().is_err_and(SqlError::is_read_only) {
            self.pool.replace();
        }
        answer
    }
}

/// The server would keep a dead connection's locks for hours. MySQL, unlike MariaDB, has no timeout
/// for transactions alone.
const BEGIN: &str = "SET SESSION wait_timeout = 3; BEGIN";
const COMMIT: &str = "COMMIT; SET SESSION wait_timeout = DEFAULT";
const ROLLBACK: &str = "ROLLBACK; SET SESSION wait_timeout = DEFAULT";

/// Holds its connection until it is committed or dropped.
pub(super) struct Transaction(Option<Connection>);

impl Transaction {
    pub async fn begin(pool: &Pool) -> Result<Self, SqlError> {
        let mut connection = Connection::acquire(pool).await?;
        connection.control(BEGIN).await?;
        Ok(Self(Some(connection)))
    }

    /// All its reads see the moment at which it began.
    pub async fn snapshot(pool: &Pool) -> Result<Self, SqlError> {
        let mut connection = Connection::acquire(pool).await?;
        let begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; \
                     START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY";
        connection.control(begin).await?;
        Ok(Self(Some(connection)))
    }

    /// The rows as they come, for a table that is too large to hold.
    pub fn stream(&mut self, statement: Statement) -> BoxStream<'_, sqlx::Result<MySqlRow>> {
        statement.fetch(&mut *self.connection().pooled)
    }

    pub fn connection(&mut self) -> &mut Connection {
        self.0.as_mut().expect("only the end of a transaction takes its connection")
    }

    pub async fn commit(mut self) -> Result<(), SqlError> {
        self.connection().control(COMMIT).await?;
        self.0 = None;
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // Closing an unsettled connection rolls back too.
        if let Some(mut connection) = self.0.take().filter(|connection| !connection.state.unsettled)
        {
            tokio::spawn(async move { connection.control(ROLLBACK).await });
        }
    }
}

use std::{path::Path, str::FromStr, sync::Once, time::Duration};

use anyhow::{Context, anyhow};
use backon::{ConstantBuilder, Retryable};
use madang_protocol::Secret;
use sqlx::{
    ConnectOptions, Connection, Executor, MySqlConnection, SqlitePool,
    mysql::{MySqlConnectOptions, MySqlPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::time::{Instant, timeout};

use super::{
    Db, Pools, WriteQueue, migrate,
    pool::{Pool, SILENCE},
};
use crate::private_files;

const SQLITE_READERS: u32 = 4;
const SQLITE_START_TIMEOUT: Duration = Duration::from_secs(10);
const SQLITE_BUSY: &str = "5";
const MYSQL_CONNECTIONS: u32 = 16;
const MYSQL_ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// Firewalls forget an idle connection after some minutes, and tell neither end.
const MYSQL_IDLE_TIMEOUT: Duration = Duration::from_secs(60);
/// Services start in any order, and MySQL's first start is slow.
const MYSQL_START_TIMEOUT: Duration = Duration::from_secs(120);

impl Db {
    /// Opens or makes the SQLite database at `file`, and migrates it.
    pub async fn open_sqlite(file: &Path) -> anyhow::Result<Self> {
        private_files::protect_database(file)
            .with_context(|| format!("cannot keep the database {} from others", file.display()))?;
        let options = SqliteConnectOptions::new()
            .filename(file)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // With less, a power failure could lose a write that was acknowledged.
            .synchronous(SqliteSynchronous::Full)
            // Or a deleted player's chat could be read from the file's free pages.
            .pragma("secure_delete", "ON")
            .disable_statement_logging();
        let writer = (sqlite_writer(&options).await)
            .with_context(|| format!("cannot open the database {}", file.display()))?;
        migrate::sqlite(&writer).await?;
        let readers = sqlite_pool(SQLITE_READERS).connect_lazy_with(options);
        Ok(Self(Pools::Sqlite { writer, readers, queue: WriteQueue::default() }))
    }

    /// Waits for the MySQL or MariaDB server at `url`, and migrates its database.
    pub async fn open_mysql(url: &Secret) -> anyhow::Result<Self> {
        let options = mysql_options(url)?;
        migrate::mysql(first_connection(&options).await?).await?;
        let limits = MySqlPoolOptions::new()
            .max_connections(MYSQL_CONNECTIONS)
            .acquire_timeout(MYSQL_ACQUIRE_TIMEOUT)
            .idle_timeout(MYSQL_IDLE_TIMEOUT)
            // sqlx's own test would wait on a dead connection until the caller's time is up.
            .test_before_acquire(false)
            .before_acquire(|connection, _| {
                Box::pin(async move {
                    Ok(matches!(timeout(SILENCE, connection.ping()).await, Ok(Ok(()))))
                })
            })
            // The default level takes gap locks, on which unrelated rooms would deadlock.
            .after_connect(|connection, _| {
                let level = "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED";
                Box::pin(async move { connection.execute(level).await.map(drop) })
            });
        Ok(Self(Pools::MySql(Pool::new(limits, options))))
    }

    pub(crate) fn inspect_sqlite(file: &Path) -> Self {
        let options = SqliteConnectOptions::new().filename(file).pragma("query_only", "ON");
        let readers = sqlite_pool(1).connect_lazy_with(options.disable_statement_logging());
        Self(Pools::Sqlite { writer: readers.clone(), readers, queue: WriteQueue::default() })
    }

    pub(crate) fn inspect_mysql(url: &Secret) -> anyhow::Result<Self> {
        let limits = MySqlPoolOptions::new().acquire_timeout(MYSQL_ACQUIRE_TIMEOUT);
        Ok(Self(Pools::MySql(Pool::new(limits, mysql_options(url)?))))
    }
}

fn sqlite_pool(size: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new().max_connections(size).test_before_acquire(false)
}

/// When services race to put a new file into WAL mode, SQLite refuses the losers without waiting.
async fn sqlite_writer(options: &SqliteConnectOptions) -> sqlx::Result<SqlitePool> {
    let give_up_at = Instant::now() + SQLITE_START_TIMEOUT;
    let is_busy = |error: &sqlx::Error| {
        error.as_database_error().is_some_and(|it| it.code().as_deref() == Some(SQLITE_BUSY))
    };
    let pool = || sqlite_pool(1).idle_timeout(None).max_lifetime(None);
    (|| pool().connect_with(options.clone()))
        .retry(every(Duration::from_millis(20)))
        .when(|error| is_busy(error) && Instant::now() < give_up_at)
        .await
}

fn every(pause: Duration) -> ConstantBuilder {
    ConstantBuilder::new().with_delay(pause).without_max_times()
}

/// No error quotes the URL, which holds a password.
pub fn mysql_options(url: &Secret) -> anyhow::Result<MySqlConnectOptions> {
    let scheme = url.expose().split_once("://").map(|(scheme, _)| scheme.to_lowercase());
    (matches!(scheme.as_deref(), Some("mysql" | "mariadb")).then_some(url.expose()))
        .and_then(|url| MySqlConnectOptions::from_str(url).ok())
        .filter(|options| options.get_database().is_some())
        .map(ConnectOptions::disable_statement_logging)
        .context("--database-url: expected mysql://USER:PASSWORD@HOST:PORT/DATABASE")
}

async fn first_connection(options: &MySqlConnectOptions) -> anyhow::Result<MySqlConnection> {
    let server = format!("{}:{}", options.get_host(), options.get_port());
    let give_up_at = Instant::now() + MYSQL_START_TIMEOUT;
    let connect = || async {
        let late = |elapsed| Err(std::io::Error::from(elapsed).into());
        timeout(MYSQL_ACQUIRE_TIMEOUT, options.connect()).await.unwrap_or_else(late)
    };
    let told = Once::new();
    let connected = (connect.retry(every(Duration::from_millis(250))))
        .when(|error| error.as_database_error().is_none() && Instant::now() < give_up_at)
        .notify(|cause, _| {
            told.call_once(|| tracing::warn!(%server, %cause, "waiting for the database"));
        });
    connected.await.map_err(|error| match error {
        sqlx::Error::Database(why) => {
            anyhow!("--database-url: the server at {server} refused: {why}")
        }
        cause => anyhow!("--database-url: cannot reach the server at {server}: {cause}"),
    })
}

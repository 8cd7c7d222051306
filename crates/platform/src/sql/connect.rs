use std::{path::Path, str::FromStr, time::Duration};

use anyhow::{Context, anyhow, bail};
use madang_protocol::Secret;
use sqlx::{
    ConnectOptions, Executor, MySqlConnection, SqlitePool,
    mysql::{MySqlConnectOptions, MySqlPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::time::{Instant, sleep, timeout};

use super::{Db, Pools, migrate};

const SQLITE_READERS: u32 = 4;
const SQLITE_START_TIMEOUT: Duration = Duration::from_secs(10);
const SQLITE_BUSY: &str = "5";
const MYSQL_CONNECTIONS: u32 = 16;
const MYSQL_ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// Services start in any order, and MySQL's first start is slow.
const MYSQL_START_TIMEOUT: Duration = Duration::from_secs(120);

impl Db {
    /// Opens or makes the SQLite database at `file`, and migrates it.
    pub async fn open_sqlite(file: &Path) -> anyhow::Result<Self> {
        let options = SqliteConnectOptions::new()
            .filename(file)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // With less, a power failure could lose a write that was acknowledged.
            .synchronous(SqliteSynchronous::Full)
            .disable_statement_logging();
        let writer = (sqlite_writer(&options).await)
            .with_context(|| format!("cannot open the database {}", file.display()))?;
        migrate::sqlite(&writer).await?;
        let readers = sqlite_pool(SQLITE_READERS).connect_lazy_with(options);
        Ok(Self(Pools::Sqlite { writer, readers }))
    }

    /// Waits for the MySQL or MariaDB server at `url`, and migrates its database.
    pub async fn open_mysql(url: &Secret) -> anyhow::Result<Self> {
        let options = mysql_options(url)?;
        migrate::mysql(first_connection(&options).await?).await?;
        let pool = MySqlPoolOptions::new()
            .max_connections(MYSQL_CONNECTIONS)
            .acquire_timeout(MYSQL_ACQUIRE_TIMEOUT)
            // The default level takes gap locks, on which unrelated rooms would deadlock.
            .after_connect(|connection, _| {
                let level = "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED";
                Box::pin(async move { connection.execute(level).await.map(drop) })
            })
            .connect_lazy_with(options);
        Ok(Self(Pools::MySql(pool)))
    }
}

fn sqlite_pool(size: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new().max_connections(size).test_before_acquire(false)
}

/// When services race to put a new file into WAL mode, SQLite refuses the losers without waiting.
async fn sqlite_writer(options: &SqliteConnectOptions) -> sqlx::Result<SqlitePool> {
    let give_up_at = Instant::now() + SQLITE_START_TIMEOUT;
    loop {
        let pool = sqlite_pool(1).idle_timeout(None).max_lifetime(None);
        match pool.connect_with(options.clone()).await {
            Err(sqlx::Error::Database(error))
                if error.code().as_deref() == Some(SQLITE_BUSY) && Instant::now() < give_up_at =>
            {
                sleep(Duration::from_millis(20)).await;
            }
            outcome => return outcome,
        }
    }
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
    let mut told = false;
    loop {
        let cause = match timeout(MYSQL_ACQUIRE_TIMEOUT, options.connect()).await {
            Ok(Ok(connection)) => return Ok(connection),
            Ok(Err(sqlx::Error::Database(refusal))) => {
                bail!("--database-url: the server at {server} refused: {refusal}")
            }
            Ok(Err(error)) => anyhow!(error),
            Err(elapsed) => anyhow!(elapsed),
        };
        if Instant::now() > give_up_at {
            bail!("--database-url: cannot reach the server at {server}: {cause}");
        }
        if !std::mem::replace(&mut told, true) {
            tracing::warn!(%server, %cause, "waiting for the database");
        }
        sleep(Duration::from_millis(250)).await;
    }
}

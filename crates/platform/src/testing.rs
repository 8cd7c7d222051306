//! Storage for tests: a temporary SQLite file, or new databases on the servers that
//! `scripts/test storage` starts. Everything here panics where it fails.

use std::{ffi::OsString, sync::Arc, time::Duration};

use clap::{Args, Command, FromArgMatches};
use madang_protocol::random_code;
use sqlx::{AssertSqlSafe, Connection, MySqlConnection};
use tempfile::TempDir;
use tokio::time::{Instant, sleep};
use url::Url;

use crate::{Platform, Settings, sql::Query};

/// How long a test waits for something that should happen, on however busy a machine.
pub const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backend {
    Sqlite,
    /// MySQL or MariaDB, without Redis.
    MySql,
    /// Redis, with the records in SQLite.
    Redis,
    MySqlAndRedis,
}

/// Empty storage that no other test shares. Keep it until the test ends.
pub struct Storage {
    folder: TempDir,
    pub database_url: Option<String>,
    pub redis_url: Option<String>,
}

impl Storage {
    pub async fn new(backend: Backend) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let mut storage = Self { folder, database_url: None, redis_url: None };
        if matches!(backend, Backend::MySql | Backend::MySqlAndRedis) {
            storage.database_url = Some(new_mysql_database().await.expect("a MySQL database"));
        }
        if matches!(backend, Backend::Redis | Backend::MySqlAndRedis) {
            storage.redis_url = Some(new_redis_database().await.expect("a Redis database"));
        }
        storage
    }

    /// The default settings on this storage, whatever `MADANG_*` variables are set.
    pub fn settings(&self) -> Settings {
        let mut flags: Vec<OsString> =
            vec!["test".into(), "--data-dir".into(), self.folder.path().into()];
        flags.extend(self.database_url.iter().map(|url| format!("--database-url={url}").into()));
        flags.extend(self.redis_url.iter().map(|url| format!("--redis-url={url}").into()));
        (Settings::augment_args(Command::new("test")).mut_args(|flag| flag.env(None)))
            .try_get_matches_from(flags)
            .and_then(|matches| Settings::from_arg_matches(&matches))
            .expect("valid settings")
    }

    /// Each call stands for one more process.
    pub async fn platform(&self) -> Arc<Platform> {
        Arc::new(Platform::open(self.settings()).await.expect("storage that opens"))
    }
}

/// Waits until `holds` is true.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let give_up_at = Instant::now() + PATIENCE;
    while !holds().await {
        assert!(Instant::now() < give_up_at, "waited in vain for {what}");
        sleep(Duration::from_millis(20)).await;
    }
}

/// How SQLite would run `query`, a step to a line.
pub async fn sqlite_plan(query: Query) -> String {
    let storage = Storage::new(Backend::Sqlite).await;
    let db = &storage.platform().await.db;
    let steps = query.after("EXPLAIN QUERY PLAN").all::<(i64, i64, i64, String)>(db).await;
    steps.expect("a valid query").into_iter().map(|(.., step)| step + "\n").collect()
}

fn server_url(variable: &str) -> anyhow::Result<Url> {
    let unset = |_| anyhow::anyhow!("{variable} is not set: run `scripts/test storage`");
    Ok(std::env::var(variable).map_err(unset)?.parse()?)
}

/// It goes with the server, whose data is thrown away.
async fn new_mysql_database() -> anyhow::Result<String> {
    let mut url = server_url("MADANG_TEST_DATABASE_URL")?;
    let name = format!("madang_test_{}", random_code(16));
    let mut server = MySqlConnection::connect(url.as_str()).await?;
    // The worst default that a user's database may have. The tables must not inherit it.
    let create = format!("CREATE DATABASE {name} CHARACTER SET latin1");
    sqlx::raw_sql(AssertSqlSafe(create)).execute(&mut server).await?;
    server.close().await?;
    url.set_path(&name);
    Ok(url.into())
}

/// Database 0 counts the ones that are taken.
async fn new_redis_database() -> anyhow::Result<String> {
    let mut url = server_url("MADANG_TEST_REDIS_URL")?;
    let config = redis::AsyncConnectionConfig::new()
        .set_connection_timeout(Some(PATIENCE))
        .set_response_timeout(Some(PATIENCE));
    let client = redis::Client::open(url.as_str())?;
    let mut server = client.get_multiplexed_async_connection_with_config(&config).await?;
    let number: u32 = redis::Cmd::incr("madang:test:databases", 1).query_async(&mut server).await?;
    url.set_path(&number.to_string());
    Ok(url.into())
}

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use madang_platform::{Settings, sql::mysql_options};
use sqlx::{
    ConnectOptions, Connection, mysql::MySqlConnectOptions, query_as, query_scalar,
    sqlite::SqliteConnectOptions,
};

use super::{Health, numbers};

pub async fn check(settings: &Settings) -> anyhow::Result<Health> {
    match settings.database_url()? {
        Some(url) => mysql(&mysql_options(&url)?).await,
        None => sqlite(&settings.data_dir()?).await,
    }
}

async fn sqlite(folder: &Path) -> anyhow::Result<Health> {
    let file = folder.join("madang.db");
    let shown = file.display();
    if let Some(nearest) = folder.ancestors().find(|it| it.exists()) {
        ensure!(nearest.is_dir(), "--data-dir: {} is not a folder", nearest.display());
    }
    if !file.try_exists().with_context(|| format!("--data-dir: cannot look for {shown}"))? {
        return Ok(Health::of(format!("SQLite: the first start will make {shown}")));
    }
    let unusable = |error| anyhow!("--data-dir: cannot use {shown}: {error}");
    let mut connection =
        SqliteConnectOptions::new().filename(&file).connect().await.map_err(unusable)?;
    // It takes the write lock, which proves the right to write.
    let tx = connection.begin_with("BEGIN IMMEDIATE").await.map_err(unusable)?;
    tx.rollback().await.map_err(unusable)?;
    connection.close().await.map_err(unusable)?;
    Ok(Health::of(format!("SQLite in {shown}")))
}

async fn mysql(options: &MySqlConnectOptions) -> anyhow::Result<Health> {
    let server = format!("{}:{}", options.get_host(), options.get_port());
    let mut connection = options.connect().await.map_err(|error| match error {
        sqlx::Error::Database(why) => {
            anyhow!("--database-url: the server at {server} refused: {why}")
        }
        error => anyhow!("--database-url: cannot reach the server at {server}: {error}"),
    })?;
    let version: String = query_scalar("SELECT VERSION()").fetch_one(&mut connection).await?;
    let (name, oldest) =
        if version.contains("MariaDB") { ("MariaDB", "10.11") } else { ("MySQL", "8.0.17") };
    let number = version.split('-').next().unwrap_or_default();
    ensure!(numbers(number) >= numbers(oldest), "{name} {number} is older than {oldest}");

    let variables =
        "SELECT CAST(@@read_only AS CHAR), CAST(@@innodb_flush_log_at_trx_commit AS CHAR)";
    let (read_only, flush): (String, String) =
        query_as(variables).fetch_one(&mut connection).await?;
    ensure!(
        matches!(&*read_only, "0" | "OFF"),
        "--database-url: the server at {server} is read-only"
    );
    connection.close().await?;

    let mut health = Health::of(format!("{name} {number} at {server}"));
    if matches!(&*flush, "0" | "2") {
        health.warnings.push(format!(
            "innodb_flush_log_at_trx_commit is {flush}, not 1: a crash can lose stored results"
        ));
    }
    Ok(health)
}

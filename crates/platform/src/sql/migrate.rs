//! Applies `migrations/`, whose README gives the rules for a file.
//!
//! sqlx's own migrator wants one set of files for each dialect, does not check that MariaDB gave
//! it its lock, and needs a repair by hand after a kill in the middle of a file.

use anyhow::{Context, ensure};
use sqlx::{
    AssertSqlSafe, Connection, MySqlConnection, SqlitePool, mysql::MySqlDatabaseError, query,
    query_scalar, raw_sql,
};

macro_rules! migrations {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../../../migrations/", $name, ".sql")))),+]
    };
}

const MIGRATIONS: &[(&str, &str)] = migrations![
    "0001_accounts",
    "0002_rooms",
    "0003_play",
    "0004_ranking",
    "0005_journal",
    "0006_relay",
    "0007_presence",
    "0008_fairness",
    "0009_logins",
    "0010_outages",
    "0011_server",
    "0012_daily",
    "0014_packs",
    "0015_moderation",
    "0016_seasons",
    "0017_queues",
    "0018_stats",
    "0020_bundles",
];

const MYSQL_ONLY: &str = "DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin";
const CREATE_HISTORY: &str =
    "CREATE TABLE IF NOT EXISTS migrations (name VARCHAR(100) NOT NULL PRIMARY KEY)";
const READ_HISTORY: &str = "SELECT name FROM migrations";
const ADD_TO_HISTORY: &str = "INSERT INTO migrations (name) VALUES (?)";
/// A table, a column or an index of that name exists.
const ALREADY_EXISTS: [u16; 3] = [1050, 1060, 1061];

fn missing(applied: Vec<String>) -> impl Iterator<Item = (&'static str, &'static str)> {
    MIGRATIONS.iter().copied().filter(move |(name, _)| !applied.iter().any(|it| it == name))
}

impl super::Db {
    /// Whether it has every table and column that this build reads.
    pub async fn is_migrated(&self) -> Result<bool, super::SqlError> {
        match super::sql(READ_HISTORY).all::<(String,)>(self).await {
            Ok(applied) => {
                Ok(missing(applied.into_iter().map(|(name,)| name).collect()).next().is_none())
            }
            // There is no history yet.
            Err(error) if error.is_refusal() => Ok(false),
            Err(error) => Err(error),
        }
    }
}

pub(super) async fn sqlite(writer: &SqlitePool) -> anyhow::Result<()> {
    let mut tx = writer.begin_with("BEGIN IMMEDIATE").await?;
    raw_sql(CREATE_HISTORY).execute(&mut *tx).await?;
    for (name, script) in missing(query_scalar(READ_HISTORY).fetch_all(&mut *tx).await?) {
        let script = AssertSqlSafe(for_dialect(script, "sqlite").replace(MYSQL_ONLY, ""));
        raw_sql(script).execute(&mut *tx).await.with_context(|| format!("migration {name}"))?;
        query(ADD_TO_HISTORY).bind(name).execute(&mut *tx).await?;
    }
    Ok(tx.commit().await?)
}

pub(super) async fn mysql(mut connection: MySqlConnection) -> anyhow::Result<()> {
    // The lock ends with the connection. Its name may have 64 characters.
    let lock = "SELECT GET_LOCK(CONCAT('madang.', LEFT(DATABASE(), 57)), 120)";
    let locked: Option<i64> = query_scalar(lock).fetch_one(&mut connection).await?;
    ensure!(locked == Some(1), "another service has been migrating the database for two minutes");

    let collation = exact_collation(&mut connection).await?;
    raw_sql(CREATE_HISTORY).execute(&mut connection).await?;
    for (name, script) in missing(query_scalar(READ_HISTORY).fetch_all(&mut connection).await?) {
        for statement in statements(&for_dialect(script, "mysql").replace("utf8mb4_bin", collation))
        {
            match raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await {
                Err(error) if !already_exists(&error) => {
                    return Err(error).with_context(|| format!("migration {name}"));
                }
                _ => {}
            }
        }
        query(ADD_TO_HISTORY).bind(name).execute(&mut connection).await?;
    }
    Ok(connection.close().await?)
}

/// `utf8mb4_bin` ignores trailing spaces, which SQLite does not. MySQL and MariaDB each have their
/// own name for the collation that compares every byte.
async fn exact_collation(connection: &mut MySqlConnection) -> sqlx::Result<&'static str> {
    let version: String = query_scalar("SELECT VERSION()").fetch_one(connection).await?;
    Ok(if version.contains("MariaDB") { "utf8mb4_nopad_bin" } else { "utf8mb4_0900_bin" })
}

/// The start of a file is for both dialects. What follows a line `-- dialect: NAME` is for one.
fn for_dialect(script: &str, dialect: &str) -> String {
    let mut parts = script.split("-- dialect: ");
    parts.next().into_iter().chain(parts.filter_map(|part| part.strip_prefix(dialect))).collect()
}

fn statements(script: &str) -> Vec<String> {
    let code: Vec<_> = script.lines().filter(|line| !line.trim_start().starts_with("--")).collect();
    code.split_inclusive(|line| line.trim_end().ends_with(';'))
        .map(|lines| lines.join("\n"))
        .filter(|statement| !statement.trim().is_empty())
        .collect()
}

fn already_exists(error: &sqlx::Error) -> bool {
    (error.as_database_error())
        .and_then(|error| error.try_downcast_ref::<MySqlDatabaseError>())
        .is_some_and(|error| ALREADY_EXISTS.contains(&error.number()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_listed_and_every_table_names_its_collation() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../migrations");
        let mut files: Vec<_> = (std::fs::read_dir(folder).unwrap())
            .filter_map(|file| {
                Some(file.ok()?.file_name().to_str()?.strip_suffix(".sql")?.to_owned())
            })
            .collect();
        files.sort();
        assert_eq!(files, MIGRATIONS.iter().map(|(name, _)| *name).collect::<Vec<_>>());

        for statement in MIGRATIONS.iter().flat_map(|(_, script)| statements(script)) {
            assert_eq!(
                statement.contains("CREATE TABLE"),
                statement.contains(MYSQL_ONLY),
                "{statement}"
            );
        }
    }
}

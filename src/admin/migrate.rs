//! Moves an embedded deployment's data to MySQL and Redis. The data folder is left as it is.

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressStyle};
use madang_platform::{Platform, Settings, sql::sql};

/// Copy a data folder into an empty MySQL database and Redis. Stop the servers first
#[derive(clap::Args)]
pub struct Migrate;

impl Migrate {
    /// The deployment to copy from. The URLs that were given name where the data is to go.
    pub fn source(&self, given: &Settings) -> Settings {
        given.embedded()
    }

    /// The records arrive last and in one transaction, so a second try is always safe.
    pub async fn run(self, from: &Platform, settings: Settings) -> anyhow::Result<String> {
        ensure!(
            settings.database_url()?.is_some() && settings.redis_url()?.is_some(),
            "give the new deployment's --database-url and --redis-url"
        );
        let _claim = from.claim_data_dir("game-svc")?;
        let to = Platform::open(settings).await?;
        ensure!(
            sql("SELECT 1 FROM players LIMIT 1").all::<(i64,)>(&to.db).await?.is_empty(),
            "--database-url: this database has players already, and nothing joins two deployments"
        );
        let journals = game_svc::copy_journals(from, &to).await?;

        let mut tables = from.db.tables().await?;
        tables.retain(|table| !game_svc::JOURNAL_TABLES.contains(&table.name.as_str()));
        let mut source = from.db.snapshot().await?;
        let mut rows = 0;
        for table in &tables {
            rows += table.count(&mut source).await?;
        }

        // It draws on standard error, and only if that is a terminal. Each row is also read back.
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left {msg:20}")?;
        let progress = ProgressBar::new(2 * rows).with_style(style);
        let mut target = to.db.begin().await?;
        for table in &tables {
            progress.set_message(table.name.clone());
            table.copy(&mut source, &mut target, &|| progress.inc(1)).await?;
        }
        let count = sql("SELECT (SELECT COUNT(*) FROM players), (SELECT COUNT(*) FROM logins),
             (SELECT COUNT(*) FROM match_results), (SELECT COUNT(*) FROM begun_matches)");
        let (accounts, logins, results, running): (i64, i64, i64, i64) =
            count.one(&mut target).await?;
        target.commit().await?;
        progress.finish_and_clear();

        Ok(format!(
            "copied, read back and found the same: {rows} rows and {journals} journals\n\
             accounts: {accounts}\nlogins: {logins}\nresults: {results}\nrunning matches: {running}"
        ))
    }
}

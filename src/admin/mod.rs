//! `madang admin`: an operator's commands. They work on the database, so servers may be running.
//!
//! Each group of commands has a file, and gives what is to be printed.

mod backup;
mod keys;
mod migrate;
mod players;
mod rankings;
mod rooms;
mod seasons;
mod staff;
mod webhooks;

use std::{io::Write, pin::pin, process::ExitCode, sync::Arc, time::Duration};

use anyhow::{Context, bail};
use game_svc::JournalCommand;
use madang_engine::GameRegistry;
use madang_platform::{Platform, Settings, command_line::show_only, stop_signal};
use madang_protocol::PageQuery;

/// A running server's moves wait as long, if a backup is in the way.
const CLOSE_PATIENCE: Duration = Duration::from_millis(50);

/// Look after players, staff, keys, rooms, seasons, webhooks, rankings, journals and backups
#[derive(clap::Args)]
#[command(mut_args = |setting| show_only(&["data", "redis", "webhook"], setting).global(true))]
pub struct Admin {
    #[command(flatten)]
    settings: Settings,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    #[command(flatten)]
    Players(players::Command),
    #[command(flatten)]
    Staff(staff::Command),
    #[command(flatten)]
    Keys(keys::Command),
    #[command(flatten)]
    Rooms(rooms::Command),
    #[command(flatten)]
    Seasons(seasons::Command),
    #[command(flatten)]
    Webhooks(webhooks::Command),
    #[command(flatten)]
    Rankings(rankings::Command),
    Backup(backup::Backup),
    Migrate(migrate::Migrate),
    #[command(flatten)]
    Journal(JournalCommand),
}

impl Admin {
    pub fn run(self, games: &GameRegistry) -> ExitCode {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let work = self.run_until_stopped(games);
        match runtime.context("cannot start").and_then(|runtime| runtime.block_on(work)) {
            Ok(report) => {
                // The work is done, whether or not anybody reads of it.
                let _ = writeln!(std::io::stdout(), "{report}");
                ExitCode::SUCCESS
            }
            Err(error) => {
                eprintln!("error: {error:#}");
                ExitCode::FAILURE
            }
        }
    }

    /// Dropping the work rolls it back, and removes a backup that is half written.
    async fn run_until_stopped(self, games: &GameRegistry) -> anyhow::Result<String> {
        let mut stop = pin!(stop_signal()?);
        let can_stop = self.task.can_stop();
        let deployment = self.task.deployment(&self.settings);
        let platform = tokio::select! {
            platform = Platform::open_existing(deployment) => Arc::new(platform?),
            () = &mut stop => bail!("stopped before the command began"),
        };
        let report = tokio::select! {
            report = self.task.run(platform.clone(), games, self.settings) => report,
            () = &mut stop, if can_stop => {
                bail!("stopped: the command has done all of its work or none")
            }
        };
        // What is committed stays, and the report may be the only sight of a new key.
        if let Err(error) = platform.db.close(CLOSE_PATIENCE).await {
            eprintln!("warning: cannot close the database: {error}");
        }
        report
    }
}

impl Task {
    /// The settings of the deployment that the task opens.
    fn deployment(&self, given: &Settings) -> Settings {
        match self {
            Self::Migrate(command) => command.source(given),
            _ => given.clone(),
        }
    }

    fn can_stop(&self) -> bool {
        match self {
            Self::Journal(command) => command.can_stop(),
            _ => true,
        }
    }

    /// Does the task, and says what was done.
    async fn run(
        self,
        platform: Arc<Platform>,
        games: &GameRegistry,
        given: Settings,
    ) -> anyhow::Result<String> {
        madang_bundles::refresh(&platform.db, games).await?;
        match self {
            Self::Players(command) => command.run(platform, games).await,
            Self::Staff(command) => command.run(&platform.db).await,
            Self::Keys(command) => command.run(&platform.db).await,
            Self::Rooms(command) => command.run(platform, games).await,
            Self::Seasons(command) => command.run(&platform, games).await,
            Self::Webhooks(command) => command.run(&platform).await,
            Self::Rankings(command) => command.run(&platform.db, games).await,
            Self::Backup(command) => command.run(&platform).await,
            Self::Migrate(command) => command.run(&platform, given).await,
            Self::Journal(command) => command.run(&platform).await,
        }
    }
}

/// Which page of a list to print.
#[derive(clap::Args)]
struct Paging {
    /// Rows on the page, from 1 to 100
    #[arg(long, default_value = "100", value_name = "ROWS")]
    limit: String,
    /// `next_cursor` from the page before
    #[arg(long)]
    cursor: Option<String>,
}

impl From<Paging> for PageQuery {
    fn from(Paging { limit, cursor }: Paging) -> Self {
        Self { limit: Some(limit), cursor }
    }
}

/// An answer as the server API gives it.
fn as_json(answer: impl serde::Serialize) -> anyhow::Result<String> {
    Ok(serde_json::to_string_pretty(&answer)?)
}

//! `madang admin`: an operator's commands. They work on the database, so servers may be running.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use anyhow::{Context, ensure};
use madang_platform::{Platform, Settings, records::access::Access};
use ranking_svc::admin as rankings;

/// The settings that say where the data is. The others are accepted, and left out of the help.
const STORAGE_SETTINGS: [&str; 5] =
    ["data_dir", "database_url", "database_url_file", "redis_url", "redis_url_file"];

/// Look after players, keys, rankings and backups
#[derive(clap::Args)]
#[command(mut_args = |setting| {
    let is_hidden = !STORAGE_SETTINGS.contains(&setting.get_id().as_str());
    setting.global(true).hide(is_hidden)
})]
pub struct Admin {
    #[command(flatten)]
    settings: Settings,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the players with this id, username or nickname
    Find { name: String },
    /// Keep a player out: their sockets close, and they leave their room and the leaderboards
    Ban { player_id: String },
    /// Let a player back in, with their places on the leaderboards
    Unban { player_id: String },
    /// Delete a player for good, as they could themselves
    Delete { player_id: String },
    /// Give an account a random password, print it, and end the account's logins
    ResetPassword { player_id: String },
    /// Sign access tokens with a new key. Nobody is signed out
    RotateKey {
        /// Refuse tokens under the old keys at once, as after a leak. Clients refresh and go on
        #[arg(long)]
        revoke_old: bool,
    },
    /// Make a finished match count for nothing, and rebuild the rankings without it
    Strike { match_id: String },
    /// Let a struck match count again
    Unstrike { match_id: String },
    /// Derive the leaderboards, ratings, profiles and trophies anew from the stored results
    Rebuild,
    /// Copy the SQLite database, running matches included, to a new file
    Backup { file: PathBuf },
}

impl Admin {
    pub fn run(self) -> ExitCode {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let work =
            async { self.task.run(Arc::new(Platform::open_existing(self.settings).await?)).await };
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
}

impl Task {
    /// Does the task, and says what was done.
    async fn run(self, platform: Arc<Platform>) -> anyhow::Result<String> {
        let accounts = room_svc::admin::Admin::new(platform.clone())?;
        Ok(match self {
            Self::Find { name } => {
                let found = accounts.find(&name).await?;
                ensure!(!found.is_empty(), "no player has that id, username or nickname");
                found.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
            }
            Self::Ban { player_id } => {
                format!("banned {}", accounts.set_access(&player_id, Access::Banned).await?)
            }
            Self::Unban { player_id } => {
                format!("unbanned {}", accounts.set_access(&player_id, Access::Allowed).await?)
            }
            Self::Delete { player_id } => {
                format!("deleted {}", accounts.set_access(&player_id, Access::Deleted).await?)
            }
            Self::ResetPassword { player_id } => {
                accounts.reset_password(&player_id).await?.expose().to_owned()
            }
            Self::RotateKey { revoke_old } => {
                format!("signing with the key {}", accounts.rotate_key(revoke_old).await?)
            }
            Self::Strike { match_id } => rebuilt(rankings::strike(&platform.db, &match_id).await?),
            Self::Unstrike { match_id } => {
                rebuilt(rankings::unstrike(&platform.db, &match_id).await?)
            }
            Self::Rebuild => rebuilt(rankings::rebuild(&platform.db).await?),
            Self::Backup { file } => back_up(&platform, &file).await?,
        })
    }
}

fn rebuilt(matches: i64) -> String {
    format!("rebuilt the rankings from {matches} match{}", if matches == 1 { "" } else { "es" })
}

async fn back_up(platform: &Platform, file: &Path) -> anyhow::Result<String> {
    let name = file.display();
    platform.db.copy_to(file).await.with_context(|| format!("cannot back up to {name}"))?;
    Ok(format!("backed up to {name}"))
}

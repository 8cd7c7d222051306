//! `madang admin`: an operator's commands. They work on the database, so servers may be running.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use anyhow::{Context, ensure};
use madang_engine::GameRegistry;
use madang_platform::{
    Platform, Settings,
    command_line::{path, show_only},
    records::access::Access,
};
use ranking_svc::admin as rankings;

/// Look after players, keys, rankings, journals and backups
#[derive(clap::Args)]
#[command(mut_args = |setting| show_only(&["data", "redis"], setting).global(true))]
pub struct Admin {
    #[command(flatten)]
    settings: Settings,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the players with this id, username or nickname
    Find {
        /// In any letter case
        name: String,
    },
    /// Keep a player out: their sockets close, and they leave their room and the leaderboards
    Ban(Player),
    /// Let a player back in, with their places on the leaderboards
    Unban(Player),
    /// Delete a player for good, as they could themselves
    Delete(Player),
    /// Give an account a random password, print it, and end the account's logins
    ResetPassword(Player),
    /// Sign access tokens with a new key. Nobody is signed out
    RotateKey {
        /// Refuse tokens under the old keys at once, as after a leak. Clients refresh and go on
        #[arg(long)]
        revoke_old: bool,
    },
    /// Make a finished match count for nothing, and rebuild the rankings without it
    Strike(Match),
    /// Let a struck match count again
    Unstrike(Match),
    /// Derive the leaderboards, ratings, profiles and trophies anew from the stored results
    Rebuild,
    /// Copy the SQLite database, running matches included, to a new file
    Backup {
        /// Where to write the copy. It must not exist yet
        #[arg(value_parser = path())]
        file: PathBuf,
    },
    #[command(flatten)]
    Journal(game_svc::JournalCommand),
}

#[derive(clap::Args)]
struct Player {
    /// The id that `madang admin find` lists
    player_id: String,
}

#[derive(clap::Args)]
struct Match {
    /// The id of a finished match, as in the address of its page
    match_id: String,
}

impl Admin {
    pub fn run(self, games: &GameRegistry) -> ExitCode {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let work = async {
            self.task.run(Arc::new(Platform::open_existing(self.settings).await?), games).await
        };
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
    async fn run(self, platform: Arc<Platform>, games: &GameRegistry) -> anyhow::Result<String> {
        let accounts = room_svc::admin::Admin::new(platform.clone(), games.clone())?;
        Ok(match self {
            Self::Find { name } => {
                let found = accounts.find(&name).await?;
                ensure!(!found.is_empty(), "no player has that id, username or nickname");
                found.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
            }
            Self::Ban(Player { player_id }) => {
                format!("banned {}", accounts.set_access(&player_id, Access::Banned).await?)
            }
            Self::Unban(Player { player_id }) => {
                format!("unbanned {}", accounts.set_access(&player_id, Access::Allowed).await?)
            }
            Self::Delete(Player { player_id }) => {
                format!("deleted {}", accounts.set_access(&player_id, Access::Deleted).await?)
            }
            Self::ResetPassword(Player { player_id }) => {
                accounts.reset_password(&player_id).await?.expose().to_owned()
            }
            Self::RotateKey { revoke_old } => {
                format!("signing with the key {}", accounts.rotate_key(revoke_old).await?)
            }
            Self::Strike(Match { match_id }) => {
                rebuilt(rankings::strike(&platform.db, games, &match_id).await?)
            }
            Self::Unstrike(Match { match_id }) => {
                rebuilt(rankings::unstrike(&platform.db, games, &match_id).await?)
            }
            Self::Rebuild => rebuilt(rankings::rebuild(&platform.db, games).await?),
            Self::Backup { file } => back_up(&platform, &file).await?,
            Self::Journal(command) => command.run(&platform).await?,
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

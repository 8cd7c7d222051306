//! Script games on their way from `--games-dir`, through SQL, into each service's registry.
//!
//! Only room-svc reads the folder. Every service goes by SQL alone, so all of them agree, and a
//! match finds its bundle whatever has become of the folder.

mod folder;
mod store;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use madang_engine::{AnyGame, GameRegistry};
use madang_platform::{Platform, clock, sql::SqlError};
use tokio::task::spawn_blocking;

use crate::folder::Folder;
pub use crate::store::{load, pin, refresh};

const PERIOD: Duration = Duration::from_secs(1);
/// A folder that has not changed is stored again this seldom, in case SQL has lost a write.
const PERIODS_PER_STORE: u64 = 60;
/// Far longer than lies between the loading of a bundle and the beginning of its match.
const PERIODS_PER_SWEEP: u64 = 600;

/// Keeps the registry's script games as SQL has them.
pub async fn follow(platform: &Platform, games: &GameRegistry) -> Result<(), SqlError> {
    refresh(&platform.db, games).await?;
    let (db, games) = (platform.db.clone(), games.clone());
    platform.tasks.spawn("follow script games", async move {
        let mut ticks = clock::every(PERIOD);
        for tick in 1_u64.. {
            ticks.tick().await;
            if let Err(error) = refresh(&db, &games).await {
                tracing::debug!(%error, "cannot read which script games are installed");
            }
            if tick.is_multiple_of(PERIODS_PER_SWEEP) {
                games.forget_unused_bundles();
            }
        }
    });
    Ok(())
}

/// Keeps SQL's installed games as the folder has them. With no folder, none is installed.
pub async fn watch_folder(
    platform: &Platform,
    games: &GameRegistry,
    path: Option<PathBuf>,
) -> anyhow::Result<()> {
    let db = platform.db.clone();
    let Some(path) = path else { return Ok(store::install(&db, &[]).await?) };
    let (mut folder, _) = scan(Folder::open(&path, games.built_in())?).await;
    // Another node may be storing the same, so a failure is only tried again.
    let mut is_stored = store::install(&db, folder.games()).await.is_ok();
    platform.tasks.spawn("watch --games-dir", async move {
        let mut ticks = clock::every(PERIOD);
        for tick in 1_u64.. {
            ticks.tick().await;
            let has_changed;
            (folder, has_changed) = scan(folder).await;
            if has_changed || !is_stored || tick.is_multiple_of(PERIODS_PER_STORE) {
                let stored = store::install(&db, folder.games()).await;
                is_stored = stored.is_ok();
                if let Err(error) = stored {
                    tracing::warn!(%error, "cannot store the games of --games-dir, and will try again");
                }
            }
        }
    });
    Ok(())
}

/// For a command with no server: installs the folder's games, and gives each unfit file's fault.
pub fn read_folder(path: &Path, games: &GameRegistry) -> anyhow::Result<Vec<String>> {
    let mut folder = Folder::open(path, games.built_in())?;
    folder.scan();
    games.install(folder.games().iter().map(|it| it.game.clone() as Arc<dyn AnyGame>).collect());
    Ok(folder.take_faults())
}

async fn scan(mut folder: Folder) -> (Folder, bool) {
    let scanning = spawn_blocking(move || {
        let has_changed = folder.scan();
        for fault in folder.take_faults() {
            tracing::error!(fault, "--games-dir: a bundle cannot be used");
        }
        if has_changed {
            let games = Vec::from_iter(folder.games().iter().map(|it| it.game.id()));
            tracing::info!(?games, "--games-dir is read");
        }
        (folder, has_changed)
    });
    match scanning.await {
        Ok(scanned) => scanned,
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        // The runtime is stopping.
        Err(_) => std::future::pending().await,
    }
}

//! Scheduled backups. The files' names are the schedule, so a restart neither skips nor repeats one.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Context;
use madang_protocol::Millis;
use prometheus_client::metrics::gauge::Gauge;
use time::{Date, Month, UtcDateTime};

use crate::{
    Platform, clock,
    command_line::{path, value, whole_number},
    private_files,
    sql::{Db, PARTIAL_BACKUP},
};

/// How soon a backup that failed is tried again.
const CHECK_PERIOD: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, clap::Args)]
pub struct BackupSettings {
    /// A folder to keep scheduled backups in [default: none are made]
    #[arg(long, env = "MADANG_BACKUP_DIR", value_name = "FOLDER", value_parser = path())]
    backup_dir: Option<PathBuf>,

    /// The time between them, such as 30m, 6h or 1d
    #[arg(long, env = "MADANG_BACKUP_EVERY", default_value = "1d")]
    #[arg(value_name = "TIME", value_parser = value(period))]
    backup_every: Duration,

    /// How many of them to keep
    #[arg(long, env = "MADANG_BACKUP_KEEP", default_value = "7")]
    #[arg(value_name = "COUNT", value_parser = whole_number(1..=1000_usize))]
    backup_keep: usize,
}

fn period(text: &str) -> Result<Duration, &'static str> {
    let text = text.to_lowercase();
    let seconds = [("s", 1), ("m", 60), ("h", 3600), ("d", 86_400)].into_iter().find_map(|unit| {
        let count: u16 = text.strip_suffix(unit.0)?.trim_end().parse().ok()?;
        Some(u64::from(count) * unit.1).filter(|seconds| *seconds > 0)
    });
    seconds.map(Duration::from_secs).ok_or("expected a time with its unit, such as 30m, 6h or 1d")
}

pub(crate) fn start(platform: &Platform) -> anyhow::Result<()> {
    let (settings, db) = (platform.settings.backups.clone(), platform.db.clone());
    let Some(folder) = settings.backup_dir.clone() else { return Ok(()) };
    let lock =
        private_files::make_folder(&folder).and_then(|()| File::create(folder.join(".lock")));
    let lock = lock.with_context(|| format!("--backup-dir: cannot use {}", folder.display()))?;
    let help = "When the newest scheduled backup was made, in seconds since 1970";
    let newest: Gauge = platform.metrics.register("last_backup_seconds", help, Gauge::default());
    platform.tasks.spawn("backups", async move {
        let mut ticks = clock::every(CHECK_PERIOD.min(settings.backup_every / 4));
        loop {
            ticks.tick().await;
            // Nodes may share the folder.
            let done = match lock.try_lock() {
                Ok(()) => back_up_if_due(&db, &folder, &settings).await,
                Err(TryLockError::WouldBlock) => continue,
                Err(TryLockError::Error(error)) => Err(error.into()),
            };
            match lock.unlock().map_err(Into::into).and(done) {
                Ok(made_at) => _ = newest.set(made_at / 1000),
                Err(error) => tracing::error!(error = format!("{error:#}"), "cannot make a backup"),
            }
        }
    });
    Ok(())
}

/// Gives the time of the newest backup.
async fn back_up_if_due(
    db: &Db,
    folder: &Path,
    settings: &BackupSettings,
) -> anyhow::Result<Millis> {
    let (now, mut earlier, mut partial) = (clock::now(), Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with(PARTIAL_BACKUP) {
            partial.push(folder.join(&name));
        }
        // One from the future, left by a wrong clock, must not hold the next ones up.
        earlier.extend(time_of(&name).filter(|at| *at <= now).map(|at| (at, name)));
    }
    earlier.sort();
    if let Some((at, _)) = earlier.last()
        && now - at < clock::millis(settings.backup_every)
    {
        return Ok(*at);
    }
    // Not at every look, since `madang admin backup` may be writing one.
    partial.iter().try_for_each(fs::remove_dir_all)?;
    let name = name_at(now)?;
    db.back_up(&folder.join(&name)).await?;
    tracing::info!(file = name, "made a backup");
    // Only now, so that a run of failures deletes nothing.
    for (_, name) in earlier.iter().rev().skip(settings.backup_keep - 1) {
        fs::remove_file(folder.join(name))?;
    }
    Ok(now)
}

fn name_at(moment: Millis) -> anyhow::Result<String> {
    let at = UtcDateTime::from_unix_timestamp(moment / 1000)?;
    let (hour, minute, second) = at.as_hms();
    Ok(format!("madang-{}T{hour:02}-{minute:02}-{second:02}Z.db", at.date()))
}

/// `None` for any file but a scheduled backup.
fn time_of(name: &str) -> Option<Millis> {
    let (year, rest) = name.strip_prefix("madang-")?.strip_suffix("Z.db")?.split_once('-')?;
    let numbers: Option<Vec<u8>> = rest.split(['-', 'T']).map(|it| it.parse().ok()).collect();
    let [month, day, hour, minute, second] = numbers?.try_into().ok()?;
    let date = Date::from_calendar_date(year.parse().ok()?, Month::try_from(month).ok()?, day);
    Some(date.ok()?.with_hms(hour, minute, second).ok()?.as_utc().unix_timestamp() * 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_half_written_backup_is_removed_only_when_the_next_is_due() {
        let folder = tempfile::TempDir::new().unwrap();
        let db = Db::open_sqlite(&folder.path().join("madang.db")).await.unwrap();
        let backup_every = Duration::from_secs(3600);
        let settings = BackupSettings { backup_dir: None, backup_every, backup_keep: 1 };
        let partial = folder.path().join(format!("{PARTIAL_BACKUP}1"));
        for is_due in [true, false] {
            fs::create_dir(&partial).unwrap();
            back_up_if_due(&db, folder.path(), &settings).await.unwrap();
            assert_eq!(partial.exists(), !is_due);
        }
    }

    #[test]
    fn a_name_gives_its_time_back_and_other_files_have_none() {
        assert_eq!(name_at(1_790_000_000_999).unwrap(), "madang-2026-09-21T14-13-20Z.db");
        assert_eq!(time_of("madang-2026-09-21T14-13-20Z.db"), Some(1_790_000_000_000));
        for other in ["madang.db", "madang-2026-09-21.db", "madang-2026-13-21T14-13-20Z.db"] {
            assert_eq!(time_of(other), None);
        }
    }
}

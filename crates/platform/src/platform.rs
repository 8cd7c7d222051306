use std::{
    fs::{File, TryLockError},
    hash::Hash,
    path::Path,
};

use anyhow::{Context, bail};
use madang_protocol::text::WordList;

use crate::{
    Bus, Limiter, Metrics, OpenFiles, Rate, Redis, Settings, Tasks, auth::Verifier,
    http::AnswerBudget, private_files, sql::Db,
};

const DATABASE_FILE: &str = "madang.db";

/// What a process's services stand on.
pub struct Platform {
    pub settings: Settings,
    pub db: Db,
    /// `None` in the embedded deployment.
    pub redis: Option<Redis>,
    pub bus: Bus,
    pub tokens: Verifier,
    pub metrics: Metrics,
    pub open_files: OpenFiles,
    pub tasks: Tasks,
    pub answers: AnswerBudget,
    pub words: WordList,
}

impl Platform {
    /// Connects and migrates.
    pub async fn open(settings: Settings) -> anyhow::Result<Self> {
        let open_files = OpenFiles::raise_limit()?;
        let words = settings.read_word_list()?.unwrap_or_default();
        let redis = settings.redis_url()?.as_ref().map(Redis::open).transpose()?;
        let db = match settings.database_url()? {
            Some(url) => Db::open_mysql(&url).await?,
            None => {
                let folder = settings.data_dir()?;
                make_private_folder(&folder)?;
                Db::open_sqlite(&folder.join(DATABASE_FILE)).await?
            }
        };
        let tokens = Verifier::new(db.clone());
        tokens.reload().await?;
        let tasks = Tasks::on_current_runtime();
        tasks.spawn("watch the database", db.clone().watch());
        let bus = Bus::new(redis.clone(), tasks.clone());
        let (metrics, answers) = (Metrics::new(), AnswerBudget::new(settings.rate_limit_scale));
        Ok(Self { settings, db, redis, bus, tokens, metrics, open_files, tasks, answers, words })
    }

    /// As [`Self::open`], for a command to which a mistyped folder must not look like an empty one.
    pub async fn open_existing(settings: Settings) -> anyhow::Result<Self> {
        if settings.database_url()?.is_none() {
            let file = settings.data_dir()?.join(DATABASE_FILE);
            if !file.is_file() {
                let file = file.display();
                bail!(
                    "there is no database at {file}: give the server's --data-dir or --database-url"
                );
            }
        }
        Self::open(settings).await
    }

    /// The database as it is, for a command that changes nothing. `None` if there is none yet.
    pub async fn inspect_database(settings: &Settings) -> anyhow::Result<Option<Db>> {
        if let Some(url) = settings.database_url()? {
            return Db::inspect_mysql(&url).map(Some);
        }
        let file = settings.data_dir()?.join(DATABASE_FILE);
        Ok(file.is_file().then(|| Db::inspect_sqlite(&file)))
    }

    pub fn limiter<K: Hash + Eq + Clone>(&self, rate: Rate) -> Limiter<K> {
        Limiter::new(rate, self.settings.rate_limit_scale)
    }

    /// Keeps a second `service` off this data folder while the file is held. The system lets go of
    /// it when the process dies.
    pub fn claim_data_dir(&self, service: &str) -> anyhow::Result<Option<File>> {
        if self.settings.database_url()?.is_some() {
            return Ok(None);
        }
        let folder = self.settings.data_dir()?;
        let claim = File::create(folder.join(format!("{service}.lock")))?;
        match claim.try_lock() {
            Ok(()) => Ok(Some(claim)),
            Err(TryLockError::WouldBlock) => bail!(
                "--data-dir: another Madang is using {}: stop it, or choose another folder",
                folder.display()
            ),
            Err(TryLockError::Error(error)) => Err(error).context("--data-dir: cannot lock it"),
        }
    }
}

pub(crate) fn make_private_folder(folder: &Path) -> anyhow::Result<()> {
    private_files::make_folder(folder)
        .with_context(|| format!("--data-dir: cannot make the folder {}", folder.display()))
}

//! One moment of the database, as a new SQLite file, while others go on using it.

use std::{fs::File, path::Path, time::Duration};

use anyhow::{Context, ensure};

use super::{Db, Pools};

/// Starts the name of the folder in which a backup is written, beside the place where it will be.
pub(crate) const PARTIAL_BACKUP: &str = ".madang-partial-";

impl Db {
    /// `file` appears only when it is whole. It holds the signing key, so only its owner can read it.
    pub async fn back_up(&self, file: &Path) -> anyhow::Result<()> {
        ensure!(!file.try_exists()?, "it exists already");
        // SQLite would read a relative name that starts with `file:` as a URI.
        let file = std::path::absolute(file)?;
        let folder = file.parent().context("it is not a file's name")?;
        let partial = tempfile::Builder::new().prefix(PARTIAL_BACKUP).tempdir_in(folder)?;
        let copy = tempfile::NamedTempFile::new_in(&partial)?;
        match &self.0 {
            Pools::Sqlite { readers, .. } => {
                let name = copy.path().to_str().context("its name is not UTF-8")?;
                sqlx::query("VACUUM INTO ?").bind(name).execute(readers).await?;
            }
            Pools::MySql(_) => self.copy_to_sqlite(copy.path()).await?,
        }
        let folder = folder.to_owned();
        let keep = move || {
            copy.as_file().sync_all()?;
            copy.persist_noclobber(file)?;
            if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
        };
        Ok(tokio::task::spawn_blocking(keep).await??)
    }

    async fn copy_to_sqlite(&self, file: &Path) -> anyhow::Result<()> {
        let copy = Self::open_sqlite(file).await?;
        let tables = copy.tables().await?;
        let (mut from, mut to) = (self.snapshot().await?, copy.begin().await?);
        for table in tables {
            table.copy(&mut from, &mut to, &|| {}).await?;
        }
        to.commit().await?;
        Ok(copy.close(Duration::from_secs(5)).await?)
    }
}

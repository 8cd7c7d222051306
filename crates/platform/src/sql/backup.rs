use std::{
    fs::{self, File},
    path::{self, Path},
};

use anyhow::{Context, bail};

use super::{Db, Pools};

impl Db {
    /// Writes one moment of a SQLite database to a new file, while others go on using it.
    pub async fn copy_to(&self, file: &Path) -> anyhow::Result<()> {
        let Pools::Sqlite { readers, .. } = &self.0 else {
            bail!("this copies SQLite only: use mysqldump or mariadb-dump");
        };
        // SQLite would read a relative name that starts with `file:` as a URI.
        let whole_path = path::absolute(file)?;
        let name = whole_path.to_str().context("its name is not UTF-8")?;
        let mut options = File::options();
        // It will hold the signing key.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let copy = options.write(true).create_new(true).open(file)?;
        if let Err(error) = sqlx::query("VACUUM INTO ?").bind(name).execute(readers).await {
            // Half a backup must not be taken for a whole one.
            let _ = fs::remove_file(file);
            return Err(error.into());
        }
        Ok(copy.sync_all()?)
    }
}

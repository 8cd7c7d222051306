use std::path::PathBuf;

use anyhow::Context;
use madang_platform::{Platform, command_line::path};

/// Copy the database to a new SQLite file
#[derive(clap::Args)]
pub struct Backup {
    /// Where to write the copy. It must not exist yet
    #[arg(value_parser = path())]
    file: PathBuf,
}

impl Backup {
    pub async fn run(self, platform: &Platform) -> anyhow::Result<String> {
        let name = self.file.display();
        let copied = platform.db.back_up(&self.file).await;
        copied.with_context(|| format!("cannot back up to {name}"))?;
        Ok(format!("backed up to {name}"))
    }
}

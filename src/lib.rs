//! Madang as a library: a server with games of your own beside the built-in ones.
//!
//! `docs/adding-a-game.md` shows a whole crate. Its `main` is
//! `Madang::builder().game::<Lowest>().run()`, or, in a program with a Tokio runtime of its own:
//!
//! ```no_run
//! use madang::{Madang, Settings, madang_engine::Game};
//!
//! async fn host<G: Game>() -> Result<(), Box<dyn std::error::Error>> {
//!     Ok(Madang::builder().game::<G>().serve(Settings::from_command_line()).await?)
//! }
//! ```

mod admin;
mod cli;
mod doctor;
mod serve;
mod simulate;

use std::{path::PathBuf, process::ExitCode};

use anyhow::anyhow;
use madang_engine::{Game, GameRegistry};
// What a game is written with, in the versions that Madang's own types come from.
pub use {madang_engine, madang_protocol, rand, serde_json, utoipa};

pub use crate::serve::Settings;

/// A server, and the games that it hosts.
#[derive(Debug, Clone)]
pub struct Madang {
    games: GameRegistry,
    games_dir: Option<PathBuf>,
}

impl Madang {
    /// Starts with the built-in games.
    pub fn builder() -> Self {
        Self { games: madang_games::builtin(), games_dir: None }
    }

    #[must_use]
    pub fn game<G: Game>(self) -> Self {
        Self { games: self.games.with::<G>(), ..self }
    }

    /// The folder of script games, unless `--games-dir` names another.
    #[must_use]
    pub fn games_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { games_dir: Some(folder.into()), ..self }
    }

    /// Is the whole `madang` command: `serve`, `admin`, `simulate` and `doctor`. Call it from a
    /// plain `main`, since it starts its own runtime.
    pub fn run(self) -> ExitCode {
        if let Err(why) = self.games.check() {
            eprintln!("error: {why}");
            return ExitCode::FAILURE;
        }
        cli::run(&self.games, self.games_dir)
    }

    /// Serves, as `madang serve` does, until the process is told to stop.
    pub async fn serve(self, settings: Settings) -> anyhow::Result<()> {
        self.games.check().map_err(|why| anyhow!(why))?;
        settings.or_games_dir(self.games_dir).serve(&self.games).await
    }
}

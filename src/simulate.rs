//! `madang simulate`: matches between bots, with no server and no waiting.

use std::{
    fs, io::Write, num::NonZero, panic::resume_unwind, path::PathBuf, process::ExitCode, thread,
};

use anyhow::{Context, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use madang_engine::{
    GameRegistry,
    series::{Played, Report, Series},
};
use madang_platform::command_line::{path, whole_number};
use madang_protocol::{Rejection, json, limits::SEATS};
use serde_json::Value;

const MOST_MATCHES: u32 = 10_000_000;

/// Play matches between bots, and print how often each side wins
#[derive(clap::Args)]
pub struct Simulate {
    /// The game to play, by its id in GET /api/v1/games [default: the first there]
    #[arg(long)]
    game: Option<String>,
    /// A folder of script games, such as liar.game.json
    #[arg(long, env = "MADANG_GAMES_DIR", value_name = "FOLDER", value_parser = path())]
    games_dir: Option<PathBuf>,
    /// A preset, with the settings that quick join gives it
    #[arg(long, conflicts_with = "settings")]
    preset: Option<String>,
    /// A room's settings, as JSON
    #[arg(long, value_name = "JSON")]
    settings: Option<String>,
    /// A pack of roles and deals, as a JSON file. Its first deal is played unless one is named
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// A suggested deal of the pack or the library, by its id
    #[arg(long, value_name = "ID")]
    deal: Option<String>,
    /// How many bots play [default: as many as the settings are for, or else a room's usual capacity]
    #[arg(long, value_name = "COUNT", value_parser = whole_number(1..=SEATS))]
    players: Option<usize>,
    /// How many matches to play
    #[arg(long, default_value_t = 1000, value_name = "COUNT")]
    #[arg(value_parser = whole_number(1..=MOST_MATCHES))]
    matches: u32,
    /// With the same seed, the same build plays the same matches
    #[arg(long, default_value_t = 0, value_parser = whole_number(0..=u64::MAX))]
    seed: u64,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub fn or_games_dir(self, folder: Option<PathBuf>) -> Self {
        Self { games_dir: self.games_dir.or(folder), ..self }
    }

    pub fn run(self, games: &GameRegistry) -> ExitCode {
        let printed = self.report(games).and_then(|report| {
            let text = if self.json { json::to_string(&report) } else { report.to_string() };
            writeln!(std::io::stdout(), "{text}").context("cannot print the report")
        });
        match printed {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                eprintln!("error: {error:#}");
                ExitCode::FAILURE
            }
        }
    }

    fn report(&self, games: &GameRegistry) -> anyhow::Result<Report> {
        if let Some(folder) = &self.games_dir {
            let faults = madang_bundles::read_folder(folder, games)?;
            faults.iter().for_each(|fault| eprintln!("warning: {fault}"));
        }
        let first = games.iter().next().map(|game| game.id());
        let rules =
            games.find(self.game.as_deref().or(first).unwrap_or_default()).map_err(cause)?;
        let mut settings: Value = match &self.settings {
            Some(text) => {
                json::object(text.as_bytes()).map_err(cause).context("--settings")?.into()
            }
            None => rules.quick_join_settings(self.preset.as_deref()),
        };
        if let Some(path) = &self.pack {
            let read = |bytes: Vec<u8>| rules.read_pack(&json::large_object(&bytes)?.into());
            let pack = fs::read(path).map_err(Into::into).and_then(|it| read(it).map_err(cause));
            settings["pack"] = pack.with_context(|| format!("--pack {}", path.display()))?;
        }
        if let Some(deal) = &self.deal {
            settings["deal"] = deal.as_str().into();
        }
        let series = Series::new(rules, &settings, self.players, self.seed).map_err(cause)?;

        // It draws on standard error, and only if that is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left")?;
        let progress = ProgressBar::new(self.matches.into()).with_style(style);
        let played = play_on_every_core(&series, self.matches, || progress.inc(1));
        progress.finish_and_clear();
        match played {
            Ok(played) => Ok(Report::of(&series, &played)),
            Err(refusal) => bail!("a match could not be played: {}", refusal.detail),
        }
    }
}

fn play_on_every_core(
    series: &Series,
    matches: u32,
    on_each: impl Fn() + Sync,
) -> Result<Vec<Played>, Rejection> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let share = |core: usize| -> Result<Vec<Played>, Rejection> {
        let numbers = (0..matches).skip(core).step_by(cores);
        numbers.map(|number| series.play(number).inspect(|_| on_each())).collect()
    };
    thread::scope(|scope| {
        let shares = Vec::from_iter((0..cores).map(|core| scope.spawn(move || share(core))));
        let mut played = Vec::new();
        for share in shares {
            played.extend(share.join().unwrap_or_else(|panic| resume_unwind(panic))?);
        }
        Ok(played)
    })
}

fn cause(refusal: Rejection) -> anyhow::Error {
    anyhow!("{}", refusal.detail)
}

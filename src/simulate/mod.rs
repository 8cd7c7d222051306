//! `madang simulate`: matches between bots, with no server and no waiting.

mod play;
mod report;

use std::{io::Write, process::ExitCode};

use anyhow::{Context, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use madang_engine::GameRegistry;
use madang_platform::command_line::whole_number;
use madang_protocol::{Rejection, json, limits::SEATS};

use self::{play::Series, report::Report};

const MOST_MATCHES: u32 = 10_000_000;

/// Play matches between bots, and print how often each team wins
#[derive(clap::Args)]
pub struct Simulate {
    /// The game to play, by its id in GET /api/v1/games [default: the first there]
    #[arg(long)]
    game: Option<String>,
    /// A preset, with the settings that quick join gives it
    #[arg(long, conflicts_with = "settings")]
    preset: Option<String>,
    /// A room's settings, as JSON
    #[arg(long, value_name = "JSON")]
    settings: Option<String>,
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
        let first = games.iter().next().map(|game| game.id());
        let rules =
            games.find(self.game.as_deref().or(first).unwrap_or_default()).map_err(cause)?;
        let settings = match &self.settings {
            Some(text) => {
                json::object(text.as_bytes()).map_err(cause).context("--settings")?.into()
            }
            None => rules.quick_join_settings(self.preset.as_deref()),
        };
        let plan = rules.plan_room(&settings).map_err(cause)?;
        let players = (self.players)
            .or_else(|| rules.players_wanted(&settings))
            .unwrap_or(plan.default_capacity);
        let setup = rules.setup(&settings, players).map_err(cause)?;
        let series = Series { rules, setup, players, seed: self.seed, matches: self.matches };

        // It draws on standard error, and only if that is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left")?;
        let progress = ProgressBar::new(self.matches.into()).with_style(style);
        let played = series.play(|| progress.inc(1));
        progress.finish_and_clear();
        match played {
            Ok(played) => Ok(Report::of(&series, plan, &played)),
            Err(refusal) => bail!("a match could not be played: {}", refusal.detail),
        }
    }
}

fn cause(refusal: Rejection) -> anyhow::Error {
    anyhow!("{}", refusal.detail)
}

//! The `madang` command. Each subcommand has a file.

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use madang_engine::GameRegistry;

use crate::{admin, doctor, serve, simulate};

/// An open backend for party games played face to face over video.
#[derive(Parser)]
#[command(name = "madang", version, propagate_version = true)]
enum Command {
    Serve(serve::Settings),
    Admin(admin::Admin),
    Simulate(simulate::Simulate),
    Doctor(doctor::Doctor),
}

pub fn run(games: &GameRegistry, games_dir: Option<PathBuf>) -> ExitCode {
    match madang_platform::command_line::parse() {
        Command::Serve(settings) => settings.or_games_dir(games_dir).run(games),
        Command::Admin(admin) => admin.run(games),
        Command::Simulate(simulate) => simulate.or_games_dir(games_dir).run(games),
        Command::Doctor(doctor) => doctor.or_games_dir(games_dir).run(games),
    }
}

//! The `madang` command. Each subcommand has a file.

mod serve;

use std::process::ExitCode;

use clap::Parser;

/// An open backend for party games played face to face over video.
#[derive(Parser)]
#[command(name = "madang", version)]
enum Command {
    Serve(serve::Serve),
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Serve(serve) => serve.run(),
    }
}

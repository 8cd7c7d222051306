//! The `madang` command. Each subcommand has a file.

mod admin;
mod doctor;
mod serve;
mod simulate;

use std::process::ExitCode;

use clap::Parser;

/// An open backend for party games played face to face over video.
#[derive(Parser)]
#[command(name = "madang", version, propagate_version = true)]
enum Command {
    Serve(serve::Serve),
    Admin(admin::Admin),
    Simulate(simulate::Simulate),
    Doctor(doctor::Doctor),
}

/// With thousands of rooms, the system's allocator spends much of its time on cache misses.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match madang_platform::command_line::parse() {
        Command::Serve(serve) => serve.run(),
        Command::Admin(admin) => admin.run(),
        Command::Simulate(simulate) => simulate.run(),
        Command::Doctor(doctor) => doctor.run(),
    }
}

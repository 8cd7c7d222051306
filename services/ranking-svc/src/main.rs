use std::process::ExitCode;

use clap::Parser;

/// Madang's ranking service: finished matches, replays, leaderboards, ratings and trophies.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    settings: madang_platform::Settings,
    // Unused here, but one set of flags starts every service.
    #[command(flatten)]
    _media: madang_media::MediaSettings,
}

fn main() -> ExitCode {
    let Arguments { settings, .. } = madang_platform::command_line::parse();
    madang_platform::run(settings, async |platform| {
        Ok(vec![ranking_svc::start(platform, madang_games::builtin()).await?])
    })
}

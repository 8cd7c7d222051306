use std::process::ExitCode;

use clap::Parser;

/// Madang's game service: matches, sockets and media rights.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    settings: madang_platform::Settings,
    #[command(flatten)]
    media: madang_media::MediaSettings,
}

/// With thousands of rooms, the system's allocator spends much of its time on cache misses.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { settings, media } = madang_platform::command_line::parse();
    madang_platform::run(settings, async |platform| {
        let media = game_svc::MediaBackend::openvidu(&media)?;
        Ok(vec![game_svc::start(platform, madang_games::builtin(), media).await?])
    })
}

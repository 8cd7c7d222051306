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

fn main() -> ExitCode {
    let Arguments { settings, media } = Arguments::parse();
    madang_platform::run(settings, async |platform| {
        Ok(vec![game_svc::start(platform, &media).await?])
    })
}

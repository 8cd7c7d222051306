use std::process::ExitCode;

use clap::Parser;

/// Madang's room service: sign-in, tokens and rooms.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    settings: madang_platform::Settings,
    #[command(flatten)]
    site: room_svc::SiteSettings,
    // Unused here, but one set of flags starts every service.
    #[command(flatten)]
    _media: madang_media::MediaSettings,
}

fn main() -> ExitCode {
    let Arguments { settings, site, .. } = madang_platform::command_line::parse();
    madang_platform::run(settings, async |platform| {
        Ok(vec![room_svc::start(platform, madang_games::builtin(), &site).await?])
    })
}

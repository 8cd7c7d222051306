use std::process::ExitCode;

use game_svc::VideoSettings;
use madang_platform::Settings;

/// Run all three services in one process
#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    site: room_svc::SiteSettings,
    #[command(flatten)]
    video: VideoSettings,
}

impl Serve {
    pub fn run(self) -> ExitCode {
        madang_platform::run(self.settings, async |platform| {
            let games = madang_games::builtin();
            let media = self.video.backend(&platform).await?;
            // First, since it claims the data folder: a second server stops before it does any work.
            let game = game_svc::start(platform.clone(), games.clone(), media).await?;
            let room = room_svc::start(platform.clone(), games.clone(), &self.site).await?;
            Ok(vec![room, game, ranking_svc::start(platform, games).await?])
        })
    }
}

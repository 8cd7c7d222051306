use std::{path::PathBuf, process::ExitCode, sync::Arc};

use game_svc::{MediaBackend, VideoSettings};
use madang_engine::GameRegistry;
use madang_platform::{Platform, Service, command_line, https::HttpsSettings};
use madang_protocol::keyword_enum;

/// Run all three services in one process
#[derive(clap::Parser)]
#[group(skip)]
pub struct Settings {
    /// Run only one of them, as a node of the scaled deployment: room, game or ranking
    #[arg(long, env = "MADANG_SERVICE", value_name = "NAME")]
    #[arg(value_parser = command_line::value(str::parse::<ServiceName>))]
    #[arg(conflicts_with_all = ["lan", "domain", "tls_cert"])]
    service: Option<ServiceName>,
    #[command(flatten)]
    platform: madang_platform::Settings,
    #[command(flatten)]
    https: HttpsSettings,
    #[command(flatten)]
    site: room_svc::SiteSettings,
    #[command(flatten)]
    video: VideoSettings,
}

keyword_enum! {
    enum ServiceName { Room = "room", Game = "game", Ranking = "ranking" }
}

impl Settings {
    /// Reads the flags and variables of `madang serve`. A bad one ends the process, with a message.
    pub fn from_command_line() -> Self {
        command_line::parse()
    }

    /// Takes the builder's folder of script games, unless the operator has named one.
    pub(crate) fn or_games_dir(mut self, folder: Option<PathBuf>) -> Self {
        self.site.games_dir = self.site.games_dir.or(folder);
        self
    }

    pub(crate) fn run(self, games: &GameRegistry) -> ExitCode {
        madang_platform::run(self.platform(), async |it| self.start(it, games).await)
    }

    pub(crate) async fn serve(self, games: &GameRegistry) -> anyhow::Result<()> {
        madang_platform::serve(self.platform(), async |it| self.start(it, games).await).await
    }

    fn platform(&self) -> madang_platform::Settings {
        let mut settings = self.platform.clone();
        settings.https = self.https.clone();
        settings
    }

    async fn start(
        &self,
        platform: Arc<Platform>,
        games: &GameRegistry,
    ) -> anyhow::Result<Vec<Arc<dyn Service>>> {
        let runs = |name| self.service.is_none_or(|only| only == name);
        let mut services = Vec::new();
        // First, since it claims the data folder: a second server stops before it does any work.
        if runs(ServiceName::Game) {
            // The built-in relay is for one machine, so a node of several does without it.
            let media = match self.service {
                Some(_) if !self.video.no_video => MediaBackend::openvidu(&self.video.openvidu)?,
                _ => self.video.backend(&platform).await?,
            };
            services.push(game_svc::start(platform.clone(), games.clone(), media).await?);
        }
        if runs(ServiceName::Room) {
            services.insert(0, room_svc::start(platform.clone(), games.clone(), &self.site).await?);
        }
        if runs(ServiceName::Ranking) {
            services.push(ranking_svc::start(platform, games.clone()).await?);
        }
        Ok(services)
    }
}

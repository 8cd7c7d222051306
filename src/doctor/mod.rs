//! `madang doctor`: tries each server that the settings name, and changes nothing.

mod games;
mod https;
mod journals;
mod redis;
mod rooms;
mod sql;
mod turn;
mod video;

use std::{io::Write, path::PathBuf, process::ExitCode, time::Duration};

use anyhow::anyhow;
use game_svc::VideoSettings;
use madang_engine::GameRegistry;
use madang_platform::{Settings, command_line::show_only, https::HttpsSettings};

/// Longer than a call to OpenVidu, whose own error says more.
const TIMEOUT: Duration = Duration::from_secs(8);
/// How the names of the settings that matter here start.
const CHECKED: &[&str] = &[
    "given_listen",
    "lan",
    "domain",
    "acme",
    "tls",
    "data",
    "redis",
    "site_dir",
    "word_list",
    "web_dir",
    "games_dir",
    "accept_volatile",
    "no_video",
    "media",
    "turn",
    "openvidu",
];

/// Check HTTPS, SQL, Redis, rooms, journals, video, script games and the site's folder, with the settings that `serve` takes
#[derive(clap::Args)]
#[command(mut_args = |setting| show_only(CHECKED, setting))]
pub struct Doctor {
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    https: HttpsSettings,
    #[command(flatten)]
    site: room_svc::SiteSettings,
    #[command(flatten)]
    video: VideoSettings,
}

/// A part that works.
struct Health {
    summary: String,
    warnings: Vec<String>,
}

impl Health {
    fn of(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), warnings: Vec::new() }
    }
}

impl Doctor {
    pub fn or_games_dir(mut self, folder: Option<PathBuf>) -> Self {
        self.site.games_dir = self.site.games_dir.or(folder);
        self
    }

    pub fn run(self, games: &GameRegistry) -> ExitCode {
        match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime.block_on(self.report(games)),
            Err(error) => {
                eprintln!("error: cannot start: {error}");
                ExitCode::FAILURE
            }
        }
    }

    async fn report(mut self, games: &GameRegistry) -> ExitCode {
        let https = self.https.resolve(&mut self.settings);
        let (https, sql, redis, video) = tokio::join!(
            in_time(https::check(https, &self.settings)),
            in_time(sql::check(&self.settings)),
            in_time(redis::check(&self.settings)),
            in_time(video::check(&self.video, &self.settings)),
        );
        let mut code = ExitCode::SUCCESS;
        let video = (video::part(&self.video), video);
        let site = self.settings.site_dir.as_deref().map(|folder| {
            let site = room_svc::Site::open(&self.site, Some(folder), games)?;
            Ok(Health { summary: site.summary().into(), warnings: site.warnings().into() })
        });
        let words = self.settings.read_word_list().transpose().map(|list| {
            ("words", list.map(|list| Health::of(format!("{} entries", list.count()))))
        });
        let scripts = self.site.games_dir.as_deref().map(|it| ("games", games::check(it, games)));
        // It takes as long as there are journals, and each of its requests has a limit of its own.
        let journals = match (&sql, &redis) {
            (Ok(_), Ok(_)) => Some(("journals", journals::check(&self.settings, games).await)),
            _ => None,
        };
        let rooms = match &sql {
            Ok(_) => Some(("rooms", rooms::check(&self.settings).await)),
            Err(_) => None,
        };
        let servers = [("https", https), ("sql", sql), ("redis", redis)];
        let stores = servers.into_iter().chain(rooms).chain(journals);
        for (part, outcome) in
            stores.chain([video]).chain(scripts).chain(site.map(|it| ("site", it))).chain(words)
        {
            // The exit code tells the outcome to a reader who has gone.
            let say = |verdict: &str, text: &str| {
                let _ = writeln!(std::io::stdout(), "{verdict:<5} {part:<9} {text}");
            };
            match outcome {
                Ok(Health { summary, warnings }) => {
                    say("ok", &summary);
                    warnings.iter().for_each(|warning| say("warn", warning));
                }
                Err(error) => {
                    format!("{error:#}").lines().for_each(|line| say("FAIL", line));
                    code = ExitCode::FAILURE;
                }
            }
        }
        code
    }
}

async fn in_time(check: impl Future<Output = anyhow::Result<Health>>) -> anyhow::Result<Health> {
    let late = |_| anyhow!("no answer in {} s", TIMEOUT.as_secs());
    tokio::time::timeout(TIMEOUT, check).await.map_err(late)?
}

/// The numbers that a version such as `10.11.6-MariaDB` starts with, for comparing.
fn numbers(version: &str) -> Vec<u32> {
    version.split(['.', '-']).map_while(|part| part.parse().ok()).take(3).collect()
}

#[cfg(test)]
mod tests {
    use super::numbers;

    #[test]
    fn versions_compare_by_number() {
        assert_eq!(numbers("10.11.6-MariaDB-0+deb12u1"), [10, 11, 6]);
        assert_eq!(numbers("8.0.36-0ubuntu0.22.04.1"), [8, 0, 36]);
        assert!(numbers("10.6.1") < numbers("10.11") && numbers("10.11.0") >= numbers("10.11"));
    }
}

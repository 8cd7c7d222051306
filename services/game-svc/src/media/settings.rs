//! Which media server a process uses.

use std::{net::IpAddr, path::PathBuf};

use anyhow::bail;
use madang_media::{Media, MediaSettings};
use madang_platform::{
    Platform,
    command_line::{path, switch, value, whole_number},
    given_or_read,
};
use madang_protocol::{Secret, text::trim};
use madang_relay::{Config, TurnCredentials, TurnServer};

use super::{relay::token_key, turn_url::TurnUrl};

/// What carries video.
pub enum MediaBackend {
    Off,
    Relay(Config),
    OpenVidu(Media),
}

impl MediaBackend {
    /// The backend of the `game-svc` binary, which may be one node of many and so runs no relay.
    pub fn openvidu(settings: &MediaSettings) -> anyhow::Result<Self> {
        Ok(settings.connect()?.map_or(Self::Off, Self::OpenVidu))
    }
}

/// The video settings of `madang serve`.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Video, from the built-in relay")]
pub struct VideoSettings {
    /// Run games on text chat alone
    #[arg(long, env = "MADANG_NO_VIDEO", value_parser = switch())]
    pub no_video: bool,

    /// The one address that browsers send media to [default: each of this machine's]
    #[arg(long, env = "MADANG_MEDIA_IP", value_name = "IP", value_parser = value(media_ip))]
    pub media_ip: Option<IpAddr>,

    /// The UDP and TCP port for media; 0 takes a free one [default: 7882, or else a free one]
    #[arg(long, env = "MADANG_MEDIA_PORT", value_name = "PORT")]
    #[arg(value_parser = whole_number(0..=u16::MAX))]
    pub media_port: Option<u16>,

    /// Your TURN server's addresses, with commas between, such as turns:turn.example.com:443
    #[arg(long, env = "MADANG_TURN_URL", value_name = "URL", value_delimiter = ',')]
    #[arg(value_parser = value(TurnUrl::parse))]
    pub turn_url: Vec<TurnUrl>,

    /// The TURN account that browsers use [default: none, and the secret makes expiring ones]
    #[arg(long, env = "MADANG_TURN_USERNAME", value_name = "NAME")]
    pub turn_username: Option<String>,

    /// That account's password, or without one the TURN server's shared secret
    #[arg(long, env = "MADANG_TURN_SECRET", value_name = "SECRET", hide_env_values = true)]
    pub turn_secret: Option<Secret>,

    /// A file that holds it, in place of --turn-secret
    #[arg(long, env = "MADANG_TURN_SECRET_FILE", value_name = "FILE", value_parser = path())]
    pub turn_secret_file: Option<PathBuf>,

    #[command(flatten)]
    pub openvidu: MediaSettings,
}

impl VideoSettings {
    /// The relay, unless video is off or an OpenVidu is set.
    pub async fn backend(&self, platform: &Platform) -> anyhow::Result<MediaBackend> {
        if self.no_video {
            return Ok(MediaBackend::Off);
        }
        if let Some(media) = self.openvidu.connect()? {
            return Ok(MediaBackend::OpenVidu(media));
        }
        Ok(MediaBackend::Relay(Config {
            media_ip: self.media_ip,
            port: self.media_port,
            turn_servers: self.turn_server()?.into_iter().collect(),
            token_key: token_key(&platform.db).await?,
        }))
    }

    pub fn turn_server(&self) -> anyhow::Result<Option<TurnServer>> {
        let secret = given_or_read("--turn-secret", &self.turn_secret, &self.turn_secret_file)?;
        let secret = secret.map(|secret| secret.expose().to_owned());
        let username = self.turn_username.as_deref().map(|name| trim(name).to_owned());
        let credentials = match (self.turn_url.is_empty(), username, secret) {
            (true, None, None) => return Ok(None),
            (true, ..) => {
                bail!("--turn-username, --turn-secret and --turn-secret-file need --turn-url")
            }
            (false, _, None) => bail!("--turn-url needs --turn-secret or --turn-secret-file"),
            (false, Some(username), Some(password)) => {
                TurnCredentials::Fixed { username, password }
            }
            (false, None, Some(secret)) => TurnCredentials::SharedSecret(secret),
        };
        let urls = self.turn_url.iter().map(ToString::to_string).collect();
        Ok(Some(TurnServer { urls, credentials }))
    }
}

fn media_ip(text: &str) -> Result<IpAddr, &'static str> {
    (text.parse().ok())
        .filter(|ip: &IpAddr| !ip.is_unspecified() && !ip.is_multicast())
        .ok_or("expected the IP address at which browsers reach this machine, such as 203.0.113.7")
}

//! `madang serve` with either media server, and the grants that let players into it.

use std::{
    net::{IpAddr, SocketAddr, UdpSocket},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::json;
use tempfile::TempDir;
use tokio::task::JoinSet;

use crate::{
    api::{Api, text},
    process::Process,
    server::{binaries, data_folder, madang},
    socket::Socket,
};

const LIVEKIT_KEY: &str = "madang";

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// `madang serve`, with livekit-server as its OpenVidu
    Livekit,
    /// `madang serve`, with its built-in relay
    Relay,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Livekit => "LiveKit",
            Self::Relay => "Madang's relay",
        }
    }
}

#[derive(clap::Args)]
pub struct Choice {
    /// The media servers, which take turns
    #[arg(long, value_delimiter = ',', default_value = "livekit,relay")]
    pub on: Vec<Kind>,
    /// LiveKit's program
    #[arg(long, env = "MADANG_TEST_LIVEKIT", default_value = "livekit-server")]
    pub livekit: PathBuf,
}

pub struct Grant {
    pub url: String,
    pub token: String,
}

pub struct MediaServer {
    pub madang: Process,
    pub livekit: Option<Process>,
    api: Api,
    game_sockets: JoinSet<Result<()>>,
    /// Without a STUN server LiveKit sends browsers to public ones. This one never answers.
    _stun: UdpSocket,
    _folder: TempDir,
}

impl MediaServer {
    /// Everything listens on `ip`, and clients are sent to no other address.
    pub async fn start(kind: Kind, choice: &Choice, ip: IpAddr) -> Result<Self> {
        let (data, stun) = (data_folder()?, UdpSocket::bind((ip, 0))?);
        let (folder, mut livekit) = (data.path(), None);
        let mut flags = vec!["serve".to_owned(), format!("--data-dir={}", folder.display())];
        if kind == Kind::Livekit {
            let secret = format!("{:032x}", rand::random::<u128>());
            let udp_port = UdpSocket::bind((ip, 0))?.local_addr()?.port();
            let stun = stun.local_addr()?;
            let command = |at| livekit_server(&choice.livekit, at, udp_port, stun, &secret);
            let process = Process::start_at(ip, folder, command).await.context(
                "LiveKit did not start. Put livekit-server on PATH, name it with --livekit, \
                 or leave it out with --on relay",
            )?;
            flags.push(format!("--openvidu-url=http://{}", process.address));
            flags.push(format!("--openvidu-key={LIVEKIT_KEY}"));
            flags.push(format!("--openvidu-secret={secret}"));
            livekit = Some(process);
        }
        let (program, flags) = (binaries()?.join("madang"), flags.iter().map(String::as_str));
        let command = |at| madang(&program, &Vec::from_iter(flags), at);
        let madang = Process::start_at(ip, folder, command).await?;
        let api = Api::new(madang.address)?;
        api.wait_until_ready().await?;
        Ok(Self { madang, livekit, api, game_sockets: JoinSet::new(), _stun: stun, _folder: data })
    }

    /// Fills a new room, and gives each player's grant for `table`, where all send and receive.
    pub async fn table(&mut self, players: usize) -> Result<Vec<Grant>> {
        let (room, players) = self.api.room(players, &json!({"preset": "octopus"})).await?;
        let mut grants = Vec::new();
        for player in &players {
            let (mut socket, _) = Socket::enter(self.madang.address, &room, player).await?;
            self.game_sockets.spawn(async move {
                loop {
                    socket.receive().await?;
                }
            });
            let path = format!("/api/v1/play/{room}/media");
            let media = self.api.post(&path, Some(player), json!({})).await?;
            let grant = media["grants"].get(0).with_context(|| format!("no grant in {media}"))?;
            grants.push(Grant { url: text(&grant["url"])?, token: text(&grant["token"])? });
        }
        Ok(grants)
    }
}

/// With the settings that Compose gives it: one UDP port, and its defaults for all that is media.
fn livekit_server(
    program: &Path,
    address: SocketAddr,
    udp_port: u16,
    stun: SocketAddr,
    secret: &str,
) -> Command {
    let ip = address.ip();
    let config = json!({
        "port": address.port(),
        "bind_addresses": [ip],
        "keys": {LIVEKIT_KEY: secret},
        "room": {"auto_create": false},
        "logging": {"level": "warn"},
        "rtc": {
            "node_ip": ip,
            "use_external_ip": false,
            "enable_loopback_candidate": true,
            "ips": {"includes": [format!("{ip}/32")]},
            "udp_port": udp_port,
            "tcp_port": 0,
            "stun_servers": [stun],
        },
    });
    let mut command = Command::new(program);
    // JSON is YAML. It would read other settings from the environment too.
    command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command.env("LIVEKIT_CONFIG", config.to_string());
    command
}

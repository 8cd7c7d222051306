use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket},
};

use anyhow::Context;
use game_svc::VideoSettings;
use madang_media::Media;
use madang_platform::Settings;
use madang_relay::DEFAULT_PORT;
use url::{Host, Url};

use super::{Health, numbers, turn};

/// The minor version of the `openvidu-browser` in the web client. It works with servers of that
/// version and the next.
const OPENVIDU_BROWSER_MINOR: u32 = 32;

/// What the report calls this part.
pub fn part(video: &VideoSettings) -> &'static str {
    if video.no_video || video.openvidu.openvidu_url.is_none() { "video" } else { "openvidu" }
}

pub async fn check(video: &VideoSettings, settings: &Settings) -> anyhow::Result<Health> {
    if video.no_video {
        return Ok(Health::of("off: games run on text chat"));
    }
    match video.openvidu.connect()? {
        Some(media) => check_openvidu(&media, video).await,
        None => check_relay(video, settings).await,
    }
}

async fn check_relay(video: &VideoSettings, settings: &Settings) -> anyhow::Result<Health> {
    let port = video.media_port.unwrap_or(DEFAULT_PORT);
    let at = video.media_ip.map_or("each of this machine's addresses".into(), |ip| ip.to_string());
    let on = if port == 0 { "a free port".to_owned() } else { format!("port {port}") };
    let mut health = Health::of(format!("the built-in relay, at {at}, on {on} (UDP and TCP)"));
    let mut warn = |warning: String| health.warnings.push(warning);

    let own_ip = video.media_ip.filter(|ip| UdpSocket::bind((*ip, 0)).is_ok());
    if own_ip.is_some_and(|ip| ip.is_loopback()) {
        warn(format!("{at} is loopback: neither other machines nor Firefox will get video"));
    } else if video.media_ip != own_ip {
        warn(format!("{at} is not this machine's: its router must forward {on}, UDP and TCP"));
    }
    match try_port(own_ip.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), port) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            let outcome = if video.media_port.is_some() { "not start" } else { "take another" };
            warn(format!("{on} is in use: unless that is this Madang, `serve` will {outcome}"));
        }
        bound => bound.with_context(|| format!("--media-port: cannot listen on {on}"))?,
    }
    if settings.redis_url()?.is_some() {
        let warning = "only a lone `madang serve` relays video: game-svc, and more nodes than one, \
                       need --openvidu-url";
        warn(warning.to_owned());
    }

    if video.turn_server()?.is_some() {
        for url in &video.turn_url {
            turn::reach(url).await.with_context(|| format!("--turn-url: {url}"))?;
        }
        health.summary += "; TURN answers (its credentials are not tried)";
    }
    Ok(health)
}

fn try_port(ip: IpAddr, port: u16) -> io::Result<()> {
    UdpSocket::bind((ip, port))?;
    TcpListener::bind((ip, port)).map(drop)
}

async fn check_openvidu(media: &Media, video: &VideoSettings) -> anyhow::Result<Health> {
    let rooms = media.list_rooms().await?.len();
    if let Some(misconfiguration) = media.misconfiguration().await? {
        return Err(misconfiguration.into());
    }
    let (provider, url) = (media.provider(), media.public_url());
    let mut health = Health::of(format!("{provider:?}; browsers dial {url}; media rooms: {rooms}"));
    if Url::parse(url).is_ok_and(|url| url.scheme() == "ws" && !is_loopback(&url)) {
        let warning = "--openvidu-public-url is not wss: browsers give cameras only to HTTPS \
                       pages, and those cannot dial ws";
        health.warnings.push(warning.to_owned());
    }
    if let Some(&[2, minor, ..]) = media.version().await?.as_deref().map(numbers).as_deref()
        && !(OPENVIDU_BROWSER_MINOR..=OPENVIDU_BROWSER_MINOR + 1).contains(&minor)
    {
        health.warnings.push(format!(
            "the server is 2.{minor}, and the web client's library is for \
             2.{OPENVIDU_BROWSER_MINOR}: upgrade it, or build your client with openvidu-browser \
             2.{minor}"
        ));
    }
    if !video.turn_url.is_empty() {
        let warning = "--turn-url is for the built-in relay: OpenVidu hands out its own TURN";
        health.warnings.push(warning.to_owned());
    }
    Ok(health)
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

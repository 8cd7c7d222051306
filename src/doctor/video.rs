use madang_media::MediaSettings;
use url::{Host, Url};

use super::Health;

pub async fn check(settings: &MediaSettings) -> anyhow::Result<Health> {
    let Some(media) = settings.connect()? else {
        return Ok(Health::of("not set: games run on text chat"));
    };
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

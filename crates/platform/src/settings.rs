use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs, UdpSocket},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, bail};
use ipnet::IpNet;
use madang_protocol::Secret;

/// The settings of every binary. Each is a flag and an environment variable.
#[derive(Debug, Clone, clap::Args)]
#[group(id = "platform")]
pub struct Settings {
    /// The address to serve on; port 0 takes a free one
    #[arg(long, env = "MADANG_LISTEN", default_value = "127.0.0.1:8080")]
    #[arg(value_name = "HOST:PORT", value_parser = listen_address)]
    pub listen: SocketAddr,

    /// Where other game nodes reach this one [default: the address that it listens on]
    #[arg(long, env = "MADANG_ADVERTISE", value_name = "HOST:PORT", value_parser = host_and_port)]
    advertise: Option<String>,

    /// Where the SQLite database is kept [default: `madang` in the user's data folder]
    #[arg(long, env = "MADANG_DATA_DIR", value_name = "FOLDER")]
    data_dir: Option<PathBuf>,

    /// mysql://USER:PASSWORD@HOST:PORT/DATABASE [default: SQLite in the data folder]
    #[arg(long, env = "MADANG_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<Secret>,

    /// A file that holds the database URL
    #[arg(long, env = "MADANG_DATABASE_URL_FILE", value_name = "FILE")]
    database_url_file: Option<PathBuf>,

    /// redis://HOST:PORT [default: a bus in this process, and the journal in SQL]
    #[arg(long, env = "MADANG_REDIS_URL", hide_env_values = true, value_name = "URL")]
    redis_url: Option<Secret>,

    /// A file that holds the Redis URL
    #[arg(long, env = "MADANG_REDIS_URL_FILE", value_name = "FILE")]
    redis_url_file: Option<PathBuf>,

    /// Multiplies every rate limit, for load tests
    #[arg(long, env = "MADANG_RATE_LIMIT_SCALE", default_value = "1")]
    #[arg(value_name = "FACTOR", value_parser = positive_number)]
    pub rate_limit_scale: f64,

    /// Addresses or networks whose X-Forwarded-For is believed, with commas between
    #[arg(long, env = "MADANG_TRUSTED_PROXIES", value_delimiter = ',')]
    #[arg(value_name = "CIDR", value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// Origins whose pages may call the API, with commas between, or * for all
    #[arg(long, env = "MADANG_CORS_ORIGINS", value_delimiter = ',')]
    #[arg(value_name = "ORIGIN", value_parser = origin)]
    pub cors_origins: Vec<String>,

    /// How long an access token lasts
    #[arg(
        long,
        env = "MADANG_ACCESS_TOKEN_SECONDS",
        default_value = "900",
        value_name = "SECONDS"
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=86_400))]
    pub access_token_seconds: u32,

    /// How long a member of a waiting room may be silent before they are taken out of it
    #[arg(long, env = "MADANG_IDLE_SECONDS", default_value = "120", value_name = "SECONDS")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=86_400))]
    idle_seconds: u32,
}

impl Settings {
    pub fn data_dir(&self) -> anyhow::Result<PathBuf> {
        (self.data_dir.clone())
            .or_else(|| Some(dirs::data_dir()?.join("madang")))
            .context("this user has no data folder: set --data-dir")
    }

    pub fn database_url(&self) -> anyhow::Result<Option<Secret>> {
        given_or_read("--database-url", &self.database_url, &self.database_url_file)
    }

    pub fn redis_url(&self) -> anyhow::Result<Option<Secret>> {
        given_or_read("--redis-url", &self.redis_url, &self.redis_url_file)
    }

    /// Where other nodes reach this one. On SQLite there are none, and it is empty.
    pub fn peer_address(&self) -> anyhow::Result<String> {
        let Some(database_url) = self.database_url()? else { return Ok(String::new()) };
        if let Some(given) = &self.advertise {
            return Ok(given.clone());
        }
        let mut address = self.listen;
        if address.ip().is_unspecified() {
            let servers = self.redis_url()?.into_iter().chain([database_url]);
            let found = servers.filter_map(|url| own_ip_towards(&url, address.ip()));
            let best = found.min_by_key(IpAddr::is_loopback);
            address.set_ip(best.context("cannot tell this node's own address: set --advertise")?);
        }
        Ok(address.to_string())
    }

    pub fn idle_limit(&self) -> Duration {
        Duration::from_secs(self.idle_seconds.into())
    }

    /// How often signs of life are stored. A stored one may be older than the truth by this much.
    pub fn presence_period(&self) -> Duration {
        self.idle_limit() / 8
    }
}

fn given_or_read(
    flag: &str,
    given: &Option<Secret>,
    file: &Option<PathBuf>,
) -> anyhow::Result<Option<Secret>> {
    let tidy = |text: &str| text.trim_start_matches('\u{feff}').trim().to_owned();
    let given = given.as_ref().map(|url| tidy(url.expose())).filter(|url| !url.is_empty());
    let Some(file) = file else { return Ok(given.map(Secret::from)) };
    if given.is_some() {
        bail!("{flag} and {flag}-file are both set: keep one");
    }
    let text = std::fs::read_to_string(file)
        .with_context(|| format!("{flag}-file: cannot read {}", file.display()))?;
    Ok(Some(tidy(&text).into()))
}

fn listen_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or("expected an address and a port, such as 127.0.0.1:8080")
}

/// Connecting a UDP socket sends nothing, and only picks the route.
fn own_ip_towards(server: &Secret, any: IpAddr) -> Option<IpAddr> {
    let targets = url::Url::parse(server.expose()).ok()?.socket_addrs(|| Some(1)).ok()?;
    let probe = UdpSocket::bind((any, 0)).ok()?;
    probe.connect(&targets[..]).ok()?;
    Some(probe.local_addr().ok()?.ip().to_canonical())
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    let (host, port) = text.trim().rsplit_once(':').unwrap_or_default();
    match (url::Host::parse(host), port.parse::<std::num::NonZeroU16>()) {
        (Ok(host), Ok(port)) if text.len() < 256 => Ok(format!("{host}:{port}")),
        _ => Err("expected a host and a port, such as 10.0.0.5:8080"),
    }
}

fn positive_number(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0);
    number.ok_or("expected a number above 0")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    (text.parse().ok())
        .or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
        .ok_or("expected an address or a network, such as 10.0.0.0/8")
}

/// An empty variable gives an empty origin, which matches nothing.
fn origin(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        any_or_none @ ("*" | "") => Ok(any_or_none.to_owned()),
        text => (url::Url::parse(text).ok().map(|url| url.origin()))
            .filter(url::Origin::is_tuple)
            .map(|origin| origin.ascii_serialization())
            .ok_or("expected an origin such as https://app.example.com, or *"),
    }
}

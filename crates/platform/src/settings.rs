use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs, UdpSocket},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, bail};
use ipnet::IpNet;
use madang_protocol::{Secret, limits::GONE_SECONDS, text::trim};
use tracing::level_filters::LevelFilter;

use crate::{
    backups::BackupSettings,
    command_line::{path, switch, value, whole_number},
    https::HttpsSettings,
};

const DAY_SECONDS: u32 = 86_400;

/// The settings of every binary. Each is a flag and an environment variable.
#[derive(Debug, Clone, clap::Args)]
#[group(id = "platform")]
pub struct Settings {
    /// The address to serve on; port 0 takes a free one [default: 127.0.0.1:8080; for HTTPS,
    /// 0.0.0.0:443, or 0.0.0.0:8443 on a LAN]
    #[arg(long = "listen", env = "MADANG_LISTEN")]
    #[arg(value_name = "HOST:PORT", value_parser = value(listen_address))]
    pub(crate) given_listen: Option<SocketAddr>,

    /// That address or its default, once [`HttpsSettings::resolve`] has chosen.
    #[arg(skip = SocketAddr::from(([127, 0, 0, 1], 8080)))]
    pub listen: SocketAddr,

    /// Where to serve /metrics. Players must not reach it [default: nowhere]
    #[arg(long, env = "MADANG_METRICS_LISTEN")]
    #[arg(value_name = "HOST:PORT", value_parser = value(listen_address))]
    pub(crate) metrics_listen: Option<SocketAddr>,

    /// Only `madang serve` has these flags, and puts them here.
    #[arg(skip)]
    pub https: HttpsSettings,

    /// Where other game nodes reach this one [default: the address that it listens on]
    #[arg(long, env = "MADANG_ADVERTISE")]
    #[arg(value_name = "HOST:PORT", value_parser = value(host_and_port))]
    pub(crate) advertise: Option<String>,

    /// Where the SQLite database and certificates are kept [default: `madang` in the user's data folder]
    #[arg(long, env = "MADANG_DATA_DIR", value_name = "FOLDER", value_parser = path())]
    data_dir: Option<PathBuf>,

    /// mysql://USER:PASSWORD@HOST:PORT/DATABASE [default: SQLite in the data folder]
    #[arg(long, env = "MADANG_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<Secret>,

    /// A file that holds the database URL
    #[arg(long, env = "MADANG_DATABASE_URL_FILE", value_name = "FILE", value_parser = path())]
    database_url_file: Option<PathBuf>,

    /// redis://HOST:PORT [default: a bus in this process, and the journal in SQL]
    #[arg(long, env = "MADANG_REDIS_URL", hide_env_values = true, value_name = "URL")]
    redis_url: Option<Secret>,

    /// A file that holds the Redis URL
    #[arg(long, env = "MADANG_REDIS_URL_FILE", value_name = "FILE", value_parser = path())]
    redis_url_file: Option<PathBuf>,

    /// Run on a Redis whose settings let it lose acknowledged moves
    #[arg(long, env = "MADANG_ACCEPT_VOLATILE_REDIS", value_parser = switch())]
    pub accept_volatile_redis: bool,

    /// A folder with the site's own name, logo, colours, links and languages
    #[arg(long, env = "MADANG_SITE_DIR", value_name = "FOLDER", value_parser = path())]
    pub site_dir: Option<PathBuf>,

    /// A file of words that chat, nicknames and room names may not have [default: words.txt in the
    /// site's folder]
    #[arg(long, env = "MADANG_WORD_LIST", value_name = "FILE", value_parser = path())]
    pub(crate) word_list: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) backups: BackupSettings,

    /// Multiplies every rate limit, for load tests
    #[arg(long, env = "MADANG_RATE_LIMIT_SCALE", default_value = "1")]
    #[arg(value_name = "FACTOR", value_parser = value(positive_number))]
    pub rate_limit_scale: f64,

    /// Addresses or networks whose X-Forwarded-For is believed, with commas between
    #[arg(long, env = "MADANG_TRUSTED_PROXIES", value_delimiter = ',')]
    #[arg(value_name = "CIDR", value_parser = value(network))]
    pub trusted_proxies: Vec<IpNet>,

    /// Origins whose pages may call the API, with commas between, or * for all
    #[arg(long, env = "MADANG_CORS_ORIGINS", value_delimiter = ',')]
    #[arg(value_name = "ORIGIN", value_parser = value(origin))]
    pub cors_origins: Vec<String>,

    /// Private addresses or networks that webhooks may reach, with commas between
    #[arg(long, env = "MADANG_WEBHOOK_ALLOW", value_delimiter = ',')]
    #[arg(value_name = "CIDR", value_parser = value(network))]
    pub webhook_allow: Vec<IpNet>,

    /// How long an access token lasts
    #[arg(long, env = "MADANG_ACCESS_TOKEN_SECONDS", default_value = "900")]
    #[arg(value_name = "SECONDS", value_parser = whole_number(1..=DAY_SECONDS))]
    pub access_token_seconds: u32,

    /// How long a member of a waiting room may be silent before they are taken out of it
    #[arg(long, env = "MADANG_IDLE_SECONDS", default_value = "120")]
    #[arg(value_name = "SECONDS", value_parser = whole_number(1..=DAY_SECONDS))]
    idle_seconds: u32,

    /// How long a member may be away before they count as gone
    #[arg(long, env = "MADANG_GONE_SECONDS", default_value_t = GONE_SECONDS)]
    #[arg(value_name = "SECONDS", value_parser = whole_number(1..=DAY_SECONDS))]
    gone_seconds: u32,

    /// How long players have to accept the table that a queue offers them
    #[arg(long, env = "MADANG_ACCEPT_SECONDS", default_value = "20")]
    #[arg(value_name = "SECONDS", value_parser = whole_number(5..=600_u32))]
    accept_seconds: u32,

    /// How long the replay of a match that was not ranked is kept
    #[arg(long, env = "MADANG_REPLAY_DAYS", default_value = "30")]
    #[arg(value_name = "DAYS", value_parser = whole_number(1..=36_500_u32))]
    pub replay_days: u32,

    /// How much is logged: a level such as warn, or levels by module, as in info,game_svc=debug
    #[arg(long, env = "MADANG_LOG", default_value = "info")]
    #[arg(value_name = "LEVEL", value_parser = value(log_levels))]
    pub(crate) log: String,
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

    /// The same, but on the data folder whatever URLs were given.
    pub fn embedded(&self) -> Self {
        Self {
            database_url: None,
            database_url_file: None,
            redis_url: None,
            redis_url_file: None,
            ..self.clone()
        }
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

    pub fn gone_after(&self) -> Duration {
        Duration::from_secs(self.gone_seconds.into())
    }

    pub fn time_to_accept(&self) -> Duration {
        Duration::from_secs(self.accept_seconds.into())
    }

    /// How often it is stored that an open socket is still there.
    pub fn presence_period(&self) -> Duration {
        (self.idle_limit() / 8).min(self.gone_after() / 3)
    }

    /// How often any other sign of life is stored.
    pub fn sign_period(&self) -> Duration {
        self.presence_period().min(self.gone_after() / 12)
    }
}

/// A secret that comes from `flag`, or from the file that `flag`-file names.
pub fn given_or_read(
    flag: &str,
    given: &Option<Secret>,
    file: &Option<PathBuf>,
) -> anyhow::Result<Option<Secret>> {
    let given = given.as_ref().map(|url| trim(url.expose())).filter(|url| !url.is_empty());
    let Some(file) = file else { return Ok(given.map(|url| url.to_owned().into())) };
    if given.is_some() {
        bail!("{flag} and {flag}-file are both set: keep one");
    }
    Secret::read(file)
        .map(Some)
        .with_context(|| format!("{flag}-file: cannot read {}", file.display()))
}

fn listen_address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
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
    let (host, port) = text.rsplit_once(':').unwrap_or_default();
    match (url::Host::parse(host), port.parse::<std::num::NonZeroU16>()) {
        (Ok(host), Ok(port)) if text.len() < 256 => Ok(format!("{host}:{port}")),
        _ => Err("expected a host and a port, such as 10.0.0.5:8080"),
    }
}

fn positive_number(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0);
    number.ok_or("expected a number above 0")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    (text.parse().ok())
        .or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
        .ok_or("expected an address or a network, such as 10.0.0.0/8")
}

/// A comma too many gives an empty origin, which matches nothing.
fn origin(text: &str) -> Result<String, &'static str> {
    match text {
        any_or_none @ ("*" | "") => Ok(any_or_none.to_owned()),
        text => (url::Url::parse(text).ok().map(|url| url.origin()))
            .filter(url::Origin::is_tuple)
            .map(|origin| origin.ascii_serialization())
            .ok_or("expected an origin such as https://app.example.com, or *"),
    }
}

/// Stricter than `EnvFilter`, which takes a misspelt level for a module, and then logs nothing.
fn log_levels(text: &str) -> Result<String, &'static str> {
    let plain = |part: &str| {
        let (module, level) = part.split_once('=').unwrap_or(("", part));
        let level: LevelFilter = Some(trim(level)).filter(|it| !it.is_empty())?.parse().ok()?;
        let module = trim(module).to_lowercase().replace('-', "_");
        let is_path = module.chars().all(|it| it.is_ascii_alphanumeric() || "_:".contains(it));
        let equals = if module.is_empty() { "" } else { "=" };
        is_path.then(|| format!("{module}{equals}{level}"))
    };
    let parts = text.trim_end_matches(',').split(',');
    (parts.map(plain).collect::<Option<Vec<_>>>().map(|parts| parts.join(","))).ok_or(
        "expected off, error, warn, info, debug or trace, or a list such as info,game_svc=debug",
    )
}

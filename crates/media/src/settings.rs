//! The `--openvidu-*` settings, checked once at start.

use madang_protocol::{
    Secret,
    text::{excerpt, trim},
};
use url::Url;

use crate::{
    Media,
    http::{self, Http},
    limits::PREFIX_CHARS,
    names::{self, Names},
    openvidu2::OpenVidu2,
    openvidu3::OpenVidu3,
    server::MediaServer,
};

const DEFAULT_VERSION: &str = "3";
const DEFAULT_PREFIX: &str = "madang-";

// All are read as text and checked in `connect`, since clap's own errors would quote a secret.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Video, from OpenVidu")]
pub struct MediaSettings {
    /// Where Madang reaches OpenVidu. Without it, `madang serve` relays video itself, and
    /// game-svc has none
    #[arg(long, env = "MADANG_OPENVIDU_URL", value_name = "URL", hide_env_values = true)]
    pub openvidu_url: Option<String>,

    /// Where browsers reach OpenVidu [default: --openvidu-url, as ws or wss]
    #[arg(long, env = "MADANG_OPENVIDU_PUBLIC_URL", value_name = "URL")]
    pub openvidu_public_url: Option<String>,

    /// OpenVidu's major version, 3 or 2 [default: 3]
    #[arg(long, env = "MADANG_OPENVIDU_VERSION", value_name = "VERSION")]
    pub openvidu_version: Option<String>,

    /// OpenVidu 3's API key. Version 2 has none
    #[arg(long, env = "MADANG_OPENVIDU_KEY", value_name = "KEY", hide_env_values = true)]
    pub openvidu_key: Option<String>,

    /// OpenVidu's API secret
    #[arg(long, env = "MADANG_OPENVIDU_SECRET", value_name = "SECRET", hide_env_values = true)]
    pub openvidu_secret: Option<Secret>,

    /// A file that holds the secret, in place of --openvidu-secret
    #[arg(long, env = "MADANG_OPENVIDU_SECRET_FILE", value_name = "FILE")]
    pub openvidu_secret_file: Option<String>,

    /// What this deployment's media rooms' names start with [default: madang-]
    #[arg(long, env = "MADANG_OPENVIDU_ROOM_PREFIX", value_name = "PREFIX")]
    pub openvidu_room_prefix: Option<String>,
}

/// A setting that is missing or can't be used. It never quotes a secret or a URL.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("--{flag} (MADANG_{}) {problem}", .flag.to_uppercase().replace('-', "_"))]
pub struct SettingsError {
    flag: &'static str,
    problem: String,
}

fn bad(flag: &'static str, problem: impl Into<String>) -> SettingsError {
    SettingsError { flag, problem: problem.into() }
}

impl MediaSettings {
    /// The media server that these settings describe, or `None` without a URL. It dials nothing.
    pub fn connect(&self) -> Result<Option<Media>, SettingsError> {
        let (is_version_3, prefix) = (self.is_version_3()?, self.prefix()?);
        let public = |url| address("openvidu-public-url", url, ["ws", "wss"]);
        let public_url = given(&self.openvidu_public_url).map(public).transpose()?;
        let Some(url) = given(&self.openvidu_url) else { return Ok(None) };
        let api_url = address("openvidu-url", url, ["http", "https"])?;
        let public_url = public_url.map_or_else(|| public(url), Ok)?;
        let secret = self.secret()?;
        let names = Names::new(prefix, secret.expose().as_bytes());
        let http = Http::new(&api_url).map_err(|error| {
            bad("openvidu-url", format!("cannot be used: {}", http::root_cause(error)))
        })?;

        let server: Box<dyn MediaServer> = if is_version_3 {
            let key = given(&self.openvidu_key)
                .ok_or_else(|| bad("openvidu-key", "is needed for OpenVidu 3"))?;
            let server = OpenVidu3::new(http, key, &secret)
                .map_err(|error| bad("openvidu-secret", format!("cannot sign: {error}")))?;
            Box::new(server)
        } else {
            Box::new(OpenVidu2::new(http, secret, names.clone(), public_url.clone()))
        };
        Ok(Some(Media::new(server, names, public_url.as_str().trim_end_matches('/').to_owned())))
    }

    fn is_version_3(&self) -> Result<bool, SettingsError> {
        let version = given(&self.openvidu_version).unwrap_or(DEFAULT_VERSION);
        match major(version) {
            "3" => Ok(true),
            "2" => Ok(false),
            _ => {
                Err(bad("openvidu-version", format!("must be 3 or 2, not `{}`", excerpt(version))))
            }
        }
    }

    fn secret(&self) -> Result<Secret, SettingsError> {
        let inline = self.openvidu_secret.as_ref().and_then(|secret| tidy(secret.expose()));
        match (inline, given(&self.openvidu_secret_file)) {
            (Some(secret), None) => Ok(secret.to_owned().into()),
            (None, Some(path)) => read_secret(path),
            (Some(_), Some(_)) => {
                Err(bad("openvidu-secret", "and --openvidu-secret-file are both set: keep one"))
            }
            (None, None) => Err(bad(
                "openvidu-secret",
                "or --openvidu-secret-file is needed when --openvidu-url is set",
            )),
        }
    }

    fn prefix(&self) -> Result<&str, SettingsError> {
        let prefix = given(&self.openvidu_room_prefix).unwrap_or(DEFAULT_PREFIX);
        if prefix.len() > PREFIX_CHARS || !names::is_plain(prefix) {
            let problem = format!("takes at most {PREFIX_CHARS} of A-Z, a-z, 0-9, `-` and `_`");
            return Err(bad("openvidu-room-prefix", problem));
        }
        Ok(prefix)
    }
}

fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().and_then(tidy)
}

fn tidy(text: &str) -> Option<&str> {
    Some(trim(text)).filter(|text| !text.is_empty())
}

/// `2`, `v2` and `2.32.0` all mean 2.
fn major(version: &str) -> &str {
    let number = version.strip_prefix(['v', 'V']).unwrap_or(version);
    number.split_once('.').map_or(number, |(major, _)| major)
}

/// Reads an HTTP or WebSocket address, and gives it the `plain` or the `secure` scheme to match.
fn address(
    flag: &'static str,
    text: &str,
    [plain, secure]: [&str; 2],
) -> Result<Url, SettingsError> {
    let malformed = || bad(flag, "must be an address such as https://openvidu.example.com");
    let mut url = Url::parse(text).map_err(|_| malformed())?;
    let scheme = match url.scheme() {
        "http" | "ws" => plain,
        "https" | "wss" => secure,
        _ => return Err(malformed()),
    };
    if !url.username().is_empty() || url.password().is_some() {
        return Err(bad(flag, "must not hold credentials: use --openvidu-secret"));
    }
    if url.query().is_some() || url.fragment().is_some() {
        return Err(bad(flag, "must not have a `?` or `#` part"));
    }
    url.set_scheme(scheme).map_err(|()| malformed())?;
    Ok(url)
}

fn read_secret(path: &str) -> Result<Secret, SettingsError> {
    Secret::read(path).map_err(|error| {
        bad("openvidu-secret-file", format!("names {path}, which cannot be read: {error}"))
    })
}

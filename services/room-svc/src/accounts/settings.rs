//! The ways in that an operator offers.

use std::path::PathBuf;

use madang_platform::command_line::{path, switch, value};
use madang_protocol::{Secret, text::clean_name};
use url::{Host, Url};

const PROVIDER_NAME_CHARS: usize = 32;
const ISSUER_BYTES: usize = 255;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct SignInSettings {
    /// Make no new guests
    #[arg(long, env = "MADANG_NO_GUESTS", value_parser = switch())]
    pub no_guests: bool,

    /// Make no new accounts with a username and a password
    #[arg(long, env = "MADANG_NO_REGISTRATION", value_parser = switch())]
    pub no_registration: bool,

    /// An OpenID Connect provider to sign in with, such as https://accounts.google.com
    #[arg(long, env = "MADANG_OIDC_ISSUER", value_name = "URL")]
    #[arg(value_parser = value(provider_address))]
    pub oidc_issuer: Option<String>,

    /// What its button calls it [default: the issuer's host]
    #[arg(long, env = "MADANG_OIDC_NAME", value_name = "NAME")]
    #[arg(value_parser = value(|it| clean_name("a name", it, PROVIDER_NAME_CHARS)))]
    pub oidc_name: Option<String>,

    /// The client id that the provider gave you
    #[arg(long, env = "MADANG_OIDC_CLIENT_ID", value_name = "ID", value_parser = value(client_id))]
    pub oidc_client_id: Option<String>,

    /// That client's secret, unless it is a public client
    #[arg(long, env = "MADANG_OIDC_CLIENT_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub oidc_client_secret: Option<Secret>,

    /// A file that holds that secret
    #[arg(long, env = "MADANG_OIDC_CLIENT_SECRET_FILE", value_name = "FILE")]
    #[arg(value_parser = path())]
    pub oidc_client_secret_file: Option<PathBuf>,

    /// The client id of a Discord application to sign in with
    #[arg(long, env = "MADANG_DISCORD_CLIENT_ID", value_name = "ID")]
    #[arg(value_parser = value(client_id))]
    pub discord_client_id: Option<String>,

    /// That application's secret
    #[arg(long, env = "MADANG_DISCORD_CLIENT_SECRET", hide_env_values = true)]
    #[arg(value_name = "SECRET")]
    pub discord_client_secret: Option<Secret>,

    /// A file that holds that secret
    #[arg(long, env = "MADANG_DISCORD_CLIENT_SECRET_FILE", value_name = "FILE")]
    #[arg(value_parser = path())]
    pub discord_client_secret_file: Option<PathBuf>,

    /// Where Discord is, for tests [default: https://discord.com]
    #[arg(long, env = "MADANG_DISCORD_URL", value_name = "URL")]
    #[arg(value_parser = value(provider_address))]
    pub discord_url: Option<String>,
}

/// Whether nobody on the way can read or change what goes to this address.
pub fn is_secure(url: &Url) -> bool {
    let is_local = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    url.scheme() == "https" || url.scheme() == "http" && is_local
}

/// It is kept as given, since an issuer is compared letter by letter.
fn provider_address(text: &str) -> Result<String, &'static str> {
    let text = text.trim_end_matches("/.well-known/openid-configuration");
    let is_plain = |url: &Url| url.query().or(url.fragment()).or(url.password()).is_none();
    match Url::parse(text) {
        Ok(url) if is_secure(&url) && is_plain(&url) && text.len() <= ISSUER_BYTES => {
            Ok(text.to_owned())
        }
        _ => Err("expected an address that starts with https://, or with http:// on this machine"),
    }
}

fn client_id(text: &str) -> Result<String, &'static str> {
    if text.is_empty() { Err("expected a client id") } else { Ok(text.to_owned()) }
}

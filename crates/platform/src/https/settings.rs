use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::{bail, ensure};
use rustls::pki_types::DnsName;
use url::{Host, Url};

use super::{Acme, Files, Https, Lan, ONE_NODE, Source, acme};
use crate::{
    Settings,
    command_line::{path, switch, value},
};

const LAN_PORT: u16 = 8443;
const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

/// How `madang serve` gets a certificate. With none of these, it speaks plain HTTP.
#[derive(Debug, Clone, Default, clap::Args)]
#[group(id = "https")]
pub struct HttpsSettings {
    /// Serve HTTPS to the local network, with a certificate that Madang makes
    #[arg(long, env = "MADANG_LAN", value_parser = switch())]
    lan: bool,

    /// Serve HTTPS under this name, with a certificate from Let's Encrypt, whose terms you accept
    #[arg(long, env = "MADANG_DOMAIN", value_name = "NAME", value_parser = value(domain))]
    domain: Option<String>,

    /// The directory of the ACME server for --domain [default: Let's Encrypt's]
    #[arg(long, env = "MADANG_ACME_DIRECTORY", value_name = "URL")]
    #[arg(value_parser = value(https_url))]
    acme_directory: Option<String>,

    /// A PEM file with the root that the ACME server's own HTTPS goes back to [default: the system's]
    #[arg(long, env = "MADANG_ACME_ROOT", value_name = "FILE", value_parser = path())]
    acme_root: Option<PathBuf>,

    /// Serve HTTPS with the certificate chain in this PEM file
    #[arg(long, env = "MADANG_TLS_CERT", value_name = "FILE", value_parser = path())]
    tls_cert: Option<PathBuf>,

    /// The PEM file with that certificate's private key
    #[arg(long, env = "MADANG_TLS_KEY", value_name = "FILE", value_parser = path())]
    tls_key: Option<PathBuf>,
}

impl HttpsSettings {
    /// Refuses what makes no sense together, and settles the address to listen on.
    pub fn resolve(self, settings: &mut Settings) -> anyhow::Result<Option<Https>> {
        let Self { lan, domain, acme_directory, acme_root, tls_cert, tls_key } = self;
        let sources =
            [("--lan", lan), ("--domain", domain.is_some()), ("--tls-cert", tls_cert.is_some())];
        let mut chosen = sources.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag));
        let flag = chosen.next();
        if let (Some(flag), Some(other)) = (flag, chosen.next()) {
            bail!("{flag} and {other} each give a certificate: keep one");
        }
        for (flag, is_set, needed, has_it) in [
            ("--tls-cert", tls_cert.is_some(), "--tls-key", tls_key.is_some()),
            ("--tls-key", tls_key.is_some(), "--tls-cert", tls_cert.is_some()),
            ("--acme-directory", acme_directory.is_some(), "--domain", domain.is_some()),
            ("--acme-root", acme_root.is_some(), "--acme-directory", acme_directory.is_some()),
        ] {
            ensure!(!is_set || has_it, "{flag} needs {needed} too");
        }

        let port = if lan { LAN_PORT } else { acme::PORT };
        let everywhere = flag.map(|_| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)));
        settings.listen = settings.given_listen.or(everywhere).unwrap_or(settings.listen);
        let Some(flag) = flag else { return Ok(None) };
        ensure!(settings.advertise.is_none(), "{flag} does not go with --advertise: {ONE_NODE}");

        let folder = || anyhow::Ok(settings.data_dir()?.join("https"));
        let source = if let Some((certificate, key)) = tls_cert.zip(tls_key) {
            Source::Files(Files { certificate, key })
        } else if let Some(domain) = domain {
            let directory = acme_directory.unwrap_or_else(|| LETS_ENCRYPT.to_owned());
            Source::Acme(Acme::new(domain, directory, acme_root, &folder()?))
        } else {
            Source::Lan(Lan::new(settings.listen.ip(), &folder()?)?)
        };
        Ok(Some(Https { source, resolver: Default::default() }))
    }
}

/// Takes a name as it is copied from an address bar, too.
fn domain(text: &str) -> Result<String, &'static str> {
    let text = text.to_lowercase();
    let name = text.strip_prefix("https://").unwrap_or(&text).trim_end_matches(['/', '.']);
    match Host::parse(name) {
        Ok(Host::Domain(name)) if name.contains('.') && DnsName::try_from(&*name).is_ok() => {
            Ok(name)
        }
        _ => Err("expected one public name, such as play.example.com, without a port or a star"),
    }
}

fn https_url(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text).ok().filter(|url| url.scheme() == "https");
    url.map(String::from).ok_or("expected a URL that starts with https://")
}

#[cfg(test)]
mod tests {
    use super::domain;

    #[test]
    fn a_domain_is_one_public_name_however_it_is_typed() {
        for (typed, expected) in [
            ("HTTPS://Play.Example.com/", Some("play.example.com")),
            ("play.example.com.", Some("play.example.com")),
            ("한국.kr", Some("xn--3e0b707e.kr")),
            ("\u{1112}\u{1161}\u{11ab}국.kr", Some("xn--3e0b707e.kr")),
            ("localhost", None),
            ("192.0.2.1", None),
            ("*.example.com", None),
            ("example.com:443", None),
            ("a.example.com,b.example.com", None),
            ("../example.com", None),
        ] {
            assert_eq!(domain(typed).ok().as_deref(), expected, "{typed}");
        }
    }
}

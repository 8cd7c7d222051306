//! HTTPS without a proxy, since browsers give cameras only to secure pages.
//!
//! The certificate has one of three sources. Each keeps the [`Resolver`] up to date from a
//! background task, so a new certificate needs no restart.

mod acme;
mod certificate;
mod files;
mod lan;
mod resolver;
mod settings;

use std::{io::ErrorKind, net::SocketAddr, sync::Arc};

use actix_web::web;
use rustls::ServerConfig;

pub use self::settings::HttpsSettings;
use self::{acme::Acme, files::Files, lan::Lan, resolver::Resolver};
use crate::{Service, Settings, Tasks, listener};

/// Where the certificate comes from.
#[derive(Clone)]
enum Source {
    Lan(Lan),
    Acme(Acme),
    Files(Files),
}

/// HTTPS settings that make sense together.
pub struct Https {
    source: Source,
    resolver: Arc<Resolver>,
}

/// What `madang doctor` says of settings that work.
pub struct Findings {
    pub summary: String,
    pub warnings: Vec<String>,
}

impl Https {
    /// Loads or makes the first certificate. One from ACME may have to wait for [`Self::renew`].
    pub(crate) fn open(&self) -> anyhow::Result<ServerConfig> {
        let first = match &self.source {
            Source::Lan(lan) => Some(lan.open()?),
            Source::Acme(acme) => acme.open()?,
            Source::Files(files) => Some(files.load()?),
        };
        if let Some(certificate) = first {
            self.resolver.serve(certificate);
        }
        self.resolver.clone().server_config()
    }

    /// The address to give to players.
    pub(crate) fn url(&self, listen: SocketAddr) -> anyhow::Result<String> {
        Ok(match &self.source {
            Source::Lan(lan) => lan::url(lan.addresses()?[0], listen.port()),
            Source::Acme(acme) if listen.port() == acme::PORT => format!("https://{}", acme.domain),
            Source::Acme(acme) => format!("https://{}:{}", acme.domain, listen.port()),
            Source::Files(_) => format!("https://{listen}"),
        })
    }

    /// Call it once the server answers, since an ACME server calls back.
    pub(crate) fn renew(&self, tasks: &Tasks, port: u16) {
        let (name, resolver) = ("renew the certificate", self.resolver.clone());
        match self.source.clone() {
            Source::Lan(lan) => tasks.spawn(name, lan.follow_network(resolver, port)),
            Source::Acme(acme) => tasks.spawn(name, acme.keep_renewed(resolver)),
            Source::Files(files) => tasks.spawn(name, files.keep_reloading(resolver)),
        }
    }

    /// Tries what a start would, and changes nothing.
    pub async fn check(&self, settings: &Settings) -> anyhow::Result<Findings> {
        let mut findings = match &self.source {
            Source::Lan(lan) => lan.check(settings.listen.port())?,
            Source::Acme(acme) => acme.check(settings.listen.port()).await?,
            Source::Files(files) => files.check()?,
        };
        if let Err(error) = listener::bind("--listen", settings.listen) {
            if error.downcast_ref().map(std::io::Error::kind) != Some(ErrorKind::AddrInUse) {
                return Err(error);
            }
            let port = settings.listen.port();
            findings.warnings.push(format!("port {port} is taken, which is right if Madang runs"));
        }
        if settings.database_url()?.is_some() {
            findings.warnings.push(format!("let this be the database's only node: {ONE_NODE}"));
        }
        Ok(findings)
    }
}

const ONE_NODE: &str = "nodes speak plain HTTP to each other, so several need a proxy for HTTPS";

impl Service for Https {
    fn mount(&self, app: &mut web::ServiceConfig) {
        if let Source::Lan(_) = self.source {
            lan::mount(app, self.resolver.clone());
        }
    }

    fn greeting(&self, address: &str) -> Vec<String> {
        match &self.source {
            Source::Lan(lan) => lan.invitation(address),
            Source::Acme(_) | Source::Files(_) => Vec::new(),
        }
    }
}

//! `--lan`: a certificate of Madang's own making, for this machine's addresses.

use std::{
    io::{IsTerminal, Write, stdout},
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use actix_web::{HttpResponse, web};
use anyhow::{Context, ensure};
use madang_protocol::random_code;
use qrcode::{QrCode, render::unicode::Dense1x2};
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, ExtendedKeyUsagePurpose, IsCa,
    KeyPair, KeyUsagePurpose,
};
use time::OffsetDateTime;

use super::{
    Findings, Resolver,
    certificate::{Certificate, save_private},
};
use crate::clock;

const NETWORK_PERIOD: Duration = Duration::from_secs(2);
/// Apple's devices refuse more than 825 days.
const LIFETIME: time::Duration = time::Duration::days(730);

#[derive(Clone)]
pub struct Lan {
    listen: IpAddr,
    file: PathBuf,
}

impl Lan {
    pub fn new(listen: IpAddr, folder: &Path) -> anyhow::Result<Self> {
        ensure!(
            !listen.to_canonical().is_loopback(),
            "--lan is for other devices, and --listen {listen} keeps them out: give 0.0.0.0:PORT"
        );
        Ok(Self { listen, file: folder.join("lan.pem") })
    }

    /// At least one. The first is the likeliest to be on the players' network.
    pub fn addresses(&self) -> anyhow::Result<Vec<IpAddr>> {
        if !self.listen.is_unspecified() {
            return Ok(vec![self.listen]);
        }
        let interfaces = if_addrs::get_if_addrs().context("--lan: cannot list the networks")?;
        let usable = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_loopback());
        let mut ranked = Vec::from_iter(usable.filter_map(|interface| {
            let IpAddr::V4(address) = interface.ip() else { return None };
            // A VPN is point to point, and a host is number 1 on its containers' network.
            let is_virtual = interface.is_p2p() || address.octets()[3] == 1;
            Some((is_virtual, !address.is_private(), std::cmp::Reverse(address)))
        }));
        ensure!(!ranked.is_empty(), "--lan: this machine is on no network with an IPv4 address");
        ranked.sort();
        Ok(ranked.into_iter().map(|(.., address)| address.0.into()).collect())
    }

    pub fn open(&self) -> anyhow::Result<Certificate> {
        let addresses = self.addresses()?;
        self.kept_for(&addresses).map_or_else(|| self.make(&addresses), Ok)
    }

    fn kept_for(&self, addresses: &[IpAddr]) -> Option<Certificate> {
        Certificate::kept_in(&self.file)
            .filter(|kept| !kept.is_due() && addresses.iter().all(|it| kept.covers(*it)))
    }

    /// An issuer signs the one certificate, and its key is then forgotten. So a device can be told
    /// to trust the issuer without trusting Madang for any other site.
    fn make(&self, addresses: &[IpAddr]) -> anyhow::Result<Certificate> {
        let dated = |names: Vec<String>, common_name: &str| {
            let mut params = CertificateParams::new(names)?;
            params.distinguished_name.push(DnType::CommonName, common_name);
            // A phone's clock may be behind.
            params.not_before = OffsetDateTime::now_utc() - time::Duration::DAY;
            params.not_after = params.not_before + LIFETIME;
            anyhow::Ok(params)
        };
        let mut issuer = dated(Vec::new(), &format!("Madang {}", random_code(6)))?;
        issuer.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
        issuer.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        let issuer = CertifiedIssuer::self_signed(issuer, KeyPair::generate()?)?;

        let own = ["localhost", "127.0.0.1"].map(String::from);
        let mut server =
            dated(addresses.iter().map(IpAddr::to_string).chain(own).collect(), "Madang")?;
        server.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        server.use_authority_key_identifier_extension = true;
        let key = KeyPair::generate()?;
        let pem = server.signed_by(&key, &issuer)?.pem() + &issuer.pem() + &key.serialize_pem();
        save_private(&self.file, &pem)?;
        Certificate::from_pem(&pem)
    }

    /// Goes by the first address alone. Every browser must accept a new certificate before it
    /// reconnects, and a VPN that comes up in mid-match is no reason for that.
    pub async fn follow_network(self, resolver: Arc<Resolver>, port: u16) {
        let mut ticks = clock::every(NETWORK_PERIOD);
        let mut announced = self.addresses().ok().map(|addresses| addresses[0]);
        let mut has_failed = false;
        loop {
            ticks.tick().await;
            let Ok(addresses) = self.addresses() else { continue };
            if resolver.current().is_none_or(|it| it.is_due() || !it.covers(addresses[0])) {
                let made = self.make(&addresses).map(|certificate| resolver.serve(certificate));
                if let (Err(error), false) = (&made, has_failed) {
                    tracing::error!(error = format!("{error:#}"), "cannot renew the certificate");
                }
                has_failed = made.is_err();
            }
            if announced.replace(addresses[0]) != Some(addresses[0]) {
                let invitation = self.invitation(&url(addresses[0], port));
                let _ = writeln!(stdout(), "{}", invitation.join("\n"));
            }
        }
    }

    /// What to show the players.
    pub fn invitation(&self, url: &str) -> Vec<String> {
        let mut lines =
            vec![String::new(), format!("On this network, scan the code or open {url}")];
        lines.extend(qr_code(url));
        lines.push(
            "Each browser warns once that the connection is not private. To go on, press".into(),
        );
        lines.push("Advanced or Show Details, and then the link that visits the site.".into());
        let others = self.addresses().unwrap_or_default().into_iter().skip(1);
        lines
            .extend(others.map(|other| format!("If the page does not load, try {other} instead.")));
        lines
    }

    pub fn check(&self, port: u16) -> anyhow::Result<Findings> {
        let addresses = self.addresses()?;
        let certificate = match self.kept_for(&addresses) {
            Some(kept) => format!("its own certificate, until {}", kept.not_after),
            None => "the next start will make a certificate".to_owned(),
        };
        let public = (addresses.iter())
            .filter(|address| matches!(address, IpAddr::V4(it) if !it.is_private()))
            .map(|it| format!("{it} is not a private address: strangers may reach the server"));
        let summary = format!("{}; {certificate}", url(addresses[0], port));
        Ok(Findings { summary, warnings: public.collect() })
    }
}

pub fn url(address: IpAddr, port: u16) -> String {
    format!("https://{}", SocketAddr::new(address, port))
}

/// Offers the issuer's certificate to devices that would rather trust it than be warned.
pub fn mount(app: &mut web::ServiceConfig, resolver: Arc<Resolver>) {
    let download = move || {
        let issuer = resolver.current().and_then(|it| Some(it.key.cert.last()?.to_vec()));
        let mut response = HttpResponse::Ok();
        response.content_type("application/x-x509-ca-cert");
        std::future::ready(issuer.map(|issuer| response.body(issuer)))
    };
    app.service(web::resource("/madang.crt").get(download));
}

/// The light squares are the printed ones, so a terminal is told to print white on black.
fn qr_code(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::new(url) else { return Vec::new() };
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (start, end) = if stdout().is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    picture.lines().map(|line| format!("  {start}{line}{end}")).collect()
}

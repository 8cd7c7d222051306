//! `--domain`: a certificate from an ACME server, such as Let's Encrypt.
//!
//! The server validates the name by TLS-ALPN-01, on the port that serves HTTPS anyway.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::{Context, bail, ensure};
use backon::{ExponentialBuilder, Retryable};
use bytes::Bytes;
use futures_util::future::BoxFuture;
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, HttpClient,
    Identifier, Key, NewOrder, Order, OrderStatus, RetryPolicy,
};
use rcgen::{CertificateParams, CustomExtension, KeyPair, PKCS_ECDSA_P256_SHA256};
use rustls::{
    crypto::aws_lc_rs::sign::any_supported_type, pki_types::PrivateKeyDer, sign::CertifiedKey,
};
use tokio::time::sleep;

use super::{
    Findings, Resolver,
    certificate::{Certificate, chain, private_key, read_pem, save_private},
};

/// The only port on which a public ACME server validates.
pub const PORT: u16 = 443;
const CALL_TIMEOUT: Duration = Duration::from_secs(30);
const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(120));
const HOUR: Duration = Duration::from_secs(60 * 60);
/// Let's Encrypt allows few failed validations in an hour.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(60))
    .with_max_delay(HOUR)
    .without_max_times();

#[derive(Clone)]
pub struct Acme {
    pub domain: String,
    directory: String,
    root: Option<PathBuf>,
    account_file: PathBuf,
    certificate_file: PathBuf,
}

impl Acme {
    pub fn new(domain: String, directory: String, root: Option<PathBuf>, folder: &Path) -> Self {
        // Each server has a folder, so that a trial's certificate is not served after the trial.
        let server = directory.trim_start_matches("https://");
        let folder = folder.join(server.replace(|c: char| !c.is_ascii_alphanumeric(), "-"));
        let account_file = folder.join("account.key");
        let certificate_file = folder.join(format!("{domain}.pem"));
        Self { domain, directory, root, account_file, certificate_file }
    }

    /// Gives the kept certificate, if any. It fails on what no later try would mend.
    pub fn open(&self) -> anyhow::Result<Option<Certificate>> {
        self.client()?;
        if !self.account_file.exists() {
            save_private(
                &self.account_file,
                &KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256)?.serialize_pem(),
            )?;
        }
        self.account_key()?;
        Ok(Certificate::kept_in(&self.certificate_file))
    }

    pub async fn keep_renewed(self, resolver: Arc<Resolver>) {
        loop {
            let renew_at = resolver.current().map(|current| current.renew_at());
            if let Some(wait) = renew_at.and_then(|at| at.duration_since(SystemTime::now()).ok()) {
                // Timers stand still while the machine sleeps, and the certificate's dates do not.
                sleep(wait.min(HOUR)).await;
                continue;
            }
            tracing::info!(domain = self.domain, "asking for a certificate");
            let obtained = (|| self.obtain(&resolver)).retry(RETRIES).notify(|error, pause| {
                let (error, retry_seconds) = (format!("{error:#}"), pause.as_secs());
                tracing::error!(error, retry_seconds, "cannot get a certificate");
            });
            if let Ok(certificate) = obtained.await {
                resolver.serve(certificate);
            }
        }
    }

    async fn obtain(&self, resolver: &Resolver) -> anyhow::Result<Certificate> {
        // For a key that it knows, the server gives the account that it has.
        let (account, _) = Account::builder_with_http(Box::new(Client(self.client()?)))
            .create_from_key(self.account_key()?, self.directory.clone())
            .await
            .with_context(|| format!("cannot use the ACME server {}", self.directory))?;
        let names = [Identifier::Dns(self.domain.clone())];
        let mut order = account.new_order(&NewOrder::new(&names)).await?;
        let validated = self.validate(&mut order, resolver).await;
        resolver.set_challenge(None);
        validated.with_context(|| format!("port {PORT} of {} must lead here", self.domain))?;

        let pem = order.finalize().await? + &order.poll_certificate(&POLLING).await?;
        let certificate = Certificate::from_pem(&pem)?;
        if let Err(error) = save_private(&self.certificate_file, &pem) {
            tracing::error!(error = format!("{error:#}"), "cannot keep the new certificate");
        }
        ensure!(!certificate.has_expired(), "the new one has expired: is the clock right?");
        Ok(certificate)
    }

    async fn validate(&self, order: &mut Order, resolver: &Resolver) -> anyhow::Result<()> {
        let mut authorizations = order.authorizations();
        let mut authorization = authorizations.next().await.context("the order is empty")??;
        if authorization.status == AuthorizationStatus::Pending {
            let mut challenge = (authorization.challenge(ChallengeType::TlsAlpn01))
                .context("the ACME server does not offer TLS-ALPN-01")?;
            let answer = self.answer(challenge.key_authorization().digest().as_ref())?;
            resolver.set_challenge(Some(answer));
            challenge.set_ready().await?;
        }
        if order.poll_ready(&POLLING).await? == OrderStatus::Ready {
            return Ok(());
        }
        let mut authorizations = order.authorizations();
        let mut refused = authorizations.next().await.context("the order is empty")??;
        match refused.refresh().await?.challenges.iter().find_map(|it| it.error.as_ref()) {
            Some(problem) => bail!("{problem}"),
            None => bail!("the ACME server refused the order"),
        }
    }

    /// The certificate that shows the ACME server that this is the account's machine.
    fn answer(&self, digest: &[u8]) -> anyhow::Result<CertifiedKey> {
        let (mut params, key) =
            (CertificateParams::new([self.domain.clone()])?, KeyPair::generate()?);
        params.custom_extensions.push(CustomExtension::new_acme_identifier(digest));
        let chain = vec![params.self_signed(&key)?.into()];
        Ok(CertifiedKey::new(chain, any_supported_type(&key.into())?))
    }

    fn account_key(&self) -> anyhow::Result<(Key, PrivateKeyDer<'static>)> {
        let read = || {
            let der = private_key(&read_pem(&self.account_file)?)?;
            anyhow::Ok((Key::from_pkcs8_der(der.secret_der().into())?, der))
        };
        let file = self.account_file.display();
        read().with_context(|| format!("--data-dir: mend or delete the ACME account's key, {file}"))
    }

    fn client(&self) -> anyhow::Result<reqwest::Client> {
        let client = reqwest::Client::builder().timeout(CALL_TIMEOUT);
        let Some(file) = &self.root else { return Ok(client.build()?) };
        let with_root = || {
            let roots = chain(&read_pem(file)?)?;
            let roots = roots.iter().map(|root| reqwest::Certificate::from_der(root));
            let client = client.tls_certs_only(roots.collect::<Result<Vec<_>, _>>()?);
            anyhow::Ok(client.build()?)
        };
        with_root().with_context(|| format!("--acme-root {}", file.display()))
    }

    pub async fn check(&self, port: u16) -> anyhow::Result<Findings> {
        let Self { domain, directory, .. } = self;
        let client = self.client()?;
        let mut addresses = (tokio::net::lookup_host((domain.as_str(), PORT)).await)
            .with_context(|| format!("--domain: {domain} has no address"))?;
        let address = addresses.next().context("--domain: it has no address")?.ip();
        let listing =
            async { client.get(directory).send().await?.error_for_status()?.json().await };
        let listing: serde_json::Value =
            listing.await.with_context(|| format!("--acme-directory: cannot read {directory}"))?;
        ensure!(listing["newOrder"].is_string(), "--acme-directory: {directory} is not one");
        if self.account_file.exists() {
            self.account_key()?;
        }

        let mut warnings = Vec::new();
        if port != PORT {
            warnings.push(format!("ACME validates on port {PORT}: forward that to port {port}"));
        }
        let kept = Certificate::kept_in(&self.certificate_file);
        if kept.as_ref().is_some_and(Certificate::is_due) {
            warnings.push("the certificate's renewal is overdue: see the server's log".to_owned());
        }
        let certificate = kept.map_or("the next start will ask for a certificate".into(), |kept| {
            format!("a certificate until {}", kept.not_after)
        });
        Ok(Findings { summary: format!("{domain} is {address}; {certificate}"), warnings })
    }
}

/// instant-acme's own client has no timeout, and would add an HTTP/2 stack to the build.
struct Client(reqwest::Client);

impl HttpClient for Client {
    fn request(
        &self,
        request: http::Request<BodyWrapper<Bytes>>,
    ) -> BoxFuture<'static, Result<BytesResponse, instant_acme::Error>> {
        let client = self.0.clone();
        Box::pin(async move {
            let sent = async { client.execute(request.map(reqwest::Body::wrap).try_into()?).await };
            let response = sent.await.map_err(|error| instant_acme::Error::Other(error.into()))?;
            Ok(http::Response::from(response).into())
        })
    }
}

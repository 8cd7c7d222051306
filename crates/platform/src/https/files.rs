//! `--tls-cert` and `--tls-key`: the operator's own certificate.

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::Context;

use super::{
    Findings, Resolver,
    certificate::{Certificate, chain, private_key, read_pem},
};
use crate::clock;

const RELOAD_PERIOD: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Files {
    pub certificate: PathBuf,
    pub key: PathBuf,
}

impl Files {
    pub fn load(&self) -> anyhow::Result<Certificate> {
        let tls_cert = format!("--tls-cert {}", self.certificate.display());
        let tls_key = format!("--tls-key {}", self.key.display());
        let chain = read_pem(&self.certificate).and_then(|pem| chain(&pem));
        let key = read_pem(&self.key).and_then(|pem| private_key(&pem));
        let pair =
            Certificate::new(chain.context(tls_cert.clone())?, key.context(tls_key.clone())?)
                .context(format!("{tls_cert} and {tls_key}"))?;
        pair.check_dates().context(tls_cert)?;
        Ok(pair)
    }

    /// Goes by what the files hold, so it follows a swapped link as well as a rewritten file.
    pub async fn keep_reloading(self, resolver: Arc<Resolver>) {
        let (mut ticks, mut last_fault) = (clock::every(RELOAD_PERIOD), None);
        loop {
            ticks.tick().await;
            let loaded = self.load().map(|certificate| resolver.serve(certificate));
            let fault = loaded.err().map(|error| format!("{error:#}"));
            if let Some(error) = fault.as_ref().filter(|_| fault != last_fault) {
                tracing::warn!(%error, "cannot reload the certificate: the last one is served");
            }
            last_fault = fault;
        }
    }

    pub fn check(&self) -> anyhow::Result<Findings> {
        let certificate = self.load()?;
        let due = "the certificate is in the last third of its life: renew it";
        Ok(Findings {
            summary: format!("{}, until {}", self.certificate.display(), certificate.not_after),
            warnings: Vec::from_iter(certificate.is_due().then(|| due.to_owned())),
        })
    }
}

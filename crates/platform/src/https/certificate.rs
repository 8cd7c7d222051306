//! A certificate with its key, and the PEM files that hold them.

use std::{
    fs::File,
    io::{Read, Write},
    net::IpAddr,
    path::Path,
    sync::Arc,
    time::SystemTime,
};

use anyhow::{Context, anyhow, ensure};
use madang_protocol::text::trim;
use rustls::{
    client::verify_server_name,
    crypto::aws_lc_rs::default_provider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::ParsedCertificate,
    sign::CertifiedKey,
};
use x509_cert::{der::Decode, time::Time};

use crate::platform::make_private_folder;

const PEM_BYTES: u64 = 1 << 20;

pub type Chain = Vec<CertificateDer<'static>>;

#[derive(Clone)]
pub struct Certificate {
    pub key: Arc<CertifiedKey>,
    not_before: Time,
    pub not_after: Time,
}

impl Certificate {
    pub fn new(chain: Chain, key: PrivateKeyDer<'static>) -> anyhow::Result<Self> {
        let first = chain.first().context("there is no certificate")?;
        let parsed = x509_cert::Certificate::from_der(first)
            .map_err(|error| anyhow!("the certificate is damaged: {error}"))?;
        let validity = parsed.tbs_certificate().validity();
        let key = CertifiedKey::from_der(chain, key, &default_provider()).map_err(|error| {
            if let rustls::Error::InconsistentKeys(_) = error {
                return anyhow!("the key does not match the chain's first certificate");
            }
            anyhow!("the pair cannot be used: {error}")
        })?;
        Ok(Self { key: key.into(), not_before: validity.not_before, not_after: validity.not_after })
    }

    /// Reads a text with both the chain and the key.
    pub fn from_pem(pem: &str) -> anyhow::Result<Self> {
        Self::new(chain(pem)?, private_key(pem)?)
    }

    /// One that Madang saved, if it can still be served. A damaged file is as good as none.
    pub fn kept_in(file: &Path) -> Option<Self> {
        let kept = read_pem(file).and_then(|pem| Self::from_pem(&pem)).ok()?;
        kept.check_dates().is_ok().then_some(kept)
    }

    pub fn check_dates(&self) -> anyhow::Result<()> {
        let Self { not_before, not_after, .. } = self;
        ensure!(SystemTime::now() >= moment(*not_before), "it is not valid before {not_before}");
        ensure!(!self.has_expired(), "it expired at {not_after}");
        Ok(())
    }

    pub fn has_expired(&self) -> bool {
        SystemTime::now() > moment(self.not_after)
    }

    /// Two thirds into its life, which leaves time to try again.
    pub fn renew_at(&self) -> SystemTime {
        let (start, end) = (moment(self.not_before), moment(self.not_after));
        end - end.duration_since(start).unwrap_or_default() / 3
    }

    pub fn is_due(&self) -> bool {
        SystemTime::now() >= self.renew_at()
    }

    pub fn covers(&self, address: IpAddr) -> bool {
        let parsed = self.key.end_entity_cert().and_then(ParsedCertificate::try_from);
        parsed.and_then(|parsed| verify_server_name(&parsed, &address.into())).is_ok()
    }
}

fn moment(time: Time) -> SystemTime {
    SystemTime::UNIX_EPOCH + time.to_unix_duration()
}

/// Trims each line, since a chain is often several files joined, each with its editor's marks.
pub fn read_pem(file: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    (File::open(file).and_then(|file| file.take(PEM_BYTES + 1).read_to_end(&mut bytes)))
        .context("cannot read it")?;
    ensure!(bytes.len() as u64 <= PEM_BYTES, "it is over 1 MiB");
    Ok(String::from_utf8_lossy(&bytes).lines().flat_map(|line| [trim(line), "\n"]).collect())
}

pub fn chain(pem: &str) -> anyhow::Result<Chain> {
    (CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<Chain, _>>().ok())
        .filter(|chain| !chain.is_empty())
        .context("expected PEM text from BEGIN CERTIFICATE to END CERTIFICATE, whole and in UTF-8")
}

/// The parser's own error is left out, since it may quote a line of the key.
pub fn private_key(pem: &str) -> anyhow::Result<PrivateKeyDer<'static>> {
    PrivateKeyDer::from_pem_slice(pem.as_bytes()).ok().context(
        "expected PEM text from BEGIN PRIVATE KEY to END PRIVATE KEY, whole, in UTF-8 and without \
         a passphrase",
    )
}

/// Replaces `file` whole or not at all. A temporary file is for its owner alone.
pub fn save_private(file: &Path, pem: &str) -> anyhow::Result<()> {
    let folder = file.parent().unwrap_or(file);
    make_private_folder(folder)?;
    let save = || {
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(pem.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(file).map(drop).map_err(|failed| failed.error)
    };
    save().with_context(|| format!("--data-dir: cannot write {}", file.display()))
}

//! Which certificate a new connection gets. Open connections keep theirs.

use std::sync::Arc;

use parking_lot::RwLock;
use rustls::{
    ServerConfig,
    crypto::aws_lc_rs::default_provider,
    server::{ClientHello, ResolvesServerCert},
    sign::CertifiedKey,
};

use super::certificate::Certificate;

/// The protocol that an ACME server asks for when it validates a name: RFC 8737.
const ACME_ALPN: &[u8] = b"acme-tls/1";

#[derive(Default)]
pub struct Resolver {
    current: RwLock<Option<Certificate>>,
    challenge: RwLock<Option<Arc<CertifiedKey>>>,
}

impl Resolver {
    /// actix adds `http/1.1`. It is built without HTTP/2, over which it has no WebSockets.
    pub fn server_config(self: Arc<Self>) -> anyhow::Result<ServerConfig> {
        let mut config = ServerConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(self);
        config.alpn_protocols.push(ACME_ALPN.to_vec());
        Ok(config)
    }

    pub fn current(&self) -> Option<Certificate> {
        self.current.read().clone()
    }

    pub fn serve(&self, certificate: Certificate) {
        if self.current().is_none_or(|current| current.key.cert != certificate.key.cert) {
            tracing::info!(until = %certificate.not_after, "serving a certificate");
            *self.current.write() = Some(certificate);
        }
    }

    pub fn set_challenge(&self, answer: Option<CertifiedKey>) {
        *self.challenge.write() = answer.map(Arc::new);
    }
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        if hello.alpn().is_some_and(|offered| offered.eq([ACME_ALPN])) {
            return self.challenge.read().clone();
        }
        self.current().map(|current| current.key)
    }
}

impl std::fmt::Debug for Resolver {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Resolver")
    }
}

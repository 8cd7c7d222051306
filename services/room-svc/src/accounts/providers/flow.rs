//! One sign-in with a provider, from its start to its finish.
//!
//! The client keeps it, as text. Its state, nonce and PKCE verifier are hashes of that text, so any
//! node can finish it, and a code is of no use without the flow that asked for it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use madang_protocol::{Rejection, json, random_code, text};
use openidconnect::{PkceCodeChallenge, PkceCodeVerifier, RedirectUrl};
use serde::{Deserialize, Serialize};

use crate::accounts::refresh_token::sha256;

/// 160 bits.
const SECRET_CHARS: usize = 32;

#[derive(Serialize, Deserialize)]
pub struct Flow {
    pub provider: String,
    pub redirect_uri: RedirectUrl,
    pub is_link: bool,
    secret: String,
}

impl Flow {
    pub fn new(provider: &str, redirect_uri: RedirectUrl, is_link: bool) -> Self {
        Self { provider: provider.into(), redirect_uri, is_link, secret: random_code(SECRET_CHARS) }
    }

    /// Reads a flow, if `state` is the one that it sent to the provider.
    pub fn resume(flow: &str, state: &str) -> Result<Self, Rejection> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text::trim(flow)).unwrap_or_default();
        let flow = serde_json::from_slice::<Self>(&bytes).ok();
        flow.filter(|flow| flow.state() == text::trim(state)).ok_or_else(|| {
            Rejection::invalid("invalid_state", "`state` is not that of this `flow`: start again")
        })
    }

    pub fn expose(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(json::to_string(self))
    }

    pub fn state(&self) -> String {
        self.derive("state")
    }

    pub fn nonce(&self) -> String {
        self.derive("nonce")
    }

    /// 43 characters, the least that PKCE allows.
    pub fn verifier(&self) -> PkceCodeVerifier {
        PkceCodeVerifier::new(self.derive("verifier"))
    }

    pub fn challenge(&self) -> PkceCodeChallenge {
        PkceCodeChallenge::from_code_verifier_sha256(&self.verifier())
    }

    fn derive(&self, what: &str) -> String {
        sha256(&format!("{what} {}", self.expose()))
    }
}

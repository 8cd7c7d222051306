//! The operator's TURN servers, as a browser is told of them.

use aws_lc_rs::hmac;
use base64::{Engine, engine::general_purpose::STANDARD};
use jsonwebtoken::get_current_timestamp;
use livekit_protocol::IceServer;

use crate::{TurnCredentials, TurnServer, limits::TURN_PASSWORD_LIFETIME, messages::random_id};

/// With none, a browser asks no STUN server: the relay learns its address from its checks.
pub fn ice_servers(servers: &[TurnServer]) -> Vec<IceServer> {
    let describe = |server: &TurnServer| {
        let (username, credential) = match &server.credentials {
            TurnCredentials::Fixed { username, password } => (username.clone(), password.clone()),
            TurnCredentials::SharedSecret(secret) => {
                let expiry = get_current_timestamp() + TURN_PASSWORD_LIFETIME.as_secs();
                let username = random_id(&format!("{expiry}:"));
                let key = hmac::Key::new(hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY, secret.as_bytes());
                let password = STANDARD.encode(hmac::sign(&key, username.as_bytes()));
                (username, password)
            }
        };
        IceServer { urls: server.urls.clone(), username, credential }
    };
    servers.iter().map(describe).collect()
}

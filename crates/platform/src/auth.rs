//! Access tokens: what they claim, and how every service checks them.

use std::{collections::HashMap, sync::Arc, time::Duration};

use jsonwebtoken::{Algorithm, DecodingKey, Validation, errors::ErrorKind, jwk::Jwk};
use madang_protocol::{PlayerId, Rejection};
use parking_lot::RwLock;
use serde::{Deserialize, Serialize};
use tokio::{sync::Mutex, time::Instant};

use crate::{
    ApiError, clock,
    sql::{Db, SqlError, from_json, sql},
};

pub const ALGORITHM: Algorithm = Algorithm::ES256;
pub const ISSUER: &str = "madang";
pub const AUDIENCE: &str = "madang-api";
/// Tokens under unknown keys make the keys be read again, but no more often than this.
const RELOAD_PAUSE: Duration = Duration::from_millis(50);

#[derive(Debug, Serialize, Deserialize)]
pub struct Claims {
    pub sub: PlayerId,
    pub iss: String,
    pub aud: String,
    /// Seconds since the Unix epoch, as is `exp`.
    pub iat: i64,
    pub exp: i64,
}

impl Claims {
    pub fn new(player_id: PlayerId, lifetime_seconds: u32) -> Self {
        let iat = clock::now() / 1000;
        let exp = iat + i64::from(lifetime_seconds);
        Self { sub: player_id, iss: ISSUER.into(), aud: AUDIENCE.into(), iat, exp }
    }
}

/// The keys that tokens may be signed with.
pub async fn public_keys(db: &Db) -> Result<Vec<Jwk>, SqlError> {
    let rows: Vec<(String,)> = sql("SELECT jwk FROM public_keys ORDER BY id").all(db).await?;
    rows.iter().map(|(jwk,)| from_json(jwk)).collect()
}

/// Checks tokens against the public keys, which it keeps, so that it works while SQL is down.
pub struct Verifier {
    db: Db,
    validation: Validation,
    keys: RwLock<HashMap<String, Arc<DecodingKey>>>,
    last_reload: Mutex<Option<Instant>>,
}

impl Verifier {
    pub(crate) fn new(db: Db) -> Self {
        let mut validation = Validation::new(ALGORITHM);
        validation.leeway = 0;
        validation.set_issuer(&[ISSUER]);
        validation.set_audience(&[AUDIENCE]);
        validation.set_required_spec_claims(&["exp", "iss", "aud", "sub"]);
        Self { db, validation, keys: RwLock::default(), last_reload: Mutex::default() }
    }

    pub async fn verify(&self, token: &str) -> Result<Claims, ApiError> {
        let token = token.trim();
        let invalid = |why| Rejection::unauthorized("invalid_token", format!("the token {why}"));
        let header = jsonwebtoken::decode_header(token).map_err(|_| invalid("is not a JWT"))?;
        let key_id = header.kid.ok_or_else(|| invalid("names no key"))?;
        let key = self.key(&key_id).await?.ok_or_else(|| invalid("is not from this server"))?;
        let decoded = jsonwebtoken::decode(token, &key, &self.validation);
        let decoded = decoded.map_err(|error| match error.kind() {
            ErrorKind::ExpiredSignature => {
                Rejection::unauthorized("token_expired", "the token has expired: refresh it")
            }
            ErrorKind::InvalidAlgorithm => invalid("is not signed with ES256"),
            ErrorKind::InvalidAudience | ErrorKind::InvalidIssuer => invalid("is not for this API"),
            _ => invalid("has a wrong signature or lacks a claim"),
        })?;
        Ok(decoded.claims)
    }

    async fn key(&self, id: &str) -> Result<Option<Arc<DecodingKey>>, SqlError> {
        let known = || self.keys.read().get(id).cloned();
        if let Some(key) = known() {
            return Ok(Some(key));
        }
        // The key may be new. One read that starts after this moment answers all who wait.
        let asked_at = Instant::now();
        let mut last_reload = self.last_reload.lock().await;
        if last_reload.is_none_or(|at| at < asked_at) && known().is_none() {
            if let Some(at) = *last_reload {
                tokio::time::sleep_until(at + RELOAD_PAUSE).await;
            }
            let started_at = Instant::now();
            self.reload().await?;
            *last_reload = Some(started_at);
        }
        Ok(known())
    }

    pub(crate) async fn reload(&self) -> Result<(), SqlError> {
        let usable = |jwk: Jwk| {
            let key = DecodingKey::from_jwk(&jwk).ok()?;
            Some((jwk.common.key_id?, Arc::new(key)))
        };
        let keys = public_keys(&self.db).await?.into_iter().filter_map(usable).collect();
        *self.keys.write() = keys;
        Ok(())
    }
}

//! Access tokens: what they claim, and how every service checks them.

use std::{collections::HashMap, sync::Arc, time::Duration};

use jsonwebtoken::{Algorithm, DecodingKey, Validation, errors::ErrorKind, jwk::Jwk};
use madang_protocol::{Millis, PlayerId, Rejection};
use parking_lot::RwLock;
use serde::{Deserialize, Serialize};
use tokio::{sync::Mutex, time::Instant};

use crate::{
    ApiError, Platform, clock,
    records::access::{self, Access, TOKENS_GONE_AFTER},
    sql::{Db, SqlError, from_json, sql},
};

pub const ALGORITHM: Algorithm = Algorithm::ES256;
pub const ISSUER: &str = "madang";
pub const AUDIENCE: &str = "madang-api";
/// Keys and bans are read this often.
const RELOAD_PERIOD: Duration = Duration::from_millis(750);
/// A token that they would refuse has them read again first, but no more often than this.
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

/// Checks tokens against the public keys and the latest bans and deletions. It keeps a copy of
/// both, so that it works while SQL is down.
pub struct Verifier {
    db: Db,
    validation: Validation,
    keys: RwLock<HashMap<String, Arc<DecodingKey>>>,
    barred: RwLock<HashMap<PlayerId, (Access, Millis)>>,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    /// When the latest reload began.
    reloaded_at: Option<Instant>,
    has_failed: bool,
    /// The latest change of access that it found.
    serial: i64,
}

impl Verifier {
    pub(crate) fn new(db: Db) -> Self {
        let mut validation = Validation::new(ALGORITHM);
        validation.leeway = 0;
        validation.set_issuer(&[ISSUER]);
        validation.set_audience(&[AUDIENCE]);
        validation.set_required_spec_claims(&["exp", "iss", "aud", "sub"]);
        let (keys, barred, progress) = Default::default();
        Self { db, validation, keys, barred, progress }
    }

    pub async fn verify(&self, token: &str) -> Result<Claims, ApiError> {
        let token = token.trim();
        let invalid = |why| Rejection::unauthorized("invalid_token", format!("the token {why}"));
        if token.starts_with(crate::records::server_keys::PREFIX) {
            return Err(invalid("is a key, which is no player: it opens only `/server`").into());
        }
        let header = jsonwebtoken::decode_header(token).map_err(|_| invalid("is not a JWT"))?;
        let key_id = header.kid.ok_or_else(|| invalid("names no key"))?;
        let key = self.key(&key_id).await?.ok_or_else(|| invalid("is not from this server"))?;
        let decoded = jsonwebtoken::decode::<Claims>(token, &key, &self.validation);
        let decoded = decoded.map_err(|error| match error.kind() {
            ErrorKind::ExpiredSignature => {
                Rejection::unauthorized("token_expired", "the token has expired: refresh it")
            }
            ErrorKind::InvalidAlgorithm => invalid("is not signed with ES256"),
            ErrorKind::InvalidAudience | ErrorKind::InvalidIssuer => invalid("is not for this API"),
            _ => invalid("has a wrong signature or lacks a claim"),
        })?;
        self.access_of(&decoded.claims.sub).await.check()?;
        Ok(decoded.claims)
    }

    async fn key(&self, id: &str) -> Result<Option<Arc<DecodingKey>>, SqlError> {
        let known = || self.keys.read().get(id).cloned();
        if let Some(key) = known() {
            return Ok(Some(key));
        }
        // The key may be new.
        self.reload().await?;
        Ok(known())
    }

    async fn access_of(&self, id: &PlayerId) -> Access {
        let known = || self.barred.read().get(id).map_or(Access::Allowed, |(access, _)| *access);
        if known() == Access::Banned {
            // The ban may just have been lifted. If SQL can't say, it stands.
            let _ = self.reload().await;
        }
        known()
    }

    /// Brings the copy up to this moment. One read that starts after it answers all who wait.
    pub async fn reload(&self) -> Result<(), SqlError> {
        let asked_at = Instant::now();
        let mut progress = self.progress.lock().await;
        match progress.reloaded_at {
            Some(at) if at >= asked_at && progress.has_failed => return Err(SqlError::TimedOut),
            Some(at) if at >= asked_at => return Ok(()),
            Some(at) => tokio::time::sleep_until(at + RELOAD_PAUSE).await,
            None => {}
        }
        let started_at = Instant::now();
        let outcome = self.read(&mut progress.serial).await;
        (progress.reloaded_at, progress.has_failed) = (Some(started_at), outcome.is_err());
        outcome
    }

    async fn read(&self, serial: &mut i64) -> Result<(), SqlError> {
        let usable = |jwk: Jwk| {
            let key = DecodingKey::from_jwk(&jwk).ok()?;
            Some((jwk.common.key_id?, Arc::new(key)))
        };
        let keys = public_keys(&self.db).await?.into_iter().filter_map(usable).collect();
        *self.keys.write() = keys;

        let changes = access::after(&self.db, *serial).await?;
        if let Some(newest) = changes.last() {
            *serial = newest.serial;
            let (mut barred, horizon) = (self.barred.write(), clock::now() - TOKENS_GONE_AFTER);
            barred.extend(changes.into_iter().map(|it| (it.player_id, (it.access, it.changed_at))));
            barred.retain(|_, (access, at)| *access != Access::Allowed && *at >= horizon);
        }
        Ok(())
    }
}

/// Keeps the platform's copy of keys and bans fresh for as long as the process serves.
pub(crate) async fn keep_reloading(platform: Arc<Platform>) {
    let mut ticks = clock::every(RELOAD_PERIOD);
    loop {
        ticks.tick().await;
        if let Err(error) = platform.tokens.reload().await {
            tracing::debug!(%error, "cannot read keys and bans: the last copy is used");
        }
    }
}

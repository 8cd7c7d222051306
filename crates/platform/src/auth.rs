//! Access tokens: what they claim, and how every service checks them.

use std::{collections::HashMap, sync::Arc, time::Duration};

use jsonwebtoken::{Algorithm, DecodingKey, Validation, errors::ErrorKind, jwk::Jwk};
use madang_protocol::{Millis, PlayerId, Rejection};
use parking_lot::RwLock;
use serde::{Deserialize, Serialize};
use tokio::{
    sync::{Mutex, watch},
    time::Instant,
};

use crate::{
    ApiError, Platform, clock,
    records::{
        access::{self, Access, AccessChange, Subject, TOKENS_GONE_AFTER},
        sanctions,
    },
    sql::{Db, SqlError, from_json, sql},
};

pub const ALGORITHM: Algorithm = Algorithm::ES256;
pub const ISSUER: &str = "madang";
pub const AUDIENCE: &str = "madang-api";
/// Keys, bans and sign-outs are read this often.
const RELOAD_PERIOD: Duration = Duration::from_millis(500);
/// A token that they would refuse has them read again first, but no more often than this.
const RELOAD_PAUSE: Duration = Duration::from_millis(50);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Claims {
    pub sub: PlayerId,
    /// The login's id. 0.1.0's tokens have none.
    pub sid: Option<String>,
    pub iss: String,
    pub aud: String,
    /// Seconds since the Unix epoch, as is `exp`.
    pub iat: i64,
    pub exp: i64,
    /// From the header of a token that has been checked.
    #[serde(skip)]
    key_id: String,
}

impl Claims {
    pub fn new(player_id: PlayerId, login_id: String, lifetime_seconds: u32) -> Self {
        let iat = clock::now() / 1000;
        let exp = iat + i64::from(lifetime_seconds);
        let (iss, aud) = (ISSUER.into(), AUDIENCE.into());
        Self { sub: player_id, sid: Some(login_id), iss, aud, iat, exp, key_id: String::new() }
    }
}

/// The keys that tokens may be signed with.
pub async fn public_keys(db: &Db) -> Result<Vec<Jwk>, SqlError> {
    let rows: Vec<(String,)> = sql("SELECT jwk FROM public_keys ORDER BY id").all(db).await?;
    rows.iter().map(|(jwk,)| from_json(jwk)).collect()
}

/// Checks tokens against the public keys and the latest bans, deletions and sign-outs. It keeps a
/// copy of both, so that it works while SQL is down.
pub struct Verifier {
    db: Db,
    validation: Validation,
    keys: RwLock<HashMap<String, Arc<DecodingKey>>>,
    barred: RwLock<HashMap<Subject, (Access, Millis)>>,
    latest_deletion: RwLock<Option<Millis>>,
    /// Told whenever the copy may refuse a token that it did not.
    changes: watch::Sender<()>,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    /// When the latest reload began.
    reloaded_at: Option<Instant>,
    has_failed: bool,
    /// The latest change of access that it found.
    latest: Option<AccessChange>,
}

impl Verifier {
    pub(crate) fn new(db: Db) -> Self {
        let mut validation = Validation::new(ALGORITHM);
        validation.leeway = 0;
        validation.set_issuer(&[ISSUER]);
        validation.set_audience(&[AUDIENCE]);
        validation.set_required_spec_claims(&["exp", "iss", "aud", "sub"]);
        let (keys, barred, latest_deletion, changes, progress) = Default::default();
        Self { db, validation, keys, barred, latest_deletion, changes, progress }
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
        let claims = Claims { key_id, ..decoded.claims };
        self.check_access(&claims.sub).await?;
        self.check_session(&claims)?;
        Ok(claims)
    }

    /// Whether the session of a token that was verified earlier still lasts, expired or not.
    pub fn check_session(&self, claims: &Claims) -> Result<(), Rejection> {
        let has_ended = match &claims.sid {
            Some(id) => self.changed_at(&Subject::Login(id.clone())).is_some(),
            None => (self.changed_at(&Subject::LoginsOf(claims.sub.clone())))
                .is_some_and(|at| claims.iat <= at / 1000),
        };
        if has_ended {
            Err(Rejection::unauthorized("invalid_token", "the token's login has ended"))
        } else if !self.keys.read().contains_key(&claims.key_id) {
            Err(Rejection::unauthorized("invalid_token", "the token's key is revoked: refresh it"))
        } else {
            Ok(())
        }
    }

    /// Waits until [`Self::check_session`] fails.
    pub async fn session_end(&self, claims: &Claims) -> Rejection {
        let mut changes = self.subscribe();
        loop {
            if let Err(rejection) = self.check_session(claims) {
                return rejection;
            }
            let _ = changes.changed().await;
        }
    }

    pub fn subscribe(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// A number that changes whenever a session of this player ends. It is 0 if none has lately.
    pub fn session_version(&self, id: &PlayerId) -> i64 {
        let subjects = [Subject::LoginsOf(id.clone()), Subject::AllLogins];
        subjects.iter().filter_map(|it| self.changed_at(it)).fold(0, i64::wrapping_add)
    }

    /// When a player was last deleted, if that was within the last day or so.
    pub fn latest_deletion(&self) -> Option<Millis> {
        self.latest_deletion.read().filter(|at| *at >= clock::now() - TOKENS_GONE_AFTER)
    }

    fn changed_at(&self, subject: &Subject) -> Option<Millis> {
        self.barred.read().get(subject).map(|(_, at)| *at)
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

    async fn check_access(&self, id: &PlayerId) -> Result<(), Rejection> {
        let player = Subject::Player(id.clone());
        let known = || self.barred.read().get(&player).map_or(Access::Allowed, |it| it.0);
        // A ban may just have been lifted. If SQL can't say, it stands.
        if known() == Access::Banned && self.reload().await.is_ok() && known() == Access::Banned {
            return Err(sanctions::ban_refusal(&self.db, id).await);
        }
        known().check()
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
        let outcome = self.read(&mut progress.latest).await;
        (progress.reloaded_at, progress.has_failed) = (Some(started_at), outcome.is_err());
        outcome
    }

    async fn read(&self, latest: &mut Option<AccessChange>) -> Result<(), SqlError> {
        let mut changes =
            access::since(&self.db, latest.as_ref().map_or(0, |it| it.serial)).await?;
        // After a failover SQL may lack its last writes, and give their serials to other changes.
        let has_gone_back = latest.is_some() && changes.first() != latest.as_ref();
        if has_gone_back {
            changes = access::since(&self.db, 0).await?;
        } else if latest.is_some() {
            changes.remove(0);
        }
        // Read second, so that a revocation is never heard of while its keys still count.
        let usable = |jwk: Jwk| {
            let key = DecodingKey::from_jwk(&jwk).ok()?;
            Some((jwk.common.key_id?, Arc::new(key)))
        };
        let keys: HashMap<_, _> =
            public_keys(&self.db).await?.into_iter().filter_map(usable).collect();
        let has_lost_key = self.keys.read().keys().any(|id| !keys.contains_key(id));
        *self.keys.write() = keys;

        if has_gone_back || has_lost_key || !changes.is_empty() {
            *latest = changes.last().cloned().or(latest.take().filter(|_| !has_gone_back));
            self.apply(changes, has_gone_back);
            self.changes.send_replace(());
        }
        Ok(())
    }

    fn apply(&self, changes: Vec<AccessChange>, are_all: bool) {
        let mut barred = self.barred.write();
        if are_all {
            barred.clear();
        }
        for AccessChange { subject, access, changed_at, .. } in changes {
            if let (Subject::Player(_), Access::Deleted) = (&subject, access) {
                *self.latest_deletion.write() = Some(changed_at);
            }
            barred.insert(subject, (access, changed_at));
        }
        let horizon = clock::now() - TOKENS_GONE_AFTER;
        barred.retain(|_, (access, at)| *access != Access::Allowed && *at >= horizon);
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

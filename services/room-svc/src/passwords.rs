//! Passwords, hashed with Argon2id. That is slow on purpose, so never do it in a transaction.

use std::sync::Arc;

use anyhow::anyhow;
use argon2::{
    Argon2, Params,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use madang_platform::ApiError;
use madang_protocol::{Rejection, Secret, TextError, random_code, text};
use serde::{Deserialize, Deserializer, de};
use tokio::sync::Semaphore;

const PASSWORD_CHARS: usize = 128;
const LEAST_ACCOUNT_PASSWORD_CHARS: usize = 8;
/// Of the costs that OWASP counts as equal, the one with the least memory.
const MEMORY_KIB: u32 = 7 * 1024;
const PASSES: u32 = 5;
const HASHES_AT_ONCE: usize = 2;
/// Past this many, running or waiting, a request is refused at once.
const HASHES_ADMITTED: usize = 128;

/// Trimmed and composed, so that it is the same from every keyboard.
#[derive(Debug, Clone)]
pub struct Password(Secret);

impl Password {
    /// `None` for what an empty form field sends.
    pub fn filled(self) -> Option<Self> {
        (!self.bytes().is_empty()).then_some(self)
    }

    fn bytes(&self) -> &[u8] {
        self.0.expose().as_bytes()
    }
}

impl<'de> Deserialize<'de> for Password {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // serde's own message would quote a password that was sent as a number.
        let typed = String::deserialize(deserializer)
            .map_err(|_| de::Error::custom("a password is a string"))?;
        // As RFC 8265 has it: a password copied from a page may bring no-break spaces along.
        let password = text::tidy(&typed).replace(char::is_whitespace, " ");
        if password.chars().count() > PASSWORD_CHARS {
            let why = format!("a password has at most {PASSWORD_CHARS} characters");
            return Err(TextError::new("too_long", why).limit(PASSWORD_CHARS).into_serde());
        }
        Ok(Self(password.into()))
    }
}

/// A password that is long enough to guard an account.
pub struct NewPassword(pub Password);

impl NewPassword {
    /// Eighty bits, for an operator to hand on.
    pub fn random() -> Self {
        Self(Password(random_code(16).into()))
    }

    pub fn expose(&self) -> &str {
        self.0.0.expose()
    }
}

impl<'de> Deserialize<'de> for NewPassword {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let password = Self(Password::deserialize(deserializer)?);
        if password.expose().chars().count() < LEAST_ACCOUNT_PASSWORD_CHARS {
            let why = format!("a password has at least {LEAST_ACCOUNT_PASSWORD_CHARS} characters");
            let error = TextError::new("too_short", why).limit(LEAST_ACCOUNT_PASSWORD_CHARS);
            return Err(error.into_serde());
        }
        Ok(password)
    }
}

pub struct Passwords {
    cost: Params,
    admitted: Semaphore,
    running: Arc<Semaphore>,
}

impl Passwords {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self {
            cost: Params::new(MEMORY_KIB, PASSES, 1, None).map_err(|error| anyhow!("{error}"))?,
            admitted: Semaphore::new(HASHES_ADMITTED),
            running: Arc::new(Semaphore::new(HASHES_AT_ONCE)),
        })
    }

    /// A PHC string, which holds its own salt and cost.
    pub async fn hash(&self, password: Password) -> Result<String, ApiError> {
        let hasher = Argon2::from(self.cost.clone());
        let work = move || hasher.hash_password(password.bytes()).map(|hash| hash.to_string());
        self.with_permit(work).await?.map_err(ApiError::internal)
    }

    pub async fn matches(&self, password: Password, hash: &str) -> Result<bool, ApiError> {
        let hash = PasswordHash::new(hash).map_err(ApiError::internal)?;
        self.with_permit(move || Argon2::default().verify_password(password.bytes(), &hash).is_ok())
            .await
    }

    /// As [`Self::matches`]. With no hash it is false, and takes just as long.
    pub async fn matches_if_any(
        &self,
        password: Password,
        hash: Option<&str>,
    ) -> Result<bool, ApiError> {
        match hash {
            Some(hash) => self.matches(password, hash).await,
            None => self.hash(password).await.map(|_| false),
        }
    }

    async fn with_permit<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let busy = |_| Rejection::unavailable("too many passwords are being checked: try again");
        let _place = self.admitted.try_acquire().map_err(busy)?;
        let permit = self.running.clone().acquire_owned().await.map_err(ApiError::internal)?;
        // The work holds the permit, since it goes on even if its caller hangs up.
        let job = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        job.await.map_err(ApiError::internal)
    }
}

//! A refresh token is `login.secret.check`, and only its hash is stored.
//!
//! Every token of a login names it, so an old one is known for what it is without a list of them
//! all. The check tells a damaged token from an old one: only the old one ends the login.
//!
//! A login's first secret is random. Each later one is `first~generation~random~mac`, so that a
//! database which was restored from a backup knows a token that is newer than itself. The `mac`
//! keeps the holder of an old token from raising its generation, and `first`, which the database
//! lacks, keeps a reader of the database from making one.

use aws_lc_rs::{constant_time, digest, hmac};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use madang_protocol::{random_code, text};

/// 160 bits.
const RANDOM_CHARS: usize = 32;
const CHECK_CHARS: usize = 8;
/// 132 bits.
const MAC_CHARS: usize = 22;
const PUBLIC_ID_CHARS: usize = 16;

#[derive(Clone)]
pub struct RefreshToken {
    login_id: String,
    secret: String,
}

impl RefreshToken {
    pub fn for_new_login() -> Self {
        Self { login_id: random_code(RANDOM_CHARS), secret: random_code(RANDOM_CHARS) }
    }

    /// A salt, or a login's MAC key.
    pub fn new_key() -> String {
        random_code(RANDOM_CHARS)
    }

    pub fn parse(typed: &str) -> Option<Self> {
        let typed = text::tidy(typed);
        let (login_id, rest) = typed.split_once('.')?;
        let token = Self { login_id: login_id.into(), secret: rest.split_once('.')?.0.into() };
        (token.expose() == typed).then_some(token)
    }

    pub fn login_id(&self) -> &str {
        &self.login_id
    }

    /// The token that follows this one. It takes both this token and the stored salt to make it.
    pub fn successor(&self, salt: &str, generation: i64, mac_key: &str) -> Self {
        let body = format!("{}~{generation}~{}", self.first(), mac(salt, &self.secret));
        let secret = format!("{body}~{:.MAC_CHARS$}", mac(mac_key, &body));
        Self { login_id: self.login_id.clone(), secret }
    }

    /// `None` for a login's first token, and for those that 0.1.0 made.
    pub fn generation(&self) -> Option<i64> {
        self.secret.split('~').nth(1)?.parse().ok()
    }

    pub fn is_signed_with(&self, mac_key: &str) -> bool {
        self.secret.rsplit_once('~').is_some_and(|(body, given)| {
            let due = format!("{:.MAC_CHARS$}", mac(mac_key, body));
            constant_time::verify_slices_are_equal(given.as_bytes(), due.as_bytes()).is_ok()
        })
    }

    pub fn first_hash(&self) -> String {
        sha256(self.first())
    }

    fn first(&self) -> &str {
        self.secret.split('~').next().unwrap_or_default()
    }

    pub fn hash(&self) -> String {
        sha256(&self.secret)
    }

    /// The token as its owner gets it.
    pub fn expose(&self) -> String {
        let body = format!("{}.{}", self.login_id, self.secret);
        format!("{body}.{:.CHECK_CHARS$}", sha256(&body))
    }
}

/// What tokens and lists call a login. Its own id is enough to end it, so that stays secret.
pub fn public_id(login_id: &str) -> String {
    format!("{:.PUBLIC_ID_CHARS$}", sha256(login_id))
}

fn mac(key: &str, text: &str) -> String {
    let key = hmac::Key::new(hmac::HMAC_SHA256, key.as_bytes());
    BASE64_URL_SAFE_NO_PAD.encode(hmac::sign(&key, text.as_bytes()))
}

pub fn sha256(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(digest::digest(&digest::SHA256, text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_anywhere_is_noticed() {
        let token = RefreshToken::for_new_login().successor("salt", 1, "key");
        let whole = token.expose();
        assert_eq!(RefreshToken::parse(&format!(" {whole}\r\n")).unwrap().hash(), token.hash());
        for at in 0..whole.len() {
            let mut damaged = whole.clone();
            damaged.replace_range(at..=at, "!");
            assert!(RefreshToken::parse(&damaged).is_none(), "{damaged}");
            assert!(RefreshToken::parse(&whole[..at]).is_none(), "cut at {at}");
        }
    }
}

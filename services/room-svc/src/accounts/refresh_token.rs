//! A refresh token is `login.secret.check`, and only its hash is stored.
//!
//! Every token of a login names it, so an old one is known for what it is without a list of them
//! all. The check tells a damaged token from an old one: only the old one ends the login.

use aws_lc_rs::{digest, hmac};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use madang_protocol::{random_code, text};

/// 160 bits.
const RANDOM_CHARS: usize = 32;
const CHECK_CHARS: usize = 8;

#[derive(Clone)]
pub struct RefreshToken {
    login_id: String,
    secret: String,
}

impl RefreshToken {
    pub fn for_new_login() -> Self {
        Self { login_id: random_code(RANDOM_CHARS), secret: random_code(RANDOM_CHARS) }
    }

    pub fn new_salt() -> String {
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
    pub fn successor(&self, salt: &str) -> Self {
        let key = hmac::Key::new(hmac::HMAC_SHA256, salt.as_bytes());
        let secret = BASE64_URL_SAFE_NO_PAD.encode(hmac::sign(&key, self.secret.as_bytes()));
        Self { login_id: self.login_id.clone(), secret }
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

fn sha256(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(digest::digest(&digest::SHA256, text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_anywhere_is_noticed() {
        let token = RefreshToken::for_new_login().successor("salt");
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

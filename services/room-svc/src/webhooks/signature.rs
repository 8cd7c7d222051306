//! Secrets and signatures, as the Standard Webhooks specification has them.

use aws_lc_rs::hmac;
use base64::{Engine, prelude::BASE64_STANDARD};
use madang_protocol::Secret;

const PREFIX: &str = "whsec_";

pub fn random_secret() -> Secret {
    format!("{PREFIX}{}", BASE64_STANDARD.encode(rand::random::<[u8; 32]>())).into()
}

/// The value of `webhook-signature`. `None` if the secret is damaged.
pub fn sign(secret: &Secret, id: &str, seconds: i64, body: &str) -> Option<String> {
    let key = BASE64_STANDARD.decode(secret.expose().strip_prefix(PREFIX)?).ok()?;
    let content = format!("{id}.{seconds}.{body}");
    let tag = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), content.as_bytes());
    Some(format!("v1,{}", BASE64_STANDARD.encode(tag.as_ref())))
}

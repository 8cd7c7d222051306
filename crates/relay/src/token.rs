//! Tokens, in the shape of LiveKit's. One names a member and a room, and grants nothing.

use jsonwebtoken::{
    Algorithm, DecodingKey, EncodingKey, Header, Validation, errors::ErrorKind,
    get_current_timestamp,
};
use serde::{Deserialize, Serialize};

use crate::{limits::TOKEN_LIFETIME, messages::random_id};

#[derive(Serialize, Deserialize)]
pub struct Claims {
    /// The run of the relay that signed it.
    iss: String,
    #[serde(rename = "sub")]
    pub identity: String,
    exp: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    pub video: VideoGrant,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct VideoGrant {
    pub room: String,
    room_join: bool,
}

pub struct Tokens {
    issuer: String,
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
}

impl Tokens {
    pub fn new(key: &[u8]) -> jsonwebtoken::errors::Result<Self> {
        let mut validation = Validation::new(Algorithm::HS256);
        validation.leeway = 0;
        Ok(Self {
            issuer: random_id("relay-"),
            encoding: EncodingKey::from_secret(key)?,
            decoding: DecodingKey::from_secret(key)?,
            validation,
        })
    }

    pub fn sign(&self, room: &str, identity: &str, version: Option<String>) -> String {
        let claims = Claims {
            iss: self.issuer.clone(),
            identity: identity.into(),
            exp: get_current_timestamp() + TOKEN_LIFETIME.as_secs(),
            version,
            video: VideoGrant { room: room.into(), room_join: true },
        };
        jsonwebtoken::encode(&Header::default(), &claims, &self.encoding)
            .expect("an HMAC key signs any strings")
    }

    /// The error is fit to show to the client.
    pub fn verify(&self, token: &str) -> Result<Claims, &'static str> {
        match jsonwebtoken::decode(token, &self.decoding, &self.validation) {
            Ok(data) => Ok(data.claims),
            Err(error) if *error.kind() == ErrorKind::ExpiredSignature => {
                Err("the token has expired")
            }
            Err(_) => Err("the token is not one of this server's"),
        }
    }

    pub fn is_from_earlier_run(&self, claims: &Claims) -> bool {
        claims.iss != self.issuer
    }
}

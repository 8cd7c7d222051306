//! LiveKit's access tokens.

use std::time::Duration;

use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use madang_protocol::{RoomId, Secret};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{MediaError, Permission, TokenClaims, limits::TOKEN_LIFETIME};

pub(super) struct Tokens {
    api_key: String,
    signing_key: EncodingKey,
    checking_key: DecodingKey,
}

#[derive(Deserialize)]
struct Claims {
    sub: String,
    video: JoinGrant,
    attributes: Attributes,
}

/// The server keeps these when it renews a token.
#[derive(Deserialize)]
struct Attributes {
    madang_room: RoomId,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JoinGrant {
    room: String,
    can_publish: Option<bool>,
    #[serde(default)]
    can_publish_sources: Vec<String>,
    can_subscribe: Option<bool>,
}

impl Tokens {
    pub fn new(api_key: &str, secret: &Secret) -> jsonwebtoken::errors::Result<Self> {
        let secret = secret.expose().as_bytes();
        Ok(Self {
            api_key: api_key.to_owned(),
            signing_key: EncodingKey::from_secret(secret)?,
            checking_key: DecodingKey::from_secret(secret)?,
        })
    }

    pub fn sign(&self, mut claims: Value, lifetime: Duration) -> Result<Secret, MediaError> {
        let now = jsonwebtoken::get_current_timestamp();
        claims["iss"] = self.api_key.as_str().into();
        claims["nbf"] = now.into();
        claims["exp"] = (now + lifetime.as_secs()).into();
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing_key)
            .map(Secret::from)
            .map_err(|_| MediaError::Invalid("the secret cannot sign a token"))
    }

    pub fn for_member(
        &self,
        room_id: &RoomId,
        room: &str,
        identity: &str,
        permission: Permission,
    ) -> Result<Secret, MediaError> {
        let (video, attributes) = (join_grant(room, permission), json!({"madang_room": room_id}));
        self.sign(
            json!({"sub": identity, "video": video, "attributes": attributes}),
            TOKEN_LIFETIME,
        )
    }

    /// Reads a token as the server would.
    pub fn read(&self, token: &str) -> Option<TokenClaims> {
        let validation = Validation::new(Algorithm::HS256);
        let Claims { sub, video, attributes } =
            jsonwebtoken::decode(token, &self.checking_key, &validation).ok()?.claims;
        let sources = &video.can_publish_sources;
        let may_send = |source: &str| {
            video.can_publish != Some(false)
                && (sources.is_empty() || sources.iter().any(|it| it == source))
        };
        let permission = Permission {
            camera: may_send("camera"),
            microphone: may_send("microphone"),
            subscribe: video.can_subscribe != Some(false),
        };
        let (room_id, room_name) = (attributes.madang_room, video.room);
        Some(TokenClaims { room_id, room_name, identity: sub, permission })
    }
}

/// Every permission is written out: an omitted one is granted, and no sources means all sources.
pub(super) fn join_grant(room: &str, permission: Permission) -> Value {
    json!({
        "room": room,
        "roomJoin": true,
        "canPublish": permission.sends(),
        "canPublishSources": permission.sources(),
        "canSubscribe": permission.subscribe,
        "canPublishData": false,
        "canUpdateOwnMetadata": false,
        "hidden": !permission.sends(),
    })
}

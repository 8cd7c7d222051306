//! OpenVidu 3, whose API is LiveKit's: tokens are signed here, and rooms are managed over Twirp.

mod participants;
mod token;

use std::time::Duration;

use async_trait::async_trait;
use madang_protocol::{Provider, RoomId, Secret};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};

use self::token::{Tokens, join_grant};
use crate::{
    MediaError, Misconfiguration, Permission,
    http::{self, Http, Reply},
    limits::TOKEN_LIFETIME,
    server::{MediaServer, ParticipantControl},
};

const VERSION: u8 = 3;
const ADMIN_TOKEN_LIFETIME: Duration = Duration::from_secs(60);

pub(crate) struct OpenVidu3 {
    http: Http,
    tokens: Tokens,
}

#[derive(Deserialize)]
struct TwirpError {
    code: String,
}

#[derive(Deserialize)]
struct Room {
    name: String,
}

#[derive(Deserialize)]
struct RoomList {
    #[serde(default)]
    rooms: Vec<Room>,
}

impl OpenVidu3 {
    pub fn new(http: Http, api_key: &str, secret: &Secret) -> jsonwebtoken::errors::Result<Self> {
        Ok(Self { http, tokens: Tokens::new(api_key, secret)? })
    }

    /// Calls a method of the room service, with a token that holds only the `grant` it needs.
    async fn call(&self, method: &str, grant: Value, body: Value) -> Result<Reply, MediaError> {
        let token = self.tokens.sign(json!({"video": grant}), ADMIN_TOKEN_LIFETIME)?;
        let path = format!("/twirp/livekit.RoomService/{method}");
        http::send(|| {
            self.http.request(Method::POST, &path).bearer_auth(token.expose()).json(&body)
        })
        .await
    }

    /// Leaves a room that exists, and its members, as they are.
    async fn create_room(&self, room: &str) -> Result<(), MediaError> {
        // An empty room waits as long as a token does, or someone on their way would find it gone.
        let seconds = TOKEN_LIFETIME.as_secs();
        let body = json!({"name": room, "emptyTimeout": seconds, "departureTimeout": seconds});
        let reply = self.call("CreateRoom", json!({"roomCreate": true}), body).await?;
        match reply.json::<Room>() {
            Some(made) if reply.status == StatusCode::OK && made.name == room => Ok(()),
            _ => Err(refusal(&reply)),
        }
    }
}

#[async_trait]
impl MediaServer for OpenVidu3 {
    fn provider(&self) -> Provider {
        Provider::OpenVidu3
    }

    fn grantable(&self, wanted: Permission) -> Permission {
        wanted
    }

    async fn admit(
        &self,
        room_id: &RoomId,
        room: &str,
        identity: &str,
        permission: Permission,
    ) -> Result<Secret, MediaError> {
        self.create_room(room).await?;
        self.tokens.for_member(room_id, room, identity, permission)
    }

    async fn version(&self) -> Result<Option<String>, MediaError> {
        Ok(None)
    }

    async fn list_rooms(&self) -> Result<Vec<String>, MediaError> {
        let reply = self.call("ListRooms", json!({"roomList": true}), json!({})).await?;
        match (reply.status, reply.json::<RoomList>()) {
            (StatusCode::OK, Some(list)) => Ok(list.rooms.into_iter().map(|it| it.name).collect()),
            _ => Err(refusal(&reply)),
        }
    }

    async fn delete_room(&self, room: &str) -> Result<(), MediaError> {
        let reply =
            self.call("DeleteRoom", json!({"roomCreate": true}), json!({"room": room})).await?;
        done_or_gone(&reply)
    }

    /// It asks what a browser asks after a failure: whether its token would get in.
    async fn misconfiguration(
        &self,
        spare_room: &str,
    ) -> Result<Option<Misconfiguration>, MediaError> {
        let grant = join_grant(spare_room, Permission::default());
        let token =
            self.tokens.sign(json!({"sub": "nobody", "video": grant}), ADMIN_TOKEN_LIFETIME)?;
        let request =
            || self.http.request(Method::GET, "/rtc/validate").bearer_auth(token.expose());
        Ok((http::send(request).await?.status == StatusCode::OK)
            .then_some(Misconfiguration::RevivesRooms))
    }

    fn participant_control(&self) -> Option<&dyn ParticipantControl> {
        Some(self)
    }
}

fn done_or_gone(reply: &Reply) -> Result<(), MediaError> {
    let is_so = match reply.status {
        StatusCode::OK => reply.json::<Value>().is_some_and(|body| body.is_object()),
        // Some other server's 404 would leave things as they are.
        StatusCode::NOT_FOUND => twirp_code(reply).is_some_and(|code| code == "not_found"),
        _ => false,
    };
    if is_so { Ok(()) } else { Err(refusal(reply)) }
}

fn twirp_code(reply: &Reply) -> Option<String> {
    reply.json::<TwirpError>().map(|error| error.code)
}

fn refusal(reply: &Reply) -> MediaError {
    // It is version 2 that asks for a password.
    if reply.status == StatusCode::UNAUTHORIZED && !reply.asks_for_basic_auth {
        return MediaError::Credentials;
    }
    match twirp_code(reply).as_deref() {
        None | Some("bad_route") => reply.not_from_version(VERSION),
        Some("permission_denied") => MediaError::Credentials,
        Some(_) => reply.failure(),
    }
}

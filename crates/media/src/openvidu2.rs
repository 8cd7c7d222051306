//! OpenVidu 2: rooms are sessions, and the server mints a single-use token for each connection.

use std::sync::Once;

use async_trait::async_trait;
use madang_protocol::{Provider, RoomId, Secret};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use crate::{
    MediaError, Misconfiguration, Permission,
    http::{self, Http, Reply},
    limits::ATTEMPTS,
    names::Names,
    server::{MediaServer, ParticipantControl},
};

const VERSION: u8 = 2;
const USER: &str = "OPENVIDUAPP";

pub(crate) struct OpenVidu2 {
    http: Http,
    secret: Secret,
    names: Names,
    public_url: Url,
    address_warning: Once,
}

#[derive(Deserialize)]
struct Connection {
    token: Secret,
}

#[derive(Deserialize)]
struct Session {
    id: String,
}

#[derive(Deserialize)]
struct SessionList {
    content: Vec<Session>,
}

#[derive(Deserialize)]
struct ServerConfig {
    #[serde(rename = "VERSION")]
    version: String,
}

impl OpenVidu2 {
    pub fn new(http: Http, secret: Secret, names: Names, public_url: Url) -> Self {
        Self { http, secret, names, public_url, address_warning: Once::new() }
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, &format!("/openvidu/api{path}"));
        request.basic_auth(USER, Some(self.secret.expose()))
    }

    async fn create_session(&self, room: &str) -> Result<(), MediaError> {
        let body = json!({"customSessionId": room});
        let reply = http::send(|| self.request(Method::POST, "/sessions").json(&body)).await?;
        match reply.status {
            StatusCode::OK | StatusCode::CONFLICT => Ok(()),
            _ => Err(refusal(&reply)),
        }
    }

    /// `None` if the session is missing. A try whose answer is lost leaves a token that nobody has.
    async fn connect(&self, room: &str, body: &Value) -> Result<Option<Secret>, MediaError> {
        let path = format!("/sessions/{room}/connection");
        let reply = http::send(|| self.request(Method::POST, &path).json(body)).await?;
        match (reply.status, reply.json::<Connection>()) {
            (StatusCode::OK, Some(connection)) => Ok(Some(connection.token)),
            (StatusCode::NOT_FOUND, _) => Ok(None),
            _ => Err(refusal(&reply)),
        }
    }

    /// Browsers dial the address inside the token, and the server knows a token by its whole
    /// text. So a wrong address can only be mended in the server's own settings.
    fn wrong_address(&self, token: &Secret) -> Option<Misconfiguration> {
        let (dialled, expected) =
            (Url::parse(token.expose()).ok()?.origin(), self.public_url.origin());
        (dialled != expected).then(|| Misconfiguration::WrongAddress {
            dialled: dialled.ascii_serialization(),
            expected: expected.ascii_serialization(),
        })
    }
}

#[async_trait]
impl MediaServer for OpenVidu2 {
    fn provider(&self) -> Provider {
        Provider::OpenVidu2
    }

    /// A publisher can always send sound, so whoever must be silent loses the camera too.
    fn grantable(&self, wanted: Permission) -> Permission {
        Permission { camera: wanted.camera && wanted.microphone, ..wanted }
    }

    async fn admit(
        &self,
        _: &RoomId,
        room: &str,
        identity: &str,
        permission: Permission,
    ) -> Result<Secret, MediaError> {
        // Every member reads every connection's `data`, so a listener's doesn't name them.
        let (role, data) = if permission.sends() {
            ("PUBLISHER", identity.to_owned())
        } else {
            ("SUBSCRIBER", self.names.alias(room, identity))
        };
        let body = json!({"type": "WEBRTC", "role": role, "data": data, "record": false});
        // A session closes when its last member leaves, which may be just after it was made sure of.
        for round in 0..ATTEMPTS {
            if round > 0 {
                self.create_session(room).await?;
            }
            if let Some(token) = self.connect(room, &body).await? {
                if let Some(misconfiguration) = self.wrong_address(&token) {
                    self.address_warning.call_once(|| tracing::warn!("{misconfiguration}"));
                }
                return Ok(token);
            }
        }
        Err(MediaError::Failed { status: StatusCode::NOT_FOUND.as_u16() })
    }

    async fn version(&self) -> Result<Option<String>, MediaError> {
        let reply = http::send(|| self.request(Method::GET, "/config")).await?;
        match (reply.status, reply.json::<ServerConfig>()) {
            (StatusCode::OK, Some(config)) => Ok(Some(config.version)),
            _ => Err(refusal(&reply)),
        }
    }

    async fn list_rooms(&self) -> Result<Vec<String>, MediaError> {
        let reply = http::send(|| self.request(Method::GET, "/sessions")).await?;
        match (reply.status, reply.json::<SessionList>()) {
            (StatusCode::OK, Some(list)) => Ok(list.content.into_iter().map(|it| it.id).collect()),
            _ => Err(refusal(&reply)),
        }
    }

    async fn delete_room(&self, room: &str) -> Result<(), MediaError> {
        let path = format!("/sessions/{room}");
        let reply = http::send(|| self.request(Method::DELETE, &path)).await?;
        match reply.status {
            StatusCode::NO_CONTENT => Ok(()),
            // OpenVidu's own 404 is bare. Some other server's would leave the room open.
            StatusCode::NOT_FOUND if reply.body.is_empty() => Ok(()),
            _ => Err(refusal(&reply)),
        }
    }

    async fn misconfiguration(
        &self,
        spare_room: &str,
    ) -> Result<Option<Misconfiguration>, MediaError> {
        let listen = Permission { subscribe: true, ..Permission::default() };
        let token = self.admit(&spare_room.into(), spare_room, "nobody", listen).await;
        self.delete_room(spare_room).await?;
        Ok(self.wrong_address(&token?))
    }

    /// Changing a connection's role is a paid feature.
    fn participant_control(&self) -> Option<&dyn ParticipantControl> {
        None
    }
}

fn refusal(reply: &Reply) -> MediaError {
    // It is version 3 that asks for a bearer token.
    let asks_for_bearer = String::from_utf8_lossy(&reply.body).contains("Bearer");
    match reply.status {
        StatusCode::UNAUTHORIZED if !asks_for_bearer => MediaError::Credentials,
        StatusCode::BAD_REQUEST if reply.json::<Value>().is_some() => reply.failure(),
        _ => reply.not_from_version(VERSION),
    }
}

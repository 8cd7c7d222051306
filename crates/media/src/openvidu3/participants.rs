//! Those inside a room. LiveKit calls each connection a participant.

use async_trait::async_trait;
use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{OpenVidu3, done_or_gone, refusal};
use crate::{
    Connection, MediaError, Permission, TokenClaims, http::Reply, server::ParticipantControl,
};

const CAMERA: &str = "CAMERA";
const MICROPHONE: &str = "MICROPHONE";

// Protobuf's JSON may spell a field either way, and leave out one that has its default.
#[derive(Deserialize)]
struct ParticipantList {
    #[serde(default)]
    participants: Vec<Participant>,
}

#[derive(Deserialize)]
struct Participant {
    sid: String,
    identity: String,
    permission: Option<Allowance>,
    #[serde(default)]
    tracks: Vec<Track>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Allowance {
    #[serde(alias = "canSubscribe")]
    can_subscribe: bool,
    #[serde(alias = "canPublish")]
    can_publish: bool,
    #[serde(alias = "canPublishSources")]
    can_publish_sources: Vec<Value>,
    hidden: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Track {
    /// Like `source`, it is the client's word, and a number if the server has no name for it.
    #[serde(rename = "type")]
    kind: Value,
    source: Value,
    /// What the server found in the stream itself.
    #[serde(alias = "mimeType")]
    mime_type: String,
}

impl Track {
    fn is_mislabelled(&self) -> bool {
        let is_sound = self.kind != "VIDEO" || self.mime_type.starts_with("audio/");
        let is_picture = self.kind == "VIDEO" || self.mime_type.starts_with("video/");
        (self.source == CAMERA && is_sound) || (self.source == MICROPHONE && is_picture)
    }
}

impl From<Participant> for Connection {
    fn from(Participant { sid, identity: handle, permission, tracks }: Participant) -> Self {
        let Allowance { can_subscribe, can_publish, can_publish_sources: sources, hidden } =
            permission.unwrap_or_default();
        let may_send =
            |source| can_publish && (sources.is_empty() || sources.contains(&json!(source)));
        // Any token that may publish also opens connections named `identity#anything`.
        let second_of = handle.split_once('#').map(|(identity, _)| identity);
        Self {
            id: sid,
            identity: second_of.unwrap_or(&handle).to_owned(),
            permission: Permission {
                camera: may_send(CAMERA),
                microphone: may_send(MICROPHONE),
                subscribe: can_subscribe,
            },
            is_irregular: second_of.is_some() || tracks.iter().any(Track::is_mislabelled),
            is_hidden: hidden,
            handle,
        }
    }
}

impl OpenVidu3 {
    async fn call_about(
        &self,
        room: &str,
        method: &str,
        mut body: Value,
    ) -> Result<Reply, MediaError> {
        body["room"] = room.into();
        self.call(method, json!({"roomAdmin": true, "room": room}), body).await
    }
}

#[async_trait]
impl ParticipantControl for OpenVidu3 {
    fn read_token(&self, token: &str) -> Option<TokenClaims> {
        self.tokens.read(token)
    }

    async fn connections(&self, room: &str) -> Result<Vec<Connection>, MediaError> {
        let reply = self.call_about(room, "ListParticipants", json!({})).await?;
        match (reply.status, reply.json::<ParticipantList>()) {
            (StatusCode::OK, Some(list)) => {
                Ok(list.participants.into_iter().map(Into::into).collect())
            }
            (StatusCode::NOT_FOUND, _) => done_or_gone(&reply).map(|()| Vec::new()),
            _ => Err(refusal(&reply)),
        }
    }

    async fn set_permission(
        &self,
        room: &str,
        connection: &Connection,
        permission: Permission,
    ) -> Result<(), MediaError> {
        let sources = [(CAMERA, permission.camera), (MICROPHONE, permission.microphone)];
        let sources: Vec<_> = sources.into_iter().filter(|it| it.1).map(|it| it.0).collect();
        let allowance = json!({
            "canSubscribe": permission.subscribe,
            "canPublish": permission.sends(),
            "canPublishSources": sources,
            "canPublishData": false,
            // The others get no more news of somebody who turns hidden, not even that they left.
            "hidden": connection.is_hidden && !permission.sends(),
        });
        let body = json!({"identity": connection.handle, "permission": allowance});
        done_or_gone(&self.call_about(room, "UpdateParticipant", body).await?)
    }

    async fn disconnect(&self, room: &str, connection: &Connection) -> Result<(), MediaError> {
        let body = json!({"identity": connection.handle});
        done_or_gone(&self.call_about(room, "RemoveParticipant", body).await?)
    }
}

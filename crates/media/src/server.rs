//! What both versions of OpenVidu can do.

use async_trait::async_trait;
use madang_protocol::{Provider, RoomId, Secret, Source};
use serde::{Deserialize, Serialize};

use crate::{MediaError, Misconfiguration};

/// What one member may do in one media room.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Permission {
    pub camera: bool,
    pub microphone: bool,
    /// Whether they get the others' streams.
    pub subscribe: bool,
}

impl Permission {
    /// What they may send.
    pub fn sources(self) -> Vec<Source> {
        let camera = self.camera.then_some(Source::Camera);
        camera.into_iter().chain(self.microphone.then_some(Source::Microphone)).collect()
    }

    pub fn sends(self) -> bool {
        self.camera || self.microphone
    }

    /// Whether this allows everything that `other` does.
    pub fn covers(self, other: Self) -> bool {
        self.camera >= other.camera
            && self.microphone >= other.microphone
            && self.subscribe >= other.subscribe
    }

    /// What either allows.
    pub fn or(self, other: Self) -> Self {
        Self {
            camera: self.camera || other.camera,
            microphone: self.microphone || other.microphone,
            subscribe: self.subscribe || other.subscribe,
        }
    }
}

/// One browser's stay in one media room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Connection {
    /// New each time that somebody joins.
    pub id: String,
    /// The identity whose token it came with.
    pub identity: String,
    /// What the server lets it do.
    pub permission: Permission,
    /// It is an identity's second connection, or sends sound labelled as a camera or the reverse.
    /// No permission prevents either.
    pub is_irregular: bool,
    pub(crate) is_hidden: bool,
    /// What the server calls it.
    pub(crate) handle: String,
}

/// What a token says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TokenClaims {
    /// The Madang room that it was given for.
    pub room_id: RoomId,
    pub room_name: String,
    pub identity: String,
    pub permission: Permission,
}

#[async_trait]
pub(crate) trait MediaServer: Send + Sync {
    fn provider(&self) -> Provider;

    /// As much of `wanted` as this server can give.
    fn grantable(&self, wanted: Permission) -> Permission;

    /// A token for `room`, which is made if it is missing.
    async fn admit(
        &self,
        room_id: &RoomId,
        room: &str,
        identity: &str,
        permission: Permission,
    ) -> Result<Secret, MediaError>;

    async fn version(&self) -> Result<Option<String>, MediaError>;

    /// The name of every room, whoever made it.
    async fn list_rooms(&self) -> Result<Vec<String>, MediaError>;

    /// Disconnects everyone in `room` and removes it. A missing room is no error.
    async fn delete_room(&self, room: &str) -> Result<(), MediaError>;

    /// Tries the server's settings out on `spare_room`, which nobody uses.
    async fn misconfiguration(
        &self,
        spare_room: &str,
    ) -> Result<Option<Misconfiguration>, MediaError>;

    /// `None` if a connection keeps the permission that it came with.
    fn participant_control(&self) -> Option<&dyn ParticipantControl>;
}

/// Deals with those who are inside a room. Somebody who has left meanwhile is no error.
#[async_trait]
pub(crate) trait ParticipantControl: Send + Sync {
    fn read_token(&self, token: &str) -> Option<TokenClaims>;

    /// A missing room has none.
    async fn connections(&self, room: &str) -> Result<Vec<Connection>, MediaError>;

    async fn set_permission(
        &self,
        room: &str,
        connection: &Connection,
        permission: Permission,
    ) -> Result<(), MediaError>;

    async fn disconnect(&self, room: &str, connection: &Connection) -> Result<(), MediaError>;
}

//! What both versions of OpenVidu can do.

use async_trait::async_trait;
use madang_protocol::{Provider, Secret, Source};
use serde::{Deserialize, Serialize};

use crate::MediaError;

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
}

#[async_trait]
pub(crate) trait MediaServer: Send + Sync {
    fn provider(&self) -> Provider;

    /// As much of `wanted` as this server can give.
    fn grantable(&self, wanted: Permission) -> Permission;

    /// A token for `room`, which is made if it is missing.
    async fn admit(
        &self,
        room: &str,
        identity: &str,
        permission: Permission,
    ) -> Result<Secret, MediaError>;

    /// The name of every room, whoever made it.
    async fn list_rooms(&self) -> Result<Vec<String>, MediaError>;

    /// Disconnects everyone in `room` and removes it. A missing room is no error.
    async fn delete_room(&self, room: &str) -> Result<(), MediaError>;
}

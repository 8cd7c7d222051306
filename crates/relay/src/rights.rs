use std::collections::BTreeMap;

use livekit_protocol::TrackSource;

/// What one member of a room may do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Permission {
    pub camera: bool,
    pub microphone: bool,
    pub subscribe: bool,
}

impl Permission {
    pub(crate) fn may_send(self) -> bool {
        self.camera || self.microphone
    }

    pub(crate) fn allows(self, source: TrackSource) -> bool {
        match source {
            TrackSource::Camera => self.camera,
            TrackSource::Microphone => self.microphone,
            _ => false,
        }
    }
}

/// Who may be in a room, and what each may do there.
///
/// Only members who may send are shown to others, and only to members who may subscribe.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RoomRights {
    /// Nobody is shown at all, and cameras are refused. Subscribers see one participant, `voice`,
    /// whoever is there, and hear on its one track whoever speaks loudest.
    pub anonymous: bool,
    /// By identity. Whoever is not here is put out and kept out. A member who may do nothing stays
    /// connected.
    pub members: BTreeMap<String, Permission>,
    /// By identity, and optional. Changing a member's puts them out, and ends their earlier tokens.
    pub token_versions: BTreeMap<String, String>,
}

impl RoomRights {
    /// What the holder of a token of this version may do.
    pub(crate) fn admit(&self, identity: &str, version: Option<&String>) -> Option<Permission> {
        self.permission(identity).filter(|_| self.token_versions.get(identity) == version)
    }

    pub(crate) fn permission(&self, identity: &str) -> Option<Permission> {
        let granted = *self.members.get(identity)?;
        Some(Permission { camera: granted.camera && !self.anonymous, ..granted })
    }
}

use std::collections::BTreeMap;

/// What one member of a room may do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Permission {
    pub camera: bool,
    pub microphone: bool,
    pub subscribe: bool,
}

/// Who may be in a room, and what each may do there.
///
/// Only members who may send are shown to others, and only to members who may subscribe.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RoomRights {
    /// Nobody is shown at all, and cameras are refused. Subscribers see the same few participants,
    /// `voice-1` and so on, whoever is there, and hear on their tracks whoever speaks.
    pub anonymous: bool,
    /// By identity. Whoever is not here is put out and kept out. A member who may do nothing stays
    /// connected.
    pub members: BTreeMap<String, Permission>,
}

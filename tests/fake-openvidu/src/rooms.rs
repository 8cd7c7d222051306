//! Who is in which room.

use std::collections::BTreeMap;

/// One browser in one room, and what the server lets it do.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Member {
    /// Tells two connections of one identity apart.
    pub connection: u64,
    pub room: String,
    /// Version 3's identity, or version 2's connection `data`.
    pub identity: String,
    pub camera: bool,
    pub microphone: bool,
    pub screen: bool,
    pub subscribe: bool,
    /// Whether it can send data messages, which version 2 calls signals.
    pub data: bool,
    /// Whether the other members are not told of it.
    pub hidden: bool,
    /// Whether it sends sound that it has labelled as a camera.
    pub smuggles_sound: bool,
}

/// Why a browser was not let in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// Forged, expired, not for joining, or in version 2 used or cancelled.
    BadToken,
    /// Version 3 only, unless it makes rooms by itself.
    NoSuchRoom,
}

#[derive(Default)]
pub(crate) struct Room {
    pub members: Vec<Member>,
    /// Version 2's unused tokens, and who each will become.
    pub pending: BTreeMap<String, Member>,
}

#[derive(Default)]
pub(crate) struct Rooms {
    pub by_name: BTreeMap<String, Room>,
    /// Version 3's `room.auto_create`.
    pub auto_create: bool,
    connections: u64,
}

impl Rooms {
    pub fn next_connection(&mut self) -> u64 {
        self.connections += 1;
        self.connections
    }
}

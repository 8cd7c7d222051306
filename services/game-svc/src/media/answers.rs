//! The answers that every media backend gives in the same words.

use madang_protocol::{Rejection, RoomId};

/// Whether a proxy may pass a connection with a media token on to the media server.
#[derive(Debug, PartialEq)]
pub enum TokenCheck {
    Allowed,
    Refused,
    /// Only the node that runs this room can tell, and that is not this one.
    NotHere(RoomId),
}

pub(super) fn unavailable(cause: &str) -> Rejection {
    Rejection::new(503, "media_unavailable", format!("no video for now, but chat works: {cause}"))
}

pub(super) fn recovering() -> Rejection {
    unavailable("the room is being recovered")
}

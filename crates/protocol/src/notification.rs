use serde::{Deserialize, Serialize};

use crate::{MatchId, RoomId};

/// A message on the bus. It may be lost, so it only says where to look: the truth is in SQL.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notification {
    /// The room was edited or deleted, or its members changed.
    RoomChanged {
        room_id: RoomId,
    },
    MatchStarted {
        room_id: RoomId,
    },
    ResultStored {
        match_id: MatchId,
    },
    /// Made by the subscription itself, when notifications may have been lost: look at everything.
    CatchUp,
}

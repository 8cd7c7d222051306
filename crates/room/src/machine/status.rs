use madang_protocol::{MatchId, MatchStart, Millis};

use crate::requests::PendingCommand;

/// What a room is doing, or waiting for.
pub enum Status {
    /// Everything is stored and sent.
    Idle {
        deadline: Option<Millis>,
    },
    /// A round has begun, and can take more messages.
    Collecting,
    /// The round is stored, and its frames wait for SQL.
    Reporting {
        until: Millis,
    },
    /// There is no state after a fault, and all who ask are refused.
    Paused {
        until: Millis,
        had_lease: bool,
    },
    Stopped,

    // Each of the others waits for a task.
    Peeking,
    Opening,
    /// For the move at the front of the backlog.
    ReadingRoom,
    ReadingLog,
    ReadingOrder(Outdated),
    Dealing(Box<MatchStart>),
    Abandoning(MatchId),
    KeepingResult(MatchId),
    ReadingDeleted(Outdated),
    ReadingLeavers,
    /// For a player's command, or else for a bot's.
    Drawing(Option<PendingCommand>),
    Storing {
        has_media_plan: bool,
    },
    SettingAside,
    Deleting,
}

/// What the sockets need, once the room has read all that it has to.
#[derive(Clone, Copy)]
pub enum Outdated {
    Nothing,
    Room,
    Everything,
}

//! What comes out of a room. Effects must be carried out in order.

use std::collections::VecDeque;

use madang_engine::DrawJob;
use madang_journal::Write;
use madang_protocol::{
    CloseCode, LogEntry, MatchId, MatchResult, PlayerId, Rejection, Snapshot, View,
};
use serde_json::Value;

use crate::{
    evidence::Evidence,
    message::{RequestId, SocketId},
};

pub(crate) type Effects = VecDeque<Effect>;

pub enum Effect {
    /// The room takes no message until it is told what came of this.
    Run(Task),
    /// Try until it is done, and then send [`Report::Begun`](crate::Report::Begun).
    MarkBegun(MatchId),
    /// Try until it is done, and then send [`Report::Ended`](crate::Report::Ended).
    SaveResult {
        result: Box<MatchResult>,
        log: Vec<LogEntry>,
    },
    /// This media plan is in the journal. Null before the first.
    EnforceMedia(Value),
    Send {
        socket: SocketId,
        frames: Vec<String>,
    },
    Close {
        socket: SocketId,
        code: CloseCode,
    },
    Respond {
        to: RequestId,
        response: Result<Response, Rejection>,
    },
    Count(Milestone),
    /// The room has dropped its state: drop the journal's writer.
    Unload,
    /// The last effect. Whoever is still connected or waiting should try again.
    Exit(Exit),
}

pub enum Task {
    /// Read the journal's first write, without taking the room.
    Peek,
    /// Take the room, and read and replay its journal.
    Open,
    Store(Write),
    /// Read the room from SQL, without waiting long.
    ReadRoom,
    /// Read a finished match's log.
    ReadLog(MatchId),
    /// Read the start of the room's match that has no result.
    ReadOrder,
    /// Find which of these have deleted their accounts, and if any has, read the log again.
    ReadDeleted {
        among: Vec<PlayerId>,
        finished: Option<MatchId>,
    },
    /// Find who has left the match, as far as their order is known.
    ReadLeavers(MatchId),
    /// Run it with fresh dice, off the room's thread.
    Draw(DrawJob),
    /// Store the result of a match that cannot be played.
    Abandon(Box<MatchResult>),
    /// Store this result if SQL has none for its match, as when SQL has lost its latest writes.
    KeepResult {
        result: Box<MatchResult>,
        log: Vec<LogEntry>,
    },
}

/// The answer to the [`Request`](crate::Request) of the same name.
#[derive(Debug)]
pub enum Response {
    Snapshot(Box<Snapshot>),
    Evidence(Box<Evidence>),
    Command(Option<View>),
    Flush,
}

/// Something for the metrics.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    MatchBegun,
    MatchResumed,
    Reloading,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Exit {
    /// The room is deleted, or the node is stopping.
    Done,
    OwnedBy(String),
    /// Give the room up, for a node that knows its format and its rules.
    Unsupported(String),
}

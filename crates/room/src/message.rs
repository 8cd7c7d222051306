//! What goes into a room.

use madang_protocol::{
    Command, Cursor, LogEntry, MatchId, MatchStart, Millis, PlayerId, Rejection, Room,
};
use serde_json::Value;

use crate::{fault::Fault, state::RoomState};

/// The time, and whether the node may act for the room at that time.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub now: Millis,
    /// The lease under which the journal was opened lasts, or any lease while it is not open.
    pub has_lease: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SocketId(pub u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RequestId(pub u64);

/// The room as SQL had it at some time.
#[derive(Debug, Clone)]
pub struct RoomCopy {
    /// Of two copies that were read side by side, the one with the higher version is newer. A
    /// result does not raise it.
    pub version: i64,
    /// When the reading began, by the clock of [`Moment`].
    pub read_at: Millis,
    pub room: Room,
}

/// How far a match has got in its journal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    pub match_id: MatchId,
    pub inputs: u32,
}

pub enum Message {
    /// It may be older than the copy in hand. `None`: the room is deleted.
    Room(Option<Box<RoomCopy>>),
    Request {
        id: RequestId,
        player_id: PlayerId,
        request: Request,
    },
    Connect {
        socket: SocketId,
        player_id: PlayerId,
        at_table: bool,
    },
    /// The socket has been away from the table `since` then, or with `None` is back.
    Away {
        socket: SocketId,
        since: Option<Millis>,
    },
    Command {
        socket: SocketId,
        command: Box<Command>,
    },
    /// Where a player points. It is relayed, and never stored.
    Cursor {
        player_id: PlayerId,
        at: Option<Cursor>,
    },
    Disconnect(SocketId),
    /// These players should ask for their media grants again.
    GrantsChanged(Vec<PlayerId>),
    /// A deadline has come, or the node's lease has ended.
    Wake,
    Report(Report),
    /// The node is stopping, and has given its lease up.
    Stop,
}

/// A member's request over REST.
pub enum Request {
    Snapshot,
    /// The chat that they can see, for a report.
    Evidence,
    Command(Box<Command>),
    /// Answered once the media plan follows all that came before.
    Flush,
}

/// What SQL now knows of a match.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Report {
    Begun(MatchId),
    Ended(MatchId),
}

/// What came of the [`Task`](crate::Task) of the same name.
pub enum Completion {
    Peek(Vec<String>),
    Open(Box<OpenedJournal>),
    Store,
    ReadRoom(Option<Box<RoomCopy>>),
    ReadLog(Vec<LogEntry>),
    ReadOrder(Option<Box<MatchOrder>>),
    /// The log is the finished match's, without these players' lines.
    ReadDeleted {
        players: Vec<PlayerId>,
        log: Vec<LogEntry>,
    },
    /// In the order in which they left.
    ReadLeavers(Vec<PlayerId>),
    Draw(Result<Value, Rejection>),
    Abandon,
    KeepResult,
}

pub struct OpenedJournal {
    /// What its records [replay](crate::replay) to.
    pub state: Result<RoomState, Fault>,
    pub records: usize,
    /// When the node that wrote last was last known alive.
    pub alive_at: Option<Millis>,
    /// Read after the journal, so that it is no older than the match in that.
    pub room: Result<Option<RoomCopy>, Fault>,
    /// What SQL was last told of the room's match, also read after the journal.
    pub progress: Result<Option<Progress>, Fault>,
}

/// A match that room-svc has started, and that has no result.
pub struct MatchOrder {
    pub start: MatchStart,
    /// Some node has played it, so it must not be dealt again.
    pub has_begun: bool,
    /// Read after the start, so that it has all of its players.
    pub room: Option<RoomCopy>,
}

/// Who may be in which media room from now on. The room stores the plan, and never reads it.
pub struct MediaRevision {
    pub plan: Value,
    /// Those whose own grants it changes.
    pub players: Vec<PlayerId>,
}

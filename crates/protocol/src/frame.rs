//! The socket's frames. A client sends [`Hello`] and then commands.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{Cause, CommandId, Event, PlayerId, Rejection, Room, Secret, Snapshot, View};

/// A client's first frame.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Hello {
    Hello {
        /// An access token. Its expiry does not close the socket, but the end of its login does.
        #[schema(value_type = String)]
        token: Secret,
        /// False from a page that does not show the room: see the frame `at_table`.
        #[schema(value_type = bool, required = false)]
        at_table: Option<bool>,
    },
}

/// A client's frame that is about the socket, and no command. It has no `id`.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ControlFrame {
    /// Asks for a `pong`, since a page cannot see WebSocket pings. It counts as a command in your rate.
    Ping,
    /// Says whether your page shows the room. While it does not you get every frame and keep your
    /// place, but are `away`, and then `gone`. It has no answer.
    AtTable { at_table: bool },
    /// Shows the others where you point, in a game that shares cursors. It is relayed and never
    /// stored or answered. It counts as a command in your rate, and past its own rate is dropped.
    Cursor {
        /// Null once you point at nothing.
        at: Option<Cursor>,
    },
}

/// A place in a game's own terms. In Minesweeper it is a column and a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(example = json!({"x": 4, "y": 2}))]
pub struct Cursor {
    pub x: u16,
    pub y: u16,
}

/// A frame from the server.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerFrame {
    /// Replaces all that you hold. It comes after hello, and when a match starts.
    Snapshot(Box<Snapshot>),
    /// Replaces your view, at each new phase and at the end.
    Phase { view: View },
    /// RFC 6902 operations on your view.
    Patch {
        #[schema(value_type = Vec<PatchOperation>)]
        ops: Value,
    },
    /// Appends to your log.
    Event { event: Event },
    /// Replaces your room.
    Room { room: Box<Room> },
    /// Your media grants have changed: ask for them again.
    Media {},
    /// Where another player points now. A snapshot has no cursors.
    Cursor {
        player_id: PlayerId,
        #[schema(required)]
        at: Option<Cursor>,
    },
    /// Answers your `ping`.
    Pong {},
    /// Your command is stored. The frames that it caused came before this one.
    Ack { id: CommandId },
    /// Your command changed nothing, unless `code` is `unavailable`: then send it again.
    Error {
        /// Null if the frame had no readable id.
        #[schema(required)]
        id: Option<CommandId>,
        code: String,
        detail: String,
        /// As in a `Problem`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<String>, nullable = false)]
        field: Option<Box<str>>,
        /// As in a `Problem`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        reason: Option<&'static str>,
        /// As in a `Problem`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        limit: Option<usize>,
    },
}

/// The RFC 6902 operations that the server uses. `path` is a JSON pointer into your view.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum PatchOperation {
    Add { path: String, value: Value },
    Replace { path: String, value: Value },
    Remove { path: String },
}

impl ServerFrame {
    pub fn error(id: Option<CommandId>, rejection: Rejection) -> Self {
        let Cause { field, reason, limit, .. } = rejection.cause.map(|it| *it).unwrap_or_default();
        Self::Error {
            id,
            code: rejection.code.into(),
            detail: rejection.detail.into(),
            field,
            reason,
            limit,
        }
    }
}

/// Why the server closed a socket.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CloseCode {
    FrameTooBig = 1009,
    Restarting = 1012,
    TryLater = 1013,
    Silent = 4400,
    BadToken = 4401,
    NotAMember = 4403,
    TooSlow = 4408,
    TooManySockets = 4429,
}

impl CloseCode {
    pub const ALL: [Self; 8] = [
        Self::FrameTooBig,
        Self::Restarting,
        Self::TryLater,
        Self::Silent,
        Self::BadToken,
        Self::NotAMember,
        Self::TooSlow,
        Self::TooManySockets,
    ];

    pub const fn reason(self) -> &'static str {
        match self {
            Self::FrameTooBig => "a frame was over 16 KiB",
            Self::Restarting => "the server is restarting or recovering: reconnect",
            Self::TryLater => "too many connections, pings or fragments: wait, and reconnect",
            Self::Silent => "no hello within 5 s, no answer to pings, or not WebSocket frames",
            Self::BadToken => "no hello with a valid access token, or its session has ended",
            Self::NotAMember => "you are not in this room",
            Self::TooSlow => "you read too slowly: reconnect for a fresh snapshot",
            Self::TooManySockets => "you opened a sixth socket, and this was your oldest",
        }
    }
}

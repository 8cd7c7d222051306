//! What crosses the wire, the bus or a shared table, with its schemas.
//!
//! Values are checked where they are parsed: code that holds a [`Nickname`] never checks it again.

mod channel;
mod command;
pub mod daily;
mod frame;
mod ids;
pub mod json;
pub mod keyword;
pub mod limits;
mod moderation;
mod notification;
mod page;
mod play;
mod presence;
mod problem;
mod record;
mod reservation;
mod room;
mod score;
mod seats;
mod secret;
mod terms;
pub mod text;
mod text_error;

pub use channel::Channel;
pub use command::{ChatLine, Command, CommandBody, CommandId};
pub use frame::{CloseCode, ControlFrame, Cursor, Hello, PatchOperation, ServerFrame};
pub use ids::{MatchId, PlayerId, RoomId, random_code};
pub use moderation::{EvidenceLine, ReportReason, SanctionKind, SanctionNotice};
pub use notification::Notification;
pub use page::{Page, PageQuery};
pub use play::{
    Analysis, ChatEvent, Event, GameResult, Grant, MediaGrants, Provider, Snapshot, Source, View,
};
pub use presence::{Absences, Presence, Speaker};
pub use problem::{Cause, Problem, Rejection};
pub use record::{ChatTag, LogEntry, MatchResult, MatchStart, Outcome, Participant, SeatOutcome};
pub use reservation::{Reservation, ReservedSeat};
pub use room::{Admits, HostClaim, Member, Room, RoomStatus, Settings, Visibility};
pub use score::{Contest, Facts, Score, SeatScore, Side, TimedRecord};
pub use seats::{Audience, Seat, Seats, Viewer};
pub use secret::Secret;
pub use terms::{Review, Terms, Unrated};
pub use text::{ChatText, Nickname, RoomName, SeasonName, TypedUsername, Username, VerifiedName};
pub use text_error::TextError;

/// Milliseconds: a span, or a moment counted from the Unix epoch.
pub type Millis = i64;

//! Sanctions as their player sees them, and the evidence of a report.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Channel, Millis, PlayerId, Rejection, keyword_enum};

keyword_enum! {
    /// A ban keeps a player out. A mute takes their chat and their sound, and lets them play on.
    pub enum SanctionKind { Ban = "ban", Mute = "mute" }
}

keyword_enum! {
    pub enum ReportReason { Abuse = "abuse", Cheating = "cheating", Spam = "spam", Other = "other" }
}

/// A sanction that is in force, as its player is told of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SanctionNotice {
    pub kind: SanctionKind,
    /// In the moderator's words. It is empty if the command line gave none.
    #[schema(example = "Insults in chat")]
    pub reason: String,
    /// Null if it is for good.
    #[schema(required, value_type = Option<i64>, example = 1_790_000_600_000_i64)]
    pub ends_at: Option<Millis>,
}

impl SanctionNotice {
    pub fn refusal(self) -> Rejection {
        let (code, what) = match self.kind {
            SanctionKind::Ban => ("banned", "you are banned from this server"),
            SanctionKind::Mute => ("muted", "a moderator has muted you"),
        };
        let colon = if self.reason.is_empty() { "" } else { ": " };
        let mut rejection = Rejection::forbidden(code, format!("{what}{colon}{}", self.reason));
        rejection.cause.get_or_insert_default().sanction = Some(self);
        rejection
    }
}

/// A line of chat that a report keeps. It is a stored format too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct EvidenceLine {
    /// Null for a line from between matches.
    #[schema(required, value_type = Option<i64>, example = 1_790_000_000_000_i64)]
    pub at: Option<Millis>,
    pub channel: Channel,
    /// Who wrote it, also on an anonymous channel.
    pub from: PlayerId,
    /// Null if their account had gone.
    #[schema(required, example = "민지")]
    pub nickname: Option<String>,
    #[schema(example = "It was quiet. Too quiet.")]
    pub text: String,
    /// Not everyone could read it, or see who wrote it.
    #[schema(example = false)]
    pub secret: bool,
}

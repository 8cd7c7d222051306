//! The lines of a room's journal. This is a stored format: see `docs/architecture.md`.

use std::borrow::Cow;

use madang_engine::{Fingerprint, Input};
use madang_protocol::{CommandId, Event, MatchStart, Millis, PlayerId, Speaker};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{checkpoint::Checkpoint, seen_commands::Checksum};

/// Raise it with any change that older code would misread. A change of rules is not one: a match's
/// start names its rules. Format 1 is the same but for that, so a node that knows only format 1
/// would play any match by its own rules.
pub const FORMAT: u32 = 2;

/// A journal is a `format`, a `checkpoint`, and what has happened since. It holds one match at most,
/// whose `begin` is in its first write.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record<'a> {
    Format(u32),
    Checkpoint(Cow<'a, Checkpoint>),
    Begin {
        at: Millis,
        start: MatchStart,
        deal: Value,
    },
    Input {
        at: Millis,
        input: Input,
        /// The id of the command that it came from.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<CommandId>,
        /// Of that command.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sum: Option<Checksum>,
        /// Of the match after this input, so that a replay that diverges is noticed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fingerprint: Option<Fingerprint>,
        /// With a `resume`: how far the match's time is ahead of its node's clock from here on.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        skew: Option<Millis>,
    },
    /// A chat line between matches.
    Said {
        player_id: PlayerId,
        id: CommandId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sum: Option<Checksum>,
        event: Event,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        speaker: Option<Speaker>,
    },
    Media(Value),
}

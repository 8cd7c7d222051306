//! The lines of a room's journal. This is a stored format: see `docs/architecture.md`.

use std::borrow::Cow;

use madang_engine::Input;
use madang_protocol::{CommandId, Event, MatchStart, Millis, PlayerId};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::state::Lasting;
use crate::media::MediaPlan;

/// Raise it with any change that older code would misread, or that replays a match differently.
pub const FORMAT: u32 = 1;

/// A journal is a `format`, a `checkpoint`, and what has happened since. It holds one match at most.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record<'a> {
    Format(u32),
    Checkpoint(Cow<'a, Lasting>),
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
    },
    /// A chat line between matches.
    Said {
        player_id: PlayerId,
        id: CommandId,
        event: Event,
    },
    Media(MediaPlan),
}

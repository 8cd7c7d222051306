use madang_protocol::{ChatLine, Millis, Seat, Seats, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// All that can change a match. The journal holds these, so their shape is a stored format.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Command {
        seat: Seat,
        command: Value,
    },
    Chat {
        seat: Seat,
        #[serde(deserialize_with = "text::stored")]
        line: ChatLine,
    },
    Deadline,
    Leave {
        seat: Seat,
    },
    Presence {
        /// All who are not gone.
        connected: Seats,
        /// Those of them who are briefly away.
        #[serde(default)]
        away: Seats,
    },
    Resume {
        lost: Millis,
    },
    Draw {
        draw: Value,
    },
    Abandon,
    /// The rules cannot go on, so the match is abandoned. It is journaled, since a script that ran
    /// out of time might not do so again.
    Fail {
        cause: String,
    },
}

impl Input {
    /// The seat that the input comes from or is about.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Command { seat, .. } | Self::Chat { seat, .. } | Self::Leave { seat } => {
                Some(seat)
            }
            Self::Deadline
            | Self::Presence { .. }
            | Self::Resume { .. }
            | Self::Draw { .. }
            | Self::Abandon
            | Self::Fail { .. } => None,
        }
    }
}

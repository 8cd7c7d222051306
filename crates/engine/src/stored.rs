//! Reading the setup and the deal that a match was begun with, perhaps by a newer build.

use madang_protocol::{Rejection, json, text};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// A match that this build cannot play, though another may. It is not damaged.
///
/// The text leaves the stored value out: it may be a deal, and errors are logged.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum UnknownRules {
    #[error("this build does not host the game `{}`", text::excerpt(.0))]
    Game(String),
    #[error("this build does not have version {version} of the rules of `{game}`")]
    Version { game: &'static str, version: u32 },
    #[error("this node cannot load the bundle `{}`", text::excerpt(.0))]
    Bundle(String),
    #[error("this build's `{game}` cannot read the match's {part}")]
    Unreadable { game: &'static str, part: &'static str },
}

impl From<UnknownRules> for Rejection {
    fn from(unknown: UnknownRules) -> Self {
        Self::unavailable(unknown.to_string())
    }
}

/// serde passes over a field that it doesn't know, and the match would go on without that rule.
/// So the value must still have every stored field when it is written again.
pub(crate) fn read_whole<T: Serialize + DeserializeOwned>(stored: &Value) -> Option<T> {
    let value: T = text::stored(stored).ok()?;
    has_fields_of(&json::to_value(&value), stored).then_some(value)
}

fn has_fields_of(written: &Value, stored: &Value) -> bool {
    match stored {
        Value::Object(fields) => fields.iter().all(|(name, stored)| {
            written.get(name).is_some_and(|written| has_fields_of(written, stored))
        }),
        Value::Array(items) => {
            items.iter().enumerate().all(|(index, stored)| has_fields_of(&written[index], stored))
        }
        _ => true,
    }
}

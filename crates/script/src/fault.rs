//! How a call of a script can fail.

use std::fmt;

use madang_protocol::Rejection;

const DETAIL_CHARS: usize = 2_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    /// Ends "the game's script…". It quotes nothing of the match, so any player may read it.
    cause: String,
    /// For the log alone, since it may quote a secret.
    pub detail: String,
    /// It ran out of time or memory, which is costly to try again.
    pub is_overrun: bool,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), detail: String::new(), is_overrun: false }
    }

    pub fn out_of_time() -> Self {
        Self { is_overrun: true, ..Self::new("ran out of time") }
    }

    pub fn out_of_memory() -> Self {
        Self { is_overrun: true, ..Self::new("ran out of memory") }
    }

    pub fn too_large(what: &str, most: usize) -> Self {
        Self::new(format!("made {what} of more than {} KiB", most >> 10))
    }

    pub fn with_detail(self, detail: impl fmt::Display) -> Self {
        Self { detail: detail.to_string().chars().take(DETAIL_CHARS).collect(), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the game's script {}", self.cause)
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::new("gave an answer of the wrong shape").with_detail(error)
    }
}

impl From<Fault> for Rejection {
    fn from(fault: Fault) -> Self {
        Self::conflict("script_failed", fault.to_string())
    }
}

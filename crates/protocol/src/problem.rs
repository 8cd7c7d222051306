use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::SanctionNotice;

/// Why a request or a command was refused. Whatever gives one has changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{code}: {detail}")]
pub struct Rejection {
    /// The HTTP status.
    pub status: u16,
    /// Stable: programs branch on it.
    pub code: &'static str,
    /// Names the cause for a developer.
    pub detail: Cow<'static, str>,
    /// Boxed, since most have none and every `Result` has room for it.
    pub cause: Option<Box<Cause>>,
}

/// What a client needs, beside the code, to word a refusal in its player's language.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cause {
    pub field: Option<Box<str>>,
    pub reason: Option<&'static str>,
    pub limit: Option<usize>,
    pub sanction: Option<SanctionNotice>,
}

impl Rejection {
    pub fn new(status: u16, code: &'static str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self { status, code, detail: detail.into(), cause: None }
    }

    /// Names the field at fault, as a path such as `settings.width`.
    pub fn field(mut self, path: impl Into<Box<str>>) -> Self {
        self.cause.get_or_insert_default().field = Some(path.into());
        self
    }

    /// Says what is wrong with the field, such as `too_long`. As stable as the code.
    pub fn reason(mut self, reason: &'static str) -> Self {
        self.cause.get_or_insert_default().reason = Some(reason);
        self
    }

    /// Gives the bound that was passed, or the number that was expected.
    pub fn limit(mut self, limit: usize) -> Self {
        self.cause.get_or_insert_default().limit = Some(limit);
        self
    }

    /// The same refusal, under another code.
    pub fn with_code(self, code: &'static str) -> Self {
        Self { code, ..self }
    }

    /// The request is wrong in itself.
    pub fn invalid(code: &'static str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self::new(400, code, detail)
    }

    /// The caller has not shown who they are.
    pub fn unauthorized(code: &'static str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self::new(401, code, detail)
    }

    /// The caller may not do this.
    pub fn forbidden(code: &'static str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self::new(403, code, detail)
    }

    pub fn not_found(code: &'static str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self::new(404, code, detail)
    }

    /// The request is well formed, but does not fit how things stand.
    pub fn conflict(code: &'static str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self::new(409, code, detail)
    }

    /// Something that the service needs is down, and the same request may work later.
    pub fn unavailable(detail: impl Into<Cow<'static, str>>) -> Self {
        Self::new(503, "unavailable", detail)
    }

    /// A fault of ours. The cause goes to the log, not to the caller.
    pub fn internal() -> Self {
        Self::new(500, "internal_error", "the server met a fault of its own, which it has logged")
    }

    pub fn invalid_request(detail: impl Into<Cow<'static, str>>) -> Self {
        Self::invalid("invalid_request", detail)
    }

    pub fn invalid_settings(detail: impl Into<Cow<'static, str>>) -> Self {
        Self::invalid("invalid_settings", detail)
    }

    pub fn invalid_command(detail: impl Into<Cow<'static, str>>) -> Self {
        Self::invalid("invalid_command", detail)
    }

    pub fn room_not_found() -> Self {
        Self::not_found("room_not_found", "there is no such room, or its last player has left")
    }

    pub fn not_a_member() -> Self {
        Self::forbidden("not_a_member", "you are not in this room: join it first")
    }
}

/// An error, as RFC 9457 lays it out.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[schema(example = json!({
    "title": "Forbidden", "status": 403, "code": "not_a_member",
    "detail": "you are not in this room: join it first",
}))]
pub struct Problem {
    /// The name of the HTTP status.
    pub title: String,
    pub status: u16,
    /// Stable: branch on this.
    pub code: String,
    /// The cause, in English, for a developer. The wording may change.
    pub detail: String,
    /// The field at fault, as a path such as `nickname` or `settings.width`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub field: Option<String>,
    /// What is wrong with it: `empty`, `too_short`, `too_long`, `too_wide`, `too_small`, `too_large`,
    /// `forbidden_character`, or another that a client may not know.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<String>,
    /// The bound that was passed, or the number that was expected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub limit: Option<usize>,
    /// With `banned`, and with `muted` unless the room's host did it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sanction: Option<SanctionNotice>,
}

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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
}

impl Rejection {
    pub fn new(status: u16, code: &'static str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self { status, code, detail: detail.into() }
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
#[derive(Debug, Serialize, Deserialize, ToSchema)]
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
}

use std::time::Duration;

use actix_web::{
    HttpResponse, ResponseError,
    http::{StatusCode, header},
};
use madang_protocol::{Cause, Problem, Rejection, json};

use crate::sql::SqlError;

/// Every handler's error. It becomes `application/problem+json`.
#[derive(Debug, thiserror::Error)]
#[error("{rejection}")]
pub struct ApiError {
    pub rejection: Rejection,
    retry_after: Duration,
}

impl ApiError {
    pub(crate) fn rate_limited(detail: String, retry_after: Duration) -> Self {
        Self { rejection: Rejection::new(429, "rate_limited", detail), retry_after }
    }

    /// Logs a fault of ours, and tells the caller only that there was one.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Rejection::internal().into()
    }
}

impl From<Rejection> for ApiError {
    fn from(rejection: Rejection) -> Self {
        Self { rejection, retry_after: Duration::ZERO }
    }
}

impl From<SqlError> for ApiError {
    fn from(error: SqlError) -> Self {
        if error.is_our_fault() {
            return Self::internal(error);
        }
        tracing::warn!(%error, "the database failed");
        if error.is_read_only() {
            return Rejection::unavailable("the database is read-only: try again").into();
        }
        Rejection::unavailable("the database is not answering: try again").into()
    }
}

impl ResponseError for ApiError {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.rejection.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let status = self.status_code();
        let mut response = HttpResponse::build(status);
        match status {
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                response.insert_header((header::RETRY_AFTER, self.retry_after.as_secs() + 1));
            }
            StatusCode::UNAUTHORIZED => {
                response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
            }
            _ => {}
        }
        let Cause { field, reason, limit, sanction } =
            self.rejection.cause.as_deref().cloned().unwrap_or_default();
        response.content_type("application/problem+json").body(json::to_string(Problem {
            title: status.canonical_reason().unwrap_or("Error").to_owned(),
            status: status.as_u16(),
            code: self.rejection.code.to_owned(),
            detail: self.rejection.detail.to_string(),
            field: field.map(String::from),
            reason: reason.map(String::from),
            limit,
            sanction,
        }))
    }
}

//! Why a typed text or number was refused, in a form that survives serde.

use std::cell::Cell;

use serde::de;

use crate::Rejection;

thread_local! {
    /// serde's errors are strings, so the rest waits here for [`crate::json::typed`].
    static LATEST: Cell<Option<TextError>> = const { Cell::new(None) };
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct TextError {
    /// Becomes a problem's `reason`, such as `too_long`.
    pub reason: &'static str,
    pub limit: Option<usize>,
    pub detail: String,
}

impl TextError {
    pub fn new(reason: &'static str, detail: impl Into<String>) -> Self {
        Self { reason, limit: None, detail: detail.into() }
    }

    pub fn limit(self, limit: usize) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// For a text that is checked after its body was read.
    pub fn refusal(self, field: &'static str) -> Rejection {
        let refusal = Rejection::invalid_request(format!("`{field}`: {}", self.detail));
        let refusal = refusal.field(field).reason(self.reason);
        self.limit.into_iter().fold(refusal, Rejection::limit)
    }

    /// For a `Deserialize` to fail with.
    pub fn into_serde<E: de::Error>(self) -> E {
        let error = E::custom(&self.detail);
        LATEST.set(Some(self));
        error
    }

    /// Adds the reason and the limit, if serde's `message` came from [`Self::into_serde`].
    pub(crate) fn explain(rejection: Rejection, message: &str) -> Rejection {
        match LATEST.take().filter(|it| it.detail == message) {
            Some(Self { reason, limit: Some(limit), .. }) => rejection.reason(reason).limit(limit),
            Some(Self { reason, .. }) => rejection.reason(reason),
            None => rejection,
        }
    }
}

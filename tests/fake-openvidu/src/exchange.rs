//! Requests and answers as plain data, so that each version's rules need no HTTP.

use actix_web::{HttpRequest, HttpResponse, http::StatusCode};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// A request that a fake received.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Call {
    pub method: String,
    pub path: String,
    /// Empty if there was none.
    pub authorization: String,
    pub content_type: String,
    /// Null if it was not JSON.
    pub body: Value,
}

impl Call {
    pub(crate) fn new(request: &HttpRequest, body: &[u8]) -> Self {
        let header = |name: &str| {
            let value = request.headers().get(name).and_then(|value| value.to_str().ok());
            value.unwrap_or_default().to_owned()
        };
        Self {
            method: request.method().to_string(),
            path: request.path().to_owned(),
            authorization: header("authorization"),
            content_type: header("content-type"),
            body: serde_json::from_slice(body).unwrap_or_default(),
        }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.content_type.starts_with("application/json")
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        T::deserialize(&self.body).map_err(|error| error.to_string())
    }
}

pub(crate) struct Answer {
    pub status: u16,
    pub header: Option<(&'static str, &'static str)>,
    pub body: String,
}

impl Answer {
    pub fn bare(status: u16) -> Self {
        Self::text(status, "")
    }

    pub fn text(status: u16, text: &str) -> Self {
        Self { status, header: None, body: text.to_owned() }
    }

    pub fn json(status: u16, body: Value) -> Self {
        Self { status, header: Some(("content-type", "application/json")), body: body.to_string() }
    }

    pub fn into_response(self) -> HttpResponse {
        let mut response =
            HttpResponse::build(StatusCode::from_u16(self.status).expect("a status"));
        if let Some(header) = self.header {
            response.insert_header(header);
        }
        response.body(self.body)
    }
}

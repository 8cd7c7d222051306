//! What a server answered, and the checks that every answer gets.

use std::fmt;

use reqwest::header::HeaderMap;
use reqwest::{RequestBuilder, StatusCode};
use serde_json::Value;

pub struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    /// Null if the body is not JSON.
    pub body: Value,
    pub text: String,
    request: String,
}

impl Reply {
    /// Sends a request. Getting no answer at all fails the test.
    pub async fn to(request: RequestBuilder) -> Self {
        Self::try_to(request).await.expect("an answer")
    }

    /// Sends a request to a server that may be down.
    pub async fn try_to(request: RequestBuilder) -> reqwest::Result<Self> {
        let (http, request) = request.build_split();
        let request = request?;
        let line = format!("{} {}", request.method(), request.url());
        let response = http.execute(request).await?;
        let (status, headers) = (response.status(), response.headers().clone());
        let text = response.text().await?;
        let body = serde_json::from_str(&text).unwrap_or_default();
        Ok(Self { status, headers, body, text, request: line })
    }

    /// A header's value, or nothing if it is absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    /// The body of a success.
    #[track_caller]
    pub fn expect_ok(self) -> Value {
        assert!(self.status.is_success(), "expected success: {self:?}");
        self.body
    }

    /// The body of an answer with exactly this status.
    #[track_caller]
    pub fn expect_status(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{self:?}");
        self.body
    }

    /// The body of a well-formed problem with this status and code.
    #[track_caller]
    pub fn expect_problem(self, status: u16, code: &str) -> Value {
        let found = (self.status.as_u16(), self.body["code"].as_str());
        assert_eq!(found, (status, Some(code)), "{self:?}");
        assert!(self.header("content-type").starts_with("application/problem+json"), "{self:?}");
        assert_eq!(self.body["status"], status, "{self:?}");
        assert!(self.body["detail"].as_str().is_some_and(|text| !text.is_empty()), "{self:?}");
        if matches!(status, 429 | 503) {
            assert!(self.header("retry-after").parse::<u32>().is_ok(), "no Retry-After: {self:?}");
        }
        self.body
    }

    /// A problem whose `detail` has `cause` in it.
    #[track_caller]
    pub fn expect_cause(self, status: u16, code: &str, cause: &str) {
        let problem = self.expect_problem(status, code);
        assert!(problem["detail"].text().contains(cause), "`{cause}` is not in {problem}");
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { request, status, text, .. } = self;
        write!(f, "{request} gave {status} ({}) {text}", self.header("content-type"))
    }
}

/// Reads JSON that must have a certain type.
pub trait Json {
    fn text(&self) -> &str;
    fn list(&self) -> &[Value];
    fn number(&self) -> i64;
}

impl Json for Value {
    #[track_caller]
    fn text(&self) -> &str {
        let Some(text) = self.as_str() else { panic!("expected a string, found {self}") };
        text
    }

    #[track_caller]
    fn list(&self) -> &[Value] {
        let Some(list) = self.as_array() else { panic!("expected an array, found {self}") };
        list
    }

    #[track_caller]
    fn number(&self) -> i64 {
        let Some(number) = self.as_i64() else { panic!("expected an integer, found {self}") };
        number
    }
}

/// Where `found` departs from `recorded`, other than by having more fields.
pub fn difference(recorded: &Value, found: &Value) -> Option<String> {
    match (recorded, found) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().find_map(|(name, field)| {
            difference(field, &found[name]).map(|it| format!("/{name}{it}"))
        }),
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            let mut pairs = items.iter().zip(others).enumerate();
            pairs.find_map(|(index, (a, b))| difference(a, b).map(|it| format!("/{index}{it}")))
        }
        _ => (recorded != found).then(|| format!(" was {recorded}, and is {found}")),
    }
}

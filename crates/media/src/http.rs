//! Requests with a timeout, bounded retries and a bounded reply.

use std::error::Error;

use backon::{ExponentialBuilder, Retryable};
use reqwest::{Client, Method, RequestBuilder, StatusCode, header, redirect};
use serde::de::DeserializeOwned;
use url::Url;

use crate::{
    MediaError,
    limits::{ATTEMPT_TIMEOUT, ATTEMPTS, FIRST_BACKOFF, REPLY_BYTES},
};

pub(crate) struct Http {
    client: Client,
    /// Without a trailing slash.
    base: String,
}

/// It may hold a token, so it has no `Debug`.
pub(crate) struct Reply {
    pub status: StatusCode,
    pub asks_for_basic_auth: bool,
    pub body: Vec<u8>,
}

impl Http {
    pub fn new(base: &Url) -> reqwest::Result<Self> {
        // Credentials go to the configured address and nowhere else.
        let mut builder = Client::builder()
            .timeout(ATTEMPT_TIMEOUT)
            .redirect(redirect::Policy::none())
            .no_proxy();
        if base.scheme() == "http" {
            // Loading the system's roots is slow, and fails on a machine that has none.
            builder = builder.tls_certs_only([]);
        }
        Ok(Self { client: builder.build()?, base: base.as_str().trim_end_matches('/').to_owned() })
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.base))
    }
}

/// Sends a request that is safe to repeat, again while its failure may pass.
pub(crate) async fn send(request: impl Fn() -> RequestBuilder) -> Result<Reply, MediaError> {
    let pauses = ExponentialBuilder::new().with_min_delay(FIRST_BACKOFF);
    (|| attempt(request()))
        .retry(pauses.with_max_times(ATTEMPTS as usize - 1))
        .notify(|error, _| tracing::debug!(%error, "trying OpenVidu again"))
        .await
}

async fn attempt(request: RequestBuilder) -> Result<Reply, MediaError> {
    let mut response = request.send().await.map_err(unreachable)?;
    let status = response.status();
    if matches!(status, StatusCode::BAD_GATEWAY | StatusCode::GATEWAY_TIMEOUT) {
        return Err(MediaError::Unreachable { cause: format!("its proxy says {status}") });
    }
    if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS {
        return Err(MediaError::Failed { status: status.as_u16() });
    }
    let challenge = response.headers().get(header::WWW_AUTHENTICATE);
    let asks_for_basic_auth = challenge.is_some_and(|it| it.as_bytes().starts_with(b"Basic"));
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(unreachable)? {
        if body.len() + chunk.len() > REPLY_BYTES {
            let cause = format!("its reply is over {REPLY_BYTES} bytes");
            return Err(MediaError::Unreachable { cause });
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Reply { status, asks_for_basic_auth, body })
}

fn unreachable(error: reqwest::Error) -> MediaError {
    if error.is_timeout() {
        return MediaError::timed_out();
    }
    let cause = root_cause(error);
    // rustls's error comes boxed inside two `io::Error`s, which pass on its text and not its type.
    if cause.starts_with("invalid peer certificate") {
        return MediaError::Certificate { cause };
    }
    MediaError::Unreachable { cause }
}

/// The innermost error is the one that says "connection refused" or "unknown issuer".
pub(crate) fn root_cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let mut cause: &dyn Error = &error;
    while let Some(deeper) = cause.source() {
        cause = deeper;
    }
    cause.to_string()
}

impl Reply {
    pub fn json<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.body).ok()
    }

    pub fn not_from_version(&self, expected: u8) -> MediaError {
        MediaError::Version { expected, status: self.status.as_u16() }
    }

    pub fn failure(&self) -> MediaError {
        MediaError::Failed { status: self.status.as_u16() }
    }
}

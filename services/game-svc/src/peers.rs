//! Asking another game node.

use std::time::Duration;

use actix_web::{
    HttpRequest, HttpResponse,
    http::{StatusCode, header},
};
use madang_platform::{Platform, http::REQUEST_ID};

/// Marks what another node has passed on. It is not passed on again, so nothing goes in circles.
pub const FORWARDED: &str = "x-madang-forwarded";
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
/// By then a frozen owner's lease has run out, and a retry is served.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
/// A node closes an idle connection after 5 s.
const IDLE_TIMEOUT: Duration = Duration::from_secs(3);
const PASSED_HEADERS: [header::HeaderName; 2] = [header::AUTHORIZATION, REQUEST_ID];
const KEPT_HEADERS: [header::HeaderName; 3] =
    [header::CONTENT_TYPE, header::RETRY_AFTER, header::WWW_AUTHENTICATE];

/// Whether another node has counted this request against its sender's address.
///
/// A client can send [`FORWARDED`] too. But several nodes stand behind a proxy, and what comes
/// through one has `X-Forwarded-For`, which no node sends.
pub fn is_counted_already(request: &HttpRequest, platform: &Platform) -> bool {
    let has_peers = !platform.db.is_embedded() && !platform.settings.trusted_proxies.is_empty();
    let headers = request.headers();
    has_peers && headers.contains_key(FORWARDED) && !headers.contains_key(header::X_FORWARDED_FOR)
}

pub struct Peers(reqwest::Client);

impl Peers {
    pub fn new() -> reqwest::Result<Self> {
        let client = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(ANSWER_TIMEOUT)
            .pool_idle_timeout(IDLE_TIMEOUT);
        client.build().map(Self)
    }

    pub async fn ask(
        &self,
        owner: &str,
        request: &HttpRequest,
        body: Option<String>,
    ) -> reqwest::Result<HttpResponse> {
        let url = format!("http://{owner}{}", request.uri().path());
        let call = match body {
            Some(body) => self.0.post(url).body(body),
            None => self.0.get(url),
        };
        let call =
            PASSED_HEADERS.iter().fold(call, |call, name| match request.headers().get(name) {
                Some(value) => call.header(name.as_str(), value.as_bytes()),
                None => call,
            });
        let answer = call.header(FORWARDED, "1").send().await?;

        let status = StatusCode::from_u16(answer.status().as_u16());
        let mut response = HttpResponse::build(status.unwrap_or(StatusCode::BAD_GATEWAY));
        for name in KEPT_HEADERS {
            if let Some(value) = answer.headers().get(name.as_str()) {
                response.insert_header((name, value.as_bytes()));
            }
        }
        Ok(response.body(answer.bytes().await?))
    }
}

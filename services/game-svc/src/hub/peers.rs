//! Passing a request on to the node that owns its room.

use std::time::Duration;

use actix_web::{
    HttpRequest, HttpResponse,
    body::{BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::{StatusCode, header},
    middleware::Next,
    web,
};
use madang_platform::{
    ApiError,
    http::{Body, Caller, REQUEST_ID},
};
use madang_protocol::{RoomId, json};
use serde_json::{Map, Value};

use super::Hub;
use crate::room::recovering;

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

/// Middleware for a route with a `room_id`, whose handler then sees only rooms of this node's.
pub async fn to_owner(
    hub: web::Data<Hub>,
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    match Box::pin(owners_answer(&hub, &mut request)).await {
        Ok(None) => Ok(next.call(request).await?.map_into_boxed_body()),
        Ok(Some(answer)) => Ok(request.into_response(answer)),
        Err(error) => Ok(request.error_response(error)),
    }
}

async fn owners_answer(
    hub: &Hub,
    request: &mut ServiceRequest,
) -> actix_web::Result<Option<HttpResponse>> {
    let room_id = request.extract::<web::Path<RoomId>>().await?;
    if request.headers().contains_key(FORWARDED) || hub.is_surely_here(&room_id) {
        return Ok(None);
    }
    request.extract::<Caller>().await?;
    let Some(owner) = hub.other_owner(&room_id).await? else { return Ok(None) };
    let body = match request.method().as_str() {
        "POST" => Some(json::to_string(request.extract::<Body<Map<String, Value>>>().await?.0)),
        _ => None,
    };
    hub.meters.forwarded.inc();
    let answer = hub.peers.ask(&owner, request.request(), body).await.map_err(|error| {
        tracing::warn!(%owner, error = %error.without_url(), "a room's owner does not answer");
        ApiError::from(recovering())
    })?;
    Ok(Some(answer))
}

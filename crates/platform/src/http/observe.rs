//! An id, a log span and a measurement for each request.

use std::time::Instant;

use actix_web::{
    body::MessageBody,
    dev::{ServiceRequest, ServiceResponse},
    http::header::{HeaderName, HeaderValue},
    middleware::Next,
    web,
};
use madang_protocol::limits::ID_CHARS;
use prometheus_client::metrics::{
    family::Family,
    histogram::{Histogram, exponential_buckets},
};
use tracing::Instrument;

use super::ApiError;
use crate::Metrics;

/// Every request has it by the time that it reaches a handler, and so does every answer.
pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const OUR_ID_CHARS: usize = 16;

type Labels = [(&'static str, String); 2];

pub(super) struct Requests(Family<Labels, Histogram>);

impl Requests {
    pub(super) fn new(metrics: &Metrics) -> Self {
        let new: fn() -> Histogram = || Histogram::new(exponential_buckets(0.001, 4.0, 7));
        let family = Family::new_with_constructor(new);
        Self(metrics.register("http_request_seconds", "Time taken by requests", family))
    }
}

pub(super) async fn request(
    requests: web::Data<Requests>,
    mut request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let started = Instant::now();
    let request_id = given_id(&request).unwrap_or_else(|| madang_protocol::random_code(12));
    let header = HeaderValue::try_from(&request_id).map_err(ApiError::internal)?;
    request.headers_mut().insert(REQUEST_ID, header.clone());
    // The pattern, not the path: a path holds what clients type, invite codes among it.
    let route = request.match_pattern().unwrap_or_else(|| "unknown".to_owned());
    let room_id = id_after(&["rooms", "play"], request.path());
    let match_id = id_after(&["matches"], request.path());
    // At this level, the ids are on a line whatever `MADANG_LOG` says.
    let span = tracing::error_span!("request", %request_id, %route, room_id, match_id);

    let mut response = next.call(request).instrument(span.clone()).await?;

    let (status, took) = (response.status(), started.elapsed());
    span.in_scope(|| {
        let method = response.request().method();
        let (status, ms) = (status.as_u16(), took.as_millis() as u64);
        // Not who asked: that a player acts at night would tell their role.
        if status >= 500 && route != "/readyz" {
            tracing::info!(%method, status, ms, "a request failed");
        } else {
            tracing::debug!(%method, status, ms, "a request was answered");
        }
    });
    let labels = [("route", route), ("status", status.as_str().to_owned())];
    requests.0.get_or_create(&labels).observe(took.as_secs_f64());
    response.headers_mut().insert(REQUEST_ID, header);
    Ok(response)
}

/// The id that a proxy or another node has given the request, if it is plain enough to log.
fn given_id(request: &ServiceRequest) -> Option<String> {
    let id = request.headers().get(REQUEST_ID)?.to_str().ok()?;
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    (is_plain && (1..=ID_CHARS).contains(&id.len())).then(|| id.to_owned())
}

/// The id in `/api/v1/KIND/ID`, if it has the shape of those that the services make.
fn id_after<'a>(kinds: &[&str], path: &'a str) -> Option<&'a str> {
    let mut segments = path.strip_prefix("/api/v1/")?.split('/');
    let (kind, id) = (segments.next()?, segments.next()?);
    let is_ours = id.len() == OUR_ID_CHARS && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (kinds.contains(&kind) && is_ours).then_some(id)
}

//! An id, a log span and a measurement for each request.

use std::time::Instant;

use actix_web::{
    body::MessageBody,
    dev::{ServiceRequest, ServiceResponse},
    http::header::{HeaderName, HeaderValue},
    middleware::Next,
    web,
};
use prometheus_client::metrics::{
    family::Family,
    histogram::{Histogram, exponential_buckets},
};
use tracing::Instrument;

use crate::Metrics;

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
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let started = Instant::now();
    let request_id = madang_protocol::random_code(12);
    // The pattern, not the path: a path holds what clients type, invite codes among it.
    let route = request.match_pattern().unwrap_or_else(|| "unknown".to_owned());
    let span = tracing::info_span!("request", %request_id, %route);

    let mut response = next.call(request).instrument(span).await?;

    let labels = [("route", route), ("status", response.status().as_str().to_owned())];
    requests.0.get_or_create(&labels).observe(started.elapsed().as_secs_f64());
    if let Ok(value) = HeaderValue::try_from(request_id) {
        response.headers_mut().insert(HeaderName::from_static("x-request-id"), value);
    }
    Ok(response)
}

//! The routes that every service has.

use std::sync::Arc;

use actix_web::{HttpResponse, get, web};
use madang_protocol::Rejection;

use super::{ApiError, Routes};
use crate::{Platform, Service};

pub fn routes(routes: &mut Routes) {
    routes.service(healthz).service(readyz).service(metrics);
}

/// Whether the process is up.
#[utoipa::path(tag = "operations", responses((status = 200, description = "It is", body = String)))]
#[get("/healthz")]
async fn healthz() -> &'static str {
    "ok\n"
}

/// Whether the service can reach its database and Redis, and game-svc can write its journal.
#[utoipa::path(tag = "operations", responses(
    (status = 200, description = "It can", body = String),
    (status = 503, description = "`unavailable`: `detail` says which it cannot"),
))]
#[get("/readyz")]
async fn readyz(
    platform: web::Data<Platform>,
    services: web::Data<Vec<Arc<dyn Service>>>,
) -> Result<&'static str, ApiError> {
    platform.db.ping().await?;
    if let Some(redis) = &platform.redis {
        redis.ping().await.map_err(|_| Rejection::unavailable("Redis is not answering"))?;
    }
    for service in services.iter() {
        service.check_ready().await?;
    }
    Ok("ready\n")
}

/// Metrics for Prometheus.
///
/// The shipped nginx configuration does not forward this route.
#[utoipa::path(tag = "operations", responses(
    (status = 200, description = "OpenMetrics text", body = String,
        content_type = "application/openmetrics-text"),
))]
#[get("/metrics")]
async fn metrics(platform: web::Data<Platform>) -> Result<HttpResponse, ApiError> {
    let text = platform.metrics.encode().map_err(ApiError::internal)?;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(kind).body(text))
}

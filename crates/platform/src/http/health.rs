//! The routes that every service has.

use std::{sync::Arc, time::Duration};

use actix_web::{HttpRequest, HttpResponse, get, web};
use madang_protocol::Rejection;
use tokio::time::timeout;

use super::{ApiError, Routes};
use crate::{Platform, Service, sql::SqlError};

/// A store that hangs gets a refusal that names it, before the prober gives up.
const PING_TIMEOUT: Duration = Duration::from_secs(2);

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
    timeout(PING_TIMEOUT, platform.db.ping()).await.unwrap_or(Err(SqlError::TimedOut))?;
    if let Some(redis) = &platform.redis
        && !matches!(timeout(PING_TIMEOUT, redis.ping()).await, Ok(Ok(())))
    {
        return Err(Rejection::unavailable("Redis is not answering").into());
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
async fn metrics(
    request: HttpRequest,
    platform: web::Data<Platform>,
) -> Result<HttpResponse, ApiError> {
    // A server with its own HTTPS has no proxy to keep this route from players, and the counts of
    // one table would tell them what happens at night.
    let is_local = request.peer_addr().is_some_and(|peer| peer.ip().to_canonical().is_loopback());
    if request.app_config().secure() && !is_local {
        return Err(Rejection::not_found("not_found", "metrics are for this machine alone").into());
    }
    let text = platform.metrics.encode().map_err(ApiError::internal)?;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(kind).body(text))
}

//! The routes that every service has.

use std::{sync::Arc, time::Duration};

use actix_web::{get, web};
use madang_protocol::Rejection;
use tokio::time::timeout;

use super::{ApiError, Routes};
use crate::{Platform, Service, sql::SqlError};

/// A store that hangs gets a refusal that names it, before the prober gives up.
const PING_TIMEOUT: Duration = Duration::from_secs(2);

pub fn routes(routes: &mut Routes) {
    routes.service(healthz).service(readyz);
}

/// Whether the process is up.
#[utoipa::path(tag = "operations", responses((status = 200, description = "It is", body = String)))]
#[get("/healthz")]
async fn healthz() -> &'static str {
    "ok\n"
}

/// Whether the service can write to its database and Redis, and game-svc can write its journal.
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
        return Err(Rejection::unavailable("Redis is not answering, or takes no writes").into());
    }
    for service in services.iter() {
        service.check_ready().await?;
    }
    Ok("ready\n")
}

//! `/metrics`, on an address of its own.
//!
//! On a quiet server the counts of commands would tell a player what happens at night, so it is
//! never served where players connect.

use std::{io, net::TcpListener, sync::Arc};

use actix_web::{App, HttpResponse, HttpServer, dev::Server, web};

use super::ApiError;
use crate::Platform;

const CONNECTIONS: usize = 8;

pub(crate) fn server(listener: TcpListener, platform: Arc<Platform>) -> io::Result<Server> {
    let platform = web::Data::from(platform);
    let app = move || App::new().app_data(platform.clone()).route("/metrics", web::get().to(show));
    let server = HttpServer::new(app).workers(1).max_connections(CONNECTIONS).disable_signals();
    Ok(server.listen(listener)?.run())
}

async fn show(platform: web::Data<Platform>) -> Result<HttpResponse, ApiError> {
    let text = platform.metrics.encode().map_err(ApiError::internal)?;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(kind).body(text))
}

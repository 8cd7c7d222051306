//! The HTTP server that the services are mounted on, and the parts that their handlers share.

mod answers;
mod authorized;
mod caller;
mod connections;
mod docs;
mod error;
mod extract;
mod health;
pub(crate) mod metrics;
mod observe;

use std::{io, net::TcpListener, sync::Arc, time::Duration};

use actix_cors::Cors;
use actix_web::{
    App, HttpRequest, HttpServer,
    dev::Server,
    http::header,
    middleware::{Condition, DefaultHeaders, from_fn},
    web,
};
use madang_protocol::{Rejection, text::excerpt};

pub use answers::{AnswerBudget, Reservation};
pub use authorized::{Authorized, scope};
pub use caller::{Caller, ClientAddress, OptionalCaller};
pub use docs::{Routes, document};
pub use error::ApiError;
pub use extract::{Body, LargeBody};
pub use health::routes as health_routes;
pub use observe::REQUEST_ID;

use crate::{Platform, Service};

const SHUTDOWN_SECONDS: u64 = 2;

pub(crate) fn server(
    listener: TcpListener,
    tls: Option<rustls::ServerConfig>,
    platform: Arc<Platform>,
    services: Vec<Arc<dyn Service>>,
) -> io::Result<Server> {
    let requests = web::Data::new(observe::Requests::new(&platform.metrics));
    let server_calls = web::Data::new(authorized::ServerCalls::new(&platform));
    let files = platform.open_files.clone();
    let app = move || {
        let origins = &platform.settings.cors_origins;
        App::new()
            .app_data(web::Data::from(platform.clone()))
            .app_data(requests.clone())
            .app_data(server_calls.clone())
            .app_data(web::Data::new(services.clone()))
            .app_data(web::PathConfig::default().error_handler(|error, _| unreadable(error)))
            .app_data(web::QueryConfig::default().error_handler(|error, _| unreadable(error)))
            .app_data(extract::body_limit())
            .wrap(from_fn(answers::send))
            .wrap(from_fn(connections::admit_socket))
            .wrap(DefaultHeaders::new().add((header::X_CONTENT_TYPE_OPTIONS, "nosniff")))
            .wrap(Condition::new(!origins.is_empty(), cors(origins.clone())))
            .wrap(from_fn(observe::request))
            .wrap(from_fn(connections::track))
            .configure(|app| services.iter().for_each(|service| service.mount(app)))
            .configure(|app| health::routes(&mut Routes::new(app)))
            .default_service(web::to(no_route))
    };
    let server = HttpServer::new(app)
        .tcp_nodelay(true)
        .client_request_timeout(Duration::ZERO)
        // Past this, a connection would wait. `connections::open` refuses it before that.
        .max_connections(files.for_connections() + 1)
        .on_connect(move |connection, data| connections::open(&files, connection, data))
        .disable_signals()
        .shutdown_timeout(SHUTDOWN_SECONDS);
    Ok(match tls {
        Some(tls) => server.listen_rustls_0_23(listener, tls)?.run(),
        None => server.listen(listener)?.run(),
    })
}

fn cors(origins: Vec<String>) -> Cors {
    Cors::default()
        .allowed_origin_fn(move |origin, request| {
            // Video's signalling is open to any page, as a media server's own is.
            let is_signalling = request.uri.path().split('/').nth(1) == Some("rtc");
            is_signalling || origins.iter().any(|it| it == "*" || origin == it)
        })
        .allow_any_method()
        .allow_any_header()
        .expose_headers([header::RETRY_AFTER])
        .max_age(3600)
}

fn unreadable(error: impl std::error::Error) -> actix_web::Error {
    ApiError::from(Rejection::invalid_request(error.to_string())).into()
}

async fn no_route(request: HttpRequest) -> Result<&'static str, ApiError> {
    let (method, path) = (excerpt(request.method().as_str()), excerpt(request.path()));
    let rejection = if request.resource_map().has_resource(request.path()) {
        Rejection::new(405, "method_not_allowed", format!("{path} does not take {method}"))
    } else {
        Rejection::not_found("not_found", format!("there is no route {method} {path}"))
    };
    Err(rejection.into())
}

//! The routes under `/rtc`, and who gets past them.

use std::sync::{Arc, atomic::Ordering};

use actix_cors::Cors;
use actix_web::{
    Error, HttpRequest, HttpResponse,
    error::{ErrorServiceUnavailable, ErrorTooManyRequests, ErrorUnauthorized},
    http::header::AUTHORIZATION,
    web,
};
use serde::Deserialize;

use crate::{
    Relay,
    limits::{MAX_MESSAGE_BYTES, MAX_PEERS},
    registry::RoomHandle,
    socket::{self, Member},
    token::Claims,
};

#[derive(Deserialize)]
struct Params {
    access_token: Option<String>,
    reconnect: Option<String>,
    sid: Option<String>,
    auto_subscribe: Option<String>,
}

pub fn mount(relay: &Relay, config: &mut web::ServiceConfig) {
    // A token, never a cookie, is what gets a client in, so any page may ask.
    let cors = Cors::default().allow_any_origin().send_wildcard();
    config.service(
        web::scope("/rtc")
            .wrap(cors.allow_any_method().allow_any_header())
            .app_data(web::Data::new(relay.clone()))
            .route("", web::get().to(connect))
            .route("/validate", web::get().to(validate))
            .default_service(web::to(not_found)),
    );
}

/// A 404 from `/rtc/v1/validate` is what sends a client on to `/rtc`.
async fn not_found() -> HttpResponse {
    HttpResponse::NotFound().body("this server has only /rtc and /rtc/validate")
}

async fn validate(
    relay: web::Data<Relay>,
    request: HttpRequest,
    params: web::Query<Params>,
) -> Result<&'static str, Error> {
    admit(&relay, &request, &params).map(|_| "success")
}

async fn connect(
    relay: web::Data<Relay>,
    request: HttpRequest,
    params: web::Query<Params>,
    body: web::Payload,
) -> Result<HttpResponse, Error> {
    let (room, Claims { identity, version: token_version, .. }) = admit(&relay, &request, &params)?;
    let joins = &relay.0.joins;
    if joins.len() > 2 * MAX_PEERS {
        joins.retain_recent();
    }
    if joins.check_key(&(room.name.clone(), identity.clone())).is_err() {
        return Err(ErrorTooManyRequests("this member is connecting too often"));
    }
    let body = socket::metered(&request, body).await?;
    let (response, session, stream) = actix_ws::handle(&request, body)?;
    let stream = stream
        .max_frame_size(MAX_MESSAGE_BYTES)
        .aggregate_continuations()
        .max_continuation_size(MAX_MESSAGE_BYTES);
    let member = Member {
        room,
        identity,
        token_version,
        resume: is_resume(&params).then(|| params.sid.clone().unwrap_or_default()),
        auto_subscribe: params.auto_subscribe.as_deref().is_none_or(is_true),
    };
    actix_web::rt::spawn(socket::run(Relay::clone(&relay), member, session, stream));
    Ok(response)
}

fn is_true(flag: &str) -> bool {
    matches!(flag, "1" | "true")
}

fn is_resume(params: &Params) -> bool {
    params.reconnect.as_deref().is_some_and(is_true)
}

/// A client gives up on a 401, and tries again after a 503.
fn admit(
    relay: &Relay,
    request: &HttpRequest,
    params: &Params,
) -> Result<(Arc<RoomHandle>, Claims), Error> {
    let (tokens, shared) = (&relay.0.tokens, &relay.0.shared);
    let bearer = || request.headers().get(AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ");
    let token = params.access_token.as_deref().or_else(bearer);
    let token = token.ok_or_else(|| ErrorUnauthorized("access_token is missing"))?;
    let claims = tokens.verify(token).map_err(ErrorUnauthorized)?;
    if shared.is_stopping.load(Ordering::Relaxed) {
        return Err(ErrorServiceUnavailable("the server is stopping"));
    }
    let has_member = |room: &Arc<RoomHandle>| {
        room.rights().0.and_then(|it| it.admit(&claims.identity, claims.version.as_ref())).is_some()
    };
    // The same for a missing room as for one without this member, so a token can't watch a room.
    let Some(room) = shared.registry.get(&claims.video.room).filter(has_member) else {
        return Err(if tokens.is_from_earlier_run(&claims) {
            ErrorServiceUnavailable("the server has restarted, and does not know this member yet")
        } else {
            ErrorUnauthorized("the token's holder may not be in this room now")
        });
    };
    if !is_resume(params) && shared.peers.load(Ordering::Relaxed) >= MAX_PEERS {
        return Err(ErrorServiceUnavailable("the relay has as many connections as it takes"));
    }
    Ok((room, claims))
}

//! Passing a request on to the node that owns its room.

use actix_web::{
    HttpResponse,
    body::{BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    middleware::Next,
    web,
};
use madang_platform::{
    ApiError,
    http::{Body, Caller},
};
use madang_protocol::{RoomId, json};
use madang_room::recovering;
use serde_json::{Map, Value};

use crate::{node::Node, peers::FORWARDED};

/// Middleware for a route with a `room_id`, whose handler then sees only rooms of this node's.
pub async fn to_owner(
    node: web::Data<Node>,
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    match Box::pin(owners_answer(&node, &mut request)).await {
        Ok(None) => Ok(next.call(request).await?.map_into_boxed_body()),
        Ok(Some(answer)) => Ok(request.into_response(answer)),
        Err(error) => Ok(request.error_response(error)),
    }
}

async fn owners_answer(
    node: &Node,
    request: &mut ServiceRequest,
) -> actix_web::Result<Option<HttpResponse>> {
    let room_id = request.extract::<web::Path<RoomId>>().await?;
    if request.headers().contains_key(FORWARDED) || node.rooms.is_here(&room_id) {
        return Ok(None);
    }
    let caller = request.extract::<Caller>().await?;
    let Some(owner) = node.rooms.take_or_find_owner(&room_id, &caller.id).await? else {
        return Ok(None);
    };
    let body = match request.method().as_str() {
        "POST" => Some(json::to_string(request.extract::<Body<Map<String, Value>>>().await?.0)),
        _ => None,
    };
    node.metrics.forwarded.inc();
    let answer = node.peers.ask(&owner, request.request(), body).await.map_err(|error| {
        tracing::warn!(%owner, error = %error.without_url(), "a room's owner does not answer");
        ApiError::from(recovering())
    })?;
    Ok(Some(answer))
}

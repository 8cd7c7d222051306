//! The question that nginx asks before it lets a connection through to OpenVidu 3.
//!
//! OpenVidu honours every token that it was ever shown, so the rights of the moment are checked
//! here. nginx refuses the connection unless the answer is 204.

use actix_web::{HttpRequest, HttpResponse, get, http::header, web};
use madang_platform::ApiError;
use madang_protocol::Rejection;

use crate::{media::TokenCheck, node::Node, peers::FORWARDED};

#[get("/internal/media-token")]
pub async fn check_media_token(
    request: HttpRequest,
    node: web::Data<Node>,
) -> Result<HttpResponse, ApiError> {
    let token = (request.headers().get(header::AUTHORIZATION))
        .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let unknown = || Rejection::unavailable("no node is running this token's room");
    match node.media.check_token(token.unwrap_or_default()) {
        TokenCheck::Allowed => Ok(HttpResponse::NoContent().finish()),
        TokenCheck::Refused => {
            Err(Rejection::unauthorized("invalid_token", "ask for media grants again").into())
        }
        TokenCheck::NotHere(_) if request.headers().contains_key(FORWARDED) => {
            Err(unknown().into())
        }
        TokenCheck::NotHere(room_id) => {
            let owner = node.rooms.other_owner(&room_id).await?.ok_or_else(unknown)?;
            Ok(node.peers.ask(&owner, &request, None).await.map_err(|_| unknown())?)
        }
    }
}

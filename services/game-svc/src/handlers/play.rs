//! Playing over REST.

use actix_web::{HttpRequest, get, middleware::from_fn, post, web};
use madang_platform::{
    ApiError,
    http::{Body, Caller},
};
use madang_protocol::{Command, MediaGrants, RoomId, Snapshot, View};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::forward::to_owner;
use crate::node::Node;

/// Get the room, your view of its match, and the events that you were allowed to see.
#[utoipa::path(tag = "play", security(("bearer" = [])), params(("room_id" = RoomId, Path)), responses(
    (status = 200, description = "All that a client needs to draw the room", body = Snapshot),
    (status = 403, description = "`not_a_member`"),
    (status = 404, description = "`room_not_found`"),
))]
#[get("/api/v1/play/{room_id}", wrap = "from_fn(to_owner)")]
pub async fn get_snapshot(
    caller: Caller,
    room_id: web::Path<RoomId>,
    node: web::Data<Node>,
) -> Result<web::Json<Snapshot>, ApiError> {
    node.limits.snapshots.check(&caller.id)?;
    node.presence.note(&caller.id);
    let room = node.rooms.enter(&room_id, &caller.id).await?;
    Ok(web::Json(room.snapshot(&caller.id).await?))
}

#[derive(Serialize, ToSchema)]
struct Accepted {
    /// Your view with the command in it. Null before the room's first match.
    #[schema(required)]
    view: Option<View>,
}

/// Make a move, or chat.
///
/// It is stored before it is answered. A repeat of an accepted `id` is answered again and changes
/// nothing, so after a 503 or no answer, send the same command again.
#[utoipa::path(tag = "play", security(("bearer" = [])), params(("room_id" = RoomId, Path)),
    request_body(content = Command, example = json!({
        "id": "c-17", "type": "chat", "channel": "table", "text": "Good evening",
    })),
    responses(
        (status = 200, description = "The command is stored", body = Accepted),
        (status = 400, description = "`invalid_command`; `blocked_word`: the chat line has a listed word"),
        (status = 403, description = "`not_a_member`; `muted`: you may move, but not chat"),
        (status = 404, description = "`room_not_found`"),
        (status = 409, description = "`no_match`, `not_playing`, `stale_phase`, `command_id_reused`, \
            `channel_forbidden`, `command_limit`, `script_failed`, `refused`, or one of the game's own, such as `wrong_phase`"),
    ),
)]
#[post("/api/v1/play/{room_id}/commands", wrap = "from_fn(to_owner)")]
pub async fn send_command(
    caller: Caller,
    room_id: web::Path<RoomId>,
    body: Body<Map<String, Value>>,
    node: web::Data<Node>,
) -> Result<web::Json<Accepted>, ApiError> {
    node.limits.commands.check(&caller.id)?;
    let command = node.games.parse_command(body.0)?;
    node.presence.note(&caller.id);
    let room = node.rooms.enter_to_play(&room_id, &caller.id).await?;
    let view = room.command(&caller.id, command).await?;
    Ok(web::Json(Accepted { view }))
}

/// Get a media token for each channel that you may be in now.
///
/// Ask again after every `media` frame, and after every `snapshot` frame.
#[utoipa::path(tag = "play", security(("bearer" = [])), params(("room_id" = RoomId, Path)), responses(
    (status = 200, description = "Your grants: none if `provider` is `none`", body = MediaGrants),
    (status = 403, description = "`not_a_member`"),
    (status = 404, description = "`room_not_found`"),
    (status = 503, description = "`media_unavailable`: play goes on by chat"),
))]
#[post("/api/v1/play/{room_id}/media", wrap = "from_fn(to_owner)")]
pub async fn get_media_grants(
    request: HttpRequest,
    caller: Caller,
    room_id: web::Path<RoomId>,
    node: web::Data<Node>,
) -> Result<web::Json<MediaGrants>, ApiError> {
    node.limits.grants.check(&caller.id)?;
    node.presence.note_unless_connected(&caller.id);
    node.rooms.enter(&room_id, &caller.id).await?.flush(&caller.id).await?;
    let grants = node.media.grants(&room_id, &caller.id, &request).await?;
    // A session that ended meanwhile must not get the tokens that replace its own.
    node.platform.tokens.check_session(&caller.claims)?;
    Ok(web::Json(grants))
}

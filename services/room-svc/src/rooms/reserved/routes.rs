use actix_web::{HttpResponse, delete, get, http::header, patch, post, web};
use madang_platform::{
    ApiError,
    http::{Authorized, Body, Routes, scope},
};
use madang_protocol::{Page, PageQuery, RoomId};

use super::{NewServerRoom, ServerRoom, ServerRoomEdit, seats};
use crate::rooms::{Rooms, start::StartedMatch};

pub fn routes(routes: &mut Routes) {
    routes
        .service(seats::list_my_reservations)
        .service(create_server_room)
        .service(list_server_rooms)
        .service(get_server_room)
        .service(edit_server_room)
        .service(close_server_room)
        .service(start_server_match)
        .service(abort_server_match);
}

/// Make a room that lasts while it is empty, until it expires.
#[utoipa::path(tag = "server", security(("key" = ["rooms"])), request_body = NewServerRoom,
    responses(
    (status = 201, description = "The new room", body = ServerRoom),
    (status = 400, description = "`invalid_request`, `unknown_game`, `invalid_settings`"),
    (status = 404, description = "`player_not_found`: one of `seats`, or `host_id`"),
    (status = 409, description = "`capacity_too_small`; `room_full`: too many `bots`; \
        `limit_reached`: the server has 10,000 such rooms"),
))]
#[post("/api/v1/server/rooms")]
async fn create_server_room(
    caller: Authorized<scope::Rooms>,
    body: Body<NewServerRoom>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let created = rooms.reserve(&caller.actor, body.0).await?;
    let location = (header::LOCATION, format!("/api/v1/server/rooms/{}", created.room.id));
    Ok(HttpResponse::Created().insert_header(location).json(created))
}

/// List every room, private ones and players' own included, newest first.
#[utoipa::path(tag = "server", security(("key" = ["rooms"])), params(PageQuery), responses(
    (status = 200, description = "A page of rooms", body = Page<ServerRoom>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/rooms")]
async fn list_server_rooms(
    _: Authorized<scope::Rooms>,
    page: web::Query<PageQuery>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Page<ServerRoom>>, ApiError> {
    rooms.list_all(&page).await.map(web::Json)
}

/// See any room.
#[utoipa::path(tag = "server", security(("key" = ["rooms"])), params(("id" = RoomId, Path)),
    responses(
    (status = 200, description = "The room", body = ServerRoom),
    (status = 404, description = "`room_not_found`"),
))]
#[get("/api/v1/server/rooms/{id}")]
async fn get_server_room(
    _: Authorized<scope::Rooms>,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<ServerRoom>, ApiError> {
    rooms.show(&id).await.map(web::Json)
}

/// Edit any room.
#[utoipa::path(tag = "server", security(("key" = ["rooms"])), params(("id" = RoomId, Path)),
    request_body = ServerRoomEdit, responses(
    (status = 200, description = "The room as it now is", body = ServerRoom),
    (status = 400, description = "`invalid_request`, `unknown_game`, `invalid_settings`"),
    (status = 404, description = "`room_not_found`, `player_not_found`"),
    (status = 409, description = "`match_in_progress`, `capacity_too_small`; `room_full`: too many \
        `bots`; `not_reserved`: a player's room has no seats, host, times or metadata to set"),
))]
#[patch("/api/v1/server/rooms/{id}")]
async fn edit_server_room(
    caller: Authorized<scope::Rooms>,
    id: web::Path<RoomId>,
    body: Body<ServerRoomEdit>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<ServerRoom>, ApiError> {
    rooms.amend(&caller.actor, &id, body.0).await.map(web::Json)
}

/// Close any room. A running match is aborted first.
#[utoipa::path(tag = "server", security(("key" = ["rooms"])), params(("id" = RoomId, Path)),
    responses(
    (status = 202, description = "The match has not ended after 5 s. The room goes when it has"),
    (status = 204, description = "The room is gone"),
    (status = 404, description = "`room_not_found`"),
))]
#[delete("/api/v1/server/rooms/{id}")]
async fn close_server_room(
    caller: Authorized<scope::Rooms>,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let is_gone = rooms.close(&caller.actor, &id).await?;
    Ok(if is_gone { HttpResponse::NoContent() } else { HttpResponse::Accepted() }.finish())
}

/// Start a match in any room, with those who have taken their seats.
#[utoipa::path(tag = "server", security(("key" = ["rooms"])), params(("id" = RoomId, Path)),
    responses(
    (status = 200, description = "The match has started", body = StartedMatch),
    (status = 404, description = "`room_not_found`"),
    (status = 409, description = "`match_in_progress`, `not_enough_players`, or one of the game's \
        own start checks, such as `role_count_mismatch`"),
))]
#[post("/api/v1/server/rooms/{id}/start")]
async fn start_server_match(
    caller: Authorized<scope::Rooms>,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<StartedMatch>, ApiError> {
    Ok(web::Json(StartedMatch { match_id: rooms.start_for(&caller.actor, &id).await? }))
}

/// End any room's running match as abandoned, so that nobody wins or loses. Its members stay.
///
/// It answers once the match has ended, or after 5 s with the room still `playing`.
#[utoipa::path(tag = "server", security(("key" = ["rooms"])), params(("id" = RoomId, Path)),
    responses(
    (status = 200, description = "The room", body = ServerRoom),
    (status = 404, description = "`room_not_found`"),
    (status = 409, description = "`no_match`"),
))]
#[post("/api/v1/server/rooms/{id}/abort")]
async fn abort_server_match(
    caller: Authorized<scope::Rooms>,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<ServerRoom>, ApiError> {
    rooms.abort(&caller.actor, &id).await.map(web::Json)
}

//! Why a player is not in a room, so that a client can tell them.

use actix_web::{get, web};
use madang_platform::{ApiError, http::ClientAddress, sql::sql};
use madang_protocol::{RoomId, keyword_enum};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Rooms, room_of};
use crate::activity::Active;

keyword_enum! {
    enum MembershipStatus { Member = "member", Kicked = "kicked", Outside = "outside" }
}

#[derive(Serialize, ToSchema)]
struct Membership {
    status: MembershipStatus,
}

/// See whether you are in a room, or were kicked from it.
///
/// You are `outside` any other room, whether or not it exists.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)), responses(
    (status = 200, description = "How you stand with the room", body = Membership),
))]
#[get("/api/v1/rooms/{id}/membership")]
pub async fn get_membership(
    caller: Active,
    address: ClientAddress,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Membership>, ApiError> {
    rooms.lookups.check(&address)?;
    let (db, id) = (&rooms.platform.db, id.into_inner());
    let kick = sql("SELECT player_id FROM room_kicks WHERE room_id = ? AND player_id = ?");
    let status = if room_of(db, &caller.0).await?.as_ref() == Some(&id) {
        MembershipStatus::Member
    } else if kick.bind(&id).bind(&caller.0).optional::<(String,)>(db).await?.is_some() {
        MembershipStatus::Kicked
    } else {
        MembershipStatus::Outside
    };
    Ok(web::Json(Membership { status }))
}

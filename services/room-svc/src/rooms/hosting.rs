//! What the host does to other members.

use actix_web::{post, web};
use madang_platform::{ApiError, http::Body, sql::sql};
use madang_protocol::{Member, PlayerId, Rejection, Room, RoomId};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Rooms, transaction::retrying};
use crate::activity::Active;

#[derive(Deserialize, ToSchema)]
struct ChosenMember {
    player_id: PlayerId,
}

fn find<'a>(room: &'a Room, id: &PlayerId) -> Result<&'a Member, Rejection> {
    let absent = || Rejection::not_found("member_not_found", format!("`{id}` is not in this room"));
    room.member(id).ok_or_else(absent)
}

impl Rooms {
    async fn kick(
        &self,
        id: &RoomId,
        host: &PlayerId,
        target: &PlayerId,
    ) -> Result<Room, ApiError> {
        self.changes.check(host)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_host(host)?;
            draft.require_waiting("kick a member")?;
            find(&draft.room, target)?;
            if target == host {
                let detail = "you can't kick yourself: leave the room";
                return Err(Rejection::conflict("invalid_target", detail).into());
            }
            draft.remove(target);
            let keep_out = sql("INSERT INTO room_kicks (room_id, player_id) VALUES (?, ?)");
            keep_out.bind(id).bind(target).run(&mut transaction.tx).await?;
            transaction.finish(draft).await
        })
        .await
    }

    async fn hand_over(
        &self,
        id: &RoomId,
        host: &PlayerId,
        heir: &PlayerId,
    ) -> Result<Room, ApiError> {
        self.changes.check(host)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_host(host)?;
            if find(&draft.room, heir)?.bot {
                return Err(Rejection::conflict("invalid_target", "a bot can't be the host").into());
            }
            draft.room.host_id = heir.clone();
            transaction.finish(draft).await
        })
        .await
    }
}

/// Kick a member from a waiting room. Only the host may, and the player stays out.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = ChosenMember, responses(
    (status = 200, description = "The room without that player", body = Room),
    (status = 403, description = "`not_a_member`, `not_host`"),
    (status = 404, description = "`room_not_found`, `member_not_found`"),
    (status = 409, description = "`match_in_progress`; `invalid_target`: it is you"),
))]
#[post("/api/v1/rooms/{id}/kick")]
pub async fn kick_member(
    caller: Active,
    id: web::Path<RoomId>,
    body: Body<ChosenMember>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.kick(&id, &caller.0, &body.0.player_id).await.map(web::Json)
}

/// Make another member the host. Only the host may.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = ChosenMember, responses(
    (status = 200, description = "The room under its new host", body = Room),
    (status = 403, description = "`not_a_member`, `not_host`"),
    (status = 404, description = "`room_not_found`, `member_not_found`"),
    (status = 409, description = "`invalid_target`: it is a bot"),
))]
#[post("/api/v1/rooms/{id}/host")]
pub async fn hand_over_room(
    caller: Active,
    id: web::Path<RoomId>,
    body: Body<ChosenMember>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.hand_over(&id, &caller.0, &body.0.player_id).await.map(web::Json)
}

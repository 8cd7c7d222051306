//! Who the host is: handing a room over, and taking it from a host who does not answer.

use actix_web::{post, web};
use madang_platform::{ApiError, clock, http::Body};
use madang_protocol::{HostClaim, Member, PlayerId, Rejection, Room, RoomId};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Rooms, transaction::retrying};
use crate::activity::Active;

#[derive(Deserialize, ToSchema)]
pub struct ChosenMember {
    pub player_id: PlayerId,
}

pub fn find<'a>(room: &'a Room, id: &PlayerId) -> Result<&'a Member, Rejection> {
    let absent = || Rejection::not_found("member_not_found", format!("`{id}` is not in this room"));
    room.member(id).ok_or_else(absent)
}

impl Rooms {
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
            draft.crown(heir.clone());
            transaction.finish(draft).await
        })
        .await
    }

    async fn claim(&self, id: &RoomId, claimant: &PlayerId) -> Result<Room, ApiError> {
        self.changes.check(claimant)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_member(claimant)?;
            draft.require_waiting("take the room over")?;
            draft.note_present(claimant);
            let now = clock::now();
            if draft.room.is_host(claimant) {
                draft.room.host_claim = None;
            } else if draft.room.reservation.is_some() {
                let detail = "a site made this room, so nobody can take it over";
                return Err(Rejection::forbidden("not_host", detail).into());
            } else {
                let due_at = now + clock::millis(self.platform.settings.gone_after());
                draft
                    .room
                    .host_claim
                    .get_or_insert(HostClaim { player_id: claimant.clone(), due_at });
                draft.replace_absent_host(now);
            }
            transaction.finish(draft).await
        })
        .await
    }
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

/// Ask to be the host of a waiting room or, as its host, answer that you are still there.
///
/// A host who is gone is passed over at once. Otherwise the room shows your `host_claim`, and is
/// yours soon after its `due_at`, unless the host has called this or started a match by then.
/// While one claim stands, another changes nothing.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)), responses(
    (status = 200, description = "The room as it now is", body = Room),
    (status = 403, description = "`not_a_member`; `not_host`: a site made the room"),
    (status = 404, description = "`room_not_found`"),
    (status = 409, description = "`match_in_progress`"),
))]
#[post("/api/v1/rooms/{id}/claim-host")]
pub async fn claim_room(
    caller: Active,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.claim(&id, &caller.0).await.map(web::Json)
}

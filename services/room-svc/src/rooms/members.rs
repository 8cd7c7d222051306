//! What a member does for themselves: moving out, leaving, being ready, and changing their name.

use actix_web::{HttpResponse, post, web};
use madang_platform::{ApiError, http::Body, sql::sql};
use madang_protocol::{PlayerId, Rejection, Room, RoomId};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Rooms,
    draft::Draft,
    room_of,
    transaction::{Failure, RoomTransaction, retrying},
};
use crate::activity::Active;

impl RoomTransaction<'_> {
    /// Takes a player out of the room that they were in, on their way to another.
    pub async fn move_out(&mut self, from: Option<Draft>, id: &PlayerId) -> Result<(), Failure> {
        let Some(mut from) = from else { return Ok(()) };
        if from.is_holding(self.games, id) {
            return Err(already_in_match(&from, "enter another").into());
        }
        from.remove(id);
        self.save(from).await?;
        Ok(())
    }
}

pub fn already_in_match(draft: &Draft, to_do: &str) -> Rejection {
    let room_id = &draft.room.id;
    let detail = format!("you are playing in room {room_id}: finish or leave it to {to_do}");
    Rejection::conflict("already_in_match", detail)
}

impl Rooms {
    /// A member's row has a copy of the nickname, so both change together.
    pub async fn rename_player(
        &self,
        id: &PlayerId,
        nickname: &str,
        verified_name: Option<&str>,
    ) -> Result<(), ApiError> {
        self.changes.check(id)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let locked = transaction.lock_player(id).await?;
            if locked.player.nickname == nickname {
                return Ok(());
            }
            if let Some(mut draft) = transaction.lock_own(locked.room_id.as_ref(), id).await? {
                // A new name would be a way for the dead to speak to the living.
                if draft.is_holding(&self.games, id) {
                    return Err(already_in_match(&draft, "change your nickname").into());
                }
                if let Some(member) = draft.member_mut(id) {
                    member.nickname = nickname.to_string();
                }
                transaction.save(draft).await?;
            }
            let rename = sql("UPDATE players SET nickname = ?, verified_name = ? WHERE id = ?");
            rename.bind(nickname).bind(verified_name).bind(id).run(&mut transaction.tx).await?;
            Ok(transaction.commit().await?)
        })
        .await
    }

    async fn leave(&self, room_id: &RoomId, player_id: &PlayerId) -> Result<(), ApiError> {
        self.changes.check(player_id)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let was_member =
                room_of(&mut transaction.tx, player_id).await?.as_ref() == Some(room_id);
            match transaction.lock_own(Some(room_id), player_id).await? {
                Some(mut draft) => {
                    draft.require_member(player_id)?;
                    draft.remove(player_id);
                    transaction.finish(draft).await.map(drop)
                }
                None if was_member => Ok(transaction.commit().await?),
                None => Err(Rejection::room_not_found().into()),
            }
        })
        .await
    }

    async fn set_ready(&self, id: &RoomId, who: &PlayerId, ready: bool) -> Result<Room, ApiError> {
        self.changes.check(who)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_member(who)?;
            draft.require_waiting("say that you are ready")?;
            let seat = draft.member_mut(who).filter(|member| !member.spectator);
            let no_seat = || Rejection::conflict("not_playing", "take a seat first");
            seat.ok_or_else(no_seat)?.ready = ready;
            transaction.finish(draft).await
        })
        .await
    }
}

/// Leave a room, and its match if one is running.
///
/// If you were the host, the longest-present human who is not gone takes over. If you were the last
/// human, the room is deleted.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)), responses(
    (status = 204, description = "You are in no room"),
    (status = 403, description = "`not_a_member`"),
    (status = 404, description = "`room_not_found`"),
))]
#[post("/api/v1/rooms/{id}/leave")]
pub async fn leave_room(
    caller: Active,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    rooms.leave(&id, &caller.0).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"ready": true}))]
struct Readiness {
    /// True unless given.
    ready: Option<bool>,
}

/// Say that you are ready for the match to start, or take that back.
///
/// Everyone sees it in your `ready`. The host can start without it.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = Readiness, responses(
    (status = 200, description = "The room as it now is", body = Room),
    (status = 403, description = "`not_a_member`"),
    (status = 404, description = "`room_not_found`"),
    (status = 409, description = "`match_in_progress`; `not_playing`: you are a spectator"),
))]
#[post("/api/v1/rooms/{id}/ready")]
pub async fn set_ready(
    caller: Active,
    id: web::Path<RoomId>,
    body: Body<Readiness>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.set_ready(&id, &caller.0, body.0.ready.unwrap_or(true)).await.map(web::Json)
}

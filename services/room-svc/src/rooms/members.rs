//! What a member does for themselves: moving out, leaving, and changing their name.

use actix_web::{HttpResponse, post, web};
use madang_platform::{ApiError, sql::sql};
use madang_protocol::{Nickname, PlayerId, Rejection, RoomId};

use super::{
    Rooms,
    draft::Draft,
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

fn already_in_match(draft: &Draft, to_do: &str) -> Rejection {
    let room_id = &draft.room.id;
    let detail = format!("you are playing in room {room_id}: finish or leave it to {to_do}");
    Rejection::conflict("already_in_match", detail)
}

impl Rooms {
    /// A member's row has a copy of the nickname, so both change together.
    pub async fn rename_player(&self, id: &PlayerId, nickname: &Nickname) -> Result<(), ApiError> {
        self.changes.check(id)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let locked = transaction.lock_player(id).await?;
            if locked.player.nickname == nickname.as_str() {
                return Ok(());
            }
            if let Some(mut draft) = transaction.lock_if_any(locked.room_id.as_ref()).await? {
                // A new name would be a way for the dead to speak to the living.
                if draft.is_holding(&self.games, id) {
                    return Err(already_in_match(&draft, "change your nickname").into());
                }
                if let Some(member) = draft.member_mut(id) {
                    member.nickname = nickname.to_string();
                }
                transaction.save(draft).await?;
            }
            let rename = sql("UPDATE players SET nickname = ? WHERE id = ?");
            rename.bind(nickname.as_str()).bind(id).run(&mut transaction.tx).await?;
            Ok(transaction.commit().await?)
        })
        .await
    }

    async fn leave(&self, room_id: &RoomId, player_id: &PlayerId) -> Result<(), ApiError> {
        self.changes.check(player_id)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(room_id).await?;
            draft.require_member(player_id)?;
            draft.remove(player_id);
            transaction.finish(draft).await.map(drop)
        })
        .await
    }
}

/// Leave a room, and its match if one is running.
///
/// If you were the host, the longest-present human takes over. If you were the last human, the
/// room is deleted.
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

//! A host's mute. It covers the table alone: the host plays too, and could otherwise learn who
//! speaks in a secret channel by muting one player after another.

use actix_web::{post, web};
use madang_platform::{
    ApiError,
    http::Body,
    sql::{SqlError, sql},
};
use madang_protocol::{PlayerId, Rejection, Room, RoomId};

use super::{
    Rooms,
    draft::Draft,
    hosting::{ChosenMember, find},
    transaction::{RoomTransaction, retrying},
};
use crate::activity::Active;

impl RoomTransaction<'_> {
    /// A mute waits for whoever leaves and comes back.
    pub async fn restore_mute(&mut self, draft: &mut Draft, id: &PlayerId) -> Result<(), SqlError> {
        let mute = sql("SELECT player_id FROM room_mutes WHERE room_id = ? AND player_id = ?");
        let mute: Option<(String,)> =
            mute.bind(&draft.room.id).bind(id).optional(&mut self.tx).await?;
        if let Some(member) = draft.member_mut(id) {
            member.muted = mute.is_some();
        }
        Ok(())
    }
}

impl Rooms {
    async fn set_muted(
        &self,
        id: &RoomId,
        host: &PlayerId,
        who: &PlayerId,
        muted: bool,
    ) -> Result<Room, ApiError> {
        self.changes.check(host)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_host(host)?;
            let member = find(&draft.room, who)?;
            if muted {
                draft.require_host_may_discipline(member)?;
            }
            if member.bot || (muted && who == host) {
                let detail = "you can't mute a bot or yourself";
                return Err(Rejection::conflict("invalid_target", detail).into());
            }
            if member.muted != muted {
                let change = sql(if muted {
                    "INSERT INTO room_mutes (room_id, player_id) VALUES (?, ?)"
                } else {
                    "DELETE FROM room_mutes WHERE room_id = ? AND player_id = ?"
                });
                change.bind(id).bind(who).run(&mut transaction.tx).await?;
                transaction.restore_mute(&mut draft, who).await?;
            }
            transaction.finish(draft).await
        })
        .await
    }
}

/// Mute a member at the table, in chat and in sound. Only the host may, also during a match.
///
/// Everyone sees it in that member's `muted`. They can still vote and move, and use secret channels.
/// It lasts until it is undone, even if they leave and come back.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = ChosenMember, responses(
    (status = 200, description = "The room as it now is", body = Room),
    (status = 403, description = "`not_a_member`, `not_host`; `queue_match`: they play in a match that a queue made"),
    (status = 404, description = "`room_not_found`, `member_not_found`"),
    (status = 409, description = "`invalid_target`: it is you, or a bot"),
))]
#[post("/api/v1/rooms/{id}/mute")]
pub async fn mute_member(
    caller: Active,
    id: web::Path<RoomId>,
    body: Body<ChosenMember>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.set_muted(&id, &caller.0, &body.0.player_id, true).await.map(web::Json)
}

/// Undo a host's mute. Only the host may. A moderator's mute stays.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = ChosenMember, responses(
    (status = 200, description = "The room as it now is", body = Room),
    (status = 403, description = "`not_a_member`, `not_host`"),
    (status = 404, description = "`room_not_found`, `member_not_found`"),
    (status = 409, description = "`invalid_target`: it is a bot"),
))]
#[post("/api/v1/rooms/{id}/unmute")]
pub async fn unmute_member(
    caller: Active,
    id: web::Path<RoomId>,
    body: Body<ChosenMember>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.set_muted(&id, &caller.0, &body.0.player_id, false).await.map(web::Json)
}

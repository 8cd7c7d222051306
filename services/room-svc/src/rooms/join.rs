//! Joining a room by its id: who is let in, and what they must show.

use actix_web::{post, web};
use madang_platform::{
    ApiError,
    http::{Body, ClientAddress},
    records::rooms::unfinished_match,
    sql::{SqlError, sql},
};
use madang_protocol::{PlayerId, Rejection, Room, RoomId, Visibility, text};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Rooms,
    draft::{Draft, JoinOptions},
    transaction::{Failure, RoomTransaction, retrying},
};
use crate::{activity::Active, passwords::Password};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"camera": true, "microphone": true}))]
struct JoinRequest {
    /// Needed if the room `has_password`, even with an invite.
    #[schema(value_type = Option<String>)]
    password: Option<Password>,
    /// Needed if the room is private.
    invite_code: Option<String>,
    /// Watch without taking a seat. It is the only way into a running match.
    spectate: Option<bool>,
    /// Whether you mean to use a camera. True at first, unless given.
    camera: Option<bool>,
    /// Whether you mean to use a microphone. True at first, unless given.
    microphone: Option<bool>,
}

enum JoinAttempt {
    Entered(Box<Room>),
    /// All else is in order, and the password with this hash is still to be shown.
    Locked(String),
}

impl Rooms {
    async fn join(
        &self,
        room_id: &RoomId,
        player_id: &PlayerId,
        address: ClientAddress,
        request: JoinRequest,
    ) -> Result<Room, ApiError> {
        self.changes.check(player_id)?;
        // The password is checked with no lock held. It goes round again only if the host changes
        // the password meanwhile, and each round counts as a guess.
        let mut proven = None;
        loop {
            let attempt = || self.try_join(room_id, player_id, &request, proven.as_deref());
            let hash = match retrying(attempt).await? {
                JoinAttempt::Entered(room) => return Ok(*room),
                JoinAttempt::Locked(hash) => hash,
            };
            let password =
                request.password.clone().and_then(Password::filled).ok_or_else(|| {
                    Rejection::forbidden("password_required", "this room needs its `password`")
                })?;
            self.count_password(player_id, address)?;
            if !self.passwords.matches(password, &hash).await? {
                let detail = "that is not this room's password";
                return Err(Rejection::forbidden("wrong_password", detail).into());
            }
            proven = Some(hash);
        }
    }

    async fn try_join(
        &self,
        room_id: &RoomId,
        player_id: &PlayerId,
        request: &JoinRequest,
        proven_hash: Option<&str>,
    ) -> Result<JoinAttempt, Failure> {
        let mut transaction = self.begin().await?;
        let locked = transaction.lock_player(player_id).await?;
        let (from, to) = transaction.lock_move(&locked, Some(room_id)).await?;
        let mut to = to.ok_or_else(Rejection::room_not_found)?;
        let is_newcomer = to.room.member(player_id).is_none();
        let is_stranger = is_newcomer && !to.room.expects(player_id);
        if is_stranger {
            require_invite(&to, request.invite_code.as_deref())?;
            to.require_admitted(&locked.player)?;
        }
        if is_newcomer {
            transaction.require_not_excluded(&to, player_id).await?;
            transaction.await_host(&to).await?;
        }
        let JoinRequest { spectate, camera, microphone, .. } = *request;
        to.admit(&locked.player, JoinOptions { spectate, camera, microphone })?;
        if is_stranger && let Some(hash) = to.password_hash().filter(|it| Some(*it) != proven_hash)
        {
            return Ok(JoinAttempt::Locked(hash.to_owned()));
        }
        transaction.restore_mute(&mut to, player_id).await?;
        transaction.move_out(from, player_id).await?;
        Ok(JoinAttempt::Entered(Box::new(transaction.finish(to).await?)))
    }
}

fn require_invite(draft: &Draft, typed: Option<&str>) -> Result<(), Rejection> {
    let code = typed.map(text::code);
    if draft.room.visibility == Visibility::Public || code == draft.room.invite_code {
        return Ok(());
    }
    let detail = match code {
        None => "this room is private: send its `invite_code`",
        Some(_) => "that is not this room's `invite_code`",
    };
    Err(Rejection::forbidden("invite_required", detail))
}

impl RoomTransaction<'_> {
    pub async fn was_kicked(&mut self, from: &Draft, id: &PlayerId) -> Result<bool, SqlError> {
        let kick = sql("SELECT player_id FROM room_kicks WHERE room_id = ? AND player_id = ?");
        Ok(kick.bind(&from.room.id).bind(id).optional::<(String,)>(&mut self.tx).await?.is_some())
    }

    /// Refuses whoever was kicked from the room, or left the match that is running in it.
    async fn require_not_excluded(&mut self, to: &Draft, id: &PlayerId) -> Result<(), Failure> {
        if self.was_kicked(to, id).await? {
            return Err(Rejection::forbidden("kicked", "you were kicked from this room").into());
        }
        if to.is_playing()
            && let Some(start) = unfinished_match(&mut self.tx, &to.room.id).await?
            && start.players.iter().any(|player| player.player_id == *id)
        {
            let detail = "you left the match in this room: come back when it has ended";
            return Err(Rejection::conflict("left_match", detail).into());
        }
        Ok(())
    }
}

/// Join a room, to play or to watch.
///
/// You leave the room that you were in, and a bot gives you its seat if you need it. Joining again
/// is harmless and needs no password or invite: in a waiting room it updates `spectate`,
/// `camera` and `microphone`, which a match freezes.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = JoinRequest, responses(
    (status = 200, description = "The room, with you in it", body = Room),
    (status = 403, description = "`invite_required`, `password_required`, `wrong_password`, `kicked`, \
        `registered_only`, `verified_only`; \
        `seat_reserved`: you may only watch"),
    (status = 404, description = "`room_not_found`"),
    (status = 409, description = "`room_full`; `match_in_progress`: you may only watch; \
        `left_match`: you left the match that is running here; \
        `already_in_match`: you are still playing in another room"),
))]
#[post("/api/v1/rooms/{id}/join")]
pub async fn join_room(
    caller: Active,
    address: ClientAddress,
    id: web::Path<RoomId>,
    body: Body<JoinRequest>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.join(&id, &caller.0, address, body.0).await.map(web::Json)
}

//! Keeping a player out of a room, and letting them back in.

use actix_web::{get, post, web};
use madang_platform::{ApiError, http::Body, records::rooms::read, sql::sql};
use madang_protocol::{Page, PageQuery, PlayerId, Rejection, Room, RoomId};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Rooms,
    draft::Draft,
    hosting::{ChosenMember, find},
    transaction::retrying,
};
use crate::activity::Active;

/// Someone who is kept out of a room.
#[derive(Serialize, ToSchema)]
struct KickedPlayer {
    player_id: PlayerId,
    #[schema(example = "민지")]
    nickname: String,
}

impl Rooms {
    async fn kick(&self, id: &RoomId, host: &PlayerId, who: &PlayerId) -> Result<Room, ApiError> {
        self.changes.check(host)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_host(host)?;
            let removed = sql("SELECT 1 FROM match_removals WHERE match_id = ? AND player_id = ?")
                .bind(draft.room.match_id.as_ref())
                .bind(who);
            if !find(&draft.room, who)?.spectator
                && removed.optional::<(i64,)>(&mut transaction.tx).await?.is_none()
            {
                draft.require_waiting("kick a player")?;
            }
            if who == host {
                let detail = "you can't kick yourself: leave the room";
                return Err(Rejection::conflict("invalid_target", detail).into());
            }
            draft.remove(who);
            let keep_out = sql("INSERT INTO room_kicks (room_id, player_id) VALUES (?, ?)");
            keep_out.bind(id).bind(who).run(&mut transaction.tx).await?;
            transaction.finish(draft).await
        })
        .await
    }

    async fn unkick(&self, id: &RoomId, host: &PlayerId, who: &PlayerId) -> Result<Room, ApiError> {
        self.changes.check(host)?;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let draft = transaction.lock(id).await?;
            draft.require_host(host)?;
            let let_in = sql("DELETE FROM room_kicks WHERE room_id = ? AND player_id = ?");
            let_in.bind(id).bind(who).run(&mut transaction.tx).await?;
            transaction.finish(draft).await
        })
        .await
    }

    async fn kicks(
        &self,
        id: &RoomId,
        host: &PlayerId,
        page: &PageQuery,
    ) -> Result<Page<KickedPlayer>, ApiError> {
        let (db, limit) = (&self.platform.db, page.limit()?);
        let stored = read(db, id).await?.ok_or_else(Rejection::room_not_found)?;
        Draft::of(stored, None, String::new()).require_host(host)?;
        let mut kicks = sql("SELECT p.id, p.nickname FROM room_kicks k
            JOIN players p ON p.id = k.player_id WHERE k.room_id = ?")
        .bind(id);
        if let Some((_, after)) = page.after()? {
            kicks = kicks.then("AND p.id > ?").bind(after);
        }
        let rows: Vec<(String, String)> =
            kicks.then("ORDER BY p.id LIMIT ?").bind(limit + 1).all(db).await?;
        let kicked = |(id, nickname): (String, _)| KickedPlayer { player_id: id.into(), nickname };
        Ok(Page::of(rows, limit, |(id, _)| (0, id), kicked))
    }
}

/// Kick a member, who then stays out. Only the host may.
///
/// During a match it must be a spectator, or a player who was taken out for being gone.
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

/// List those who are kicked from a room. Only the host may.
#[utoipa::path(tag = "rooms", security(("bearer" = [])),
    params(("id" = RoomId, Path), PageQuery), responses(
    (status = 200, description = "A page of players", body = Page<KickedPlayer>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
    (status = 403, description = "`not_a_member`, `not_host`"),
    (status = 404, description = "`room_not_found`"),
))]
#[get("/api/v1/rooms/{id}/kicks")]
pub async fn list_kicks(
    caller: Active,
    id: web::Path<RoomId>,
    page: web::Query<PageQuery>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Page<KickedPlayer>>, ApiError> {
    rooms.kicks(&id, &caller.0, &page).await.map(web::Json)
}

/// Undo a kick, so that the player can join again. Only the host may.
///
/// For someone who is not kicked it changes nothing.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = ChosenMember, responses(
    (status = 200, description = "The room", body = Room),
    (status = 403, description = "`not_a_member`, `not_host`"),
    (status = 404, description = "`room_not_found`"),
))]
#[post("/api/v1/rooms/{id}/unkick")]
pub async fn unkick_player(
    caller: Active,
    id: web::Path<RoomId>,
    body: Body<ChosenMember>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.unkick(&id, &caller.0, &body.0.player_id).await.map(web::Json)
}

//! Keeping a player out of a room, and letting them back in.

use actix_web::{get, post, web};
use madang_platform::{ApiError, http::Body, records::rooms::read, sql::sql};
use madang_protocol::{Page, PageQuery, PlayerId, Rejection, Room, RoomId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Rooms,
    draft::Draft,
    hosting::{ChosenMember, find},
    transaction::retrying,
};
use crate::activity::Active;

#[derive(Deserialize, ToSchema)]
#[schema(example = json!({"player_id": "7kq2m9x4c1vbn8ty", "new_invite": true}))]
struct Kick {
    player_id: PlayerId,
    /// Also replace the room's `invite_code`, so that they can't bring it back as a new guest.
    new_invite: Option<bool>,
}

/// Someone who is kept out of a room.
#[derive(Serialize, ToSchema)]
struct KickedPlayer {
    player_id: PlayerId,
    #[schema(example = "민지")]
    nickname: String,
}

impl Rooms {
    async fn kick(&self, id: &RoomId, host: &PlayerId, kick: &Kick) -> Result<Room, ApiError> {
        self.changes.check(host)?;
        let who = &kick.player_id;
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_host(host)?;
            let member = find(&draft.room, who)?;
            draft.require_host_may_discipline(member)?;
            if member.bot {
                draft.require_waiting("kick a bot")?;
            }
            if who == host {
                let detail = "you can't kick yourself: leave the room";
                return Err(Rejection::conflict("invalid_target", detail).into());
            }
            draft.remove(who);
            let keep_out = sql("INSERT INTO room_kicks (room_id, player_id) VALUES (?, ?)");
            keep_out.bind(id).bind(who).run(&mut transaction.tx).await?;
            if kick.new_invite == Some(true) {
                draft.renew_invite();
            }
            let running = draft.room.match_id.clone().filter(|_| draft.is_playing());
            let room = transaction.save(draft).await?;
            if let Some(match_id) = &running {
                // One who was taken out for being gone had left by then, so the match stays rated.
                let removed = sql("SELECT 1 FROM match_removals");
                let removed = removed.then("WHERE match_id = ? AND player_id = ?").bind(match_id);
                if removed.bind(who).optional::<(i64,)>(&mut transaction.tx).await?.is_none() {
                    let mark = sql("UPDATE match_leavers SET kicked = TRUE");
                    let mark = mark.then("WHERE match_id = ? AND player_id = ?").bind(match_id);
                    mark.bind(who).run(&mut transaction.tx).await?;
                }
            }
            transaction.commit().await?;
            Ok(room)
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
/// A player leaves the running match. If they were still in play, it is not rated.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)),
    request_body = Kick, responses(
    (status = 200, description = "The room without that player", body = Room),
    (status = 403, description = "`not_a_member`, `not_host`; `queue_match`: they play in a match that a queue made"),
    (status = 404, description = "`room_not_found`, `member_not_found`"),
    (status = 409, description = "`match_in_progress`: a bot stays until its end; `invalid_target`: it is you"),
))]
#[post("/api/v1/rooms/{id}/kick")]
pub async fn kick_member(
    caller: Active,
    id: web::Path<RoomId>,
    body: Body<Kick>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.kick(&id, &caller.0, &body.0).await.map(web::Json)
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

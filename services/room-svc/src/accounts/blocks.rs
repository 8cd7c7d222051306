//! A player's list of those whom they will not be seated with.

use actix_web::{HttpResponse, delete, get, post, web};
use madang_platform::{
    ApiError, clock,
    http::Body,
    sql::{On, SqlError, sql},
};
use madang_protocol::{Millis, Page, PageQuery, PlayerId, Rejection};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Accounts, Record};
use crate::{activity::Active, server::players::not_found};

const BLOCKS: i64 = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewBlock {
    player_id: PlayerId,
}

#[derive(Serialize, ToSchema)]
struct BlockedPlayer {
    player_id: PlayerId,
    #[schema(example = "민지")]
    nickname: String,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    created_at: Millis,
}

/// Removes the blocks, and the staff's rights, of those of `ids` who no longer have an account.
pub(super) async fn forget(on: impl Into<On<'_>>, ids: Vec<&str>) -> Result<(), SqlError> {
    let mut on = on.into();
    for statement in [
        "DELETE FROM blocks WHERE NOT EXISTS (SELECT 1 FROM players p WHERE p.id = blocks.player_id)
            AND player_id IN",
        "DELETE FROM blocks WHERE NOT EXISTS (SELECT 1 FROM players p WHERE p.id = blocks.blocked_id)
            AND blocked_id IN",
        "DELETE FROM staff WHERE NOT EXISTS (SELECT 1 FROM players p WHERE p.id = staff.player_id)
            AND player_id IN",
    ] {
        sql(statement).list(ids.iter().copied()).run(on.again()).await?;
    }
    Ok(())
}

/// List the players whom you have blocked, newest first.
#[utoipa::path(tag = "moderation", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, description = "A page of players", body = Page<BlockedPlayer>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/me/blocks")]
pub async fn list_blocks(
    caller: Active,
    page: web::Query<PageQuery>,
    accounts: web::Data<Accounts>,
) -> Result<web::Json<Page<BlockedPlayer>>, ApiError> {
    let select = sql("SELECT id, nickname, created_at FROM
        (SELECT p.id, p.nickname, b.created_at FROM blocks b
         JOIN players p ON p.id = b.blocked_id WHERE b.player_id = ?) named WHERE TRUE");
    let rows: Vec<(String, String, Millis)> =
        select.bind(&caller.0).newest_first(&page)?.all(&accounts.db).await?;
    let blocked = |(id, nickname, created_at): (String, String, Millis)| BlockedPlayer {
        player_id: id.into(),
        nickname,
        created_at,
    };
    Ok(web::Json(Page::of(rows, page.limit()?, |(id, _, at)| (*at, id), blocked)))
}

/// Block a player, so that quick join and the queues keep you apart. They are not told.
///
/// Either of you can still enter the other's room by choosing it.
#[utoipa::path(tag = "moderation", security(("bearer" = [])), request_body = NewBlock, responses(
    (status = 204, description = "They are blocked, now or before"),
    (status = 404, description = "`player_not_found`, as for a bot"),
    (status = 409, description = "`invalid_target`: it is you; `limit_reached`: you have blocked 500"),
))]
#[post("/api/v1/me/blocks")]
pub async fn block_player(
    caller: Active,
    body: Body<NewBlock>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    let (own, other) = (&caller.0, &body.0.player_id);
    accounts.block_changes.check(own)?;
    if own == other {
        return Err(Rejection::conflict("invalid_target", "you can't block yourself").into());
    }
    let mut tx = accounts.db.begin().await?;
    Record::lock::<ApiError>(&mut tx, own).await?;
    let player = sql("SELECT id FROM players WHERE id = ?").bind(other);
    player.optional::<(String,)>(&mut tx).await?.ok_or_else(|| not_found(other))?;
    let others = sql("SELECT COUNT(*) FROM blocks WHERE player_id = ? AND blocked_id != ?");
    let (others,): (i64,) = others.bind(own).bind(other).one(&mut tx).await?;
    if others >= BLOCKS {
        let detail = format!("you can block at most {BLOCKS} players: unblock one");
        return Err(Rejection::conflict("limit_reached", detail).limit(BLOCKS as usize).into());
    }
    sql("INSERT INTO blocks (player_id, blocked_id, created_at) VALUES (?, ?, ?)")
        .bind(own)
        .bind(other)
        .bind(clock::now())
        .ending("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE player_id = player_id")
        .run(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Unblock a player.
#[utoipa::path(tag = "moderation", security(("bearer" = [])), params(("id" = PlayerId, Path)),
    responses((status = 204, description = "They are not blocked")),
)]
#[delete("/api/v1/me/blocks/{id}")]
pub async fn unblock_player(
    caller: Active,
    id: web::Path<PlayerId>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.block_changes.check(&caller.0)?;
    let unblock = sql("DELETE FROM blocks WHERE player_id = ? AND blocked_id = ?");
    unblock.bind(&caller.0).bind(id.as_str()).run(&accounts.db).await?;
    Ok(HttpResponse::NoContent().finish())
}

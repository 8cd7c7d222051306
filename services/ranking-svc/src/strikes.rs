//! Striking a match through the server API.

use actix_web::{post, web};
use madang_platform::{
    ApiError, Platform,
    http::{Authorized, scope},
    records::audit::Actor,
    sql::SqlError,
};
use madang_protocol::{MatchId, Rejection};
use tokio::sync::oneshot;

use crate::{
    Rankings,
    admin::{self, Overtaken},
    server::ServerMatch,
};

fn busy() -> Rejection {
    let detail = "the rankings are being rebuilt for another change: try again afterwards";
    Rejection::conflict("rebuild_in_progress", detail)
}

fn refusal(error: anyhow::Error) -> ApiError {
    if error.is::<Overtaken>() {
        return busy().into();
    }
    match error.downcast::<SqlError>() {
        Ok(error) => error.into(),
        Err(error) => ApiError::internal(format!("{error:#}")),
    }
}

async fn set_struck(
    platform: &Platform,
    rankings: &Rankings,
    by: Actor,
    id: &MatchId,
    is_struck: bool,
) -> Result<ServerMatch, ApiError> {
    let (start, before) = rankings.any_match(id).await?;
    for player in &start.players {
        by.require_other(&player.player_id)?;
    }
    if before.page.struck == is_struck {
        return Ok(before);
    }
    let turn = rankings.rebuild_turn.clone().try_acquire_owned().map_err(|_| busy())?;
    let (db, games) = (rankings.db.clone(), rankings.games.clone());
    let (send, done) = oneshot::channel();
    // A task of its own, so that it goes on when a caller or a proxy tires of waiting.
    platform.tasks.spawn("strike a match", async move {
        let rebuilt = admin::rebuild_with(&db, &games, by, Some((start.match_id, is_struck))).await;
        drop(turn);
        let _ = send.send(rebuilt.map_err(refusal));
    });
    done.await.map_err(ApiError::internal)??;
    Ok(rankings.any_match(id).await?.1)
}

/// Make a finished match count for nothing.
///
/// It answers once the rankings are rebuilt without it, which on a large server takes minutes. The
/// work goes on if you stop waiting, and the match's `struck` then tells whether it is done.
#[utoipa::path(tag = "server", security(("key" = ["strikes"])), params(("id" = MatchId, Path)),
    responses(
    (status = 200, description = "The match, struck now or before", body = ServerMatch),
    (status = 403, description = "`own_case`: staff don't decide on a match that they played in"),
    (status = 404, description = "`match_not_found`: there is none, or it is running"),
    (status = 409, description = "`rebuild_in_progress`: this call changed nothing"),
))]
#[post("/api/v1/server/matches/{id}/strike")]
pub async fn strike_match(
    caller: Authorized<scope::Strikes>,
    id: web::Path<MatchId>,
    platform: web::Data<Platform>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<ServerMatch>, ApiError> {
    set_struck(&platform, &rankings, caller.actor, &id, true).await.map(web::Json)
}

/// Let a struck match count again. It takes as long as the strike did.
#[utoipa::path(tag = "server", security(("key" = ["strikes"])), params(("id" = MatchId, Path)),
    responses(
    (status = 200, description = "The match, which counts", body = ServerMatch),
    (status = 403, description = "`own_case`: staff don't decide on a match that they played in"),
    (status = 404, description = "`match_not_found`: there is none, or it is running"),
    (status = 409, description = "`rebuild_in_progress`: this call changed nothing"),
))]
#[post("/api/v1/server/matches/{id}/unstrike")]
pub async fn unstrike_match(
    caller: Authorized<scope::Strikes>,
    id: web::Path<MatchId>,
    platform: web::Data<Platform>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<ServerMatch>, ApiError> {
    set_struck(&platform, &rankings, caller.actor, &id, false).await.map(web::Json)
}

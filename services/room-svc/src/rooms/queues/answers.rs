//! What a waiting player is asked: whether they accept a table, and whether they want bots.

use actix_web::{post, web};
use madang_platform::{ApiError, http::Body, sql::sql};
use madang_protocol::Rejection;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Queues, misses,
    tickets::{IS_LIVE, QueueStatus, refuse_bots},
    view::QueueTicket,
};
use crate::{activity::Active, rooms::transaction::retrying};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct Acceptance {
    /// The offer that you were shown. Without it, whichever you have now.
    offer_id: Option<String>,
}

/// Accept the table that you are offered.
///
/// Once everyone has, they leave their rooms for a new one, and its match starts.
#[utoipa::path(tag = "queues", security(("bearer" = [])), params(("id" = String, Path)),
    request_body = Acceptance, responses(
    (status = 200, description = "Your ticket", body = QueueTicket),
    (status = 404, description = "`queue_not_found`, `ticket_not_found`"),
    (status = 409, description = "`no_offer`: there is none yet, or it has fallen through"),
))]
#[post("/api/v1/queues/{id}/accept")]
pub async fn accept_offer(
    caller: Active,
    id: web::Path<String>,
    body: Body<Acceptance>,
    queues: web::Data<Queues>,
) -> Result<web::Json<QueueTicket>, ApiError> {
    queues.rooms.changes.check(&caller.0)?;
    let queue = &queues.find(&id)?;
    let row = queues.row(queue, &caller.0).await?;
    let offer_id = body.0.offer_id.as_deref().map(str::trim).or(row.offer()).unwrap_or_default();
    let accepted = retrying(|| async {
        let accept = sql("UPDATE queue_tickets SET accepted = TRUE
             WHERE player_id = ? AND offer_id = ? AND status IN ('offered', 'matched')");
        Ok(accept.bind(&caller.0).bind(offer_id).run(queues.db()).await?)
    })
    .await?;
    if accepted == 0 && row.status() != QueueStatus::Matched {
        let detail = "you have no such offer: none is made yet, or it has fallen through";
        return Err(Rejection::conflict("no_offer", detail).into());
    }
    queues.ticket(queue, &caller.0).await.map(web::Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"wanted": true}))]
struct BotChoice {
    /// True unless given.
    wanted: Option<bool>,
}

/// Have bots fill your table, or refuse them. It holds for your whole party.
///
/// Others who have waited are offered that table too. Refusing turns such an offer down, and keeps
/// your place.
#[utoipa::path(tag = "queues", security(("bearer" = [])), params(("id" = String, Path)),
    request_body = BotChoice, responses(
    (status = 200, description = "Your ticket", body = QueueTicket),
    (status = 404, description = "`queue_not_found`, `ticket_not_found`"),
    (status = 409, description = "`no_bots`: this game has none; `queue_paused`"),
))]
#[post("/api/v1/queues/{id}/bots")]
pub async fn choose_bots(
    caller: Active,
    id: web::Path<String>,
    body: Body<BotChoice>,
    queues: web::Data<Queues>,
) -> Result<web::Json<QueueTicket>, ApiError> {
    queues.rooms.changes.check(&caller.0)?;
    let queue = &queues.find(&id)?;
    let (row, is_wanted) = (queues.row(queue, &caller.0).await?, body.0.wanted.unwrap_or(true));
    if is_wanted && !queue.has_bots {
        return Err(Rejection::conflict("no_bots", format!("`{}` has no bots", queue.game)).into());
    }
    retrying(|| async {
        if is_wanted {
            misses::require_no_pause(queues.db(), std::slice::from_ref(&caller.0)).await?;
            let want = sql("UPDATE queue_tickets AS t SET wants_bots = TRUE WHERE id = ? AND");
            want.bind(&row.id).then(IS_LIVE).run(queues.db()).await?;
        } else {
            if row.offer_bots > 0 {
                misses::note(queues.db(), &row).await?;
            }
            refuse_bots(queues.db(), &row.id).await?;
        }
        Ok(())
    })
    .await?;
    queues.ticket(queue, &caller.0).await.map(web::Json)
}

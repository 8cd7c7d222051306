//! The routes for bans and mutes. `rooms::sanctions` enforces them.

use actix_web::{HttpResponse, delete, get, post, web};
use madang_platform::{
    ApiError,
    http::{Authorized, Body, scope},
    records::{audit::Actor, players},
    sql::{Db, Query, SqlError, from_json, sql},
};
use madang_protocol::{
    Millis, Page, PageQuery, PlayerId, Rejection, SanctionKind, keyword_enum, text,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::given;
use crate::rooms::{Rooms, SanctionTerms};

/// Counted from its end.
const KEPT_FOR: Millis = 366 * 24 * 60 * 60 * 1000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({
    "player_id": "7kq2m9x4c1vbn8ty", "kind": "mute", "reason": "Insults in chat", "seconds": 600,
}))]
struct NewSanction {
    player_id: PlayerId,
    kind: SanctionKind,
    /// 1 to 500 characters, which the player is shown.
    reason: String,
    /// How long it lasts, up to ten years. Without it, for good.
    seconds: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct Sanction {
    #[schema(example = "s7c2k5v9d1xh4bna")]
    id: String,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    created_at: Millis,
    player_id: PlayerId,
    /// Null if their account has gone.
    #[schema(required, example = "민지")]
    nickname: Option<String>,
    kind: SanctionKind,
    #[schema(example = "Insults in chat")]
    reason: String,
    /// Who imposed it.
    actor: Actor,
    /// Null if it is for good.
    #[schema(required, value_type = Option<i64>, example = 1_790_000_600_000_i64)]
    ends_at: Option<Millis>,
    /// When it ran out or was lifted. Null while it is in force.
    #[schema(required, value_type = Option<i64>, example = 1_790_000_600_000_i64)]
    ended_at: Option<Millis>,
    active: bool,
}

type Row = (String, Millis, String, String, String, String, Option<Millis>, Option<Millis>);

fn select() -> Query {
    sql("SELECT id, created_at, player_id, kind, reason, actor, ends_at, ended_at FROM sanctions
         WHERE TRUE")
}

async fn read(db: &Db, query: Query) -> Result<Vec<Sanction>, SqlError> {
    let mut sanctions = Vec::new();
    for (id, created_at, player_id, kind, reason, actor, ends_at, ended_at) in
        query.all::<Row>(db).await?
    {
        sanctions.push(Sanction {
            id,
            created_at,
            player_id: player_id.into(),
            nickname: None,
            kind: kind.parse().map_err(|_| SqlError::Unreadable("sanction"))?,
            reason,
            actor: from_json(&actor)?,
            ends_at,
            ended_at,
            active: ended_at.is_none(),
        });
    }
    let names = players::names(db, sanctions.iter().map(|it| &it.player_id).collect()).await?;
    for sanction in &mut sanctions {
        sanction.nickname = names.get(&sanction.player_id).map(|it| it.nickname.clone());
    }
    Actor::name_staff(db, sanctions.iter_mut().map(|it| &mut it.actor).collect()).await?;
    Ok(sanctions)
}

async fn find(db: &Db, id: &str) -> Result<Sanction, ApiError> {
    let found = read(db, select().then("AND id = ?").bind(text::fold(id))).await?.pop();
    let detail = || format!("no sanction has the id `{}`", text::excerpt(id));
    Ok(found.ok_or_else(|| Rejection::not_found("sanction_not_found", detail()))?)
}

pub(crate) async fn forget_old(db: &Db, now: Millis) -> Result<(), SqlError> {
    sql("DELETE FROM sanctions WHERE ended_at < ?").bind(now - KEPT_FOR).run(db).await.map(drop)
}

keyword_enum! {
    enum SanctionFilter { Active = "active", Ended = "ended", All = "all" }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SanctionSearch {
    /// `active` unless given.
    #[param(value_type = Option<SanctionFilter>, inline)]
    status: Option<String>,
    /// Only this player's.
    player_id: Option<String>,
}

/// Ban or mute a player.
///
/// Either holds within a second. A ban takes them out of their room and its match. A mute stops
/// their chat and their sound in every channel, and they can still vote and move.
///
/// A sanction of a deleted player keeps their `external_id` or provider's login out. If they have
/// come back with it already, it falls on that new player.
#[utoipa::path(tag = "server", security(("key" = ["sanctions"])), request_body = NewSanction,
    responses(
    (status = 201, description = "The sanction, in force", body = Sanction),
    (status = 403, description = "`own_case`: it is you; `outranked`: they have a right that you lack"),
    (status = 404, description = "`player_not_found`"),
))]
#[post("/api/v1/server/sanctions")]
pub(crate) async fn create_sanction(
    caller: Authorized<scope::Sanctions>,
    body: Body<NewSanction>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let NewSanction { player_id, kind, reason, seconds } = body.0;
    let terms = SanctionTerms::new(kind, Some(&reason), seconds)?;
    let (id, _) = rooms.impose((&caller.actor, &caller.scopes), &player_id, &terms).await?;
    Ok(HttpResponse::Created().json(find(rooms.db(), &id).await?))
}

/// List sanctions, newest first. One is kept for a year after its end.
#[utoipa::path(tag = "server", security(("key" = ["sanctions"])),
    params(SanctionSearch, PageQuery), responses(
    (status = 200, description = "A page of sanctions", body = Page<Sanction>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/sanctions")]
pub(crate) async fn list_sanctions(
    _: Authorized<scope::Sanctions>,
    search: web::Query<SanctionSearch>,
    page: web::Query<PageQuery>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Page<Sanction>>, ApiError> {
    let status = given(search.status.as_deref()).map(|it| it.parse::<SanctionFilter>());
    let mut query =
        select().then(match status.transpose().map_err(Rejection::invalid_request)? {
            None | Some(SanctionFilter::Active) => "AND ended_at IS NULL",
            Some(SanctionFilter::Ended) => "AND ended_at IS NOT NULL",
            Some(SanctionFilter::All) => "",
        });
    if let Some(id) = given(search.player_id.as_deref()) {
        query = query.then("AND player_id = ?").bind(id);
    }
    let sanctions = read(rooms.db(), query.newest_first(&page)?).await?;
    Ok(web::Json(Page::of(sanctions, page.limit()?, |it| (it.created_at, &it.id), |it| it)))
}

/// Lift a sanction. Any other that the player has stays in force.
#[utoipa::path(tag = "server", security(("key" = ["sanctions"])), params(("id" = String, Path)),
    responses(
    (status = 204, description = "It has ended, now or before"),
    (status = 403, description = "`own_case`: it is yours"),
    (status = 404, description = "`sanction_not_found`"),
))]
#[delete("/api/v1/server/sanctions/{id}")]
pub(crate) async fn lift_sanction(
    caller: Authorized<scope::Sanctions>,
    id: web::Path<String>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let Sanction { id, player_id, kind, .. } = find(rooms.db(), &id).await?;
    caller.actor.require_other(&player_id)?;
    rooms.lift(Some(&caller.actor), &player_id, kind, Some(&id)).await?;
    Ok(HttpResponse::NoContent().finish())
}

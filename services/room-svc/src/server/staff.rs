//! Staff: players whose own tokens open the server API, as far as their rights go.

use actix_web::{HttpResponse, delete, get, post, web};
use madang_platform::{
    ApiError, Platform, clock,
    http::{Authorized, Body, scope},
    records::{
        audit::Actor,
        server_keys::{Scope, Scopes},
        staff,
    },
    sql::{Db, Tx, sql},
};
use madang_protocol::{Millis, Page, PageQuery, PlayerId, Rejection, text};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::players::not_found;

const STAFF: i64 = 1000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"player_id": "7kq2m9x4c1vbn8ty", "rights": ["reports", "sanctions"]}))]
pub struct Appointment {
    pub player_id: PlayerId,
    /// Unless given, your own.
    pub rights: Option<Vec<Scope>>,
}

#[derive(Serialize, ToSchema)]
pub struct StaffMember {
    pub player_id: PlayerId,
    #[schema(example = "민지")]
    pub nickname: String,
    /// Null for an administrator, who has every right, those of later versions included.
    #[schema(required)]
    pub rights: Option<Vec<Scope>>,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    pub created_at: Millis,
}

/// Refuses an act against one of the staff who has a right that `own` lacks.
pub(crate) async fn require_rank(
    tx: &mut Tx,
    own: &Scopes,
    target: &PlayerId,
) -> Result<(), ApiError> {
    if staff::rights_of(tx, target).await?.is_none_or(|theirs| own.covers(&theirs)) {
        return Ok(());
    }
    Err(Rejection::forbidden("outranked", "that player is staff, with a right that you lack")
        .into())
}

/// Makes a player staff, or changes their rights. `own` are the scopes of `by`.
pub async fn appoint(
    db: &Db,
    (by, own): (&Actor, &Scopes),
    Appointment { player_id, rights }: Appointment,
) -> Result<StaffMember, ApiError> {
    let player_id = PlayerId::from(text::fold(player_id.as_str()));
    let rights = own.give("rights", rights)?;
    let mut tx = db.begin().await?;
    let player = sql("SELECT nickname FROM players WHERE id = ?").bind(&player_id);
    let player: Option<(String,)> = player.for_update().optional(&mut tx).await?;
    let (nickname,) = player.ok_or_else(|| not_found(&player_id))?;
    require_rank(&mut tx, own, &player_id).await?;
    sql("DELETE FROM staff WHERE player_id = ?").bind(&player_id).run(&mut tx).await?;
    let (count,): (i64,) = sql("SELECT COUNT(*) FROM staff").one(&mut tx).await?;
    if count >= STAFF {
        let detail = format!("a server has at most {STAFF} staff: remove one");
        return Err(Rejection::conflict("limit_reached", detail).into());
    }
    let created_at = clock::now();
    let insert = sql("INSERT INTO staff (player_id, rights, created_at) VALUES (?, ?, ?)");
    insert.bind(&player_id).bind(rights.column()).bind(created_at).run(&mut tx).await?;
    by.audit(&mut tx, "staff.appointed", player_id.as_str(), json!({"rights": rights.0})).await?;
    tx.commit().await?;
    Ok(StaffMember { player_id, nickname, rights: rights.0, created_at })
}

pub async fn dismiss(db: &Db, (by, own): (&Actor, &Scopes), id: &str) -> Result<(), ApiError> {
    let (id, mut tx) = (PlayerId::from(text::fold(id)), db.begin().await?);
    require_rank(&mut tx, own, &id).await?;
    if sql("DELETE FROM staff WHERE player_id = ?").bind(&id).run(&mut tx).await? == 0 {
        let detail = format!("none of the staff has the id `{}`", text::excerpt(id.as_str()));
        return Err(Rejection::not_found("staff_not_found", detail).into());
    }
    by.audit(&mut tx, "staff.dismissed", id.as_str(), json!({})).await?;
    Ok(tx.commit().await?)
}

pub async fn list(db: &Db, page: &PageQuery) -> Result<Page<StaffMember>, ApiError> {
    let rows: Vec<(String, String, Option<String>, Millis)> =
        sql("SELECT id, nickname, rights, created_at FROM
            (SELECT p.id, p.nickname, s.rights, s.created_at FROM staff s
             JOIN players p ON p.id = s.player_id) named WHERE TRUE")
        .newest_first(page)?
        .all(db)
        .await?;
    let mut members = Vec::new();
    for (id, nickname, rights, created_at) in rows {
        let rights = Scopes::from_column(rights.as_deref())?.0;
        members.push(StaffMember { player_id: id.into(), nickname, rights, created_at });
    }
    Ok(Page::of(members, page.limit()?, |it| (it.created_at, it.player_id.as_str()), |it| it))
}

/// List the staff, newest first.
#[utoipa::path(tag = "server", security(("key" = ["staff"])), params(PageQuery), responses(
    (status = 200, description = "A page of staff", body = Page<StaffMember>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/staff")]
pub(crate) async fn list_staff(
    _: Authorized<scope::Staff>,
    page: web::Query<PageQuery>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Page<StaffMember>>, ApiError> {
    list(&platform.db, &page).await.map(web::Json)
}

/// Make a player staff, or replace their rights. They can have none that you lack.
#[utoipa::path(tag = "server", security(("key" = ["staff"])), request_body = Appointment, responses(
    (status = 200, description = "They, with their rights", body = StaffMember),
    (status = 403, description = "`outranked`: they have a right that you lack"),
    (status = 404, description = "`player_not_found`"),
    (status = 409, description = "`limit_reached`: the server has 1,000 staff"),
))]
#[post("/api/v1/server/staff")]
pub(crate) async fn appoint_staff(
    caller: Authorized<scope::Staff>,
    body: Body<Appointment>,
    platform: web::Data<Platform>,
) -> Result<web::Json<StaffMember>, ApiError> {
    appoint(&platform.db, (&caller.actor, &caller.scopes), body.0).await.map(web::Json)
}

/// Take all of a player's rights away, at once. Keys that they made go on working.
#[utoipa::path(tag = "server", security(("key" = ["staff"])), params(("id" = PlayerId, Path)),
    responses(
    (status = 204, description = "They are a player like any other"),
    (status = 403, description = "`outranked`: they have a right that you lack"),
    (status = 404, description = "`staff_not_found`"),
))]
#[delete("/api/v1/server/staff/{id}")]
pub(crate) async fn dismiss_staff(
    caller: Authorized<scope::Staff>,
    id: web::Path<PlayerId>,
    platform: web::Data<Platform>,
) -> Result<HttpResponse, ApiError> {
    dismiss(&platform.db, (&caller.actor, &caller.scopes), id.as_str()).await?;
    Ok(HttpResponse::NoContent().finish())
}

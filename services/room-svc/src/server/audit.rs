//! Reading the audit log, and forgetting its old rows.

use actix_web::{get, web};
use madang_platform::{
    ApiError, Platform,
    http::{Authorized, scope},
    records::{audit::Actor, players},
    sql::{Db, SqlError, from_json, sql},
};
use madang_protocol::{Millis, Page, PageQuery, PlayerId};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

const KEPT_FOR: Millis = 366 * 24 * 60 * 60 * 1000;

/// One change that was made through the server API or `madang admin`.
#[derive(Serialize, ToSchema)]
pub struct AuditEntry {
    id: String,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    created_at: Millis,
    actor: Actor,
    #[schema(example = "room.created")]
    action: String,
    /// The id of what was changed.
    #[schema(example = "r5d0w3hj6pz1ae4s")]
    target: String,
    /// If that is a player who still has an account, their nickname as it is now.
    #[schema(required, example = "민지")]
    target_name: Option<String>,
    #[schema(value_type = HashMap<String, Value>)]
    details: Value,
}

pub async fn list(db: &Db, page: &PageQuery) -> Result<Page<AuditEntry>, ApiError> {
    let select = sql("SELECT id, created_at, actor, action, target, details FROM audit_log");
    let rows: Vec<(String, Millis, String, String, String, String)> =
        select.then("WHERE TRUE").newest_first(page)?.all(db).await?;
    let targets = Vec::from_iter(rows.iter().map(|row| PlayerId::from(row.4.as_str())));
    let names = players::names(db, Vec::from_iter(&targets)).await?;
    let mut entries = Vec::new();
    for (id, created_at, actor, action, target, details) in rows {
        let (actor, details) = (from_json(&actor)?, from_json(&details)?);
        let target_name = names.get(&PlayerId::from(target.as_str())).map(|it| it.nickname.clone());
        entries.push(AuditEntry { id, created_at, actor, action, target, target_name, details });
    }
    Actor::name_staff(db, entries.iter_mut().map(|it| &mut it.actor).collect()).await?;
    Ok(Page::of(entries, page.limit()?, |it| (it.created_at, &it.id), |it| it))
}

pub(crate) async fn forget_old(db: &Db, now: Millis) -> Result<(), SqlError> {
    sql("DELETE FROM audit_log WHERE created_at < ?").bind(now - KEPT_FOR).run(db).await.map(drop)
}

/// See who changed what, newest first. An entry is kept for a year.
#[utoipa::path(tag = "server", security(("key" = ["audit"])), params(PageQuery), responses(
    (status = 200, description = "A page of the audit log", body = Page<AuditEntry>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/audit")]
pub(crate) async fn list_audit_log(
    _: Authorized<scope::Audit>,
    page: web::Query<PageQuery>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Page<AuditEntry>>, ApiError> {
    list(&platform.db, &page).await.map(web::Json)
}

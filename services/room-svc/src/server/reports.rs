//! Reading and resolving players' reports. game-svc takes them.

use actix_web::{get, post, web};
use madang_platform::{
    ApiError, Platform, clock,
    http::{Authorized, Body, scope},
    records::audit::Actor,
    sql::{Db, Query, SqlError, from_json, sql},
};
use madang_protocol::{
    EvidenceLine, MatchId, Millis, Page, PageQuery, PlayerId, Rejection, ReportReason, RoomId,
    json, keyword_enum, text,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::given;

/// The web client's page on deleting an account states it too.
const KEPT_FOR: Millis = 90 * 24 * 60 * 60 * 1000;
const OUTCOME_CHARS: usize = 200;

keyword_enum! {
    pub enum ReportStatus { Open = "open", Resolved = "resolved" }
}

/// A player's report of another. Its names are as they were when it was made.
#[derive(Serialize, ToSchema)]
pub struct Report {
    #[schema(example = "p3b8w1e6n0zr5tqd")]
    id: String,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    created_at: Millis,
    /// When it is deleted, with its evidence.
    #[schema(value_type = i64, example = 1_797_776_000_000_i64)]
    expires_at: Millis,
    reporter_id: PlayerId,
    #[schema(required, example = "Mina")]
    reporter_nickname: Option<String>,
    /// Who is reported. Their account may have gone since.
    player_id: PlayerId,
    #[schema(required, example = "민지")]
    nickname: Option<String>,
    /// Null unless they came by `POST /server/sessions`.
    #[schema(required, example = "member-17")]
    external_id: Option<String>,
    reason: ReportReason,
    /// The reporter's own words.
    #[schema(required, example = "Insults")]
    text: Option<String>,
    #[schema(required)]
    room_id: Option<RoomId>,
    #[schema(required)]
    match_id: Option<MatchId>,
    /// The chat that the reporter could see, oldest first. In a list of reports, only the reported
    /// player's last 10 lines that were no secret.
    evidence: Vec<EvidenceLine>,
    /// The match is running, so any secret lines are left out. It does not say that there are any.
    #[schema(example = false)]
    held_back: bool,
    status: ReportStatus,
    /// Null while it is open, as are `resolved_at` and `resolved_by`.
    #[schema(required, example = "muted for a day")]
    outcome: Option<String>,
    #[schema(required, value_type = Option<i64>, example = 1_790_000_060_000_i64)]
    resolved_at: Option<Millis>,
    #[schema(required)]
    resolved_by: Option<Actor>,
}

struct Row {
    id: String,
    created_at: Millis,
    reporter_id: String,
    reporter_nickname: Option<String>,
    player_id: String,
    nickname: Option<String>,
    external_id: Option<String>,
    reason: String,
    remark: Option<String>,
    room_id: Option<String>,
    match_id: Option<String>,
    finished_match_id: Option<String>,
    chat: String,
    outcome: Option<String>,
    resolved_at: Option<Millis>,
    resolved_by: Option<String>,
}

madang_platform::from_row!(Row {
    id,
    created_at,
    reporter_id,
    reporter_nickname,
    player_id,
    nickname,
    external_id,
    reason,
    remark,
    room_id,
    match_id,
    finished_match_id,
    chat,
    outcome,
    resolved_at,
    resolved_by
});

impl Report {
    fn of(row: Row) -> Result<Self, SqlError> {
        let held_back = row.match_id != row.finished_match_id;
        let mut evidence: Vec<EvidenceLine> = from_json(&row.chat)?;
        evidence.retain(|line| !(line.secret && held_back));
        Ok(Self {
            id: row.id,
            created_at: row.created_at,
            expires_at: row.created_at + KEPT_FOR,
            reporter_id: row.reporter_id.into(),
            reporter_nickname: row.reporter_nickname,
            player_id: row.player_id.into(),
            nickname: row.nickname,
            external_id: row.external_id,
            reason: row.reason.parse().unwrap_or(ReportReason::Other),
            text: row.remark,
            room_id: row.room_id.map(RoomId::from),
            match_id: row.match_id.map(MatchId::from),
            evidence,
            held_back,
            status: row.resolved_at.map_or(ReportStatus::Open, |_| ReportStatus::Resolved),
            outcome: row.outcome,
            resolved_at: row.resolved_at,
            resolved_by: row.resolved_by.as_deref().map(from_json).transpose()?,
        })
    }
}

/// `chat` is the column that has the lines to show.
fn select(chat: &'static str) -> Query {
    sql("SELECT id, created_at, reporter_id, reporter_nickname, player_id, nickname, external_id,
            reason, remark, room_id, match_id, outcome, resolved_at, resolved_by,
            (SELECT f.match_id FROM match_results f WHERE f.match_id = reports.match_id)
                AS finished_match_id,")
    .then(chat)
    .then("AS chat FROM reports WHERE TRUE")
}

async fn read(db: &Db, query: Query) -> Result<Vec<Report>, SqlError> {
    let rows: Vec<Row> = query.all(db).await?;
    let mut reports = rows.into_iter().map(Report::of).collect::<Result<Vec<_>, _>>()?;
    Actor::name_staff(db, reports.iter_mut().flat_map(|it| &mut it.resolved_by).collect()).await?;
    Ok(reports)
}

async fn find(db: &Db, id: &str) -> Result<Report, ApiError> {
    let found = read(db, select("evidence").then("AND id = ?").bind(text::fold(id))).await?.pop();
    let detail = || format!("no report has the id `{}`", text::excerpt(id));
    Ok(found.ok_or_else(|| Rejection::not_found("report_not_found", detail()))?)
}

pub(crate) async fn forget_old(db: &Db, now: Millis) -> Result<(), SqlError> {
    sql("DELETE FROM reports WHERE created_at < ?").bind(now - KEPT_FOR).run(db).await.map(drop)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ReportSearch {
    /// Without it, both.
    #[param(value_type = Option<ReportStatus>, inline)]
    status: Option<String>,
    /// Only reports of this player.
    player_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"outcome": "dismissed"}))]
struct Resolution {
    /// What was decided, in 1 to 200 characters, such as `dismissed` or `muted`. Only staff see it.
    outcome: String,
}

/// List reports, newest first.
#[utoipa::path(tag = "server", security(("key" = ["reports"])), params(ReportSearch, PageQuery),
    responses(
    (status = 200, description = "A page of reports, each with an excerpt", body = Page<Report>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/reports")]
pub(crate) async fn list_reports(
    _: Authorized<scope::Reports>,
    search: web::Query<ReportSearch>,
    page: web::Query<PageQuery>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Page<Report>>, ApiError> {
    let mut query = select("excerpt");
    if let Some(status) = given(search.status.as_deref()) {
        let status: ReportStatus = status.parse().map_err(Rejection::invalid_request)?;
        query = query.then(match status {
            ReportStatus::Open => "AND resolved_at IS NULL",
            ReportStatus::Resolved => "AND resolved_at IS NOT NULL",
        });
    }
    if let Some(id) = given(search.player_id.as_deref()) {
        query = query.then("AND player_id = ?").bind(id);
    }
    let reports = read(&platform.db, query.newest_first(&page)?).await?;
    Ok(web::Json(Page::of(reports, page.limit()?, |it| (it.created_at, &it.id), |it| it)))
}

/// Get a report with its evidence. Secret lines are held back until their match has ended.
#[utoipa::path(tag = "server", security(("key" = ["reports"])), params(("id" = String, Path)),
    responses(
    (status = 200, description = "The report", body = Report),
    (status = 404, description = "`report_not_found`"),
))]
#[get("/api/v1/server/reports/{id}")]
pub(crate) async fn get_report(
    _: Authorized<scope::Reports>,
    id: web::Path<String>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Report>, ApiError> {
    find(&platform.db, &id).await.map(web::Json)
}

/// Close a report, or change its outcome. It imposes no sanction.
#[utoipa::path(tag = "server", security(("key" = ["reports"])), params(("id" = String, Path)),
    request_body = Resolution, responses(
    (status = 200, description = "The report, resolved", body = Report),
    (status = 403, description = "`own_case`: staff don't decide on a report of themselves"),
    (status = 404, description = "`report_not_found`"),
))]
#[post("/api/v1/server/reports/{id}/resolve")]
pub(crate) async fn resolve_report(
    caller: Authorized<scope::Reports>,
    id: web::Path<String>,
    body: Body<Resolution>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Report>, ApiError> {
    let (db, by) = (&platform.db, &caller.actor);
    let outcome = text::clean_name("an outcome", &body.0.outcome, OUTCOME_CHARS)
        .map_err(|why| why.refusal("outcome"))?;
    let Report { id, player_id, .. } = find(db, &id).await?;
    by.require_other(&player_id)?;
    let mut tx = db.begin().await?;
    sql("UPDATE reports SET outcome = ?, resolved_at = ?, resolved_by = ? WHERE id = ?")
        .bind(&outcome)
        .bind(clock::now())
        .bind(json::to_string(by))
        .bind(&id)
        .run(&mut tx)
        .await?;
    let details = serde_json::json!({"player_id": player_id, "outcome": outcome});
    by.audit(&mut tx, "report.resolved", &id, details).await?;
    tx.commit().await?;
    find(db, &id).await.map(web::Json)
}

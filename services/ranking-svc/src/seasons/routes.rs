//! Seasons over HTTP: anyone reads them, and a site manages them.

use actix_web::{HttpResponse, delete, get, http::header, patch, post, web};
use madang_platform::{
    ApiError,
    http::{Authorized, Body, ClientAddress, OptionalCaller, Routes, scope},
    records::rooms,
};
use madang_protocol::{Page, PageQuery, Rejection, Room, RoomId, Visibility};

use super::{
    NewSeason, SeasonEdit, ServerSeason,
    card::{SeasonCard, SeasonFilter},
    find, membership,
};
use crate::Rankings;

pub fn routes(routes: &mut Routes) {
    routes
        .service(list_seasons)
        .service(get_season)
        .service(download_standings)
        .service(list_room_seasons)
        .service(create_season)
        .service(list_server_seasons)
        .service(get_server_season)
        .service(edit_season)
        .service(end_season)
        .service(delete_season)
        .service(export_standings);
}

fn as_file(csv: String) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header((header::CONTENT_DISPOSITION, "attachment; filename=\"standings.csv\""))
        .body(csv)
}

/// List the seasons, past ones included, the latest to start first.
#[utoipa::path(tag = "results", params(SeasonFilter, PageQuery), responses(
    (status = 200, description = "A page of seasons", body = Page<SeasonCard>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`, `unknown_game`"),
))]
#[get("/api/v1/seasons")]
pub async fn list_seasons(
    address: ClientAddress,
    filter: web::Query<SeasonFilter>,
    page: web::Query<PageQuery>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<Page<SeasonCard>>, ApiError> {
    rankings.lookups.check(&address)?;
    rankings.find_seasons(&filter, &page).await.map(web::Json)
}

/// See a season. Its standings are at `GET /leaderboards/{board}`.
#[utoipa::path(tag = "results", params(("id" = String, Path)), responses(
    (status = 200, description = "The season", body = SeasonCard),
    (status = 404, description = "`season_not_found`"),
))]
#[get("/api/v1/seasons/{id}")]
pub async fn get_season(
    address: ClientAddress,
    id: web::Path<String>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<SeasonCard>, ApiError> {
    rankings.lookups.check(&address)?;
    Ok(web::Json(find(&rankings.db, &id).await?.into()))
}

/// Download the first 10,000 rows of a season's standings, for a spreadsheet.
///
/// A name that could be taken for a formula, a number or a date has a `'` before it.
#[utoipa::path(tag = "results", params(("id" = String, Path)), responses(
    (status = 200, description = "The standings", body = String, content_type = "text/csv"),
    (status = 404, description = "`season_not_found`"),
))]
#[get("/api/v1/seasons/{id}/standings.csv")]
pub async fn download_standings(
    address: ClientAddress,
    id: web::Path<String>,
    rankings: web::Data<Rankings>,
) -> Result<HttpResponse, ApiError> {
    rankings.exports.check(&address)?;
    rankings.standings_csv(&id, false).await.map(as_file)
}

/// List the seasons in which a match would count if it started in the room now.
///
/// Of a private room, only its members and those whom a site expects there may ask.
#[utoipa::path(tag = "results", security((), ("bearer" = [])), params(("id" = RoomId, Path)),
    responses(
    (status = 200, description = "All of them, on one page", body = Page<SeasonCard>),
    (status = 404, description = "`room_not_found`"),
))]
#[get("/api/v1/rooms/{id}/seasons")]
pub async fn list_room_seasons(
    caller: OptionalCaller,
    address: ClientAddress,
    id: web::Path<RoomId>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<Page<SeasonCard>>, ApiError> {
    rankings.lookups.check(&address)?;
    let viewer = caller.0.as_ref().map(|caller| &caller.id);
    let may_see = |room: &Room| {
        room.visibility == Visibility::Public
            || viewer.is_some_and(|id| room.member(id).is_some() || room.expects(id))
    };
    let room = rooms::read(&rankings.db, &id).await?.map(|stored| stored.room);
    let room = room.filter(may_see).ok_or_else(Rejection::room_not_found)?;
    let seasons = membership::of_room(&rankings.db, &rankings.games, &room).await?;
    Ok(web::Json(Page { items: seasons.into_iter().map(Into::into).collect(), next_cursor: None }))
}

/// Make a season.
#[utoipa::path(tag = "server", security(("key" = ["seasons"])), request_body = NewSeason, responses(
    (status = 201, description = "The new season", body = ServerSeason),
    (status = 400, description = "`invalid_request`, `invalid_settings`, `unknown_game`"),
    (status = 409, description = "`limit_reached`: too many seasons, or matches since `starts_at`"),
))]
#[post("/api/v1/server/seasons")]
pub async fn create_season(
    caller: Authorized<scope::Seasons>,
    body: Body<NewSeason>,
    rankings: web::Data<Rankings>,
) -> Result<HttpResponse, ApiError> {
    Ok(HttpResponse::Created().json(rankings.create_season(&caller.actor, body.0).await?))
}

/// List the seasons, the latest to start first.
#[utoipa::path(tag = "server", security(("key" = ["seasons"])), params(SeasonFilter, PageQuery),
    responses(
    (status = 200, description = "A page of seasons", body = Page<ServerSeason>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`, `unknown_game`"),
))]
#[get("/api/v1/server/seasons")]
pub async fn list_server_seasons(
    _: Authorized<scope::Seasons>,
    filter: web::Query<SeasonFilter>,
    page: web::Query<PageQuery>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<Page<ServerSeason>>, ApiError> {
    rankings.find_seasons(&filter, &page).await.map(web::Json)
}

/// See a season.
#[utoipa::path(tag = "server", security(("key" = ["seasons"])), params(("id" = String, Path)),
    responses(
    (status = 200, description = "The season", body = ServerSeason),
    (status = 404, description = "`season_not_found`"),
))]
#[get("/api/v1/server/seasons/{id}")]
pub async fn get_server_season(
    _: Authorized<scope::Seasons>,
    id: web::Path<String>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<ServerSeason>, ApiError> {
    rankings.show_season(&id).await.map(web::Json)
}

/// Rename a season, or move a time of it that is still to come.
///
/// Its rules never change. Make another with the same start, which counts the same matches anew.
#[utoipa::path(tag = "server", security(("key" = ["seasons"])), params(("id" = String, Path)),
    request_body = SeasonEdit, responses(
    (status = 200, description = "The season as it is now", body = ServerSeason),
    (status = 404, description = "`season_not_found`"),
    (status = 409, description = "`season_time_passed`"),
))]
#[patch("/api/v1/server/seasons/{id}")]
pub async fn edit_season(
    caller: Authorized<scope::Seasons>,
    id: web::Path<String>,
    body: Body<SeasonEdit>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<ServerSeason>, ApiError> {
    rankings.edit_season(&caller.actor, &id, body.0).await.map(web::Json)
}

/// End a season now.
///
/// It is `closing` until the matches that started within it are over. Asking again changes nothing.
#[utoipa::path(tag = "server", security(("key" = ["seasons"])), params(("id" = String, Path)),
    responses(
    (status = 200, description = "The season as it is now", body = ServerSeason),
    (status = 404, description = "`season_not_found`"),
    (status = 409, description = "`season_not_started`"),
))]
#[post("/api/v1/server/seasons/{id}/end")]
pub async fn end_season(
    caller: Authorized<scope::Seasons>,
    id: web::Path<String>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<ServerSeason>, ApiError> {
    rankings.end_season(&caller.actor, &id).await.map(web::Json)
}

/// Delete a season, with its standings and trophies. Its matches stay.
#[utoipa::path(tag = "server", security(("key" = ["seasons"])), params(("id" = String, Path)),
    responses(
    (status = 204, description = "The season is gone"),
    (status = 404, description = "`season_not_found`"),
))]
#[delete("/api/v1/server/seasons/{id}")]
pub async fn delete_season(
    caller: Authorized<scope::Seasons>,
    id: web::Path<String>,
    rankings: web::Data<Rankings>,
) -> Result<HttpResponse, ApiError> {
    rankings.delete_season(&caller.actor, &id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Download the first 100,000 rows of a season's standings, with each player's `external_id`.
#[utoipa::path(tag = "server", security(("key" = ["seasons"])), params(("id" = String, Path)),
    responses(
    (status = 200, description = "The standings", body = String, content_type = "text/csv"),
    (status = 404, description = "`season_not_found`"),
))]
#[get("/api/v1/server/seasons/{id}/standings.csv")]
pub async fn export_standings(
    _: Authorized<scope::Seasons>,
    address: ClientAddress,
    id: web::Path<String>,
    rankings: web::Data<Rankings>,
) -> Result<HttpResponse, ApiError> {
    rankings.exports.check(&address)?;
    rankings.export_season(&id).await.map(as_file)
}

//! The catalogue of games, and script games' screens.

use std::sync::Arc;

use actix_web::{HttpResponse, get, http::header, web};
use madang_engine::{AnyGame, GameListing as GameCard};
use madang_platform::{
    ApiError,
    http::{ClientAddress, Routes},
};
use madang_protocol::{Page, Rejection, keyword};
use madang_site::GameTexts;
use serde_json::Value;

use crate::rooms::Rooms;

pub fn routes(routes: &mut Routes) {
    routes.service(list_games).service(get_bundle).service(get_bundle_screen);
}

/// List the games.
///
/// Each comes with its presets, their full settings, its channels, and its role cards in the server's languages.
/// They all fit on one page.
#[utoipa::path(tag = "games", responses(
    (status = 200, description = "Every game that this server hosts", body = Page<GameCard>),
))]
#[get("/api/v1/games")]
async fn list_games(
    address: ClientAddress,
    rooms: web::Data<Rooms>,
    texts: web::Data<GameTexts>,
) -> Result<web::Json<Page<Value>>, ApiError> {
    rooms.lookups.check(&address)?;
    let items = rooms.games.iter().map(|game| texts.game(GameCard::of(&*game))).collect();
    Ok(web::Json(Page { items, next_cursor: None }))
}

async fn bundle(rooms: &Rooms, hash: &str) -> Result<Arc<dyn AnyGame>, ApiError> {
    let found = madang_bundles::load(rooms.db(), &rooms.games, &keyword::normalize(hash)).await?;
    found.ok_or_else(|| Rejection::not_found("bundle_not_found", "no bundle has that hash").into())
}

/// See a script game as one of its bundles has it.
///
/// A match's view names its `bundle`, which may since have been replaced or removed.
#[utoipa::path(tag = "games", params(("hash" = String, Path)), responses(
    (status = 200, description = "The game", body = GameCard),
    (status = 404, description = "`bundle_not_found`"),
))]
#[get("/api/v1/bundles/{hash}")]
async fn get_bundle(
    address: ClientAddress,
    hash: web::Path<String>,
    rooms: web::Data<Rooms>,
    texts: web::Data<GameTexts>,
) -> Result<web::Json<Value>, ApiError> {
    rooms.lookups.check(&address)?;
    let game = bundle(&rooms, &hash).await?;
    Ok(web::Json(texts.game(GameCard::of(&*game))))
}

/// Get a script game's screen, for a sandboxed frame.
///
/// Its headers give the page no origin and no network.
#[utoipa::path(tag = "games", params(("hash" = String, Path)), responses(
    (status = 200, description = "The page", body = String, content_type = "text/html"),
    (status = 404, description = "`bundle_not_found`: or it has no screen"),
))]
#[get("/api/v1/bundles/{hash}/screen")]
async fn get_bundle_screen(
    address: ClientAddress,
    hash: web::Path<String>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    rooms.lookups.check(&address)?;
    let game = bundle(&rooms, &hash).await?;
    let none = || Rejection::not_found("bundle_not_found", "that bundle has no screen");
    let screen = game.screen().ok_or_else(none)?;
    Ok(HttpResponse::Ok()
        .content_type("text/html; charset=utf-8")
        .insert_header((header::CONTENT_SECURITY_POLICY, screen.policy.clone()))
        .insert_header((header::CACHE_CONTROL, "public, max-age=86400"))
        .insert_header((header::REFERRER_POLICY, "no-referrer"))
        .insert_header(("X-DNS-Prefetch-Control", "off"))
        // The policy refuses requests, but lets a browser connect to a host ahead of one.
        .insert_header(("Connection-Allowlist", "()"))
        .body(web::Bytes::from_owner(screen.html.clone())))
}

//! The catalogue of games.

use actix_web::{get, web};
use madang_engine::GameListing as GameCard;
use madang_platform::{
    ApiError,
    http::{ClientAddress, Routes},
};
use madang_protocol::Page;
use madang_site::GameTexts;
use serde_json::Value;

use crate::rooms::Rooms;

pub fn routes(routes: &mut Routes) {
    routes.service(list_games);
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
    let items = rooms.games.iter().map(|game| texts.game(GameCard::of(game))).collect();
    Ok(web::Json(Page { items, next_cursor: None }))
}

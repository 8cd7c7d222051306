//! The catalogue of games.

use actix_web::{get, web};
use madang_engine::GameListing as GameCard;
use madang_platform::{
    ApiError,
    http::{ClientAddress, Routes},
};
use madang_protocol::Page;

use crate::rooms::Rooms;

pub fn routes(routes: &mut Routes) {
    routes.service(list_games);
}

/// List the games.
///
/// Each comes with its presets, their full settings, its channels, and its role cards in English and Korean.
/// They all fit on one page.
#[utoipa::path(tag = "games", responses(
    (status = 200, description = "Every game that this server hosts", body = Page<GameCard>),
))]
#[get("/api/v1/games")]
async fn list_games(
    address: ClientAddress,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Page<GameCard>>, ApiError> {
    rooms.lookups.check(&address)?;
    let items = rooms.games.iter().map(GameCard::of).collect();
    Ok(web::Json(Page { items, next_cursor: None }))
}

//! The catalogue of games.

use actix_web::{get, web};
use madang_engine::GameCard;
use madang_platform::http::Routes;
use madang_protocol::Page;

pub fn routes(routes: &mut Routes) {
    routes.service(list_games);
}

/// List the games.
///
/// Each comes with its presets, their full settings, and its role cards in English and Korean.
/// They all fit on one page.
#[utoipa::path(tag = "games", responses(
    (status = 200, description = "Every game that this server hosts", body = Page<GameCard>),
))]
#[get("/api/v1/games")]
async fn list_games() -> web::Json<Page<GameCard>> {
    let items = madang_games::ALL.iter().map(|game| game.card()).collect();
    web::Json(Page { items, next_cursor: None })
}

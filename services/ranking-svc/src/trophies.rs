//! The catalogue of trophies. Each game defines its own.

use actix_web::{get, web};
use madang_engine::{Text, Trophy};
use madang_protocol::Page;
use madang_site::GameTexts;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::Rankings;

/// A trophy that a player can earn, once.
#[derive(Serialize, ToSchema)]
#[schema(as = Trophy)]
struct TrophyCard {
    #[schema(example = "mafia-save")]
    id: &'static str,
    #[schema(example = "mafia")]
    game: &'static str,
    name: Text,
    /// How to earn it.
    description: Text,
}

/// List the trophies that can be earned.
#[utoipa::path(tag = "results", responses(
    (status = 200, description = "All of them, on one page", body = Page<TrophyCard>),
))]
#[get("/api/v1/trophies")]
pub async fn list_trophies(
    rankings: web::Data<Rankings>,
    texts: web::Data<GameTexts>,
) -> web::Json<Page<Value>> {
    let cards = rankings.games.iter().flat_map(|game| {
        game.trophies().iter().map(|&Trophy { id, name, description, .. }| TrophyCard {
            id,
            game: game.id(),
            name,
            description,
        })
    });
    web::Json(Page {
        items: cards.map(|card| texts.item("trophy", card)).collect(),
        next_cursor: None,
    })
}

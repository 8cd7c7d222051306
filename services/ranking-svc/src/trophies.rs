//! The catalogue of trophies. Each game defines its own, and seasons give three more.

use actix_web::{get, web};
use madang_engine::{Text, Trophy};
use madang_platform::{ApiError, sql::sql};
use madang_protocol::Page;
use madang_site::GameTexts;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::{Rankings, seasons};

/// A trophy that a player can earn: once, or once in each season.
#[derive(Serialize, ToSchema)]
#[schema(as = Trophy)]
struct TrophyCard {
    #[schema(example = "mafia-save")]
    id: &'static str,
    /// Null for a trophy that seasons give.
    #[schema(required, example = "mafia")]
    game: Option<&'static str>,
    name: Text,
    /// How to earn it.
    description: Text,
}

/// List the trophies that can be earned. Those of seasons are there while the server has a season.
#[utoipa::path(tag = "results", responses(
    (status = 200, description = "All of them, on one page", body = Page<TrophyCard>),
))]
#[get("/api/v1/trophies")]
pub async fn list_trophies(
    rankings: web::Data<Rankings>,
    texts: web::Data<GameTexts>,
) -> Result<web::Json<Page<Value>>, ApiError> {
    let any_season = sql("SELECT id FROM seasons LIMIT 1");
    let has_seasons = any_season.optional::<(String,)>(&rankings.db).await?.is_some();
    let cards = rankings.games.iter().flat_map(|game| {
        game.trophies().iter().map(move |&Trophy { id, name, description, .. }| TrophyCard {
            id,
            game: Some(game.id()),
            name,
            description,
        })
    });
    let of_seasons = (seasons::trophy_texts().into_iter().filter(|_| has_seasons))
        .map(|(id, name, description)| TrophyCard { id, game: None, name, description });
    Ok(web::Json(Page {
        items: cards.chain(of_seasons).map(|card| texts.item("trophy", card)).collect(),
        next_cursor: None,
    }))
}

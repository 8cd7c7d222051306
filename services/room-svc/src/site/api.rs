//! The API documents, composed at start from the host's part and the games that are hosted.

use actix_web::web::Bytes;
use anyhow::anyhow;
use madang_engine::{GameRegistry, schemas::add_games};
use serde_json::Value;

/// It has all three services' routes, which this one cannot see. `tests/documents` writes it.
const HOST: &str = include_str!("host-api.generated.json");

pub struct ApiDocuments {
    pub openapi: Bytes,
    pub asyncapi: Bytes,
}

impl ApiDocuments {
    pub fn compose(games: &GameRegistry) -> anyhow::Result<Self> {
        let mut host: Value = serde_json::from_str(HOST)?;
        let mut compose = |name: &str| {
            let mut document = host[name].take();
            add_games(&mut document, games).map_err(|why| anyhow!(why))?;
            anyhow::Ok(Bytes::from(document.to_string()))
        };
        Ok(Self { openapi: compose("openapi")?, asyncapi: compose("asyncapi")? })
    }
}

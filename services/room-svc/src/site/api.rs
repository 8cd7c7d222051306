//! The API documents, composed from the host's part and the games that are hosted.

use std::sync::{Mutex, PoisonError};

use actix_web::web::Bytes;
use anyhow::anyhow;
use madang_engine::{GameRegistry, schemas::add_games};
use serde_json::Value;

/// It has all three services' routes, which this one cannot see. `tests/documents` writes it.
const HOST: &str = include_str!("host-api.generated.json");

#[derive(Clone)]
pub struct ApiDocuments {
    pub openapi: Bytes,
    pub asyncapi: Bytes,
}

impl ApiDocuments {
    fn compose(games: &GameRegistry) -> anyhow::Result<Self> {
        let mut host: Value = serde_json::from_str(HOST)?;
        let mut compose = |name: &str| {
            let mut document = host[name].take();
            add_games(&mut document, games).map_err(|why| anyhow!(why))?;
            anyhow::Ok(Bytes::from(document.to_string()))
        };
        Ok(Self { openapi: compose("openapi")?, asyncapi: compose("asyncapi")? })
    }
}

/// The documents, composed again once the script games have changed.
pub struct CurrentDocuments {
    games: GameRegistry,
    /// With the registry's generation.
    latest: Mutex<(u64, ApiDocuments)>,
}

impl CurrentDocuments {
    pub fn new(games: &GameRegistry) -> anyhow::Result<Self> {
        let latest = Mutex::new((games.generation(), ApiDocuments::compose(games)?));
        Ok(Self { games: games.clone(), latest })
    }

    pub fn get(&self) -> ApiDocuments {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let generation = self.games.generation();
        if std::mem::replace(&mut latest.0, generation) != generation {
            match ApiDocuments::compose(&self.games) {
                Ok(documents) => latest.1 = documents,
                Err(error) => tracing::warn!(%error, "the API documents stay as they were"),
            }
        }
        latest.1.clone()
    }
}

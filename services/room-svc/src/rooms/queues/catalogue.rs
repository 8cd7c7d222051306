//! Which queues there are, and how many wait in each.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use actix_web::{get, web};
use madang_engine::{AnyGame, BoardKind, Dice, GameRegistry, PresetCard, Roster};
use madang_matcher::Sizes;
use madang_platform::{
    ApiError,
    http::ClientAddress,
    sql::{SqlError, sql},
};
use madang_protocol::{Page, Seats, json};
use rand::SeedableRng;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{Queues, tickets::IS_LIVE};

/// Everyone who waits asks for their ticket each second, and they share a count for this long.
const COUNT_KEPT: Duration = Duration::from_secs(1);

/// People in each queue that has any.
pub type Counts = HashMap<String, i64>;

pub struct Queue {
    pub id: String,
    pub game: String,
    pub preset: String,
    /// The preset's, by language.
    pub names: Value,
    pub settings: Value,
    pub sizes: Sizes,
    /// The game's first board of ratings.
    pub board: Option<String>,
    pub has_bots: bool,
}

impl Queue {
    pub fn all_of(games: &GameRegistry) -> Vec<Arc<Self>> {
        let mut all = Vec::new();
        for game in games.iter() {
            let presets = game.card().presets;
            all.extend(presets.iter().filter_map(|it| Self::of(&*game, it)).map(Arc::new));
        }
        all
    }

    /// None for a preset that is for one player, needs a narrator, or can't start as it is.
    fn of(game: &dyn AnyGame, card: &PresetCard) -> Option<Self> {
        let preset = String::from(card.id);
        let settings = game.quick_join_settings(Some(preset.as_str()));
        let plan = game.plan_room(&settings).ok().filter(|_| !game.has_narrator(&settings))?;
        let full = game.players_wanted(&settings).unwrap_or(plan.default_capacity);
        let fewest = (2..=full).rev().take_while(|&it| game.setup(&settings, it).is_ok()).last()?;
        let (setup, roster) = (game.setup(&settings, full).ok()?, Roster::numbered(full));
        let bots = game.bots(&setup, &roster, Seats::all(full), &mut Dice::seed_from_u64(0));
        let board = game.boards().iter().find(|board| board.kind == BoardKind::Rating);
        Some(Self {
            id: format!("{}-{preset}", game.id()),
            game: game.id().to_owned(),
            preset,
            names: json::to_value(card.name),
            settings,
            sizes: Sizes { fewest, full },
            board: board.map(|board| board.id.to_owned()),
            has_bots: bots.is_ok_and(|bots| !bots.is_empty()),
        })
    }

    fn waiting(&self, counts: &Counts) -> usize {
        counts.get(&self.id).map_or(0, |people| *people as usize)
    }
}

impl Queues {
    async fn count(&self) -> Result<Counts, SqlError> {
        let rows = sql("SELECT queue_id, COUNT(*) FROM queue_tickets t WHERE").then(IS_LIVE);
        let rows: Vec<(String, i64)> = rows.then("GROUP BY queue_id").all(self.db()).await?;
        let counts = Counts::from_iter(rows);
        *self.counts.lock() = Some((Instant::now(), counts.clone()));
        Ok(counts)
    }

    pub(super) fn forget_counts(&self) {
        *self.counts.lock() = None;
    }

    /// How many people wait in `queue`, as of up to a second ago.
    pub(super) async fn waiting_in(&self, queue: &Queue) -> Result<usize, SqlError> {
        let recent = match &*self.counts.lock() {
            Some((at, counts)) if at.elapsed() < COUNT_KEPT => Some(queue.waiting(counts)),
            _ => None,
        };
        match recent {
            Some(waiting) => Ok(waiting),
            None => Ok(queue.waiting(&self.count().await?)),
        }
    }
}

/// A queue for one game and preset.
#[derive(Serialize, ToSchema)]
struct QueueCard {
    #[schema(example = "mafia-octopus")]
    id: String,
    #[schema(example = "mafia")]
    game: String,
    #[schema(example = "octopus")]
    preset: String,
    /// How many people are in it, those with an offer included.
    #[schema(example = 5)]
    waiting: usize,
    /// The smallest table, which is made after a wait.
    #[schema(example = 4)]
    min_players: usize,
    /// A full table.
    #[schema(example = 8)]
    max_players: usize,
}

/// List the queues, with how many wait in each.
///
/// They all fit on one page.
#[utoipa::path(tag = "queues", responses(
    (status = 200, description = "A queue for each game and preset", body = Page<QueueCard>),
))]
#[get("/api/v1/queues")]
pub async fn list_queues(
    address: ClientAddress,
    queues: web::Data<Queues>,
) -> Result<web::Json<Page<QueueCard>>, ApiError> {
    queues.rooms.lookups.check(&address)?;
    let counts = queues.count().await?;
    let card = |queue: Arc<Queue>| QueueCard {
        id: queue.id.clone(),
        game: queue.game.clone(),
        preset: queue.preset.clone(),
        waiting: queue.waiting(&counts),
        min_players: queue.sizes.fewest,
        max_players: queue.sizes.full,
    };
    Ok(web::Json(Page { items: queues.all().into_iter().map(card).collect(), next_cursor: None }))
}

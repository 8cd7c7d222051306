//! Seasons as the API shows them.

use madang_platform::{ApiError, clock, records::reservations::Metadata, sql::Query};
use madang_protocol::{Millis, Page, PageQuery, Rejection, Settings};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    Season, SeasonStatus, find, read,
    rules::{Points, Scoring, SeasonRooms},
    select,
};
use crate::Rankings;

/// Standings of their own, over the matches of one game that start within a span of time.
#[derive(Serialize, ToSchema)]
#[schema(as = Season)]
pub struct SeasonCard {
    #[schema(example = "s4n7w2d9k0xq6hbe")]
    id: String,
    /// Its standings are at `GET /leaderboards/{board}`.
    #[schema(example = "season-s4n7w2d9k0xq6hbe")]
    board: String,
    #[schema(example = "Winter league")]
    name: String,
    #[schema(example = "mafia")]
    game: String,
    status: SeasonStatus,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    starts_at: Millis,
    /// A match that starts at this moment is too late.
    #[schema(value_type = i64, example = 1_797_776_000_000_i64)]
    ends_at: Millis,
    /// When its standings became final. Null until it has `ended`.
    #[schema(required, value_type = Option<i64>)]
    final_at: Option<Millis>,
    scoring: Scoring,
    /// Null if it goes by rating.
    #[schema(required)]
    points: Option<Points>,
    /// How many of a player's matches in players' rooms count in one day. Null if all do.
    #[schema(required, example = 20)]
    daily_matches: Option<i64>,
    rooms: SeasonRooms,
    /// A room with these counts. Null if any that the game rates do.
    #[schema(required)]
    settings: Option<Settings>,
    /// The same with the preset filled in.
    #[schema(required)]
    effective_settings: Option<Settings>,
}

/// A season, with what only the site may know of it.
#[derive(Serialize, ToSchema)]
pub struct ServerSeason {
    #[serde(flatten)]
    card: SeasonCard,
    /// What a room's metadata must hold. Null if it need hold nothing.
    #[schema(required)]
    metadata: Option<Metadata>,
}

/// Names a season.
#[derive(Serialize, ToSchema)]
pub struct SeasonLink {
    #[schema(example = "s4n7w2d9k0xq6hbe")]
    pub id: String,
    #[schema(example = "season-s4n7w2d9k0xq6hbe")]
    board: String,
    #[schema(example = "Winter league")]
    name: String,
}

impl Season {
    pub(super) fn link(&self) -> SeasonLink {
        SeasonLink { id: self.id.clone(), board: self.board.clone(), name: self.name.clone() }
    }
}

impl From<Season> for SeasonCard {
    fn from(season: Season) -> Self {
        let status = season.status(clock::now());
        let Season { id, board, name, game, starts_at, ends_at, rules, final_at, .. } = season;
        let has_points = rules.scoring == Scoring::Points;
        let is_limited = has_points && rules.rooms != SeasonRooms::Reserved;
        let (settings, effective_settings) =
            rules.settings.map(|it| (Settings(it.given), Settings(it.effective))).unzip();
        Self {
            id,
            board,
            name,
            game,
            status,
            starts_at,
            ends_at,
            final_at,
            scoring: rules.scoring,
            points: has_points.then_some(rules.points),
            daily_matches: is_limited.then_some(rules.daily_matches),
            rooms: rules.rooms,
            settings,
            effective_settings,
        }
    }
}

impl From<Season> for ServerSeason {
    fn from(season: Season) -> Self {
        let metadata = season.rules.metadata.clone();
        Self { card: season.into(), metadata }
    }
}

/// Which seasons to list.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SeasonFilter {
    /// Only those of this game.
    game: Option<String>,
    /// `upcoming`, `running`, `closing` or `ended`.
    #[param(value_type = Option<SeasonStatus>)]
    status: Option<String>,
}

fn given(parameter: &Option<String>) -> Option<&str> {
    parameter.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn with_status(query: Query, status: SeasonStatus) -> Query {
    let now = clock::now();
    match status {
        SeasonStatus::Upcoming => query.then("AND final_at IS NULL AND starts_at > ?").bind(now),
        SeasonStatus::Running => query
            .then("AND final_at IS NULL AND starts_at <= ? AND ends_at > ?")
            .bind(now)
            .bind(now),
        SeasonStatus::Closing => query.then("AND final_at IS NULL AND ends_at <= ?").bind(now),
        SeasonStatus::Ended => query.then("AND final_at IS NOT NULL"),
    }
}

impl Rankings {
    /// The latest to start first.
    pub(super) async fn find_seasons<T: From<Season>>(
        &self,
        filter: &SeasonFilter,
        page: &PageQuery,
    ) -> Result<Page<T>, ApiError> {
        let (limit, mut query) = (page.limit()?, select().then("WHERE TRUE"));
        if let Some(game) = given(&filter.game) {
            let game = self.games.find(game)?;
            query = query.then("AND game = ?").bind(game.id().to_string());
        }
        if let Some(status) = given(&filter.status) {
            let unknown = |why: String| Rejection::invalid_request(format!("`status`: {why}"));
            query = with_status(query, status.parse::<SeasonStatus>().map_err(unknown)?);
        }
        if let Some((starts_at, id)) = page.after()? {
            query = query.then("AND starts_at <= ? AND (starts_at < ? OR id < ?)");
            query = query.bind(starts_at).bind(starts_at).bind(id);
        }
        let query = query.then("ORDER BY starts_at DESC, id DESC LIMIT ?").bind(limit + 1);
        let seasons = read(&self.db, query).await?;
        Ok(Page::of(seasons, limit, |it| (it.starts_at, it.id.as_str()), T::from))
    }

    pub async fn all_seasons(&self, page: &PageQuery) -> Result<Page<ServerSeason>, ApiError> {
        self.find_seasons(&SeasonFilter::default(), page).await
    }

    pub async fn show_season(&self, id: &str) -> Result<ServerSeason, ApiError> {
        Ok(find(&self.db, id).await?.into())
    }
}

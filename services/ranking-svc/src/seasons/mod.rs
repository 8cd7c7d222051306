//! Seasons: standings of their own, over the matches of one game that start within a span of time.
//!
//! Whether a match counts follows from its result and the season's rules alone. So the intake, a
//! rebuild and a season that is made after its start all arrive at the same standings.

mod card;
mod ending;
mod export;
mod manage;
mod membership;
mod places;
mod routes;
mod rules;
mod standings;

use madang_platform::{
    ApiError,
    sql::{On, Query, SqlError, from_json, sql},
};
use madang_protocol::{Millis, Rejection, keyword_enum, text};

use self::rules::{Rules, Scoring};
pub use self::{
    card::{SeasonLink, ServerSeason},
    ending::Ending,
    manage::{NewSeason, SeasonEdit},
    membership::of_match,
    places::{SeasonPlace, complete_rows, of_player, trophy_texts},
    routes::routes,
    standings::apply,
};
use crate::{
    boards::{List, Scale},
    generation::Generation,
};

const BOARD_PREFIX: &str = "season-";
const ID_CHARS: usize = 16;

keyword_enum! {
    /// A `closing` season is past its end, and waits for the matches that started within it. The
    /// standings of one that has `ended` are final.
    pub enum SeasonStatus {
        Upcoming = "upcoming",
        Running = "running",
        Closing = "closing",
        Ended = "ended",
    }
}

/// A season as it is stored.
pub struct Season {
    id: String,
    board: String,
    name: String,
    game: String,
    starts_at: Millis,
    ends_at: Millis,
    rules: Rules,
    final_at: Option<Millis>,
    /// The position of the last result that can count, once the standings are final.
    final_position: Option<i64>,
}

impl Season {
    fn status(&self, now: Millis) -> SeasonStatus {
        match self.final_at {
            Some(_) => SeasonStatus::Ended,
            None if now < self.starts_at => SeasonStatus::Upcoming,
            None if now < self.ends_at => SeasonStatus::Running,
            None => SeasonStatus::Closing,
        }
    }

    fn scale(&self) -> Scale {
        match self.rules.scoring {
            Scoring::Rating => Scale::Rating,
            Scoring::Points => Scale::Points,
        }
    }

    pub fn list(&self, generation: Generation) -> List {
        List { generation, name: self.board.clone(), kind: self.scale() }
    }
}

pub fn is_board(board: &str) -> bool {
    board.strip_prefix(BOARD_PREFIX).is_some_and(|id| id.len() == ID_CHARS && !id.contains('-'))
}

/// To be ended with a `WHERE`, and given to [`read`].
fn select() -> Query {
    sql("SELECT id, board, name, game, starts_at, ends_at, rules, final_at, final_position")
        .then("FROM seasons")
}

/// A damaged season is left out, so that it holds back no other ranking.
async fn read(on: impl Into<On<'_>>, query: Query) -> Result<Vec<Season>, SqlError> {
    type Text = String;
    type Row = (Text, Text, Text, Text, Millis, Millis, Text, Option<Millis>, Option<i64>);
    let season = |row: Row| {
        let (id, board, name, game, starts_at, ends_at, rules, final_at, final_position) = row;
        let rules = from_json::<Rules>(&rules)
            .inspect_err(|error| tracing::error!(%error, season_id = %id, "passing over a season"))
            .ok()?;
        Some(Season { id, board, name, game, starts_at, ends_at, rules, final_at, final_position })
    };
    Ok(query.all::<Row>(on).await?.into_iter().filter_map(season).collect())
}

/// By its id, as typed.
async fn find(on: impl Into<On<'_>>, id: &str) -> Result<Season, ApiError> {
    let found = read(on, select().then("WHERE id = ?").bind(text::fold(id))).await?.pop();
    Ok(found.ok_or_else(|| Rejection::not_found("season_not_found", "there is no such season"))?)
}

/// The season whose board this is, as typed.
pub async fn of_board(on: impl Into<On<'_>>, board: &str) -> Result<Option<Season>, SqlError> {
    let board = text::fold(board);
    if !is_board(&board) {
        return Ok(None);
    }
    Ok(read(on, select().then("WHERE board = ?").bind(board)).await?.pop())
}

//! Leaderboards.

mod counts;
mod order;
mod pages;
mod rows;

use actix_web::{get, web};
use madang_engine::{AnyGame, Board, BoardKind, GameRegistry, Text};
use madang_platform::{
    ApiError, clock,
    http::ClientAddress,
    sql::{Db, SqlError, sql},
};
use madang_protocol::{Page, PageQuery, PlayerId, Rejection, keyword, limits::ID_CHARS};
use madang_site::GameTexts;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

pub use self::{
    order::{Period, Scale, date, is_past},
    pages::{LeaderboardRow, List, Placing},
    rows::{Entries, follow_listings},
};
use crate::{Rankings, generation::Generation, players, seasons};

/// A leaderboard that this server keeps.
#[derive(Serialize, ToSchema)]
struct Leaderboard {
    #[schema(example = "mines-expert")]
    id: &'static str,
    #[schema(example = "mines")]
    game: &'static str,
    kind: BoardKind,
    name: Text,
    #[schema(value_type = Vec<Period>)]
    periods: &'static [Period],
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct BoardQuery {
    /// One of the board's `periods`, and its first unless given.
    #[param(value_type = Option<Period>)]
    period: Option<String>,
    /// A player's id, for the page with them in its middle. It has no rows if they are not on the
    /// board. A `cursor` goes on from there.
    around: Option<String>,
}

impl BoardQuery {
    fn period(&self, id: &str, kind: &str, periods: &[Period]) -> Result<Period, Rejection> {
        let refuse = |why| Rejection::invalid_request(format!("`period`: {why}"));
        let period = given(&self.period).map_or(Ok(periods[0]), str::parse).map_err(refuse)?;
        if !periods.contains(&period) {
            let known = Vec::from_iter(periods.iter().map(|it| format!("`{it}`"))).join(", ");
            return Err(refuse(format!("`{id}` is a {kind} board, which has only {known}")));
        }
        Ok(period)
    }

    fn around(&self) -> Result<Option<PlayerId>, Rejection> {
        let id = given(&self.around);
        if id.is_some_and(|id| id.chars().count() > ID_CHARS) {
            let detail = format!("`around`: an id has at most {ID_CHARS} characters");
            return Err(Rejection::invalid_request(detail));
        }
        Ok(id.map(Into::into))
    }
}

fn given(parameter: &Option<String>) -> Option<&str> {
    parameter.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn boards_of(game: &dyn AnyGame) -> impl Iterator<Item = &'static Board> + use<> {
    game.boards().iter().chain(game.daily_board())
}

fn periods_of(games: &GameRegistry, board: &Board) -> &'static [Period] {
    let is_daily = games.iter().filter_map(|game| game.daily_board()).any(|it| it.id == board.id);
    if is_daily { Period::OF_DAILY } else { Period::of(board.kind) }
}

pub fn find(games: &GameRegistry, id: &str) -> Result<&'static Board, Rejection> {
    let boards = || games.iter().flat_map(|game| boards_of(&*game));
    let wanted = keyword::normalize(id);
    boards().find(|board| keyword::normalize(board.id) == wanted).ok_or_else(|| {
        let known: Vec<_> = boards().map(|board| board.id).collect();
        Rejection::not_found("board_not_found", keyword::unknown(id, &known))
    })
}

pub fn place_after(page: &PageQuery) -> Result<Option<String>, Rejection> {
    let foreign = || Rejection::invalid("invalid_cursor", "`cursor` is not one of a leaderboard");
    let place = |(score, rest)| order::place_of_cursor(score, rest).ok_or_else(foreign);
    page.after()?.map(place).transpose()
}

/// The generation that is shown, with every ban and deletion so far carried out.
pub async fn current_generation(db: &Db) -> Result<Generation, SqlError> {
    let (generation, queued): (Generation, Option<String>) =
        sql("SELECT edition, (SELECT MIN(player_id) FROM listing_changes)")
            .then("FROM ranking_progress WHERE id = 1")
            .one(db)
            .await?;
    if queued.is_some() {
        follow_listings(db).await?;
    }
    Ok(generation)
}

impl List {
    pub fn of(generation: Generation, board: &Board, period: Period) -> Self {
        Self { generation, name: period.list(board.id, clock::now()), kind: board.kind.into() }
    }
}

/// List the games' own leaderboards. `GET /seasons` names those of seasons.
#[utoipa::path(tag = "results", responses(
    (status = 200, description = "All of them, on one page", body = Page<Leaderboard>),
))]
#[get("/api/v1/leaderboards")]
pub async fn list_leaderboards(
    rankings: web::Data<Rankings>,
    texts: web::Data<GameTexts>,
) -> web::Json<Page<Value>> {
    let boards = rankings.games.iter().flat_map(|game| {
        let games = &rankings.games;
        boards_of(&*game).map(move |board @ &Board { id, kind, name }| Leaderboard {
            id,
            game: game.id(),
            kind,
            name,
            periods: periods_of(games, board),
        })
    });
    web::Json(Page {
        items: boards.map(|board| texts.item("board", board)).collect(),
        next_cursor: None,
    })
}

/// See a leaderboard, the best first.
///
/// A player is on it once, with their best time of the period or their current rating.
/// A season's `board` is read here too.
#[utoipa::path(tag = "results",
    params(("board" = String, Path, example = "mines-expert"), BoardQuery, PageQuery), responses(
    (status = 200, description = "A page of rows", body = Page<LeaderboardRow>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
    (status = 404, description = "`board_not_found`; `player_not_found`, for `around`"),
))]
#[get("/api/v1/leaderboards/{board}")]
pub async fn get_leaderboard(
    address: ClientAddress,
    board: web::Path<String>,
    query: web::Query<BoardQuery>,
    page: web::Query<PageQuery>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<Page<LeaderboardRow>>, ApiError> {
    rankings.lookups.check(&address)?;
    let db = &rankings.db;
    if let Some(season) = seasons::of_board(db, &board).await? {
        let list = season.list(current_generation(db).await?);
        query.period(&list.name, "season's", &[Period::All])?;
        let mut rows = read_page(db, &list, &query, &page).await?;
        seasons::complete_rows(db, list.generation, &season, &mut rows.items).await?;
        return Ok(web::Json(rows));
    }
    let board = find(&rankings.games, &board)?;
    let period = query.period(board.id, board.kind.as_str(), periods_of(&rankings.games, board))?;
    let list = List::of(current_generation(db).await?, board, period);
    read_page(db, &list, &query, &page).await.map(web::Json)
}

async fn read_page(
    db: &Db,
    list: &List,
    query: &BoardQuery,
    page: &PageQuery,
) -> Result<Page<LeaderboardRow>, ApiError> {
    let (around, limit, after) = (query.around()?, page.limit()?, place_after(page)?);
    let Some(player_id) = around.filter(|_| after.is_none()) else {
        return Ok(list.page(db, after.as_deref(), limit).await?);
    };
    let page = list.around(db, &player_id, limit).await?;
    if page.items.is_empty() {
        players::name(db, &player_id).await?;
    }
    Ok(page)
}

//! A game's analysis of a finished match. It is made when it is asked for, and not stored.

use std::{num::NonZero, thread::available_parallelism, time::Duration};

use actix_web::{HttpResponse, get, http::header::ContentType, web};
use madang_platform::{
    ApiError, Turns, clock,
    http::{ClientAddress, OptionalCaller},
};
use madang_protocol::{Analysis, LogEntry, MatchId, Rejection, json};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::IntoParams;

use crate::Rankings;

/// How long a request waits for its turn.
const PATIENCE: Duration = Duration::from_secs(5);

/// One for every two cores, so that play keeps the rest, but more than one address can hold.
pub fn turns() -> Turns<ClientAddress> {
    Turns::new(available_parallelism().map_or(1, NonZero::get).div_ceil(2).max(2))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AnalysisQuery {
    /// For one move in detail: its place in `moves`, from 0.
    #[serde(rename = "move")]
    #[param(value_type = Option<u32>)]
    only_move: Option<String>,
}

/// Analyse a finished match.
///
/// In Minesweeper this gives the risk of each move, and with `move` each cell's chance of a mine.
#[utoipa::path(tag = "results", security((), ("bearer" = [])),
    params(("id" = MatchId, Path), AnalysisQuery), responses(
    (status = 200, description = "The game's analysis", body = Analysis),
    (status = 400, description = "`invalid_request`: the match has no such `move`"),
    (status = 403, description = "`match_closed`: it is a try at today's daily challenge"),
    (status = 404, description = "`match_not_found`: there is none, it is running, or it is \
        private; `no_analysis`: its game has none"),
    (status = 410, description = "`replay_gone`: its events are no longer kept"),
))]
#[get("/api/v1/matches/{id}/analysis")]
pub async fn get_analysis(
    caller: OptionalCaller,
    address: ClientAddress,
    id: web::Path<MatchId>,
    query: web::Query<AnalysisQuery>,
    rankings: web::Data<Rankings>,
) -> Result<HttpResponse, ApiError> {
    rankings.analyses.check(&address)?;
    let only_move = query.only_move.as_deref().map(str::trim).filter(|text| !text.is_empty());
    let only_move = (only_move.map(str::parse).transpose())
        .map_err(|_| Rejection::invalid_request("`move` is a whole number, from 0"))?;
    let start = rankings.result(&id, caller.0.as_ref()).await?.start;
    start.require_open(clock::now())?;
    let none = || Rejection::not_found("no_analysis", "this match's game has no analysis");
    let game = rankings.games.for_match(&start).map_err(|_| none())?;

    let turn = timeout(PATIENCE, rankings.analysis_turns.take(address)).await;
    let busy = |_| Rejection::unavailable("too many analyses are running: try again");
    let turn = turn.map_err(busy)?.map_err(ApiError::internal)?;
    let work = move |log: Vec<LogEntry>| {
        // It is held here, since the work goes on even if the caller hangs up.
        let _turn = turn;
        game.analyse(&start, &log, only_move).ok_or_else(none)?.map(json::to_string)
    };
    let body = rankings.with_log(address, &id, work).await??;
    Ok(HttpResponse::Ok().insert_header(ContentType::json()).body(body))
}

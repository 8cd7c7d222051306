//! A finished match step by step, from its stored events. No rules are run.

use actix_web::{HttpResponse, get, http::header::ContentType, web};
use madang_engine::Roster;
use madang_platform::{
    ApiError, clock,
    http::{ClientAddress, OptionalCaller},
    records::results,
};
use madang_protocol::{Event, LogEntry, MatchId, MatchStart, Millis, PlayerId, Rejection, json};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Rankings, matches::FinishedMatch};

/// A finished match with all that happened in it, secrets included.
#[derive(Serialize, ToSchema)]
struct Replay {
    #[serde(rename = "match")]
    page: FinishedMatch,
    /// In order.
    steps: Vec<ReplayStep>,
}

/// One event of a match, and who knew of it at the time.
#[derive(Serialize, ToSchema)]
pub struct ReplayStep {
    #[schema(value_type = i64, example = 1_790_000_038_000_i64)]
    at: Millis,
    /// It was not public.
    #[schema(example = false)]
    secret: bool,
    /// The players who were told. It is empty for an event that was for the record only.
    seen_by: Vec<PlayerId>,
    event: Event,
}

pub(crate) fn steps(roster: &Roster, log: Vec<LogEntry>, with_chat: bool) -> Vec<ReplayStep> {
    let step = |LogEntry { at, audience, event, .. }| ReplayStep {
        at,
        secret: !audience.spectators,
        seen_by: (audience.seats & roster.seats()).iter().map(|seat| roster.id(seat)).collect(),
        event,
    };
    log.into_iter().filter(|it| with_chat || it.chat.is_none()).map(step).collect()
}

pub(crate) fn gone() -> Rejection {
    let detail = "this replay is no longer kept: it was unranked, or its player is deleted";
    Rejection::new(410, "replay_gone", detail)
}

impl Rankings {
    /// Works on a finished match's log within the budget for large answers, and off this thread.
    pub(crate) async fn with_log<T: Send + 'static>(
        &self,
        reader: ClientAddress,
        id: &MatchId,
        work: impl FnOnce(Vec<LogEntry>) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let bytes = results::log_bytes(&self.db, id).await?.ok_or_else(gone)?;
        let reservation = self.answers.reserve(reader, bytes)?;
        let (db, id) = (self.db.clone(), id.clone());
        // A task of its own, so that a reader who hangs up frees no room that is still in use.
        let working = tokio::spawn(async move {
            let _reservation = reservation;
            let log = results::read_log(&db, &id).await?;
            tokio::task::spawn_blocking(|| work(log)).await.map_err(ApiError::internal)
        });
        working.await.map_err(ApiError::internal)?
    }

    /// The answer that `wrap` makes of a match's steps. It is written here, within the budget.
    pub(crate) async fn replay<T: Serialize>(
        &self,
        reader: ClientAddress,
        start: MatchStart,
        with_chat: bool,
        wrap: impl FnOnce(Vec<ReplayStep>) -> T + Send + 'static,
    ) -> Result<HttpResponse, ApiError> {
        start.require_open(clock::now())?;
        let roster = Roster::new(start.players);
        let write = move |log: Vec<LogEntry>| {
            let mut body = json::to_string(wrap(steps(&roster, log, with_chat)));
            body.shrink_to_fit();
            body
        };
        let body = self.with_log(reader, &start.match_id, write).await?;
        Ok(HttpResponse::Ok().insert_header(ContentType::json()).body(body))
    }
}

/// Replay a finished match, with every secret shown.
///
/// Chat is included, from every channel, only for a caller who played in the match. In most games a private
/// room's match is shown to nobody else at all.
#[utoipa::path(tag = "results", security((), ("bearer" = [])), params(("id" = MatchId, Path)),
    responses(
    (status = 200, description = "The match and its steps", body = Replay),
    (status = 403, description = "`match_closed`: it is a try at today's daily challenge"),
    (status = 404, description = "`match_not_found`: there is none, it is running, or it is private"),
    (status = 410, description = "`replay_gone`: it was unranked and is old, or its only player is deleted"),
))]
#[get("/api/v1/matches/{id}/replay")]
pub async fn get_replay(
    caller: OptionalCaller,
    address: ClientAddress,
    id: web::Path<MatchId>,
    rankings: web::Data<Rankings>,
) -> Result<HttpResponse, ApiError> {
    rankings.replays.check(&address)?;
    let result = rankings.result(&id, caller.0.as_ref()).await?;
    let has_played = caller.0.is_some_and(|it| result.people().any(|(_, id)| *id == it.id));
    let (start, page) = (result.start.clone(), rankings.page_of(result).await?);
    rankings.replay(address, start, has_played, |steps| Replay { page, steps }).await
}

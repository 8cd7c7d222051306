//! A finished match step by step, from its stored events. No rules are run.

use actix_web::{get, web};
use madang_engine::Roster;
use madang_platform::{
    ApiError,
    http::{ClientAddress, OptionalCaller},
    records::results,
};
use madang_protocol::{Event, LogEntry, MatchId, MatchResult, Millis, PlayerId};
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

impl Rankings {
    pub(crate) async fn steps(
        &self,
        result: &MatchResult,
        with_chat: bool,
    ) -> Result<Vec<ReplayStep>, ApiError> {
        let roster = Roster::new(result.start.players.clone());
        let log = results::read_log(&self.db, &result.start.match_id).await?;
        let step = |LogEntry { at, audience, event, .. }| ReplayStep {
            at,
            secret: !audience.spectators,
            seen_by: (audience.seats & roster.seats()).iter().map(|seat| roster.id(seat)).collect(),
            event,
        };
        Ok(log.into_iter().filter(|it| with_chat || it.chat.is_none()).map(step).collect())
    }
}

/// Replay a finished match, with every secret shown.
///
/// Chat is included, from every channel, only for a caller who played in the match. In most games a private
/// room's match is shown to nobody else at all.
#[utoipa::path(tag = "results", security((), ("bearer" = [])), params(("id" = MatchId, Path)),
    responses(
    (status = 200, description = "The match and its steps", body = Replay),
    (status = 404, description = "`match_not_found`: there is none, it is running, or it is private"),
))]
#[get("/api/v1/matches/{id}/replay")]
pub async fn get_replay(
    caller: OptionalCaller,
    address: ClientAddress,
    id: web::Path<MatchId>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<Replay>, ApiError> {
    rankings.replays.check(&address)?;
    let result = rankings.result(&id, caller.0.as_ref()).await?;
    let has_played = caller.0.is_some_and(|caller| result.people().any(|(_, id)| *id == caller.id));
    let steps = rankings.steps(&result, has_played).await?;
    Ok(web::Json(Replay { page: rankings.page_of(result).await?, steps }))
}

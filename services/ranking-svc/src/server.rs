//! Every finished match, for a site's backend.
//!
//! The list follows the order in which results were applied. Each is numbered under the rankings'
//! lock, so one that is stored late gets a later number, and no cursor has passed it.

use std::collections::HashSet;

use actix_web::{HttpResponse, get, web};
use madang_engine::Roster;
use madang_platform::{
    ApiError, clock,
    http::{Authorized, ClientAddress, scope},
    records::{
        players,
        reservations::{Metadata, metadata_of_match},
        results,
    },
    sql::sql,
};
use madang_protocol::{
    MatchId, MatchResult, MatchStart, Page, PageQuery, Rejection, RoomId, Visibility, keyword_enum,
    text,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    Rankings, generation,
    matches::FinishedMatch,
    replays::{ReplayStep, gone, steps},
};

/// A finished match, with what only the site may know of it.
#[derive(Serialize, ToSchema)]
pub struct ServerMatch {
    #[serde(flatten)]
    pub(crate) page: FinishedMatch,
    room_id: RoomId,
    visibility: Visibility,
    /// The room's, as it was at the start. Null for a room that a player made.
    #[schema(required)]
    metadata: Option<Metadata>,
    /// Keep the last one that you have seen, and pass it as `cursor` to get what has ended since.
    #[schema(example = "42.m8f2g7y0tk3cq9xn")]
    cursor: String,
}

#[derive(Serialize, ToSchema)]
pub struct ServerReplay {
    #[serde(rename = "match")]
    page: ServerMatch,
    /// In order, with the chat of every channel.
    steps: Vec<ReplayStep>,
}

keyword_enum! {
    enum MatchOrder { Oldest = "oldest", Newest = "newest" }
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MatchSearch {
    /// Which come first: `oldest` unless given.
    #[param(value_type = Option<MatchOrder>, inline)]
    order: Option<String>,
    /// Only those in this player's history, which has no struck ones.
    player_id: Option<String>,
}

fn given(parameter: &Option<String>) -> Option<String> {
    parameter.as_deref().map(text::fold).filter(|it| !it.is_empty())
}

impl Rankings {
    /// Oldest first.
    pub async fn all_matches(&self, page: &PageQuery) -> Result<Page<ServerMatch>, ApiError> {
        self.find_matches(&MatchSearch::default(), page).await
    }

    async fn find_matches(
        &self,
        search: &MatchSearch,
        page: &PageQuery,
    ) -> Result<Page<ServerMatch>, ApiError> {
        let (after, limit) = (page.after()?.map(|(position, _)| position), page.limit()?);
        let order = given(&search.order).map(|it| it.parse::<MatchOrder>()).transpose();
        let order = order.map_err(|why| Rejection::invalid_request(format!("`order`: {why}")))?;
        let mut next = sql("SELECT position, match_id FROM ranked_matches WHERE");
        if let Some(id) = given(&search.player_id) {
            let shown = generation::shown(&self.db).await?;
            next = next.then("match_id IN (SELECT m.match_id FROM player_matches m");
            next = next.then("WHERE m.edition = ? AND m.player_id = ?) AND").bind(shown).bind(id);
        }
        let next = if order == Some(MatchOrder::Newest) {
            next.then("position < ? ORDER BY position DESC").bind(after.unwrap_or(i64::MAX))
        } else {
            next.then("position > ? ORDER BY position").bind(after.unwrap_or(0))
        };
        let rows: Vec<(i64, String)> = next.then("LIMIT ?").bind(limit + 1).all(&self.db).await?;
        let Page { items: rows, next_cursor } =
            Page::of(rows, limit, |(position, id)| (*position, id), |row| row);
        let mut items = Vec::new();
        for (position, id) in rows {
            if let Some(result) = results::read(&self.db, &id.into()).await? {
                items.push(self.for_site(result, position).await?);
            }
        }
        Ok(Page { items, next_cursor })
    }

    /// For the command line, which has one reader and needs no budget.
    pub async fn whole_replay(&self, id: &MatchId) -> Result<ServerReplay, ApiError> {
        let (start, page) = self.any_match(id).await?;
        start.require_open(clock::now())?;
        results::log_bytes(&self.db, id).await?.ok_or_else(gone)?;
        let log = results::read_log(&self.db, id).await?;
        Ok(ServerReplay { page, steps: steps(&Roster::new(start.players), log, true) })
    }

    pub(crate) async fn any_match(
        &self,
        id: &MatchId,
    ) -> Result<(MatchStart, ServerMatch), ApiError> {
        let result = results::read(&self.db, id).await?.ok_or_else(|| {
            Rejection::not_found(
                "match_not_found",
                "there is no such match, or it is still running",
            )
        })?;
        self.intake.apply_now(&result).await?;
        let position = sql("SELECT position FROM ranked_matches WHERE match_id = ?").bind(id);
        let (position,) = position.one(&self.db).await?;
        Ok((result.start.clone(), self.for_site(result, position).await?))
    }

    async fn for_site(&self, result: MatchResult, position: i64) -> Result<ServerMatch, ApiError> {
        let start = &result.start;
        let (room_id, cursor) = (start.room_id.clone(), format!("{position}.{}", start.match_id));
        let visibility = if start.private { Visibility::Private } else { Visibility::Public };
        let metadata = metadata_of_match(&self.db, &start.match_id).await?;
        let mut names =
            players::names(&self.db, result.people().map(|(_, id)| id).collect()).await?;
        let mut page = self.page_of(result).await?;
        for player in &mut page.players {
            player.external_id =
                Some(names.remove(&player.player_id).and_then(|it| it.external_id));
        }
        Ok(ServerMatch { page, room_id, visibility, metadata, cursor })
    }
}

/// List every finished match, private and abandoned ones too, oldest first unless you ask.
///
/// To catch up, pass the `cursor` of the last match that you have. None is skipped or given twice.
#[utoipa::path(tag = "server", security(("key" = ["matches"])), params(MatchSearch, PageQuery),
    responses(
    (status = 200, description = "A page of matches", body = Page<ServerMatch>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/matches")]
pub async fn list_server_matches(
    _: Authorized<scope::Matches>,
    search: web::Query<MatchSearch>,
    page: web::Query<PageQuery>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<Page<ServerMatch>>, ApiError> {
    // So that a match of which a webhook has just told is there.
    rankings.intake.catch_up(&mut HashSet::new()).await?;
    rankings.find_matches(&search, &page).await.map(web::Json)
}

/// See any finished match.
#[utoipa::path(tag = "server", security(("key" = ["matches"])), params(("id" = MatchId, Path)),
    responses(
    (status = 200, description = "The match", body = ServerMatch),
    (status = 404, description = "`match_not_found`: there is none, or it is running"),
))]
#[get("/api/v1/server/matches/{id}")]
pub async fn get_server_match(
    _: Authorized<scope::Matches>,
    id: web::Path<MatchId>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<ServerMatch>, ApiError> {
    Ok(web::Json(rankings.any_match(&id).await?.1))
}

/// Replay any finished match, with its chat.
#[utoipa::path(tag = "server", security(("key" = ["matches"])), params(("id" = MatchId, Path)),
    responses(
    (status = 200, description = "The match and its steps", body = ServerReplay),
    (status = 403, description = "`match_closed`: it is a try at today's daily challenge"),
    (status = 404, description = "`match_not_found`: there is none, or it is running"),
    (status = 410, description = "`replay_gone`: it was unranked and is old, or its only player is deleted"),
))]
#[get("/api/v1/server/matches/{id}/replay")]
pub async fn get_server_replay(
    _: Authorized<scope::Matches>,
    address: ClientAddress,
    id: web::Path<MatchId>,
    rankings: web::Data<Rankings>,
) -> Result<HttpResponse, ApiError> {
    rankings.replays.check(&address)?;
    let (start, page) = rankings.any_match(&id).await?;
    rankings.replay(address, start, true, |steps| ServerReplay { page, steps }).await
}

//! The matches that each person has played.

use std::collections::HashMap;

use actix_web::{get, web};
use madang_platform::{
    ApiError,
    http::{ClientAddress, OptionalCaller},
    sql::{Arg, Db, LIST_CHUNK, SqlError, Tx, from_json, sql},
};
use madang_protocol::{
    GameResult, MatchId, MatchResult, Millis, Page, PageQuery, PlayerId, Rejection, Settings, json,
    keyword,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    Rankings,
    generation::{self, Generation},
    players,
    ratings::RatingChange,
};

/// A match in one player's history.
#[derive(Debug, Serialize, ToSchema)]
pub struct PlayedMatch {
    pub match_id: MatchId,
    #[schema(example = "mafia")]
    game: String,
    #[schema(value_type = i64, example = 1_790_000_900_000_i64)]
    ended_at: Millis,
    won: bool,
    /// It was given up, and nobody won or lost.
    #[schema(example = false)]
    abandoned: bool,
    /// There, as true, if they ran the match, and so neither won nor lost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    narrated: bool,
    /// With the preset filled in.
    settings: Settings,
    /// Null if the match was abandoned and its state could not be recovered.
    #[schema(required)]
    result: Option<GameResult>,
}

/// Which of a player's matches to list.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HistoryFilter {
    /// Only those of this game.
    game: Option<String>,
    /// Only the wins, or only the others.
    #[param(value_type = Option<bool>)]
    won: Option<String>,
}

/// What a match brought one player. It is stored.
#[derive(Default, Serialize, Deserialize)]
pub struct Rewards {
    pub trophies: Vec<String>,
    pub rating: Option<RatingChange>,
}

pub fn row(
    generation: Generation,
    result: &MatchResult,
    seat: usize,
    player_id: &PlayerId,
    hidden: bool,
    rewards: &Rewards,
) -> [Arg; 8] {
    [
        generation.into(),
        player_id.into(),
        result.ended_at.into(),
        (&result.start.match_id).into(),
        (&result.start.game).into(),
        result.seat_outcome(seat).won.into(),
        hidden.into(),
        json::to_string(rewards).into(),
    ]
}

pub async fn add(tx: &mut Tx, rows: &[[Arg; 8]]) -> Result<(), SqlError> {
    for chunk in rows.chunks(LIST_CHUNK) {
        sql("INSERT INTO player_matches")
            .then("(edition, player_id, ended_at, match_id, game, won, hidden, rewards) VALUES")
            .rows(chunk.iter().cloned())
            .run(&mut *tx)
            .await?;
    }
    Ok(())
}

/// What a match brought each of its people.
pub async fn rewards(
    db: &Db,
    result: &MatchResult,
) -> Result<HashMap<PlayerId, Rewards>, SqlError> {
    let rows: Vec<(String, String)> = sql("SELECT player_id, rewards FROM player_matches")
        .then("WHERE edition = ? AND ended_at = ? AND match_id = ? AND player_id IN")
        .bind(generation::shown(db).await?)
        .bind(result.ended_at)
        .bind(&result.start.match_id)
        .list(result.start.players.iter().map(|player| &player.player_id))
        .all(db)
        .await?;
    rows.into_iter().map(|(id, rewards)| Ok((id.into(), from_json(&rewards)?))).collect()
}

pub async fn read(
    db: &Db,
    player_id: &PlayerId,
    viewer: Option<&PlayerId>,
    filter: &HistoryFilter,
    page: &PageQuery,
) -> Result<Page<PlayedMatch>, ApiError> {
    let limit = page.limit()?;
    let mut query = sql("SELECT m.match_id, m.game, m.ended_at, m.won,
             (SELECT r.body FROM match_results r WHERE r.match_id = m.match_id) FROM player_matches m
         WHERE m.edition = ? AND m.player_id = ? AND (m.hidden = 0 OR (
             SELECT 1 FROM player_matches v WHERE v.edition = m.edition AND v.player_id = ?
                 AND v.ended_at = m.ended_at AND v.match_id = m.match_id
         ) IS NOT NULL)")
    .bind(generation::shown(db).await?)
    .bind(player_id)
    .bind(viewer.map_or("", PlayerId::as_str));
    let given =
        |it: &Option<String>| it.as_deref().map(keyword::normalize).filter(|it| !it.is_empty());
    if let Some(game) = given(&filter.game) {
        query = query.then("AND m.game = ?").bind(game);
    }
    if let Some(won) = given(&filter.won) {
        let refusal = |_| Rejection::invalid_request("`won` is `true` or `false`");
        query = query.then("AND m.won = ?").bind(won.parse::<bool>().map_err(refusal)?);
    }
    if let Some((ended_at, id)) = page.after()? {
        query = query.then("AND m.ended_at <= ? AND (m.ended_at < ? OR m.match_id < ?)");
        query = query.bind(ended_at).bind(ended_at).bind(id);
    }
    let query = query.then("ORDER BY m.ended_at DESC, m.match_id DESC LIMIT ?").bind(limit + 1);
    let rows = query.all::<(String, String, Millis, bool, Option<String>)>(db).await?.into_iter();
    let played = |(id, game, ended_at, won, body): (String, _, _, _, Option<String>)| {
        // A damaged result costs only its own row's details.
        let stored = body.and_then(|body| from_json::<MatchResult>(&body).ok());
        let narrator =
            stored.as_ref().and_then(|it| it.start.players.get(it.review.narrator?.index()));
        let narrated = narrator.is_some_and(|it| it.player_id == *player_id);
        let (settings, outcome) = stored.map(|it| (it.start.settings, it.outcome)).unzip();
        PlayedMatch {
            match_id: MatchId::from(id),
            game,
            ended_at,
            won,
            abandoned: outcome.as_ref().is_some_and(|it| it.abandoned),
            narrated,
            settings: Settings(
                settings.filter(|it| it.is_object()).unwrap_or_else(|| serde_json::json!({})),
            ),
            result: outcome.map(|it| it.result).filter(|it| !it.is_null()).map(GameResult),
        }
    };
    let rows: Vec<_> = rows.map(played).collect();
    Ok(Page::of(rows, limit, |row| (row.ended_at, row.match_id.as_str()), |row| row))
}

/// List a player's finished matches, newest first.
///
/// In most games a private room's match is listed only for those who played in it.
#[utoipa::path(tag = "results", security((), ("bearer" = [])),
    params(("id" = PlayerId, Path), HistoryFilter, PageQuery), responses(
    (status = 200, description = "A page of matches", body = Page<PlayedMatch>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
    (status = 404, description = "`player_not_found`"),
))]
#[get("/api/v1/players/{id}/matches")]
pub async fn list_player_matches(
    caller: OptionalCaller,
    address: ClientAddress,
    id: web::Path<PlayerId>,
    filter: web::Query<HistoryFilter>,
    page: web::Query<PageQuery>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<Page<PlayedMatch>>, ApiError> {
    rankings.lookups.check(&address)?;
    players::name(&rankings.db, &id).await?;
    let viewer = caller.0.as_ref().map(|caller| &caller.id);
    read(&rankings.db, &id, viewer, &filter, &page).await.map(web::Json)
}

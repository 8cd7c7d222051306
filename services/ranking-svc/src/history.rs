//! The matches that each person has played.

use actix_web::{get, web};
use madang_platform::{
    ApiError,
    http::{ClientAddress, Visitor},
    sql::{Arg, Db, LIST_CHUNK, SqlError, Tx, sql},
};
use madang_protocol::{MatchId, MatchResult, Millis, Page, PageQuery, PlayerId};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Rankings, matches::is_hidden, players};

/// A match in one player's history.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct PlayedMatch {
    #[sqlx(try_from = "String")]
    pub match_id: MatchId,
    #[schema(example = "mafia")]
    game: String,
    #[schema(value_type = i64, example = 1_790_000_900_000_i64)]
    ended_at: Millis,
    won: bool,
}

pub async fn add(tx: &mut Tx, results: &[&MatchResult]) -> Result<(), SqlError> {
    let rows: Vec<_> = results.iter().flat_map(|result| rows_of(result)).collect();
    for chunk in rows.chunks(LIST_CHUNK) {
        sql("INSERT INTO player_matches (player_id, ended_at, match_id, game, won, hidden) VALUES")
            .rows(chunk.iter().cloned())
            .run(&mut *tx)
            .await?;
    }
    Ok(())
}

fn rows_of(result: &MatchResult) -> impl Iterator<Item = [Arg; 6]> {
    let MatchResult { start, ended_at, outcome, .. } = result;
    let people = start.players.iter().enumerate().filter(|(_, player)| !player.bot);
    people.map(move |(seat, player)| {
        [
            (&player.player_id).into(),
            (*ended_at).into(),
            (&start.match_id).into(),
            (&start.game).into(),
            outcome.seats.get(seat).is_some_and(|fate| fate.won).into(),
            is_hidden(start).into(),
        ]
    })
}

pub async fn read(
    db: &Db,
    player_id: &PlayerId,
    viewer: Option<&PlayerId>,
    page: &PageQuery,
) -> Result<Page<PlayedMatch>, ApiError> {
    let limit = page.limit()?;
    let mut query = sql("SELECT m.match_id, m.game, m.ended_at, m.won FROM player_matches m
         WHERE m.player_id = ? AND (m.hidden = 0 OR (SELECT 1 FROM player_matches v
             WHERE v.player_id = ? AND v.ended_at = m.ended_at AND v.match_id = m.match_id
         ) IS NOT NULL)")
    .bind(player_id)
    .bind(viewer.map_or("", PlayerId::as_str));
    if let Some((ended_at, id)) = page.after()? {
        query = query.then("AND m.ended_at <= ? AND (m.ended_at < ? OR m.match_id < ?)");
        query = query.bind(ended_at).bind(ended_at).bind(id);
    }
    let query = query.then("ORDER BY m.ended_at DESC, m.match_id DESC LIMIT ?").bind(limit + 1);
    let rows: Vec<PlayedMatch> = query.all(db).await?;
    Ok(Page::of(rows, limit, |row| (row.ended_at, row.match_id.as_str()), |row| row))
}

/// List a player's finished matches, newest first.
///
/// A private Mafia room's match is listed only for those who played in it.
#[utoipa::path(tag = "results", security((), ("bearer" = [])),
    params(("id" = PlayerId, Path), PageQuery), responses(
    (status = 200, description = "A page of matches", body = Page<PlayedMatch>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
    (status = 404, description = "`player_not_found`"),
))]
#[get("/api/v1/players/{id}/matches")]
pub async fn list_player_matches(
    visitor: Visitor,
    address: ClientAddress,
    id: web::Path<PlayerId>,
    page: web::Query<PageQuery>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<Page<PlayedMatch>>, ApiError> {
    rankings.lookups.check(&address)?;
    players::nickname(&rankings.db, &id).await?;
    let viewer = visitor.0.as_ref().map(|caller| &caller.id);
    read(&rankings.db, &id, viewer, &page).await.map(web::Json)
}

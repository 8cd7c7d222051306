//! Players' ratings, as matchmaking reads them. ranking-svc writes them.

use madang_protocol::PlayerId;

use crate::sql::{On, SqlError, sql};

/// The rating of someone who has played no rated match.
pub const INITIAL: f64 = 1500.0;

/// The mean rating on `board` of `players`, of whom there must be at least one.
pub async fn mean(
    on: impl Into<On<'_>>,
    board: &str,
    players: &[PlayerId],
) -> Result<f64, SqlError> {
    let rated: Vec<(f64,)> = sql("SELECT rating FROM ratings
         WHERE edition = (SELECT edition FROM ranking_progress) AND board = ? AND holder IN")
    .bind(board)
    .list(players)
    .all(on)
    .await?;
    let above_initial: f64 = rated.iter().map(|(rating,)| rating - INITIAL).sum();
    Ok(INITIAL + above_initial / players.len() as f64)
}

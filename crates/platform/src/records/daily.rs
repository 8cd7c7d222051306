//! Who has had their ranked try at a daily challenge. room-svc writes it.

use madang_protocol::{MatchId, Millis, PlayerId};

use super::results;
use crate::sql::{On, SqlError, sql};

pub struct RankedTry {
    pub match_id: MatchId,
    pub has_ended: bool,
}

/// A try that was abandoned, as one that was never touched is, does not count.
pub async fn ranked_try(
    on: impl Into<On<'_>>,
    game: &str,
    day_ends_at: Millis,
    player_id: &PlayerId,
) -> Result<Option<RankedTry>, SqlError> {
    let mut on = on.into();
    let row: Option<(String,)> = sql(
        "SELECT match_id FROM daily_tries WHERE day_ends_at = ? AND game = ? AND player_id = ?",
    )
    .bind(day_ends_at)
    .bind(game)
    .bind(player_id)
    .optional(on.again())
    .await?;
    let Some(match_id) = row.map(|(id,)| MatchId::from(id)) else { return Ok(None) };
    Ok(match results::read(on, &match_id).await? {
        Some(result) if result.outcome.abandoned => None,
        result => Some(RankedTry { match_id, has_ended: result.is_some() }),
    })
}

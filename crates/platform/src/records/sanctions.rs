//! The sanctions that are in force. room-svc writes them.

use madang_protocol::{Millis, PlayerId, Rejection, SanctionKind, SanctionNotice};

use crate::sql::{On, SqlError, sql};

/// Of a player's sanctions of one kind, the one that lasts longest, with its id.
pub async fn longest(
    on: impl Into<On<'_>>,
    player_id: &PlayerId,
    kind: SanctionKind,
) -> Result<Option<(String, SanctionNotice)>, SqlError> {
    let row: Option<(String, String, Option<Millis>)> =
        sql("SELECT id, reason, ends_at FROM sanctions
             WHERE player_id = ? AND kind = ? AND ended_at IS NULL
             ORDER BY ends_at IS NULL DESC, ends_at DESC, created_at DESC LIMIT 1")
        .bind(player_id)
        .bind(kind.as_str())
        .optional(on)
        .await?;
    Ok(row.map(|(id, reason, ends_at)| (id, SanctionNotice { kind, reason, ends_at })))
}

/// What to tell a banned player. The ban stands even if its reason can't be read.
pub async fn ban_refusal(on: impl Into<On<'_>>, player_id: &PlayerId) -> Rejection {
    match longest(on, player_id, SanctionKind::Ban).await {
        Ok(Some((_, notice))) => notice.refusal(),
        _ => super::access::Access::banned(),
    }
}

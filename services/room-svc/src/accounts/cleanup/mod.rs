//! Removing what can never be used again.

use madang_platform::{
    records::access,
    sql::{Db, SqlError, sql},
};
use madang_protocol::Millis;

use super::{former_identities, keys, logins, tickets};

/// The rest wait for the next round of maintenance.
const GUESTS_PER_ROUND: u32 = 500;
/// A result that has waited this long means that histories are behind.
const RANKING_LAG: Millis = 60 * 1000;

pub async fn clean_up(db: &Db, now: Millis) -> Result<(), SqlError> {
    logins::forget_expired(db, now).await?;
    tickets::forget_expired(db, now).await?;
    keys::forget_retired(db, now).await?;
    access::forget_old(db, now).await?;
    former_identities::forget_old(db, now).await?;
    review_guests(db, now).await
}

/// A guest without a login or a recovery code has no way back. One who has played stays, as a name
/// in those matches.
async fn review_guests(db: &Db, now: Millis) -> Result<(), SqlError> {
    let due = sql("SELECT id FROM players WHERE review_at <= ? ORDER BY review_at LIMIT ?");
    let due: Vec<(String,)> = due.bind(now).bind(GUESTS_PER_ROUND).all(db).await?;
    let waiting = sql("SELECT match_id FROM unranked_results WHERE ended_at < ? LIMIT 1");
    if due.is_empty() || waiting.bind(now - RANKING_LAG).optional::<(String,)>(db).await?.is_some()
    {
        return Ok(());
    }
    let ids = || due.iter().map(|(id,)| id);
    // `guest` is asked again, since they may have registered meanwhile.
    sql("DELETE FROM players WHERE guest AND NOT banned AND recovery_hash IS NULL
            AND NOT EXISTS (SELECT 1 FROM logins l WHERE l.player_id = players.id)
            AND NOT EXISTS (SELECT 1 FROM room_members m WHERE m.player_id = players.id)
            AND NOT EXISTS (SELECT 1 FROM player_matches h WHERE h.player_id = players.id
                AND h.edition = (SELECT edition FROM ranking_progress))
            AND id IN")
    .list(ids())
    .run(db)
    .await?;
    let reviewed = Vec::from_iter(ids().map(String::as_str));
    super::blocks::forget(db, reviewed.clone()).await?;
    crate::packs::forget(db, reviewed).await?;
    let postpone = sql("UPDATE players SET review_at = ? WHERE id IN");
    postpone.bind(now + logins::LIFETIME).list(ids()).run(db).await.map(drop)
}

#[cfg(test)]
mod tests;

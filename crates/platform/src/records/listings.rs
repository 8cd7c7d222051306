//! Who is kept off the leaderboards. room-svc writes it, and ranking-svc follows within a second.

use madang_protocol::PlayerId;

use crate::sql::{On, SqlError, Tx, sql};

/// Takes a banned or deleted player off every board. Doing it again changes nothing.
pub async fn unlist(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    insert("INSERT INTO unlisted_players (player_id) VALUES (?)", tx, player_id).await?;
    announce(tx, player_id).await
}

/// Gives a player their places back.
pub async fn relist(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    sql("DELETE FROM unlisted_players WHERE player_id = ?").bind(player_id).run(&mut *tx).await?;
    announce(tx, player_id).await
}

/// Those of `ids`, of which there must be at least one, whose accounts were deleted.
pub async fn deleted_among(
    on: impl Into<On<'_>>,
    ids: Vec<&PlayerId>,
) -> Result<Vec<PlayerId>, SqlError> {
    let deleted = sql("SELECT u.player_id FROM unlisted_players u
         LEFT JOIN players p ON p.id = u.player_id WHERE p.id IS NULL AND u.player_id IN");
    Ok(deleted.list(ids).all::<(String,)>(on).await?.into_iter().map(|(id,)| id.into()).collect())
}

async fn announce(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    insert("INSERT INTO listing_changes (player_id) VALUES (?)", tx, player_id).await
}

async fn insert(text: &'static str, tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    (sql(text).bind(player_id))
        .ending("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE player_id = player_id")
        .run(tx)
        .await
        .map(drop)
}

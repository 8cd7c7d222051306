//! What a ban, an unban and a deletion do to a player's records.

use madang_platform::{
    clock,
    records::{access::Access, listings, replays, results},
    sql::{SqlError, Tx, sql},
};
use madang_protocol::PlayerId;

use super::{former_identities, identities};

/// Locks the player and changes their records. False if there is no such player.
///
/// A ban keeps their logins, since a guest would have no other way back once it is lifted.
pub async fn store_access(tx: &mut Tx, id: &PlayerId, access: Access) -> Result<bool, SqlError> {
    let change = match access {
        Access::Deleted => sql("DELETE FROM players"),
        _ => sql("UPDATE players SET banned = ?").bind(access == Access::Banned),
    };
    if change.then("WHERE id = ?").bind(id).run(&mut *tx).await? == 0 {
        return Ok(false);
    }
    match access {
        Access::Allowed => listings::relist(tx, id).await?,
        Access::Banned => listings::unlist(tx, id).await?,
        Access::Deleted => {
            listings::unlist(tx, id).await?;
            sql("DELETE FROM logins WHERE player_id = ?").bind(id).run(&mut *tx).await?;
            identities::unlink(tx, id, None).await?;
            crate::packs::forget(&mut *tx, vec![id.as_str()]).await?;
            super::blocks::forget(&mut *tx, vec![id.as_str()]).await?;
            // Without an identity there is nobody left for a sanction to keep out.
            if !former_identities::has_any(&mut *tx, id).await? {
                let end = sql("UPDATE sanctions SET ended_at = ?");
                let end = end.then("WHERE player_id = ? AND ended_at IS NULL");
                end.bind(clock::now()).bind(id).run(&mut *tx).await?;
            }
            results::forget_chat(tx, id).await?;
            replays::forget(tx, id).await?;
        }
    }
    Ok(true)
}

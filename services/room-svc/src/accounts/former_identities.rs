//! Identities that their players have deleted or unlinked. Neither is a way out of a sanction.

use madang_platform::{
    ApiError, clock,
    records::{sanctions, server_keys},
    sql::{Db, On, SqlError, Tx, sql},
};
use madang_protocol::{Millis, PlayerId, SanctionKind, SanctionNotice};

use super::identities::Identity;

/// Time in which to report a player who has just gone.
const KEPT_FOR: Millis = 24 * 60 * 60 * 1000;

fn hash(Identity { issuer, subject }: &Identity) -> String {
    server_keys::hash(&format!("{issuer}\n{subject}"))
}

pub(super) async fn remember(
    tx: &mut Tx,
    identity: &Identity,
    id: &PlayerId,
) -> Result<(), SqlError> {
    let earlier = sql("DELETE FROM former_identities WHERE hash = ? AND player_id = ?");
    earlier.bind(hash(identity)).bind(id).run(&mut *tx).await?;
    let insert =
        sql("INSERT INTO former_identities (hash, player_id, created_at) VALUES (?, ?, ?)");
    insert.bind(hash(identity)).bind(id).bind(clock::now()).run(tx).await.map(drop)
}

/// Notes that `id` now has the identity. While a player who had it before is banned or muted, it is
/// refused as banned: a new player would start without the mute.
pub(super) async fn take_over(
    tx: &mut Tx,
    identity: &Identity,
    id: &PlayerId,
) -> Result<(), ApiError> {
    let hash = hash(identity);
    let earlier = sql("SELECT player_id FROM former_identities WHERE hash = ? AND player_id != ?");
    let earlier: Vec<(String,)> = earlier.bind(&hash).bind(id).for_update().all(&mut *tx).await?;
    let mut in_force = Vec::new();
    for (player_id,) in earlier {
        let player_id = PlayerId::from(player_id);
        for kind in [SanctionKind::Ban, SanctionKind::Mute] {
            in_force.extend(sanctions::longest(&mut *tx, &player_id, kind).await?);
        }
    }
    let longest = in_force.into_iter().max_by_key(|(_, it)| it.ends_at.unwrap_or(Millis::MAX));
    if let Some((_, notice)) = longest {
        return Err(SanctionNotice { kind: SanctionKind::Ban, ..notice }.refusal().into());
    }
    let update = sql("UPDATE former_identities SET successor_id = ? WHERE hash = ?");
    update.bind(id).bind(&hash).run(tx).await?;
    Ok(())
}

pub async fn has_any(on: impl Into<On<'_>>, id: &PlayerId) -> Result<bool, SqlError> {
    let select = sql("SELECT hash FROM former_identities WHERE player_id = ? LIMIT 1").bind(id);
    Ok(select.optional::<(String,)>(on).await?.is_some())
}

/// The players who have had a player's identities since. Nobody takes one over until `tx` ends.
pub async fn lock_successors(tx: &mut Tx, id: &PlayerId) -> Result<Vec<PlayerId>, SqlError> {
    let select = sql("SELECT successor_id FROM former_identities WHERE player_id = ?").bind(id);
    let rows: Vec<(Option<String>,)> = select.for_update().all(tx).await?;
    Ok(rows.into_iter().filter_map(|(id,)| id.map(PlayerId::from)).collect())
}

/// One stays for as long as its player has a report, or a sanction in force.
pub(super) async fn forget_old(db: &Db, now: Millis) -> Result<(), SqlError> {
    let old = sql("DELETE FROM former_identities WHERE created_at < ?
        AND NOT EXISTS (SELECT 1 FROM reports r WHERE r.player_id = former_identities.player_id)
        AND NOT EXISTS (SELECT 1 FROM sanctions s
            WHERE s.player_id = former_identities.player_id AND s.ended_at IS NULL)");
    old.bind(now - KEPT_FOR).run(db).await.map(drop)
}

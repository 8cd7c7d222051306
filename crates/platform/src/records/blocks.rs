//! Who will not play with whom. room-svc writes it.

use madang_protocol::PlayerId;

use crate::sql::{LIST_CHUNK, On, SqlError, sql};

/// Every block that one of `ids` has made, as `(who, whom)`. It keeps the two apart both ways.
pub async fn made_by(
    on: impl Into<On<'_>>,
    ids: &[PlayerId],
) -> Result<Vec<(PlayerId, PlayerId)>, SqlError> {
    let (mut on, mut pairs) = (on.into(), Vec::new());
    for chunk in ids.chunks(LIST_CHUNK) {
        let select = sql("SELECT player_id, blocked_id FROM blocks WHERE player_id IN").list(chunk);
        let rows: Vec<(String, String)> = select.all(on.again()).await?;
        pairs.extend(rows.into_iter().map(|(who, whom)| (who.into(), whom.into())));
    }
    Ok(pairs)
}

/// Those whom this player has blocked, and those who have blocked them.
pub async fn kept_from(on: impl Into<On<'_>>, id: &PlayerId) -> Result<Vec<PlayerId>, SqlError> {
    let select = sql("SELECT blocked_id FROM blocks WHERE player_id = ?
         UNION SELECT player_id FROM blocks WHERE blocked_id = ?");
    let rows: Vec<(String,)> = select.bind(id).bind(id).all(on).await?;
    Ok(rows.into_iter().map(|(id,)| id.into()).collect())
}

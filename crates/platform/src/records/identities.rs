//! Who players are elsewhere. room-svc writes it.

use std::collections::HashMap;

use madang_protocol::PlayerId;

use crate::sql::{LIST_CHUNK, On, SqlError, sql};

/// The issuer of the identities that come through the server API.
pub const SERVER: &str = "server";

/// The site's own id for each of `ids` that has one.
pub async fn external_ids(
    on: impl Into<On<'_>>,
    ids: &[&PlayerId],
) -> Result<HashMap<PlayerId, String>, SqlError> {
    let (mut on, mut found) = (on.into(), HashMap::new());
    for chunk in ids.chunks(LIST_CHUNK) {
        let select =
            sql("SELECT player_id, subject FROM identities WHERE issuer = ? AND player_id IN");
        let rows: Vec<(String, String)> =
            select.bind(SERVER).list(chunk.iter().copied()).all(on.again()).await?;
        found.extend(rows.into_iter().map(|(id, subject)| (id.into(), subject)));
    }
    Ok(found)
}

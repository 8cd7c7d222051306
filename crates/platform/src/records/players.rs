//! What a site knows a player by. room-svc writes it.

use std::collections::HashMap;

use madang_protocol::PlayerId;

use super::identities;
use crate::sql::{Db, SqlError, sql};

pub struct Names {
    pub nickname: String,
    pub external_id: Option<String>,
}

/// The names of those of `ids` who still have an account.
pub async fn names(db: &Db, ids: Vec<&PlayerId>) -> Result<HashMap<PlayerId, Names>, SqlError> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let lookup = sql("SELECT id, nickname FROM players WHERE id IN").list(ids.iter().copied());
    let rows: Vec<(String, String)> = lookup.all(db).await?;
    let mut external_ids = identities::external_ids(db, &ids).await?;
    let named = rows.into_iter().map(|(id, nickname)| {
        let id = PlayerId::from(id);
        let external_id = external_ids.remove(&id);
        (id, Names { nickname, external_id })
    });
    Ok(named.collect())
}

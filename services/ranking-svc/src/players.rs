//! People's names. Results hold only their ids, so a new nickname shows in old matches too.

use std::collections::HashMap;

use madang_platform::{
    ApiError,
    sql::{Db, SqlError, sql},
};
use madang_protocol::{PlayerId, Rejection};

/// The nicknames of those of `ids` who still have an account.
pub async fn nicknames(db: &Db, ids: &[&PlayerId]) -> Result<HashMap<PlayerId, String>, SqlError> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let lookup = sql("SELECT id, nickname FROM players WHERE id IN").list(ids.iter().copied());
    let rows: Vec<(String, String)> = lookup.all(db).await?;
    Ok(rows.into_iter().map(|(id, nickname)| (id.into(), nickname)).collect())
}

pub async fn nickname(db: &Db, id: &PlayerId) -> Result<String, ApiError> {
    let unknown = || Rejection::not_found("player_not_found", "there is no such player").into();
    nicknames(db, &[id]).await?.remove(id).ok_or_else(unknown)
}

//! People's names. Results hold only their ids, so a new nickname shows in old matches too.

use std::collections::HashMap;

use madang_platform::{
    ApiError,
    sql::{Db, SqlError, sql},
};
use madang_protocol::{PlayerId, Rejection};

pub struct Name {
    pub nickname: String,
    pub verified: bool,
}

/// The names of those of `ids` who still have an account.
pub async fn names(db: &Db, ids: &[&PlayerId]) -> Result<HashMap<PlayerId, Name>, SqlError> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let lookup =
        sql("SELECT id, nickname, verified FROM players WHERE id IN").list(ids.iter().copied());
    let rows: Vec<(String, String, bool)> = lookup.all(db).await?;
    Ok(rows
        .into_iter()
        .map(|(id, nickname, verified)| (id.into(), Name { nickname, verified }))
        .collect())
}

pub async fn name(db: &Db, id: &PlayerId) -> Result<Name, ApiError> {
    let unknown = || Rejection::not_found("player_not_found", "there is no such player").into();
    names(db, &[id]).await?.remove(id).ok_or_else(unknown)
}

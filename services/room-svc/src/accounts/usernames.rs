//! Who has which username.
//!
//! Names are compared by `username_key`. `folded_username` is how 0.1.0 compares them, by which
//! `sora` with an invisible character is another name. So several old accounts may share a key.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use madang_platform::{
    ApiError,
    sql::{Db, SqlError, Tx, sql},
};
use madang_protocol::{PlayerId, Rejection, TypedUsername, Username, text};

use super::Record;

/// How many accounts a sign-in tries its password on.
const LOOK_ALIKES: u32 = 4;
const KEYS_AT_A_TIME: u32 = 200;

/// Gives a player the username, unless someone has it.
pub async fn claim(tx: &mut Tx, id: &PlayerId, username: &Username) -> Result<(), ApiError> {
    let (name, key) = (username.as_str(), text::fold(username.as_str()));
    let taken = || {
        let detail = "someone has that username, in this or another letter case";
        Rejection::conflict("username_taken", detail).field("username").into()
    };
    let holder = sql("SELECT id FROM players WHERE username_key = ? LIMIT 1").bind(&key);
    if holder.optional::<(String,)>(&mut *tx).await?.is_some() {
        return Err(taken());
    }
    sql("UPDATE players SET username = ?, folded_username = ?, username_key = ? WHERE id = ?")
        .bind(name)
        .bind(text::fold_v1(name))
        .bind(key)
        .bind(id)
        .run(tx)
        .await
        .map(drop)
        .map_err(|error| if error.is_duplicate() { taken() } else { error.into() })
}

/// The accounts that may be meant, first the one whose name is just as it was typed.
pub async fn find(db: &Db, typed: &TypedUsername) -> Result<Vec<Record>, SqlError> {
    let (exact, key) = (text::fold_v1(typed.as_str()), typed.folded());
    Record::select()
        .then("WHERE folded_username IN (?, ?) OR username_key = ?")
        .then("ORDER BY folded_username = ? DESC, created_at LIMIT ?")
        .bind(&exact)
        .bind(&key)
        .bind(key)
        .bind(exact)
        .bind(LOOK_ALIKES)
        .all(db)
        .await
}

/// Keys the accounts that 0.1.0 made. Until then they sign in as they did.
pub async fn add_missing_keys(db: Db) {
    let until_done = ConstantBuilder::new().with_delay(Duration::from_secs(5)).without_max_times();
    let mut after = Some(String::new());
    while let Some(from) = after {
        after = (|| add_some_keys(&db, &from)).retry(until_done).await.ok().flatten();
    }
}

/// Gives the last name that it keyed.
async fn add_some_keys(db: &Db, after: &str) -> Result<Option<String>, SqlError> {
    let mut unkeyed: Vec<(String, String)> = sql("SELECT folded_username, username FROM players
         WHERE folded_username > ? AND username_key IS NULL AND username IS NOT NULL
         ORDER BY folded_username LIMIT ?")
    .bind(after)
    .bind(KEYS_AT_A_TIME)
    .all(db)
    .await?;
    if unkeyed.is_empty() {
        return Ok(None);
    }
    let mut tx = db.begin().await?;
    for (folded, username) in &unkeyed {
        let update = sql("UPDATE players SET username_key = ? WHERE folded_username = ?");
        update.bind(text::fold(username)).bind(folded).run(&mut tx).await?;
    }
    tx.commit().await?;
    Ok(unkeyed.pop().map(|(folded, _)| folded))
}

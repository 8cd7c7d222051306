//! Whose access tokens no longer count. room-svc writes it, and every service follows.

use madang_protocol::{Millis, PlayerId, Rejection};

use crate::{
    clock,
    sql::{Db, SqlError, Tx, sql},
};

/// No access token is valid for this long: the most that can be set, and an hour for slow clocks.
pub const TOKENS_GONE_AFTER: Millis = 25 * 60 * 60 * 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Allowed,
    Banned,
    Deleted,
}

impl Access {
    const fn stored(self) -> &'static str {
        match self {
            Self::Allowed => "allowed",
            Self::Banned => "banned",
            Self::Deleted => "deleted",
        }
    }

    /// A word from a newer version keeps the player out.
    fn from_stored(word: &str) -> Self {
        let known = [Self::Allowed, Self::Deleted].into_iter().find(|it| it.stored() == word);
        known.unwrap_or(Self::Banned)
    }

    pub fn check(self) -> Result<(), Rejection> {
        match self {
            Self::Allowed => Ok(()),
            Self::Banned => Err(Rejection::forbidden("banned", "you are banned from this server")),
            Self::Deleted => Err(Self::gone()),
        }
    }

    /// The refusal for a token whose player does not exist.
    pub fn gone() -> Rejection {
        Rejection::unauthorized("invalid_token", "the token's player is gone")
    }
}

pub struct AccessChange {
    pub serial: i64,
    pub player_id: PlayerId,
    pub access: Access,
    pub changed_at: Millis,
}

/// Of two at once, one fails as a duplicate, and its transaction must be run again.
pub async fn record(tx: &mut Tx, player_id: &PlayerId, access: Access) -> Result<(), SqlError> {
    let newest = sql("SELECT serial FROM access_changes ORDER BY serial DESC LIMIT 1");
    let (newest,): (i64,) = newest.optional(&mut *tx).await?.unwrap_or_default();
    sql("INSERT INTO access_changes (serial, player_id, access, changed_at) VALUES (?, ?, ?, ?)")
        .bind(newest + 1)
        .bind(player_id)
        .bind(access.stored())
        .bind(clock::now())
        .run(tx)
        .await
        .map(drop)
}

/// The changes that follow the one numbered `serial`, in order.
pub async fn after(db: &Db, serial: i64) -> Result<Vec<AccessChange>, SqlError> {
    let rows: Vec<(i64, String, String, Millis)> =
        sql("SELECT serial, player_id, access, changed_at FROM access_changes")
            .then("WHERE serial > ? ORDER BY serial")
            .bind(serial)
            .all(db)
            .await?;
    let change = |(serial, player_id, access, changed_at): (_, String, String, _)| AccessChange {
        serial,
        player_id: player_id.into(),
        access: Access::from_stored(&access),
        changed_at,
    };
    Ok(rows.into_iter().map(change).collect())
}

/// Removes the changes that no valid token is older than, but for the newest: the count goes on.
pub async fn forget_old(db: &Db, now: Millis) -> Result<(), SqlError> {
    let newest = sql("SELECT serial FROM access_changes ORDER BY serial DESC LIMIT 1");
    let Some((newest,)) = newest.optional::<(i64,)>(db).await? else { return Ok(()) };
    let old = sql("DELETE FROM access_changes WHERE serial < ? AND changed_at < ?");
    old.bind(newest).bind(now - TOKENS_GONE_AFTER).run(db).await.map(drop)
}

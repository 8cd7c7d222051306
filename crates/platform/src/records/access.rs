//! Whose access tokens no longer count. room-svc writes it, and every service follows.

use madang_protocol::{Millis, PlayerId, Rejection};

use crate::{
    clock,
    sql::{Arg, Db, SqlError, Tx, sql},
};

/// No access token is valid for this long: the most that can be set, and an hour for slow clocks.
pub const TOKENS_GONE_AFTER: Millis = 25 * 60 * 60 * 1000;
/// Of those who want one serial at once, one gets it, and the others try the next.
const APPEND_ATTEMPTS: usize = 100;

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
            Self::Banned => Err(Self::banned()),
            Self::Deleted => Err(Self::gone()),
        }
    }

    /// The refusal for a ban whose reason is not known.
    pub fn banned() -> Rejection {
        Rejection::forbidden("banned", "you are banned from this server")
    }

    /// The refusal for a token whose player does not exist.
    pub fn gone() -> Rejection {
        Rejection::unauthorized("invalid_token", "the token's player is gone")
    }
}

/// Whose tokens a change is about.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Player(PlayerId),
    /// One login, by the id that its tokens have in `sid`.
    Login(String),
    /// Goes with each sign-out of this player, for what names no login: media tokens, and the
    /// access tokens of 0.1.0.
    LoginsOf(PlayerId),
    /// The same for everyone, when signing keys are revoked.
    AllLogins,
}

impl Subject {
    fn stored(&self) -> String {
        match self {
            Self::Player(id) => id.as_str().to_owned(),
            Self::Login(id) => format!("login/{id}"),
            Self::LoginsOf(id) => format!("logins/{}", id.as_str()),
            Self::AllLogins => "logins/".to_owned(),
        }
    }

    fn from_stored(text: &str) -> Self {
        match text.split_once('/') {
            Some(("login", id)) => Self::Login(id.to_owned()),
            Some(("logins", "")) => Self::AllLogins,
            Some(("logins", id)) => Self::LoginsOf(id.into()),
            _ => Self::Player(text.into()),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct AccessChange {
    pub serial: i64,
    pub subject: Subject,
    pub access: Access,
    pub changed_at: Millis,
}

pub async fn record(tx: &mut Tx, player_id: &PlayerId, access: Access) -> Result<(), SqlError> {
    append(tx, &[Subject::Player(player_id.clone())], access).await
}

/// Ends the tokens of `subjects`, of which there must be at least one.
pub async fn record_sign_out(tx: &mut Tx, subjects: &[Subject]) -> Result<(), SqlError> {
    append(tx, subjects, Access::Deleted).await
}

/// Whoever else appends waits until `tx` ends, so do it last.
async fn append(tx: &mut Tx, subjects: &[Subject], access: Access) -> Result<(), SqlError> {
    for _ in 0..APPEND_ATTEMPTS {
        let newest = sql("SELECT serial FROM access_changes ORDER BY serial DESC LIMIT 1");
        let (newest,): (i64,) = newest.optional(&mut *tx).await?.unwrap_or_default();
        let row = |(serial, subject): (i64, &Subject)| -> [Arg; 4] {
            [serial.into(), subject.stored().into(), access.stored().into(), clock::now().into()]
        };
        let rows: Vec<_> = (newest + 1..).zip(subjects).map(row).collect();
        let insert =
            sql("INSERT INTO access_changes (serial, player_id, access, changed_at) VALUES");
        match insert.rows(rows).run(&mut *tx).await {
            Err(error) if error.is_duplicate() => {}
            outcome => return outcome.map(drop),
        }
    }
    Err(SqlError::TimedOut)
}

/// The changes from the one numbered `serial` on, in order.
pub async fn since(db: &Db, serial: i64) -> Result<Vec<AccessChange>, SqlError> {
    let rows: Vec<(i64, String, String, Millis)> =
        sql("SELECT serial, player_id, access, changed_at FROM access_changes")
            .then("WHERE serial >= ? ORDER BY serial")
            .bind(serial)
            .all(db)
            .await?;
    let change = |(serial, subject, access, changed_at): (_, String, String, _)| AccessChange {
        serial,
        subject: Subject::from_stored(&subject),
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

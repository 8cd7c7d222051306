//! A login is one sign-in, kept alive by a chain of refresh tokens.

use madang_platform::{
    ApiError, clock,
    sql::{Db, On, SqlError, Tx, sql},
};
use madang_protocol::{Millis, PlayerId, Rejection};

use super::refresh_token::RefreshToken;

/// A login that is not refreshed for this long ends.
pub const LIFETIME: Millis = 90 * 24 * 60 * 60 * 1000;
pub const LOGINS_PER_PLAYER: usize = 50;
/// For this long, repeating a refresh gives the same token, so that two tabs stay in step.
const REPEAT_WINDOW: Millis = 60 * 1000;

struct Login {
    player_id: String,
    token_hash: String,
    previous_hash: Option<String>,
    salt: String,
    refreshed_at: Millis,
}

madang_platform::from_row!(Login { player_id, token_hash, previous_hash, salt, refreshed_at });

#[derive(Debug, PartialEq)]
enum TokenState {
    Rotate,
    Repeat,
    Expired,
    Reused,
}

impl Login {
    fn classify(&self, hash: &str, now: Millis) -> TokenState {
        let age = now - self.refreshed_at;
        let is_previous = self.previous_hash.as_deref() == Some(hash);
        if age > LIFETIME {
            TokenState::Expired
        } else if is_previous && age <= REPEAT_WINDOW {
            TokenState::Repeat
        } else if is_previous || self.token_hash == hash {
            // If the previous token is back this late, its answer was lost or it has two holders.
            // Replacing the unused answer serves the first case and exposes the second.
            TokenState::Rotate
        } else {
            TokenState::Reused
        }
    }
}

pub async fn begin(tx: &mut Tx, player_id: &PlayerId) -> Result<RefreshToken, SqlError> {
    let token = RefreshToken::for_new_login();
    sql("INSERT INTO logins (id, player_id, token_hash, salt, refreshed_at)")
        .then("VALUES (?, ?, ?, '', ?)")
        .bind(token.login_id())
        .bind(player_id)
        .bind(token.hash())
        .bind(clock::now())
        .run(tx)
        .await?;
    Ok(token)
}

/// Trades a token for the next one, and tells whose it is.
pub async fn refresh(db: &Db, token: &RefreshToken) -> Result<(PlayerId, RefreshToken), ApiError> {
    let mut tx = db.begin().await?;
    let login: Login = sql("SELECT player_id, token_hash, previous_hash, salt, refreshed_at")
        .then("FROM logins WHERE id = ?")
        .bind(token.login_id())
        .for_update()
        .optional(&mut tx)
        .await?
        .ok_or_else(|| refusal("belongs to a login that has ended"))?;
    let now = clock::now();
    let next = match login.classify(&token.hash(), now) {
        TokenState::Expired => return Err(refusal("has expired").into()),
        TokenState::Reused => {
            end(&mut tx, token).await?;
            tx.commit().await?;
            return Err(refusal("was already used, so its login has been ended").into());
        }
        TokenState::Repeat => token.successor(&login.salt),
        TokenState::Rotate => {
            let salt = RefreshToken::new_salt();
            let next = token.successor(&salt);
            sql("UPDATE logins SET token_hash = ?, previous_hash = ?, salt = ?, refreshed_at = ?")
                .then("WHERE id = ?")
                .bind(next.hash())
                .bind(token.hash())
                .bind(salt)
                .bind(now)
                .bind(token.login_id())
                .run(&mut tx)
                .await?;
            next
        }
    };
    tx.commit().await?;
    Ok((login.player_id.into(), next))
}

pub async fn end(on: impl Into<On<'_>>, token: &RefreshToken) -> Result<(), SqlError> {
    sql("DELETE FROM logins WHERE id = ?").bind(token.login_id()).run(on).await.map(drop)
}

pub async fn end_all(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    sql("DELETE FROM logins WHERE player_id = ?").bind(player_id).run(tx).await.map(drop)
}

/// Makes room for one more login, by ending those that were refreshed longest ago.
pub async fn make_room(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    let theirs = sql("SELECT id FROM logins WHERE player_id = ? ORDER BY refreshed_at DESC");
    let theirs: Vec<(String,)> = theirs.bind(player_id).all(&mut *tx).await?;
    for (id,) in theirs.into_iter().skip(LOGINS_PER_PLAYER - 1) {
        sql("DELETE FROM logins WHERE id = ?").bind(id).run(&mut *tx).await?;
    }
    Ok(())
}

pub async fn forget_expired(db: &Db, now: Millis) -> Result<(), SqlError> {
    sql("DELETE FROM logins WHERE refreshed_at < ?").bind(now - LIFETIME).run(db).await.map(drop)
}

pub fn refusal(why: &str) -> Rejection {
    Rejection::unauthorized("invalid_refresh_token", format!("the refresh token {why}: sign in"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_judged_by_its_place_in_the_chain_and_its_age() {
        let login = Login {
            player_id: "p".into(),
            token_hash: "newest".into(),
            previous_hash: Some("previous".into()),
            salt: String::new(),
            refreshed_at: 0,
        };
        for (case, hash, now, expected) in [
            ("the usual refresh", "newest", 1, TokenState::Rotate),
            ("on the last day", "newest", LIFETIME, TokenState::Rotate),
            ("too late", "newest", LIFETIME + 1, TokenState::Expired),
            ("a second tab", "previous", REPEAT_WINDOW, TokenState::Repeat),
            ("an answer lost long ago", "previous", REPEAT_WINDOW + 1, TokenState::Rotate),
            ("an older token", "older", 1, TokenState::Reused),
        ] {
            assert_eq!(login.classify(hash, now), expected, "{case}");
        }
    }
}

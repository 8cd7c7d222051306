//! A login is one sign-in, kept alive by a chain of refresh tokens.

use madang_platform::{
    ApiError, clock,
    records::access::{self, Subject},
    sql::{Db, SqlError, Tx, sql},
};
use madang_protocol::{Millis, PlayerId, Rejection};

use super::{
    device::Device,
    refresh_token::{RefreshToken, public_id},
};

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
    generation: i64,
    /// `None` while only 0.1.0 has written the row.
    mac_key: Option<String>,
    first_hash: Option<String>,
}

madang_platform::from_row!(Login {
    player_id,
    token_hash,
    previous_hash,
    salt,
    refreshed_at,
    generation,
    mac_key,
    first_hash
});

#[derive(Debug, PartialEq)]
enum TokenState {
    Rotate,
    Repeat,
    Expired,
    Reused,
    Forged,
}

impl Login {
    fn classify(&self, token: &RefreshToken, now: Millis) -> TokenState {
        let (age, hash) = (now - self.refreshed_at, token.hash());
        let is_previous = self.previous_hash.as_ref() == Some(&hash);
        let can_repeat = || self.newest_after(token).hash() == self.token_hash;
        match token.generation() {
            _ if age > LIFETIME => TokenState::Expired,
            _ if is_previous && age <= REPEAT_WINDOW && can_repeat() => TokenState::Repeat,
            // If the previous token is back this late, its answer was lost or it has two holders.
            // Replacing the unused answer serves the first case and exposes the second.
            _ if is_previous || self.token_hash == hash => TokenState::Rotate,
            Some(_) if !self.has_issued(token) => TokenState::Forged,
            // The database has gone back, as to a backup.
            Some(generation) if generation > self.generation => TokenState::Rotate,
            _ => TokenState::Reused,
        }
    }

    fn has_issued(&self, token: &RefreshToken) -> bool {
        let known = [Some(&self.token_hash), self.previous_hash.as_ref(), self.first_hash.as_ref()];
        known.contains(&Some(&token.first_hash()))
            && self.mac_key.as_ref().is_none_or(|key| token.is_signed_with(key))
    }

    fn newest_after(&self, previous: &RefreshToken) -> RefreshToken {
        previous.successor(&self.salt, self.generation, self.mac_key.as_deref().unwrap_or_default())
    }

    fn rotate(&mut self, token: &RefreshToken, now: Millis) {
        let newest = self.generation.max(token.generation().unwrap_or_default());
        self.generation = newest.saturating_add(1);
        self.salt = RefreshToken::new_key();
        self.mac_key.get_or_insert_with(RefreshToken::new_key);
        self.token_hash = self.newest_after(token).hash();
        (self.previous_hash, self.first_hash) = (Some(token.hash()), Some(token.first_hash()));
        self.refreshed_at = now;
    }
}

/// Past the limit, it ends the login that was refreshed longest ago.
pub async fn begin(
    tx: &mut Tx,
    player_id: &PlayerId,
    device: &Device,
) -> Result<RefreshToken, SqlError> {
    let stalest: Vec<_> =
        ids_of(tx, player_id).await?.into_iter().skip(LOGINS_PER_PLAYER - 1).collect();
    remove(tx, &stalest, None).await?;
    let (token, now) = (RefreshToken::for_new_login(), clock::now());
    sql("INSERT INTO logins (id, player_id, token_hash, salt, mac_key, created_at, refreshed_at,
            device) VALUES (?, ?, ?, '', ?, ?, ?, ?)")
    .bind(token.login_id())
    .bind(player_id)
    .bind(token.hash())
    .bind(RefreshToken::new_key())
    .bind(now)
    .bind(now)
    .bind(device.0.as_ref())
    .run(tx)
    .await?;
    Ok(token)
}

/// Trades a token for the next one, and tells whose it is.
pub async fn refresh(
    db: &Db,
    token: &RefreshToken,
    device: &Device,
) -> Result<(PlayerId, RefreshToken), ApiError> {
    let mut tx = db.begin().await?;
    let mut login = (lock(&mut tx, token).await?)
        .ok_or_else(|| refusal("belongs to a login that has ended"))?;
    let (player_id, now) = (PlayerId::from(login.player_id.as_str()), clock::now());
    match login.classify(token, now) {
        TokenState::Expired => return Err(refusal("has expired").into()),
        TokenState::Forged => return Err(refusal("was not issued by this server").into()),
        TokenState::Reused => {
            end(&mut tx, &player_id, &[token.login_id().to_owned()]).await?;
            tx.commit().await?;
            return Err(refusal("was already used, so its login has been ended").into());
        }
        TokenState::Repeat => {}
        TokenState::Rotate => {
            login.rotate(token, now);
            sql("UPDATE logins SET token_hash = ?, previous_hash = ?, salt = ?, refreshed_at = ?,
                    generation = ?, mac_key = ?, first_hash = ?, device = ? WHERE id = ?")
            .bind(&login.token_hash)
            .bind(login.previous_hash.as_ref())
            .bind(&login.salt)
            .bind(login.refreshed_at)
            .bind(login.generation)
            .bind(login.mac_key.as_ref())
            .bind(login.first_hash.as_ref())
            .bind(device.0.as_ref())
            .bind(token.login_id())
            .run(&mut tx)
            .await?;
        }
    }
    tx.commit().await?;
    Ok((player_id, login.newest_after(token)))
}

/// Ends the token's login, unless it has ended.
pub async fn sign_out(db: &Db, token: &RefreshToken) -> Result<(), SqlError> {
    let mut tx = db.begin().await?;
    if let Some(login) = lock(&mut tx, token).await? {
        end(&mut tx, &login.player_id.into(), &[token.login_id().to_owned()]).await?;
    }
    tx.commit().await
}

pub async fn end(tx: &mut Tx, player_id: &PlayerId, ids: &[String]) -> Result<(), SqlError> {
    remove(tx, ids, Some(player_id)).await
}

/// Hold the lock on the player's row, so that no login begins meanwhile.
pub async fn end_all(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    let ids = ids_of(tx, player_id).await?;
    end(tx, player_id, &ids).await
}

/// The one that was refreshed last comes first.
pub async fn ids_of(tx: &mut Tx, player_id: &PlayerId) -> Result<Vec<String>, SqlError> {
    let theirs = sql("SELECT id FROM logins WHERE player_id = ? ORDER BY refreshed_at DESC");
    Ok(theirs.bind(player_id).all::<(String,)>(tx).await?.into_iter().map(|(id,)| id).collect())
}

async fn lock(tx: &mut Tx, token: &RefreshToken) -> Result<Option<Login>, SqlError> {
    let select = sql("SELECT player_id, token_hash, previous_hash, salt, refreshed_at, generation,
            mac_key, first_hash FROM logins WHERE id = ?");
    select.bind(token.login_id()).for_update().optional(tx).await
}

/// Ends logins, with their access tokens and sockets. With their `owner`, also the owner's video.
async fn remove(tx: &mut Tx, ids: &[String], owner: Option<&PlayerId>) -> Result<(), SqlError> {
    if ids.is_empty() {
        return Ok(());
    }
    sql("DELETE FROM logins WHERE id IN").list(ids).run(&mut *tx).await?;
    let logins = ids.iter().map(|id| Subject::Login(public_id(id)));
    let subjects: Vec<_> = logins.chain(owner.cloned().map(Subject::LoginsOf)).collect();
    access::record_sign_out(tx, &subjects).await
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

    /// A login after `refreshes`, at time 0, and all its tokens.
    fn login_after(first: &RefreshToken, refreshes: usize) -> (Login, Vec<RefreshToken>) {
        let mut login = Login {
            player_id: "p".into(),
            token_hash: first.hash(),
            previous_hash: None,
            salt: String::new(),
            refreshed_at: 0,
            generation: 0,
            mac_key: Some("key".into()),
            first_hash: None,
        };
        let mut tokens = vec![first.clone()];
        for index in 0..refreshes {
            login.rotate(&tokens[index], 0);
            tokens.push(login.newest_after(&tokens[index]));
        }
        (login, tokens)
    }

    #[test]
    fn a_token_is_judged_by_its_place_in_the_chain_and_its_age() {
        let (login, tokens) = login_after(&RefreshToken::for_new_login(), 3);
        let [first, older, previous, newest] = &tokens[..] else { unreachable!() };
        let (newer, raised) = (newest.successor("s", 9, "key"), older.successor("s", 9, "guess"));
        let from_the_row = RefreshToken::for_new_login().successor("s", 9, "key");
        for (case, token, now, expected) in [
            ("the usual refresh", newest, 1, TokenState::Rotate),
            ("on the last day", newest, LIFETIME, TokenState::Rotate),
            ("too late", newest, LIFETIME + 1, TokenState::Expired),
            ("a second tab", previous, REPEAT_WINDOW, TokenState::Repeat),
            ("an answer lost long ago", previous, REPEAT_WINDOW + 1, TokenState::Rotate),
            ("an older token", older, 1, TokenState::Reused),
            ("the first token", first, 1, TokenState::Reused),
            ("newer than the database", &newer, 1, TokenState::Rotate),
            ("an older token with a raised generation", &raised, 1, TokenState::Forged),
            ("made from a leaked row", &from_the_row, 1, TokenState::Forged),
        ] {
            assert_eq!(login.classify(token, now), expected, "{case}");
        }
    }

    #[test]
    fn a_backup_from_before_the_upgrade_knows_the_tokens_since() {
        let first = RefreshToken::for_new_login();
        let backup = Login { mac_key: None, ..login_after(&first, 0).0 };
        let others = login_after(&RefreshToken::for_new_login(), 3).1;

        assert_eq!(backup.classify(&login_after(&first, 3).1[3], 1), TokenState::Rotate);
        assert_eq!(backup.classify(&others[3], 1), TokenState::Forged);
    }
}

//! Usernames and passwords: registering, signing in with them, and changing a password.

use actix_web::{HttpResponse, post, web};
use madang_platform::{
    ApiError,
    http::{Body, ClientAddress},
    sql::{SqlError, Tx, sql},
};
use madang_protocol::{Nickname, PlayerId, Rejection, TypedUsername, Username};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Accounts, Player, Record, device::Device, logins, names, profile, sign_in::Session, usernames,
};
use crate::{
    activity::{Active, MaybeActive},
    passwords::{NewPassword, Password},
    rooms::Rooms,
};

#[derive(Deserialize, ToSchema)]
#[schema(example = json!({
    "username": "minji", "password": "lanterns over the yard", "nickname": "민지",
}))]
struct Registration {
    username: Username,
    /// 8 to 128 characters.
    #[schema(value_type = String)]
    password: NewPassword,
    /// A guest who leaves it out keeps theirs. Anyone else needs it.
    nickname: Option<Nickname>,
}

#[derive(Deserialize, ToSchema)]
#[schema(example = json!({"username": "minji", "password": "lanterns over the yard"}))]
struct Credentials {
    username: TypedUsername,
    #[schema(value_type = String)]
    password: Password,
}

#[derive(Deserialize, ToSchema)]
#[schema(example = json!({
    "current_password": "lanterns over the yard", "password": "a quieter evening",
}))]
struct PasswordChange {
    #[schema(value_type = String)]
    current_password: Password,
    /// The new one: 8 to 128 characters.
    #[schema(value_type = String)]
    password: NewPassword,
}

/// Sets a password, and ends every login and recovery code that the old one may have given.
pub async fn replace_password(tx: &mut Tx, id: &PlayerId, hash: &str) -> Result<(), SqlError> {
    let update = sql("UPDATE players SET password_hash = ?, recovery_hash = NULL WHERE id = ?");
    update.bind(hash).bind(id).run(&mut *tx).await?;
    logins::end_all(tx, id).await
}

pub fn wrong_password() -> Rejection {
    Rejection::forbidden("wrong_password", "that is not your current password")
}

/// Who is registering.
enum Registrant {
    /// A guest, or someone who has only signed in with a provider.
    Player(PlayerId),
    Newcomer(Nickname),
}

impl Accounts {
    async fn register(
        &self,
        registrant: &Registrant,
        username: &Username,
        password: NewPassword,
    ) -> Result<(Tx, Player), ApiError> {
        let hash = self.passwords.hash(password.0).await?;
        let mut tx = self.db.begin().await?;
        let player = match registrant {
            Registrant::Player(id) => {
                let record = Record::lock::<ApiError>(&mut tx, id).await?;
                record.check_unmanaged()?;
                if record.username.is_some() {
                    let detail = "you have a username: send no token to make another account";
                    return Err(Rejection::conflict("already_registered", detail).into());
                }
                record.player()
            }
            Registrant::Newcomer(nickname) => profile::add_guest(&mut tx, nickname).await?,
        };
        usernames::claim(&mut tx, &player.id, username).await?;
        sql("UPDATE players SET guest = FALSE, review_at = NULL, password_hash = ? WHERE id = ?")
            .bind(hash)
            .bind(&player.id)
            .run(&mut tx)
            .await?;
        Ok((tx, Player { guest: false, ..player }))
    }

    /// The account with this username and password. An unknown username takes as long as a known.
    async fn with_password(
        &self,
        username: &TypedUsername,
        password: Password,
    ) -> Result<Option<Record>, ApiError> {
        let named = usernames::find(&self.db, username).await?;
        if named.is_empty() {
            self.passwords.matches_if_any(password.clone(), None).await?;
        }
        for record in named {
            let hash = record.password_hash.as_deref();
            if self.passwords.matches_if_any(password.clone(), hash).await? {
                return Ok(Some(record));
            }
        }
        Ok(None)
    }

    /// Makes sure that a signed-in player knows their password, if they have one.
    pub(super) async fn confirm(
        &self,
        record: &Record,
        password: Option<Password>,
    ) -> Result<(), ApiError> {
        self.password_checks.check(&record.id.as_str().into())?;
        let Some(hash) = &record.password_hash else { return Ok(()) };
        let needed = || {
            Rejection::invalid("password_required", "this needs your `password`").field("password")
        };
        let is_right = self.passwords.matches(password.ok_or_else(needed)?, hash).await?;
        if is_right { Ok(()) } else { Err(wrong_password().into()) }
    }

    /// Locks a player who is about to change their ways in, once they have given their password.
    pub(super) async fn lock_confirmed(
        &self,
        id: &PlayerId,
        password: Option<Password>,
    ) -> Result<(Tx, Record), ApiError> {
        let record = Record::read(&self.db, id).await?;
        record.check_unmanaged()?;
        self.confirm(&record, password).await?;
        Ok((self.lock_proven(&record).await?.ok_or_else(wrong_password)?, record))
    }

    /// Locks a player whose password was checked against `seen`, unless it has changed since.
    async fn lock_proven(&self, seen: &Record) -> Result<Option<Tx>, ApiError> {
        let mut tx = self.db.begin().await?;
        let current = Record::lock::<ApiError>(&mut tx, &seen.id.as_str().into()).await?;
        Ok((current.password_hash == seen.password_hash).then_some(tx))
    }
}

/// Make an account with a username and a password.
///
/// With a guest's token, that guest becomes the account, and keeps their id, room and history.
#[utoipa::path(tag = "accounts", security((), ("bearer" = [])), request_body = Registration,
    responses(
    (status = 200, description = "The account, signed in", body = Session),
    (status = 403, description = "`registration_disabled`; `managed_by_site`: the token's player is verified"),
    (status = 409, description = "`username_taken`; `nickname_reserved`; `already_registered`: the token's player has a username"),
))]
#[post("/api/v1/auth/register")]
pub async fn register(
    caller: MaybeActive,
    address: ClientAddress,
    device: Device,
    body: Body<Registration>,
    accounts: web::Data<Accounts>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    accounts.sign_ins.check(&address)?;
    if !accounts.takes_registrations {
        let detail = "this server takes no registrations: `GET /auth/methods` lists the ways in";
        return Err(Rejection::forbidden("registration_disabled", detail).into());
    }
    let Registration { username, password, nickname } = body.0;
    let nameless = || Rejection::invalid_request("`nickname` is needed without a guest's token");
    let registrant = match caller.0 {
        Some(id) => Registrant::Player(id),
        None => Registrant::Newcomer(nickname.clone().ok_or_else(nameless)?),
    };
    if let Registrant::Newcomer(nickname) = &registrant {
        names::check_allowed(&accounts.platform, nickname).await?;
    }
    let (mut tx, mut player) = accounts.register(&registrant, &username, password).await?;
    let token = logins::begin(&mut tx, &player.id, &device).await?;
    tx.commit().await?;
    // The account stands even if the name can't change now, as in a match. The answer shows which.
    if let Some(nickname) = nickname.filter(|it| it.as_str() != player.nickname)
        && names::check_allowed(&accounts.platform, &nickname).await.is_ok()
        && rooms.rename_player(&player.id, nickname.as_str(), None).await.is_ok()
    {
        player.nickname = nickname.to_string();
    }
    accounts.session(player, &token).await
}

/// Sign in with a username and a password.
#[utoipa::path(tag = "accounts", request_body = Credentials, responses(
    (status = 200, description = "The account, signed in", body = Session),
    (status = 401, description = "`invalid_credentials`: it does not say which of the two is wrong"),
    (status = 403, description = "`banned`"),
))]
#[post("/api/v1/auth/login")]
pub async fn log_in(
    address: ClientAddress,
    device: Device,
    body: Body<Credentials>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    let Credentials { username, password } = body.0;
    accounts.sign_ins.check(&address)?;
    accounts.guesses.check(&(address, username.folded()))?;
    let wrong = || Rejection::unauthorized("invalid_credentials", "wrong username or password");

    let record = accounts.with_password(&username, password).await?.ok_or_else(wrong)?;

    let (mut tx, player) =
        (accounts.lock_proven(&record).await?.ok_or_else(wrong)?, record.player());
    let token = logins::begin(&mut tx, &player.id, &device).await?;
    tx.commit().await?;
    accounts.session(player, &token).await
}

/// Change your password.
///
/// Every login of yours ends, with its tokens, sockets and video. The answer begins a new one.
/// Your recovery code ends too.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), request_body = PasswordChange,
    responses(
    (status = 200, description = "You, with new tokens", body = Session),
    (status = 403, description = "`wrong_password`: that is not your `current_password`"),
    (status = 409, description = "`not_registered`: a guest has no password"),
))]
#[post("/api/v1/auth/password")]
pub async fn change_password(
    caller: Active,
    address: ClientAddress,
    device: Device,
    body: Body<PasswordChange>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.sign_ins.check(&address)?;
    let record = Record::read(&accounts.db, &caller.0).await?;
    accounts.confirm(&record, Some(body.0.current_password)).await?;
    if record.password_hash.is_none() {
        let detail = "you have no password: register to get one";
        return Err(Rejection::conflict("not_registered", detail).into());
    }
    let hash = accounts.passwords.hash(body.0.password.0).await?;

    let mut tx = accounts.lock_proven(&record).await?.ok_or_else(wrong_password)?;
    replace_password(&mut tx, &caller.0, &hash).await?;
    let token = logins::begin(&mut tx, &caller.0, &device).await?;
    tx.commit().await?;
    accounts.hear_of_changes().await;
    accounts.session(record.player(), &token).await
}

//! Signing in, staying signed in, and signing out.

use actix_web::{HttpResponse, http::header, post, web};
use madang_platform::{
    ApiError,
    auth::Claims,
    http::{Body, ClientAddress},
};
use madang_protocol::{Nickname, PlayerId, Rejection, Secret};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Accounts, Player, Record,
    device::Device,
    keys::SigningKey,
    logins, names, profile,
    refresh_token::{RefreshToken, public_id},
};
use crate::activity::Activity;

#[derive(Deserialize, ToSchema)]
struct GuestSignIn {
    nickname: Nickname,
}

#[derive(Deserialize, ToSchema)]
struct SessionToken {
    #[schema(value_type = String, example = "9x4c1vbn…")]
    refresh_token: Secret,
}

impl SessionToken {
    fn parse(&self) -> Result<RefreshToken, Rejection> {
        RefreshToken::parse(self.refresh_token.expose())
            .ok_or_else(|| logins::refusal("is damaged, or is not a refresh token"))
    }
}

#[derive(Serialize, ToSchema)]
pub struct Session {
    /// Send it as `Authorization: Bearer <access_token>`.
    #[schema(example = "eyJ0eXAiOiJKV1Qi…")]
    access_token: String,
    /// Gets the next session. Keep only the newest.
    #[schema(example = "9x4c1vbn…")]
    refresh_token: String,
    /// Seconds until the access token expires.
    #[schema(example = 900)]
    expires_in: u32,
    player: Player,
}

impl Accounts {
    pub(super) async fn session(
        &self,
        player: Player,
        token: &RefreshToken,
    ) -> Result<HttpResponse, ApiError> {
        let session = self.signed(&SigningKey::load(&self.db).await?, player, token)?;
        Ok(HttpResponse::Ok().insert_header((header::CACHE_CONTROL, "no-store")).json(session))
    }

    pub(super) fn signed(
        &self,
        key: &SigningKey,
        player: Player,
        token: &RefreshToken,
    ) -> Result<Session, ApiError> {
        let expires_in = self.platform.settings.access_token_seconds;
        let claims = Claims::new(player.id.clone(), public_id(token.login_id()), expires_in);
        let access_token = key.sign(&claims)?;
        Ok(Session { access_token, refresh_token: token.expose(), expires_in, player })
    }

    /// Begins a login for a player who has shown who they are.
    pub(super) async fn sign_in(
        &self,
        id: &PlayerId,
        device: &Device,
    ) -> Result<HttpResponse, ApiError> {
        let mut tx = self.db.begin().await?;
        let player = Record::lock::<ApiError>(&mut tx, id).await?.player();
        let token = logins::begin(&mut tx, id, device).await?;
        tx.commit().await?;
        self.session(player, &token).await
    }
}

/// Sign in as a new guest.
///
/// A nickname is all that it takes. Paste the `access_token` into **Authorize** to try the rest.
#[utoipa::path(tag = "accounts", request_body = GuestSignIn, responses(
    (status = 200, description = "A new player, signed in", body = Session),
    (status = 400, description = "`invalid_request`; `blocked_word`: the nickname has a listed word"),
    (status = 403, description = "`guests_disabled`"),
    (status = 409, description = "`nickname_reserved`: it looks like the staff's or a verified player's name"),
))]
#[post("/api/v1/auth/guest")]
pub async fn sign_in_as_guest(
    address: ClientAddress,
    device: Device,
    body: Body<GuestSignIn>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.sign_ins.check(&address)?;
    if !accounts.takes_guests {
        let detail = "this server takes no guests: `GET /auth/methods` lists the ways in";
        return Err(Rejection::forbidden("guests_disabled", detail).into());
    }
    names::check_allowed(&accounts.platform, &body.0.nickname).await?;
    let mut tx = accounts.db.begin().await?;
    let player = profile::add_guest(&mut tx, &body.0.nickname).await?;
    let token = logins::begin(&mut tx, &player.id, &device).await?;
    tx.commit().await?;
    accounts.session(player, &token).await
}

/// Trade a refresh token for a new session.
///
/// It is safe to repeat until the new refresh token has been used. After that, the old one ends
/// the login, since it may have been stolen.
#[utoipa::path(tag = "accounts", request_body = SessionToken, responses(
    (status = 200, description = "The same player, with new tokens", body = Session),
    (status = 401, description = "`invalid_refresh_token`: damaged, expired, reused or signed out"),
    (status = 403, description = "`banned`"),
))]
#[post("/api/v1/auth/refresh")]
pub async fn refresh_session(
    address: ClientAddress,
    device: Device,
    body: Body<SessionToken>,
    accounts: web::Data<Accounts>,
    activity: web::Data<Activity>,
) -> Result<HttpResponse, ApiError> {
    accounts.refreshes.check(&address)?;
    let db = &accounts.db;
    let (player_id, next) = logins::refresh(db, &body.0.parse()?, &device).await?;
    activity.note(&player_id);
    accounts.session(Record::read(db, &player_id).await?.player(), &next).await
}

/// Sign out.
///
/// Within a second the login's tokens stop working, and its sockets and video end.
#[utoipa::path(tag = "accounts", request_body = SessionToken, responses(
    (status = 204, description = "The login has ended, now or before"),
    (status = 401, description = "`invalid_refresh_token`: it is not a refresh token"),
))]
#[post("/api/v1/auth/logout")]
pub async fn log_out(
    address: ClientAddress,
    body: Body<SessionToken>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.refreshes.check(&address)?;
    logins::sign_out(&accounts.db, &body.0.parse()?).await?;
    accounts.hear_of_changes().await;
    Ok(HttpResponse::NoContent().finish())
}

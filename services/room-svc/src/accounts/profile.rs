//! A player's own record.

use actix_web::{HttpResponse, delete, get, patch, web};
use madang_platform::{
    ApiError, clock,
    http::Body,
    records::{access::Access, sanctions, server_keys::Scope, staff},
    sql::{Db, On, Query, SqlError, Tx, sql},
};
use madang_protocol::{
    Millis, Nickname, PlayerId, Rejection, RoomId, SanctionKind, SanctionNotice,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Accounts, identities, logins, names};
use crate::{
    activity::Active,
    passwords::Password,
    rooms::{Rooms, room_of},
};

#[derive(Serialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    #[schema(example = "민지")]
    pub nickname: String,
    /// A guest has no password or provider: only their refresh token or a recovery code lets them in.
    pub guest: bool,
    /// The operator's site vouches for their name.
    #[schema(example = false)]
    pub verified: bool,
}

pub async fn add_guest(tx: &mut Tx, nickname: &Nickname) -> Result<Player, SqlError> {
    let player = Player {
        id: PlayerId::random(),
        nickname: nickname.to_string(),
        guest: true,
        verified: false,
    };
    let now = clock::now();
    sql("INSERT INTO players (id, nickname, guest, created_at, review_at) VALUES (?, ?, ?, ?, ?)")
        .bind(&player.id)
        .bind(&player.nickname)
        .bind(player.guest)
        .bind(now)
        .bind(now + logins::LIFETIME)
        .run(tx)
        .await?;
    Ok(player)
}

/// A player's row.
pub struct Record {
    pub id: String,
    pub nickname: String,
    pub username: Option<String>,
    pub password_hash: Option<String>,
    pub recovery_hash: Option<String>,
    pub guest: bool,
    pub verified: bool,
    pub banned: bool,
    pub created_at: Millis,
}

madang_platform::from_row!(Record {
    id,
    nickname,
    username,
    password_hash,
    recovery_hash,
    guest,
    verified,
    banned,
    created_at
});

impl Record {
    /// To be ended with a `WHERE`.
    pub fn select() -> Query {
        sql("SELECT id, nickname, username, password_hash, recovery_hash, guest, verified, banned,
            created_at FROM players")
    }

    /// The record of a token's player, who must be there and not banned.
    pub async fn read(db: &Db, id: &PlayerId) -> Result<Self, ApiError> {
        let row = Self::select().then("WHERE id = ?").bind(id).optional(db).await?;
        Ok(Self::admitted(On::Db(db), row).await?)
    }

    /// As [`Self::read`], and makes their other requests wait until the transaction ends.
    pub async fn lock<E>(tx: &mut Tx, id: &PlayerId) -> Result<Self, E>
    where
        E: From<SqlError> + From<Rejection>,
    {
        let select = Self::select().then("WHERE id = ?").bind(id).for_update();
        let row = select.optional(&mut *tx).await?;
        Ok(Self::admitted(On::Tx(tx), row).await?)
    }

    async fn admitted(on: On<'_>, row: Option<Self>) -> Result<Self, Rejection> {
        let record = row.ok_or_else(Access::gone)?;
        if record.banned {
            return Err(sanctions::ban_refusal(on, &record.id.as_str().into()).await);
        }
        Ok(record)
    }

    pub fn player(&self) -> Player {
        let Self { guest, verified, .. } = *self;
        Player { id: self.id.as_str().into(), nickname: self.nickname.clone(), guest, verified }
    }

    /// A site's user has no name and no way in but those that the site gives.
    pub fn check_unmanaged(&self) -> Result<(), Rejection> {
        let detail = "your name and your sign-in are managed by the site that you came from";
        if self.verified { Err(Rejection::forbidden("managed_by_site", detail)) } else { Ok(()) }
    }
}

#[derive(Serialize, ToSchema)]
struct Me {
    #[serde(flatten)]
    player: Player,
    /// What you sign in with. Null if you have no password.
    #[schema(required, example = "minji")]
    username: Option<String>,
    /// The room that you are in.
    #[schema(required)]
    room_id: Option<RoomId>,
    /// The ids of the providers that you can sign in with.
    providers: Vec<String>,
    has_recovery_code: bool,
    /// The parts of the server API that your token opens. Empty unless you are staff.
    rights: Vec<Scope>,
    /// Null unless a moderator has muted you.
    #[schema(required)]
    mute: Option<SanctionNotice>,
}

impl Me {
    async fn read(accounts: &Accounts, id: &PlayerId) -> Result<web::Json<Self>, ApiError> {
        let db = &accounts.db;
        let providers = accounts.providers.ids_of(&identities::of(db, id).await?);
        let (record, room_id) = (Record::read(db, id).await?, room_of(db, id).await?);
        Ok(web::Json(Self {
            player: record.player(),
            username: record.username,
            room_id,
            providers: providers.into_iter().map(String::from).collect(),
            has_recovery_code: record.recovery_hash.is_some(),
            rights: staff::rights_of(db, id).await?.map(|it| it.list()).unwrap_or_default(),
            mute: sanctions::longest(db, id, SanctionKind::Mute).await?.map(|(_, notice)| notice),
        }))
    }
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"nickname": "Mina"}))]
struct ProfileEdit {
    nickname: Option<Nickname>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"password": "lanterns over the yard"}))]
pub struct Confirmation {
    /// Your password, if you have one.
    #[schema(value_type = Option<String>)]
    pub password: Option<Password>,
}

/// See who you are, and which room you are in.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), responses(
    (status = 200, description = "You", body = Me),
))]
#[get("/api/v1/me")]
pub async fn get_me(
    caller: Active,
    accounts: web::Data<Accounts>,
) -> Result<web::Json<Me>, ApiError> {
    Me::read(&accounts, &caller.0).await
}

/// Change your nickname. Your room shows it at once.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), request_body = ProfileEdit, responses(
    (status = 200, description = "You, as you now are", body = Me),
    (status = 400, description = "`invalid_request`; `blocked_word`: the nickname has a listed word"),
    (status = 403, description = "`managed_by_site`: a verified name is the site's to change"),
    (status = 409, description = "`already_in_match`: a nickname can't change during a match; `nickname_reserved`"),
))]
#[patch("/api/v1/me")]
pub async fn edit_me(
    caller: Active,
    body: Body<ProfileEdit>,
    accounts: web::Data<Accounts>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Me>, ApiError> {
    let record = Record::read(&accounts.db, &caller.0).await?;
    if let Some(nickname) = body.0.nickname.filter(|it| it.as_str() != record.nickname) {
        record.check_unmanaged()?;
        names::check_allowed(&accounts.platform, &nickname).await?;
        rooms.rename_player(&caller.0, nickname.as_str(), None).await?;
    }
    Me::read(&accounts, &caller.0).await
}

/// Delete your account, for good.
///
/// You leave your room and its match. Your names, your chat in finished matches and your places on
/// the leaderboards go. Others' matches stay whole, with a nameless player in your seat. A report
/// keeps the names and the chat that it has copied, for 90 days from when it was made. A ban or a
/// mute that is in force keeps your linked identities out until it ends.
///
/// A `password` is optional. Send it to have it checked first, as a screen that others can reach should.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), request_body = Confirmation,
    responses(
    (status = 403, description = "`wrong_password`"),
    (status = 204, description = "The account is gone, and its tokens no longer work"),
))]
#[delete("/api/v1/me")]
pub async fn delete_me(
    caller: Active,
    body: Body<Confirmation>,
    accounts: web::Data<Accounts>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    // Deleting is no way out of a ban.
    let record = Record::read(&accounts.db, &caller.0).await?;
    if body.0.password.is_some() {
        accounts.confirm(&record, body.0.password).await?;
    }
    rooms.delete_player(&caller.0, None).await?;
    accounts.hear_of_changes().await;
    Ok(HttpResponse::NoContent().finish())
}

//! A player's own record.

use actix_web::{HttpResponse, delete, get, patch, web};
use madang_platform::{
    ApiError, clock,
    http::Body,
    records::access::Access,
    sql::{Db, Query, SqlError, Tx, sql},
};
use madang_protocol::{Nickname, PlayerId, Rejection, RoomId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Accounts, logins};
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
    /// A guest has no password: their refresh token is the only way back in.
    pub guest: bool,
}

pub async fn add_guest(tx: &mut Tx, nickname: &Nickname) -> Result<Player, SqlError> {
    let player = Player { id: PlayerId::random(), nickname: nickname.to_string(), guest: true };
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
    pub banned: bool,
}

madang_platform::from_row!(Record { id, nickname, username, password_hash, banned });

impl Record {
    /// To be ended with a `WHERE`.
    pub fn select() -> Query {
        sql("SELECT id, nickname, username, password_hash, banned FROM players")
    }

    /// The record of a token's player, who must be there and not banned.
    pub async fn read(db: &Db, id: &PlayerId) -> Result<Self, ApiError> {
        Ok(Self::admitted(Self::select().then("WHERE id = ?").bind(id).optional(db).await?)?)
    }

    /// As [`Self::read`], and makes their other requests wait until the transaction ends.
    pub async fn lock<E>(tx: &mut Tx, id: &PlayerId) -> Result<Self, E>
    where
        E: From<SqlError> + From<Rejection>,
    {
        let select = Self::select().then("WHERE id = ?").bind(id).for_update();
        Ok(Self::admitted(select.optional(tx).await?)?)
    }

    fn admitted(row: Option<Self>) -> Result<Self, Rejection> {
        let record = row.ok_or_else(Access::gone)?;
        if record.banned { Access::Banned } else { Access::Allowed }.check()?;
        Ok(record)
    }

    pub fn player(&self) -> Player {
        let guest = self.username.is_none();
        Player { id: self.id.as_str().into(), nickname: self.nickname.clone(), guest }
    }
}

#[derive(Serialize, ToSchema)]
struct Me {
    #[serde(flatten)]
    player: Player,
    /// What you sign in with. Null for a guest.
    #[schema(required, example = "minji")]
    username: Option<String>,
    /// The room that you are in.
    #[schema(required)]
    room_id: Option<RoomId>,
}

impl Me {
    async fn read(db: &Db, id: &PlayerId) -> Result<web::Json<Self>, ApiError> {
        let (record, room_id) = (Record::read(db, id).await?, room_of(db, id).await?);
        Ok(web::Json(Self { player: record.player(), username: record.username, room_id }))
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
pub struct Confirmation {
    /// Your password, if you have one.
    #[schema(value_type = Option<String>, example = "lanterns over the yard")]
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
    Me::read(&accounts.platform.db, &caller.0).await
}

/// Change your nickname. Your room shows it at once.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), request_body = ProfileEdit, responses(
    (status = 200, description = "You, as you now are", body = Me),
    (status = 409, description = "`already_in_match`: a nickname can't change during a match"),
))]
#[patch("/api/v1/me")]
pub async fn edit_me(
    caller: Active,
    body: Body<ProfileEdit>,
    accounts: web::Data<Accounts>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Me>, ApiError> {
    if let Some(nickname) = &body.0.nickname {
        rooms.rename_player(&caller.0, nickname).await?;
    }
    Me::read(&accounts.platform.db, &caller.0).await
}

/// Delete your account, for good.
///
/// You leave your room and its match. Your names, your chat in finished matches and your places on
/// the leaderboards go. Others' matches stay whole, with a nameless player in your seat.
///
/// A `password` is optional. Send it to have it checked first, as a screen that others can reach should.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), request_body = Option<Confirmation>,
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
    let record = Record::read(&accounts.platform.db, &caller.0).await?;
    if body.0.password.is_some() {
        accounts.confirm(&record, body.0.password).await?;
    }
    rooms.set_access(&caller.0, Access::Deleted, None).await?;
    accounts.hear_of_changes().await;
    Ok(HttpResponse::NoContent().finish())
}

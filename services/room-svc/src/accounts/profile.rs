//! A player's own record.

use actix_web::{get, patch, web};
use madang_platform::{
    ApiError, clock,
    http::Body,
    sql::{Db, Query, SqlError, Tx, sql},
};
use madang_protocol::{Nickname, PlayerId, Rejection, RoomId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Accounts;
use crate::{
    activity::Active,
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
    sql("INSERT INTO players (id, nickname, guest, created_at) VALUES (?, ?, ?, ?)")
        .bind(&player.id)
        .bind(&player.nickname)
        .bind(player.guest)
        .bind(clock::now())
        .run(tx)
        .await?;
    Ok(player)
}

pub async fn read_player(db: &Db, id: &PlayerId) -> Result<Player, ApiError> {
    Ok(found(id, select(id).optional(db).await?)?)
}

/// Reads a player, and makes their other requests wait until the transaction ends.
pub async fn lock_player<E>(tx: &mut Tx, id: &PlayerId) -> Result<Player, E>
where
    E: From<SqlError> + From<Rejection>,
{
    Ok(found(id, select(id).for_update().optional(tx).await?)?)
}

fn select(id: &PlayerId) -> Query {
    sql("SELECT nickname, guest FROM players WHERE id = ?").bind(id)
}

fn found(id: &PlayerId, row: Option<(String, bool)>) -> Result<Player, Rejection> {
    row.map(|(nickname, guest)| Player { id: id.clone(), nickname, guest })
        .ok_or_else(|| Rejection::unauthorized("invalid_token", "the token's player is gone"))
}

#[derive(Serialize, ToSchema)]
struct Me {
    #[serde(flatten)]
    player: Player,
    /// The room that you are in.
    #[schema(required)]
    room_id: Option<RoomId>,
}

impl Me {
    async fn read(db: &Db, id: &PlayerId) -> Result<web::Json<Self>, ApiError> {
        Ok(web::Json(Self { player: read_player(db, id).await?, room_id: room_of(db, id).await? }))
    }
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"nickname": "Mina"}))]
struct ProfileEdit {
    nickname: Option<Nickname>,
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

//! A player sees where they are signed in, and ends what they don't know.

use actix_web::{HttpResponse, delete, get, web};
use madang_platform::{
    ApiError,
    http::Caller,
    sql::{Db, SqlError, sql},
};
use madang_protocol::{Millis, Page, Rejection};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Accounts, Record, logins, refresh_token::public_id};
use crate::activity::Active;

/// One sign-in of yours that still lasts.
#[derive(Serialize, ToSchema)]
pub struct Login {
    /// Its access tokens have this in `sid`.
    #[schema(example = "Qm3x0v7LkP2aZt9c")]
    id: String,
    /// The browser and the system, where they are known.
    #[schema(required, example = "Firefox, Android")]
    device: Option<String>,
    /// Null if it began under version 0.1.0.
    #[schema(required, value_type = Option<i64>, example = 1_790_000_000_000_i64)]
    created_at: Option<Millis>,
    /// When it last got an access token.
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    refreshed_at: Millis,
    /// Whether it is the one that asks.
    current: bool,
}

pub async fn list(db: &Db, caller: &Caller) -> Result<Vec<Login>, SqlError> {
    let rows: Vec<(String, Option<String>, Option<Millis>, Millis)> =
        sql("SELECT id, device, created_at, refreshed_at FROM logins WHERE player_id = ?")
            .then("ORDER BY refreshed_at DESC")
            .bind(&caller.id)
            .all(db)
            .await?;
    let login = |(id, device, created_at, refreshed_at): (String, _, _, _)| {
        let id = public_id(&id);
        let current = caller.claims.sid.as_ref() == Some(&id);
        Login { id, device, created_at, refreshed_at, current }
    };
    Ok(rows.into_iter().map(login).collect())
}

impl Accounts {
    /// Ends the caller's logins whose public ids are chosen, and counts them.
    async fn end_logins(
        &self,
        caller: &Caller,
        is_chosen: impl Fn(&str) -> bool,
    ) -> Result<usize, ApiError> {
        let mut tx = self.db.begin().await?;
        Record::lock::<ApiError>(&mut tx, &caller.id).await?;
        let mut ids = logins::ids_of(&mut tx, &caller.id).await?;
        ids.retain(|id| is_chosen(&public_id(id)));
        logins::end(&mut tx, &caller.id, &ids).await?;
        tx.commit().await?;
        self.hear_of_changes().await;
        Ok(ids.len())
    }
}

/// See where you are signed in, the latest first. One page has them all.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), responses(
    (status = 200, description = "Your logins", body = Page<Login>),
))]
#[get("/api/v1/me/logins")]
pub async fn list_logins(
    _: Active,
    caller: Caller,
    accounts: web::Data<Accounts>,
) -> Result<web::Json<Page<Login>>, ApiError> {
    Ok(web::Json(Page { items: list(&accounts.db, &caller).await?, next_cursor: None }))
}

/// End one of your logins, with its tokens, sockets and video.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), params(("id" = String, Path)),
    responses(
    (status = 204, description = "It has ended"),
    (status = 404, description = "`login_not_found`"),
))]
#[delete("/api/v1/me/logins/{id}")]
pub async fn end_login(
    _: Active,
    caller: Caller,
    id: web::Path<String>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    match accounts.end_logins(&caller, |it| it == id.trim()).await? {
        0 => Err(Rejection::not_found("login_not_found", "you have no such login").into()),
        _ => Ok(HttpResponse::NoContent().finish()),
    }
}

/// End all your logins but this one.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), responses(
    (status = 204, description = "The others have ended"),
))]
#[delete("/api/v1/me/logins")]
pub async fn end_other_logins(
    _: Active,
    caller: Caller,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    let unnamed = || Rejection::unauthorized("invalid_token", "the token is too old: refresh it");
    let own = caller.claims.sid.as_deref().ok_or_else(unnamed)?;
    accounts.end_logins(&caller, |it| it != own).await?;
    Ok(HttpResponse::NoContent().finish())
}

//! Recovery codes: the way back in for whoever has lost their password, or a guest's browser.

use actix_web::{HttpResponse, http::header, post, web};
use madang_platform::{
    ApiError,
    http::{Body, ClientAddress},
    sql::{SqlError, Tx, sql},
};
use madang_protocol::{PlayerId, Rejection, Secret, random_code, text};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Accounts, Record, credentials, device::Device, keys::SigningKey, logins, profile::Confirmation,
    refresh_token::sha256, sign_in::Session,
};
use crate::{activity::Active, passwords::NewPassword};

/// 120 bits, which no guessing reaches, so a fast hash is enough.
const GROUPS: usize = 6;
const GROUP_CHARS: usize = 4;

#[derive(Serialize, ToSchema)]
struct RecoveryCode {
    /// It is shown only now.
    #[schema(example = "7hq2-c9x4-v1bn-0k5r-t8wd-3zs6")]
    recovery_code: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({
    "recovery_code": "7hq2-c9x4-v1bn-0k5r-t8wd-3zs6", "password": "a quieter evening",
}))]
struct Recovery {
    /// Letter case, spaces and dashes don't matter.
    #[schema(value_type = String)]
    recovery_code: Secret,
    /// A new one, of 8 to 128 characters. A player who has a username needs it.
    #[schema(value_type = Option<String>)]
    password: Option<NewPassword>,
}

#[derive(Serialize, ToSchema)]
struct RecoveredSession {
    #[serde(flatten)]
    session: Session,
    /// The next code, in place of the one that is now used.
    #[schema(example = "m4pe-1fa0-k5rt-8wd3-c9x4-v1bn")]
    recovery_code: String,
    /// What the new password goes with.
    #[schema(required, example = "minji")]
    username: Option<String>,
}

fn hash(code: &str) -> String {
    sha256(&text::code(code))
}

async fn replace_code(tx: &mut Tx, id: &PlayerId) -> Result<String, SqlError> {
    let code = [GROUP_CHARS; GROUPS].map(random_code).join("-");
    let update = sql("UPDATE players SET recovery_hash = ? WHERE id = ?");
    update.bind(hash(&code)).bind(id).run(tx).await?;
    Ok(code)
}

/// Get a recovery code, in place of any earlier one.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), request_body = Confirmation, responses(
    (status = 200, description = "The code", body = RecoveryCode),
    (status = 400, description = "`password_required`"),
    (status = 403, description = "`wrong_password`; `managed_by_site`: you are verified"),
))]
#[post("/api/v1/me/recovery-code")]
pub async fn create_recovery_code(
    caller: Active,
    body: Body<Confirmation>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    let (mut tx, _) = accounts.lock_confirmed(&caller.0, body.0.password).await?;
    let answer = RecoveryCode { recovery_code: replace_code(&mut tx, &caller.0).await? };
    tx.commit().await?;
    Ok(HttpResponse::Ok().insert_header((header::CACHE_CONTROL, "no-store")).json(answer))
}

/// Get back in with a recovery code.
///
/// It works once, and the answer has the next. All your other logins end.
#[utoipa::path(tag = "accounts", request_body = Recovery, responses(
    (status = 200, description = "You, signed in", body = RecoveredSession),
    (status = 400, description = "`password_required`: the code is right, and is not used up"),
    (status = 401, description = "`invalid_recovery_code`"),
    (status = 403, description = "`banned`"),
))]
#[post("/api/v1/auth/recover")]
pub async fn recover(
    address: ClientAddress,
    device: Device,
    body: Body<Recovery>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.sign_ins.check(&address)?;
    let (db, given) = (&accounts.db, hash(body.0.recovery_code.expose()));
    let wrong = || {
        Rejection::unauthorized("invalid_recovery_code", "the code is wrong, used or replaced")
            .field("recovery_code")
    };
    let holder = Record::select().then("WHERE recovery_hash = ?").bind(&given);
    let seen: Record = holder.optional(db).await?.ok_or_else(wrong)?;
    let password_hash = match (&seen.username, body.0.password) {
        (None, _) => None,
        (Some(_), Some(password)) => Some(accounts.passwords.hash(password.0).await?),
        (Some(_), None) => {
            let needed = Rejection::invalid("password_required", "this needs a new `password`");
            return Err(needed.field("password").into());
        }
    };

    // Read first: once the old code is gone, nothing may keep the new one from its owner.
    let key = SigningKey::load(db).await?;
    let (id, mut tx) = (seen.player().id, db.begin().await?);
    let record = Record::lock::<ApiError>(&mut tx, &id).await?;
    if record.recovery_hash != Some(given) {
        return Err(wrong().into());
    }
    match password_hash {
        Some(hash) => credentials::replace_password(&mut tx, &id, &hash).await?,
        None => logins::end_all(&mut tx, &id).await?,
    }
    let recovery_code = replace_code(&mut tx, &id).await?;
    let token = logins::begin(&mut tx, &id, &device).await?;
    let session = accounts.signed(&key, record.player(), &token)?;
    tx.commit().await?;
    accounts.hear_of_changes().await;
    let answer = RecoveredSession { session, recovery_code, username: record.username };
    Ok(HttpResponse::Ok().insert_header((header::CACHE_CONTROL, "no-store")).json(answer))
}

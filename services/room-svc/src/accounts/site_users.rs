//! Sessions for the users of the operator's own site, which has signed them in.

use actix_web::{HttpResponse, http::header, post, web};
use madang_platform::{
    ApiError,
    http::{Authorized, Body, ClientAddress, scope},
    records::{audit::Actor, identities::SERVER},
    sql::Db,
};
use madang_protocol::{PlayerId, Rejection, Secret, random_code, text, text::VerifiedName};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Accounts, Record,
    device::Device,
    identities::{Identity, SUBJECT_CHARS},
    names,
    sign_in::Session,
    tickets::{self, Purpose},
};
use crate::rooms::Rooms;

/// 160 bits.
const TICKET_CHARS: usize = 32;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"external_id": "user-1987", "nickname": "MafiaQueen_1987"}))]
pub struct SiteUser {
    /// Your own id for them, which never changes: 1 to 255 characters. Letter case counts.
    pub external_id: String,
    pub nickname: VerifiedName,
}

impl SiteUser {
    fn identity(&self) -> Result<Identity, Rejection> {
        let subject = text::tidy(&self.external_id);
        let reason = match subject.chars().count() {
            0 => "empty",
            count if count > SUBJECT_CHARS => "too_long",
            _ if subject.contains(char::is_control) => "forbidden_character",
            _ => return Ok(Identity { issuer: SERVER.to_owned(), subject }),
        };
        let detail = format!("`external_id` is 1 to {SUBJECT_CHARS} characters on one line");
        Err(Rejection::invalid_request(detail).field("external_id").reason(reason))
    }

    /// Their player, made or renamed as need be.
    async fn player(&self, db: &Db, rooms: &Rooms, actor: &Actor) -> Result<PlayerId, ApiError> {
        let (identity, name) = (self.identity()?, self.nickname.as_str());
        let Some(id) = identity.player_id(db).await? else {
            return identity.add_player(db, name, Some(actor)).await;
        };
        if Record::read(db, &id).await?.nickname != name {
            match rooms.rename_player(&id, name, Some(&names::key(name))).await {
                // Someone in a match must get back in. Their next session brings the name.
                Err(error) if error.rejection.code == "already_in_match" => {}
                outcome => outcome?,
            }
        }
        Ok(id)
    }

    pub async fn ticket(
        &self,
        db: &Db,
        rooms: &Rooms,
        actor: &Actor,
    ) -> Result<NewTicket, ApiError> {
        let (player_id, ticket) = (self.player(db, rooms, actor).await?, random_code(TICKET_CHARS));
        tickets::store(db, Purpose::SignIn, &ticket, &player_id).await?;
        Ok(NewTicket { ticket, expires_in: tickets::LIFETIME / 1000, player_id })
    }
}

#[derive(Serialize, ToSchema)]
pub struct NewTicket {
    #[schema(example = "7hq2c9x4v1bn0k5rt8wd3zs6ym4pe1fa")]
    ticket: String,
    /// Seconds in which it must be used.
    #[schema(example = 600)]
    expires_in: i64,
    player_id: PlayerId,
}

#[derive(Deserialize, ToSchema)]
struct TicketSignIn {
    #[schema(value_type = String, example = "7hq2c9x4v1bn0k5rt8wd3zs6ym4pe1fa")]
    ticket: Secret,
}

/// Sign one of your site's users in.
///
/// One `external_id` is always one player. They are `verified`: only you can change their name, by
/// giving another here, and nobody else can take it.
#[utoipa::path(tag = "server", security(("key" = ["sessions"])), request_body = SiteUser, responses(
    (status = 200, description = "Their player, signed in", body = Session),
    (status = 403, description = "`banned`"),
))]
#[post("/api/v1/server/sessions")]
pub async fn create_session(
    caller: Authorized<scope::Sessions>,
    body: Body<SiteUser>,
    accounts: web::Data<Accounts>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let id = body.0.player(&accounts.db, &rooms, &caller.actor).await?;
    accounts.sign_in(&id, &Device::default()).await
}

/// Get a ticket that signs one of your site's users in, once.
///
/// Unlike a session, it may go in a link: the web client takes `/#/enter/TICKET`, followed by the
/// page to open, such as `/room/ID`. The player is the one that `POST /server/sessions` gives.
#[utoipa::path(tag = "server", security(("key" = ["sessions"])), request_body = SiteUser, responses(
    (status = 200, description = "A ticket for `POST /auth/ticket`", body = NewTicket),
    (status = 403, description = "`banned`"),
))]
#[post("/api/v1/server/tickets")]
pub async fn create_ticket(
    caller: Authorized<scope::Sessions>,
    body: Body<SiteUser>,
    accounts: web::Data<Accounts>,
    rooms: web::Data<Rooms>,
) -> Result<HttpResponse, ApiError> {
    let answer = body.0.ticket(&accounts.db, &rooms, &caller.actor).await?;
    Ok(HttpResponse::Ok().insert_header((header::CACHE_CONTROL, "no-store")).json(answer))
}

/// Sign in with a ticket from the operator's site.
#[utoipa::path(tag = "accounts", request_body = TicketSignIn, responses(
    (status = 200, description = "The ticket's player, signed in", body = Session),
    (status = 401, description = "`invalid_ticket`: it is used, expired or unknown"),
    (status = 403, description = "`banned`"),
))]
#[post("/api/v1/auth/ticket")]
pub async fn sign_in_with_ticket(
    address: ClientAddress,
    device: Device,
    body: Body<TicketSignIn>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.sign_ins.check(&address)?;
    let ticket = text::code(body.0.ticket.expose());
    let id = tickets::take(&accounts.db, Purpose::SignIn, &ticket).await?;
    let detail = "the ticket is used, expired or unknown: get another from the site";
    let id = id.ok_or_else(|| Rejection::unauthorized("invalid_ticket", detail))?;
    accounts.sign_in(&id, &device).await
}

//! The routes that list the ways in, and that sign in with a provider, link one or unlink it.

use actix_web::{HttpResponse, delete, get, http::header, post, web};
use madang_platform::{
    ApiError,
    http::{Body, ClientAddress},
};
use madang_protocol::{PlayerId, Rejection, Secret, text};
use openidconnect::RedirectUrl;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Flow, User};
use crate::{
    accounts::{
        Accounts, Record,
        device::Device,
        identities::{self, Identity},
        logins, names,
        profile::Confirmation,
        sign_in::Session,
        tickets::{self, Purpose},
    },
    activity::{Active, MaybeActive},
    passwords::Password,
};

const REDIRECT_BYTES: usize = 1024;

/// The ways in that this server offers. A password, a ticket and a recovery code always work.
#[derive(Serialize, ToSchema)]
struct SignInMethods {
    guests: bool,
    registration: bool,
    providers: Vec<SignInProvider>,
}

#[derive(Serialize, ToSchema)]
struct SignInProvider {
    /// `oidc` or `discord`.
    #[schema(example = "discord")]
    id: &'static str,
    #[schema(example = "Discord")]
    name: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"redirect_uri": "https://play.example.com/"}))]
struct FlowStart {
    /// Your page, to which the provider sends the player back. It must be registered there.
    redirect_uri: String,
    /// Adds the provider as a way in for the token's player, in place of signing in.
    #[serde(default)]
    link: bool,
    /// To link, a player who has a password needs it.
    #[schema(value_type = Option<String>)]
    password: Option<Password>,
}

#[derive(Serialize, ToSchema)]
struct StartedFlow {
    /// Send the player here.
    #[schema(example = "https://discord.com/oauth2/authorize?response_type=code&…")]
    url: String,
    /// A secret. Keep it in the player's browser until they are back.
    #[schema(example = "eyJwcm92aWRlciI6…")]
    flow: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"flow": "eyJwcm92aWRlciI6…", "state": "Qm3x0v7L…", "code": "NhhvTDYs…"}))]
struct FlowFinish {
    #[schema(value_type = String)]
    flow: Secret,
    /// From the query with which the player came back, as is `code`.
    state: String,
    #[schema(value_type = String)]
    code: Secret,
}

fn redirect_url(given: &str) -> Result<RedirectUrl, Rejection> {
    let url = RedirectUrl::new(text::trim(given).to_owned()).ok();
    url.filter(|it| it.len() <= REDIRECT_BYTES && it.url().fragment().is_none()).ok_or_else(|| {
        let detail =
            format!("`redirect_uri` is an address of up to {REDIRECT_BYTES} bytes, with no #");
        Rejection::invalid_request(detail).field("redirect_uri")
    })
}

fn needs_token() -> Rejection {
    Rejection::unauthorized("missing_token", "linking needs the token of the player to link")
}

impl Accounts {
    /// The first of a newcomer's names that they may have.
    async fn nickname_for(&self, user: &User) -> Result<String, ApiError> {
        for nickname in user.nicknames() {
            match names::check_allowed(&self.platform, &nickname).await {
                Ok(()) => return Ok(nickname.to_string()),
                Err(error) if error.rejection.status < 500 => {}
                Err(error) => return Err(error),
            }
        }
        Ok(format!("Player {}", rand::random_range(1000..10_000)))
    }

    async fn link(
        &self,
        id: &PlayerId,
        identity: &Identity,
        device: &Device,
    ) -> Result<HttpResponse, ApiError> {
        let mut tx = self.db.begin().await?;
        let mut record = Record::lock::<ApiError>(&mut tx, id).await?;
        identity.link(&mut tx, &record).await?;
        record.guest = false;
        let token = logins::begin(&mut tx, id, device).await?;
        tx.commit().await?;
        self.session(record.player(), &token).await
    }
}

/// See which ways in this server offers.
#[utoipa::path(tag = "accounts", responses(
    (status = 200, description = "What a sign-in page should show", body = SignInMethods),
))]
#[get("/api/v1/auth/methods")]
pub async fn list_sign_in_methods(
    address: ClientAddress,
    accounts: web::Data<Accounts>,
) -> Result<web::Json<SignInMethods>, ApiError> {
    accounts.refreshes.check(&address)?;
    let providers = accounts.providers.all.iter();
    Ok(web::Json(SignInMethods {
        guests: accounts.takes_guests,
        registration: accounts.takes_registrations,
        providers: providers
            .map(|it| SignInProvider { id: it.id, name: it.name.clone() })
            .collect(),
    }))
}

/// Start to sign in with a provider, or to link one.
///
/// Keep `flow`, and send the player to `url`. They come back to `redirect_uri` with `code` and
/// `state` in the query, for `POST /auth/providers/finish`.
#[utoipa::path(tag = "accounts", security((), ("bearer" = [])), request_body = FlowStart,
    params(("provider" = String, Path, example = "discord")), responses(
    (status = 200, description = "Where to go, and what to keep", body = StartedFlow),
    (status = 400, description = "`password_required`"),
    (status = 403, description = "`wrong_password`; `managed_by_site`: a verified player links nothing"),
    (status = 404, description = "`provider_not_found`"),
    (status = 503, description = "`provider_unavailable`"),
))]
#[post("/api/v1/auth/providers/{provider}/start")]
pub async fn start_provider_sign_in(
    caller: MaybeActive,
    address: ClientAddress,
    provider: web::Path<String>,
    body: Body<FlowStart>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.sign_ins.check(&address)?;
    let provider = accounts.providers.get(&provider)?;
    let flow = Flow::new(provider.id, redirect_url(&body.0.redirect_uri)?, body.0.link);
    if flow.is_link {
        // Or a stolen token could give its thief a way in that outlasts a new password.
        let id = caller.0.ok_or_else(needs_token)?;
        let (mut tx, _) = accounts.lock_confirmed(&id, body.0.password).await?;
        tickets::store(&mut tx, Purpose::Link, &flow.expose(), &id).await?;
        tx.commit().await?;
    }
    let url = provider.sign_in_url(&accounts.providers.http, &flow).await?;
    let answer = StartedFlow { url: url.into(), flow: flow.expose() };
    Ok(HttpResponse::Ok().insert_header((header::CACHE_CONTROL, "no-store")).json(answer))
}

/// Finish signing in with a provider, or linking one.
///
/// A first sign-in makes a player. A link needs the token of the player who started it.
#[utoipa::path(tag = "accounts", security((), ("bearer" = [])), request_body = FlowFinish,
    responses(
    (status = 200, description = "The player, signed in", body = Session),
    (status = 400, description = "`invalid_state`: this is not the flow that the code is for"),
    (status = 401, description = "`sign_in_refused`: the code or the ID token is no good"),
    (status = 404, description = "`provider_not_found`"),
    (status = 409, description = "`identity_taken`: it is another player's; `already_linked`"),
    (status = 503, description = "`provider_unavailable`"),
))]
#[post("/api/v1/auth/providers/finish")]
pub async fn finish_provider_sign_in(
    caller: MaybeActive,
    address: ClientAddress,
    device: Device,
    body: Body<FlowFinish>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.sign_ins.check(&address)?;
    let (db, flow) = (&accounts.db, Flow::resume(body.0.flow.expose(), &body.0.state)?);
    let provider = accounts.providers.get(&flow.provider)?;
    let linking = if flow.is_link { Some(caller.0.ok_or_else(needs_token)?) } else { None };
    if linking.is_some() && tickets::take(db, Purpose::Link, &flow.expose()).await? != linking {
        let detail = "this link is finished, expired or another player's: start again";
        return Err(Rejection::invalid("invalid_state", detail).into());
    }

    let code = text::trim(body.0.code.expose());
    let user = provider.user(&accounts.providers.http, &flow, code).await?;
    let identity = Identity { issuer: provider.issuer.clone(), subject: user.subject.clone() };
    if let Some(id) = linking {
        return accounts.link(&id, &identity, &device).await;
    }
    let id = match identity.player_id(db).await? {
        Some(id) => id,
        None => identity.add_player(db, &accounts.nickname_for(&user).await?, None).await?,
    };
    accounts.sign_in(&id, &device).await
}

/// Stop signing in with a provider.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), request_body = Confirmation,
    params(("provider" = String, Path, example = "discord")), responses(
    (status = 204, description = "It is not linked"),
    (status = 400, description = "`password_required`"),
    (status = 403, description = "`wrong_password`; `managed_by_site`"),
    (status = 404, description = "`provider_not_found`"),
    (status = 409, description = "`last_sign_in_method`: you have no password or other provider"),
))]
#[delete("/api/v1/me/providers/{provider}")]
pub async fn unlink_provider(
    caller: Active,
    provider: web::Path<String>,
    body: Body<Confirmation>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    let provider = accounts.providers.get(&provider)?;
    let (mut tx, record) = accounts.lock_confirmed(&caller.0, body.0.password).await?;
    let linked = accounts.providers.ids_of(&identities::of(&mut tx, &caller.0).await?);
    if record.username.is_none() && linked == [provider.id] {
        let detail = "that is your only way in: first get a password, or link another provider";
        return Err(Rejection::conflict("last_sign_in_method", detail).into());
    }
    identities::unlink(&mut tx, &caller.0, Some(&provider.issuer)).await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

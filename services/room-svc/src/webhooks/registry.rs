//! Adding, listing and deleting webhooks.

use std::{io::ErrorKind, time::Duration};

use actix_web::{HttpResponse, delete, get, post, web};
use madang_platform::{
    ApiError, Platform, clock,
    http::{Authorized, Body, scope},
    records::{audit::Actor, outbox::WebhookEvent},
    sql::{Db, from_json, sql},
};
use madang_protocol::{
    Millis, Page, PageQuery, Rejection, Secret, keyword_enum, random_code, text,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::time::timeout;
use url::Url;
use utoipa::ToSchema;

use super::{guard::Guard, signature};

const WEBHOOKS: i64 = 20;
const URL_BYTES: usize = 2000;
const LOOKUP_PATIENCE: Duration = Duration::from_secs(2);

keyword_enum! {
    /// `discord` is a message for people, as a Discord channel's webhook takes it.
    pub enum WebhookFormat { Json = "json", Discord = "discord" }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"url": "https://league.example/madang", "events": ["match.ended"]}))]
pub struct NewWebhook {
    /// `http` or `https`. Redirects are not followed.
    pub url: String,
    /// Unless given, all of them, or for `discord` only `match.ended`.
    pub events: Option<Vec<WebhookEvent>>,
    /// `json` unless given.
    pub format: Option<WebhookFormat>,
    /// Leave out the rooms that players make, and their matches. False unless given.
    pub reserved_only: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct CreatedWebhook {
    id: String,
    /// What deliveries are signed with. It is shown this once.
    #[schema(value_type = String, example = "whsec_…")]
    secret: Secret,
}

#[derive(Serialize, ToSchema)]
pub struct Webhook {
    id: String,
    #[schema(example = "https://league.example/madang")]
    url: String,
    events: Vec<WebhookEvent>,
    format: WebhookFormat,
    reserved_only: bool,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    created_at: Millis,
    /// How many deliveries are still to be made.
    pending: i64,
}

/// A name that does not resolve yet is let through: every attempt is judged again.
async fn checked_url(platform: &Platform, typed: &str) -> Result<Url, Rejection> {
    let expected = || {
        Rejection::invalid_request(format!(
            "`url` starts with https:// or http://, and has at most {URL_BYTES} bytes"
        ))
    };
    let url = (Url::parse(text::trim(typed)).ok())
        .filter(|url| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= URL_BYTES)
        .ok_or_else(expected)?;
    let guard = Guard::new(&platform.settings.webhook_allow);
    let judged = timeout(LOOKUP_PATIENCE, guard.addresses(url.host().ok_or_else(expected)?)).await;
    match judged {
        Ok(Err(error)) if error.kind() == ErrorKind::PermissionDenied => {
            Err(Rejection::invalid("address_refused", format!("`url`: {error}")))
        }
        _ => Ok(url),
    }
}

pub async fn create(
    platform: &Platform,
    by: &Actor,
    new: NewWebhook,
) -> Result<CreatedWebhook, ApiError> {
    let format = new.format.unwrap_or(WebhookFormat::Json);
    let mut events = new.events.unwrap_or_else(|| match format {
        WebhookFormat::Json => WebhookEvent::ALL.into(),
        WebhookFormat::Discord => vec![WebhookEvent::MatchEnded],
    });
    events.sort();
    events.dedup();
    if events.is_empty() {
        return Err(Rejection::invalid_request("`events` needs at least one type").into());
    }
    let url = checked_url(platform, &new.url).await?;

    let mut tx = platform.db.begin().await?;
    let (count,): (i64,) = sql("SELECT COUNT(*) FROM webhooks").one(&mut tx).await?;
    if count >= WEBHOOKS {
        let detail = format!("a server has at most {WEBHOOKS} webhooks: delete one");
        return Err(Rejection::conflict("limit_reached", detail).into());
    }
    let (id, secret) = (random_code(16), signature::random_secret());
    sql("INSERT INTO webhooks (id, url, secret, events, format, reserved_only, created_at)")
        .then("VALUES (?, ?, ?, ?, ?, ?, ?)")
        .bind(&id)
        .bind(url.as_str())
        .bind(secret.expose())
        .bind(json!(events).to_string())
        .bind(format.as_str())
        .bind(new.reserved_only.unwrap_or(false))
        .bind(clock::now())
        .run(&mut tx)
        .await?;
    // The rest of the URL may hold a token.
    let details = json!({"host": url.host_str(), "events": events, "format": format});
    by.audit(&mut tx, "webhook.created", &id, details).await?;
    tx.commit().await?;
    Ok(CreatedWebhook { id, secret })
}

pub async fn list(db: &Db, page: &PageQuery) -> Result<Page<Webhook>, ApiError> {
    let rows: Vec<(String, String, String, String, bool, Millis, i64)> =
        sql("SELECT id, url, events, format, reserved_only, created_at,
                (SELECT COUNT(*) FROM webhook_deliveries d
                 WHERE d.webhook_id = w.id AND d.due_at IS NOT NULL)
             FROM webhooks w WHERE TRUE")
        .newest_first(page)?
        .all(db)
        .await?;
    let mut webhooks = Vec::new();
    for (id, url, events, format, reserved_only, created_at, pending) in rows {
        let (events, format) = (from_json(&events)?, format.parse().map_err(ApiError::internal)?);
        webhooks.push(Webhook { id, url, events, format, reserved_only, created_at, pending });
    }
    Ok(Page::of(webhooks, page.limit()?, |it| (it.created_at, &it.id), |it| it))
}

pub async fn remove(db: &Db, by: &Actor, id: &str) -> Result<(), ApiError> {
    let (id, mut tx) = (text::fold(id), db.begin().await?);
    if sql("DELETE FROM webhooks WHERE id = ?").bind(&id).run(&mut tx).await? == 0 {
        return Err(not_found().into());
    }
    sql("DELETE FROM webhook_deliveries WHERE webhook_id = ?").bind(&id).run(&mut tx).await?;
    by.audit(&mut tx, "webhook.deleted", &id, json!({})).await?;
    Ok(tx.commit().await?)
}

pub(super) fn not_found() -> Rejection {
    Rejection::not_found("webhook_not_found", "there is no such webhook")
}

/// Add a webhook.
///
/// From now on it is sent a `WebhookMessage` for each event, at least once, signed as the Standard
/// Webhooks specification says. Answer with a 2xx within 10 s.
#[utoipa::path(tag = "server", security(("key" = ["webhooks"])), request_body = NewWebhook,
    responses(
    (status = 201, description = "The new webhook", body = CreatedWebhook),
    (status = 400, description = "`invalid_request`; `address_refused`: the host is not public"),
    (status = 409, description = "`limit_reached`: the server has 20 webhooks"),
))]
#[post("/api/v1/server/webhooks")]
pub(crate) async fn create_webhook(
    caller: Authorized<scope::Webhooks>,
    body: Body<NewWebhook>,
    platform: web::Data<Platform>,
) -> Result<HttpResponse, ApiError> {
    Ok(HttpResponse::Created().json(create(&platform, &caller.actor, body.0).await?))
}

/// List the webhooks, newest first.
#[utoipa::path(tag = "server", security(("key" = ["webhooks"])), params(PageQuery), responses(
    (status = 200, description = "A page of webhooks", body = Page<Webhook>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/webhooks")]
pub(crate) async fn list_webhooks(
    _: Authorized<scope::Webhooks>,
    page: web::Query<PageQuery>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Page<Webhook>>, ApiError> {
    list(&platform.db, &page).await.map(web::Json)
}

/// Delete a webhook, with its deliveries, made or not.
#[utoipa::path(tag = "server", security(("key" = ["webhooks"])), params(("id" = String, Path)),
    responses(
    (status = 204, description = "The webhook is gone"),
    (status = 404, description = "`webhook_not_found`"),
))]
#[delete("/api/v1/server/webhooks/{id}")]
pub(crate) async fn delete_webhook(
    caller: Authorized<scope::Webhooks>,
    id: web::Path<String>,
    platform: web::Data<Platform>,
) -> Result<HttpResponse, ApiError> {
    remove(&platform.db, &caller.actor, &id).await?;
    Ok(HttpResponse::NoContent().finish())
}

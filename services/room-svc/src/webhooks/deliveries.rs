//! The outbox's rows: how they are shown, and how long they are kept.

use std::time::Duration;

use actix_web::{get, web};
use madang_platform::{
    ApiError, Platform, clock,
    http::{Authorized, scope},
    records::{
        outbox::{WebhookMessage, WebhookReport, WebhookSanction},
        players,
    },
    sql::{Db, LIST_CHUNK, SqlError, from_json, sql},
};
use madang_protocol::{Millis, Page, PageQuery, keyword_enum, text};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::registry;

const KEPT_FOR: Millis = 7 * 24 * 60 * 60 * 1000;
const KEPT_PER_WEBHOOK: u32 = 100_000;
const FORGETTING_PERIOD: Duration = Duration::from_secs(60);

keyword_enum! {
    /// A `failed` delivery is tried no more.
    pub enum DeliveryStatus { Pending = "pending", Delivered = "delivered", Failed = "failed" }
}

/// One try at a delivery.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = DeliveryAttempt)]
pub struct Attempt {
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    pub at: Millis,
    #[schema(value_type = i64, example = 42)]
    pub duration_ms: Millis,
    /// The receiver's HTTP status. Null if it gave no answer.
    #[schema(required, example = 204)]
    pub status: Option<u16>,
    /// Why it gave none.
    #[schema(required)]
    pub error: Option<String>,
}

impl Attempt {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.status, Some(200..=299))
    }
}

/// One message to one webhook.
#[derive(Serialize, ToSchema)]
pub struct Delivery {
    /// The `webhook-id` of each attempt.
    id: String,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    created_at: Millis,
    status: DeliveryStatus,
    /// The earliest time of the next attempt. Null unless it is pending.
    #[schema(required, value_type = Option<i64>)]
    next_attempt_at: Option<Millis>,
    /// Oldest first.
    attempts: Vec<Attempt>,
    message: WebhookMessage,
}

/// A stored message, with its people's names as they are now.
pub(super) async fn read_message(db: &Db, stored: &str) -> Result<WebhookMessage, SqlError> {
    let mut message = from_json(stored)?;
    if let WebhookMessage::MatchStarted { data, .. } | WebhookMessage::MatchEnded { data, .. } =
        &mut message
    {
        let ids = data.players.iter().map(|player| &player.player_id).collect();
        let mut names = players::names(db, ids).await?;
        for player in &mut data.players {
            if let Some(names) = names.remove(&player.player_id) {
                (player.nickname, player.external_id) = (Some(names.nickname), names.external_id);
            }
        }
    }
    if let WebhookMessage::SeasonEnded { data, .. } = &mut message {
        let ids = data.standings.iter().map(|row| &row.player_id).collect();
        let mut names = players::names(db, ids).await?;
        for row in &mut data.standings {
            if let Some(names) = names.remove(&row.player_id) {
                (row.nickname, row.external_id) = (Some(names.nickname), names.external_id);
            }
        }
    }
    if let WebhookMessage::ReportCreated {
        data: WebhookReport { player_id, nickname, external_id, .. },
        ..
    }
    | WebhookMessage::SanctionCreated {
        data: WebhookSanction { player_id, nickname, external_id, .. },
        ..
    } = &mut message
        && let Some(names) = players::names(db, vec![&*player_id]).await?.remove(&*player_id)
    {
        (*nickname, *external_id) = (Some(names.nickname), names.external_id);
    }
    Ok(message)
}

pub async fn list(db: &Db, webhook_id: &str, page: &PageQuery) -> Result<Page<Delivery>, ApiError> {
    let webhook_id = text::fold(webhook_id);
    let exists = sql("SELECT id FROM webhooks WHERE id = ?").bind(&webhook_id);
    exists.optional::<(String,)>(db).await?.ok_or_else(registry::not_found)?;
    let rows: Vec<(String, Millis, Option<Millis>, String, String)> =
        sql("SELECT id, created_at, due_at, attempts, message FROM webhook_deliveries")
            .then("WHERE webhook_id = ?")
            .bind(&webhook_id)
            .newest_first(page)?
            .all(db)
            .await?;
    let mut deliveries = Vec::new();
    for (id, created_at, next_attempt_at, attempts, message) in rows {
        let attempts: Vec<Attempt> = from_json(&attempts)?;
        let status = match next_attempt_at {
            Some(_) => DeliveryStatus::Pending,
            None if attempts.iter().any(Attempt::has_succeeded) => DeliveryStatus::Delivered,
            None => DeliveryStatus::Failed,
        };
        let message = read_message(db, &message).await?;
        deliveries.push(Delivery { id, created_at, status, next_attempt_at, attempts, message });
    }
    Ok(Page::of(deliveries, page.limit()?, |it| (it.created_at, &it.id), |it| it))
}

pub(super) async fn keep_forgetting(db: Db) {
    let mut ticks = clock::every(FORGETTING_PERIOD);
    loop {
        ticks.tick().await;
        if let Err(error) = forget(&db, clock::now() - KEPT_FOR, KEPT_PER_WEBHOOK).await {
            tracing::warn!(%error, "cannot delete old webhook deliveries");
        }
    }
}

/// Deletes what is finished and older than `horizon`, and all but each webhook's newest `kept`.
///
/// A pending delivery has no age limit, so that a server that was off for a week still sends it.
async fn forget(db: &Db, horizon: Millis, kept: u32) -> Result<(), SqlError> {
    let webhooks: Vec<(String, Option<String>)> = sql("SELECT d.webhook_id, w.id
         FROM (SELECT DISTINCT webhook_id FROM webhook_deliveries) d
         LEFT JOIN webhooks w ON w.id = d.webhook_id")
    .all(db)
    .await?;
    for (id, registered) in webhooks {
        // A row can be added just as its webhook is deleted.
        let kept = if registered.is_some() { kept } else { 0 };
        let of_webhook = || sql("SELECT id FROM webhook_deliveries WHERE webhook_id = ?").bind(&id);
        loop {
            let old = of_webhook().then("AND created_at < ? AND due_at IS NULL LIMIT ?");
            let mut ids: Vec<(String,)> = old.bind(horizon).bind(LIST_CHUNK as u32).all(db).await?;
            if ids.is_empty() {
                let surplus = of_webhook().then("ORDER BY created_at DESC LIMIT ? OFFSET ?");
                ids = surplus.bind(LIST_CHUNK as u32).bind(kept).all(db).await?;
            }
            if ids.is_empty() {
                break;
            }
            let delete = sql("DELETE FROM webhook_deliveries WHERE id IN");
            delete.list(ids.into_iter().map(|(id,)| id)).run(db).await?;
        }
    }
    Ok(())
}

/// List a webhook's deliveries with their attempts, newest first. They are kept for 7 days.
#[utoipa::path(tag = "server", security(("key" = ["webhooks"])),
    params(("id" = String, Path), PageQuery), responses(
    (status = 200, description = "A page of deliveries", body = Page<Delivery>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
    (status = 404, description = "`webhook_not_found`"),
))]
#[get("/api/v1/server/webhooks/{id}/deliveries")]
pub(crate) async fn list_deliveries(
    _: Authorized<scope::Webhooks>,
    id: web::Path<String>,
    page: web::Query<PageQuery>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Page<Delivery>>, ApiError> {
    list(&platform.db, &id, &page).await.map(web::Json)
}

#[cfg(test)]
mod tests {
    use madang_platform::testing::{Backend, Storage};

    use super::*;

    #[tokio::test]
    async fn old_surplus_and_orphaned_deliveries_go() {
        let storage = Storage::new(Backend::Sqlite).await;
        let db = &storage.platform().await.db.clone();
        let webhook = "INSERT INTO webhooks (id, url, secret, events, format, reserved_only,
            created_at) VALUES ('w', '', '', '[]', 'json', FALSE, 0)";
        sql(webhook).run(db).await.unwrap();
        for (id, webhook_id, created_at, due_at) in [
            ("surplus", "w", 1_i64, Some(1_i64)),
            ("old but pending", "w", 2, Some(2)),
            ("old", "w", 3, None),
            ("recent", "w", 10, None),
            ("orphan", "gone", 11, Some(11)),
        ] {
            sql("INSERT INTO webhook_deliveries (id, webhook_id, created_at, due_at, message,")
                .then("attempts) VALUES (?, ?, ?, ?, '', '')")
                .bind(id)
                .bind(webhook_id)
                .bind(created_at)
                .bind(due_at)
                .run(db)
                .await
                .unwrap();
        }

        forget(db, 10, 2).await.unwrap();

        let left = sql("SELECT id FROM webhook_deliveries ORDER BY created_at");
        let left: Vec<(String,)> = left.all(db).await.unwrap();
        assert_eq!(left, [("old but pending".to_owned(),), ("recent".to_owned(),)]);
    }
}

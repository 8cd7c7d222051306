//! Sending the outbox.
//!
//! Each webhook with something due gets a task of its own, so none waits for another. The task holds
//! a lease on the webhook, so that only one node sends to it, and a pause that the receiver asks for
//! binds them all. A delivery stays due until its success is stored: after a kill it is sent again.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use madang_platform::{
    Platform, clock,
    sql::{Db, SqlError, from_json, sql},
};
use madang_protocol::{Millis, Secret, json, random_code};
use tokio::time::sleep;
use url::Url;

use super::{
    deliveries::{Attempt, read_message},
    discord,
    guard::Guard,
    registry::WebhookFormat,
    sender::{Sender, Sent},
};

const POLL_PERIOD: Duration = Duration::from_millis(250);
const LEASE: Millis = 4_000;
const RENEWAL_PERIOD: Duration = Duration::from_secs(1);
const REQUESTS_AT_ONCE: u32 = 8;
const FIRST_PAUSE: Millis = 1_000;
const LONGEST_PAUSE: Millis = 60 * 60 * 1000;
/// With those pauses, three days.
const ATTEMPTS: usize = 84;

struct Dispatcher {
    db: Db,
    sender: Sender,
}

/// A webhook that this node holds the lease on.
struct Receiver {
    id: String,
    lease: String,
    url: Url,
    secret: Secret,
    format: WebhookFormat,
}

pub async fn run(platform: Arc<Platform>) {
    let sender = Sender::new(Guard::new(&platform.settings.webhook_allow));
    let dispatcher = Arc::new(Dispatcher { db: platform.db.clone(), sender });
    let (mut ticks, mut has_failed) = (clock::every(POLL_PERIOD), false);
    loop {
        ticks.tick().await;
        let due = dispatcher.lease_due().await;
        if let (Err(error), false) = (&due, has_failed) {
            tracing::warn!(%error, "cannot look for webhook deliveries that are due");
        }
        has_failed = due.is_err();
        for receiver in due.unwrap_or_default() {
            platform.tasks.spawn("send to a webhook", dispatcher.clone().serve(receiver));
        }
    }
}

impl Dispatcher {
    async fn lease_due(&self) -> Result<Vec<Receiver>, SqlError> {
        let now = clock::now();
        let due: Vec<(String, String, String, String)> = sql(
            "SELECT id, url, secret, format FROM webhooks w WHERE busy_until <= ?
                 AND (SELECT MIN(due_at) FROM webhook_deliveries d WHERE d.webhook_id = w.id) <= ?",
        )
        .bind(now)
        .bind(now)
        .all(&self.db)
        .await?;
        let mut leased = Vec::new();
        for (id, url, secret, format) in due {
            // A format from a newer version is left to a newer node.
            let (Ok(mut url), Ok(format)) = (Url::parse(&url), format.parse()) else { continue };
            if format == WebhookFormat::Discord {
                discord::ask_for_confirmation(&mut url);
            }
            let lease = random_code(16);
            let take = sql("UPDATE webhooks SET lease = ?, busy_until = ?")
                .then("WHERE id = ? AND busy_until <= ?")
                .bind(&lease)
                .bind(clock::now() + LEASE)
                .bind(&id)
                .bind(now);
            if take.run(&self.db).await? == 1 {
                leased.push(Receiver { id, lease, url, secret: secret.into(), format });
            }
        }
        Ok(leased)
    }

    async fn serve(self: Arc<Self>, to: Receiver) {
        let drained = tokio::select! {
            drained = self.drain(&to) => drained,
            () = self.keep_lease(&to) => return,
        };
        let pause = drained.unwrap_or_else(|error| {
            tracing::warn!(webhook_id = to.id, %error, "a webhook's deliveries wait");
            LEASE
        });
        let release = sql("UPDATE webhooks SET lease = NULL, busy_until = ?")
            .then("WHERE id = ? AND lease = ?")
            .bind(clock::now() + pause);
        // Failing that, the lease runs out.
        let _ = release.bind(&to.id).bind(&to.lease).run(&self.db).await;
    }

    /// Ends once the webhook is deleted, or another node has it.
    async fn keep_lease(&self, to: &Receiver) {
        loop {
            sleep(RENEWAL_PERIOD).await;
            let renew = sql("UPDATE webhooks SET busy_until = ? WHERE id = ? AND lease = ?");
            let renew = renew.bind(clock::now() + LEASE).bind(&to.id).bind(&to.lease);
            if matches!(renew.run(&self.db).await, Ok(0)) {
                return;
            }
        }
    }

    /// Sends what is due, and gives how long the receiver is then to be left alone.
    async fn drain(&self, to: &Receiver) -> Result<Millis, SqlError> {
        // Discord tells after each request whether it will take another.
        let at_once = if to.format == WebhookFormat::Discord { 1 } else { REQUESTS_AT_ONCE };
        loop {
            let due: Vec<(String, String, String)> =
                sql("SELECT id, message, attempts FROM webhook_deliveries")
                    .then("WHERE webhook_id = ? AND due_at <= ? ORDER BY due_at LIMIT ?")
                    .bind(&to.id)
                    .bind(clock::now())
                    .bind(at_once)
                    .all(&self.db)
                    .await?;
            if due.is_empty() {
                return Ok(0);
            }
            let sent = join_all(due.iter().map(|row| self.deliver(to, row))).await;
            let sent = sent.into_iter().collect::<Result<Vec<_>, _>>()?;
            let asked = sent.iter().filter_map(|(_, wait)| *wait).max();
            // However long its backlog, a dead receiver costs a few attempts a second.
            let is_dead = sent.iter().all(|(has_succeeded, _)| !has_succeeded);
            if let Some(pause) = asked.max(is_dead.then_some(FIRST_PAUSE)) {
                return Ok(pause);
            }
        }
    }

    /// Makes an attempt and stores it. Gives whether it succeeded, and the wait that was asked for.
    async fn deliver(
        &self,
        to: &Receiver,
        (id, message, attempts): &(String, String, String),
    ) -> Result<(bool, Option<Millis>), SqlError> {
        let Sent { attempt, wait } = match read_message(&self.db, message).await {
            Ok(message) => {
                let body = match to.format {
                    WebhookFormat::Json => json::to_string(&message),
                    WebhookFormat::Discord => discord::body(&message).to_string(),
                };
                self.sender.send(&to.url, &to.secret, id, body).await
            }
            // It must not hold back the deliveries behind it.
            Err(error) if error.is_our_fault() => {
                let error = Some("this node cannot read the stored message".to_owned());
                let attempt = Attempt { at: clock::now(), duration_ms: 0, status: None, error };
                Sent { attempt, wait: None }
            }
            Err(error) => return Err(error),
        };
        let mut attempts: Vec<Attempt> = from_json(attempts).unwrap_or_default();
        let pause = pause_after(&attempt, attempts.len() + 1, to.format);
        let has_succeeded = attempt.has_succeeded();
        if pause.is_none() && !has_succeeded {
            tracing::warn!(webhook_id = to.id, delivery_id = id, "a delivery is given up");
        }
        attempts.push(attempt);
        sql("UPDATE webhook_deliveries SET attempts = ?, due_at = ? WHERE id = ?")
            .bind(json::to_string(&attempts))
            .bind(pause.map(|pause| clock::now() + pause.max(wait.unwrap_or(0))))
            .bind(id)
            .run(&self.db)
            .await?;
        Ok((has_succeeded, wait))
    }
}

/// The pause between the attempt of this `number`, from 1, and the next. `None` if it was the last.
fn pause_after(attempt: &Attempt, number: usize, format: WebhookFormat) -> Option<Millis> {
    match (attempt.status, format) {
        (Some(200..=299 | 410), _) => None,
        // Discord bans an address that keeps sending what it has refused.
        (Some(400 | 401 | 403 | 404), WebhookFormat::Discord) => None,
        _ if number >= ATTEMPTS => None,
        _ => Some((FIRST_PAUSE << (number - 1).min(20)).min(LONGEST_PAUSE)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pauses(status: Option<u16>, format: WebhookFormat) -> Vec<Millis> {
        let attempt = Attempt { at: 0, duration_ms: 0, status, error: None };
        (1..).map_while(|number| pause_after(&attempt, number, format)).collect()
    }

    #[test]
    fn pauses_double_from_a_second_and_last_three_days() {
        for status in [None, Some(302), Some(404), Some(500)] {
            let pauses = pauses(status, WebhookFormat::Json);
            assert_eq!(pauses[..3], [1_000, 2_000, 4_000]);
            assert_eq!(pauses.iter().sum::<Millis>() / LONGEST_PAUSE, 72);
        }
        assert!(pauses(Some(410), WebhookFormat::Json).is_empty());
        assert!(pauses(Some(404), WebhookFormat::Discord).is_empty());
    }
}

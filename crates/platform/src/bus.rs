//! Notifications between services: in this process, or over Redis pub/sub.

use std::{sync::Once, time::Duration};

use backon::{ConstantBuilder, Retryable};
use futures_util::StreamExt;
use madang_protocol::{Notification, json};
use redis::aio::{ConnectionLike, PubSub};
use tokio::{
    sync::broadcast::{self, error::RecvError},
    time::{sleep, timeout},
};

use crate::{
    Tasks, clock,
    redis_server::{CONNECT_TIMEOUT, RESPONSE_TIMEOUT, Redis},
};

const QUEUED_NOTIFICATIONS: usize = 4096;
const RESUBSCRIBE_PAUSE: Duration = Duration::from_millis(200);
/// A subscriber only reads, so without pings it would never notice a dead peer.
const PING_PERIOD: Duration = Duration::from_secs(2);

/// Pub/sub ignores database numbers, so the name keeps two deployments on one server apart.
fn channel(redis: &Redis) -> String {
    format!("madang:{}:hints", redis.get_db())
}

#[derive(Clone)]
pub struct Bus {
    here: broadcast::Sender<Notification>,
    redis: Option<Redis>,
    tasks: Tasks,
}

impl Bus {
    pub fn new(redis: Option<Redis>, tasks: Tasks) -> Self {
        let here = broadcast::Sender::new(QUEUED_NOTIFICATIONS);
        if let Some(redis) = redis.clone() {
            tasks.spawn("follow notifications", stay_subscribed(redis, here.clone()));
        }
        Self { here, redis, tasks }
    }

    /// Never waits and never fails: whoever misses a notification catches up on a timer.
    pub fn publish(&self, notification: Notification) {
        let Some(redis) = &self.redis else {
            // It fails only when nobody listens.
            return drop(self.here.send(notification));
        };
        let (publish, mut connection) = (
            redis::Cmd::publish(channel(redis), json::to_string(notification)),
            redis.connection(),
        );
        self.tasks.spawn("publish a notification", async move {
            if let Err(error) = publish.exec_async(&mut connection).await {
                tracing::debug!(%error, "a notification was lost");
            }
        });
    }

    pub fn subscribe(&self) -> Notifications {
        Notifications(self.here.subscribe())
    }
}

pub struct Notifications(broadcast::Receiver<Notification>);

impl Notifications {
    /// The next notification, or [`Notification::CatchUp`] where some were lost.
    /// It is safe to cancel.
    pub async fn next(&mut self) -> Notification {
        match self.0.recv().await {
            Ok(notification) => notification,
            Err(RecvError::Lagged(_)) => Notification::CatchUp,
            Err(RecvError::Closed) => std::future::pending().await,
        }
    }
}

async fn stay_subscribed(redis: Redis, here: broadcast::Sender<Notification>) {
    let for_ever = ConstantBuilder::new().with_delay(RESUBSCRIBE_PAUSE).without_max_times();
    loop {
        let told = Once::new();
        let subscribed = (|| subscribe(&redis)).retry(for_ever).notify(|error, _| {
            told.call_once(|| {
                tracing::warn!(%error, "cannot subscribe to Redis: trying until it answers");
            });
        });
        if let Ok(subscription) = subscribed.await {
            // What has made the other connection useless has done the same to this one.
            redis.replacement().run_until_cancelled(forward(&redis, subscription, &here)).await;
        }
        sleep(RESUBSCRIBE_PAUSE).await;
    }
}

async fn subscribe(redis: &Redis) -> anyhow::Result<PubSub> {
    let mut pubsub = timeout(CONNECT_TIMEOUT, redis.client().get_async_pubsub()).await??;
    timeout(RESPONSE_TIMEOUT, pubsub.subscribe(channel(redis))).await??;
    Ok(pubsub)
}

/// Passes notifications on until the connection is lost.
async fn forward(redis: &Redis, subscription: PubSub, here: &broadcast::Sender<Notification>) {
    let (mut requests, mut messages) = subscription.split();
    let _ = here.send(Notification::CatchUp);

    let mut pings = clock::every(PING_PERIOD);
    pings.reset();
    loop {
        tokio::select! {
            message = messages.next() => {
                let Some(message) = message else { return };
                // A newer node may send notifications that this one does not know.
                if let Ok(notification) = serde_json::from_slice(message.get_payload_bytes()) {
                    let _ = here.send(notification);
                }
            }
            _ = pings.tick() => {
                let pong = timeout(RESPONSE_TIMEOUT, requests.ping::<redis::Value>()).await;
                if !matches!(pong, Ok(Ok(_))) {
                    return;
                }
                // A replica takes notifications without complaint, and passes none to its primary.
                let _ = redis.ping().await;
            }
        }
    }
}

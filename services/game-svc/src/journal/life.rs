//! Alive times, from which a recovered match learns how much time it lost.
//!
//! A *life* is an unbroken stretch in which a node could reach the store. Each has its own alive
//! time, and a journal names the life of its latest write. An outage ends a life just as a kill
//! does, so the time before it stays however many alive times the node stores afterwards.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use madang_platform::clock;
use madang_protocol::{Millis, random_code};
use parking_lot::Mutex;
use tokio::{sync::watch, time::sleep};

use super::{Node, store::Store};

const BEAT_PERIOD: Duration = Duration::from_secs(1);
/// Matches are paused until a beat succeeds.
const RETRY_PAUSE: Duration = Duration::from_millis(200);
/// After a longer gap between beats, the process or its store must have been frozen.
pub(super) const LONGEST_GAP: Millis = 3_000;
const NODE_ID_CHARS: usize = 16;

/// `NODE.NUMBER`
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct LifeId(Arc<str>);

impl LifeId {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn node(&self) -> &str {
        self.0.split_once('.').map_or(&self.0, |(node, _)| node)
    }
}

impl From<String> for LifeId {
    fn from(id: String) -> Self {
        Self(id.into())
    }
}

struct Life {
    id: LifeId,
    number: u64,
    /// The latest alive time that is known to be stored.
    alive_at: Option<Millis>,
}

impl Life {
    fn new(node: &str, number: u64) -> Self {
        Self { id: format!("{node}.{number}").into(), number, alive_at: None }
    }

    fn end_if(&mut self, is_over: impl FnOnce(Millis) -> bool) {
        if self.alive_at.is_some_and(is_over) {
            *self = Self::new(self.id.node(), self.number + 1);
        }
    }
}

pub(super) struct Pulse {
    life: Mutex<Life>,
    health: watch::Sender<bool>,
}

impl Pulse {
    pub fn new() -> Self {
        let life = Life::new(&random_code(NODE_ID_CHARS), 1);
        Self { life: Mutex::new(life), health: watch::Sender::new(true) }
    }

    pub fn life(&self) -> LifeId {
        self.life.lock().id.clone()
    }

    pub fn health(&self) -> watch::Receiver<bool> {
        self.health.subscribe()
    }

    /// Stores `now` as the alive time, and says whether that worked.
    pub async fn beat(&self, store: &dyn Store, now: Millis) -> bool {
        self.life.lock().end_if(|alive_at| now - alive_at > LONGEST_GAP);
        let stored = store.set_alive(&self.life(), now).await;
        let healthy = stored.is_ok();
        if healthy {
            self.life.lock().alive_at = Some(now);
        } else {
            self.life.lock().end_if(|_| true);
        }
        if self.health.send_if_modified(|health| std::mem::replace(health, healthy) != healthy) {
            match stored {
                Ok(()) => tracing::info!("the journal is available again"),
                Err(error) => tracing::error!(%error, "matches are paused"),
            }
        }
        healthy
    }
}

pub(super) async fn keep_beating(node: Weak<Node>) {
    while let Some(node) = node.upgrade() {
        let healthy = node.pulse.beat(&*node.store, clock::now()).await;
        drop(node);
        sleep(if healthy { BEAT_PERIOD } else { RETRY_PAUSE }).await;
    }
}

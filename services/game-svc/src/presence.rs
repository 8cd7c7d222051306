//! Who has a socket or has made a request lately. room-svc reads it from SQL to find the idle.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use madang_platform::{
    Platform, clock,
    sql::{LIST_CHUNK, SqlError, sql},
};
use madang_protocol::PlayerId;
use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;

pub struct Presence {
    state: Mutex<PresenceState>,
    open_sockets: Gauge,
}

#[derive(Default)]
struct PresenceState {
    sockets: HashMap<PlayerId, usize>,
    /// Seen since the last time that they were stored.
    recent: HashSet<PlayerId>,
}

/// Counts a player as present until it is dropped.
pub struct SocketGuard<'a>(&'a Presence, PlayerId);

impl Presence {
    pub fn start(platform: &Arc<Platform>) -> Arc<Self> {
        let help = "Sockets that have said hello";
        let open_sockets = platform.metrics.register("open_sockets", help, Gauge::default());
        let presence = Arc::new(Self { state: Mutex::default(), open_sockets });
        platform.tasks.spawn("presence", keep_storing(platform.clone(), presence.clone()));
        presence
    }

    pub fn note(&self, player_id: &PlayerId) {
        self.state.lock().recent.insert(player_id.clone());
    }

    pub fn hold(&self, player_id: &PlayerId) -> SocketGuard<'_> {
        self.open_sockets.inc();
        *self.state.lock().sockets.entry(player_id.clone()).or_default() += 1;
        SocketGuard(self, player_id.clone())
    }

    fn take_present(&self) -> Vec<PlayerId> {
        let mut state = self.state.lock();
        let mut present = std::mem::take(&mut state.recent);
        present.extend(state.sockets.keys().cloned());
        Vec::from_iter(present)
    }
}

impl Drop for SocketGuard<'_> {
    fn drop(&mut self) {
        let Self(presence, player_id) = self;
        presence.open_sockets.dec();
        let mut state = presence.state.lock();
        if let Some(others @ 1..) = state.sockets.remove(player_id).map(|count| count - 1) {
            state.sockets.insert(player_id.clone(), others);
        }
        state.recent.insert(player_id.clone());
    }
}

async fn keep_storing(platform: Arc<Platform>, presence: Arc<Presence>) {
    let mut ticks = clock::every(platform.settings.presence_period());
    loop {
        ticks.tick().await;
        if let Err(error) = store(&platform, presence.take_present()).await {
            tracing::warn!(%error, "cannot store who is present");
        }
    }
}

async fn store(platform: &Platform, mut players: Vec<PlayerId>) -> Result<(), SqlError> {
    // Nodes that lock rows in one order do not deadlock.
    players.sort_unstable();
    let (db, now) = (&platform.db, clock::now());
    for chunk in players.chunks(LIST_CHUNK) {
        sql("INSERT INTO play_presence (player_id, seen_at) VALUES")
            .rows(chunk.iter().map(|player_id| [player_id.into(), now.into()]))
            .ending(
                "ON CONFLICT (player_id) DO UPDATE SET seen_at = excluded.seen_at",
                "ON DUPLICATE KEY UPDATE seen_at = VALUES(seen_at)",
            )
            .run(db)
            .await?;
    }
    // To room-svc, a row this old says the same as none.
    let cutoff = now - 2 * clock::millis(platform.settings.idle_limit());
    sql("DELETE FROM play_presence WHERE seen_at < ?").bind(cutoff).run(db).await.map(drop)
}

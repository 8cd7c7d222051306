//! Who has a socket or has made a request lately. room-svc reads it from SQL to find who is gone.

use std::{collections::HashMap, mem, sync::Arc};

use madang_platform::{
    Platform, clock,
    records::uptime::{self, PRIVATE_ROOM_KEPT, Uptime},
    sql::{Db, LIST_CHUNK, SqlError, sql},
};
use madang_protocol::{Millis, PlayerId};
use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use tokio::{sync::Notify, time::sleep};

use crate::journal::Journal;

/// When each player was last at the table: 0 if they only have a socket.
type Signs = HashMap<PlayerId, Millis>;

pub struct Presence {
    state: Mutex<PresenceState>,
    /// A socket has come to the table. Its player may have been gone, and a start must deal them in.
    arrived: Notify,
    open_sockets: Gauge,
}

#[derive(Default)]
struct PresenceState {
    sockets: HashMap<PlayerId, OpenSockets>,
    /// Not stored yet.
    recent: Signs,
}

#[derive(Default)]
struct OpenSockets {
    all: usize,
    at_table: usize,
}

/// Counts a socket until it is dropped.
pub struct SocketGuard<'a> {
    presence: &'a Presence,
    player_id: PlayerId,
    at_table: bool,
}

impl Presence {
    pub fn start(platform: &Arc<Platform>, journal: Journal) -> Arc<Self> {
        let help = "Sockets that have said hello";
        let open_sockets = platform.metrics.register("open_sockets", help, Gauge::default());
        let presence =
            Arc::new(Self { state: Mutex::default(), arrived: Notify::new(), open_sockets });
        platform.tasks.spawn("presence", keep_storing(platform.clone(), journal, presence.clone()));
        presence
    }

    pub fn note(&self, player_id: &PlayerId) {
        self.state.lock().recent.insert(player_id.clone(), clock::now());
    }

    /// For a request that a client with a socket makes by itself, wherever its player is looking.
    pub fn note_unless_connected(&self, player_id: &PlayerId) {
        let is_connected = self.state.lock().sockets.contains_key(player_id);
        if !is_connected {
            self.note(player_id);
        }
    }

    /// The socket is away from the table until it is told otherwise.
    pub fn hold(&self, player_id: &PlayerId) -> SocketGuard<'_> {
        self.open_sockets.inc();
        self.state.lock().sockets.entry(player_id.clone()).or_default().all += 1;
        SocketGuard { presence: self, player_id: player_id.clone(), at_table: false }
    }

    fn take_signs(&self, with_sockets: bool, now: Millis) -> Signs {
        let mut state = self.state.lock();
        let mut signs = mem::take(&mut state.recent);
        for (player_id, open) in state.sockets.iter().filter(|_| with_sockets) {
            let at = signs.entry(player_id.clone()).or_default();
            if open.at_table > 0 {
                *at = now;
            }
        }
        signs
    }
}

impl SocketGuard<'_> {
    /// The socket has been away from the table `since` then, or with `None` is at it.
    pub fn set_away(&mut self, since: Option<Millis>) {
        if mem::replace(&mut self.at_table, since.is_none()) == self.at_table {
            return;
        }
        let mut state = self.presence.state.lock();
        if let Some(open) = state.sockets.get_mut(&self.player_id) {
            open.at_table = if self.at_table { open.at_table + 1 } else { open.at_table - 1 };
        }
        let at = state.recent.entry(self.player_id.clone()).or_default();
        *at = since.unwrap_or_else(clock::now).max(*at);
        if self.at_table {
            self.presence.arrived.notify_one();
        }
    }
}

impl Drop for SocketGuard<'_> {
    fn drop(&mut self) {
        self.set_away(Some(clock::now()));
        self.presence.open_sockets.dec();
        let mut state = self.presence.state.lock();
        if let Some(open) = state.sockets.remove(&self.player_id).filter(|open| open.all > 1) {
            state.sockets.insert(self.player_id.clone(), OpenSockets { all: open.all - 1, ..open });
        }
    }
}

async fn keep_storing(platform: Arc<Platform>, journal: Journal, presence: Arc<Presence>) {
    let Platform { settings, db, .. } = &*platform;
    let (mut ticks, mut uptime) = (clock::every(settings.sign_period()), Uptime::new(settings));
    let rounds = settings.presence_period().as_micros() / settings.sign_period().as_micros();
    let kept = clock::millis(2 * settings.idle_limit() + PRIVATE_ROOM_KEPT);
    for is_whole in (0..rounds).map(|round| round == 0).cycle() {
        loop {
            tokio::select! {
                biased;
                _ = ticks.tick() => break,
                () = presence.arrived.notified() => {}
            }
            let now = clock::now();
            if store(db, presence.take_signs(false, now), now).await.is_err() {
                uptime.interrupt();
            }
            // A crowd's arrivals share their writes.
            sleep(settings.sign_period() / 10).await;
        }
        let now = clock::now();
        let stored = async {
            store(db, presence.take_signs(is_whole, now), now).await?;
            if is_whole {
                // To room-svc, a row this old says the same as none.
                let old = sql("DELETE FROM play_presence WHERE seen_at < ? AND connected_at < ?");
                old.bind(now - kept).bind(now - kept).run(db).await?;
            }
            // Without its journal a node lets nobody in.
            if !journal.has_lease() {
                return Ok(());
            }
            uptime::store_for_play(db, uptime.extend(now)).await
        };
        if let Err(error) = stored.await {
            if uptime.stretch().is_some() {
                tracing::warn!(%error, "cannot store who is present");
            }
            uptime.interrupt();
        }
    }
}

async fn store(db: &Db, signs: Signs, now: Millis) -> Result<(), SqlError> {
    // Nodes that lock rows in one order do not deadlock.
    let mut signs = Vec::from_iter(signs);
    signs.sort_unstable();
    for chunk in signs.chunks(LIST_CHUNK) {
        sql("INSERT INTO play_presence (player_id, seen_at, connected_at) VALUES")
            .rows(chunk.iter().map(|(player_id, at)| [player_id.into(), (*at).into(), now.into()]))
            .ending(
                "ON CONFLICT (player_id) DO UPDATE SET connected_at = excluded.connected_at,
                    seen_at = MAX(seen_at, excluded.seen_at)",
                "ON DUPLICATE KEY UPDATE connected_at = VALUES(connected_at),
                    seen_at = GREATEST(seen_at, VALUES(seen_at))",
            )
            .run(db)
            .await?;
    }
    Ok(())
}

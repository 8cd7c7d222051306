//! The server's state, measured each minute and kept for the charts.
//!
//! Nothing here counts requests or commands: on a quiet server those would tell who acts at night.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use madang_platform::{
    Platform, clock,
    records::uptime,
    sql::{Db, SqlError, sql},
};
use madang_protocol::Millis;
use serde::Serialize;
use utoipa::ToSchema;

pub const MINUTE: Millis = 60_000;
const KEPT_FOR: Millis = 32 * 24 * 60 * MINUTE;
/// Twice a minute, so that a late round leaves no minute without a sample.
const PERIOD: Duration = Duration::from_secs(30);

/// The server at one moment, or each figure's highest value in a stretch of time.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct Gauges {
    /// People in rooms, spectators included.
    #[schema(example = 31)]
    pub players: i64,
    #[schema(example = 6)]
    pub rooms: i64,
    #[schema(example = 4)]
    pub running_matches: i64,
    /// How long the database took over the plainest query, rounded up.
    #[schema(example = 1)]
    pub database_ms: i64,
    /// Finished matches that the rankings have yet to take in.
    #[schema(example = 0)]
    pub waiting_results: i64,
    /// Webhook deliveries that have neither succeeded nor been given up.
    #[schema(example = 0)]
    pub waiting_deliveries: i64,
}

impl Gauges {
    pub async fn measure(db: &Db) -> Result<Self, SqlError> {
        let began = Instant::now();
        db.ping().await?;
        let database_ms = clock::millis(began.elapsed()) + 1;
        let counts = sql("SELECT (SELECT COUNT(*) FROM room_members WHERE NOT bot),
            (SELECT COUNT(*) FROM rooms),
            (SELECT COUNT(*) FROM rooms r WHERE r.match_id IS NOT NULL AND
                (SELECT 1 FROM match_results f WHERE f.match_id = r.match_id) IS NULL),
            (SELECT COUNT(*) FROM unranked_results),
            (SELECT COUNT(*) FROM webhook_deliveries WHERE due_at IS NOT NULL)");
        let (players, rooms, running_matches, waiting_results, waiting_deliveries) =
            counts.one::<(i64, i64, i64, i64, i64)>(db).await?;
        Ok(Self {
            players,
            rooms,
            running_matches,
            database_ms,
            waiting_results,
            waiting_deliveries,
        })
    }

    pub fn highest(self, other: Self) -> Self {
        Self {
            players: self.players.max(other.players),
            rooms: self.rooms.max(other.rooms),
            running_matches: self.running_matches.max(other.running_matches),
            database_ms: self.database_ms.max(other.database_ms),
            waiting_results: self.waiting_results.max(other.waiting_results),
            waiting_deliveries: self.waiting_deliveries.max(other.waiting_deliveries),
        }
    }
}

/// Whether a game node that has its journal has lately said so.
pub async fn is_playable(platform: &Platform, now: Millis) -> Result<bool, SqlError> {
    let silence = clock::millis((4 * platform.settings.sign_period()).max(PERIOD / 3));
    Ok(uptime::of_play(&platform.db).await?.is_some_and(|it| now - it.until <= silence))
}

/// Every node does it, and the first sample of a minute stays.
pub async fn keep_sampling(platform: Arc<Platform>) {
    let mut ticks = clock::every(PERIOD);
    // Not at once: game-svc may still be starting.
    ticks.tick().await;
    loop {
        ticks.tick().await;
        if let Err(error) = store(&platform, clock::now()).await {
            tracing::warn!(%error, "cannot store this minute's statistics");
        }
    }
}

async fn store(platform: &Platform, now: Millis) -> Result<(), SqlError> {
    let db = &platform.db;
    let (gauges, playable) = (Gauges::measure(db).await?, is_playable(platform, now).await?);
    sql("INSERT INTO stats_samples (minute_at, playable, players, rooms, running_matches,
            database_ms, waiting_results, waiting_deliveries) VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
    .bind(now - now % MINUTE)
    .bind(playable)
    .bind(gauges.players)
    .bind(gauges.rooms)
    .bind(gauges.running_matches)
    .bind(gauges.database_ms)
    .bind(gauges.waiting_results)
    .bind(gauges.waiting_deliveries)
    .ending("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE minute_at = minute_at")
    .run(db)
    .await?;
    let old = sql("DELETE FROM stats_samples WHERE minute_at < ?").bind(now - KEPT_FOR);
    old.run(db).await.map(drop)
}

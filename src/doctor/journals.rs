use anyhow::ensure;
use game_svc::{JournalReport, inspect_journals};
use madang_engine::GameRegistry;
use madang_platform::{Platform, Redis, Settings};
use madang_protocol::RoomId;

use super::Health;

pub async fn check(settings: &Settings, games: &GameRegistry) -> anyhow::Result<Health> {
    let redis = settings.redis_url()?.as_ref().map(Redis::open).transpose()?;
    let report = match Platform::inspect_database(settings).await? {
        Some(db) => inspect_journals(&db, redis.as_ref(), games).await?,
        None => None,
    };
    let Some(JournalReport { sound, damaged, set_aside }) = report else {
        return Ok(Health::of("not read: this release has not run here yet"));
    };
    let lines = |rooms: Vec<(RoomId, String)>, what: &str| -> Vec<String> {
        let line =
            |(room, cause)| format!("room {room}{what}: {cause}").replace(char::is_control, " ");
        rooms.into_iter().map(line).collect()
    };
    let (damaged, warnings) = (lines(damaged, ""), lines(set_aside, " had its journal set aside"));
    ensure!(damaged.is_empty(), "{}", damaged.join("\n"));
    Ok(Health { summary: format!("{sound} replayed"), warnings })
}

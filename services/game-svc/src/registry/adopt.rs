//! Gives an owner to every match and journal that has none, whether or not anybody asks for it.
//!
//! Everything is listed only after a lease has ended. Otherwise a node does the same small amount
//! of work however many matches the others have.

use std::{sync::Arc, time::Duration};

use madang_platform::{clock, sql::sql};
use madang_protocol::RoomId;
use tokio::time::Instant;

use super::RoomRegistry;
use crate::journal::LeaseWatch;

const WATCH_PERIOD: Duration = Duration::from_millis(250);
const TIDY_PERIOD: Duration = Duration::from_secs(30);
/// What a lease leaves behind can be removed a minute after its end, which the last of these sees.
const TIDYINGS_AFTER_A_LEASE: u32 = 4;
const PATROL_PERIOD: Duration = Duration::from_millis(750);
const STARTS_PER_PATROL: u32 = 32;

pub fn start(registry: &Arc<RoomRegistry>) {
    let tasks = &registry.context.platform.tasks;
    tasks.spawn("takeover", follow_leases(registry.clone()));
    tasks.spawn("match patrol", patrol_starts(registry.clone()));
}

/// Other tasks log an outage of either store, and what fails here is tried again.
async fn follow_leases(registry: Arc<RoomRegistry>) {
    let mut watch = LeaseWatch::new(registry.context.journal.clone());
    let (mut ticks, mut is_scan_due) = (clock::every(WATCH_PERIOD), false);
    let (mut tidyings_left, mut next_tidying) = (0, Instant::now());
    loop {
        ticks.tick().await;
        let Ok(has_news) = watch.look().await else { continue };
        if has_news {
            (is_scan_due, tidyings_left) = (true, TIDYINGS_AFTER_A_LEASE);
        }
        if is_scan_due {
            is_scan_due = adopt_matches(&registry).await.is_err();
        }
        if tidyings_left > 0 && Instant::now() >= next_tidying {
            next_tidying = Instant::now() + TIDY_PERIOD;
            match sweep_journals(&registry).await {
                Ok(()) => tidyings_left -= 1,
                Err(error) => tracing::warn!(%error, "cannot list the journals"),
            }
        }
    }
}

async fn adopt_matches(registry: &Arc<RoomRegistry>) -> anyhow::Result<()> {
    let unfinished = sql("SELECT s.room_id FROM match_starts s
         WHERE (SELECT 1 FROM match_results f WHERE f.match_id = s.match_id) IS NULL");
    let rooms = unfinished.all::<(String,)>(&registry.context.platform.db).await?;
    Ok(registry.adopt(rooms.into_iter().map(|(id,)| id.into()).collect()).await?)
}

/// A room between matches has a journal too, and may have been deleted meanwhile.
async fn sweep_journals(registry: &Arc<RoomRegistry>) -> anyhow::Result<()> {
    let journal = &registry.context.journal;
    registry.adopt(journal.rooms().await?).await?;
    Ok(journal.tidy().await?)
}

/// Goes round the starts a few at a time, for a match that no player ever asks a node for.
async fn patrol_starts(registry: Arc<RoomRegistry>) {
    let (mut ticks, mut after) = (clock::every(PATROL_PERIOD), String::new());
    loop {
        ticks.tick().await;
        let page = sql("SELECT s.match_id, s.room_id, f.match_id FROM match_starts s
             LEFT JOIN match_results f ON f.match_id = s.match_id
             WHERE s.match_id > ? ORDER BY s.match_id LIMIT ?");
        let page = page.bind(&after).bind(STARTS_PER_PATROL).all(&registry.context.platform.db);
        let Ok::<Vec<(String, String, Option<String>)>, _>(starts) = page.await else { continue };
        let last_of_full_page = starts.get(STARTS_PER_PATROL as usize - 1);
        after = last_of_full_page.map(|(match_id, ..)| match_id.clone()).unwrap_or_default();
        let unfinished = starts.into_iter().filter(|(.., result)| result.is_none());
        let _ = registry.adopt(unfinished.map(|(_, id, _)| RoomId::from(id)).collect()).await;
    }
}

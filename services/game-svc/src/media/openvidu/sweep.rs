//! Deletes the media rooms that nobody wants and no call is about to delete.
//!
//! The server's own list is the record of what exists, so a kill, a lost journal or a call that
//! took effect late leaves nothing behind.

use std::{collections::HashSet, sync::Weak, time::Duration};

use madang_media::{ListedRoom, Media, MediaError};
use madang_platform::{
    clock,
    sql::{Db, SqlError, sql},
};
use madang_protocol::Provider;

use super::enforcer::{Enforcer, RoomStatus};

const PERIOD: Duration = Duration::from_secs(2);
/// Looking for orphans reads every room's id, so only one sweep in this many does.
const SWEEPS_PER_ORPHAN_SEARCH: u64 = 15;

pub async fn keep_sweeping(enforcer: Weak<Enforcer>, db: Db) {
    let mut ticks = clock::every(PERIOD);
    let mut last_failure = None;
    let mut clean_sweeps = 0_u64;
    loop {
        ticks.tick().await;
        let Some(enforcer) = enforcer.upgrade() else { return };
        let seek_orphans = clean_sweeps.is_multiple_of(SWEEPS_PER_ORPHAN_SEARCH);
        let failure = sweep(&enforcer, seek_orphans.then_some(&db)).await.err();
        match &failure {
            Some(error) if failure != last_failure => tracing::warn!(%error, "video is failing"),
            None if last_failure.is_some() => tracing::info!("video works again"),
            _ => {}
        }
        if failure.is_none() && (clean_sweeps == 0 || last_failure.is_some()) {
            warn_of_misconfiguration(&enforcer.media).await;
        }
        clean_sweeps += u64::from(failure.is_none());
        last_failure = failure;
    }
}

async fn warn_of_misconfiguration(media: &Media) {
    // Version 2's shows in its tokens, and the first of those brings a warning.
    if media.provider() == Provider::OpenVidu3
        && let Ok(Some(misconfiguration)) = media.misconfiguration().await
    {
        tracing::warn!("{misconfiguration}");
    }
}

/// With `db`, it looks for orphans too.
async fn sweep(enforcer: &Enforcer, db: Option<&Db>) -> Result<(), MediaError> {
    let caught_up = enforcer.delete_overdue().await;
    let (mut unwanted, mut unknown) = (Vec::new(), Vec::new());
    for room in enforcer.media.list_rooms().await? {
        match enforcer.status(&room) {
            RoomStatus::Wanted => {}
            RoomStatus::Retired => unwanted.push(room),
            RoomStatus::Unknown => unknown.push(room),
        }
    }
    enforcer.notify_refused();
    if let Some(db) = db.filter(|_| !unknown.is_empty()) {
        match orphans(enforcer, db, unknown).await {
            Ok(orphans) => unwanted.extend(orphans),
            Err(error) => tracing::warn!(%error, "cannot look for media rooms left behind"),
        }
    }
    for room in unwanted {
        enforcer.media.delete_room(&room.name).await?;
    }
    caught_up
}

/// Those of `listed` whose Madang room is gone. A Madang room is older than its media rooms and is
/// read after them, so any node may do this at any time.
async fn orphans(
    enforcer: &Enforcer,
    db: &Db,
    mut listed: Vec<ListedRoom>,
) -> Result<Vec<ListedRoom>, SqlError> {
    let ids: Vec<(String,)> = sql("SELECT id FROM rooms").all(db).await?;
    let living: HashSet<_> =
        ids.into_iter().map(|(id,)| enforcer.media.room_key(&id.into())).collect();
    listed.retain(|room| !living.contains(&room.room_key));
    Ok(listed)
}

//! What `madang doctor` finds in the journals. It takes no room, and changes nothing.

use std::panic::{AssertUnwindSafe, catch_unwind};

use madang_engine::GameRegistry;
use madang_journal::{Contents, JournalError};
use madang_platform::{
    Redis,
    sql::{Db, sql},
};
use madang_protocol::RoomId;
use madang_room::{Progress, pinned_bundle, replay};

use super::{
    home,
    store::{Store, read_whole},
    store_in,
};
use crate::progress;

pub struct JournalReport {
    pub sound: usize,
    /// Each room whose match cannot go on with this build, and why.
    pub damaged: Vec<(RoomId, String)>,
    /// The same for those that a node has dealt with.
    pub set_aside: Vec<(RoomId, String)>,
}

/// Replays every journal. `None` if no server of this release has used the database yet.
pub async fn inspect_journals(
    db: &Db,
    redis: Option<&Redis>,
    games: &GameRegistry,
) -> anyhow::Result<Option<JournalReport>> {
    let tables = sql("SELECT COUNT(*) FROM migrations WHERE name = '0010_outages'");
    match tables.one::<(i64,)>(db).await {
        Ok((1..,)) => {}
        Err(error) if !error.is_refusal() => return Err(error.into()),
        _ => return Ok(None),
    }
    home::inspect(db, redis).await?;
    let store = store_in(db, redis);
    let heads = store.heads().await.map_err(JournalError::from)?;
    let mut rooms: Vec<_> = heads.into_iter().map(|head| head.room).collect();
    rooms.extend(progress::begun_rooms(db).await?);
    rooms.sort();
    rooms.dedup();

    let (mut sound, mut damaged) = (0, Vec::new());
    for room in rooms {
        let mut fault = find_fault(db, &*store, games, &room).await?;
        if fault.is_some() {
            // Its owner may have replaced it in the middle of the first reading.
            fault = find_fault(db, &*store, games, &room).await?;
        }
        match fault {
            Some(cause) => damaged.push((room, cause)),
            None => sound += 1,
        }
    }
    let set_aside = store.list_set_aside().await.map_err(JournalError::from)?;
    let set_aside = set_aside.into_iter().map(|journal| (journal.room, journal.cause)).collect();
    Ok(Some(JournalReport { sound, damaged, set_aside }))
}

async fn find_fault(
    db: &Db,
    store: &dyn Store,
    games: &GameRegistry,
    room: &RoomId,
) -> anyhow::Result<Option<String>> {
    // Before the journal, which only grows meanwhile.
    let progress = progress::read(db, room).await?;

    let chunks = read_whole(store, room).await.map_err(JournalError::from)?;
    let records = match Contents::of(chunks).records() {
        Ok(records) => records,
        Err(damage) => return Ok(Some(damage.to_string())),
    };
    if let Some(hash) = pinned_bundle(&records) {
        madang_bundles::load(db, games, &hash).await?;
    }
    let active = match catch_unwind(AssertUnwindSafe(|| replay(games, &records))) {
        Ok(Ok(state)) => state.active,
        Ok(Err(error)) => return Ok(Some(error.to_string())),
        Err(_) => return Ok(Some("its journal makes the rules panic".into())),
    };
    let Some(Progress { match_id, inputs: had }) = progress else { return Ok(None) };
    Ok(match active.filter(|it| it.start.match_id == match_id).map(|it| it.inputs) {
        None => Some("its journal is lost".into()),
        Some(has) if has < had => Some(format!("its journal went back from {had} inputs to {has}")),
        Some(_) => None,
    })
}

use anyhow::ensure;
use madang_platform::{
    Platform, Settings,
    records::rooms::read_many,
    sql::{LIST_CHUNK, sql},
};
use madang_protocol::RoomId;

use super::Health;

/// Reads every room as the services do.
pub async fn check(settings: &Settings) -> anyhow::Result<Health> {
    let unread = || Ok(Health::of("not read: this release has not run here yet"));
    let Some(db) = Platform::inspect_database(settings).await? else { return unread() };
    if !db.is_migrated().await? {
        return unread();
    }
    let ids = sql("SELECT id FROM rooms").all::<(String,)>(&db).await?;
    let ids = Vec::from_iter(ids.into_iter().map(|(id,)| RoomId::from(id)));
    let (mut sound, mut faults) = (0, Vec::new());
    for chunk in ids.chunks(LIST_CHUNK) {
        let found = read_many(&db, chunk).await?;
        sound += found.rooms.len();
        faults.extend(found.damaged.iter().map(|id| format!("room {id}: its row is damaged")));
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(Health::of(format!("{sound} read")))
}

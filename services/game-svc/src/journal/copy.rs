//! Moves a stopped deployment's journals to another's Redis, for `madang admin migrate`.

use anyhow::{Context, ensure};
use madang_journal::{Change, Edit, Fence, Head, JournalError, LeaseId, Renewal, SetAsideJournal};
use madang_platform::{Platform, clock, sql::LIST_CHUNK};
use madang_protocol::{Millis, RoomId, random_code};

use super::{
    home,
    store::{Store, read_whole, text},
    store_of,
};

/// The tables whose rows [`copy_journals`] moves or replaces, and which no copy of SQL should bring.
pub const JOURNAL_TABLES: [&str; 5] =
    ["journal", "journal_heads", "journal_leases", "journal_set_aside", "journal_store"];

/// Long enough to write the longest journal.
const TERM: Millis = 600_000;

/// Copies every journal as it is, and makes `to`'s Redis its journal store. No server may be
/// running on either. It gives the number of journals, those that were set aside included.
pub async fn copy_journals(from: &Platform, to: &Platform) -> anyhow::Result<usize> {
    let redis = to.redis.as_ref().context("journals are copied only into Redis")?;
    ensure!(
        !home::has_heartbeat(&to.db).await?,
        "a game node is running on the new database: stop it"
    );
    home::take_unused(to, redis).await?;
    let (source, target) = (&*store_of(from), &*store_of(to));
    clear(target).await?;
    let mut copied = 0;
    // These first, since each passes through its room's place.
    for journal in source.list_set_aside().await.map_err(JournalError::from)? {
        let chunks = source.read_set_aside(&journal.id).await.map_err(JournalError::from)?;
        let ending = Edit::SetAside { cause: journal.cause };
        let fence = write(target, &journal.room, &chunks, clock::now(), ending).await?;
        let new_id = SetAsideJournal::id_of(fence);
        let arrived = target.read_set_aside(&new_id).await.map_err(JournalError::from)?;
        ensure!(
            is_same(&arrived, &chunks),
            "the set-aside journal {} did not arrive whole",
            journal.id
        );
        copied += 1;
    }
    let leases = source.leases().await.map_err(JournalError::from)?;
    let heads = source.heads().await.map_err(JournalError::from)?;
    for head in heads.into_iter().filter(|head| head.position.writes > 0) {
        let chunks = read_whole(source, &head.room).await.map_err(JournalError::from)?;
        let alive_at = leases.iter().find(|it| it.id == head.writer).map_or(0, |it| it.renewed_at);
        write(target, &head.room, &chunks, alive_at, Edit::Release).await?;
        let arrived = read_whole(target, &head.room).await.map_err(JournalError::from)?;
        ensure!(
            is_same(&arrived, &chunks),
            "the journal of room {} did not arrive whole",
            head.room
        );
        copied += 1;
    }
    Ok(copied)
}

/// An empty chunk is not stored.
fn is_same(arrived: &[Vec<u8>], sent: &[Vec<u8>]) -> bool {
    let sent = sent.iter().filter(|it| !it.is_empty());
    arrived.iter().map(|it| text(it)).eq(sent.map(|it| text(it)))
}

/// Removes what an earlier try has left, which may be older than what is copied now.
async fn clear(store: &dyn Store) -> Result<(), JournalError> {
    for Head { room, position, writer } in store.heads().await? {
        let delete = Change { room, expected: position, lease: writer, edit: Edit::Delete };
        store.apply(vec![delete]).await?;
    }
    for journal in store.list_set_aside().await? {
        store.forget_set_aside(&journal.id).await?;
    }
    Ok(())
}

/// Writes under a lease that was last renewed at `alive_at`, so the match gets its lost time back.
/// It gives the journal's new fence.
async fn write(
    store: &dyn Store,
    room: &RoomId,
    chunks: &[Vec<u8>],
    alive_at: Millis,
    ending: Edit,
) -> Result<Fence, JournalError> {
    let lease = LeaseId::from(random_code(16));
    let address = "madang admin migrate".into();
    let renewal = Renewal { id: lease.clone(), address, at: alive_at, term: TERM, is_new: true };
    store.renew(&renewal).await?;
    let mut expected = store.open(room, rand::random(), &lease).await?.position;

    let fence: Fence = rand::random();
    let emptying = Edit::Replace { fence, chunk: String::new() };
    let appends = chunks.iter().map(|chunk| Edit::Append { chunk: text(chunk) });
    let changes = [emptying].into_iter().chain(appends).chain([ending]).map(|edit| {
        let change = Change { room: room.clone(), expected, lease: lease.clone(), edit };
        expected = change.next().unwrap_or(expected);
        change
    });
    // Redis, unlike SQL, takes several changes to one room in a batch.
    for batch in Vec::from_iter(changes).chunks(LIST_CHUNK) {
        if store.apply(batch.to_vec()).await?.contains(&false) {
            return Err(JournalError::Fenced);
        }
    }
    store.renew(&Renewal { term: 0, is_new: false, ..renewal }).await?;
    Ok(fence)
}

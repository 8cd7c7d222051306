//! What the rooms of a node share, and the reading and writing that they ask for.

use std::{sync::Arc, time::Duration};

use madang_engine::GameRegistry;
use madang_journal::Write;
use madang_platform::{
    Limiter, Platform,
    records::{
        results::{read as read_result, read_log},
        rooms,
    },
    sql::SqlError,
};
use madang_protocol::{PlayerId, RoomId};
use madang_room::{Completion, Fault, OpenedJournal, RoomCopy, Task, pinned_bundle, replay};
use parking_lot::Mutex;
use tokio::time::timeout;

use crate::{
    cores::Cores,
    draws::Draws,
    journal::{Journal, Opened, Writer},
    media::MediaService,
    metrics::GameMetrics,
    progress::{self, ProgressLog},
    results,
};

/// How long a room's players wait for SQL before its last known copy is used.
const ROOM_READ_PATIENCE: Duration = Duration::from_secs(1);
/// How long they wait to learn who has deleted their account.
const DELETED_READ_PATIENCE: Duration = Duration::from_secs(2);

pub struct RoomContext {
    pub platform: Arc<Platform>,
    pub games: GameRegistry,
    pub journal: Journal,
    pub media: MediaService,
    pub metrics: GameMetrics,
    pub draws: Draws,
    pub replays: Cores,
    pub progress: Arc<ProgressLog>,
    pub chat_limit: Limiter<PlayerId>,
    /// Those that have stored a result since they were last compared with SQL.
    pub ended_rooms: Mutex<Vec<RoomId>>,
}

impl RoomContext {
    pub async fn read_room(&self, room_id: &RoomId) -> Result<Option<RoomCopy>, SqlError> {
        let read_at = self.journal.clock().now();
        let stored = rooms::read(&self.platform.db, room_id).await?;
        Ok(stored.map(|stored| results::copy_of(stored, read_at)))
    }

    pub async fn read_room_quickly(&self, room_id: &RoomId) -> Result<Option<RoomCopy>, SqlError> {
        within(ROOM_READ_PATIENCE, self.read_room(room_id)).await
    }

    /// So that the match finds the script that it is pinned to.
    async fn load_bundle(&self, hash: Option<&str>) -> Result<(), Fault> {
        let Some(hash) = hash else { return Ok(()) };
        madang_bundles::load(&self.platform.db, &self.games, hash).await.map(drop).map_err(fault)
    }

    async fn open(&self, room_id: &RoomId) -> Result<(OpenedJournal, Writer), Fault> {
        let Opened { records, writer, alive_at } = self.journal.open(room_id).await?;
        let bundle = records.as_ref().ok().and_then(|records| pinned_bundle(records));
        self.load_bundle(bundle.as_deref()).await?;
        let (games, count) = (self.games.clone(), records.as_ref().map_or(0, Vec::len));
        let state = self.replays.run(move || Ok(replay(&games, &records?)?)).await;
        let state = state.unwrap_or_else(|| Err(Fault::Broken("the room panicked".into())));
        let (room, progress) = tokio::join!(
            self.read_room_quickly(room_id),
            within(ROOM_READ_PATIENCE, progress::read(&self.platform.db, room_id)),
        );
        let (room, progress) = (room.map_err(fault), progress.map_err(fault));
        Ok((OpenedJournal { state, records: count, alive_at, room, progress }, writer))
    }

    /// `writer` is the room's, from when its journal is opened.
    pub(super) async fn run(
        &self,
        task: Task,
        room_id: &RoomId,
        writer: &mut Option<Writer>,
    ) -> Result<Completion, Fault> {
        let db = &self.platform.db;
        Ok(match task {
            Task::Peek => {
                let records = self.journal.peek(room_id).await?;
                self.load_bundle(pinned_bundle(&records).as_deref()).await?;
                Completion::Peek(records)
            }
            Task::Open => {
                let (journal, opened) = self.open(room_id).await?;
                *writer = Some(opened);
                Completion::Open(Box::new(journal))
            }
            Task::Store(write) => {
                let writer = writer.as_mut().ok_or(Fault::LeaseEnded)?;
                if writer.is_empty() && matches!(write, Write::Replace(_)) {
                    check_space(&self.platform).await?;
                }
                let sets_aside = matches!(write, Write::SetAside { .. });
                writer.write(write).await?;
                self.metrics.set_aside.inc_by(sets_aside.into());
                Completion::Store
            }
            Task::ReadRoom => Completion::ReadRoom(
                self.read_room_quickly(room_id).await.map_err(fault)?.map(Box::new),
            ),
            Task::ReadLog(id) => Completion::ReadLog(read_log(db, &id).await.map_err(fault)?),
            Task::ReadOrder => {
                let order = results::read_order(db, room_id, self.journal.clock().now());
                let order = order.await.map_err(fault)?;
                if order.as_ref().is_some_and(|it| !it.has_begun && it.room.is_some()) {
                    check_space(&self.platform).await?;
                }
                self.load_bundle(order.as_ref().and_then(|it| it.start.bundle())).await?;
                Completion::ReadOrder(order.map(Box::new))
            }
            Task::ReadDeleted { among, finished } => {
                let reading = results::read_deleted(db, &among, finished.as_ref());
                let (players, log) = within(DELETED_READ_PATIENCE, reading).await.map_err(fault)?;
                Completion::ReadDeleted { players, log }
            }
            Task::ReadLeavers(id) => {
                Completion::ReadLeavers(rooms::leavers(db, &id).await.map_err(fault)?)
            }
            Task::Draw(job) => Completion::Draw(self.draws.run(job).await),
            Task::Abandon(result) => {
                results::save(&self.platform, &result, &[]).await.map_err(fault)?;
                self.metrics.abandoned.inc();
                Completion::Abandon
            }
            Task::KeepResult { result, log } => {
                let (match_id, abandoned) = (&result.start.match_id, result.outcome.abandoned);
                if read_result(db, match_id).await.map_err(fault)?.is_none() {
                    results::save(&self.platform, &result, &log).await.map_err(fault)?;
                    tracing::error!(%match_id, abandoned, "the database had lost a match's start or result");
                    self.metrics.abandoned.inc_by(abandoned.into());
                }
                Completion::KeepResult
            }
        })
    }
}

/// In a full Redis, what has begun goes on so that it can end, and nothing new begins.
pub async fn check_space(platform: &Platform) -> Result<(), Fault> {
    let Some(redis) = &platform.redis else { return Ok(()) };
    match redis.is_full().await {
        Ok(false) => Ok(()),
        Ok(true) => {
            Err(Fault::Outage("Redis is at its maxmemory: no new match or journal begins".into()))
        }
        Err(_) => Err(Fault::Outage("Redis takes no writes to the journal".into())),
    }
}

async fn within<T>(
    patience: Duration,
    reading: impl Future<Output = Result<T, SqlError>>,
) -> Result<T, SqlError> {
    timeout(patience, reading).await.unwrap_or(Err(SqlError::TimedOut))
}

fn fault(error: SqlError) -> Fault {
    let kind = if error.is_our_fault() { Fault::Broken } else { Fault::Outage };
    kind(error.to_string())
}

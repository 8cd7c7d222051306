//! What the rooms of a node share, and the reading and writing that they ask for.

use std::{sync::Arc, time::Duration};

use madang_engine::GameRegistry;
use madang_platform::{
    Limiter, Platform,
    records::{results::read_log, rooms},
    sql::SqlError,
};
use madang_protocol::{PlayerId, RoomId};
use madang_room::{Completion, Fault, OpenedJournal, RoomCopy, Task};
use tokio::time::timeout;

use crate::{
    draws::Draws,
    journal::{Journal, Opened, Writer},
    media::MediaService,
    metrics::GameMetrics,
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
    pub chat_limit: Limiter<PlayerId>,
}

impl RoomContext {
    pub async fn read_room_quickly(&self, room_id: &RoomId) -> Result<Option<RoomCopy>, SqlError> {
        let reading = rooms::read(&self.platform.db, room_id);
        Ok(within(ROOM_READ_PATIENCE, reading).await?.map(results::copy_of))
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
            Task::Peek => Completion::Peek(self.journal.peek(room_id).await?),
            Task::Open => {
                let Opened { records, writer: opened, alive_at } =
                    self.journal.open(room_id).await?;
                *writer = Some(opened);
                let room = self.read_room_quickly(room_id).await.map_err(fault);
                Completion::Open(Box::new(OpenedJournal { records, alive_at, room }))
            }
            Task::Store(write) => {
                writer.as_mut().ok_or(Fault::LeaseEnded)?.write(write).await?;
                Completion::Store
            }
            Task::ReadLog(id) => Completion::ReadLog(read_log(db, &id).await.map_err(fault)?),
            Task::ReadOrder => {
                let order = results::read_order(db, room_id).await.map_err(fault)?;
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
        })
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

//! This node's rooms: starting their tasks, finding their owners, and handing them over.

mod adopt;
mod sync;
mod table;

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use madang_platform::ApiError;
use madang_protocol::{PlayerId, Rejection, RoomId};
use madang_room::{Exit, Message, recovering};
use parking_lot::Mutex;
use tokio::time::timeout;
use tracing::Instrument;

pub use self::table::RoomTable;
use crate::{
    actor::{RoomActor, RoomContext, RoomHandle},
    journal::JournalError,
};

const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a room that this build cannot play is left to other nodes, unless a player asks for it.
const UNSUPPORTED_PAUSE: Duration = Duration::from_secs(30);

pub struct RoomRegistry {
    context: Arc<RoomContext>,
    table: RoomTable,
    /// When each was last found to need another build.
    unsupported: Mutex<HashMap<RoomId, Instant>>,
    /// The latest reading of rooms from SQL failed.
    sql_is_failing: AtomicBool,
}

impl RoomRegistry {
    /// Starts to bring back the matches that were running.
    pub fn start(context: Arc<RoomContext>, table: RoomTable) -> Arc<Self> {
        let (unsupported, sql_is_failing) = Default::default();
        let registry = Arc::new(Self { context, table, unsupported, sql_is_failing });
        sync::start(&registry);
        adopt::start(&registry);
        registry
    }

    /// The room's task, which has been told how the room stands in SQL at this moment. So what
    /// room-svc has just done shows at once.
    pub async fn enter(
        self: &Arc<Self>,
        room_id: &RoomId,
        player_id: &PlayerId,
    ) -> Result<RoomHandle, ApiError> {
        let copy = match self.table.find(room_id) {
            Some(running) => {
                let read = self.context.read_room_quickly(room_id).await;
                self.sql_is_failing.store(read.is_err(), Relaxed);
                let Ok(copy) = read else { return without_sql(running, player_id).await };
                copy
            }
            None => self.context.read_room(room_id).await?,
        };
        let copy = copy.ok_or_else(Rejection::room_not_found)?;
        copy.room.member(player_id).ok_or_else(Rejection::not_a_member)?;
        let room = self.wake(room_id).ok_or_else(recovering)?;
        room.send(Message::Room(Some(Box::new(copy)))).await;
        Ok(room)
    }

    /// As [`Self::enter`], but a move in a match does not wait for SQL once that is known to hang.
    pub async fn enter_to_play(
        self: &Arc<Self>,
        room_id: &RoomId,
        player_id: &PlayerId,
    ) -> Result<RoomHandle, ApiError> {
        match self.table.find(room_id).filter(|_| self.sql_is_failing.load(Relaxed)) {
            Some(running) => without_sql(running, player_id).await,
            None => self.enter(room_id, player_id).await,
        }
    }

    /// Takes a member's room if it has no owner, and gives its owner if that is another node. Of
    /// two nodes that try at once, the one that loses learns who won.
    pub async fn take_or_find_owner(
        self: &Arc<Self>,
        room_id: &RoomId,
        player_id: &PlayerId,
    ) -> Result<Option<String>, ApiError> {
        if let Some(room) = self.table.find(room_id) {
            return Ok(room.other_owner().await?);
        }
        if let Some(owner) = self.other_owner(room_id).await? {
            return Ok(Some(owner));
        }
        match self.enter(room_id, player_id).await {
            Ok(room) => Ok(room.other_owner().await?),
            // The handler refuses it, after its own checks.
            Err(error) if error.rejection.status < 500 => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Whether this node has the room, as far as it knows without asking.
    pub fn is_here(&self, room_id: &RoomId) -> bool {
        self.table.find(room_id).is_some_and(|room| room.is_here())
    }

    /// The address of the room's owner, if that is another node.
    pub async fn other_owner(&self, room_id: &RoomId) -> Result<Option<String>, Rejection> {
        let journal = &self.context.journal;
        let owners = async {
            journal.lease().await?;
            journal.other_owners(std::slice::from_ref(room_id)).await
        };
        Ok(owners.await.map_err(|_| recovering())?.remove(room_id))
    }

    /// The room's task, started if there is none. It ends if another node owns the room.
    fn wake(self: &Arc<Self>, room_id: &RoomId) -> Option<RoomHandle> {
        self.table.find_or_insert(room_id, || {
            let (mut actor, handle) = RoomActor::new(self.context.clone(), room_id.clone());
            let span = tracing::error_span!(parent: None, "room", %room_id);
            let (registry, room_id) = (self.clone(), room_id.clone());
            let task = async move {
                if let Exit::Unsupported(cause) = actor.run().await {
                    registry.note_unsupported(&room_id, &cause);
                }
                // Before the actor is dropped, so that whoever it sends away does not find it again.
                registry.table.remove(&room_id);
            };
            self.context.platform.tasks.spawn("room", task.instrument(span));
            handle
        })
    }

    fn note_unsupported(&self, room_id: &RoomId, cause: &str) {
        self.unsupported.lock().entry(room_id.clone()).or_insert_with(|| {
            tracing::warn!(cause, "the room is left to a node that can play it");
            Instant::now()
        });
    }

    /// Takes on those of `rooms` that have no owner.
    async fn adopt(self: &Arc<Self>, mut rooms: Vec<RoomId>) -> Result<(), JournalError> {
        {
            let mut unsupported = self.unsupported.lock();
            unsupported.retain(|_, since| since.elapsed() < UNSUPPORTED_PAUSE);
            rooms.retain(|room_id| !unsupported.contains_key(room_id));
        }
        rooms.retain(|room_id| self.table.find(room_id).is_none());
        let owners = self.context.journal.other_owners(&rooms).await?;
        rooms.iter().filter(|id| !owners.contains_key(id)).for_each(|id| drop(self.wake(id)));
        Ok(())
    }

    /// Hands every room over, and tells its sockets to reconnect.
    pub async fn drain(&self) {
        let rooms = self.table.close();
        // First, so that whoever is sent away finds the room free.
        if let Err(error) = self.context.journal.resign().await {
            tracing::warn!(%error, "other nodes will have to wait for this one's lease to run out");
        }
        if timeout(DRAIN_TIMEOUT, join_all(rooms.iter().map(RoomHandle::stop))).await.is_err() {
            tracing::warn!("some rooms did not stop in time, and will recover from their journals");
        }
        let _ =
            timeout(FLUSH_TIMEOUT, self.context.progress.flush(&self.context.platform.db)).await;
    }
}

/// The room's last copy lets its members play on, but cannot show that someone has not just joined.
async fn without_sql(room: RoomHandle, player_id: &PlayerId) -> Result<RoomHandle, ApiError> {
    room.flush(player_id).await.map_err(|_| recovering())?;
    Ok(room)
}

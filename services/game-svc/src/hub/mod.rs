//! This node's rooms, and what they share.

mod draws;
mod meters;
mod peers;
mod presence;
mod watch;

use std::{
    collections::HashMap,
    sync::{
        Arc, OnceLock, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::join_all;
use madang_engine::GameRegistry;
use madang_platform::{
    ApiError, Platform,
    records::rooms::{self, StoredRoom},
    sql::SqlError,
};
use madang_protocol::{PlayerId, Rejection, RoomId};
use parking_lot::Mutex;
use tokio::{
    runtime::Handle,
    sync::{SetOnce, watch::Sender},
    time::timeout,
};

pub use self::peers::{CONNECT_TIMEOUT, FORWARDED, to_owner};
use self::{draws::Draws, meters::Meters, peers::Peers, presence::Presence};
use crate::{
    journal::{Journal, JournalError},
    limits::Limits,
    media::{MediaBackend, MediaService, OnGrantsChanged},
    room::{self, Message, RoomHandle},
};

/// How long a running room's players wait for SQL before its last known copy is used.
const ROOM_READ_PATIENCE: Duration = Duration::from_secs(1);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Hub {
    pub platform: Arc<Platform>,
    pub games: GameRegistry,
    pub journal: Journal,
    pub media: MediaService,
    pub limits: Limits,
    pub presence: Presence,
    pub draws: Draws,
    pub meters: Meters,
    /// Set when the node begins to stop.
    pub stopping: SetOnce<()>,
    /// Rooms and sockets share it, so that a command seldom has to wake another thread.
    pub runtime: Handle,
    /// Each socket's task holds a receiver until it has closed.
    pub sockets: Sender<()>,
    pub peers: Peers,
    /// The latest reading of rooms from SQL failed.
    sql_is_failing: AtomicBool,
    /// `None` once the node is stopping.
    rooms: Mutex<Option<HashMap<RoomId, RoomHandle>>>,
}

impl Hub {
    pub fn start(
        platform: Arc<Platform>,
        games: GameRegistry,
        media: MediaBackend,
    ) -> anyhow::Result<Arc<Self>> {
        let itself = Arc::new(OnceLock::<Weak<Self>>::new());
        let nudge = {
            let itself = itself.clone();
            move |room_id: &RoomId, players| {
                let room = itself.get().and_then(Weak::upgrade).and_then(|hub| hub.find(room_id));
                room.inspect(|room| _ = room.offer(Message::GrantsChanged(players)));
            }
        };
        let hub = Arc::new(Self {
            journal: Journal::start(&platform, platform.settings.peer_address()?),
            media: MediaService::start(&platform, media, Arc::new(nudge) as OnGrantsChanged)?,
            limits: Limits::new(&platform),
            presence: Presence::new(&platform.metrics),
            draws: Draws::new(),
            meters: Meters::new(&platform.metrics),
            stopping: SetOnce::new(),
            runtime: Handle::current(),
            sockets: Sender::new(()),
            peers: Peers::new()?,
            sql_is_failing: AtomicBool::new(false),
            rooms: Mutex::new(Some(HashMap::new())),
            platform,
            games,
        });
        itself.get_or_init(|| Arc::downgrade(&hub));
        tokio::spawn(presence::keep_storing(hub.clone()));
        watch::start(&hub);
        Ok(hub)
    }

    /// The room's task, which has been told how the room stands in SQL at this moment. So what
    /// room-svc has just done shows at once.
    pub async fn enter(
        self: &Arc<Self>,
        room_id: &RoomId,
        player_id: &PlayerId,
    ) -> Result<RoomHandle, ApiError> {
        self.presence.note(player_id);
        let stored = match (self.read_room(room_id).await, self.find(room_id)) {
            (Ok(stored), _) => stored.ok_or_else(Rejection::room_not_found)?,
            (Err(_), Some(running)) => return Ok(running),
            (Err(error), None) => return Err(error.into()),
        };
        stored.room.member(player_id).ok_or_else(Rejection::not_a_member)?;
        let room = self.wake(room_id).ok_or_else(room::recovering)?;
        room.tell(Message::Room(Some(Box::new(stored)))).await;
        Ok(room)
    }

    /// As [`Self::enter`], but a move in a match does not wait for SQL once that is known to hang.
    pub async fn enter_to_play(
        self: &Arc<Self>,
        room_id: &RoomId,
        player_id: &PlayerId,
    ) -> Result<RoomHandle, ApiError> {
        match self.find(room_id).filter(|_| self.sql_is_failing.load(Relaxed)) {
            Some(running) => Ok(running),
            None => self.enter(room_id, player_id).await,
        }
    }

    /// Whether there is no need to ask who owns the room.
    pub fn is_surely_here(&self, room_id: &RoomId) -> bool {
        self.find(room_id).is_some()
    }

    /// The address of the room's owner, if that is another node.
    pub async fn other_owner(&self, room_id: &RoomId) -> Result<Option<String>, ApiError> {
        if self.is_surely_here(room_id) {
            return Ok(None);
        }
        let owners = async {
            self.journal.lease().await?;
            self.journal.other_owners(std::slice::from_ref(room_id)).await
        };
        Ok(owners.await.map_err(|_| room::recovering())?.remove(room_id))
    }

    pub async fn read_room(&self, room_id: &RoomId) -> Result<Option<StoredRoom>, SqlError> {
        let reading = rooms::read(&self.platform.db, room_id);
        if self.find(room_id).is_none() {
            return reading.await;
        }
        let read = timeout(ROOM_READ_PATIENCE, reading).await.unwrap_or(Err(SqlError::TimedOut));
        self.sql_is_failing.store(read.is_err(), Relaxed);
        read
    }

    fn find(&self, room_id: &RoomId) -> Option<RoomHandle> {
        self.rooms.lock().as_ref()?.get(room_id).cloned()
    }

    fn all(&self) -> Vec<(RoomId, RoomHandle)> {
        let rooms = self.rooms.lock();
        rooms.iter().flatten().map(|(id, room)| (id.clone(), room.clone())).collect()
    }

    /// The room's task, started if there is none. It ends if another node owns the room.
    fn wake(self: &Arc<Self>, room_id: &RoomId) -> Option<RoomHandle> {
        let mut rooms = self.rooms.lock();
        let entry = rooms.as_mut()?.entry(room_id.clone());
        Some(entry.or_insert_with(|| room::spawn(self.clone(), room_id.clone())).clone())
    }

    /// Takes on those of `rooms` that have no owner.
    async fn adopt(self: &Arc<Self>, mut rooms: Vec<RoomId>) -> Result<(), JournalError> {
        rooms.retain(|room_id| self.find(room_id).is_none());
        let owners = self.journal.other_owners(&rooms).await?;
        rooms.iter().filter(|id| !owners.contains_key(id)).for_each(|id| drop(self.wake(id)));
        Ok(())
    }

    /// The room's task is ending.
    pub fn forget(&self, room_id: &RoomId) {
        self.media.release(room_id);
        if let Some(rooms) = self.rooms.lock().as_mut() {
            rooms.remove(room_id);
        }
    }

    /// Hands every room over, and tells its sockets to reconnect.
    pub async fn drain(&self) {
        let rooms = self.rooms.lock().take().unwrap_or_default();
        let _ = self.stopping.set(());
        // First, so that whoever is sent away finds the room free.
        if let Err(error) = self.journal.resign().await {
            tracing::warn!(%error, "other nodes will have to wait for this one's lease to run out");
        }
        if timeout(DRAIN_TIMEOUT, join_all(rooms.values().map(RoomHandle::stop))).await.is_err() {
            tracing::warn!("some rooms did not stop in time, and will recover from their journals");
        }
        let _ = timeout(CLOSE_TIMEOUT, self.sockets.closed()).await;
    }
}

//! Puts one game node together. Handlers see all of it, and nothing below them does.

use std::{sync::Arc, time::Duration};

use madang_engine::GameRegistry;
use madang_platform::Platform;
use madang_protocol::RoomId;
use madang_room::Message;
use tokio::time::timeout;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    actor::RoomContext,
    cores::Cores,
    draws::Draws,
    journal::Journal,
    limits::{self, Limits},
    media::{MediaBackend, MediaService, OnGrantsChanged},
    metrics::GameMetrics,
    peers::Peers,
    presence::Presence,
    progress::ProgressLog,
    registry::{RoomRegistry, RoomTable},
};

/// How long a stopping node waits for its sockets to be told.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Node {
    pub platform: Arc<Platform>,
    pub games: GameRegistry,
    pub rooms: Arc<RoomRegistry>,
    pub journal: Journal,
    pub media: MediaService,
    pub metrics: GameMetrics,
    pub limits: Limits,
    pub presence: Arc<Presence>,
    pub peers: Peers,
    pub sockets: TaskTracker,
    pub stopping: CancellationToken,
}

impl Node {
    pub async fn start(
        platform: Arc<Platform>,
        games: GameRegistry,
        media: MediaBackend,
    ) -> anyhow::Result<Self> {
        let table = RoomTable::new();
        let on_grants_changed: OnGrantsChanged = {
            let table = table.clone();
            Arc::new(move |room_id: &RoomId, players| {
                if let Some(room) = table.find(room_id) {
                    room.try_send(Message::GrantsChanged(players));
                }
            })
        };
        let journal = Journal::start(&platform, platform.settings.peer_address()?).await?;
        let media = MediaService::start(&platform, media, on_grants_changed)?;
        let metrics = GameMetrics::new(&platform.metrics);
        let context = RoomContext {
            platform: platform.clone(),
            games: games.clone(),
            journal: journal.clone(),
            media: media.clone(),
            metrics: metrics.clone(),
            draws: Draws::new(),
            replays: Cores::new(),
            progress: ProgressLog::start(&platform),
            ended_rooms: Default::default(),
            chat_limit: platform.limiter(limits::CHAT),
        };
        Ok(Self {
            rooms: RoomRegistry::start(Arc::new(context), table),
            games,
            presence: Presence::start(&platform, journal.clone()),
            journal,
            media,
            metrics,
            limits: Limits::new(&platform),
            peers: Peers::new()?,
            sockets: TaskTracker::new(),
            stopping: CancellationToken::new(),
            platform,
        })
    }

    pub async fn drain(&self) {
        self.stopping.cancel();
        self.rooms.drain().await;
        self.media.shutdown();
        self.sockets.close();
        let _ = timeout(CLOSE_TIMEOUT, self.sockets.wait()).await;
    }
}

//! Keeps those inside one media room to their rights, on a server that can change a connection.
//!
//! Such a server still honours a player's earlier tokens, unless a proxy checks them first. Whoever
//! comes back with one is put right at the next look, and the room is then replaced, so that it
//! works only once.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::future::join_all;
use madang_media::{Connection, Media, MediaError, Permission};
use madang_protocol::PlayerId;
use tokio::{sync::watch, time::timeout};

use crate::{journal::Lease, media::plan::MediaRoom};

/// The pause between looks while somebody has a way to be heard who must not be.
const CLOSE_WATCH: Duration = Duration::from_millis(200);
const LOOSE_WATCH: Duration = Duration::from_secs(2);

/// What a plan says of one media room, in the server's words.
pub(super) struct RoomPermissions {
    by_identity: HashMap<String, Permission>,
    pause: Duration,
    lease: Lease,
}

impl RoomPermissions {
    pub fn of(room: &MediaRoom, identity: impl Fn(&PlayerId) -> String, lease: Lease) -> Self {
        let members = &room.admitted.members;
        // The server would take sound that is labelled as a camera.
        let may_smuggle = members.values().any(|it| it.camera && !it.microphone);
        let is_close = may_smuggle || !room.outstanding.is_empty();
        Self {
            by_identity: members.iter().map(|(player, it)| (identity(player), *it)).collect(),
            pause: if is_close { CLOSE_WATCH } else { LOOSE_WATCH },
            lease,
        }
    }

    pub fn of_identity(&self, identity: &str) -> Option<Permission> {
        self.by_identity.get(identity).copied()
    }

    fn are_exceeded_by(&self, connection: &Connection) -> bool {
        !self.of_identity(&connection.identity).unwrap_or_default().covers(connection.permission)
    }
}

pub(super) struct Watcher {
    media: Media,
    name: String,
    permissions: watch::Receiver<Arc<RoomPermissions>>,
    /// The permissions at the last look, and the connections that it found.
    last_look: Option<(Arc<RoomPermissions>, HashSet<String>)>,
    is_breached: bool,
}

impl Watcher {
    pub fn new(
        media: Media,
        name: String,
        permissions: watch::Receiver<Arc<RoomPermissions>>,
    ) -> Self {
        Self { media, name, permissions, last_look: None, is_breached: false }
    }

    /// Looks at each change of the permissions and after each pause, until their sender is dropped.
    pub async fn run(mut self, ask_for_replacement: impl Fn()) {
        let retries = ExponentialBuilder::new().with_min_delay(CLOSE_WATCH * 2);
        let mut pauses = retries.build();
        loop {
            let pause = match self.look(&ask_for_replacement).await {
                Ok(pause) => {
                    pauses = retries.build();
                    pause
                }
                // The sweep is what tells of a failing server.
                Err(error) => {
                    tracing::debug!(%error, "cannot look into a media room");
                    pauses.next().unwrap_or(LOOSE_WATCH)
                }
            };
            // Asked each time, since a room that is busy drops the request.
            if self.is_breached {
                ask_for_replacement();
            }
            if let Ok(Err(_dropped)) = timeout(pause, self.permissions.changed()).await {
                return;
            }
        }
    }

    /// Gives the pause until the next look.
    async fn look(&mut self, ask_for_replacement: impl Fn()) -> Result<Duration, MediaError> {
        let connections = self.media.connections(&self.name).await?;
        // Read after the list, so that they are no older than any token in it.
        let permissions = self.permissions.borrow_and_update().clone();
        if !permissions.lease.is_current() || self.permissions.has_changed().is_err() {
            return Ok(LOOSE_WATCH);
        }
        if connections.iter().any(|it| permissions.are_exceeded_by(it) && self.came_back(it)) {
            tracing::info!("somebody came back to a media room with an old token: replacing it");
            self.is_breached = true;
            ask_for_replacement();
        }
        let outcomes = join_all(connections.iter().map(|it| self.correct(it, &permissions))).await;
        let mut failed = connections.iter().zip(&outcomes).filter(|(_, outcome)| outcome.is_err());
        self.is_breached |= failed.any(|(connection, _)| permissions.are_exceeded_by(connection));

        let pause = permissions.pause;
        self.last_look = Some((permissions, connections.into_iter().map(|it| it.id).collect()));
        outcomes.into_iter().collect::<Result<(), _>>().map(|()| pause)
    }

    /// Whether it is new since the last look, with a right that was gone by then.
    fn came_back(&self, connection: &Connection) -> bool {
        self.last_look.as_ref().is_some_and(|(permissions, found)| {
            !found.contains(&connection.id) && permissions.are_exceeded_by(connection)
        })
    }

    async fn correct(
        &self,
        connection: &Connection,
        permissions: &RoomPermissions,
    ) -> Result<(), MediaError> {
        match permissions.of_identity(&connection.identity).filter(|_| !connection.is_irregular) {
            Some(due) if due == connection.permission => Ok(()),
            Some(due) => self.media.set_permission(&self.name, connection, due).await,
            None => self.media.disconnect(&self.name, connection).await,
        }
    }
}

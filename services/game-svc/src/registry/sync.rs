//! Keeps this node's rooms in step with SQL: at once on a notification, and on a timer for lost notifications.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::FutureExt;
use madang_platform::{
    clock,
    records::rooms,
    sql::{LIST_CHUNK, SqlError, sql},
};
use madang_protocol::{Notification, RoomId, RoomStatus};
use madang_room::{Message, RoomCopy};
use tokio::time::sleep;

use super::RoomRegistry;
use crate::results::copy_of;

/// Open sockets learn of a leave or a kick within a second, notification or no notification.
const POLL_PERIOD: Duration = Duration::from_millis(750);
const LEASE_POLL_PAUSE: Duration = Duration::from_millis(100);

pub fn start(registry: &Arc<RoomRegistry>) {
    let tasks = &registry.context.platform.tasks;
    tasks.spawn(
        "room sync",
        RoomSync { registry: registry.clone(), delivered: HashMap::new() }.run(),
    );
    tasks.spawn("lease watch", pause_in_outages(registry.clone()));
}

/// A room's version, and the match that it is playing. SQL can lose a result, which has no version.
type Revision = (i64, StoredId);
type StoredId = Option<Vec<u8>>;

struct RoomSync {
    registry: Arc<RoomRegistry>,
    /// What each room's task was last sent.
    delivered: HashMap<RoomId, Revision>,
}

impl RoomSync {
    async fn run(mut self) {
        let mut notifications = self.registry.context.platform.bus.subscribe();
        let mut ticks = clock::every(POLL_PERIOD);
        let mut was_failing = false;
        loop {
            let mut next = Some(tokio::select! {
                notification = notifications.next() => notification,
                _ = ticks.tick() => Notification::CatchUp,
            });
            let (mut changed, mut catch_up) = (HashSet::new(), false);
            while let Some(notification) = next {
                match notification {
                    // A room without a task goes to the first node that a player asks.
                    Notification::RoomChanged { room_id }
                    | Notification::MatchStarted { room_id } => {
                        changed.extend(self.registry.table.find(&room_id).map(|_| room_id));
                    }
                    Notification::CatchUp => catch_up = true,
                    Notification::ResultStored { .. } => {}
                }
                next = notifications.next().now_or_never();
            }
            let round = self.round(changed, catch_up).await;
            if let (Err(error), false) = (&round, was_failing) {
                tracing::warn!(%error, "cannot read rooms: matches go on with the last copies");
            }
            was_failing = round.is_err();
            if catch_up {
                self.registry.sql_is_failing.store(was_failing, Relaxed);
            }
        }
    }

    async fn round(
        &mut self,
        mut changed: HashSet<RoomId>,
        catch_up: bool,
    ) -> Result<(), SqlError> {
        if catch_up {
            changed.extend(self.outdated().await?);
        }
        for chunk in Vec::from_iter(changed).chunks(LIST_CHUNK) {
            let read_at = self.registry.context.journal.clock().now();
            let found = rooms::read_many(&self.registry.context.platform.db, chunk).await?;
            let rooms::Found { rooms: found, damaged } = found;
            let mut found: HashMap<_, _> =
                found.into_iter().map(|stored| (stored.room.id.clone(), stored)).collect();
            // A damaged room is not a deleted one: it goes on with its last copy.
            for room_id in chunk.iter().filter(|room_id| !damaged.contains(room_id)) {
                let stored = found.remove(room_id).map(|it| Box::new(copy_of(it, read_at)));
                let version = stored.as_deref().map(revision_of);
                let taken = self
                    .registry
                    .table
                    .find(room_id)
                    .is_some_and(|it| it.try_send(Message::Room(stored)));
                self.delivered.extend(version.filter(|_| taken).map(|it| (room_id.clone(), it)));
            }
        }
        Ok(())
    }

    /// The rooms whose tasks have not been sent their latest version, or their deletion.
    async fn outdated(&mut self) -> Result<HashSet<RoomId>, SqlError> {
        let here: Vec<_> =
            self.registry.table.all().into_iter().map(|(room_id, _)| room_id).collect();
        let mut outdated: HashSet<_> = here.iter().cloned().collect();
        self.delivered.retain(|room_id, _| outdated.contains(room_id));
        // If SQL loses a result at once, its room looks as it did when it was last sent.
        for room_id in std::mem::take(&mut *self.registry.context.ended_rooms.lock()) {
            self.delivered.remove(&room_id);
        }
        for chunk in here.chunks(LIST_CHUNK) {
            let versions = sql("SELECT r.id, CAST(r.version AS SIGNED), r.match_id, f.match_id
                 FROM rooms r LEFT JOIN match_results f ON f.match_id = r.match_id WHERE r.id IN");
            // As bytes, so that one damaged row does not fail them all.
            let versions: Vec<(String, i64, StoredId, StoredId)> =
                versions.list(chunk).all(&self.registry.context.platform.db).await?;
            for (room_id, version, latest, finished) in versions {
                let (room_id, playing) =
                    (RoomId::from(room_id), latest.filter(|_| finished.is_none()));
                if self.delivered.get(&room_id) == Some(&(version, playing)) {
                    outdated.remove(&room_id);
                }
            }
        }
        Ok(outdated)
    }
}

fn revision_of(RoomCopy { version, room, .. }: &RoomCopy) -> Revision {
    let playing = room.match_id.as_ref().filter(|_| room.status == RoomStatus::Playing);
    (*version, playing.map(|id| id.as_str().into()))
}

/// No clock may run, and nothing be shown, under a lease that is over.
async fn pause_in_outages(registry: Arc<RoomRegistry>) {
    loop {
        let Ok(lease) = registry.context.journal.lease().await else {
            sleep(LEASE_POLL_PAUSE).await;
            continue;
        };
        registry.context.metrics.has_lease.set(1);
        lease.ended().await;
        registry.context.metrics.has_lease.set(0);
        // A room too busy to take this finds out in its next round.
        registry.table.all().iter().for_each(|(_, room)| _ = room.try_send(Message::Wake));
    }
}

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
use madang_protocol::{Notification, RoomId};
use madang_room::Message;
use tokio::time::sleep;

use super::RoomRegistry;
use crate::results::copy_of;

/// Open sockets learn of a leave or a kick within a second, notification or no notification.
const POLL_PERIOD: Duration = Duration::from_millis(750);
/// How often journals are looked for that have no task, such as those of rooms deleted meanwhile.
const SWEEP_PERIOD: Duration = Duration::from_secs(30);
const LEASE_POLL_PAUSE: Duration = Duration::from_millis(100);

pub fn start(registry: &Arc<RoomRegistry>) {
    let tasks = &registry.context.platform.tasks;
    tasks.spawn(
        "room sync",
        RoomSync { registry: registry.clone(), delivered: HashMap::new() }.run(),
    );
    tasks.spawn("match adoption", adopt_matches(registry.clone()));
    tasks.spawn("journal sweep", sweep_journals(registry.clone()));
    tasks.spawn("lease watch", pause_in_outages(registry.clone()));
}

struct RoomSync {
    registry: Arc<RoomRegistry>,
    /// The version that each room's task was last sent.
    delivered: HashMap<RoomId, i64>,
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
            let found = rooms::read_many(&self.registry.context.platform.db, chunk).await?;
            let rooms::Found { rooms: found, damaged } = found;
            let mut found: HashMap<_, _> =
                found.into_iter().map(|stored| (stored.room.id.clone(), stored)).collect();
            // A damaged room is not a deleted one: it goes on with its last copy.
            for room_id in chunk.iter().filter(|room_id| !damaged.contains(room_id)) {
                let stored = found.remove(room_id).map(copy_of).map(Box::new);
                let version = stored.as_ref().map(|stored| stored.version);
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
        for chunk in here.chunks(LIST_CHUNK) {
            let versions =
                sql("SELECT id, CAST(version AS SIGNED) FROM rooms WHERE id IN").list(chunk);
            for (room_id, version) in
                versions.all::<(String, i64)>(&self.registry.context.platform.db).await?
            {
                let room_id = RoomId::from(room_id);
                if self.delivered.get(&room_id) == Some(&version) {
                    outdated.remove(&room_id);
                }
            }
        }
        Ok(outdated)
    }
}

/// Gives every unfinished match an owner, whether or not anybody asks for it.
async fn adopt_matches(registry: Arc<RoomRegistry>) {
    let mut ticks = clock::every(POLL_PERIOD);
    loop {
        ticks.tick().await;
        let unfinished = sql("SELECT s.room_id FROM match_starts s
             WHERE (SELECT 1 FROM match_results f WHERE f.match_id = s.match_id) IS NULL");
        // Other tasks log an outage of either store.
        if let Ok(rooms) = unfinished.all::<(String,)>(&registry.context.platform.db).await {
            let _ = registry.adopt(rooms.into_iter().map(|(id,)| id.into()).collect()).await;
        }
    }
}

async fn sweep_journals(registry: Arc<RoomRegistry>) {
    let mut ticks = clock::every(SWEEP_PERIOD);
    loop {
        ticks.tick().await;
        if let Err(error) =
            async { registry.adopt(registry.context.journal.rooms().await?).await }.await
        {
            tracing::warn!(%error, "cannot list the journals");
        }
    }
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

//! Keeps this node's rooms in step with SQL: at once on a hint, and on a timer for lost hints.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use futures_util::FutureExt;
use madang_platform::{
    clock,
    records::rooms,
    sql::{LIST_CHUNK, SqlError, sql},
};
use madang_protocol::{Hint, RoomId};

use super::Hub;
use crate::room::Message;

/// Open sockets learn of a leave or a kick within a second, hint or no hint.
const POLL_PERIOD: Duration = Duration::from_millis(750);
/// How often journals are looked for that have no task, such as those of rooms deleted meanwhile.
const SWEEP_PERIOD: Duration = Duration::from_secs(30);

pub fn start(hub: &Arc<Hub>) {
    tokio::spawn(Watch { hub: hub.clone(), delivered: HashMap::new() }.run());
    tokio::spawn(sweep_journals(hub.clone()));
    tokio::spawn(pause_in_outages(hub.clone()));
}

struct Watch {
    hub: Arc<Hub>,
    /// The version that each room's task was last sent.
    delivered: HashMap<RoomId, i64>,
}

impl Watch {
    async fn run(mut self) {
        let mut hints = self.hub.platform.bus.subscribe();
        let mut ticks = clock::every(POLL_PERIOD);
        let mut was_failing = false;
        loop {
            let mut next = Some(tokio::select! {
                hint = hints.next() => hint,
                _ = ticks.tick() => Hint::CatchUp,
            });
            let (mut changed, mut catch_up) = (HashSet::new(), false);
            while let Some(hint) = next {
                match hint {
                    Hint::RoomChanged { room_id } => {
                        changed.extend(self.hub.find(&room_id).map(|_| room_id));
                    }
                    Hint::MatchStarted { room_id } => {
                        changed.extend(self.hub.wake(&room_id).map(|_| room_id));
                    }
                    Hint::CatchUp => catch_up = true,
                    Hint::ResultStored { .. } => {}
                }
                next = hints.next().now_or_never();
            }
            let round = self.round(changed, catch_up).await;
            if let (Err(error), false) = (&round, was_failing) {
                tracing::warn!(%error, "cannot read rooms: matches go on with the last copies");
            }
            was_failing = round.is_err();
        }
    }

    async fn round(
        &mut self,
        mut changed: HashSet<RoomId>,
        catch_up: bool,
    ) -> Result<(), SqlError> {
        if catch_up {
            self.wake_unfinished_matches().await?;
            changed.extend(self.outdated().await?);
        }
        for chunk in Vec::from_iter(changed).chunks(LIST_CHUNK) {
            let found = rooms::read_many(&self.hub.platform.db, chunk).await?;
            let mut found: HashMap<_, _> =
                found.into_iter().map(|stored| (stored.room.id.clone(), stored)).collect();
            for room_id in chunk {
                let stored = found.remove(room_id).map(Box::new);
                let version = stored.as_ref().map(|stored| stored.version);
                let taken =
                    self.hub.find(room_id).is_some_and(|it| it.offer(Message::Room(stored)));
                self.delivered.extend(version.filter(|_| taken).map(|it| (room_id.clone(), it)));
            }
        }
        Ok(())
    }

    async fn wake_unfinished_matches(&self) -> Result<(), SqlError> {
        let unfinished = sql("SELECT s.room_id FROM match_starts s
             WHERE (SELECT 1 FROM match_results f WHERE f.match_id = s.match_id) IS NULL");
        for (room_id,) in unfinished.all::<(String,)>(&self.hub.platform.db).await? {
            self.hub.wake(&room_id.into());
        }
        Ok(())
    }

    /// The rooms whose tasks have not been sent their latest version, or their deletion.
    async fn outdated(&mut self) -> Result<HashSet<RoomId>, SqlError> {
        let here: Vec<_> = self.hub.all().into_iter().map(|(room_id, _)| room_id).collect();
        let mut outdated: HashSet<_> = here.iter().cloned().collect();
        self.delivered.retain(|room_id, _| outdated.contains(room_id));
        for chunk in here.chunks(LIST_CHUNK) {
            let versions = sql("SELECT id, version FROM rooms WHERE id IN").list(chunk);
            for (room_id, version) in versions.all::<(String, i64)>(&self.hub.platform.db).await? {
                let room_id = RoomId::from(room_id);
                if self.delivered.get(&room_id) == Some(&version) {
                    outdated.remove(&room_id);
                }
            }
        }
        Ok(outdated)
    }
}

async fn sweep_journals(hub: Arc<Hub>) {
    let mut ticks = clock::every(SWEEP_PERIOD);
    loop {
        ticks.tick().await;
        match hub.journal.rooms().await {
            Ok(rooms) => rooms.iter().for_each(|room_id| drop(hub.wake(room_id))),
            Err(error) => tracing::warn!(%error, "cannot list the journals"),
        }
    }
}

/// No clock may run while the journal can take no command.
async fn pause_in_outages(hub: Arc<Hub>) {
    let mut health = hub.journal.health();
    while health.changed().await.is_ok() {
        if !*health.borrow_and_update() {
            // A room too busy to take this finds out at its next write.
            hub.all().iter().for_each(|(_, room)| _ = room.offer(Message::JournalDown));
        }
    }
}

//! Holds the media server to the plans of the rooms that this node owns.

use std::{
    collections::{BTreeSet, HashMap, HashSet, VecDeque},
    mem,
    sync::Arc,
};

use futures_util::future::join_all;
use madang_media::{Family, Listed, Media, MediaError};
use madang_protocol::{Grant, PlayerId, Rejection, RoomId};
use parking_lot::Mutex;
use tokio::{runtime::Handle, sync::watch};

use super::{
    plan::{Grip, MediaRoom, Place, Plan},
    watcher::{Terms, Watcher},
};
use crate::journal::Lease;

/// How often one request mints, when its player's rights keep changing under it.
const MINTING_ROUNDS: usize = 3;
/// Failed deletions that are remembered. Any more are found again in the server's list.
const OVERDUE_DELETIONS: usize = 10_000;

pub(super) type Nudge = Arc<dyn Fn(&RoomId, Vec<PlayerId>) + Send + Sync>;

pub(super) struct Enforcer {
    pub media: Media,
    nudge: Nudge,
    /// Deletions outlive the request or the room's task that began them.
    runtime: Handle,
    owned: Mutex<HashMap<Family, Owned>>,
    overdue: Mutex<VecDeque<String>>,
    /// The epochs of the media rooms that their watchers want replaced.
    breached: Mutex<HashSet<String>>,
}

struct Owned {
    room_id: RoomId,
    plan: Plan,
    /// Once it is over, the room's next owner may have made media rooms that `plan` lacks.
    lease: Lease,
    /// The plan's media rooms, by name. Dropping one ends its watcher.
    rooms: HashMap<String, watch::Sender<Arc<Terms>>>,
    /// Who got no tokens because the server failed.
    turned_away: BTreeSet<PlayerId>,
}

/// What this node makes of a room on the server.
#[derive(PartialEq)]
pub(super) enum Standing {
    Wanted,
    Retired,
    /// Its Madang room is another node's, or asleep, or gone.
    Unknown,
}

impl Enforcer {
    pub fn new(media: Media, nudge: Nudge) -> Self {
        let (owned, overdue, breached) = Default::default();
        Self { media, nudge, runtime: Handle::current(), owned, overdue, breached }
    }

    pub fn grip(&self, plan: &Plan) -> Grip {
        let epochs = self.breached.lock();
        let breached = plan.rooms().filter(|(_, room)| epochs.contains(&room.epoch));
        Grip {
            changes_in_place: self.media.changes_in_place(),
            breached: breached.map(|(channel, _)| channel).collect(),
        }
    }

    pub fn enforce(self: &Arc<Self>, room_id: &RoomId, plan: Plan, lease: Lease) {
        let named = |(channel, room): (_, &MediaRoom)| {
            let name = self.media.room_name(room_id, channel, &room.epoch);
            let identity = |player: &_| self.identity(&name, player, room.admitted.anonymous);
            let terms = Arc::new(Terms::of(room, identity, lease.clone()));
            (name, room.epoch.clone(), terms)
        };
        let wanted: Vec<_> = plan.rooms().map(named).collect();
        let family = self.media.family(room_id);

        let mut owned = self.owned.lock();
        let (mut old_rooms, turned_away) =
            owned.remove(&family).map(|old| (old.rooms, old.turned_away)).unwrap_or_default();
        let mut rooms = HashMap::new();
        for (name, epoch, terms) in wanted {
            let sender = match old_rooms.remove(&name) {
                Some(sender) => {
                    sender.send_replace(terms);
                    sender
                }
                None => self.watch(room_id.clone(), name.clone(), epoch, terms),
            };
            rooms.insert(name, sender);
        }
        old_rooms.into_keys().for_each(|retired| self.retire(retired));
        owned.insert(family, Owned { room_id: room_id.clone(), plan, lease, rooms, turned_away });
    }

    /// Has a media room watched for as long as the sender lives, where the server allows that.
    fn watch(
        self: &Arc<Self>,
        room_id: RoomId,
        name: String,
        epoch: String,
        terms: Arc<Terms>,
    ) -> watch::Sender<Arc<Terms>> {
        let (sender, terms) = watch::channel(terms);
        if self.media.changes_in_place() {
            let (watcher, enforcer) = (Watcher::new(self.media.clone(), name, terms), self.clone());
            self.runtime.spawn(async move {
                let ask_for_replacement = || {
                    enforcer.breached.lock().insert(epoch.clone());
                    (enforcer.nudge)(&room_id, Vec::new());
                };
                watcher.run(ask_for_replacement).await;
                enforcer.breached.lock().remove(&epoch);
            });
        }
        sender
    }

    fn identity(&self, room_name: &str, player: &PlayerId, anonymous: bool) -> String {
        if anonymous { self.media.alias(room_name, player) } else { player.as_str().to_owned() }
    }

    pub fn release(&self, room_id: &RoomId) {
        self.owned.lock().remove(&self.media.family(room_id));
    }

    pub async fn grants(
        self: &Arc<Self>,
        room_id: &RoomId,
        player: &PlayerId,
    ) -> Result<Vec<Grant>, Rejection> {
        let family = self.media.family(room_id);
        let places_now = || {
            let places = self.owned.lock().get(&family).map(|owned| owned.plan.places(player));
            places.ok_or_else(|| unavailable("the room is being recovered"))
        };
        for _ in 0..MINTING_ROUNDS {
            let places = places_now()?;
            let minting = places.iter().map(|place| self.mint(room_id, player, place));
            let minted: Result<Vec<_>, _> = join_all(minting).await.into_iter().collect();
            let grants = minted.map_err(|error| {
                tracing::debug!(%error, "minted no tokens");
                if let Some(owned) = self.owned.lock().get_mut(&family) {
                    owned.turned_away.insert(player.clone());
                }
                unavailable(&error.to_string())
            })?;
            // Only the player's own places count, so a second round tells nothing of the others'.
            if places_now()? == places {
                return Ok(grants);
            }
        }
        Err(unavailable("your rights kept changing"))
    }

    async fn mint(
        self: &Arc<Self>,
        room_id: &RoomId,
        player: &PlayerId,
        place: &Place,
    ) -> Result<Grant, MediaError> {
        let name = self.media.room_name(room_id, place.channel, &place.epoch);
        let identity = self.identity(&name, player, place.anonymous);
        let admitted = self.media.admit(&name, &identity, place.permission).await;

        // Admitting makes a missing room, so it may have undone a deletion.
        let room = Listed { name, family: self.media.family(room_id) };
        if self.standing(&room) == Standing::Retired {
            self.retire(room.name);
        }
        admitted.map(|admission| Grant {
            channel: place.channel,
            url: admission.url,
            token: admission.token,
            publish: admission.permission.sources(),
            subscribe: admission.permission.subscribe,
        })
    }

    pub fn standing(&self, room: &Listed) -> Standing {
        match self.owned.lock().get(&room.family).filter(|owned| owned.lease.is_current()) {
            Some(owned) if owned.rooms.contains_key(&room.name) => Standing::Wanted,
            Some(_) => Standing::Retired,
            None => Standing::Unknown,
        }
    }

    fn retire(self: &Arc<Self>, name: String) {
        let enforcer = self.clone();
        self.runtime.spawn(async move {
            if enforcer.media.delete_room(&name).await.is_err() {
                enforcer.postpone(name);
            }
        });
    }

    fn postpone(&self, name: String) {
        let mut overdue = self.overdue.lock();
        if overdue.len() < OVERDUE_DELETIONS {
            overdue.push_back(name);
        }
    }

    /// Tries the failed deletions again, until one fails again.
    pub async fn delete_overdue(&self) -> Result<(), MediaError> {
        loop {
            let Some(name) = self.overdue.lock().pop_front() else { return Ok(()) };
            self.media.delete_room(&name).await.inspect_err(|_| self.postpone(name))?;
        }
    }

    /// Tells those who got no tokens to ask again.
    pub fn recall_turned_away(&self) {
        let waiting: Vec<_> = (self.owned.lock().values_mut())
            .filter(|owned| !owned.turned_away.is_empty())
            .map(|owned| (owned.room_id.clone(), mem::take(&mut owned.turned_away)))
            .collect();
        for (room_id, players) in waiting {
            (self.nudge)(&room_id, players.into_iter().collect());
        }
    }
}

fn unavailable(cause: &str) -> Rejection {
    Rejection::new(503, "media_unavailable", format!("no video for now, but chat works: {cause}"))
}

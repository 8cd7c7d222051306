//! Holds the media server to the plans of the rooms that this node owns.

use std::{
    collections::{BTreeSet, HashMap, HashSet, VecDeque},
    mem,
    sync::Arc,
};

use futures_util::future::join_all;
use madang_media::{Admission, ListedRoom, Media, MediaError, RoomKey};
use madang_platform::Tasks;
use madang_protocol::{Grant, PlayerId, Rejection, RoomId};
use parking_lot::Mutex;
use tokio::sync::watch;

use super::{
    epochs::Enforcement,
    watcher::{RoomPermissions, Watcher},
};
use crate::{
    journal::Lease,
    media::{
        answers::{TokenCheck, recovering, unavailable},
        plan::{MediaPlan, MediaRoom, Membership},
    },
};

/// How often one request mints, when its player's rights keep changing under it.
const MINTING_ROUNDS: usize = 3;
/// Failed deletions that are remembered. Any more are found again in the server's list.
const OVERDUE_DELETIONS: usize = 10_000;

pub type OnGrantsChanged = Arc<dyn Fn(&RoomId, Vec<PlayerId>) + Send + Sync>;

pub struct Enforcer {
    pub media: Media,
    on_grants_changed: OnGrantsChanged,
    /// Deletions outlive the request or the room's task that began them.
    tasks: Tasks,
    owned: Mutex<HashMap<RoomKey, Owned>>,
    overdue: Mutex<VecDeque<String>>,
    /// The epochs of the media rooms that their watchers want replaced.
    breached: Mutex<HashSet<String>>,
}

struct Owned {
    room_id: RoomId,
    plan: MediaPlan,
    /// Once it is over, the room's next owner may have made media rooms that `plan` lacks.
    lease: Lease,
    /// The plan's media rooms, by name. Dropping one ends its watcher.
    rooms: HashMap<String, watch::Sender<Arc<RoomPermissions>>>,
    /// Who got no tokens because the server failed.
    refused: BTreeSet<PlayerId>,
}

/// What this node makes of a room on the server.
#[derive(PartialEq)]
pub enum RoomStatus {
    Wanted,
    Retired,
    /// Its Madang room is another node's, or asleep, or gone.
    Unknown,
}

impl Enforcer {
    pub fn new(media: Media, tasks: Tasks, on_grants_changed: OnGrantsChanged) -> Self {
        let (owned, overdue, breached) = Default::default();
        Self { media, on_grants_changed, tasks, owned, overdue, breached }
    }

    pub fn enforcement(&self, plan: &MediaPlan) -> Enforcement {
        let epochs = self.breached.lock();
        let breached = plan.rooms().filter(|(_, room)| epochs.contains(&room.epoch));
        Enforcement {
            changes_in_place: self.media.changes_in_place(),
            breached: breached.map(|(channel, _)| channel).collect(),
        }
    }

    pub fn enforce(self: &Arc<Self>, room_id: &RoomId, plan: MediaPlan, lease: Lease) {
        let named = |(channel, room): (_, &MediaRoom)| {
            let name = self.media.room_name(room_id, channel, &room.epoch);
            let identity = |player: &_| self.media.identity(&name, player, room.admitted.anonymous);
            let permissions = Arc::new(RoomPermissions::of(room, identity, lease.clone()));
            (name, room.epoch.clone(), permissions)
        };
        let wanted: Vec<_> = plan.rooms().map(named).collect();
        let room_key = self.media.room_key(room_id);

        let mut owned = self.owned.lock();
        let (mut old_rooms, refused) =
            owned.remove(&room_key).map(|old| (old.rooms, old.refused)).unwrap_or_default();
        let mut rooms = HashMap::new();
        for (name, epoch, permissions) in wanted {
            let sender = match old_rooms.remove(&name) {
                Some(sender) => {
                    sender.send_replace(permissions);
                    sender
                }
                None => self.watch(room_id.clone(), name.clone(), epoch, permissions),
            };
            rooms.insert(name, sender);
        }
        old_rooms.into_keys().for_each(|retired| self.retire(retired));
        owned.insert(room_key, Owned { room_id: room_id.clone(), plan, lease, rooms, refused });
    }

    /// Has a media room watched for as long as the sender lives, where the server allows that.
    fn watch(
        self: &Arc<Self>,
        room_id: RoomId,
        name: String,
        epoch: String,
        permissions: Arc<RoomPermissions>,
    ) -> watch::Sender<Arc<RoomPermissions>> {
        let (sender, permissions) = watch::channel(permissions);
        if self.media.changes_in_place() {
            let (watcher, enforcer) =
                (Watcher::new(self.media.clone(), name, permissions), self.clone());
            self.tasks.spawn("watch a media room", async move {
                let ask_for_replacement = || {
                    enforcer.breached.lock().insert(epoch.clone());
                    (enforcer.on_grants_changed)(&room_id, Vec::new());
                };
                watcher.run(ask_for_replacement).await;
                enforcer.breached.lock().remove(&epoch);
            });
        }
        sender
    }

    pub fn release(&self, room_id: &RoomId) {
        self.owned.lock().remove(&self.media.room_key(room_id));
    }

    pub async fn grants(
        self: &Arc<Self>,
        room_id: &RoomId,
        player: &PlayerId,
    ) -> Result<Vec<Grant>, Rejection> {
        let room_key = self.media.room_key(room_id);
        let memberships_now = || {
            let memberships =
                self.owned.lock().get(&room_key).map(|owned| owned.plan.memberships(player));
            memberships.ok_or_else(recovering)
        };
        for _ in 0..MINTING_ROUNDS {
            let memberships = memberships_now()?;
            let minting =
                memberships.iter().map(|membership| self.mint(room_id, player, membership));
            let minted: Result<Vec<_>, _> = join_all(minting).await.into_iter().collect();
            let grants = minted.map_err(|error| {
                tracing::debug!(%error, "minted no tokens");
                if let Some(owned) = self.owned.lock().get_mut(&room_key) {
                    owned.refused.insert(player.clone());
                }
                unavailable(&error.to_string())
            })?;
            // Only the player's own count, so a second round tells nothing of the others'.
            if memberships_now()? == memberships {
                return Ok(grants);
            }
        }
        Err(unavailable("your rights kept changing"))
    }

    async fn mint(
        self: &Arc<Self>,
        room_id: &RoomId,
        player: &PlayerId,
        membership: &Membership,
    ) -> Result<Grant, MediaError> {
        let name = self.media.room_name(room_id, membership.channel, &membership.epoch);
        let identity = self.media.identity(&name, player, membership.anonymous);
        let admitted = self.media.admit(room_id, &name, &identity, membership.permission).await;

        // Admitting makes a missing room, so it may have undone a deletion.
        let room = ListedRoom { name, room_key: self.media.room_key(room_id) };
        if self.status(&room) == RoomStatus::Retired {
            self.retire(room.name);
        }
        admitted.map(|Admission { url, token, permission }| {
            Membership { permission, ..membership.clone() }.grant(url, token)
        })
    }

    /// A token is good if it allows no more than its holder may do now.
    pub fn check_token(&self, token: &str) -> TokenCheck {
        let Some(claims) = self.media.read_token(token) else { return TokenCheck::Refused };
        let owned = self.owned.lock();
        let owned = owned.get(&self.media.room_key(&claims.room_id));
        let Some(owned) = owned.filter(|owned| owned.lease.is_current()) else {
            return TokenCheck::NotHere(claims.room_id);
        };
        let room = owned.rooms.get(&claims.room_name);
        match room.and_then(|room| room.borrow().of_identity(&claims.identity)) {
            Some(now) if now.covers(claims.permission) => TokenCheck::Allowed,
            _ => TokenCheck::Refused,
        }
    }

    pub fn status(&self, room: &ListedRoom) -> RoomStatus {
        match self.owned.lock().get(&room.room_key).filter(|owned| owned.lease.is_current()) {
            Some(owned) if owned.rooms.contains_key(&room.name) => RoomStatus::Wanted,
            Some(_) => RoomStatus::Retired,
            None => RoomStatus::Unknown,
        }
    }

    fn retire(self: &Arc<Self>, name: String) {
        let enforcer = self.clone();
        self.tasks.spawn("delete a media room", async move {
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
    pub fn notify_refused(&self) {
        let waiting: Vec<_> = (self.owned.lock().values_mut())
            .filter(|owned| !owned.refused.is_empty())
            .map(|owned| (owned.room_id.clone(), mem::take(&mut owned.refused)))
            .collect();
        for (room_id, players) in waiting {
            (self.on_grants_changed)(&room_id, players.into_iter().collect());
        }
    }
}

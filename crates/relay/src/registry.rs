//! The rooms and their rights, shared by the host, the HTTP routes and the media thread.
//!
//! No lock here is held across a system call or any media work, so the host never waits for either.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use parking_lot::Mutex;

use crate::{RoomRights, messages::random_id};

/// Never used twice, even for a room of the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(u64);

pub struct RoomHandle {
    pub id: RoomId,
    pub name: String,
    pub sid: String,
    /// `None` once the room is closed.
    rights: Mutex<Option<Arc<RoomRights>>>,
    /// Counts changes of `rights`. It is read before each datagram is sent.
    version: AtomicU64,
}

impl RoomHandle {
    pub fn version(&self) -> u64 {
        self.version.load(Ordering::SeqCst)
    }

    /// The rights, and their version.
    pub fn rights(&self) -> (Option<Arc<RoomRights>>, u64) {
        let rights = self.rights.lock();
        (rights.clone(), self.version())
    }

    fn replace(&self, new: Option<RoomRights>) -> bool {
        let mut rights = self.rights.lock();
        let differs = rights.as_deref() != new.as_ref();
        if differs {
            *rights = new.map(Arc::new);
            self.version.fetch_add(1, Ordering::SeqCst);
        }
        differs
    }
}

#[derive(Default)]
pub struct Registry {
    rooms: Mutex<HashMap<String, Arc<RoomHandle>>>,
    changed: Mutex<BTreeSet<RoomId>>,
    next_id: AtomicU64,
}

impl Registry {
    pub fn get(&self, name: &str) -> Option<Arc<RoomHandle>> {
        self.rooms.lock().get(name).cloned()
    }

    /// Returns whether the media thread has work to do.
    pub fn set(&self, name: &str, rights: RoomRights) -> bool {
        let mut rooms = self.rooms.lock();
        let room = rooms.entry(name.into()).or_insert_with(|| {
            Arc::new(RoomHandle {
                id: RoomId(self.next_id.fetch_add(1, Ordering::Relaxed)),
                name: name.into(),
                sid: random_id("RM_"),
                rights: Mutex::new(None),
                version: AtomicU64::new(0),
            })
        });
        self.replace(room, Some(rights))
    }

    /// Returns whether the media thread has work to do.
    pub fn close(&self, name: &str) -> bool {
        self.rooms.lock().remove(name).is_some_and(|room| self.replace(&room, None))
    }

    pub fn take_changed(&self) -> BTreeSet<RoomId> {
        std::mem::take(&mut self.changed.lock())
    }

    fn replace(&self, room: &Arc<RoomHandle>, rights: Option<RoomRights>) -> bool {
        // Only a room that somebody is in, or is entering, has a second reference.
        room.replace(rights) && Arc::strong_count(room) > 1 && {
            self.changed.lock().insert(room.id);
            true
        }
    }
}

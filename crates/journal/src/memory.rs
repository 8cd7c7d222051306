//! A store in memory. game-svc's store tests run on it as they do on SQL and Redis.

use std::collections::BTreeMap;

use madang_protocol::{Millis, RoomId};

use crate::{
    change::{Change, Edit, Fence, JournalPosition},
    error::JournalError,
    lease::{LeaseId, Renewal},
    seal::Contents,
    stored::{Found, Head, NO_OWNER, SetAsideJournal, StoredLease},
};

/// Each method is one step of a real store. `now` is the store's own clock.
#[derive(Debug, Clone, Default)]
pub struct MemoryStore {
    journals: BTreeMap<RoomId, StoredJournal>,
    /// Each with when it runs out, by the store's own clock.
    leases: BTreeMap<LeaseId, (Renewal, Millis)>,
    set_aside: Vec<(SetAsideJournal, Vec<String>)>,
}

#[derive(Debug, Clone)]
struct StoredJournal {
    fence: Fence,
    /// The lease under which it was last written.
    writer: LeaseId,
    /// The lease under which it was last opened.
    owner: LeaseId,
    chunks: Vec<String>,
}

impl StoredJournal {
    fn position(&self) -> JournalPosition {
        JournalPosition { fence: self.fence, writes: self.chunks.len() as i64 }
    }
}

impl MemoryStore {
    /// Gives the journal this fence and owner. It refuses if `lease` has run out, or the owner's has
    /// not and is under another address.
    pub fn open(
        &mut self,
        room: &RoomId,
        fence: Fence,
        lease: &LeaseId,
        now: Millis,
    ) -> Result<Found, JournalError> {
        let address = self.address(lease, now).ok_or(JournalError::Lapsed)?;
        if let Some(owner) = self.owner(room, now).filter(|owner| *owner != address) {
            return Err(JournalError::OwnedBy(owner.into()));
        }
        let journal = self.journals.entry(room.clone()).or_insert_with(|| StoredJournal {
            fence,
            writer: lease.clone(),
            owner: lease.clone(),
            chunks: Vec::new(),
        });
        (journal.fence, journal.owner) = (fence, lease.clone());
        let last_renewal = self.leases.get(&journal.writer).filter(|_| !journal.chunks.is_empty());
        Ok(Found { position: journal.position(), alive_at: last_renewal.map(|(it, _)| it.at) })
    }

    /// Makes the change if the journal is as it expects, and says whether it was.
    pub fn apply(&mut self, change: Change, now: Millis) -> bool {
        let Change { room, expected, lease, edit } = change;
        let Some(journal) = self.journals.get_mut(&room).filter(|it| it.position() == expected)
        else {
            return false;
        };
        let chunk = match edit {
            Edit::Append { chunk } => chunk,
            Edit::Replace { fence, chunk } => {
                (journal.fence, journal.chunks) = (fence, Vec::new());
                chunk
            }
            Edit::Release => {
                journal.owner = NO_OWNER.into();
                return true;
            }
            Edit::SetAside { cause } if !journal.chunks.is_empty() => {
                let (id, chunks) = (SetAsideJournal::id_of(journal.fence), journal.chunks.clone());
                self.journals.remove(&room);
                self.set_aside.push((SetAsideJournal { id, room, at: now, cause }, chunks));
                return true;
            }
            Edit::SetAside { .. } | Edit::Delete => return self.journals.remove(&room).is_some(),
        };
        journal.writer = lease;
        journal.chunks.extend(Some(chunk).filter(|chunk| !chunk.is_empty()));
        true
    }

    pub fn chunks(&self, room: &RoomId) -> &[String] {
        self.journals.get(room).map_or(&[], |journal| &journal.chunks)
    }

    pub fn contents(&self, room: &RoomId) -> Contents {
        Contents::of(self.chunks(room))
    }

    /// The records of the journal's first write.
    pub fn peek(&self, room: &RoomId) -> Vec<String> {
        Contents::of(self.chunks(room).first()).preview()
    }

    pub fn heads(&self) -> Vec<Head> {
        let heads = self.journals.iter().map(|(room, journal)| Head {
            room: room.clone(),
            position: journal.position(),
            writer: journal.writer.clone(),
        });
        heads.collect()
    }

    /// The address of the room's owner, if its lease has not run out.
    pub fn owner(&self, room: &RoomId, now: Millis) -> Option<&str> {
        self.address(&self.journals.get(room)?.owner, now)
    }

    /// False, with nothing changed, if the lease has run out or is lost.
    pub fn renew(&mut self, renewal: &Renewal, now: Millis) -> bool {
        let is_allowed = renewal.is_new || self.address(&renewal.id, now).is_some();
        if is_allowed {
            self.leases.insert(renewal.id.clone(), (renewal.clone(), now + renewal.term));
        }
        is_allowed
    }

    pub fn leases(&self, now: Millis) -> Vec<StoredLease> {
        let leases = self.leases.values().map(|(renewal, _)| StoredLease {
            id: renewal.id.clone(),
            renewed_at: renewal.at,
            holder: self.address(&renewal.id, now).map(str::to_owned),
        });
        leases.collect()
    }

    pub fn forget_leases(&mut self, leases: &[LeaseId]) {
        self.leases.retain(|id, _| !leases.contains(id));
    }

    /// The journals that were set aside, each with its chunks.
    pub fn set_aside(&self) -> &[(SetAsideJournal, Vec<String>)] {
        &self.set_aside
    }

    pub fn forget_set_aside(&mut self, id: &str) {
        self.set_aside.retain(|(journal, _)| journal.id != id);
    }

    /// All of a room's records, for a test to check.
    pub fn records(&self, room: &RoomId) -> Vec<String> {
        self.contents(room).unchecked_records()
    }

    /// Loses all but the room's first `writes`, as a store may when its power fails.
    pub fn truncate(&mut self, room: &RoomId, writes: usize) {
        if let Some(journal) = self.journals.get_mut(room) {
            journal.chunks.truncate(writes);
        }
    }

    fn address(&self, lease: &LeaseId, now: Millis) -> Option<&str> {
        let (renewal, expires_at) = self.leases.get(lease)?;
        (renewal.term > 0 && *expires_at > now).then_some(&renewal.address)
    }
}

//! A node's lease, which covers all of its rooms, so that an idle room costs nothing to keep.
//!
//! The node renews it every second. A lease that ran out or failed one renewal is never taken up
//! again: the node starts a new one, and its rooms load their journals anew. A journal names the
//! lease of its latest write, so that lease's last renewal says when the room's match stopped.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use madang_platform::clock;
use madang_protocol::{Millis, random_code};
use tokio::{
    sync::{Mutex, watch},
    time::{sleep, timeout},
};

use super::{
    JournalError, Node,
    store::{Renewal, Store},
};

/// It outlasts two missed renewals, and leaves time to take a dead node's rooms over within 5 s.
pub(super) const LEASE_TERM: Millis = 3_500;
const RENEWAL_PERIOD: Duration = Duration::from_secs(1);
/// Matches are paused until there is a new lease.
const RETRY_PAUSE: Duration = Duration::from_millis(200);
/// A node that has just started or thawed has a lease by then, unless its store is in trouble.
const NEW_LEASE_WAIT: Duration = Duration::from_secs(2);
const ID_CHARS: usize = 16;

pub(super) type LeaseId = Arc<str>;

#[derive(Clone, PartialEq)]
enum Standing {
    Applying,
    Held { id: LeaseId, renewed_at: Millis },
    Failing,
    Resigned,
}

/// Tells whether a room that was opened under it is still this node's.
#[derive(Clone)]
pub struct Lease {
    pub(super) id: LeaseId,
    term: Millis,
    standing: watch::Receiver<Standing>,
}

impl Lease {
    /// It goes by the wall clock, which also counts the time that a machine has slept.
    pub fn is_current(&self) -> bool {
        matches!(&*self.standing.borrow(), Standing::Held { id, renewed_at }
            if *id == self.id && (0..self.term).contains(&(clock::now() - renewed_at)))
    }

    /// Resolves when a renewal finds that it is over.
    pub async fn ended(mut self) {
        let is_over = |it: &Standing| !matches!(it, Standing::Held { id, .. } if *id == self.id);
        let _ = self.standing.wait_for(is_over).await;
    }
}

pub(super) struct Tenure {
    /// Where other nodes reach this one.
    pub address: String,
    term: Millis,
    standing: watch::Sender<Standing>,
    /// The id for the next lease, kept through failed tries. Its lock keeps renewals in order.
    next_id: Mutex<LeaseId>,
}

impl Tenure {
    pub fn new(address: String, term: Millis) -> Self {
        let next_id = Mutex::new(random_code(ID_CHARS).into());
        Self { address, term, standing: watch::Sender::new(Standing::Applying), next_id }
    }

    pub fn current(&self) -> Option<Lease> {
        let Standing::Held { id, .. } = self.standing.borrow().clone() else { return None };
        let lease = Lease { id, term: self.term, standing: self.standing.subscribe() };
        lease.is_current().then_some(lease)
    }

    /// The current lease, or one that is about to be.
    pub async fn lease(&self) -> Result<Lease, JournalError> {
        let mut standing = self.standing.subscribe();
        let settled = async {
            while self.current().is_none()
                && matches!(*standing.borrow(), Standing::Applying | Standing::Held { .. })
            {
                let _ = standing.changed().await;
            }
        };
        let _ = timeout(NEW_LEASE_WAIT, settled).await;
        self.current().ok_or_else(|| JournalError::Unavailable("this node has no lease".into()))
    }

    /// Renews the lease or starts a new one, and says whether the node holds one now.
    pub async fn renew(&self, store: &dyn Store, at: Millis) -> bool {
        let mut next_id = self.next_id.lock().await;
        let (before, current) = (self.standing.borrow().clone(), self.current());
        if before == Standing::Resigned {
            return false;
        }
        let is_new = current.is_none();
        let id = current.map_or_else(|| next_id.clone(), |lease| lease.id);
        let renewal = Renewal { id: &id, address: &self.address, at, term: self.term, is_new };
        let after = match store.renew(renewal).await {
            Ok(true) => Standing::Held { id, renewed_at: at },
            Ok(false) => Standing::Applying,
            Err(error) => {
                if before != Standing::Failing {
                    tracing::error!(%error, "matches are paused");
                }
                Standing::Failing
            }
        };
        let is_held = matches!(after, Standing::Held { .. });
        if is_new && is_held {
            *next_id = random_code(ID_CHARS).into();
            tracing::info!(address = self.address, "this node has a new lease");
        }
        self.standing.send_replace(after);
        is_held
    }

    /// Ends the lease for good, so that other nodes need not wait for it to run out.
    pub async fn resign(&self, store: &dyn Store) -> Result<(), JournalError> {
        let _in_order = self.next_id.lock().await;
        let current = self.current();
        self.standing.send_replace(Standing::Resigned);
        let Some(Lease { id, .. }) = current else { return Ok(()) };
        let (address, at) = (&self.address, clock::now());
        store.renew(Renewal { id: &id, address, at, term: 0, is_new: false }).await.map(drop)
    }
}

pub(super) async fn keep_renewing(node: Weak<Node>) {
    while let Some(node) = node.upgrade() {
        let is_held = node.tenure.renew(&*node.store, clock::now()).await;
        drop(node);
        sleep(if is_held { RENEWAL_PERIOD } else { RETRY_PAUSE }).await;
    }
}

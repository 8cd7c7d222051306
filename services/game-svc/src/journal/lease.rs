//! Renews the node's lease in the store, and lets rooms watch it.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use madang_journal::{JournalError, LeaseId, LeaseState, RENEWAL_PERIOD, Renewal};
use madang_platform::clock;
use madang_protocol::{Millis, random_code};
use tokio::{
    sync::{Mutex, watch},
    time::{sleep, timeout},
};

use super::store::Store;

/// Matches are paused until there is a new lease.
const RETRY_PAUSE: Millis = 200;
/// A node that has just started or thawed has a lease by then, unless its store is in trouble.
const NEW_LEASE_WAIT: Duration = Duration::from_secs(2);
const ID_CHARS: usize = 16;

/// Tells whether a room that was opened under it is still this node's.
#[derive(Clone)]
pub struct Lease {
    id: LeaseId,
    state: watch::Receiver<LeaseState>,
}

impl Lease {
    pub(super) fn id(&self) -> &LeaseId {
        &self.id
    }

    /// It goes by the wall clock, which also counts the time that a machine has slept.
    pub fn is_current(&self) -> bool {
        self.state.borrow().is_current(&self.id, clock::now())
    }

    /// Resolves when a renewal finds that it is over.
    pub async fn ended(mut self) {
        let _ = self.state.wait_for(|state| state.has_ended(&self.id)).await;
    }
}

pub(super) struct LeaseKeeper {
    store: Arc<dyn Store>,
    state: watch::Sender<LeaseState>,
    /// Keeps renewals in order.
    renewing: Mutex<()>,
}

impl LeaseKeeper {
    pub fn new(store: Arc<dyn Store>, address: String, term: Millis) -> Self {
        let state = watch::Sender::new(LeaseState::new(address, term, new_id()));
        Self { store, state, renewing: Mutex::default() }
    }

    pub fn current(&self) -> Option<Lease> {
        let id = self.state.borrow().current(clock::now())?.clone();
        Some(Lease { id, state: self.state.subscribe() })
    }

    /// The current lease, or one that is about to be.
    pub async fn lease(&self) -> Result<Lease, JournalError> {
        let is_settled = |state: &LeaseState| {
            state.current(clock::now()).is_some() || state.is_failing() || state.has_resigned()
        };
        let _ = timeout(NEW_LEASE_WAIT, self.state.subscribe().wait_for(is_settled)).await;
        self.current().ok_or_else(|| JournalError::Unavailable("this node has no lease".into()))
    }

    /// Renews the lease as of `at`, or starts a new one, and says whether the store agreed.
    pub async fn renew(&self, at: Millis) -> bool {
        let _in_order = self.renewing.lock().await;
        let Some(renewal) = self.state.borrow().renewal(clock::now()) else { return false };
        let renewal = Renewal { at, ..renewal };
        let outcome = self.store.renew(&renewal).await.map_err(JournalError::from);
        match &outcome {
            Ok(true) if renewal.is_new => {
                tracing::info!(address = renewal.address, "this node has a new lease");
            }
            Err(error) if !self.state.borrow().is_failing() => {
                tracing::error!(%error, "matches are paused");
            }
            _ => {}
        }
        let is_held = outcome == Ok(true);
        self.state.send_modify(|state| state.renewed(&renewal, outcome, new_id));
        is_held
    }

    /// Ends the lease for good, so that other nodes need not wait for it to run out.
    pub async fn resign(&self) -> Result<(), JournalError> {
        let _in_order = self.renewing.lock().await;
        let mut last = None;
        self.state.send_modify(|state| last = state.resign(clock::now()));
        if let Some(last) = last {
            self.store.renew(&last).await?;
        }
        Ok(())
    }
}

fn new_id() -> LeaseId {
    random_code(ID_CHARS).into()
}

pub(super) async fn keep_renewing(keeper: Weak<LeaseKeeper>) {
    while let Some(keeper) = keeper.upgrade() {
        let pause = if keeper.renew(clock::now()).await { RENEWAL_PERIOD } else { RETRY_PAUSE };
        drop(keeper);
        sleep(Duration::from_millis(pause.unsigned_abs())).await;
    }
}

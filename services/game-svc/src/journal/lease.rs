//! Renews the node's lease in the store, and lets rooms watch it.

use std::{
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use madang_journal::{JournalError, LeaseId, LeaseState, RENEWAL_PERIOD, Renewal};
use madang_platform::clock::SteadyClock;
use madang_protocol::{Millis, random_code};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep, sleep_until, timeout},
};

use super::store::Store;

/// Matches are paused until there is a new lease.
const RETRY_PAUSE: Millis = 200;
/// A node that has just started or thawed has a lease by then, unless its store is in trouble.
const NEW_LEASE_WAIT: Duration = Duration::from_secs(2);
/// The time that nodes get to take their own rooms back, after an outage has ended their leases.
const OWNERS_HEAD_START: Duration = Duration::from_secs(1);
const ID_CHARS: usize = 16;

/// Tells whether a room that was opened under it is still this node's.
#[derive(Clone)]
pub struct Lease {
    id: LeaseId,
    state: watch::Receiver<LeaseState>,
    clock: Arc<SteadyClock>,
}

impl Lease {
    pub(super) fn id(&self) -> &LeaseId {
        &self.id
    }

    /// A step of the wall clock ends it, and so does a machine's sleep, which looks the same.
    pub fn is_current(&self) -> bool {
        self.clock.step().is_none() && self.state.borrow().is_current(&self.id, self.clock.now())
    }

    /// Resolves when a renewal finds that it is over.
    pub async fn ended(mut self) {
        let _ = self.state.wait_for(|state| state.has_ended(&self.id)).await;
    }
}

pub(super) struct LeaseKeeper {
    store: Arc<dyn Store>,
    state: watch::Sender<LeaseState>,
    /// It follows a step only between two leases, so that no room ever sees one.
    pub clock: Arc<SteadyClock>,
    /// When the latest lease began, unless it is the node's first.
    regained_at: parking_lot::Mutex<Option<Instant>>,
    has_had_one: AtomicBool,
    /// Keeps renewals in order.
    renewing: Mutex<()>,
}

impl LeaseKeeper {
    pub fn new(store: Arc<dyn Store>, address: String, term: Millis) -> Self {
        let state = watch::Sender::new(LeaseState::new(address, term, new_id()));
        let (regained_at, has_had_one, renewing) = Default::default();
        Self {
            store,
            state,
            clock: Arc::new(SteadyClock::start()),
            regained_at,
            has_had_one,
            renewing,
        }
    }

    pub fn current(&self) -> Option<Lease> {
        let id = self.current_in(&self.state.borrow())?;
        Some(Lease { id, state: self.state.subscribe(), clock: self.clock.clone() })
    }

    fn current_in(&self, state: &LeaseState) -> Option<LeaseId> {
        state.current(self.clock.now()).filter(|_| self.clock.step().is_none()).cloned()
    }

    /// Ends at once, unless the node has only just got a lease again.
    pub async fn let_owners_return(&self) {
        let _ = self.lease().await;
        let regained_at = *self.regained_at.lock();
        if let Some(at) = regained_at {
            sleep_until(at + OWNERS_HEAD_START).await;
        }
    }

    /// To the matches, a step of the clock is one more outage: they stop, and go on where they were.
    fn follow_wall_clock(&self) {
        if let Some(step_ms) = self.clock.step() {
            tracing::warn!(step_ms, "the clock was set, or the machine has slept");
            self.state.send_modify(LeaseState::interrupt);
            self.clock.follow(step_ms);
        }
    }

    /// The current lease, or one that is about to be.
    pub async fn lease(&self) -> Result<Lease, JournalError> {
        let is_settled = |state: &LeaseState| {
            self.current_in(state).is_some() || state.is_failing() || state.has_resigned()
        };
        let _ = timeout(NEW_LEASE_WAIT, self.state.subscribe().wait_for(is_settled)).await;
        self.current().ok_or_else(|| JournalError::Unavailable("this node has no lease".into()))
    }

    /// Renews the lease as of `at`, or starts a new one, and says whether the store agreed.
    pub async fn renew(&self, at: Millis) -> bool {
        let _in_order = self.renewing.lock().await;
        let Some(renewal) = self.state.borrow().renewal(self.clock.now()) else { return false };
        let renewal = Renewal { at, ..renewal };
        let outcome = self.store.renew(&renewal).await.map_err(JournalError::from);
        match &outcome {
            Ok(true) if renewal.is_new => {
                tracing::info!(address = renewal.address, "this node has a new lease");
                *self.regained_at.lock() = self.has_had_one.swap(true, Relaxed).then(Instant::now);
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
        self.state.send_modify(|state| last = state.resign(self.clock.now()));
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
        keeper.follow_wall_clock();
        let pause =
            if keeper.renew(keeper.clock.now()).await { RENEWAL_PERIOD } else { RETRY_PAUSE };
        drop(keeper);
        sleep(Duration::from_millis(pause.unsigned_abs())).await;
    }
}

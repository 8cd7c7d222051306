//! Watches the other nodes' leases, and ends early those whose node is dead.
//!
//! A lease is long, so that a busy node keeps it. But a busy or frozen process still has its port,
//! and a dead one does not.

use std::{
    collections::{HashMap, HashSet},
    io::ErrorKind,
    time::Duration,
};

use madang_journal::{JournalError, LEASE_TERM, LeaseId, RENEWAL_PERIOD, Renewal, StoredLease};
use madang_platform::clock;
use madang_protocol::Millis;
use tokio::{
    net::TcpStream,
    time::{Instant, timeout},
};

use super::Journal;

/// A node that has not renewed for this long is asked whether it is there.
const OVERDUE: Millis = RENEWAL_PERIOD * 3 / 2;
/// The store would have ended the lease by now, had its clock not been set back.
const LONG_OVER: Millis = LEASE_TERM + RENEWAL_PERIOD;
const CONNECT_TIMEOUT: Duration = Duration::from_millis(250);

pub struct LeaseWatch {
    journal: Journal,
    own: Option<LeaseId>,
    /// Each lease that lasts, with its latest renewal and when that was first seen.
    lasting: HashMap<LeaseId, (Millis, Instant)>,
    ended: HashSet<LeaseId>,
}

impl LeaseWatch {
    pub fn new(journal: Journal) -> Self {
        Self { journal, own: None, lasting: HashMap::new(), ended: HashSet::new() }
    }

    /// Whether rooms may have lost their owner since the last look. Its work grows with the nodes,
    /// and not with their rooms.
    pub async fn look(&mut self) -> Result<bool, JournalError> {
        let own = Some(self.journal.lease().await?.id().clone());
        let (store, asked_at) = (&self.journal.0.store, Instant::now());
        let (mut lasting, mut ended) = (HashMap::new(), HashSet::new());
        for StoredLease { id, renewed_at, holder } in store.leases().await? {
            let Some(address) = holder else {
                ended.insert(id);
                continue;
            };
            let seen = self.lasting.get(&id).filter(|(at, _)| *at == renewed_at);
            let since = seen.map_or_else(Instant::now, |(_, since)| *since);
            let silence = clock::millis(asked_at.saturating_duration_since(since));
            if silence >= LONG_OVER || (silence >= OVERDUE && refuses_connections(&address).await) {
                tracing::info!(address, "a node is gone, and its rooms are free");
                let last =
                    Renewal { id: id.clone(), address, at: renewed_at, term: 0, is_new: false };
                store.renew(&last).await?;
                ended.insert(id);
            } else {
                lasting.insert(id, (renewed_at, since));
            }
        }
        let has_news = own != self.own || !ended.is_subset(&self.ended);
        (self.own, self.lasting, self.ended) = (own, lasting, ended);
        Ok(has_news)
    }
}

async fn refuses_connections(address: &str) -> bool {
    let attempt = timeout(CONNECT_TIMEOUT, TcpStream::connect(address)).await;
    matches!(attempt, Ok(Err(error)) if error.kind() == ErrorKind::ConnectionRefused)
}

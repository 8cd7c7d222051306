//! A node's lease, which covers all of its rooms, so that an idle room costs nothing to keep.
//!
//! A lease that ran out or failed one renewal is not taken up again: the node starts a new one, and
//! its rooms load their journals anew. A journal names the lease of its latest write, so that
//! lease's last renewal says when the room's match stopped.

use std::sync::Arc;

use madang_protocol::Millis;

use crate::error::JournalError;

/// It outlasts two missed renewals, and leaves time to take a dead node's rooms over within 5 s.
pub const LEASE_TERM: Millis = 3_500;
pub const RENEWAL_PERIOD: Millis = 1_000;
/// A node gives its lease up this much before the store does, since their clocks tick at different
/// moments and at slightly different rates.
const CLOCK_MARGIN: Millis = 10;

pub type LeaseId = Arc<str>;

/// What a node asks of its store, to start, extend or end a lease.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Renewal {
    pub id: LeaseId,
    /// Where other nodes reach this one.
    pub address: String,
    pub at: Millis,
    /// 0 ends the lease.
    pub term: Millis,
    pub is_new: bool,
}

/// What a node knows of its lease. Send one [`Renewal`] at a time, and tell it each outcome.
#[derive(Debug, Clone)]
pub struct LeaseState {
    address: String,
    term: Millis,
    status: Status,
    /// Kept through failed tries, so that an outage leaves one unused lease in the store at most.
    next_id: LeaseId,
}

#[derive(Debug, Clone, PartialEq)]
enum Status {
    Acquiring,
    Held { id: LeaseId, renewed_at: Millis },
    Failing,
    Resigned,
}

impl LeaseState {
    pub fn new(address: String, term: Millis, first_id: LeaseId) -> Self {
        Self { address, term, status: Status::Acquiring, next_id: first_id }
    }

    /// The lease under which rooms may be opened and written. There is none while the clock is
    /// behind the last renewal.
    pub fn current(&self, now: Millis) -> Option<&LeaseId> {
        let Status::Held { id, renewed_at } = &self.status else { return None };
        (0..self.term - CLOCK_MARGIN).contains(&(now - renewed_at)).then_some(id)
    }

    /// Whether a room that was opened under `lease` is still this node's.
    pub fn is_current(&self, lease: &LeaseId, now: Millis) -> bool {
        self.current(now) == Some(lease)
    }

    /// Whether a renewal has found `lease` over, or the node has resigned.
    pub fn has_ended(&self, lease: &LeaseId) -> bool {
        !matches!(&self.status, Status::Held { id, .. } if id == lease)
    }

    /// Whether the last renewal did not reach the store.
    pub fn is_failing(&self) -> bool {
        self.status == Status::Failing
    }

    pub fn has_resigned(&self) -> bool {
        self.status == Status::Resigned
    }

    /// What extends the current lease, or starts a new one. `None` once the node has resigned.
    pub fn renewal(&self, now: Millis) -> Option<Renewal> {
        let current = self.current(now);
        (!self.has_resigned()).then(|| Renewal {
            id: current.unwrap_or(&self.next_id).clone(),
            address: self.address.clone(),
            at: now,
            term: self.term,
            is_new: current.is_none(),
        })
    }

    /// Takes the store's answer, which is `false` if the lease had run out there or was lost.
    pub fn renewed(
        &mut self,
        renewal: &Renewal,
        outcome: Result<bool, JournalError>,
        new_id: impl FnOnce() -> LeaseId,
    ) {
        self.status = match outcome {
            _ if self.has_resigned() => Status::Resigned,
            Ok(true) => {
                if renewal.is_new {
                    self.next_id = new_id();
                }
                Status::Held { id: renewal.id.clone(), renewed_at: renewal.at }
            }
            Ok(false) => Status::Acquiring,
            Err(_) => Status::Failing,
        };
    }

    /// Ends the lease here, so that the next renewal starts another.
    pub fn interrupt(&mut self) {
        if matches!(self.status, Status::Held { .. }) {
            self.status = Status::Acquiring;
        }
    }

    /// Ends the lease for good. The renewal tells the store, so that no node waits for its term.
    pub fn resign(&mut self, now: Millis) -> Option<Renewal> {
        let last = self.renewal(now).filter(|renewal| !renewal.is_new);
        self.status = Status::Resigned;
        last.map(|renewal| Renewal { term: 0, ..renewal })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn held_since(at: Millis) -> LeaseState {
        let mut state = LeaseState::new("here".into(), LEASE_TERM, "first".into());
        state.renewed(&state.renewal(at).unwrap(), Ok(true), || "second".into());
        state
    }

    #[test]
    fn a_lease_ends_just_before_its_term_from_when_it_was_asked_for() {
        for (case, now, expected) in [
            ("the clock went back", 99, false),
            ("at once", 100, true),
            ("its last moment", 99 + LEASE_TERM - CLOCK_MARGIN, true),
            ("the store's clock may have ticked first", 99 + LEASE_TERM, false),
            ("its term is up", 100 + LEASE_TERM, false),
        ] {
            let state = held_since(100);
            assert_eq!(state.is_current(&"first".into(), now), expected, "{case}");
            assert_eq!(state.renewal(now).unwrap().is_new, !expected, "{case}");
        }
    }

    #[test]
    fn a_renewal_that_is_answered_after_resigning_brings_no_lease_back() {
        let mut state = held_since(0);
        let under_way = state.renewal(1_000).unwrap();

        assert_eq!(state.resign(1_001).map(|last| last.term), Some(0));
        state.renewed(&under_way, Ok(true), || "third".into());

        assert_eq!((state.current(1_002), state.renewal(1_002)), (None, None));
    }
}

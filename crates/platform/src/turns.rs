//! Turns at work that takes a core for a while.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use tokio::sync::{AcquireError, Mutex, OwnedSemaphorePermit, Semaphore};

/// An address has one turn, or one place in the queue for one. Its other requests wait apart.
pub struct Turns<Address> {
    all: Arc<Semaphore>,
    by_address: Mutex<HashMap<Address, Arc<Semaphore>>>,
}

impl<Address: Hash + Eq> Turns<Address> {
    pub fn new(at_once: usize) -> Self {
        Self { all: Arc::new(Semaphore::new(at_once)), by_address: Mutex::default() }
    }

    /// The turn lasts until what this gives is dropped.
    pub async fn take(&self, address: Address) -> Result<[OwnedSemaphorePermit; 2], AcquireError> {
        let own = {
            let mut by_address = self.by_address.lock().await;
            by_address.retain(|_, own| Arc::strong_count(own) > 1);
            by_address.entry(address).or_insert_with(|| Arc::new(Semaphore::new(1))).clone()
        };
        Ok([own.acquire_owned().await?, self.all.clone().acquire_owned().await?])
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn another_address_is_next_however_many_the_first_asks_for() {
        let turns = Turns::new(1);
        let first = turns.take(0).now_or_never().unwrap().unwrap();
        let mut flood: Vec<_> = (0..300).map(|_| Box::pin(turns.take(0))).collect();
        assert!(flood.iter_mut().all(|it| it.now_or_never().is_none()));
        let mut other = Box::pin(turns.take(1));
        assert!(other.as_mut().now_or_never().is_none());

        drop(first);

        assert!(flood.iter_mut().all(|it| it.now_or_never().is_none()));
        assert!(other.now_or_never().is_some());
    }

    #[test]
    fn one_address_holds_one_turn_however_many_it_asks_for() {
        for at_once in [2, 4] {
            let turns = Turns::new(at_once);
            let take = |address: usize| turns.take(address).now_or_never().map(Result::unwrap);
            let first = take(0).unwrap();
            let mut waiting: Vec<_> = (0..300).map(|_| Box::pin(turns.take(0))).collect();
            assert!(waiting.iter_mut().all(|it| it.now_or_never().is_none()));

            let others: Vec<_> = (1..10).filter_map(take).collect();

            assert_eq!(others.len(), at_once - 1);
            drop(first);
            assert!(waiting[0].as_mut().now_or_never().is_some());
            drop((waiting, others));
            assert!(take(10).is_some());
            assert_eq!(turns.by_address.try_lock().unwrap().len(), 1, "the rest are forgotten");
        }
    }
}

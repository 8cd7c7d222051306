use tokio::{sync::Semaphore, time::timeout};

use crate::{
    MediaError,
    limits::{CALL_DEADLINE, CALLS_IN_FLIGHT, CALLS_WAITING},
};

/// Bounds how many calls run, how many wait, and how long each takes.
pub(crate) struct ConcurrencyLimit {
    slots: Semaphore,
    turns: Semaphore,
}

impl ConcurrencyLimit {
    pub fn new() -> Self {
        Self {
            slots: Semaphore::new(CALLS_IN_FLIGHT + CALLS_WAITING),
            turns: Semaphore::new(CALLS_IN_FLIGHT),
        }
    }

    pub async fn run<T>(
        &self,
        call: impl Future<Output = Result<T, MediaError>>,
    ) -> Result<T, MediaError> {
        let _slot = self.slots.try_acquire().map_err(|_| MediaError::Busy)?;
        let in_turn = async {
            let _turn = self.turns.acquire().await.map_err(|_| MediaError::Busy)?;
            call.await
        };
        timeout(CALL_DEADLINE, in_turn).await.map_err(|_| MediaError::timed_out())?
    }
}

use tokio::{sync::Semaphore, time::timeout};

use crate::{
    MediaError,
    limits::{CALL_DEADLINE, CALLS_IN_FLIGHT, CALLS_WAITING},
};

/// Bounds how many calls run, how many wait, and how long each takes.
pub(crate) struct Gate {
    places: Semaphore,
    turns: Semaphore,
}

impl Gate {
    pub fn new() -> Self {
        Self {
            places: Semaphore::new(CALLS_IN_FLIGHT + CALLS_WAITING),
            turns: Semaphore::new(CALLS_IN_FLIGHT),
        }
    }

    pub async fn pass<T>(
        &self,
        call: impl Future<Output = Result<T, MediaError>>,
    ) -> Result<T, MediaError> {
        let _place = self.places.try_acquire().map_err(|_| MediaError::Busy)?;
        let in_turn = async {
            let _turn = self.turns.acquire().await.map_err(|_| MediaError::Busy)?;
            call.await
        };
        timeout(CALL_DEADLINE, in_turn).await.map_err(|_| MediaError::timed_out())?
    }
}

//! Slow work, kept off the threads that serve rooms and renew the lease.

use std::{num::NonZero, thread::available_parallelism};

use tokio::sync::Semaphore;

pub struct Cores(Semaphore);

impl Cores {
    pub fn new() -> Self {
        Self(Semaphore::new(available_parallelism().map_or(1, NonZero::get)))
    }

    /// Runs `work` when a core is free for it. `None` if it panics.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _turn = self.0.acquire().await;
        tokio::task::spawn_blocking(work).await.ok()
    }
}

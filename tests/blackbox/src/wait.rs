//! Waiting for something that takes a moment.

use std::time::{Duration, Instant};

/// How long any one wait may last. Only a failing test spends it, so it allows for a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// Asks `probe` until it gives a value. `what` completes the sentence "gave up waiting for".
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = probe().await {
            return value;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}

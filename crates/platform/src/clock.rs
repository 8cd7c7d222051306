//! The wall clock, and work that repeats.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use madang_protocol::Millis;
use tokio::time::{Interval, MissedTickBehavior};

pub fn now() -> Millis {
    millis(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

pub fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}

/// The time left until `moment`: none if it has passed.
pub fn until(moment: Millis) -> Duration {
    Duration::from_millis(moment.saturating_sub(now()).try_into().unwrap_or(0))
}

/// Ticks at once and then every `period`, without a burst after a slow round.
pub fn every(period: Duration) -> Interval {
    let mut ticks = tokio::time::interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}

/// A timeout for what a client sends. However long the process is frozen, that counts as a second
/// at most, so what came meanwhile is read before the client is blamed.
pub(crate) async fn timeout_while_running<T>(
    limit: Duration,
    work: impl Future<Output = T>,
) -> Option<T> {
    let mut work = std::pin::pin!(work);
    for _ in 0..limit.as_secs() {
        if let Ok(done) = tokio::time::timeout(Duration::from_secs(1), &mut work).await {
            return Some(done);
        }
    }
    None
}

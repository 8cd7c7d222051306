//! The wall clock, one that never steps, and work that repeats.

use std::{
    sync::atomic::{AtomicI64, Ordering::SeqCst},
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use madang_protocol::Millis;
use tokio::time::{Interval, MissedTickBehavior};

/// A smaller difference from the wall clock is let be.
const LARGEST_DRIFT: Millis = 1_000;

pub fn now() -> Millis {
    millis(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

pub fn millis(span: Duration) -> Millis {
    span.as_millis().try_into().unwrap_or(Millis::MAX)
}

/// Tells the wall clock's time, but follows a step of that clock only when it is told to.
pub struct SteadyClock {
    began: Instant,
    time_then: AtomicI64,
}

impl SteadyClock {
    pub fn start() -> Self {
        Self { began: Instant::now(), time_then: AtomicI64::new(now()) }
    }

    pub fn now(&self) -> Millis {
        self.time_then.load(SeqCst) + millis(self.began.elapsed())
    }

    /// The time left until `moment`: none if it has passed.
    pub fn until(&self, moment: Millis) -> Duration {
        Duration::from_millis(moment.saturating_sub(self.now()).try_into().unwrap_or(0))
    }

    /// How far the wall clock has been set, or the machine has slept, if that is over a second.
    pub fn step(&self) -> Option<Millis> {
        // Read on both sides, so that a pause between two readings is not taken for a step.
        let (before, wall, after) = (self.now(), now(), self.now());
        Some(wall - wall.clamp(before.min(after), after)).filter(|it| it.abs() > LARGEST_DRIFT)
    }

    pub fn follow(&self, step: Millis) {
        self.time_then.fetch_add(step, SeqCst);
    }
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

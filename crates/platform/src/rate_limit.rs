use std::{
    hash::Hash,
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};

use crate::ApiError;

/// Keys whose allowance is full again are forgotten once in this many checks.
const CHECKS_PER_SWEEP: u32 = 10_000;

/// `count` at once, refilled evenly over `period`.
#[derive(Debug, Clone, Copy)]
pub struct Rate {
    /// What is counted, for the refusal: "sign-ins from one address".
    pub what: &'static str,
    pub count: u32,
    pub period: Duration,
}

/// Holds each key to a [`Rate`], on this node. Make one with [`crate::Platform::limiter`].
pub struct Limiter<K: Hash + Eq + Clone> {
    rate: Rate,
    buckets: DefaultKeyedRateLimiter<K>,
    checks: AtomicU32,
}

impl<K: Hash + Eq + Clone> Limiter<K> {
    pub(crate) fn new(rate: Rate, scale: f64) -> Self {
        let count = NonZeroU32::new((f64::from(rate.count) * scale) as u32);
        let count = count.unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(rate.period / count.get())
            .unwrap_or_else(|| Quota::per_second(NonZeroU32::new(1_000_000_000).unwrap_or(count)));
        Self {
            rate: Rate { count: count.get(), ..rate },
            buckets: DefaultKeyedRateLimiter::keyed(quota.allow_burst(count)),
            checks: AtomicU32::new(1),
        }
    }

    pub fn check(&self, key: &K) -> Result<(), ApiError> {
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(CHECKS_PER_SWEEP) {
            self.buckets.retain_recent();
        }
        self.buckets.check_key(key).map_err(|refusal| {
            let Rate { what, count, period } = self.rate;
            let detail = format!("too many {what}: the limit is {count} in {} s", period.as_secs());
            ApiError::rate_limited(detail, refusal.wait_time_from(self.buckets.clock().now()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: Rate = Rate { what: "tries", count: 3, period: Duration::from_secs(3600) };

    #[test]
    fn each_key_has_its_own_scaled_allowance() {
        for (scale, allowed) in [(1.0, 3), (2.0, 6), (0.001, 1), (1e30, 10)] {
            let limiter = Limiter::new(RATE, scale);
            for key in ["one", "other"] {
                assert_eq!((0..10).filter(|_| limiter.check(&key).is_ok()).count(), allowed);
            }
        }
    }
}

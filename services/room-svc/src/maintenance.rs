//! The work that no request asks for. Every node does it, and doing it twice is harmless.

use std::sync::Arc;

use madang_platform::{ApiError, Platform, clock};
use madang_protocol::Millis;

use crate::{accounts, activity::Activity, rooms::Rooms};

/// A round that comes this many periods after the last one follows an outage.
const OUTAGE_PERIODS: Millis = 4;

pub async fn run(platform: Arc<Platform>, rooms: Arc<Rooms>, activity: Arc<Activity>) {
    let period = platform.settings.presence_period();
    let mut uptime = Uptime::new(clock::millis(period) * OUTAGE_PERIODS);
    let mut ticks = clock::every(period);
    loop {
        ticks.tick().await;
        if let Err(error) = round(&platform, &rooms, &activity, &mut uptime).await {
            tracing::warn!(%error, "a round of maintenance failed");
            uptime.interrupt();
        }
    }
}

async fn round(
    platform: &Platform,
    rooms: &Rooms,
    activity: &Activity,
    uptime: &mut Uptime,
) -> Result<(), ApiError> {
    let Platform { settings, db, .. } = platform;
    activity.store(db).await?;
    let now = clock::now();
    // Activity may be one period on its way to the database.
    let cutoff = now - clock::millis(settings.idle_limit() + settings.presence_period());
    if uptime.unbroken_since(now) <= cutoff {
        rooms.remove_idle_members(cutoff).await?;
    }
    rooms.forget_finished_starts().await?;
    crate::server::audit::forget_old(db, now).await?;
    Ok(accounts::clean_up(db, now).await?)
}

/// How long players have been able to reach us. Silence during an outage is not theirs.
struct Uptime {
    longest_gap: Millis,
    /// The first and the latest of the rounds that have followed each other without a gap.
    rounds: Option<(Millis, Millis)>,
}

impl Uptime {
    fn new(longest_gap: Millis) -> Self {
        Self { longest_gap, rounds: None }
    }

    fn interrupt(&mut self) {
        self.rounds = None;
    }

    /// Notes a round at `now`.
    fn unbroken_since(&mut self, now: Millis) -> Millis {
        let unbroken = self.rounds.filter(|(_, latest)| now - latest <= self.longest_gap);
        let first = unbroken.map_or(now, |(first, _)| first);
        self.rounds = Some((first, now));
        first
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_or_a_failure_restarts_the_uptime() {
        let mut uptime = Uptime::new(10);
        assert_eq!([100, 110, 120].map(|now| uptime.unbroken_since(now)), [100, 100, 100]);
        assert_eq!([131, 135].map(|now| uptime.unbroken_since(now)), [131, 131]);
        uptime.interrupt();
        assert_eq!(uptime.unbroken_since(136), 136);
    }
}

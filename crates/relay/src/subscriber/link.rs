//! What is known of the way to a viewer. Pure.
//!
//! str0m's estimate decides when a viewer gets more. It also dips when a browser is only busy, so it
//! takes pictures away only while the link shows congestion: a standing queue, or heavy loss.

use std::time::{Duration, Instant};

use super::allocation::Budget;

pub const INITIAL_ESTIMATE: u64 = 1_000_000;
const CONGESTED_LOSS: f32 = 0.12;
const CONGESTED_QUEUE: Duration = Duration::from_millis(100);
/// With a queue, this much loss means that it overflows. It does until the loss ends.
const OVERFLOW_LOSS: f32 = 0.08;
/// Reports in a row that must show congestion, short of an overflow.
const CONGESTED_REPORTS: u32 = 2;
/// An overflow that outlasts a cut by this long brings a further one, of this much each second.
/// Retransmissions can keep a queue full and level, which the estimate takes for calm.
const OVERFLOW_PATIENCE: Duration = Duration::from_millis(2500);
const OVERFLOW_CUT: f32 = 0.3;
/// How long congestion is taken to last after its last sign.
const CONGESTION_HOLD: Duration = Duration::from_secs(1);
/// How long nothing is raised after congestion. It doubles each time that congestion comes back.
const FIRST_BACKOFF: Duration = Duration::from_secs(3);
const MAX_BACKOFF: Duration = Duration::from_secs(24);
/// How long congestion and loss are remembered.
const MEMORY: Duration = Duration::from_secs(30);
/// Loss at which sound is protected.
const LOSSY: f32 = 0.01;
/// The shortest round trip is forgotten this fast, in case the route has changed.
const BASE_RTT_DRIFT: Duration = Duration::from_millis(1);

pub struct Link {
    /// In bit/s of payload.
    pub estimate: u64,
    /// The share of packets lost, lately.
    pub loss: f32,
    /// Set by congestion, and cleared once every camera has a layer again.
    pub is_short: bool,
    base_rtt: Option<Duration>,
    bad_reports: u32,
    backoff: Duration,
    last_congestion: Option<Instant>,
    last_queue: Option<Instant>,
    /// Since when the queue has been overflowing.
    overflow: Option<Instant>,
    last_loss: Option<Instant>,
}

impl Default for Link {
    fn default() -> Self {
        Self {
            estimate: INITIAL_ESTIMATE,
            loss: 0.0,
            is_short: false,
            base_rtt: None,
            bad_reports: 0,
            backoff: FIRST_BACKOFF,
            last_congestion: None,
            last_queue: None,
            overflow: None,
            last_loss: None,
        }
    }
}

fn is_within(span: Duration, of: Option<Instant>, now: Instant) -> bool {
    of.is_some_and(|then| now < then + span)
}

impl Link {
    /// `loss` is that of the last second.
    pub fn report(&mut self, loss: Option<f32>, rtt: Option<Duration>, now: Instant) {
        self.loss += (loss.unwrap_or(0.0) - self.loss) / 8.0;
        // Without feedback, the round trip is an old one.
        let Some(loss) = loss else { return };
        let queue = rtt.map_or(Duration::ZERO, |rtt| {
            let base = self.base_rtt.map_or(rtt, |base| rtt.min(base + BASE_RTT_DRIFT));
            self.base_rtt = Some(base);
            rtt - base
        });
        let has_queue = queue > CONGESTED_QUEUE;
        if has_queue && loss >= LOSSY {
            // A full queue is what loses packets here, and repeating them would make it worse.
            (self.last_queue, self.last_loss) = (Some(now), None);
        }
        self.note_loss(loss, now);
        self.bad_reports =
            if has_queue || loss > CONGESTED_LOSS { self.bad_reports + 1 } else { 0 };
        let overflows =
            has_queue && loss > if self.overflow.is_some() { LOSSY } else { OVERFLOW_LOSS };
        self.overflow = overflows.then(|| self.overflow.unwrap_or(now));
        if overflows || self.bad_reports >= CONGESTED_REPORTS {
            if !self.is_narrow(now) {
                self.backoff = FIRST_BACKOFF;
            } else if !is_within(self.backoff, self.last_congestion, now) {
                self.backoff = MAX_BACKOFF.min(self.backoff * 2);
            }
            (self.last_congestion, self.is_short) = (Some(now), true);
        }
    }

    pub fn note_loss(&mut self, loss: f32, now: Instant) {
        if loss >= LOSSY && !is_within(FIRST_BACKOFF, self.last_queue, now) {
            self.last_loss = Some(now);
        }
    }

    /// Whether it loses packets for some other reason than being full.
    pub fn is_lossy(&self, now: Instant) -> bool {
        is_within(MEMORY, self.last_loss, now)
    }

    pub fn is_congested(&self, now: Instant) -> bool {
        is_within(CONGESTION_HOLD, self.last_congestion, now)
    }

    pub fn is_narrow(&self, now: Instant) -> bool {
        is_within(MEMORY, self.last_congestion, now)
    }

    /// What is left for pictures once sound has had its share. The estimate takes seconds to come
    /// down, so an overflow cuts pictures at once to `smallest`, the sum of their smallest layers.
    pub fn budget(&self, sound: u64, smallest: u64, now: Instant) -> Budget {
        let left = self.estimate.saturating_sub(sound);
        let cut = |since: Instant| {
            let overdue = now.saturating_duration_since(since + OVERFLOW_PATIENCE).as_secs_f32();
            (left.min(smallest) as f64 * f64::from((1.0 - OVERFLOW_CUT).powf(overdue))) as u64
        };
        Budget {
            bitrate: self.overflow.filter(|_| self.is_congested(now)).map_or(left, cut),
            may_lower: self.is_congested(now),
            may_raise: !is_within(self.backoff, self.last_congestion, now),
            may_pause: self.is_short,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn congestion_is_told_from_loss_and_from_distance() {
        for (case, reports, is_congested, is_lossy) in [
            ("a long way", [(0.0, 300), (0.0, 310), (0.0, 305)], false, false),
            ("a lossy radio", [(0.05, 20), (0.07, 20), (0.05, 20)], false, true),
            ("one hiccup", [(0.0, 20), (0.0, 400), (0.0, 20)], false, false),
            ("a queue that overflows", [(0.0, 20), (0.1, 200), (0.3, 220)], true, false),
            ("heavy loss", [(0.0, 20), (0.2, 20), (0.3, 20)], true, true),
        ] {
            let (mut link, now) = (Link::default(), Instant::now());
            for (loss, rtt) in reports {
                link.report(Some(loss), Some(Duration::from_millis(rtt)), now);
            }
            assert_eq!(link.budget(0, 0, now).may_lower, is_congested, "{case}");
            assert_eq!(link.is_lossy(now), is_lossy, "{case}");
            assert!(!link.budget(0, 0, now + CONGESTION_HOLD).may_lower, "{case}, later");
        }
    }

    #[test]
    fn an_overflow_cuts_pictures_to_the_smallest_and_then_further() {
        let (mut link, start) = (Link::default(), Instant::now());
        link.report(Some(0.0), Some(Duration::from_millis(20)), start);
        assert_eq!(link.budget(100_000, 300_000, start).bitrate, 900_000);
        let budgets = [1000, 3500, 4500].map(|ms| {
            let now = start + Duration::from_millis(ms);
            link.report(Some(0.2), Some(Duration::from_millis(220)), now);
            (link.budget(100_000, 300_000, now).bitrate + 500) / 1000
        });
        assert_eq!(budgets, [300, 300, 210]);
    }
}

//! What is known of the way to a viewer. Pure.
//!
//! str0m's estimate decides when a viewer gets more. It also dips when a browser is only busy, so it
//! takes pictures away only while the link shows congestion: a standing queue, or heavy loss.

use std::time::{Duration, Instant};

use super::allocation::Budget;

pub const INITIAL_ESTIMATE: u64 = 1_000_000;
const CONGESTED_LOSS: f32 = 0.12;
const CONGESTED_QUEUE: Duration = Duration::from_millis(150);
/// Reports in a row that must show it.
const CONGESTED_REPORTS: u32 = 2;
/// How long after congestion the estimate is still obeyed, and nothing is raised.
const CONGESTION_HOLD: Duration = Duration::from_secs(3);
/// Loss at which sound is protected, and for how long after.
const LOSSY: f32 = 0.01;
const LOSSY_HOLD: Duration = Duration::from_secs(30);
/// The shortest round trip is forgotten this fast, in case the route has changed.
const BASE_RTT_DRIFT: Duration = Duration::from_millis(2);

pub struct Link {
    /// In bit/s of payload.
    pub estimate: u64,
    /// The share of packets lost, lately.
    pub loss: f32,
    /// Set by congestion, and cleared once every camera has a layer again.
    pub is_short: bool,
    base_rtt: Option<Duration>,
    bad_reports: u32,
    last_congestion: Option<Instant>,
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
            last_congestion: None,
            last_loss: None,
        }
    }
}

impl Link {
    pub fn report(&mut self, loss: Option<f32>, rtt: Option<Duration>, now: Instant) {
        self.loss += (loss.unwrap_or(0.0) - self.loss) / 4.0;
        // Without feedback, the round trip is an old one.
        let Some(loss) = loss else { return };
        self.note_loss(loss, now);
        let queue = rtt.map_or(Duration::ZERO, |rtt| {
            let base = self.base_rtt.map_or(rtt, |base| rtt.min(base + BASE_RTT_DRIFT));
            self.base_rtt = Some(base);
            rtt - base
        });
        let is_bad = loss > CONGESTED_LOSS || queue > CONGESTED_QUEUE;
        self.bad_reports = if is_bad { self.bad_reports + 1 } else { 0 };
        if self.bad_reports >= CONGESTED_REPORTS {
            (self.last_congestion, self.is_short) = (Some(now), true);
        }
    }

    pub fn note_loss(&mut self, loss: f32, now: Instant) {
        if loss >= LOSSY {
            self.last_loss = Some(now);
        }
    }

    pub fn is_lossy(&self, now: Instant) -> bool {
        self.last_loss.is_some_and(|last| now < last + LOSSY_HOLD)
    }

    pub fn is_congested(&self, now: Instant) -> bool {
        self.last_congestion.is_some_and(|last| now < last + CONGESTION_HOLD)
    }

    /// What is left for pictures once sound has had its share.
    pub fn budget(&self, sound: u64, now: Instant) -> Budget {
        let is_congested = self.is_congested(now);
        Budget {
            bitrate: self.estimate.saturating_sub(sound),
            may_lower: is_congested,
            may_raise: !is_congested,
            may_pause: self.is_short,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_standing_queue_or_heavy_loss_is_congestion() {
        for (case, reports, expected) in [
            ("a long way", [(0.0, 300), (0.0, 310), (0.0, 305)], false),
            ("a lossy radio", [(0.05, 20), (0.07, 20), (0.05, 20)], false),
            ("one hiccup", [(0.0, 20), (0.3, 400), (0.0, 20)], false),
            ("a queue", [(0.0, 20), (0.0, 200), (0.0, 300)], true),
            ("heavy loss", [(0.0, 20), (0.2, 20), (0.3, 20)], true),
        ] {
            let (mut link, now) = (Link::default(), Instant::now());
            for (loss, rtt) in reports {
                link.report(Some(loss), Some(Duration::from_millis(rtt)), now);
            }
            assert_eq!(link.budget(0, now).may_lower, expected, "{case}");
            assert!(!link.budget(0, now + CONGESTION_HOLD).may_lower, "{case}, later");
        }
    }
}

//! Applies what is known of a viewer's link to its subscriptions, at each tick.

use std::time::{Duration, Instant};

use str0m::{
    Rtc,
    bwe::Bitrate,
    media::{Direction, Mid},
};

use super::{
    Layers, Subscriber,
    allocation::{Demand, Tile, allocate},
    send_stream_states, stream_state,
};
use crate::{command::Outbox, publisher::REDUNDANCY};

/// How often a viewer who lacks something is probed for more bandwidth.
const PROBE_INTERVAL: Duration = Duration::from_secs(2);

impl Subscriber {
    /// Shares the link out: sound first, and then a layer for each camera.
    pub fn allocate(&mut self, layers: &Layers, outbox: &mut Outbox, now: Instant) {
        let (mut sound, mut cameras, mut demands) = (0, Vec::new(), Vec::new());
        for subscription in self.subscriptions.values_mut() {
            let Some(sent) = layers.get(&subscription.name.id) else { continue };
            if subscription.tile == Tile::Hidden {
                subscription.target = None;
            } else if subscription.name.kind.is_audio() {
                sound += u64::from(sent[0].bitrate.unwrap_or(0));
            } else if let Some(demand) = Demand::new(sent, subscription.tile, subscription.target) {
                demands.push(demand);
                cameras.push(subscription);
            }
        }
        // On a link that is too narrow for the repeats, they would only cause more loss.
        let protected = sound * (1 + REDUNDANCY as u64);
        let has_room = !self.link.is_narrow(now) || protected * 2 < self.link.estimate;
        self.protects_sound = self.link.is_lossy(now) && has_room;
        let sound = if self.protects_sound { protected } else { sound };

        let budget =
            self.link.budget(sound, demands.iter().map(Demand::smallest_bitrate).sum(), now);
        let (targets, total) = allocate(&demands, budget);
        self.link.is_short &= self.link.is_congested(now) || targets.contains(&None);
        // Pacing keeps a keyframe from queueing ahead of sound. On a wide link it would only delay.
        self.has_all = demands.iter().zip(&targets).all(|(it, target)| it.best_layer() == *target);
        let is_paced = !self.has_all && (total <= budget.bitrate || self.link.is_congested(now));
        let best = sound + demands.iter().map(Demand::best_bitrate).sum::<u64>();
        let desired =
            next_desired(self.desired, best + best / 2, !self.has_all && budget.may_raise, now);

        let is_congested = self.link.is_congested(now);
        tracing::trace!(
            self.link.estimate,
            self.link.loss,
            is_congested,
            is_paced,
            sound,
            ?targets
        );
        let mut states = Vec::new();
        self.transport.update(now, |rtc| {
            for (camera, target) in cameras.into_iter().zip(targets) {
                // While the link is full, a picture stands still until its smaller layer can start.
                let is_lowered = target < std::mem::replace(&mut camera.target, target);
                if is_lowered && (is_congested || target.is_none()) {
                    camera.interrupt();
                    camera.mid.inspect(|mid| discard_queued(rtc, *mid));
                }
                if std::mem::replace(&mut camera.is_paused, target.is_none()) != target.is_none() {
                    states.push(stream_state(camera));
                }
                let mut api = rtc.direct_api();
                if let Some(stream) = camera.ssrc.and_then(|ssrc| api.stream_tx(&ssrc)) {
                    stream.set_unpaced(!is_paced);
                }
            }
            if let Some(desired) = desired {
                self.desired = (desired, now);
                rtc.bwe().set_bitrate(Bitrate::ZERO, Bitrate::bps(desired));
            }
            Ok(())
        });
        send_stream_states(states, outbox);
    }
}

/// What to tell the estimator, if anything. It probes when that rises at all, and else seldom.
fn next_desired(
    (told, at): (u64, Instant),
    needed: u64,
    wants_more: bool,
    now: Instant,
) -> Option<u64> {
    if needed.abs_diff(told) > told / 4 {
        return Some(needed);
    }
    (wants_more && now > at + PROBE_INTERVAL).then_some(told + 1000)
}

/// str0m empties a stream's queue and its retransmissions when its direction changes, and only then.
fn discard_queued(rtc: &mut Rtc, mid: Mid) {
    if let Some(direction) = rtc.media(mid).map(|media| media.direction()) {
        let mut changes = rtc.sdp_api();
        changes.set_direction(mid, Direction::Inactive);
        changes.set_direction(mid, direction);
    }
}

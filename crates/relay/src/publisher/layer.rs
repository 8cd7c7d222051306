//! One encoding of a track, as it arrives. Sound has one, and a camera up to three.

use std::time::{Duration, Instant};

use str0m::rtp::Ssrc;

use super::packet::StreamId;
use crate::limits::KEYFRAME_INTERVAL;

/// A sender stops its larger layers when its own link or CPU is short.
const STOPPED_AFTER: Duration = Duration::from_millis(1500);
/// Over about this long the bitrate is averaged.
const BITRATE_WINDOW: Duration = Duration::from_secs(2);
/// A longer leap in sequence numbers is a new stream, not a loss.
const MAX_GAP: u64 = 1000;

/// What a viewer's choice of layer goes by.
#[derive(Debug, Clone, Copy, Default)]
pub struct LayerInfo {
    pub width: u32,
    pub height: u32,
    /// Of the payload, in bit/s. `None` while the layer is not being sent.
    pub bitrate: Option<u32>,
}

pub struct Layer {
    pub info: LayerInfo,
    pub ssrc: Option<Ssrc>,
    pub stream: StreamId,
    pub needs_keyframe: bool,
    last_keyframe_request: Option<Instant>,
    /// The highest sequence number, and a bit for it and each before it that has been seen.
    seen: Option<(u64, u128)>,
    last_packet: Option<Instant>,
    bytes: usize,
    /// How long the bitrate has been measured, up to the window.
    measured: Duration,
}

impl Layer {
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            info: LayerInfo { width, height, bitrate: None },
            ssrc: None,
            stream: StreamId::random(),
            needs_keyframe: false,
            last_keyframe_request: None,
            seen: None,
            last_packet: None,
            bytes: 0,
            measured: Duration::ZERO,
        }
    }

    /// Makes viewers pick the layer up afresh, with no gap in their numbering.
    pub fn restart(&mut self) {
        self.stream = StreamId::random();
        self.seen = None;
    }

    /// Whether the packet is the newest, or `None` for one that is a repeat or far too late. A
    /// number must never go to a viewer twice, since SRTP makes its nonce from it.
    pub fn admit(&mut self, seq: u64) -> Option<bool> {
        if self.seen.is_some_and(|(highest, _)| seq > highest + MAX_GAP) {
            self.restart();
        }
        let Some((highest, bits)) = &mut self.seen else {
            self.seen = Some((seq, u128::MAX));
            return Some(true);
        };
        if seq > *highest {
            *bits = bits.unbounded_shl((seq - *highest) as u32) | 1;
            *highest = seq;
            return Some(true);
        }
        let bit = 1u128.checked_shl(u32::try_from(*highest - seq).ok()?)?;
        let is_new = *bits & bit == 0;
        *bits |= bit;
        is_new.then_some(false)
    }

    pub fn count(&mut self, bytes: usize, now: Instant) {
        self.bytes += bytes;
        self.last_packet = Some(now);
    }

    pub fn measure(&mut self, elapsed: Duration, now: Instant) {
        let sample = std::mem::take(&mut self.bytes) as f32 * 8.0 / elapsed.as_secs_f32();
        if self.last_packet.is_none_or(|last| now > last + STOPPED_AFTER) {
            (self.info.bitrate, self.measured) = (None, Duration::ZERO);
            return;
        }
        self.measured = (self.measured + elapsed).min(BITRATE_WINDOW);
        let weight = elapsed.div_duration_f32(self.measured).min(1.0);
        let before = self.info.bitrate.unwrap_or(0) as f32;
        self.info.bitrate = Some((before + (sample - before) * weight) as u32);
    }

    /// The source to ask for a keyframe now, if one is needed and was not asked for just before.
    pub fn keyframe_request(&mut self, now: Instant) -> Option<Ssrc> {
        let is_due = self.last_keyframe_request.is_none_or(|last| now >= last + KEYFRAME_INTERVAL);
        let ssrc = self.ssrc.filter(|_| self.needs_keyframe && is_due)?;
        self.last_keyframe_request = Some(now);
        Some(ssrc)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_is_admitted_once() {
        let mut layer = Layer::new(0, 0);
        for (case, seq, expected) in [
            ("the first", 1000, Some(true)),
            ("its repeat", 1000, None),
            ("one from before the first", 999, None),
            ("one after a loss", 1003, Some(true)),
            ("a retransmission", 1001, Some(false)),
            ("a second retransmission", 1001, None),
            ("one after a long loss", 1200, Some(true)),
            ("one that is too late to tell", 1002, None),
        ] {
            assert_eq!(layer.admit(seq), expected, "{case}");
        }
        let before = layer.stream;
        assert_eq!(layer.admit(40_000), Some(true));
        assert_ne!(layer.stream, before, "a leap starts a new stream");
    }

    #[test]
    fn keyframes_are_asked_for_twice_a_second_until_one_comes() {
        let (mut layer, start) = (Layer::new(0, 0), Instant::now());
        layer.ssrc = Some(7.into());
        assert_eq!(layer.keyframe_request(start), None);
        layer.needs_keyframe = true;
        let mut asks = |ms: &u64| layer.keyframe_request(start + Duration::from_millis(*ms));
        let asked: Vec<_> = (0..1200).step_by(20).filter(|ms| asks(ms).is_some()).collect();
        assert_eq!(asked, [0, 500, 1000]);
    }
}

//! Renumbers packets, so that a viewer gets one unbroken stream whichever layer or voice feeds it.

use std::time::Instant;

use str0m::rtp::{Vp8Descriptor, Vp8Patch};

use crate::publisher::{Media, Packet, StreamId};

const AUDIO_CLOCK_HZ: f64 = 48_000.0;
const AUDIO_FRAME_TICKS: u32 = 960;
const VIDEO_CLOCK_HZ: f64 = 90_000.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Numbers {
    pub seq: u64,
    pub time: u32,
    picture_id: u16,
    tl0_index: u8,
}

impl Numbers {
    fn of(packet: &Packet) -> Self {
        let (picture_id, tl0_index) = match &packet.media {
            Media::Video { descriptor, .. } => (descriptor.picture_id(), descriptor.tl0_pic_idx()),
            Media::Audio(_) => (None, None),
        };
        Self {
            seq: packet.payload.seq,
            time: packet.payload.time,
            picture_id: picture_id.unwrap_or(0),
            tl0_index: tl0_index.unwrap_or(0),
        }
    }

    /// These numbers, moved by as much as takes `from` to `to`.
    fn shift(self, from: Self, to: Self) -> Self {
        Self {
            seq: self.seq - from.seq + to.seq,
            time: self.time.wrapping_sub(from.time).wrapping_add(to.time),
            picture_id: self.picture_id.wrapping_sub(from.picture_id).wrapping_add(to.picture_id),
            tl0_index: self.tl0_index.wrapping_sub(from.tl0_index).wrapping_add(to.tl0_index),
        }
    }

    /// Writes the numbers into whichever fields the sender's descriptor has.
    pub fn vp8_patch(self, descriptor: &Vp8Descriptor) -> Option<Vp8Patch> {
        let mut patch = descriptor.patch();
        if descriptor.tl0_pic_idx().is_some() {
            patch = patch.tl0_pic_idx(self.tl0_index);
        }
        if descriptor.picture_id().is_none() {
            return patch.build().ok();
        }
        // The picture id has 15 bits or 7.
        [0x7fff, 0x7f].iter().find_map(|mask| patch.picture_id(self.picture_id & mask).build().ok())
    }
}

#[derive(Default)]
pub struct Rewriter {
    /// The stream that is followed, and its first packet's numbers as they came and as they went.
    following: Option<(StreamId, Numbers, Numbers)>,
    /// The highest numbers that have gone out, and when.
    last: Option<(Numbers, Instant)>,
}

impl Rewriter {
    pub fn follows(&self, stream: StreamId) -> bool {
        self.following.is_some_and(|(followed, ..)| followed == stream)
    }

    pub fn stop(&mut self) {
        self.following = None;
    }

    /// Follows the packet's stream from this packet on. Time moves on as the clock has.
    pub fn switch_to(&mut self, packet: &Packet) {
        let (last, sent) = self.last.unwrap_or((Numbers::default(), packet.received));
        let (hz, step) = match packet.media {
            Media::Audio(_) => (AUDIO_CLOCK_HZ, AUDIO_FRAME_TICKS),
            Media::Video { .. } => (VIDEO_CLOCK_HZ, 1),
        };
        let elapsed = packet.received.saturating_duration_since(sent).as_secs_f64();
        let steps = (elapsed * hz / f64::from(step)).round().max(1.0) as u64;
        let next = Numbers {
            seq: last.seq + 1,
            time: last.time.wrapping_add((steps as u32).wrapping_mul(step)),
            picture_id: last.picture_id.wrapping_add(1),
            tl0_index: last.tl0_index.wrapping_add(1),
        };
        self.following = Some((packet.stream, Numbers::of(packet), next));
    }

    /// `None` for a packet of another stream, or from before the switch.
    pub fn rewrite(&mut self, packet: &Packet) -> Option<Numbers> {
        let (stream, from, to) = self.following?;
        if stream != packet.stream || packet.payload.seq < from.seq {
            return None;
        }
        let numbers = Numbers::of(packet).shift(from, to);
        if self.last.is_none_or(|(last, _)| numbers.seq > last.seq) {
            self.last = Some((numbers, packet.received));
        }
        Some(numbers)
    }
}

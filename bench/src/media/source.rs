//! A microphone and a camera. Packets have the headers, sizes and rates of Chromium's Opus and
//! VP8, with filler for content and a stamp at the end.

use std::time::Duration;

pub const AUDIO_INTERVAL: Duration = Duration::from_millis(20);
pub const FRAME_INTERVAL: Duration = Duration::from_millis(50);
/// 32 kbit/s.
const AUDIO_BYTES: usize = 80;
/// Opus's first byte: one 20 ms frame of full-band speech.
const OPUS_HEADER: u8 = 0x78;
const LARGEST_PAYLOAD: usize = 1100;
const KEYFRAME_FACTOR: usize = 5;
/// Chromium's three temporal layers, as they follow each other.
const TEMPORAL_LAYERS: [u8; 4] = [0, 2, 1, 2];
/// The size of each of those frames, in percent of the mean.
const FRAME_PERCENT: [usize; 4] = [160, 80, 80, 80];

#[derive(Clone, Copy)]
pub struct Layer {
    pub rid: &'static str,
    pub width: u16,
    pub height: u16,
    pub bits_per_second: u32,
}

/// What `livekit-client` makes of a 480×360 camera.
pub const LAYERS: [Layer; 2] = [
    Layer { rid: "q", width: 240, height: 180, bits_per_second: 125_000 },
    Layer { rid: "h", width: 480, height: 360, bits_per_second: 330_000 },
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub seat: u8,
    /// An index into `LAYERS`, or `None` for sound.
    pub layer: Option<u8>,
    /// This is packet `part` of the `parts` of its frame.
    pub part: u8,
    pub parts: u8,
    /// When the frame was sent, from the start of the run. All its layers have the same time.
    pub sent: Duration,
}

impl Stamp {
    const MARK: [u8; 4] = *b"mdng";
    const SOUND: u8 = u8::MAX;

    /// Overwrites the end, since a server may rewrite the headers at the start.
    fn write(self, payload: &mut [u8]) {
        let fields = [self.seat, self.layer.unwrap_or(Self::SOUND), self.part, self.parts];
        let stamp =
            [&(self.sent.as_nanos() as u64).to_be_bytes()[..], &fields, &Self::MARK].concat();
        let start = payload.len() - stamp.len();
        payload[start..].copy_from_slice(&stamp);
    }

    /// `None` for what a server made itself, such as padding or a blank frame.
    pub fn read(payload: &[u8]) -> Option<Self> {
        let (rest, &[seat, layer, part, parts]) =
            payload.strip_suffix(&Self::MARK)?.split_last_chunk()?;
        let sent = Duration::from_nanos(u64::from_be_bytes(*rest.last_chunk()?));
        Some(Self { seat, layer: (layer != Self::SOUND).then_some(layer), part, parts, sent })
    }
}

pub fn audio_packet(seat: u8, sent: Duration) -> Vec<u8> {
    let mut payload = vec![OPUS_HEADER; AUDIO_BYTES];
    Stamp { seat, layer: None, part: 0, parts: 1, sent }.write(&mut payload);
    payload
}

/// One simulcast layer's frames.
pub struct Encoder {
    pub needs_keyframe: bool,
    layer: u8,
    picture_id: u16,
    base_layer_index: u8,
    since_keyframe: usize,
}

impl Encoder {
    pub fn new(layer: u8) -> Self {
        Self { needs_keyframe: true, layer, picture_id: 0, base_layer_index: 0, since_keyframe: 0 }
    }

    /// The next frame's payloads, in the format of RFC 7741.
    pub fn frame(&mut self, seat: u8, sent: Duration) -> Vec<Vec<u8>> {
        let Layer { width, height, bits_per_second, .. } = LAYERS[usize::from(self.layer)];
        let is_keyframe = std::mem::take(&mut self.needs_keyframe);
        self.since_keyframe = if is_keyframe { 0 } else { self.since_keyframe + 1 };
        let step = self.since_keyframe % TEMPORAL_LAYERS.len();
        self.picture_id = self.picture_id.wrapping_add(1);
        self.base_layer_index = self.base_layer_index.wrapping_add(u8::from(step == 0));

        let mean = (f64::from(bits_per_second / 8) * FRAME_INTERVAL.as_secs_f64()) as usize;
        let bytes =
            if is_keyframe { mean * KEYFRAME_FACTOR } else { mean * FRAME_PERCENT[step] / 100 };
        let parts = bytes.div_ceil(LARGEST_PAYLOAD) as u8;
        let [id_high, id_low] = (self.picture_id | 0x8000).to_be_bytes();
        // With the bit that lets a server move a viewer up to this temporal layer.
        let temporal = TEMPORAL_LAYERS[step] << 6 | 0x20;
        let packet = |part| {
            let first = if part == 0 { 0x90 } else { 0x80 };
            let mut payload = vec![first, 0xe0, id_high, id_low, self.base_layer_index, temporal];
            if is_keyframe && part == 0 {
                payload.extend([0x10, 0, 0, 0x9d, 0x01, 0x2a]);
                payload.extend([width, height].map(u16::to_le_bytes).as_flattened());
            }
            // As a frame's first byte, this says "shown, and no keyframe".
            payload.resize(bytes / usize::from(parts), 0x11);
            Stamp { seat, layer: Some(self.layer), part, parts, sent }.write(&mut payload);
            payload
        };
        (0..parts).map(packet).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_has_its_bit_rate_and_a_keyframe_only_when_asked() {
        for (index, layer) in (0..).zip(LAYERS) {
            let mut encoder = Encoder::new(index);
            let frames: Vec<_> = (0..=20).map(|_| encoder.frame(3, Duration::ZERO)).collect();
            let is_keyframe = |frame: &&Vec<Vec<u8>>| frame[0][6] & 1 == 0;
            assert_eq!(frames.iter().filter(is_keyframe).count(), 1);
            let bits = frames[1..].iter().flatten().map(|it| it.len() as u32 * 8).sum::<u32>();
            assert!(bits.abs_diff(layer.bits_per_second) < 1000, "{bits}");
        }
    }
}

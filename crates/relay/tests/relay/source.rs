//! Made-up sound and pictures, in which each frame tells its layer and its number.

use std::time::{Duration, Instant};

use str0m::{
    Rtc,
    media::{KeyframeRequest, MediaKind, Mid},
    rtp::{ExtensionValues, RedDecoder, RedEncoder, RedundantBlock, RtpPacket, RtpWrite},
};

pub const RIDS: [&str; 3] = ["q", "h", "f"];
pub const OPUS: u8 = 111;
pub const VP8: u8 = 96;
const RED: u8 = 63;
const FRAME: Duration = Duration::from_millis(20);

pub struct Source {
    pub mid: Mid,
    /// The number of the next frame.
    pub frame: u16,
    pub level: i8,
    /// Extra bytes in each frame of the smallest layer. Larger layers get more.
    pub padding: usize,
    /// Whether each packet of sound repeats the frame before, as Chromium's do.
    pub uses_red: bool,
    kind: MediaKind,
    needs_keyframe: [bool; 3],
    next: Instant,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    pub layer: u8,
    pub number: u16,
}

impl Source {
    pub fn new(mid: Mid, kind: MediaKind) -> Self {
        let (needs_keyframe, next) = ([true; 3], Instant::now());
        Self { mid, frame: 1, level: -20, padding: 0, uses_red: false, kind, needs_keyframe, next }
    }

    pub fn request_keyframe(&mut self, request: &KeyframeRequest) {
        let layer = RIDS.iter().position(|rid| request.rid == Some((*rid).into()));
        if let Some(layer) = layer.filter(|_| request.mid == self.mid) {
            self.needs_keyframe[layer] = true;
        }
    }

    pub fn send_due(&mut self, rtc: &mut Rtc) {
        let now = Instant::now();
        if now < self.next {
            return;
        }
        let body = |layer: usize, number: u16| {
            [
                &vec![0; self.padding * [2, 5, 7][layer] / 2][..],
                &[0, layer as u8],
                &number.to_be_bytes(),
            ]
            .concat()
        };
        let (mut api, frame) = (rtc.direct_api(), self.frame);
        if self.kind.is_audio() {
            let earlier =
                RedundantBlock { pt: OPUS, timestamp_offset: 960, payload: body(0, frame - 1) };
            let (pt, payload) = match self.uses_red {
                true => (RED, RedEncoder::encode(OPUS, &body(0, frame), &[earlier])),
                false => (OPUS, body(0, frame)),
            };
            let (audio_level, voice_activity) = (Some(self.level), Some(true));
            let write = RtpWrite::new(
                pt.into(),
                u64::from(frame).into(),
                u32::from(frame) * 960,
                now,
                payload,
            )
            .ext_vals(ExtensionValues {
                audio_level,
                voice_activity,
                ..Default::default()
            });
            api.stream_tx_by_mid(self.mid, None).unwrap().write_rtp(write);
        }
        for (layer, rid) in RIDS.into_iter().enumerate().filter(|_| self.kind.is_video()) {
            // Each layer counts from elsewhere, as a browser's do.
            let id = frame + 5000 * layer as u16;
            let is_delta = !std::mem::take(&mut self.needs_keyframe[layer]);
            let descriptor = [0x90, 0x80, 0x80 | (id >> 8) as u8, id as u8, u8::from(is_delta)];
            let payload = [&descriptor[..], &body(layer, frame)].concat();
            let write =
                RtpWrite::new(VP8.into(), u64::from(id).into(), u32::from(id) * 1800, now, payload);
            let stream = api.stream_tx_by_mid(self.mid, Some(rid.into())).unwrap();
            stream.write_rtp(write.marker(true).nackable(true));
        }
        (self.frame, self.next) = (frame + 1, now + FRAME);
    }
}

fn frame(payload: &[u8]) -> Frame {
    let &[layer, high, low] = payload.last_chunk().unwrap();
    Frame { layer, number: u16::from_be_bytes([high, low]) }
}

pub fn pictures(packets: &[RtpPacket]) -> Vec<Frame> {
    let video =
        packets.iter().filter(|it| *it.header.payload_type == VP8 && !it.payload.is_empty());
    video.map(|packet| frame(&packet.payload)).collect()
}

/// The numbers of the frames of sound, repeats included.
pub fn sounds(packets: &[RtpPacket]) -> Vec<u16> {
    let frames = |packet: &RtpPacket| match *packet.header.payload_type {
        OPUS => vec![frame(&packet.payload)],
        RED => RedDecoder::decode(&packet.payload)
            .unwrap()
            .iter()
            .map(|it| frame(it.payload))
            .collect(),
        _ => Vec::new(),
    };
    packets.iter().flat_map(frames).map(|frame| frame.number).collect()
}

//! A packet on its way from a sender to the viewers, who share its payload.

use std::{cell::OnceCell, sync::Arc, time::Instant};

use str0m::rtp::{RedEncoder, RedundantBlock, Vp8Descriptor};

use crate::limits::MAX_PAYLOAD_BYTES;

/// The number that our offers give to Opus.
const OPUS_PAYLOAD_TYPE: u8 = 111;
/// How many earlier frames a packet with redundancy repeats.
pub const REDUNDANCY: usize = 2;
const RED_BLOCK_HEADER_BYTES: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TrackId(u64);

impl TrackId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

/// An unbroken run of one layer's packets. A mute or a new encoder starts another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StreamId(u64);

impl StreamId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

#[derive(Clone)]
pub struct Payload {
    pub seq: u64,
    pub time: u32,
    pub bytes: Arc<[u8]>,
}

pub struct Packet {
    pub track: TrackId,
    pub stream: StreamId,
    pub payload: Payload,
    pub marker: bool,
    /// False if a later one has come before it.
    pub is_newest: bool,
    pub received: Instant,
    pub media: Media,
}

pub enum Media {
    Audio(Audio),
    Video { layer: usize, descriptor: Vp8Descriptor },
}

pub struct Audio {
    /// In dBov, from -127 for silence to 0.
    pub level: i8,
    /// The frames before this one, the nearest first.
    earlier: [Option<Payload>; REDUNDANCY],
    red: OnceCell<Arc<[u8]>>,
}

impl Audio {
    pub fn new(level: i8, earlier: [Option<Payload>; REDUNDANCY]) -> Self {
        Self { level, earlier, red: OnceCell::new() }
    }

    /// `payload` with the frames just before it (RFC 2198). It is made once, if anyone needs it.
    pub fn with_redundancy(&self, payload: &Payload) -> Arc<[u8]> {
        let encode = || {
            let mut size = 1 + payload.bytes.len();
            let repeat = |(distance, earlier): (u64, &Option<Payload>)| {
                let earlier = earlier.as_ref().filter(|it| it.seq + distance == payload.seq)?;
                let block = RedundantBlock {
                    pt: OPUS_PAYLOAD_TYPE,
                    timestamp_offset: payload.time.wrapping_sub(earlier.time),
                    payload: earlier.bytes.to_vec(),
                };
                size += RED_BLOCK_HEADER_BYTES + block.payload.len();
                (block.fits() && size <= MAX_PAYLOAD_BYTES).then_some(block)
            };
            let mut blocks: Vec<_> = (1..).zip(&self.earlier).map_while(repeat).collect();
            blocks.reverse();
            RedEncoder::encode(OPUS_PAYLOAD_TYPE, &payload.bytes, &blocks).into()
        };
        self.red.get_or_init(encode).clone()
    }
}

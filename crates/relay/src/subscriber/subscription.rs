//! One track on its way to one viewer.

use std::time::Instant;

use str0m::{
    media::{MediaKind, Mid, Pt},
    rtp::{ExtensionValues, RtpWrite, Ssrc},
};

use super::{allocation::Tile, rewriter::Rewriter};
use crate::{
    limits::VIEWER_KEYFRAME_INTERVAL,
    publisher::{Media, Packet, TrackId},
};

/// A track as a viewer knows it.
#[derive(Clone)]
pub struct TrackName {
    pub id: TrackId,
    pub kind: MediaKind,
    pub participant_sid: String,
    pub track_sid: String,
}

/// The numbers that the codecs have on a viewer's connection.
#[derive(Clone, Copy, Default)]
pub struct PayloadTypes {
    pub opus: Option<Pt>,
    pub red: Option<Pt>,
    pub vp8: Option<Pt>,
}

pub struct Subscription {
    pub name: TrackName,
    /// Its section, from when that is offered.
    pub mid: Option<Mid>,
    /// Its stream, from when the offer is answered.
    pub ssrc: Option<Ssrc>,
    /// The layer that the viewer should get. It gets the one before until this has a keyframe.
    pub target: Option<usize>,
    pub tile: Tile,
    /// Whether the viewer has been told that there is no bandwidth for it.
    pub is_paused: bool,
    rewriter: Rewriter,
    next_keyframe: Option<Instant>,
}

impl Subscription {
    pub fn new(name: TrackName) -> Self {
        Self {
            name,
            mid: None,
            ssrc: None,
            target: None,
            tile: Tile::default(),
            is_paused: false,
            rewriter: Rewriter::default(),
            next_keyframe: None,
        }
    }

    /// Leaves the stream. It is picked up again with no gap, and pictures at a keyframe.
    pub fn interrupt(&mut self) {
        self.rewriter.stop();
    }

    /// Whether this packet is of the layer that the viewer is waiting to start on.
    pub fn awaits_keyframe(&self, packet: &Packet) -> bool {
        matches!(packet.media, Media::Video { layer, .. } if self.target == Some(layer))
            && !self.rewriter.follows(packet.stream)
    }

    /// Whether the viewer may cause a keyframe now. If so, it may not for a while.
    pub fn take_keyframe_turn(&mut self, now: Instant) -> bool {
        let is_due = self.next_keyframe.is_none_or(|next| now >= next);
        if is_due {
            self.next_keyframe = Some(now + VIEWER_KEYFRAME_INTERVAL);
        }
        is_due
    }

    /// The viewer's copy of the packet, if it gets one. Only the level of sound is carried over
    /// from the sender's header.
    pub fn copy(&mut self, packet: &Packet, types: PayloadTypes) -> Option<RtpWrite> {
        let payload = &packet.payload;
        let can_start = match &packet.media {
            _ if !packet.is_newest => false,
            Media::Audio(_) => !self.rewriter.follows(packet.stream),
            Media::Video { descriptor, .. } => {
                self.awaits_keyframe(packet) && descriptor.starts_keyframe(&payload.bytes)
            }
        };
        if can_start {
            self.rewriter.switch_to(packet);
        }
        let numbers = self.rewriter.rewrite(packet)?;
        let write =
            |pt, bytes| RtpWrite::new(pt, numbers.seq.into(), numbers.time, packet.received, bytes);
        Some(match &packet.media {
            Media::Audio(audio) => match types.red {
                Some(red) => write(red, audio.with_redundancy(payload)),
                None => write(types.opus?, payload.bytes.clone()),
            }
            .marker(packet.marker || can_start)
            .ext_vals(ExtensionValues {
                audio_level: Some(audio.level),
                voice_activity: Some(false),
                ..Default::default()
            }),
            Media::Video { descriptor, .. } => write(types.vp8?, payload.bytes.clone())
                .marker(packet.marker)
                .nackable(true)
                .vp8_patch(numbers.vp8_patch(descriptor)?),
        })
    }
}

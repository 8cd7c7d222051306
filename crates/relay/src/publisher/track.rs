//! A camera or a microphone that a member has announced.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use livekit_protocol::{
    AddTrackRequest, AudioTrackFeature, SimulcastCodecInfo, TrackInfo, TrackSource, TrackType,
    VideoLayer,
};
use str0m::{
    media::{MediaKind, Mid, Rid},
    rtp::{RedDecoder, RtpPacket, Vp8Descriptor},
};

use super::{
    layer::Layer,
    packet::{Audio, Media, Packet, Payload, REDUNDANCY, TrackId},
};
use crate::{
    Permission,
    limits::{MAX_LAYERS, MAX_NAME_BYTES, MAX_PAYLOAD_BYTES},
    messages::random_id,
};

/// LiveKit's clients call their layers so, from the smallest up.
const RIDS: [&str; MAX_LAYERS] = ["q", "h", "f"];
/// Opus sends frames of at most this size during silence.
const SILENT_FRAME_BYTES: usize = 3;
const SILENCE_DBOV: i8 = -127;
const SPEECH_DBOV: i8 = -40;
/// Frames as loud as speech, within one tick, that make a speaker.
const SPEECH_FRAMES: u32 = 2;
const SPEECH_HOLD: Duration = Duration::from_millis(600);

pub struct Track {
    pub id: TrackId,
    pub info: TrackInfo,
    /// The client's own id for it.
    pub cid: String,
    pub kind: MediaKind,
    pub announced: Instant,
    pub uses_dtx: bool,
    /// Its section in the client's offer, once there is one.
    pub mid: Option<Mid>,
    pub rids: Vec<Rid>,
    /// When the client was last told to stop it. Such a track is never shown or forwarded again.
    pub revoked: Option<Instant>,
    pub layers: [Layer; MAX_LAYERS],
    recent_frames: [Option<Payload>; REDUNDANCY],
    /// The loud frames of this tick, and the loudest level among them.
    loud: (u32, i8),
    /// When its sender last spoke, and how loudly.
    speech: Option<(Instant, i8)>,
}

impl Track {
    pub fn new(request: &AddTrackRequest, now: Instant) -> Self {
        let is_audio = request.r#type() == TrackType::Audio;
        let mime_type = if is_audio { "audio/opus" } else { "video/VP8" };
        let declared = request.simulcast_codecs.iter().map(|codec| &codec.layers);
        let declared = declared.chain([&request.layers]).find(|layers| !layers.is_empty());
        let copy = |&VideoLayer { quality, width, height, bitrate, .. }: &VideoLayer| VideoLayer {
            quality,
            width,
            height,
            bitrate,
            ..Default::default()
        };
        let mut layers: Vec<_> =
            declared.into_iter().flatten().take(MAX_LAYERS).map(copy).collect();
        layers.sort_by_key(|layer| layer.height);
        let codec = SimulcastCodecInfo {
            mime_type: mime_type.into(),
            layers: layers.clone(),
            ..Default::default()
        };
        let shorten = |text: &str| text[..text.floor_char_boundary(MAX_NAME_BYTES)].to_owned();
        #[expect(deprecated, reason = "clients still read and write these fields")]
        let (info, disables_dtx) = (
            TrackInfo {
                sid: random_id("TR_"),
                r#type: request.r#type,
                source: request.source,
                name: shorten(&request.name),
                muted: request.muted,
                width: request.width,
                height: request.height,
                mime_type: mime_type.into(),
                simulcast: layers.len() > 1,
                layers: layers.clone(),
                // A client that would rather send another codec falls back to this one.
                codecs: vec![codec],
                ..Default::default()
            },
            request.disable_dtx,
        );
        let no_dtx = AudioTrackFeature::TfNoDtx.into();
        Self {
            id: TrackId::random(),
            info,
            cid: shorten(&request.cid),
            kind: if is_audio { MediaKind::Audio } else { MediaKind::Video },
            announced: now,
            uses_dtx: !disables_dtx && !request.audio_features.contains(&no_dtx),
            mid: None,
            rids: Vec::new(),
            revoked: None,
            layers: std::array::from_fn(|index| match layers.get(index) {
                Some(layer) => Layer::new(layer.width, layer.height),
                None => Layer::new(request.width, request.height),
            }),
            recent_frames: Default::default(),
            loud: (0, SILENCE_DBOV),
            speech: None,
        }
    }

    /// The label must be allowed, and true: sound is no camera.
    pub fn is_allowed(&self, permission: Permission) -> bool {
        let is_true = matches!(
            (self.info.source(), self.info.r#type()),
            (TrackSource::Camera, TrackType::Video) | (TrackSource::Microphone, TrackType::Audio)
        );
        is_true && permission.allows(self.info.source())
    }

    pub fn is_live(&self) -> bool {
        self.mid.is_some() && self.revoked.is_none()
    }

    pub fn set_muted(&mut self, muted: bool) {
        if std::mem::replace(&mut self.info.muted, muted) != muted {
            self.layers.iter_mut().for_each(Layer::restart);
            self.recent_frames = Default::default();
        }
    }

    pub fn layer_of(&self, rid: Option<Rid>) -> Option<usize> {
        let Some(rid) = rid.filter(|_| self.kind.is_video()) else { return Some(0) };
        let index = RIDS.iter().position(|name| **name == *rid);
        index.or(self.rids.iter().position(|it| *it == rid)).filter(|index| *index < MAX_LAYERS)
    }

    pub fn receive_video(&mut self, index: usize, rtp: &RtpPacket, out: &mut Vec<Packet>) {
        let Ok(descriptor) = Vp8Descriptor::parse(&rtp.payload) else { return };
        let media = Media::Video { layer: index, descriptor };
        let Some(is_newest) = self.layers[index].admit(*rtp.seq_no) else { return };
        if is_newest && descriptor.starts_keyframe(&rtp.payload) {
            self.layers[index].needs_keyframe = false;
        }
        let payload =
            Payload { seq: *rtp.seq_no, time: rtp.header.timestamp, bytes: rtp.payload.clone() };
        out.extend(self.packet(index, rtp, payload, is_newest, media));
    }

    /// Redundancy is unwrapped here, and makes up for what was lost on the way in. Each viewer is
    /// then given as much as its own link needs.
    pub fn receive_audio(&mut self, rtp: &RtpPacket, is_red: bool, out: &mut Vec<Packet>) {
        if !is_red {
            return self.receive_frame(rtp, 0, 0, || rtp.payload.clone(), out);
        }
        let blocks = RedDecoder::decode(&rtp.payload).unwrap_or_default();
        for (distance, block) in blocks.iter().rev().take(1 + REDUNDANCY).enumerate().rev() {
            let (distance, offset) = (distance as u64, block.timestamp_offset);
            self.receive_frame(rtp, distance, offset, || block.payload.into(), out);
        }
    }

    fn receive_frame(
        &mut self,
        rtp: &RtpPacket,
        distance: u64,
        time_offset: u32,
        bytes: impl FnOnce() -> Arc<[u8]>,
        out: &mut Vec<Packet>,
    ) {
        // Until there is a first frame, an earlier one is not lost, and may be from before a mute.
        let is_wanted = distance == 0 || self.recent_frames[0].is_some();
        let Some(seq) = rtp.seq_no.checked_sub(distance).filter(|_| is_wanted) else { return };
        let Some(is_newest) = self.layers[0].admit(seq) else { return };
        let time = rtp.header.timestamp.wrapping_sub(time_offset);
        let payload = Payload { seq, time, bytes: bytes() };
        let guess =
            if payload.bytes.len() > SILENT_FRAME_BYTES { SPEECH_DBOV } else { SILENCE_DBOV };
        let level = rtp.header.ext_vals.audio_level.unwrap_or(guess);
        if level >= SPEECH_DBOV {
            self.loud = (self.loud.0 + 1, self.loud.1.max(level));
        }
        let media = Media::Audio(Audio::new(level, self.recent_frames.clone()));
        if is_newest {
            self.recent_frames.rotate_right(1);
            self.recent_frames[0] = Some(payload.clone());
        }
        out.extend(self.packet(0, rtp, payload, is_newest, media));
    }

    fn packet(
        &mut self,
        layer: usize,
        rtp: &RtpPacket,
        payload: Payload,
        is_newest: bool,
        media: Media,
    ) -> Option<Packet> {
        let (layer, size) = (&mut self.layers[layer], payload.bytes.len());
        layer.count(size, rtp.timestamp);
        // One that is too long would break the viewer's connection, not the sender's.
        (1..=MAX_PAYLOAD_BYTES).contains(&size).then_some(Packet {
            track: self.id,
            stream: layer.stream,
            payload,
            marker: rtp.header.marker,
            is_newest,
            received: rtp.timestamp,
            media,
        })
    }

    pub fn tick(&mut self, elapsed: Duration, now: Instant) {
        self.layers.iter_mut().for_each(|layer| layer.measure(elapsed, now));
        let (frames, level) = std::mem::replace(&mut self.loud, (0, SILENCE_DBOV));
        if frames >= SPEECH_FRAMES {
            self.speech = Some((now, level));
        }
        self.speech.take_if(|(last, _)| now > *last + SPEECH_HOLD);
    }

    /// In dBov, while its sender speaks.
    pub fn speech_level(&self) -> Option<i8> {
        self.speech.filter(|_| self.is_live() && !self.info.muted).map(|(_, level)| level)
    }
}

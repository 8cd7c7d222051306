//! The peer connection on which a member sends a microphone and a simulcast camera.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use livekit_protocol::{AddTrackRequest, TrackSource, TrackType, VideoLayer};
use str0m::{
    Event,
    change::{SdpAnswer, SdpPendingOffer},
    format::Codec,
    media::{Direction, MediaKind, Mid, Rid, Simulcast, SimulcastLayer},
    rtp::{ExtensionValues, RtpWrite},
};

use super::{
    connection::Connection,
    source::{AUDIO_INTERVAL, Encoder, FRAME_INTERVAL, LAYERS, audio_packet},
};

const MICROPHONE: &str = "microphone";
const CAMERA: &str = "camera";
/// In dBov.
const SPEECH_LEVEL: i8 = -25;
const ROOM_NOISE_LEVEL: i8 = -70;

/// One RTP stream.
struct Stream {
    mid: Mid,
    rid: Option<Rid>,
    codec: Codec,
    sequence: u64,
    time: u32,
    interval: Duration,
}

pub struct Publisher {
    pub connection: Connection,
    pending: Option<SdpPendingOffer>,
    microphone: Stream,
    camera: Vec<(Stream, Encoder)>,
}

/// What a client announces before it offers its tracks.
pub fn tracks() -> [AddTrackRequest; 2] {
    let track = |cid: &str, kind: TrackType, source: TrackSource| AddTrackRequest {
        cid: cid.into(),
        r#type: kind.into(),
        source: source.into(),
        disable_red: true,
        ..Default::default()
    };
    let layers = (0..).zip(LAYERS).map(|(quality, layer)| VideoLayer {
        quality,
        width: layer.width.into(),
        height: layer.height.into(),
        bitrate: layer.bits_per_second,
        ..Default::default()
    });
    let [.., top] = LAYERS;
    let camera = AddTrackRequest {
        width: top.width.into(),
        height: top.height.into(),
        layers: layers.collect(),
        ..track(CAMERA, TrackType::Video, TrackSource::Camera)
    };
    [track(MICROPHONE, TrackType::Audio, TrackSource::Microphone), camera]
}

impl Publisher {
    /// With its offer.
    pub async fn new() -> Result<(Self, String)> {
        let mut connection = Connection::new().await?;
        let mut changes = connection.rtc.sdp_api();
        let mut add = |kind, id: &str, simulcast| {
            changes.add_media(kind, Direction::SendOnly, None, Some(id.into()), simulcast)
        };
        let send = LAYERS.iter().map(|layer| SimulcastLayer::new(layer.rid)).collect();
        let audio = add(MediaKind::Audio, MICROPHONE, None);
        let video = add(MediaKind::Video, CAMERA, Some(Simulcast { send, recv: Vec::new() }));
        let (offer, pending) = changes.apply().context("nothing to offer")?;

        let stream = |mid, rid, codec, interval| {
            let (sequence, time) = (rand::random_range(0..1 << 15), rand::random());
            Stream { mid, rid, codec, sequence, time, interval }
        };
        let microphone = stream(audio, None, Codec::Opus, AUDIO_INTERVAL);
        let camera = (0..).zip(LAYERS).map(|(index, layer)| {
            (stream(video, Some(layer.rid.into()), Codec::Vp8, FRAME_INTERVAL), Encoder::new(index))
        });
        let (pending, camera) = (Some(pending), camera.collect());
        Ok((Self { connection, pending, microphone, camera }, offer.to_sdp_string()))
    }

    pub fn accept_answer(&mut self, sdp: &str) -> Result<()> {
        let pending = self.pending.take().context("an answer without an offer")?;
        Ok(self
            .connection
            .rtc
            .sdp_api()
            .accept_answer(pending, SdpAnswer::from_sdp_string(sdp)?)?)
    }

    pub fn is_connected(&self) -> bool {
        self.connection.rtc.is_connected()
    }

    /// Sends what is due, and notes each request for a keyframe.
    pub async fn flush(&mut self) -> Result<()> {
        while let Some(event) = self.connection.poll_event().await? {
            if let Event::KeyframeRequest(request) = event {
                let asked = self.camera.iter_mut().filter(|(stream, _)| stream.rid == request.rid);
                asked.for_each(|(_, encoder)| encoder.needs_keyframe = true);
            }
        }
        Ok(())
    }

    pub fn send_sound(&mut self, seat: u8, sent: Duration, is_speaking: bool) -> Result<()> {
        let extensions = ExtensionValues {
            audio_level: Some(if is_speaking { SPEECH_LEVEL } else { ROOM_NOISE_LEVEL }),
            voice_activity: Some(is_speaking),
            ..Default::default()
        };
        self.microphone.write(&mut self.connection, vec![audio_packet(seat, sent)], &extensions)
    }

    pub fn send_picture(&mut self, seat: u8, sent: Duration) -> Result<()> {
        self.camera.iter_mut().try_for_each(|(stream, encoder)| {
            stream.write(&mut self.connection, encoder.frame(seat, sent), &Default::default())
        })
    }
}

impl Stream {
    fn write(
        &mut self,
        Connection { rtc, .. }: &mut Connection,
        frame: Vec<Vec<u8>>,
        extensions: &ExtensionValues,
    ) -> Result<()> {
        let format = rtc.codec_config().find(|it| it.spec().codec == self.codec);
        let format = *format.context("the server lacks a codec")?;
        let ticks = f64::from(format.spec().clock_rate.get()) * self.interval.as_secs_f64();
        self.time = self.time.wrapping_add(ticks.round() as u32);

        let mut api = rtc.direct_api();
        let stream = api.stream_tx_by_mid(self.mid, self.rid).context("a track was refused")?;
        let (is_video, parts) = (self.codec == Codec::Vp8, frame.len());
        for (part, payload) in (1..).zip(frame) {
            self.sequence += 1;
            let (sequence, now) = (self.sequence.into(), Instant::now());
            let packet = RtpWrite::new(format.pt(), sequence, self.time, now, payload);
            let packet = packet.marker(is_video && part == parts).nackable(is_video);
            stream.write_rtp(packet.ext_vals(extensions.clone()));
        }
        Ok(())
    }
}

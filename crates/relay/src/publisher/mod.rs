//! What a member sends: its tracks, and the connection that they come on. The client offers.

mod layer;
mod packet;
mod track;

use std::time::{Duration, Instant};

use livekit_protocol::{
    AddTrackRequest, SessionDescription, TrackPublishedResponse, TrackUnpublishedResponse,
    request_response::Request::AddTrack,
};
use str0m::{
    Event, Rtc,
    change::SdpOffer,
    format::Codec,
    media::KeyframeRequestKind,
    rtp::{Extension, RtpPacket},
};

use crate::{
    Permission,
    command::Outbox,
    limits::{IDLE_TIMEOUT, MAX_PUBLISHER_SECTIONS, MAX_TRACKS},
    messages::{self, Response},
    sdp::{self, SendingSection},
    transport::{Endpoint, Sink, Transport, rtc_config},
};
pub use layer::LayerInfo;
pub use packet::{Media, Packet, REDUNDANCY, StreamId, TrackId};
pub use track::Track;

/// Without the one for rotation, a phone turns its picture itself, so every viewer gets it upright.
const EXTENSIONS: [(u8, Extension); 5] = [
    (1, Extension::AudioLevel),
    (3, Extension::TransportSequenceNumber),
    (4, Extension::RtpMid),
    (10, Extension::RtpStreamId),
    (11, Extension::RepairedRtpStreamId),
];
/// A client ignores the order to stop a track until it has finished publishing it.
const REVOKE_REPEAT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Publisher {
    /// Made at the first offer, so a member who only listens has none.
    pub transport: Option<Box<Transport>>,
    pub tracks: Vec<Track>,
    /// The share of packets that are lost on the way in, lately.
    pub loss: f32,
    /// Sections of the last offer that no track has claimed.
    unclaimed: Vec<SendingSection>,
}

impl Publisher {
    pub fn live_tracks(&self) -> impl Iterator<Item = &Track> {
        self.tracks.iter().filter(|track| track.is_live())
    }

    /// A track that is refused is answered too, and then unpublished: `livekit-client` takes no
    /// other refusal, and would wait ten seconds for one.
    pub fn add_track(
        &mut self,
        request: AddTrackRequest,
        permission: Permission,
        outbox: &mut Outbox,
        now: Instant,
    ) {
        // With a track's id, it asks to add a second codec to that track.
        if !request.sid.is_empty() {
            let cause = "a track has one codec, Opus or VP8";
            return outbox.send(messages::not_allowed(0, Some(AddTrack(request)), cause));
        }
        let mut track = Track::new(&request, now);
        let (cid, info) = (request.cid.clone(), Some(track.info.clone()));
        outbox.send(Response::TrackPublished(TrackPublishedResponse { cid, track: info }));
        if track.is_allowed(permission) {
            let source = track.info.source;
            self.revoke(|older| older.info.source == source, outbox, now);
        } else {
            track.revoked = Some(now);
            let cause = "only a camera's pictures and a microphone's sound are taken, \
                         from a member who may send them";
            outbox.send(messages::not_allowed(0, Some(AddTrack(request)), cause));
        }
        if self.tracks.len() == MAX_TRACKS
            && let Some(oldest) = self.tracks.iter().position(|track| track.revoked.is_some())
        {
            self.tracks.remove(oldest);
        }
        self.tracks.push(track);
        self.claim_sections();
    }

    pub fn revoke(&mut self, which: impl Fn(&Track) -> bool, outbox: &mut Outbox, now: Instant) {
        for track in self.tracks.iter_mut().filter(|it| it.revoked.is_none() && which(it)) {
            unpublish(track, outbox, now);
        }
    }

    pub fn accept_offer(
        &mut self,
        offer: &SessionDescription,
        endpoint: &Endpoint,
        now: Instant,
    ) -> Option<Response> {
        let transport = self.transport.get_or_insert_with(|| {
            let mut config = rtc_config(&EXTENSIONS);
            config.codec_config().iter_mut().for_each(|codec| codec.set_fb_nack(true));
            Box::new(Transport::new(config, endpoint, now))
        });
        let length = sdp::sections(&offer.sdp).count();
        if length > MAX_PUBLISHER_SECTIONS {
            transport.end("its offer has too many sections");
        }
        let mut sections = sdp::sending_sections(&offer.sdp);
        let is_withdrawn = |track: &mut Track| {
            track.mid.is_some_and(|mid| sections.iter().all(|section| section.mid != mid))
        };
        let withdrawn: Vec<_> = self.tracks.extract_if(.., is_withdrawn).collect();
        let answer = transport.negotiate(&offer.sdp, now, |rtc, offer| {
            let answer = rtc.sdp_api().accept_offer(SdpOffer::from_sdp_string(offer)?)?;
            let mut api = rtc.direct_api();
            for mid in withdrawn.iter().filter_map(|track| track.mid) {
                while let Some(ssrc) = api.stream_rx_by_mid(mid, None).map(|it| it.ssrc()) {
                    api.remove_stream_rx(ssrc);
                }
            }
            Ok(answer.to_sdp_string())
        })?;
        if sections.is_empty() && length >= MAX_PUBLISHER_SECTIONS * 3 / 4 {
            // Joining anew now interrupts nothing, as it would at the limit.
            transport.end("its offers have grown long");
        }
        sections.retain(|section| self.tracks.iter().all(|track| track.mid != Some(section.mid)));
        self.unclaimed = sections;
        self.claim_sections();
        let uses_dtx = self.live_tracks().all(|track| track.kind.is_video() || track.uses_dtx);
        Some(Response::Answer(SessionDescription {
            r#type: "answer".into(),
            sdp: if uses_dtx { sdp::with_dtx(&answer) } else { answer },
            id: offer.id,
            ..Default::default()
        }))
    }

    /// By the track's id where the offer has it, and else by kind: Firefox makes up other ids.
    fn claim_sections(&mut self) {
        for by_id in [true, false] {
            for track in self.tracks.iter_mut().rev().filter(|track| track.mid.is_none()) {
                let fits = |section: &SendingSection| {
                    section.kind == track.kind
                        && (!by_id || section.track_id.as_ref() == Some(&track.cid))
                };
                if let Some(index) = self.unclaimed.iter().rposition(fits) {
                    let section = self.unclaimed.remove(index);
                    (track.mid, track.rids) = (Some(section.mid), section.rids);
                }
            }
        }
    }

    /// Adds the packets that have come, and that `permission` allows, to `packets`.
    pub fn poll(&mut self, permission: Permission, sink: &mut Sink, packets: &mut Vec<Packet>) {
        let Some(transport) = &mut self.transport else { return };
        transport.poll(
            |transmit| {
                sink.send(transmit);
                false
            },
            |rtc, event| match event {
                Event::RtpPacket(rtp) => {
                    receive(&mut self.tracks, permission, rtc, &rtp, packets);
                }
                Event::PeerStats(stats) => {
                    self.loss += (stats.ingress_loss_fraction.unwrap_or(0.0) - self.loss) / 8.0;
                }
                _ => {}
            },
        );
    }

    pub fn request_keyframe(&mut self, id: TrackId, layer: usize, now: Instant) {
        let Some(track) = self.tracks.iter_mut().find(|track| track.id == id) else { return };
        track.layers[layer].needs_keyframe = true;
        if let Some(ssrc) = track.layers[layer].keyframe_request(now)
            && let Some(transport) = &mut self.transport
        {
            transport.update(now, |rtc| {
                if let Some(stream) = rtc.direct_api().stream_rx(&ssrc) {
                    stream.request_keyframe(KeyframeRequestKind::Pli);
                }
                Ok(())
            });
        }
    }

    pub fn tick(&mut self, elapsed: Duration, outbox: &mut Outbox, now: Instant) {
        self.tracks.retain(|track| track.mid.is_some() || now < track.announced + IDLE_TIMEOUT);
        let mut unanswered = Vec::new();
        for track in &mut self.tracks {
            track.tick(elapsed, now);
            if track.mid.is_some() && track.revoked.is_some_and(|at| now > at + REVOKE_REPEAT) {
                unpublish(track, outbox, now);
            }
            let waiting = track.layers.iter().enumerate();
            let waiting = waiting.filter(|(_, it)| it.needs_keyframe && it.info.bitrate.is_some());
            unanswered.extend(waiting.map(|(layer, _)| (track.id, layer)));
        }
        for (track, layer) in unanswered {
            self.request_keyframe(track, layer, now);
        }
    }
}

fn unpublish(track: &mut Track, outbox: &mut Outbox, now: Instant) {
    track.revoked = Some(now);
    let track_sid = track.info.sid.clone();
    outbox.send(Response::TrackUnpublished(TrackUnpublishedResponse { track_sid }));
}

fn receive(
    tracks: &mut [Track],
    permission: Permission,
    rtc: &mut Rtc,
    rtp: &RtpPacket,
    packets: &mut Vec<Packet>,
) -> Option<()> {
    let (ssrc, pt) = (rtp.header.ssrc, rtp.header.payload_type);
    let params =
        *rtc.codec_config().find(|params| params.pt() == pt || params.red() == Some(pt))?;
    let mut api = rtc.direct_api();
    let stream = api.stream_rx(&ssrc)?;
    let track = tracks.iter_mut().find(|track| track.mid == Some(stream.mid()))?;
    if track.revoked.is_some() || track.info.muted || !track.is_allowed(permission) {
        return None;
    }
    let index = track.layer_of(stream.rid())?;
    if track.layers[index].ssrc.replace(ssrc) != Some(ssrc) {
        track.layers[index].restart();
        // str0m asks only for video again, but browsers repeat sound too.
        stream.suppress_nack(false);
    }
    match (params.spec().codec, track.kind.is_audio()) {
        (Codec::Opus, true) => track.receive_audio(rtp, params.pt() != pt, packets),
        (Codec::Vp8, false) => track.receive_video(index, rtp, packets),
        _ => return None,
    }
    Some(())
}

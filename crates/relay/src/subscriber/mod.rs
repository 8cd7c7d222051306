//! What a member receives, and the connection that it goes on. The relay offers.

mod allocation;
mod bandwidth;
mod link;
mod negotiation;
mod rewriter;
mod subscription;

use std::{collections::BTreeMap, time::Instant};

use livekit_protocol::{
    SessionDescription, StreamState, StreamStateInfo, StreamStateUpdate, UpdateTrackSettings,
};
use str0m::{
    Event, Rtc,
    bwe::{Bitrate, BweKind},
    format::Codec,
    media::Pt,
    net::{Protocol, Transmit},
    rtp::Extension,
};

use crate::{
    command::Outbox,
    limits::{MAX_LAYERS, MAX_SUBSCRIPTIONS},
    messages::Response,
    publisher::{LayerInfo, Packet, TrackId},
    transport::{Endpoint, Sink, Transport, rtc_config},
};
use allocation::Tile;
use link::{INITIAL_ESTIMATE, Link};
use negotiation::Negotiation;
pub use subscription::TrackName;
use subscription::{PayloadTypes, Subscription};

const EXTENSIONS: [(u8, Extension); 3] =
    [(1, Extension::AudioLevel), (3, Extension::TransportSequenceNumber), (4, Extension::RtpMid)];

/// What each of a room's tracks is being sent at.
pub type Layers = BTreeMap<TrackId, [LayerInfo; MAX_LAYERS]>;

pub struct Subscriber {
    pub transport: Transport,
    pub link: Link,
    subscriptions: BTreeMap<TrackId, Subscription>,
    negotiation: Negotiation,
    payload_types: PayloadTypes,
    /// Whether sound is sent more than once, because the link loses packets.
    protects_sound: bool,
    /// The bitrate that the estimator is probing for, and when it was last told.
    desired: (u64, Instant),
    /// Whether every camera is at the layer that the viewer wants.
    has_all: bool,
    /// Packets written since the last poll.
    written: usize,
}

impl Subscriber {
    /// Where there are no pictures, there is nothing to estimate bandwidth for.
    pub fn new(endpoint: &Endpoint, has_pictures: bool, now: Instant) -> Self {
        let estimate = has_pictures.then_some(Bitrate::bps(INITIAL_ESTIMATE));
        let config = rtc_config(&EXTENSIONS).enable_bwe(estimate);
        Self {
            transport: Transport::new(config, endpoint, now),
            link: Link::default(),
            subscriptions: BTreeMap::new(),
            negotiation: Negotiation::default(),
            payload_types: PayloadTypes::default(),
            protects_sound: false,
            desired: (0, now),
            has_all: true,
            written: 0,
        }
    }

    /// Ends every other subscription at once, along with its queued and remembered packets.
    pub fn set_tracks(&mut self, tracks: &[&TrackName], outbox: &mut Outbox, now: Instant) {
        let tracks = &tracks[..tracks.len().min(MAX_SUBSCRIPTIONS)];
        let offer = self.transport.update(now, |rtc| {
            let has_ended = |id: &TrackId, _: &mut _| tracks.iter().all(|track| track.id != *id);
            for (_, ended) in self.subscriptions.extract_if(.., has_ended) {
                ended.ssrc.map(|ssrc| rtc.direct_api().remove_stream_tx(ssrc));
            }
            for &track in tracks {
                let new = || Subscription::new(track.clone());
                self.subscriptions.entry(track.id).or_insert_with(new);
            }
            Ok(self.negotiation.offer(rtc, &mut self.subscriptions, now))
        });
        if let Some(offer) = offer.flatten() {
            outbox.send(Response::Offer(offer));
        }
    }

    pub fn accept_answer(&mut self, answer: &SessionDescription, now: Instant) {
        if !self.negotiation.expects(answer) {
            return;
        }
        self.transport.negotiate(&answer.sdp, now, |rtc, answer| {
            self.negotiation.accept_answer(rtc, answer, &mut self.subscriptions)?;
            self.payload_types = payload_types(rtc, answer);
            Ok(())
        });
    }

    /// The client may be on another network now, and may have missed the last offer.
    pub fn resume(&mut self, outbox: &mut Outbox) {
        self.negotiation.needs_ice_restart = true;
        if let Some(offer) = self.negotiation.outstanding_offer() {
            outbox.send(Response::Offer(offer.clone()));
        }
        let states = self.subscriptions.values().map(stream_state).collect();
        send_stream_states(states, outbox);
    }

    pub fn is_unresponsive(&self, now: Instant) -> bool {
        self.transport.is_idle(now) || self.negotiation.is_overdue(now)
    }

    pub fn set_tiles(&mut self, settings: &UpdateTrackSettings) {
        let is_meant = |it: &&mut Subscription| settings.track_sids.contains(&it.name.track_sid);
        self.subscriptions.values_mut().filter(is_meant).for_each(|it| it.tile = settings.into());
    }

    /// Queues the viewer's copy. Returns whether to ask for a keyframe of the packet's layer.
    pub fn forward(&mut self, packet: &Packet, now: Instant) -> bool {
        let Some(subscription) = self.subscriptions.get_mut(&packet.track) else { return false };
        let is_wanted = subscription.tile != Tile::Hidden && self.transport.is_writable(now);
        let Some(ssrc) = subscription.ssrc.filter(|_| is_wanted) else {
            subscription.interrupt();
            return false;
        };
        let red = self.payload_types.red.filter(|_| self.protects_sound);
        if let Some(copy) = subscription.copy(packet, PayloadTypes { red, ..self.payload_types }) {
            self.written += 1;
            self.transport.update(now, |rtc| {
                if let Some(stream) = rtc.direct_api().stream_tx(&ssrc) {
                    stream.write_rtp(copy);
                }
                Ok(())
            });
        }
        subscription.awaits_keyframe(packet) && subscription.take_keyframe_turn(now)
    }

    /// Adds the layers that the viewer wants a keyframe of to `keyframes`.
    pub fn poll(&mut self, sink: &mut Sink, keyframes: &mut Vec<(TrackId, usize)>, now: Instant) {
        let PayloadTypes { opus, red, vp8 } = self.payload_types;
        let doubles_sound = red.is_none();
        let doubled = opus.filter(|_| self.protects_sound && doubles_sound);
        // Pacing and probing need their timers on time.
        let mut unsent = std::mem::take(&mut self.written) * usize::from(self.has_all);
        let send = |transmit: &Transmit| {
            sink.send(transmit);
            let &[0x80..=0xbf, second, ..] = &*transmit.contents else { return false };
            let pt = Some(Pt::from(second & 0x7f));
            // Firefox takes no RED, so it gets each packet of sound twice, and drops the repeats.
            if pt == doubled && transmit.proto == Protocol::Udp {
                sink.send(transmit);
            }
            unsent > 0 && [opus, red, vp8].contains(&pt) && {
                unsent -= 1;
                unsent == 0
            }
        };
        self.transport.poll(send, |_, event| match event {
            Event::EgressBitrateEstimate(BweKind::Twcc { estimate, .. }) => {
                self.link.estimate = estimate.as_u64();
            }
            Event::PeerStats(stats) => self.link.report(stats.egress_loss_fraction, stats.rtt, now),
            // Firefox gives no transport feedback on sound, only these reports.
            Event::MediaEgressStats(stats) if doubles_sound => {
                self.link.note_loss(stats.loss.unwrap_or(0.0), now)
            }
            Event::KeyframeRequest(request) => {
                let mut all = self.subscriptions.values_mut();
                if let Some(subscription) = all.find(|it| it.mid == Some(request.mid))
                    && let Some(layer) = subscription.target
                    && subscription.take_keyframe_turn(now)
                {
                    keyframes.push((subscription.name.id, layer));
                }
            }
            _ => {}
        });
    }
}

fn payload_types(rtc: &Rtc, answer: &str) -> PayloadTypes {
    let params = |codec| rtc.codec_config().find(|params| params.spec().codec == codec);
    PayloadTypes {
        opus: params(Codec::Opus).map(|opus| opus.pt()),
        red: params(Codec::Opus).and_then(|opus| opus.red()).filter(|_| answer.contains(" red/48")),
        vp8: params(Codec::Vp8).map(|vp8| vp8.pt()),
    }
}

fn stream_state(subscription: &Subscription) -> StreamStateInfo {
    StreamStateInfo {
        participant_sid: subscription.name.participant_sid.clone(),
        track_sid: subscription.name.track_sid.clone(),
        state: if subscription.is_paused { StreamState::Paused } else { StreamState::Active }
            .into(),
    }
}

fn send_stream_states(stream_states: Vec<StreamStateInfo>, outbox: &mut Outbox) {
    if !stream_states.is_empty() {
        outbox.send(Response::StreamStateUpdate(StreamStateUpdate { stream_states }));
    }
}

//! The offers that give a viewer its tracks. One is outstanding at a time.

use std::{collections::BTreeMap, time::Instant};

use livekit_protocol::SessionDescription;
use str0m::{
    Rtc, RtcError,
    change::{SdpAnswer, SdpPendingOffer},
    channel::{ChannelConfig, Reliability},
    media::{Direction, MediaKind, Mid},
};

use super::subscription::Subscription;
use crate::{
    limits::{IDLE_TIMEOUT, RETRANSMIT_AGE, RETRANSMIT_PACKETS, RETRANSMIT_SHARE},
    publisher::TrackId,
    sdp::{self, PLACEHOLDER_ID},
};

type Subscriptions = BTreeMap<TrackId, Subscription>;

/// An `m=` section. Once the viewer has seen it inactive, it is free for another track.
struct Section {
    mid: Mid,
    kind: MediaKind,
    is_active: bool,
}

struct Outstanding {
    offer: SessionDescription,
    changes: SdpPendingOffer,
    made: Instant,
}

#[derive(Default)]
pub struct Negotiation {
    sections: Vec<Section>,
    outstanding: Option<Outstanding>,
    offers: u32,
    pub needs_ice_restart: bool,
}

impl Negotiation {
    pub fn outstanding_offer(&self) -> Option<&SessionDescription> {
        self.outstanding.as_ref().map(|outstanding| &outstanding.offer)
    }

    pub fn is_overdue(&self, now: Instant) -> bool {
        self.outstanding.as_ref().is_some_and(|outstanding| now > outstanding.made + IDLE_TIMEOUT)
    }

    /// An offer of what has changed since the last, if anything has and that one is answered.
    pub fn offer(
        &mut self,
        rtc: &mut Rtc,
        subscriptions: &mut Subscriptions,
        now: Instant,
    ) -> Option<SessionDescription> {
        if self.outstanding.is_some() {
            return None;
        }
        let changed = self.reassign_sections(rtc, subscriptions);
        let mut changes = rtc.sdp_api();
        if self.offers == 0 {
            // They carry nothing. Clients expect them, and they connect a viewer who has no tracks.
            changes.add_channel("_reliable".into());
            changes.add_channel_with_config(ChannelConfig {
                label: "_lossy".into(),
                reliability: Reliability::MaxRetransmits { retransmits: 0 },
                ..Default::default()
            });
        }
        if std::mem::take(&mut self.needs_ice_restart) {
            changes.ice_restart(true);
        }
        for (mid, direction) in changed {
            changes.set_direction(mid, direction);
        }
        for subscription in subscriptions.values_mut().filter(|it| it.mid.is_none()) {
            let (kind, id) = (subscription.name.kind, || Some(PLACEHOLDER_ID.into()));
            let mid = changes.add_media(kind, Direction::SendOnly, id(), id(), None);
            subscription.mid = Some(mid);
            self.sections.push(Section { mid, kind, is_active: true });
        }
        let (offer, changes) = changes.apply()?;
        let msid_of = |mid| {
            let name = &subscriptions.values().find(|it| it.mid == Some(mid))?.name;
            Some(format!("{}|{track} {track}", name.participant_sid, track = name.track_sid))
        };
        let track_of = |it: &Subscription| Some((it.mid?.to_string(), it.name.track_sid.clone()));
        self.offers += 1;
        let offer = SessionDescription {
            r#type: "offer".into(),
            sdp: sdp::name_tracks(&offer.to_sdp_string(), msid_of),
            id: self.offers,
            mid_to_track_id: subscriptions.values().filter_map(track_of).collect(),
        };
        self.outstanding = Some(Outstanding { offer: offer.clone(), changes, made: now });
        Some(offer)
    }

    /// Gives free sections to new tracks, and frees those of ended ones. Returns their directions.
    fn reassign_sections(
        &mut self,
        rtc: &mut Rtc,
        subscriptions: &mut Subscriptions,
    ) -> Vec<(Mid, Direction)> {
        let mut changed = Vec::new();
        for Section { mid, kind, is_active } in &mut self.sections {
            if subscriptions.values().any(|it| it.mid == Some(*mid)) {
                continue;
            }
            let mut api = rtc.direct_api();
            // An answer gives a stream to each active section, even one whose track has ended.
            while let Some(ssrc) = api.stream_tx_by_mid(*mid, None).map(|it| it.ssrc()) {
                api.remove_stream_tx(ssrc);
            }
            let mut waiting = subscriptions.values_mut().filter(|it| it.mid.is_none());
            if std::mem::take(is_active) {
                changed.push((*mid, Direction::Inactive));
            } else if let Some(subscription) = waiting.find(|it| it.name.kind == *kind) {
                let (ssrc, rtx) = (api.new_ssrc(), kind.is_video().then(|| api.new_ssrc()));
                api.declare_stream_tx(ssrc, rtx, *mid, None);
                (subscription.mid, *is_active) = (Some(*mid), true);
                changed.push((*mid, Direction::SendOnly));
            }
        }
        changed
    }

    /// An offer that is sent again after a resume may be answered twice. Older clients give no id.
    pub fn expects(&self, answer: &SessionDescription) -> bool {
        self.outstanding_offer().is_some_and(|offer| answer.id == offer.id || answer.id == 0)
    }

    pub fn accept_answer(
        &mut self,
        rtc: &mut Rtc,
        answer: &str,
        subscriptions: &mut Subscriptions,
    ) -> Result<(), RtcError> {
        let Some(outstanding) = self.outstanding.take() else { return Ok(()) };
        rtc.sdp_api().accept_answer(outstanding.changes, SdpAnswer::from_sdp_string(answer)?)?;
        let mut api = rtc.direct_api();
        for subscription in subscriptions.values_mut().filter(|it| it.ssrc.is_none()) {
            if let Some(stream) = subscription.mid.and_then(|mid| api.stream_tx_by_mid(mid, None)) {
                let share = subscription.name.kind.is_video().then_some(RETRANSMIT_SHARE);
                stream.set_rtx_cache(RETRANSMIT_PACKETS, RETRANSMIT_AGE, share);
                stream.set_unpaced(true);
                subscription.ssrc = Some(stream.ssrc());
            }
        }
        Ok(())
    }
}

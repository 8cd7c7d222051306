//! Who is in a room, and what each of them is shown of the others.

use std::{sync::atomic::Ordering, time::Instant};

use livekit_protocol::{DisconnectReason, ParticipantInfo, TrackType};
use str0m::{config::DtlsCert, media::MediaKind};

use super::{PeerId, Room, voice::Voice};
use crate::{
    command::{Join, Shared},
    limits::MAX_PEERS,
    messages,
    peer::Peer,
    publisher::TrackId,
    subscriber::TrackName,
    transport::{Endpoint, Failure},
};

impl Room {
    /// Takes up the host's latest rights, and ends whatever they forbid.
    pub(super) fn apply_rights(&mut self, now: Instant) {
        if self.handle.version() == self.applied_version {
            return;
        }
        (self.rights, self.applied_version) = self.handle.rights();
        let is_anonymous = self.rights.as_ref().is_some_and(|rights| rights.anonymous);
        let is_other_kind = is_anonymous != self.voice.is_some();
        if is_other_kind {
            self.voice = is_anonymous.then(Voice::new);
        }
        for peer in self.peers.values_mut() {
            let version = peer.token_version.as_ref();
            let permission = self.rights.as_ref().map(|it| it.admit(&peer.info.identity, version));
            match permission {
                None => peer.ending = Some(DisconnectReason::RoomDeleted),
                Some(None) => peer.ending = Some(DisconnectReason::ParticipantRemoved),
                Some(_) if is_other_kind => peer.ending = Some(DisconnectReason::StateMismatch),
                Some(Some(permission)) => peer.set_permission(permission, now),
            }
        }
        self.is_stale = true;
    }

    pub fn join(&mut self, join: Join, certificate: &DtlsCert, shared: &Shared, now: Instant) {
        let Join { identity, resume, auto_subscribe, addresses, ice_servers, mut outbox, .. } =
            join;
        let version = join.token_version;
        let Some(permission) =
            self.rights.as_ref().and_then(|it| it.admit(&identity, version.as_ref()))
        else {
            return outbox.send(messages::leave(DisconnectReason::ParticipantRemoved));
        };
        self.is_stale = true;
        let earlier = self.peers.values_mut().find(|peer| peer.info.identity == identity);
        match (resume, earlier) {
            (Some(sid), Some(peer)) if peer.info.sid == sid => {
                peer.outbox = outbox;
                peer.outbox.send(messages::resumed(ice_servers));
                peer.roster.resume();
                return peer.subscriber.resume(&mut peer.outbox);
            }
            (Some(_), Some(_)) => {
                return outbox.send(messages::leave(DisconnectReason::DuplicateIdentity));
            }
            // As after a restart. The client joins anew, and publishes again.
            (Some(_), None) => {
                return outbox.send(messages::leave(DisconnectReason::StateMismatch));
            }
            (None, Some(peer)) => peer.ending = Some(DisconnectReason::DuplicateIdentity),
            (None, None) if shared.peers.load(Ordering::Relaxed) >= MAX_PEERS => {
                return outbox.send(messages::leave(DisconnectReason::JoinFailure));
            }
            (None, None) => {}
        }
        self.remove_ended(shared);
        let id = PeerId(outbox.socket);
        let endpoint = Endpoint { certificate: certificate.clone(), addresses };
        let has_pictures = self.voice.is_none();
        let mut peer = Peer::new(identity, outbox, endpoint, auto_subscribe, has_pictures, now);
        peer.token_version = version;
        peer.set_permission(permission, now);
        peer.describe();
        let mut others = peer.roster_updates(&self.listed());
        others.retain(|other| other.sid != peer.info.sid);
        peer.outbox.send(messages::join(&self.handle, peer.info.clone(), others, ice_servers));
        self.peers.insert(id, Box::new(peer));
        shared.peers.fetch_add(1, Ordering::Relaxed);
    }

    pub(super) fn remove_ended(&mut self, shared: &Shared) {
        let has_ended =
            |_: &PeerId, peer: &mut Box<Peer>| peer.ending.is_some() || peer.failure().is_some();
        for (_, mut peer) in self.peers.extract_if(.., has_ended) {
            // No identity is logged: who is in which room may be a secret.
            match peer.failure() {
                Some(Failure::Panic) => {
                    shared.panics.fetch_add(1, Ordering::Relaxed);
                    tracing::error!("a panic ended a media connection");
                }
                failure => {
                    tracing::debug!(?failure, ending = ?peer.ending, "a media session ended")
                }
            }
            let reason = peer.ending.unwrap_or(DisconnectReason::MediaFailure);
            peer.outbox.send(messages::leave(reason));
            shared.peers.fetch_sub(1, Ordering::Relaxed);
            self.is_stale = true;
        }
    }

    /// The participants that a subscriber sees. Whoever only listens is never among them.
    fn listed(&self) -> Vec<ParticipantInfo> {
        if let Some(voice) = &self.voice {
            return vec![voice.info.clone()];
        }
        let senders = self.peers.values().filter(|peer| peer.permission.may_send());
        let mut listed: Vec<_> = senders.map(|peer| peer.info.clone()).collect();
        listed.sort_by(|a, b| a.identity.cmp(&b.identity));
        listed
    }

    /// Tells each member what has changed for it, and gives it the tracks that it should have.
    pub(super) fn reconcile(&mut self, now: Instant) {
        self.peers.values_mut().for_each(|peer| peer.describe());
        let listed = self.listed();
        let mut tracks = Vec::new();
        for (id, peer) in &self.peers {
            let live = peer.publisher.live_tracks().enumerate();
            tracks.extend(live.map(|(index, it)| (Some(*id), name(it.id, &peer.info, index))));
        }
        if let Some(voice) = &mut self.voice {
            voice.retain_senders(|id| tracks.iter().any(|(_, track)| track.id == id));
            tracks = vec![(None, name(voice.track, &voice.info, 0))];
        }
        let open_to = |viewer: &Peer| {
            let is_open = |(sender, track): &&(Option<PeerId>, TrackName)| {
                sender.is_none_or(|id| self.peers[&id].lets_receive(&viewer.info, &track.track_sid))
            };
            tracks.iter().filter(is_open).map(|(_, track)| track).collect()
        };
        let offered: Vec<_> = self.peers.values().map(|viewer| open_to(viewer)).collect();
        for (peer, tracks) in self.peers.values_mut().zip(offered) {
            peer.show(&listed, tracks, now);
        }
    }
}

fn name(id: TrackId, sender: &ParticipantInfo, index: usize) -> TrackName {
    let track = &sender.tracks[index];
    let kind = if track.r#type() == TrackType::Audio { MediaKind::Audio } else { MediaKind::Video };
    TrackName { id, kind, participant_sid: sender.sid.clone(), track_sid: track.sid.clone() }
}

//! A room that has someone in it. It carries packets from each member to the others.

mod membership;
mod voice;

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use livekit_protocol::DisconnectReason;

use crate::{
    RoomRights,
    command::{Shared, SocketId},
    messages::Request,
    net::Network,
    peer::{Peer, Side},
    publisher::{Media, Packet, TrackId},
    registry::RoomHandle,
    subscriber::Layers,
    transport::{Datagram, Sink},
};
use voice::Voice;

/// How often bitrates are measured, layers chosen and speakers told.
const TICK: Duration = Duration::from_millis(250);

/// The socket that the peer first came on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(SocketId);

impl From<SocketId> for PeerId {
    fn from(socket: SocketId) -> Self {
        Self(socket)
    }
}

pub struct Room {
    pub peers: BTreeMap<PeerId, Box<Peer>>,
    /// When the event loop will next poll it.
    pub scheduled: Option<Instant>,
    handle: Arc<RoomHandle>,
    rights: Option<Arc<RoomRights>>,
    applied_version: u64,
    /// Present in an anonymous room.
    voice: Option<Voice>,
    /// Whether members, rights or tracks have changed since everyone was last told.
    is_stale: bool,
    last_tick: Instant,
    packets: Vec<Packet>,
    keyframes: Vec<(TrackId, usize)>,
}

impl Room {
    pub fn new(handle: Arc<RoomHandle>, now: Instant) -> Self {
        Self {
            peers: BTreeMap::new(),
            scheduled: None,
            handle,
            rights: None,
            applied_version: 0,
            voice: None,
            is_stale: false,
            last_tick: now,
            packets: Vec::new(),
            keyframes: Vec::new(),
        }
    }

    /// Catches up with the host's rights and the members' requests. It comes before all other work.
    pub fn refresh(&mut self, shared: &Shared, now: Instant) {
        self.apply_rights(now);
        if self.is_stale {
            self.remove_ended(shared);
            self.is_stale = false;
            self.reconcile(now);
        }
    }

    pub fn peer_on(&self, socket: SocketId) -> Option<PeerId> {
        self.peers.iter().find(|(_, peer)| peer.outbox.socket == socket).map(|(id, _)| *id)
    }

    pub fn handle_request(&mut self, id: PeerId, request: Request, now: Instant) {
        // A scrolling page sends many sizes, and the next tick takes them all up.
        self.is_stale |= !matches!(request, Request::TrackSetting(_));
        if let Some(peer) = self.peers.get_mut(&id) {
            peer.handle_request(request, now);
        }
    }

    /// Returns whether the datagram was that connection's.
    pub fn receive(
        &mut self,
        (id, side): (PeerId, Side),
        datagram: Datagram,
        network: &mut Network,
        now: Instant,
    ) -> bool {
        let Some(peer) = self.peers.get_mut(&id) else { return false };
        if !peer.transport(side).is_some_and(|transport| transport.receive(datagram, now)) {
            return false;
        }
        let sink = &mut Sink { network, room: &self.handle, applied_version: self.applied_version };
        match side {
            Side::Publisher => peer.publisher.poll(peer.permission, sink, &mut self.packets),
            Side::Subscriber => peer.subscriber.poll(sink, &mut self.keyframes, now),
        }
        let is_open_to_all = peer.is_open_to_all();
        self.forward(id, is_open_to_all, now);
        true
    }

    /// Queues the packets that have just come for each viewer. They are sent by the next poll.
    fn forward(&mut self, sender: PeerId, is_open_to_all: bool, now: Instant) {
        for mut packet in self.packets.drain(..) {
            let is_heard = match (&mut self.voice, &packet.media) {
                (None, _) => true,
                (Some(voice), Media::Audio(audio)) => {
                    let level = audio.level;
                    is_open_to_all && voice.adopt(&mut packet, level)
                }
                (Some(_), Media::Video { .. }) => false,
            };
            if !is_heard {
                continue;
            }
            let mut needs_keyframe = false;
            for (id, viewer) in &mut self.peers {
                if *id != sender && viewer.permission.subscribe {
                    needs_keyframe |= viewer.subscriber.forward(&packet, now);
                }
            }
            if let (true, Media::Video { layer, .. }) = (needs_keyframe, &packet.media) {
                self.keyframes.push((packet.track, *layer));
            }
        }
    }

    /// Does all that is due, and returns when to be polled next.
    pub fn poll(&mut self, network: &mut Network, now: Instant) -> Instant {
        if now >= self.last_tick + TICK {
            self.tick(now);
        }
        for (track, layer) in self.keyframes.drain(..) {
            for peer in self.peers.values_mut() {
                peer.publisher.request_keyframe(track, layer, now);
            }
        }
        let sink = &mut Sink { network, room: &self.handle, applied_version: self.applied_version };
        let mut deadline = self.last_tick + TICK;
        for peer in self.peers.values_mut() {
            if peer.subscriber.transport.deadline <= now {
                peer.subscriber.poll(sink, &mut self.keyframes, now);
            }
            if peer.publisher.transport.as_ref().is_some_and(|it| it.deadline <= now) {
                // Packets come out only right after they went in, which is in `receive`.
                peer.publisher.poll(peer.permission, sink, &mut Vec::new());
            }
            self.is_stale |= peer.ending.is_some() || peer.failure().is_some();
            deadline = peer.deadline().map_or(deadline, |own| own.min(deadline));
        }
        if self.is_stale { now } else { deadline }
    }

    fn tick(&mut self, now: Instant) {
        let elapsed = now - std::mem::replace(&mut self.last_tick, now);
        let (mut layers, mut activity) = (Layers::new(), Vec::new());
        for peer in self.peers.values_mut() {
            peer.tick(elapsed, now);
            for track in peer.publisher.live_tracks().filter(|track| !track.info.muted) {
                layers.insert(track.id, track.layers.each_ref().map(|layer| layer.info));
            }
            if self.voice.is_none() {
                activity.push((peer.info.sid.clone(), peer.activity(now)));
            }
        }
        for peer in self.peers.values_mut() {
            peer.subscriber.allocate(&layers, &mut peer.outbox, now);
            peer.roster.update_activity(&activity).for_each(|message| peer.outbox.send(message));
        }
    }

    /// After a panic in the relay's own code: ends the session that caused it, or else all.
    pub fn recover(&mut self, culprit: Option<PeerId>, shared: &Shared) {
        self.packets.clear();
        self.keyframes.clear();
        for (_, peer) in self.peers.iter_mut().filter(|(id, _)| culprit.is_none_or(|it| it == **id))
        {
            peer.ending = Some(DisconnectReason::MediaFailure);
        }
        self.remove_ended(shared);
    }
}

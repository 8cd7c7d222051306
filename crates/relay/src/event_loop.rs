//! The media thread. It hands datagrams and requests to their rooms, and polls each when it is due.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant},
};

use mio::Waker;
use str0m::{config::DtlsCert, crypto::from_feature_flags, ice::StunMessage, net::DatagramRecv};
use tokio::sync::mpsc;

use crate::{
    command::{Command, Shared},
    limits::MAX_DATAGRAM_BYTES,
    net::{Bound, Network, Remote},
    peer::Side,
    registry::RoomId,
    room::{PeerId, Room},
    transport::{Datagram, Transport},
};

/// How many of each are taken before the others get their turn, and what is queued is sent.
const DATAGRAMS_PER_TURN: usize = 32;
const COMMANDS_PER_TURN: usize = 4;
/// How often the routes of ended connections are forgotten.
const SWEEP_INTERVAL: Duration = Duration::from_secs(1);

type Route = (RoomId, PeerId, Side);

pub struct EventLoop {
    shared: Arc<Shared>,
    network: Network,
    commands: mpsc::Receiver<Command>,
    certificate: DtlsCert,
    rooms: BTreeMap<RoomId, Room>,
    timers: BTreeSet<(Instant, RoomId)>,
    /// An ICE check names its connection. All else goes where the last good check from there went.
    by_ufrag: HashMap<String, Route>,
    by_remote: HashMap<Remote, Route>,
    next_sweep: Instant,
}

impl EventLoop {
    pub fn new(
        bound: Bound,
        shared: Arc<Shared>,
        commands: mpsc::Receiver<Command>,
    ) -> io::Result<(Self, Waker)> {
        let (network, waker) = Network::new(bound, shared.clone())?;
        let certificate = from_feature_flags().dtls_provider.generate_certificate();
        let event_loop = Self {
            shared,
            network,
            commands,
            certificate: certificate.ok_or(io::Error::other("can't make a DTLS certificate"))?,
            rooms: BTreeMap::new(),
            timers: BTreeSet::new(),
            by_ufrag: HashMap::new(),
            by_remote: HashMap::new(),
            next_sweep: Instant::now(),
        };
        Ok((event_loop, waker))
    }

    pub fn run(mut self) {
        // One byte more than is allowed shows a datagram that was cut short.
        let mut buffer = [0; MAX_DATAGRAM_BYTES + 1];
        let mut has_commands = false;
        while !self.shared.is_stopping.load(Ordering::SeqCst) {
            let timeout = if has_commands { Some(Duration::ZERO) } else { self.time_to_wait() };
            if self.network.wait(timeout) || has_commands {
                for id in self.shared.registry.take_changed() {
                    self.schedule(id, Instant::now());
                }
                has_commands = (0..COMMANDS_PER_TURN).all(|_| self.take_command());
            }
            for _ in 0..DATAGRAMS_PER_TURN {
                let Some((from, length)) = self.network.receive(&mut buffer) else { break };
                if length <= MAX_DATAGRAM_BYTES {
                    self.receive(from, &buffer[..length]);
                }
            }
            self.poll_rooms();
        }
    }

    /// With nobody connected, the thread sleeps until it is woken.
    fn time_to_wait(&self) -> Option<Duration> {
        let needs_sweep = !self.by_ufrag.is_empty() || self.network.has_connections();
        let timer = self.timers.first().map(|(at, _)| *at);
        let next = timer.into_iter().chain(needs_sweep.then_some(self.next_sweep)).min()?;
        Some(next.saturating_duration_since(Instant::now()))
    }

    /// Returns whether there was one.
    fn take_command(&mut self) -> bool {
        let Ok(command) = self.commands.try_recv() else { return false };
        let now = Instant::now();
        let (id, socket) = match command {
            Command::Join(join) => {
                let (id, socket) = (join.room.id, join.outbox.socket);
                self.rooms.entry(id).or_insert_with(|| Room::new(join.room.clone(), now));
                let certificate = self.certificate.clone();
                self.in_room(id, Some(socket.into()), now, |room, network| {
                    room.join(*join, &certificate, &network.shared, now);
                });
                (id, socket)
            }
            Command::Request(id, socket, request) => {
                if let Some(peer) = self.rooms.get(&id).and_then(|room| room.peer_on(socket)) {
                    self.in_room(id, Some(peer), now, |room, _| {
                        room.handle_request(peer, *request, now);
                    });
                }
                (id, socket)
            }
        };
        self.schedule(id, now);
        let Some(peer) = self.rooms.get(&id).and_then(|it| it.peer_on(socket)) else { return true };
        for route in [(id, peer, Side::Publisher), (id, peer, Side::Subscriber)] {
            if let Some(transport) = transport(&mut self.rooms, route) {
                self.by_ufrag.insert(transport.ufrag.clone(), route);
            }
        }
        true
    }

    fn receive(&mut self, from: Remote, bytes: &[u8]) -> Option<()> {
        let is_stun = *bytes.first()? < 2;
        // Anyone can send this, and it is parsed before it is known whose it is.
        let parse = || {
            let route = if is_stun {
                self.by_ufrag.get(StunMessage::parse(bytes).ok()?.split_username()?.0)
            } else {
                self.by_remote.get(&from)
            };
            Some((*route?, DatagramRecv::try_from(bytes).ok()?))
        };
        let (route @ (id, peer, side), contents) = catch_unwind(AssertUnwindSafe(parse)).ok()??;
        let (datagram, now) =
            (Datagram { from, length: bytes.len(), is_stun, contents }, Instant::now());
        let is_accepted = self.in_room(id, Some(peer), now, |room, network| {
            room.receive((peer, side), datagram, network, now)
        });
        if is_stun && is_accepted == Some(true) {
            self.by_remote.insert(from, route);
            self.network.mark_known(from);
        }
        self.schedule(id, now);
        Some(())
    }

    fn poll_rooms(&mut self) {
        let start = Instant::now();
        while let Some(&(at, id)) = self.timers.first()
            && at <= start
        {
            self.timers.pop_first();
            let now = Instant::now();
            let next = self.in_room(id, None, now, |room, network| room.poll(network, now));
            let Some(room) = self.rooms.get_mut(&id) else { continue };
            room.scheduled = None;
            if room.peers.is_empty() {
                self.rooms.remove(&id);
            } else {
                self.schedule(id, next.unwrap_or(now));
            }
        }
        if start >= self.next_sweep {
            self.sweep(start);
        }
    }

    /// Has the room polled by `at`.
    fn schedule(&mut self, id: RoomId, at: Instant) {
        if let Some(room) = self.rooms.get_mut(&id)
            && room.scheduled.is_none_or(|scheduled| at < scheduled)
        {
            room.scheduled.replace(at).map(|later| self.timers.remove(&(later, id)));
            self.timers.insert((at, id));
        }
    }

    /// Brings the room up to date and works in it. A panic ends `peer`, or else the room's sessions.
    fn in_room<T>(
        &mut self,
        id: RoomId,
        peer: Option<PeerId>,
        now: Instant,
        work: impl FnOnce(&mut Room, &mut Network) -> T,
    ) -> Option<T> {
        let (room, mut culprit) = (self.rooms.get_mut(&id)?, None);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            room.refresh(&self.shared, now);
            culprit = peer;
            work(room, &mut self.network)
        }));
        if outcome.is_err() {
            self.shared.panics.fetch_add(1, Ordering::Relaxed);
            tracing::error!("a panic ended a media session");
            room.recover(culprit, &self.shared);
        }
        outcome.ok()
    }

    fn sweep(&mut self, now: Instant) {
        self.next_sweep = now + SWEEP_INTERVAL;
        let rooms = &mut self.rooms;
        self.by_ufrag
            .retain(|ufrag, to| transport(rooms, *to).is_some_and(|it| it.ufrag == *ufrag));
        self.by_remote
            .retain(|from, to| transport(rooms, *to).is_some_and(|it| it.remotes.contains(from)));
        self.network.close_unused(now, |remote| self.by_remote.contains_key(&remote));
    }
}

fn transport(rooms: &mut BTreeMap<RoomId, Room>, route: Route) -> Option<&mut Transport> {
    let (room, peer, side) = route;
    rooms.get_mut(&room)?.peers.get_mut(&peer)?.transport(side)
}

#[cfg(test)]
mod tests;

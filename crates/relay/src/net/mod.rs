//! The media port. Above this module, UDP and TCP both carry datagrams.

mod bind;
mod tcp;

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    io::{self, ErrorKind},
    net::SocketAddr,
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant},
};

use mio::{
    Events, Interest, Poll, Token, Waker,
    net::{TcpListener, UdpSocket},
};
use str0m::net::Protocol;

use crate::{
    command::Shared,
    limits::{MAX_PENDING_TCP_CONNECTIONS, MAX_TCP_CONNECTIONS, TCP_HANDSHAKE_TIMEOUT},
};
pub use bind::{Bound, bind, local_ips};
use tcp::Connection;

const WAKER: Token = Token(0);
const UDP: Token = Token(1);
const LISTENER: Token = Token(2);

/// The other end of a datagram.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Remote {
    pub protocol: Protocol,
    pub address: SocketAddr,
}

pub struct Network {
    pub shared: Arc<Shared>,
    poll: Poll,
    events: Events,
    udp: UdpSocket,
    listener: TcpListener,
    /// Oldest first.
    connections: BTreeMap<Token, Connection>,
    tokens: HashMap<SocketAddr, Token>,
    last_token: Token,
    /// Sockets that may have more to read. They take turns.
    readable: VecDeque<Token>,
}

impl Network {
    pub fn new((mut udp, mut listener): Bound, shared: Arc<Shared>) -> io::Result<(Self, Waker)> {
        let poll = Poll::new()?;
        poll.registry().register(&mut udp, UDP, Interest::READABLE)?;
        poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
        let waker = Waker::new(poll.registry(), WAKER)?;
        let network = Self {
            shared,
            poll,
            events: Events::with_capacity(256),
            udp,
            listener,
            connections: BTreeMap::new(),
            tokens: HashMap::new(),
            last_token: LISTENER,
            readable: VecDeque::new(),
        };
        Ok((network, waker))
    }

    /// Waits for something to read, or for the timeout. Returns whether the waker was used.
    pub fn wait(&mut self, timeout: Option<Duration>) -> bool {
        let timeout = if self.readable.is_empty() { timeout } else { Some(Duration::ZERO) };
        // Only a signal makes it fail, and then the caller comes round again.
        let _ = self.poll.poll(&mut self.events, timeout);
        let mut is_woken = false;
        for event in &self.events {
            let token = event.token();
            if let Some(connection) = self.connections.get_mut(&token) {
                connection.flush();
            }
            if token == WAKER {
                is_woken = true;
            } else if !self.readable.contains(&token) {
                self.readable.push_back(token);
            }
        }
        is_woken
    }

    /// The next datagram's source and length. `None` ends this turn, though more may be waiting.
    pub fn receive(&mut self, buffer: &mut [u8]) -> Option<(Remote, usize)> {
        loop {
            let token = self.readable.pop_front()?;
            let received = match (token, self.connections.get_mut(&token)) {
                (UDP, _) => self.udp.recv_from(buffer).map(|got| (Protocol::Udp, got)),
                (LISTENER, _) => {
                    if self
                        .accept()
                        .is_err_and(|error| error.kind() != ErrorKind::ConnectionAborted)
                    {
                        continue;
                    }
                    self.readable.push_back(token);
                    return None;
                }
                (_, Some(tcp)) => {
                    tcp.receive(buffer).map(|got| (Protocol::Tcp, (got, tcp.address)))
                }
                (_, None) => continue,
            };
            match received {
                Ok((protocol, (length, address))) => {
                    self.readable.push_back(token);
                    self.shared.packets_received.fetch_add(1, Ordering::Relaxed);
                    self.shared.bytes_received.fetch_add(length as u64, Ordering::Relaxed);
                    return Some((Remote { protocol, address }, length));
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                // Windows reports here a datagram that was too long, or that a client refused.
                Err(_) if token == UDP => {
                    self.readable.push_back(token);
                    return None;
                }
                Err(_) => self.close(token),
            }
        }
    }

    /// Never blocks: what the system has no room for is lost.
    pub fn send(&mut self, to: Remote, datagram: &[u8]) {
        let is_sent = match to.protocol {
            Protocol::Udp => self.udp.send_to(datagram, to.address).is_ok(),
            _ => self.connection(to.address).is_some_and(|tcp| tcp.send(datagram)),
        };
        if is_sent {
            self.shared.packets_sent.fetch_add(1, Ordering::Relaxed);
            self.shared.bytes_sent.fetch_add(datagram.len() as u64, Ordering::Relaxed);
        }
    }

    pub fn mark_known(&mut self, remote: Remote) {
        if remote.protocol == Protocol::Tcp
            && let Some(connection) = self.connection(remote.address)
        {
            connection.is_known = true;
        }
    }

    pub fn has_connections(&self) -> bool {
        !self.connections.is_empty()
    }

    /// Closes the TCP connections that serve no member, and have had the time to.
    pub fn close_unused(&mut self, now: Instant, is_used: impl Fn(Remote) -> bool) {
        self.connections.retain(|_, tcp| {
            now < tcp.opened + TCP_HANDSHAKE_TIMEOUT
                || is_used(Remote { protocol: Protocol::Tcp, address: tcp.address })
        });
        self.tokens.retain(|_, token| self.connections.contains_key(token));
    }

    fn connection(&mut self, address: SocketAddr) -> Option<&mut Connection> {
        self.connections.get_mut(self.tokens.get(&address)?)
    }

    fn accept(&mut self) -> io::Result<()> {
        let (stream, address) = self.listener.accept()?;
        let mut pending = self.connections.iter().filter(|(_, tcp)| !tcp.is_known);
        if let Some((&oldest, _)) = pending.next()
            && pending.count() + 1 >= MAX_PENDING_TCP_CONNECTIONS
        {
            self.close(oldest);
        }
        let token = Token(self.last_token.0 + 1);
        let interest = Interest::READABLE | Interest::WRITABLE;
        if self.connections.len() < MAX_TCP_CONNECTIONS
            && let Ok(mut tcp) = Connection::new(stream, address)
            && self.poll.registry().register(&mut tcp.stream, token, interest).is_ok()
        {
            if let Some(&replaced) = self.tokens.get(&address) {
                self.close(replaced);
            }
            self.last_token = token;
            self.tokens.insert(address, token);
            self.connections.insert(token, tcp);
        }
        Ok(())
    }

    fn close(&mut self, token: Token) {
        if let Some(connection) = self.connections.remove(&token) {
            self.tokens.remove(&connection.address);
        }
    }
}

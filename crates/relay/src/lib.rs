//! A media relay that speaks LiveKit's client protocol. It knows rooms, members and permissions.
//!
//! ```
//! use madang_relay::{Config, Permission, Relay, RoomRights};
//!
//! let relay = Relay::start(Config {
//!     media_ip: Some([127, 0, 0, 1].into()),
//!     port: Some(0),
//!     turn_servers: Vec::new(),
//!     token_key: b"32 random bytes, which the host keeps".to_vec(),
//! })?;
//! let everything = Permission { camera: true, microphone: true, subscribe: true };
//! let members = [("mina".to_owned(), everything)].into();
//! relay.set_room("table", RoomRights { members, ..RoomRights::default() });
//!
//! // The app's `livekit-client` connects to this app with this token.
//! let app = actix_web::App::new().configure(|config| relay.mount(config));
//! let token = relay.token("table", "mina");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! The HTTP server's threads run each member's WebSocket (`http`, `socket`). One thread of the
//! relay's own does all else: `event_loop` → `room` → `peer` → `publisher` and `subscriber` →
//! `transport`, which is str0m → `net`.

mod command;
mod config;
mod event_loop;
mod http;
mod limits;
mod messages;
mod net;
mod peer;
mod publisher;
mod registry;
mod rights;
mod room;
mod sdp;
mod socket;
mod subscriber;
mod token;
mod transport;
mod turn;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread::{self, JoinHandle},
    time::{SystemTime, UNIX_EPOCH},
};

use actix_web::web;
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use tokio::sync::mpsc;

use crate::{
    command::{Command, Shared},
    event_loop::EventLoop,
    limits::{COMMAND_QUEUE, JOIN_BURST, JOINS_PER_SECOND},
    token::Tokens,
};
pub use config::{Config, DEFAULT_PORT, TurnCredentials, TurnServer};
pub use rights::{Permission, RoomRights};

/// A running relay. Clones share it, and it stops when the last one is dropped.
#[derive(Clone)]
pub struct Relay(Arc<Inner>);

struct Inner {
    shared: Arc<Shared>,
    commands: mpsc::Sender<Command>,
    waker: mio::Waker,
    thread: Option<JoinHandle<()>>,
    tokens: Tokens,
    media_ip: Option<IpAddr>,
    port: u16,
    turn_servers: Vec<TurnServer>,
    /// By room and identity.
    joins: DefaultKeyedRateLimiter<(String, String)>,
    next_socket: AtomicU64,
}

/// Totals for metrics. None is of one room, and none counts connections or tracks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stats {
    pub packets_received: u64,
    pub packets_sent: u64,
    pub bytes_received: u64,
    pub bytes_sent: u64,
    /// Connections that were ended by a panic in the code that served them.
    pub panics: u64,
}

impl Relay {
    /// Binds the media port and starts the media thread. Needs no async runtime.
    pub fn start(config: Config) -> io::Result<Self> {
        let tokens = Tokens::new(&config.token_key).map_err(|error| {
            io::Error::new(io::ErrorKind::InvalidInput, format!("bad token key: {error}"))
        })?;
        let bound = net::bind(config.media_ip, config.port)?;
        let port = bound.0.local_addr()?.port();
        let shared = Arc::new(Shared::default());
        let (commands, inbox) = mpsc::channel(COMMAND_QUEUE);
        let (event_loop, waker) = EventLoop::new(bound, shared.clone(), inbox)?;
        let thread = thread::Builder::new().name("relay".into()).spawn(|| event_loop.run())?;
        Ok(Self(Arc::new(Inner {
            shared,
            commands,
            waker,
            thread: Some(thread),
            tokens,
            media_ip: config.media_ip,
            port,
            turn_servers: config.turn_servers,
            joins: RateLimiter::keyed(socket::quota(JOINS_PER_SECOND, JOIN_BURST)),
            next_socket: AtomicU64::new(0),
        })))
    }

    /// Makes a room, or replaces its rights. Once this returns, no send begins that is against
    /// them, whether of a new packet, a queued one or a retransmission. It never waits for media.
    pub fn set_room(&self, name: &str, rights: RoomRights) {
        if self.0.shared.registry.set(name, rights) {
            self.0.wake();
        }
    }

    /// Puts everyone out for good. Once this returns, no send begins in the room.
    pub fn close_room(&self, name: &str) {
        if self.0.shared.registry.close(name) {
            self.0.wake();
        }
    }

    /// A token that says who and where. What it opens is looked up when it is used.
    pub fn token(&self, room: &str, identity: &str) -> String {
        let rights = self.0.shared.registry.get(room).and_then(|room| room.rights().0);
        let version = rights.and_then(|rights| rights.token_versions.get(identity).cloned());
        self.0.tokens.sign(room, identity, version)
    }

    /// Adds `/rtc` and every path under it. They answer any origin, so mount them outside any
    /// other CORS middleware.
    pub fn mount(&self, config: &mut web::ServiceConfig) {
        http::mount(self, config);
    }

    /// Where browsers are told to send media, by both UDP and TCP.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        let ips = self.0.media_ip.map_or_else(net::local_ips, |ip| vec![ip]);
        ips.into_iter().map(|ip| SocketAddr::new(ip, self.0.port)).collect()
    }

    pub fn stats(&self) -> Stats {
        let shared = &self.0.shared;
        Stats {
            packets_received: shared.packets_received.load(Ordering::Relaxed),
            packets_sent: shared.packets_sent.load(Ordering::Relaxed),
            bytes_received: shared.bytes_received.load(Ordering::Relaxed),
            bytes_sent: shared.bytes_sent.load(Ordering::Relaxed),
            panics: shared.panics.load(Ordering::Relaxed),
        }
    }

    /// Stops media and closes every socket. Clients are not sent away, so they come back to the
    /// next run. Call it before a graceful stop of the HTTP server, which waits for open sockets.
    pub fn shutdown(&self) {
        self.0.stop();
    }

    /// A relay that has stopped drops the command, which closes the socket that it came from.
    async fn send(&self, command: Command) {
        if self.0.commands.send(command).await.is_ok() {
            self.0.wake();
        }
    }
}

impl Inner {
    fn wake(&self) {
        if let Err(error) = self.waker.wake() {
            tracing::debug!(%error, "could not wake the media thread");
        }
    }

    fn stop(&self) {
        self.shared.is_stopping.store(true, Ordering::SeqCst);
        self.wake();
    }
}

impl Drop for Inner {
    /// Waits for the thread, so that the port is free afterwards.
    fn drop(&mut self) {
        self.stop();
        self.thread.take().map(JoinHandle::join);
    }
}

fn unix_millis() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

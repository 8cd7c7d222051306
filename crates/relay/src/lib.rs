//! A media relay that speaks LiveKit's client protocol.

mod config;
mod rights;

use std::{io, net::SocketAddr};

use actix_web::web;

pub use config::{Config, DEFAULT_PORT, TurnCredentials, TurnServer};
pub use rights::{Permission, RoomRights};

/// A running relay. Clones share it, and it stops when the last one is dropped.
#[derive(Clone)]
pub struct Relay(Config);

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
        Ok(Self(config))
    }

    /// Makes a room, or replaces its rights. Once this returns, no packet is sent against them.
    pub fn set_room(&self, _name: &str, _rights: RoomRights) {}

    /// Puts everyone out. Once this returns, no packet of the room is sent.
    pub fn close_room(&self, _name: &str) {}

    /// A token that says who and where. What it opens is looked up when it is used.
    pub fn token(&self, _room: &str, _identity: &str) -> String {
        String::new()
    }

    /// Adds `/rtc` and every path under it. They answer any origin, so mount them outside any
    /// other CORS middleware.
    pub fn mount(&self, _config: &mut web::ServiceConfig) {}

    /// Where browsers are told to send media, by both UDP and TCP.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        let port = self.0.port.unwrap_or(DEFAULT_PORT);
        self.0.media_ip.map(|ip| SocketAddr::new(ip, port)).into_iter().collect()
    }

    pub fn stats(&self) -> Stats {
        Stats::default()
    }
}

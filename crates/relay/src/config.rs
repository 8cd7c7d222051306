use std::{fmt, net::IpAddr};

/// The UDP and TCP port that media uses when none is given, if it is free.
pub const DEFAULT_PORT: u16 = 7882;

/// How a [`Relay`](crate::Relay) is reached.
#[derive(Clone)]
pub struct Config {
    /// The one address that browsers are given. If it is the machine's own, only it is listened on.
    /// Without one, browsers are given every IPv4 address that the machine has when they join.
    pub media_ip: Option<IpAddr>,
    /// The port for media, both UDP and TCP. One that is given must be free, and 0 is any free one.
    /// Without one it is [`DEFAULT_PORT`], or a free one if that is taken.
    pub port: Option<u16>,
    pub turn_servers: Vec<TurnServer>,
    /// Signs tokens. Keep it across restarts, so that clients come back by themselves.
    pub token_key: Vec<u8>,
}

/// An operator's TURN server, which browsers are told of when they join.
#[derive(Clone)]
pub struct TurnServer {
    /// Such as `turn:turn.example.com:3478` and `turns:turn.example.com:443?transport=tcp`.
    pub urls: Vec<String>,
    pub credentials: TurnCredentials,
}

#[derive(Clone)]
pub enum TurnCredentials {
    /// Every browser is given these.
    Fixed { username: String, password: String },
    /// coturn's `static-auth-secret`. Each browser is given a password that expires.
    SharedSecret(String),
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config")
            .field("media_ip", &self.media_ip)
            .field("port", &self.port)
            .field("turn_servers", &self.turn_servers)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for TurnServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TurnServer").field("urls", &self.urls).finish_non_exhaustive()
    }
}

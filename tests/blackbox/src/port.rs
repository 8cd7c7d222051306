//! Loopback ports that stay ours while their server is down.

use std::net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::ops::Range;

/// Below the ports that the kernel hands out, so that no other test's connection takes one of
/// these between a kill and a restart.
const CANDIDATES: Range<u16> = 20_000..32_000;
const MAX_TRIES: usize = 1_000;

pub struct Port {
    pub address: SocketAddr,
    /// The UDP port of the same number, held as a lock against the tests running beside this one.
    _claim: UdpSocket,
}

impl Port {
    pub fn reserve() -> Self {
        (0..MAX_TRIES)
            .find_map(|_| {
                let address = (Ipv4Addr::LOCALHOST, rand::random_range(CANDIDATES)).into();
                let claim = UdpSocket::bind(address).ok()?;
                TcpListener::bind(address).ok()?;
                Some(Self { address, _claim: claim })
            })
            .expect("a free loopback port")
    }
}

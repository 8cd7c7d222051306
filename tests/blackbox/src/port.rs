//! Loopback ports that stay ours while their server is down.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::ops::Range;

use tokio::net::TcpSocket;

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
                // It must not listen: a child that another test is starting holds a copy of it for a
                // moment, and a listening copy would keep the port from its server.
                let probe = TcpSocket::new_v4().ok()?;
                probe.set_reuseaddr(true).ok()?;
                probe.bind(address).ok()?;
                Some(Self { address, _claim: claim })
            })
            .expect("a free loopback port")
    }
}

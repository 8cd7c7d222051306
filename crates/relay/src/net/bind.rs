//! Which addresses the relay listens on, and which it gives to browsers.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
};

use mio::net::{TcpListener, UdpSocket};
use socket2::SockRef;
use str0m::Candidate;

use crate::DEFAULT_PORT;

/// Holds the keyframes of a full table. The system may grant less.
const UDP_BUFFER_BYTES: usize = 4 << 20;
/// A port that is free for UDP may be taken for TCP.
const FREE_PORT_TRIES: usize = 16;
const MAX_LOCAL_IPS: usize = 8;

pub type Bound = (UdpSocket, TcpListener);

pub fn bind(media_ip: Option<IpAddr>, port: Option<u16>) -> io::Result<Bound> {
    let Some(ip) = media_ip else { return bind_ip(Ipv4Addr::UNSPECIFIED.into(), port) };
    if !is_candidate(ip) {
        let cause = format!("browsers can't send media to {ip}");
        return Err(io::Error::new(ErrorKind::InvalidInput, cause));
    }
    match bind_ip(ip, port) {
        // The address is a router's, which forwards the port to one of this machine's.
        Err(error) if error.kind() == ErrorKind::AddrNotAvailable => match ip {
            IpAddr::V4(_) => bind_ip(Ipv4Addr::UNSPECIFIED.into(), port),
            IpAddr::V6(_) => bind_ip(Ipv6Addr::UNSPECIFIED.into(), port),
        },
        bound => bound,
    }
}

fn bind_ip(ip: IpAddr, port: Option<u16>) -> io::Result<Bound> {
    let mut bound = bind_both(SocketAddr::new(ip, port.unwrap_or(DEFAULT_PORT)));
    let tries = if port.is_none_or(|port| port == 0) { FREE_PORT_TRIES } else { 0 };
    for _ in 0..tries {
        if bound.as_ref().is_err_and(|error| error.kind() != ErrorKind::AddrNotAvailable) {
            bound = bind_both(SocketAddr::new(ip, 0));
        }
    }
    bound
}

fn bind_both(address: SocketAddr) -> io::Result<Bound> {
    let explain = |protocol: &'static str| {
        move |error: io::Error| {
            let cause = format!("can't listen for media on {protocol} {address}: {error}");
            io::Error::new(error.kind(), cause)
        }
    };
    let udp = UdpSocket::bind(address).map_err(explain("UDP"))?;
    let tcp = TcpListener::bind(udp.local_addr()?).map_err(explain("TCP"))?;
    let options = SockRef::from(&udp);
    let received = options.set_recv_buffer_size(UDP_BUFFER_BYTES);
    if let Err(error) = received.and(options.set_send_buffer_size(UDP_BUFFER_BYTES)) {
        tracing::debug!(%error, "the media port keeps the system's buffer sizes");
    }
    Ok((udp, tcp))
}

fn is_candidate(ip: IpAddr) -> bool {
    Candidate::host(SocketAddr::new(ip, DEFAULT_PORT), "udp").is_ok()
}

/// The machine's IPv4 addresses, with loopback last. Firefox pairs with none but the others.
pub fn local_ips() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut interfaces: Vec<_> = interfaces.iter().filter(|it| !it.is_loopback()).collect();
    // Idle container bridges must not crowd out the real network.
    interfaces.sort_by_key(|interface| !interface.is_oper_up());
    let ips = interfaces.iter().map(|it| it.ip()).filter(|ip| ip.is_ipv4() && is_candidate(*ip));
    ips.take(MAX_LOCAL_IPS - 1).chain([Ipv4Addr::LOCALHOST.into()]).collect()
}

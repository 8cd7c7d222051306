//! One peer connection, on a UDP socket of its own.

use std::{net::SocketAddr, time::Instant};

use anyhow::Result;
use str0m::{
    Candidate, Event, Input, Output, Rtc,
    net::{Protocol, Receive},
};
use tokio::{net::UdpSocket, time::sleep_until};

const LARGEST_DATAGRAM: usize = 2000;

/// str0m itself sends the receiver reports, NACKs and transport-wide feedback, and resends.
pub struct Connection {
    pub rtc: Rtc,
    socket: UdpSocket,
    address: SocketAddr,
    timeout: Instant,
}

impl Connection {
    pub async fn new() -> Result<Self> {
        let socket = UdpSocket::bind("127.0.0.1:0").await?;
        let (address, now) = (socket.local_addr()?, Instant::now());
        let config = Rtc::builder().clear_codecs().enable_opus(true, false).enable_vp8(true);
        let mut rtc = config.set_rtp_mode(true).build(now);
        rtc.add_local_candidate(Candidate::host(address, "udp")?);
        Ok(Self { rtc, socket, address, timeout: now })
    }

    /// Waits for a datagram or a timer, and handles it. Nothing is lost if it is cancelled.
    pub async fn handle_next(&mut self) -> Result<()> {
        let mut buffer = [0; LARGEST_DATAGRAM];
        let input = tokio::select! {
            biased;
            received = self.socket.recv_from(&mut buffer) => {
                let (length, source) = received?;
                let datagram = Receive::new(Protocol::Udp, source, self.address, &buffer[..length])?;
                Input::Receive(Instant::now(), datagram)
            }
            () = sleep_until(self.timeout.into()) => Input::Timeout(Instant::now()),
        };
        Ok(self.rtc.handle_input(input)?)
    }

    /// Sends what is due, until there is an event or nothing more.
    pub async fn poll_event(&mut self) -> Result<Option<Event>> {
        loop {
            match self.rtc.poll_output()? {
                Output::Transmit(it) => {
                    _ = self.socket.send_to(&it.contents, it.destination).await?
                }
                Output::Event(event) => return Ok(Some(event)),
                // The runtime's timers would hold a packet for up to a millisecond.
                Output::Timeout(at) if at <= Instant::now() && self.timeout != at => {
                    self.timeout = at;
                    self.rtc.handle_input(Input::Timeout(Instant::now()))?;
                }
                Output::Timeout(at) => {
                    self.timeout = at;
                    return Ok(None);
                }
            }
        }
    }
}

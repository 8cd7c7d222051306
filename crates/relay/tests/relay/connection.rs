//! A client's end of one peer connection, over UDP or TCP.

use std::{
    collections::VecDeque,
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream, UdpSocket},
    time::{Duration, Instant},
};

use str0m::{
    Candidate, Event, Input, Output, Rtc, RtcConfig,
    net::{Protocol, Receive, TcpType},
};

/// How much a narrow link holds before it drops.
const QUEUE: Duration = Duration::from_millis(200);
const IP_AND_UDP_BYTES: usize = 28;

enum Socket {
    Udp(UdpSocket),
    Tcp(TcpStream, Vec<u8>),
}

pub struct Connection {
    pub rtc: Rtc,
    /// Every so many packets of media are lost, each way.
    pub loses_every: Option<usize>,
    /// The most that it receives, in bit/s.
    pub bandwidth: Option<f64>,
    /// Datagrams on the narrow link, and when each arrives.
    queue: VecDeque<(Instant, Vec<u8>)>,
    packets: usize,
    socket: Socket,
    protocol: Protocol,
    local: SocketAddr,
    relay: SocketAddr,
}

impl Connection {
    pub fn new(relay: SocketAddr, protocol: Protocol, takes_red: bool) -> Self {
        let (socket, local, candidate) = if protocol == Protocol::Udp {
            let udp = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
            let local = udp.local_addr().unwrap();
            udp.connect(relay).and(udp.set_nonblocking(true)).unwrap();
            (Socket::Udp(udp), local, Candidate::host(local, protocol))
        } else {
            let tcp = TcpStream::connect(relay).unwrap();
            let local = tcp.local_addr().unwrap();
            tcp.set_nodelay(true).and(tcp.set_nonblocking(true)).unwrap();
            let candidate = Candidate::builder().tcp().host(local).tcptype(TcpType::Active).build();
            (Socket::Tcp(tcp, Vec::new()), local, candidate)
        };
        let config = RtcConfig::new().set_rtp_mode(true).clear_codecs().enable_vp8(true);
        let mut rtc = config.enable_opus(true, takes_red).build(Instant::now());
        rtc.add_local_candidate(candidate.unwrap());
        Self {
            rtc,
            loses_every: None,
            bandwidth: None,
            queue: VecDeque::new(),
            packets: 0,
            socket,
            protocol,
            local,
            relay,
        }
    }

    pub fn send(&mut self, datagram: &[u8]) {
        // The relay may have ended the connection.
        let _ = match &mut self.socket {
            Socket::Udp(udp) => udp.send(datagram).map(drop),
            Socket::Tcp(tcp, _) => {
                tcp.write_all(&[&(datagram.len() as u16).to_be_bytes(), datagram].concat())
            }
        };
    }

    /// Handles all that has come and all that is due.
    pub fn step(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.rtc.handle_input(Input::Timeout(Instant::now())).unwrap();
        loop {
            match self.rtc.poll_output().unwrap() {
                Output::Event(event) => events.push(event),
                Output::Transmit(it) if self.loses(&it.contents) => {}
                Output::Transmit(transmit) => self.send(&transmit.contents),
                Output::Timeout(_) => {
                    let Some(datagram) = self.receive() else { return events };
                    if !self.loses(&datagram) {
                        let it = Receive::new(self.protocol, self.relay, self.local, &datagram);
                        self.rtc.handle_input(Input::Receive(Instant::now(), it.unwrap())).unwrap();
                    }
                }
            }
        }
    }

    fn loses(&mut self, datagram: &[u8]) -> bool {
        let is_media = datagram[0] >> 6 == 2 && !(192..=223).contains(&datagram[1]);
        self.packets += usize::from(is_media);
        is_media && self.loses_every.is_some_and(|every| self.packets.is_multiple_of(every))
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        let now = Instant::now();
        while let Some(datagram) = self.read() {
            let bits = 8.0 * (datagram.len() + IP_AND_UDP_BYTES) as f64;
            let takes = Duration::from_secs_f64(self.bandwidth.map_or(0.0, |rate| bits / rate));
            let starts = self.queue.back().map_or(now, |(last, _)| now.max(*last));
            if starts < now + QUEUE {
                self.queue.push_back((starts + takes, datagram));
            }
        }
        self.queue.pop_front_if(|(arrives, _)| *arrives <= now).map(|(_, datagram)| datagram)
    }

    fn read(&mut self) -> Option<Vec<u8>> {
        let mut buffer = [0; 2000];
        match &mut self.socket {
            Socket::Udp(udp) => udp.recv(&mut buffer).ok().map(|length| buffer[..length].into()),
            Socket::Tcp(tcp, received) => {
                let _would_block = tcp.read_to_end(received);
                let end = 2 + usize::from(u16::from_be_bytes(*received.first_chunk()?));
                (received.len() >= end).then(|| received.drain(..end).skip(2).collect())
            }
        }
    }
}

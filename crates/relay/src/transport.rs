//! One peer connection. Every call into str0m passes through here, so that its errors and panics
//! end this connection alone.

use std::{
    collections::BTreeSet,
    net::SocketAddr,
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use str0m::{
    Candidate, Event, Input, Output, Rtc, RtcConfig, RtcError,
    config::DtlsCert,
    net::{DatagramRecv, Receive, TcpType, Transmit},
    rtp::{Extension, ExtensionMap},
};

use crate::{
    limits::{
        CONSENT_TIMEOUT, IDLE_TIMEOUT, MAX_ADDRESSES, MAX_BYTES_PER_SECOND, MAX_DATA_CHANNELS,
        MAX_PACKETS_PER_SECOND, MAX_SSRCS,
    },
    net::{Network, Remote},
    registry::RoomHandle,
    sdp,
};

const STATS_INTERVAL: Duration = Duration::from_millis(250);
/// The event loop can't sleep for less, so a timer that is nearly due is not worth a sleep.
const TIMER_SLACK: Duration = Duration::from_micros(100);
/// How long timers may be left for the next packet to fire them.
const LAZY_TIMERS: Duration = Duration::from_millis(25);
/// Timers that one poll may fire, so that no connection keeps the thread.
const MAX_TIMERS_PER_POLL: usize = 512;

/// Sends a room's datagrams for as long as its rights are those that it has applied.
pub struct Sink<'a> {
    pub network: &'a mut Network,
    pub room: &'a RoomHandle,
    pub applied_version: u64,
}

impl Sink<'_> {
    pub fn send(&mut self, transmit: &Transmit) {
        if self.room.version() == self.applied_version {
            let to = Remote { protocol: transmit.proto, address: transmit.destination };
            self.network.send(to, &transmit.contents);
        }
    }
}

pub struct Datagram<'a> {
    pub from: Remote,
    pub length: usize,
    pub is_stun: bool,
    pub contents: DatagramRecv<'a>,
}

/// What both of a member's connections are made from.
#[derive(Clone)]
pub struct Endpoint {
    pub certificate: DtlsCert,
    pub addresses: Vec<SocketAddr>,
}

#[derive(Debug)]
pub enum Failure {
    Panic,
    Error(#[expect(dead_code, reason = "read in logs")] RtcError),
    Ended(#[expect(dead_code, reason = "read in logs")] &'static str),
}

pub struct Transport {
    rtc: Rtc,
    /// One socket serves all our addresses, so str0m is told that everything came to the first.
    local: SocketAddr,
    pub failure: Option<Failure>,
    /// When it must next be polled.
    pub deadline: Instant,
    /// The ICE user name by which its checks find it, and where those have come from.
    pub ufrag: String,
    pub remotes: Vec<Remote>,
    has_connected: bool,
    /// Changes take effect when str0m is next told the time.
    is_changed: bool,
    last_heard: Instant,
    ssrcs: BTreeSet<u32>,
    data_channels: usize,
    /// The start of the current second, and the packets and bytes received in it.
    usage: (Instant, usize, usize),
}

/// What both directions share: ICE-lite, packets rather than frames, Opus and VP8.
pub fn rtc_config(extensions: &[(u8, Extension)]) -> RtcConfig {
    let mut map = ExtensionMap::empty();
    for (id, extension) in extensions {
        map.set(*id, extension.clone());
    }
    RtcConfig::new()
        .set_ice_lite(true)
        .set_rtp_mode(true)
        .set_stats_interval(Some(STATS_INTERVAL))
        .set_extension_map(map)
        .clear_codecs()
        .enable_opus(true, true)
        .enable_vp8(true)
}

impl Transport {
    pub fn new(config: RtcConfig, endpoint: &Endpoint, now: Instant) -> Self {
        let mut rtc = config.set_dtls_cert(endpoint.certificate.clone()).build(now);
        for &address in &endpoint.addresses {
            let udp = Candidate::builder().udp().host(address).build();
            let tcp = Candidate::builder().tcp().host(address).tcptype(TcpType::Passive).build();
            for candidate in [udp, tcp].into_iter().flatten() {
                rtc.add_local_candidate(candidate);
            }
        }
        Self {
            ufrag: rtc.direct_api().local_ice_credentials().ufrag,
            rtc,
            local: endpoint.addresses[0],
            failure: None,
            deadline: now,
            remotes: Vec::new(),
            has_connected: false,
            is_changed: false,
            last_heard: now,
            ssrcs: BTreeSet::new(),
            data_channels: 0,
            usage: (now, 0, 0),
        }
    }

    /// Changes the connection, and has it polled soon. After a failure it does nothing.
    pub fn update<T>(
        &mut self,
        now: Instant,
        change: impl FnOnce(&mut Rtc) -> Result<T, RtcError>,
    ) -> Option<T> {
        (self.deadline, self.is_changed) = (now, true);
        self.guard(|this| change(&mut this.rtc))
    }

    /// Applies a client's offer or answer, which may restart ICE.
    pub fn negotiate<T>(
        &mut self,
        description: &str,
        now: Instant,
        apply: impl FnOnce(&mut Rtc, &str) -> Result<T, RtcError>,
    ) -> Option<T> {
        sdp::ssrcs(description).for_each(|ssrc| self.note_ssrc(ssrc));
        let applied = self.update(now, |rtc| apply(rtc, &sdp::without_candidates(description)))?;
        let ufrag = self.rtc.direct_api().local_ice_credentials().ufrag;
        if ufrag != self.ufrag {
            self.ufrag = ufrag;
            // The old path carries media until the new one is chosen.
            self.remotes.drain(..self.remotes.len().saturating_sub(MAX_ADDRESSES / 2));
        }
        Some(applied)
    }

    /// Returns whether the datagram was this connection's. Poll before giving it another.
    pub fn receive(&mut self, datagram: Datagram, now: Instant) -> bool {
        let Datagram { from, length, is_stun, contents } = datagram;
        let (proto, source, destination) = (from.protocol, from.address, self.local);
        let input = Input::Receive(now, Receive { proto, source, destination, contents });
        let take = |this: &mut Self| {
            if is_stun && !this.rtc.accepts(&input) || !this.is_within_rate(length, now) {
                return Ok(false);
            }
            if is_stun && !this.remotes.contains(&from) {
                this.remotes.push(from);
                if this.remotes.len() > MAX_ADDRESSES {
                    this.end("it came from too many addresses");
                }
            }
            (this.last_heard, this.is_changed) = (now, false);
            this.rtc.handle_input(input).map(|()| true)
        };
        self.guard(take).unwrap_or(false)
    }

    /// Fires the timers that are due, and hands over all that the connection has to send and tell.
    ///
    /// `send` returns whether that was the last packet that had been written. str0m sends those
    /// after all else, and is then not asked for its next deadline: finding it takes several passes
    /// over every stream, and another packet nearly always comes first.
    pub fn poll(
        &mut self,
        mut send: impl FnMut(&Transmit) -> bool,
        mut tell: impl FnMut(&mut Rtc, Event),
    ) {
        self.guard(|this| {
            let (mut timers, mut is_idle) = (0, false);
            if std::mem::take(&mut this.is_changed) {
                this.rtc.handle_input(Input::Timeout(Instant::now()))?;
            }
            loop {
                match this.rtc.poll_output()? {
                    Output::Transmit(transmit) => {
                        is_idle = false;
                        if send(&transmit) {
                            this.deadline = Instant::now() + LAZY_TIMERS;
                            return Ok(());
                        }
                    }
                    Output::Event(event) => {
                        this.observe(&event);
                        tell(&mut this.rtc, event);
                    }
                    Output::Timeout(deadline) => {
                        let now = Instant::now();
                        if deadline > now + TIMER_SLACK || is_idle || timers == MAX_TIMERS_PER_POLL
                        {
                            this.deadline = deadline.max(now + TIMER_SLACK);
                            return Ok(());
                        }
                        (timers, is_idle) = (timers + 1, true);
                        this.rtc.handle_input(Input::Timeout(now))?;
                    }
                }
            }
        });
    }

    /// Whether media can be sent, and the client is still there to want it.
    pub fn is_writable(&self, now: Instant) -> bool {
        self.has_connected && now < self.last_heard + CONSENT_TIMEOUT
    }

    pub fn is_lost(&self, now: Instant) -> bool {
        self.has_connected && !self.is_writable(now)
    }

    pub fn is_idle(&self, now: Instant) -> bool {
        now > self.last_heard + IDLE_TIMEOUT
    }

    pub fn end(&mut self, cause: &'static str) {
        self.failure.get_or_insert(Failure::Ended(cause));
    }

    fn guard<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, RtcError>) -> Option<T> {
        if self.failure.is_some() {
            return None;
        }
        match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(value)) => return Some(value),
            Ok(Err(error)) => self.failure = Some(Failure::Error(error)),
            Err(_) => self.failure = Some(Failure::Panic),
        }
        None
    }

    fn observe(&mut self, event: &Event) {
        match event {
            Event::Connected => self.has_connected = true,
            Event::Closed => self.end("the client closed it"),
            Event::RtpPacket(packet) => self.note_ssrc(*packet.header.ssrc),
            Event::ChannelOpen(..) => {
                self.data_channels += 1;
                if self.data_channels > MAX_DATA_CHANNELS {
                    self.end("it opened too many data channels");
                }
            }
            _ => {}
        }
    }

    /// str0m keeps something for each source that it has ever seen.
    fn note_ssrc(&mut self, ssrc: u32) {
        if self.ssrcs.insert(ssrc) && self.ssrcs.len() > MAX_SSRCS {
            self.end("it used too many SSRCs");
        }
    }

    fn is_within_rate(&mut self, length: usize, now: Instant) -> bool {
        let (since, packets, bytes) = &mut self.usage;
        if now > *since + Duration::from_secs(1) {
            (*since, *packets, *bytes) = (now, 0, 0);
        }
        *packets += 1;
        *bytes += length;
        *packets <= MAX_PACKETS_PER_SECOND && *bytes <= MAX_BYTES_PER_SECOND
    }
}

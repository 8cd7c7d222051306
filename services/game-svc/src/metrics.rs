//! What `/metrics` says of rooms. `docs/operating.md` explains each.

use madang_platform::Metrics;
use madang_room::Milestone;
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};

#[derive(Clone)]
pub struct GameMetrics {
    pub rooms: Gauge,
    pub commands: Counter,
    pub forwarded: Counter,
    reloads: Counter,
    begun: Counter,
    resumed: Counter,
    pub ended: Counter,
    pub abandoned: Counter,
    pub set_aside: Counter,
    pub has_lease: Gauge,
    pub waiting_results: Gauge,
    socket_closes: Family<[(&'static str, u16); 1], Counter>,
}

impl GameMetrics {
    pub fn new(metrics: &Metrics) -> Self {
        let counter = |name, help| metrics.register(name, help, Counter::default());
        let gauge = |name, help| metrics.register(name, help, Gauge::default());
        let closes = "Sockets that this node closed, by close code";
        Self {
            rooms: gauge("rooms", "Rooms that have a task on this node"),
            commands: counter("commands", "Commands that reached a room, refused ones included"),
            forwarded: counter("forwarded", "Requests and sockets passed on to a room's owner"),
            reloads: counter("room_reloads", "Times that a room dropped its state after a fault"),
            begun: counter("matches_begun", "Matches that began on this node"),
            resumed: counter("matches_resumed", "Running matches brought back from the journal"),
            ended: counter("matches_ended", "Matches whose result this node stored"),
            has_lease: gauge("has_lease", "1 while this node can write the journal"),
            abandoned: counter("matches_written_off", "Matches that could not be recovered"),
            set_aside: counter("journals_set_aside", "Journals that were found damaged"),
            waiting_results: gauge("waiting_results", "Results that are not in SQL yet"),
            socket_closes: metrics.register("socket_closes", closes, Family::default()),
        }
    }

    pub fn count(&self, milestone: Milestone) {
        match milestone {
            Milestone::MatchBegun => self.begun.inc(),
            Milestone::MatchResumed => self.resumed.inc(),
            Milestone::Reloading => self.reloads.inc(),
        };
    }

    pub fn socket_closed(&self, code: madang_protocol::CloseCode) {
        self.socket_closes.get_or_create(&[("code", code as u16)]).inc();
    }
}

/// Adds one to a gauge until it is dropped.
pub struct Counted(Gauge);

impl Counted {
    pub fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

//! One direction of a link that loses, delays and queues packets. Not every kernel has netem.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use anyhow::Result;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::{net::UnixDatagram, sync::watch, time::sleep_until};

const LARGEST_PACKET: usize = 2000;
/// A link with a bit rate drops what would wait for longer, as a router with a full buffer does.
const LONGEST_WAIT: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, Copy, Default)]
pub struct Impairment {
    /// The chance of each packet.
    pub loss: f64,
    pub delay: Duration,
    pub bits_per_second: Option<u32>,
}

struct Wire {
    chance: StdRng,
    busy_until: Instant,
}

impl Wire {
    /// When a packet arrives, unless it is lost.
    fn arrival(&mut self, bytes: usize, now: Instant, impairment: Impairment) -> Option<Instant> {
        let start = self.busy_until.max(now);
        if self.chance.random_bool(impairment.loss) || start - now > LONGEST_WAIT {
            return None;
        }
        let sending =
            impairment.bits_per_second.map(|rate| Duration::from_secs(bytes as u64 * 8) / rate);
        self.busy_until = start + sending.unwrap_or_default();
        Some(self.busy_until + impairment.delay)
    }
}

/// Carries packets, in order, until either end closes.
pub async fn carry(
    from: &UnixDatagram,
    to: &UnixDatagram,
    impairment: watch::Receiver<Impairment>,
    seed: u64,
) -> Result<()> {
    let mut wire = Wire { chance: StdRng::seed_from_u64(seed), busy_until: Instant::now() };
    let (mut in_flight, mut buffer) = (VecDeque::<(Instant, Vec<u8>)>::new(), [0; LARGEST_PACKET]);
    loop {
        let next = in_flight.front().map(|(at, _)| *at);
        tokio::select! {
            length = from.recv(&mut buffer) => {
                let packet = &buffer[..length?];
                let arrival = wire.arrival(packet.len(), Instant::now(), *impairment.borrow());
                in_flight.extend(arrival.map(|at| (at, packet.to_vec())));
            }
            () = sleep_until(next.unwrap_or_else(Instant::now).into()), if next.is_some() => {}
        }
        while let Some((_, packet)) = in_flight.pop_front_if(|(at, _)| *at <= Instant::now()) {
            to.send(&packet).await?;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds after which each of 10,000 packets of 1,000 bytes arrives, of those that do.
    fn burst(impairment: Impairment) -> Vec<u128> {
        let now = Instant::now();
        let mut wire = Wire { chance: StdRng::seed_from_u64(1), busy_until: now };
        let arrivals = (0..10_000).filter_map(|_| wire.arrival(1000, now, impairment));
        arrivals.map(|at| (at - now).as_millis()).collect()
    }

    #[test]
    fn a_wire_loses_delays_and_queues_as_it_is_told() {
        let clean = Impairment::default();
        assert_eq!(burst(clean), [0; 10_000]);
        assert_eq!(burst(Impairment { delay: Duration::from_millis(100), ..clean }), [100; 10_000]);
        assert!((9400..9600).contains(&burst(Impairment { loss: 0.05, ..clean }).len()));
        let narrow = Impairment { bits_per_second: Some(100_000), ..clean };
        assert_eq!(burst(narrow), [80, 160, 240]);
    }
}

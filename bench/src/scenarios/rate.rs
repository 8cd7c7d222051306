use anyhow::Result;

use super::positive;
use crate::{
    fleet::Fleet,
    load,
    report::Table,
    server::{Kind, Server},
};

const P99_LIMIT_MS: f64 = 50.0;
const FIRST_RATE: u32 = 2000;
/// The search ends when a rate that fails is within this share of one that holds.
const PRECISION: f64 = 0.15;
const LOWEST_RATE: u32 = 100;

/// The highest command rate with p99 under 50 ms
#[derive(clap::Args)]
pub struct Rate {
    #[arg(long, value_delimiter = ',', default_value = "colyseus-durable,embedded,scaled")]
    on: Vec<Kind>,
    /// Rooms of eight sockets
    #[arg(long, default_value_t = 500, value_parser = positive::<usize>)]
    rooms: usize,
    /// How long each rate is tried
    #[arg(long, default_value_t = 3, value_parser = positive::<u32>)]
    seconds: u32,
}

impl Rate {
    pub async fn run(self) -> Result<()> {
        let table =
            Table::new(["", "holds, a second", "p99 ms", "CPU µs a command", "fails, a second"]);
        for kind in self.on {
            let server = Server::start(kind).await?;
            let mut fleet = Fleet::gather(&server, self.rooms).await?;
            load::run(&server, &mut fleet, FIRST_RATE, 1).await?;
            let (mut holds, mut fails, mut rate) = (0, None, FIRST_RATE);
            let (mut best_p99, mut best_cpu) = (f64::NAN, f64::NAN);
            while rate >= LOWEST_RATE
                && fails.is_none_or(|it| f64::from(it - holds) > PRECISION * f64::from(it))
            {
                let run = load::run(&server, &mut fleet, rate, self.seconds).await?;
                let p99 = run.latency.quantile(0.99);
                eprintln!("{}, {rate} a second: p99 {p99:.1} ms", kind.name());
                if p99 < P99_LIMIT_MS {
                    (holds, best_p99, best_cpu) = (rate, p99, run.cpu());
                } else {
                    fails = Some(rate);
                }
                rate = fails.map_or(rate * 2, |fails| holds.midpoint(fails));
            }
            table.row([
                kind.name().into(),
                holds.to_string(),
                format!("{best_p99:.1}"),
                format!("{best_cpu:.0}"),
                fails.unwrap_or(rate).to_string(),
            ]);
        }
        Ok(())
    }
}

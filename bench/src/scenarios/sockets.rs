use anyhow::Result;

use super::positive;
use crate::{
    fleet::{Fleet, SEATS},
    load,
    process::Usage,
    report::Table,
    server::{Kind, Server},
};

/// How the cost of a socket and of a command changes with the number of sockets
#[derive(clap::Args)]
pub struct Sockets {
    #[arg(long, value_delimiter = ',', default_value = "embedded,scaled")]
    on: Vec<Kind>,
    /// Each must be below the limit on open files
    #[arg(long, value_delimiter = ',', default_value = "400,4000,19200")]
    #[arg(value_parser = positive::<usize>)]
    sockets: Vec<usize>,
    /// Commands a second, over all rooms
    #[arg(long, default_value_t = 2000, value_parser = positive::<u32>)]
    rate: u32,
    /// The length of each load
    #[arg(long, default_value_t = 15, value_parser = positive::<u32>)]
    seconds: u32,
}

impl Sockets {
    pub async fn run(self) -> Result<()> {
        let table = Table::new([
            "",
            "sockets",
            "CPU µs a command",
            "p99 ms",
            "memory MB",
            "added kB a socket",
        ]);
        for kind in self.on {
            for rooms in self.sockets.iter().map(|sockets| sockets.div_ceil(SEATS)) {
                let server = Server::start(kind).await?;
                let empty = Usage::of(&server.counted())?;
                let mut fleet = Fleet::gather(&server, rooms).await?;
                let run = load::run(&server, &mut fleet, self.rate, self.seconds).await?;
                let added = (run.server.megabytes() - empty.megabytes()) * 1e3;
                table.row([
                    kind.name().into(),
                    (rooms * SEATS).to_string(),
                    format!("{:.0}", run.cpu()),
                    format!("{:.1}", run.latency.quantile(0.99)),
                    format!("{:.0}", run.server.megabytes()),
                    format!("{:.1}", added / (rooms * SEATS) as f64),
                ]);
            }
        }
        Ok(())
    }
}

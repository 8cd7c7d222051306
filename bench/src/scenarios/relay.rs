use std::{fs, path::PathBuf};

use anyhow::{Context, Result};

use super::positive;
use crate::{
    fleet::Fleet,
    load::{self, Measured},
    plot,
    report::{Samples, Table},
    server::{Kind, Server},
};

/// CPU, latency and memory under a steady load of votes, with a plot
#[derive(clap::Args)]
pub struct Relay {
    /// The servers, which take turns. Ratios are to the first
    #[arg(long, value_delimiter = ',', default_value = "colyseus,embedded,scaled")]
    on: Vec<Kind>,
    /// Rooms of eight sockets
    #[arg(long, default_value_t = 500, value_parser = positive::<usize>)]
    rooms: usize,
    /// Commands a second, over all rooms
    #[arg(long, default_value_t = 2000, value_parser = positive::<u32>)]
    rate: u32,
    /// The length of each run's load
    #[arg(long, default_value_t = 15, value_parser = positive::<u32>)]
    seconds: u32,
    /// Runs of each server
    #[arg(long, default_value_t = 3, value_parser = positive::<u32>)]
    runs: u32,
    /// Where to write the plot
    #[arg(long, default_value = "target/latency.svg")]
    plot: PathBuf,
}

type Figure = fn(&Measured) -> f64;

const CPU: Figure = Measured::cpu;
const P99: Figure = |run| run.latency.quantile(0.99);
const MEMORY: Figure = |run| run.server.megabytes();

impl Relay {
    pub async fn run(self) -> Result<()> {
        let mut servers: Vec<_> = self.on.iter().map(|kind| (*kind, Vec::new())).collect();
        for _ in 0..self.runs {
            for (kind, runs) in &mut servers {
                let server = Server::start(*kind).await?;
                let mut fleet = Fleet::gather(&server, self.rooms).await?;
                // Node's compiler needs a moment under the real load.
                load::run(&server, &mut fleet, self.rate, 1).await?;
                let run = load::run(&server, &mut fleet, self.rate, self.seconds).await?;
                let (name, cpu, p99, memory) = (kind.name(), CPU(&run), P99(&run), MEMORY(&run));
                eprintln!("{name}: {cpu:.0} µs a command, p99 {p99:.1} ms, {memory:.0} MB");
                runs.push(run);
            }
        }
        print(&servers);
        let lines = servers.iter().map(|(kind, runs)| {
            (kind.name(), runs.iter().map(|run| &run.latency).collect::<Vec<_>>())
        });
        let path = self.plot.display();
        fs::write(&self.plot, plot::latency(&Vec::from_iter(lines)))
            .with_context(|| format!("--plot: cannot write {path}"))?;
        println!("\nEvery message arrived. The latency plot is {path}");
        Ok(())
    }
}

fn print(servers: &[(Kind, Vec<Measured>)]) {
    let over = |runs: &[Measured], figure: Figure| Samples::new(runs.iter().map(figure));
    let table = Table::new(["median (range)", "CPU µs a command", "p50 ms", "p99 ms", "memory MB"]);
    for (kind, runs) in servers {
        table.row([
            kind.name().into(),
            over(runs, CPU).spread(0),
            over(runs, |run| run.latency.median()).spread(1),
            over(runs, P99).spread(1),
            over(runs, MEMORY).spread(0),
        ]);
    }

    if let [(first, baseline), rest @ ..] = servers {
        let table = Table::new([&format!("to {}", first.name()), "CPU", "p99", "memory"]);
        for (kind, runs) in rest {
            let [cpu, p99, memory] = [CPU, P99, MEMORY].map(|figure| {
                format!("{:.2}", over(runs, figure).median() / over(baseline, figure).median())
            });
            table.row([kind.name().into(), cpu, p99, memory]);
        }
    }

    let table = Table::new([
        "µs a command",
        "of the CPU, in the kernel",
        "other processes",
        "their memory MB",
        "load generator",
    ]);
    let apart: [Figure; _] = [
        |run| run.micros_per_command(run.server.kernel),
        |run| run.micros_per_command(run.others.cpu()),
        |run| run.others.megabytes(),
        |run| run.micros_per_command(run.generator.cpu()),
    ];
    for (kind, runs) in servers {
        let [kernel, others, memory, own] =
            apart.map(|it| format!("{:.0}", over(runs, it).median()));
        table.row([kind.name().into(), kernel, others, memory, own]);
    }
}

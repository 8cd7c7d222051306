use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use tokio::time::sleep;

use super::positive;
use crate::{
    fleet::Fleet,
    load::{self, Measured},
    plot,
    process::Usage,
    report::{Samples, Table, Targets},
    server::{Kind, Server, data_folder},
};

const SHARE_TARGET: f64 = 0.7;
const IDLE_TARGET_MB: f64 = 45.0;
const LOADED_TARGET_MB: f64 = 115.0;
const TARGET_SOCKETS: usize = 4000;
/// Long enough for whatever a server does just after its start.
const IDLE_TIME: Duration = Duration::from_secs(3);
const FSYNCS: usize = 500;
const RECORD_BYTES: usize = 128;

/// CPU, latency and memory under a steady load of votes, beside Colyseus
#[derive(clap::Args)]
pub struct Votes {
    /// The servers, which take turns
    #[arg(long, value_delimiter = ',')]
    #[arg(default_value = "colyseus-tuned,colyseus-durable,embedded,scaled")]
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
const P50: Figure = |run| run.latency.median();
const P99: Figure = |run| run.latency.quantile(0.99);
const MEMORY: Figure = |run| run.server.megabytes();

impl Votes {
    pub async fn run(self) -> Result<()> {
        let mut servers: Vec<_> = self.on.iter().map(|kind| (*kind, Vec::new())).collect();
        let (mut fsyncs, mut idle_megabytes) = (Vec::new(), Vec::new());
        for _ in 0..self.runs {
            fsyncs.extend(time_fsyncs()?);
            for (kind, runs) in &mut servers {
                let server = Server::start(*kind).await?;
                if *kind == Kind::Embedded {
                    sleep(IDLE_TIME).await;
                    idle_megabytes.push(Usage::of(&server.counted())?.megabytes());
                }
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
        let fsyncs = Samples::new(fsyncs);
        let [fsync_ms, slow] = [0.5, 0.99].map(|share| fsyncs.quantile(share));
        println!("\nAn fsync takes {fsync_ms:.2} ms, and {slow:.2} ms at p99.");
        print_targets(&servers, fsync_ms, &Samples::new(idle_megabytes));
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

fn over(runs: &[Measured], figure: Figure) -> Samples {
    Samples::new(runs.iter().map(figure))
}

fn print(servers: &[(Kind, Vec<Measured>)]) {
    let table = Table::new(["median (range)", "CPU µs a command", "p50 ms", "p99 ms", "memory MB"]);
    for (kind, runs) in servers {
        table.row([
            kind.name().into(),
            over(runs, CPU).spread(0),
            over(runs, P50).spread(2),
            over(runs, P99).spread(1),
            over(runs, MEMORY).spread(0),
        ]);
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

/// Those of the targets whose servers were run.
fn print_targets(servers: &[(Kind, Vec<Measured>)], fsync_ms: f64, idle_megabytes: &Samples) {
    let runs_of = |wanted: fn(Kind) -> bool| servers.iter().filter(move |(kind, _)| wanted(*kind));
    let targets = Targets::new();
    for (kind, runs) in runs_of(|kind| !kind.is_colyseus()) {
        let (name, own) = (kind.name(), |figure| over(runs, figure).median());
        for (_, durable) in runs_of(|kind| kind == Kind::ColyseusDurable) {
            for (what, figure) in [("p50", P50), ("p99", P99), ("CPU", CPU)] {
                let share = own(figure) / over(durable, figure).median();
                targets.row(&format!("{name}: {what} / the durable room's"), SHARE_TARGET, share);
            }
        }
        for (_, bare) in runs_of(Kind::is_bare).take(1) {
            let gap = own(P50) - over(bare, P50).median();
            targets.row(&format!("{name}: p50 - the bare room's, ms"), 2.0 * fsync_ms + 1.0, gap);
        }
        if *kind == Kind::Embedded {
            targets.row(&format!("{name}: idle, MB"), IDLE_TARGET_MB, idle_megabytes.median());
        }
        if runs.iter().all(|run| run.sockets == TARGET_SOCKETS) {
            let what = format!("{name}: {TARGET_SOCKETS} sockets, MB");
            targets.row(&what, LOADED_TARGET_MB, own(MEMORY));
        }
    }
}

/// The milliseconds that it takes to append a record to a file and flush it, where the servers do.
fn time_fsyncs() -> Result<Vec<f64>> {
    let folder = data_folder()?;
    let mut file = File::create(folder.path().join("records"))?;
    let append = |_| {
        let started = Instant::now();
        file.write_all(&[b'.'; RECORD_BYTES])?;
        file.sync_data()?;
        Ok(started.elapsed().as_secs_f64() * 1e3)
    };
    (0..FSYNCS).map(append).collect()
}

use std::{
    net::Ipv4Addr,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use tokio::time::sleep_until;

use super::positive;
use crate::{
    media::{
        member::{self, Schedule},
        reception::{Frames, Reception},
        server::{Choice, Kind, MediaServer},
        source::LAYERS,
    },
    process::{Process, Usage},
    report::{Samples, Table, Targets},
};

const SHARE_TARGET: f64 = 0.5;
/// Up to this many players, tiles are large enough for the top layer.
const MOST_LARGE_TILES: u8 = 9;

/// CPU, memory, delay and loss of the built-in relay and of LiveKit, for a table with video
#[derive(clap::Args)]
pub struct Video {
    #[command(flatten)]
    servers: Choice,
    /// Players at the table, each of whom sends and receives
    #[arg(long, value_delimiter = ',', default_value = "8,16")]
    #[arg(value_parser = clap::value_parser!(u8).range(2..=16))]
    players: Vec<u8>,
    /// Seconds in which players join and layers settle, before the measurement
    #[arg(long, default_value_t = 10, value_parser = positive::<u64>)]
    warm_up: u64,
    /// The length of each measurement
    #[arg(long, default_value_t = 15, value_parser = positive::<u64>)]
    seconds: u64,
    /// Runs of each server
    #[arg(long, default_value_t = 3, value_parser = positive::<u32>)]
    runs: u32,
}

struct Measured {
    seconds: f64,
    /// The process that forwards the media. With the relay, that is all of Madang.
    server: Usage,
    /// Madang beside LiveKit.
    other: Usage,
    clients: Usage,
    delays: Samples,
    /// Percentages.
    sound_lost: f64,
    pictures_lost: f64,
    in_asked_layer: f64,
    payload_bytes: usize,
}

impl Measured {
    fn percent_of_core(&self, usage: Usage) -> f64 {
        100.0 * usage.cpu().as_secs_f64() / self.seconds
    }
}

type Figure = fn(&Measured) -> f64;

const CPU: Figure = |run| run.percent_of_core(run.server);
const MEMORY: Figure = |run| run.server.megabytes();
const P50: Figure = |run| run.delays.median();
const P99: Figure = |run| run.delays.quantile(0.99);
const SOUND_LOST: Figure = |run| run.sound_lost;
const PICTURES_LOST: Figure = |run| run.pictures_lost;

/// Each figure's heading, and its decimals.
const MAIN: [(&str, Figure, usize); 6] = [
    ("CPU % of a core", CPU, 1),
    ("memory MB", MEMORY, 0),
    ("delay p50 ms", P50, 2),
    ("delay p99 ms", P99, 1),
    ("sound lost %", SOUND_LOST, 2),
    ("pictures lost %", PICTURES_LOST, 2),
];
/// These show whether both servers did the same work, and what else ran.
const CONTEXT: [(&str, Figure, usize); 6] = [
    ("packets a second", |run| run.delays.len() as f64 / run.seconds, 0),
    ("Mbit/s", |run| run.payload_bytes as f64 * 8e-6 / run.seconds, 1),
    ("in the layer asked for %", |run| run.in_asked_layer, 0),
    ("Madang beside it, CPU %", |run| run.percent_of_core(run.other), 1),
    ("and its MB", |run| run.other.megabytes(), 0),
    ("clients, CPU %", |run| run.percent_of_core(run.clients), 0),
];

struct Series {
    kind: Kind,
    players: u8,
    runs: Vec<Measured>,
}

impl Series {
    fn over(&self, figure: Figure) -> Samples {
        Samples::new(self.runs.iter().map(figure))
    }
}

impl Video {
    pub async fn run(self) -> Result<()> {
        let mut all = Vec::new();
        for &players in &self.players {
            all.extend(self.servers.on.iter().map(|&kind| Series { kind, players, runs: vec![] }));
        }
        for _ in 0..self.runs {
            for Series { kind, players, runs } in &mut all {
                let run = self.measure(*kind, *players).await?;
                let (name, cpu, p99, memory) = (kind.name(), CPU(&run), P99(&run), MEMORY(&run));
                eprintln!(
                    "{name}, {players}: {cpu:.0}% of a core, p99 {p99:.1} ms, {memory:.0} MB"
                );
                runs.push(run);
            }
        }
        print(&all, MAIN);
        print(&all, CONTEXT);
        print_targets(&all);
        Ok(())
    }

    async fn measure(&self, kind: Kind, seats: u8) -> Result<Measured> {
        let mut server =
            MediaServer::start(kind, &self.servers, Ipv4Addr::LOCALHOST.into()).await?;
        let grants = server.table(seats.into()).await?;
        let layer = u8::from(seats <= MOST_LARGE_TILES);
        let [from, to] = [self.warm_up, self.warm_up + self.seconds].map(Duration::from_secs);
        let (start, tile) = (Instant::now(), LAYERS[usize::from(layer)]);
        let schedule = Schedule { start, window: from..to, seats, tile };

        let ids = Vec::from_iter(server.livekit.iter().chain([&server.madang]).map(Process::id));
        let usage_at = async |time: Duration| {
            sleep_until((start + time).into()).await;
            let own = Usage::of(&[std::process::id()])?;
            anyhow::Ok([Usage::of(&ids[..1])?, Usage::of(&ids[1..])?, own])
        };
        let members = (0..).zip(grants).map(|(seat, it)| member::run(it, seat, schedule.clone()));
        let (members, before, after) =
            tokio::try_join!(try_join_all(members), usage_at(from), usage_at(to))?;

        let total = |of: &dyn Fn(&Reception) -> usize| members.iter().map(of).sum::<usize>();
        let lost = |of: fn(&Reception) -> &Frames| {
            let due = total(&|it| of(it).sent) * (usize::from(seats) - 1);
            100.0 * (1.0 - total(&|it| of(it).received) as f64 / due as f64)
        };
        let pictures = total(&|it| it.pictures.received);
        ensure!(pictures > 0, "{} forwarded no picture", kind.name());
        let in_layer = total(&|it| it.layers.get(&layer).copied().unwrap_or(0));
        let [server, other, clients] = [0, 1, 2].map(|index| after[index].since(before[index]));
        Ok(Measured {
            seconds: self.seconds as f64,
            server,
            other,
            clients,
            delays: Samples::new(members.iter().flat_map(|it| &it.delays).copied()),
            sound_lost: lost(|it| &it.sound),
            pictures_lost: lost(|it| &it.pictures),
            in_asked_layer: 100.0 * in_layer as f64 / pictures as f64,
            payload_bytes: total(&|it| it.payload_bytes),
        })
    }
}

fn print(all: &[Series], columns: [(&str, Figure, usize); 6]) {
    let [a, b, c, d, e, f] = columns.map(|(heading, ..)| heading);
    let table = Table::new(["median (range)    ", a, b, c, d, e, f]);
    for series in all {
        let [a, b, c, d, e, f] = columns.map(|(_, it, decimals)| series.over(it).spread(decimals));
        table.row([format!("{}, {}", series.kind.name(), series.players), a, b, c, d, e, f]);
    }
}

/// All of Madang is held against LiveKit's process alone.
fn print_targets(all: &[Series]) {
    let of = |kind| all.iter().filter(move |series| series.kind == kind);
    for (relay, livekit) in of(Kind::Relay).zip(of(Kind::Livekit)) {
        let (targets, players) = (Targets::new(), relay.players);
        let medians = |figure| [relay, livekit].map(|series| series.over(figure).median());
        for (what, figure) in [("CPU", CPU), ("memory", MEMORY)] {
            let [own, theirs] = medians(figure);
            targets.row(
                &format!("{players} players: {what} / LiveKit's"),
                SHARE_TARGET,
                own / theirs,
            );
        }
        for (what, figure, _) in &MAIN[2..] {
            let [own, theirs] = medians(*figure);
            targets.row(&format!("{players} players: {what}"), theirs, own);
        }
    }
}

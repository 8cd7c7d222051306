use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use futures_util::future::try_join_all;
use tokio::time::sleep;

use super::positive;
use crate::{
    media::server::{Choice, Kind, MediaServer},
    network::{
        browser::{Browser, Received},
        host::{self, Host, SERVER_IP},
        link::Impairment,
    },
    report::Table,
};

/// Player 0 has the bad link.
const PLAYERS: u8 = 3;
/// Each row's streams, as the receiver and the sender.
const GROUPS: [(&str, [(usize, usize); 2]); 3] = [
    ("to that player", [(0, 1), (0, 2)]),
    ("from that player", [(1, 0), (2, 0)]),
    ("between the others", [(1, 2), (2, 1)]),
];
const FULL_HEIGHT: f64 = 360.0;
/// Of the camera's 20.
const FULL_FRAME_RATE: f64 = 15.0;
const LONGEST_RECOVERY: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, ValueEnum)]
enum Condition {
    /// Nothing is wrong
    Clean,
    /// 5% of packets are lost, each way
    Loss,
    /// Packets take 100 ms, each way
    Delay,
    /// The player receives 500 kbit/s at most
    Narrow,
}

impl Condition {
    /// Its name, and what it does to the downlink and to the uplink.
    fn parts(self) -> (&'static str, [Impairment; 2]) {
        let clean = Impairment::default();
        let delay = Duration::from_millis(100);
        match self {
            Self::Clean => ("clean", [clean; 2]),
            Self::Loss => ("5% loss", [Impairment { loss: 0.05, ..clean }; 2]),
            Self::Delay => ("100 ms", [Impairment { delay, ..clean }; 2]),
            Self::Narrow => {
                ("500 kbit/s", [Impairment { bits_per_second: Some(500_000), ..clean }, clean])
            }
        }
    }
}

/// What three browsers hear and see when one has a bad link, with the built-in relay and LiveKit
#[derive(clap::Args)]
pub struct Impaired {
    #[command(flatten)]
    servers: Choice,
    #[arg(long, value_delimiter = ',', default_value = "clean,loss,delay,narrow")]
    links: Vec<Condition>,
    /// How long the link is bad. The measurement starts when it turns so
    #[arg(long, default_value_t = 20, value_parser = positive::<u64>)]
    seconds: u64,
    /// Print, each second, what the player on that link gets from each sender
    #[arg(long)]
    trace: bool,
    /// This process has a network namespace of its own
    #[arg(long, hide = true)]
    isolated: bool,
}

struct Player {
    identity: String,
    browser: Browser,
    host: Host,
}

/// Every stream's counters, by the receiver and then the sender.
type Snapshot = Vec<Vec<Received>>;

impl Impaired {
    pub async fn run(self) -> Result<()> {
        if !self.isolated {
            return host::isolate("--isolated");
        }
        host::set_up_server().await?;
        let mut players = Vec::new();
        for number in 0..PLAYERS {
            let host = Host::new(number).await?;
            players.push(Player { identity: String::new(), browser: Browser::open(&host)?, host });
        }
        let table = Table::new([
            "one player's link         ",
            "streams           ",
            "sound concealed %",
            "in the second half",
            "frames a second",
            "freezes (seconds)",
            "mean height",
            "kbit/s a sender",
            "full again after, s",
        ]);
        for &condition in &self.links {
            for &kind in &self.servers.on {
                self.measure(kind, condition, &mut players, &table).await?;
            }
        }
        Ok(())
    }

    async fn measure(
        &self,
        kind: Kind,
        condition: Condition,
        players: &mut [Player],
        table: &Table<9>,
    ) -> Result<()> {
        let mut server = MediaServer::start(kind, &self.servers, SERVER_IP.into()).await?;
        for (player, grant) in players.iter_mut().zip(server.table(PLAYERS.into()).await?) {
            player.identity = player.browser.join(&grant).await?;
        }
        let settled = time_to_full(players).await?;
        ensure!(
            settled.iter().all(Option::is_some),
            "{} gives no full pictures on clean links. Is the machine busy?",
            kind.name()
        );

        let (name, impairments) = condition.parts();
        let mut snapshots = vec![snapshot(players).await?];
        impair(&players[0].host, impairments);
        for _ in 0..self.seconds {
            sleep(Duration::from_secs(1)).await;
            snapshots.push(snapshot(players).await?);
            if let (true, [.., before, after]) = (self.trace, &snapshots[..]) {
                trace(&before[0][1..], &after[0][1..]);
            }
        }
        impair(&players[0].host, Default::default());
        let recoveries = time_to_full(players).await?;
        // A freeze is counted only when it ends.
        let recovered = snapshot(players).await?;

        let (first, last) = (&snapshots[0], &snapshots[snapshots.len() - 1]);
        for ((group, streams), recovery) in GROUPS.into_iter().zip(recoveries) {
            let sum = |at: &Snapshot, of: fn(&Received) -> f64| -> f64 {
                streams.iter().map(|&(receiver, sender)| of(&at[receiver][sender])).sum()
            };
            let gain = |of| sum(last, of) - sum(first, of);
            let concealed = |since: &Snapshot| {
                let gain = |of| sum(last, of) - sum(since, of);
                format!("{:.2}", 100.0 * gain(|it| it.concealed_samples) / gain(|it| it.samples))
            };
            let until_recovered = |of| sum(&recovered, of) - sum(first, of);
            let heights = snapshots[1..].iter().map(|at| sum(at, |it| it.height)).sum::<f64>();
            let (freezes, frozen) =
                (until_recovered(|it| it.freezes), until_recovered(|it| it.frozen_seconds));
            let never = format!("over {}", LONGEST_RECOVERY.as_secs());
            table.row([
                format!("{name}, {}", kind.name()),
                group.into(),
                concealed(first),
                concealed(&snapshots[(snapshots.len() - 1) / 2]),
                format!("{:.1}", gain(|it| it.frames) / gain(|it| it.seconds)),
                format!("{freezes} ({frozen:.1})"),
                format!("{:.0}", heights / (self.seconds as usize * streams.len()) as f64),
                format!("{:.0}", gain(|it| it.bytes) * 8e-3 / gain(|it| it.seconds)),
                recovery.map_or(never, |it| it.as_secs().to_string()),
            ]);
        }
        try_join_all(players.iter_mut().map(|it| it.browser.leave())).await.map(drop)
    }
}

fn trace(before: &[Received], after: &[Received]) {
    for (old, new) in before.iter().zip(after) {
        let concealed =
            (new.concealed_samples - old.concealed_samples) / (new.samples - old.samples);
        let (frames, kilobits) = (new.frames - old.frames, (new.bytes - old.bytes) * 8e-3);
        let (percent, height) = (100.0 * concealed, new.height);
        eprint!("{percent:5.1}% concealed, {frames:2} frames of {height}p, {kilobits:4.0} kbit | ");
    }
    eprintln!();
}

fn impair(host: &Host, [down, up]: [Impairment; 2]) {
    host.downlink.send_replace(down);
    host.uplink.send_replace(up);
}

async fn snapshot(players: &mut [Player]) -> Result<Snapshot> {
    let all = try_join_all(players.iter_mut().map(|it| it.browser.received())).await?;
    let by_seat = all.iter().map(|senders| {
        players.iter().map(|it| senders.get(&it.identity).copied().unwrap_or_default()).collect()
    });
    Ok(by_seat.collect())
}

/// For each group, the time until the first second of sound and of full pictures on its streams.
async fn time_to_full(players: &mut [Player]) -> Result<[Option<Duration>; GROUPS.len()]> {
    let (started, mut times) = (Instant::now(), [None; GROUPS.len()]);
    let mut before = snapshot(players).await?;
    while times.contains(&None) && started.elapsed() < LONGEST_RECOVERY {
        let waited = started.elapsed();
        sleep(Duration::from_secs(1)).await;
        let after = snapshot(players).await?;
        let is_full = |&(receiver, sender): &(usize, usize)| {
            let (old, new) = (before[receiver][sender], after[receiver][sender]);
            new.height >= FULL_HEIGHT
                && new.frames - old.frames >= FULL_FRAME_RATE * (new.seconds - old.seconds)
                && new.samples - new.concealed_samples > old.samples - old.concealed_samples
        };
        for ((_, streams), time) in GROUPS.iter().zip(&mut times) {
            *time = time.or(streams.iter().all(is_full).then_some(waited));
        }
        before = after;
    }
    Ok(times)
}

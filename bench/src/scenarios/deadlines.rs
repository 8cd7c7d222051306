use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

use super::{positive, start_madang};
use crate::{
    fleet::SEATS,
    report::{Samples, Table, gather},
    server::Kind,
    socket::Socket,
};

/// The last confirmations are spread over this, and so are the deadlines that follow from them.
const WINDOW: Duration = Duration::from_millis(900);

/// How late the `phase` frames are when every room's deadline falls in the same second
#[derive(clap::Args)]
pub struct Deadlines {
    #[arg(long, value_delimiter = ',', default_value = "embedded,scaled")]
    on: Vec<Kind>,
    /// Rooms of eight sockets
    #[arg(long, default_value_t = 1000, value_parser = positive::<usize>)]
    rooms: usize,
}

impl Deadlines {
    pub async fn run(self) -> Result<()> {
        let table = Table::new(["", "deadlines within, ms", "late: p50 ms", "p99 ms", "latest ms"]);
        let settings =
            json!({"preset": "octopus", "seconds": {"reveal": 600, "night": 3, "dawn": 600}});
        let confirm = json!({"id": "1", "type": "confirm"});
        for kind in self.on {
            let server = start_madang(kind).await?;
            let listeners = parking_lot::Mutex::new(JoinSet::new());
            let hosts = gather(kind.name(), self.rooms, async |_| {
                let (room, players) = server.api.room(SEATS, &settings).await?;
                let mut sockets = Vec::new();
                for player in &players {
                    sockets.push(Socket::enter(server.game.address, &room, player).await?.0);
                }
                server.api.in_room(&room, "start", &players[0], json!({})).await?;
                let host = sockets[0].sender.clone();
                for (seat, mut socket) in sockets.into_iter().enumerate() {
                    socket.until(|frame| frame["view"]["phase"]["kind"] == "reveal").await?;
                    if seat > 0 {
                        socket.sender.send_json(&confirm)?;
                    }
                    listeners.lock().spawn(watch_night(socket));
                }
                Ok(host)
            });
            let hosts = hosts.await?;
            sleep(Duration::from_secs(1)).await;

            let start = Instant::now();
            for (index, host) in hosts.iter().enumerate() {
                sleep_until(start + WINDOW.mul_f64(index as f64 / hosts.len() as f64)).await;
                host.send_json(&confirm)?;
            }
            let nights = listeners.into_inner().join_all().await;
            let nights = nights.into_iter().collect::<Result<Vec<_>>>()?;
            let due = Samples::new(nights.iter().map(|night| night.ends_at));
            let late = Samples::new(nights.iter().map(|night| night.dawn_at - night.ends_at));
            let [p50, p99, latest] = [0.5, 0.99, 1.0].map(|it| format!("{:.1}", late.quantile(it)));
            let within = format!("{:.0}", due.quantile(1.0) - due.quantile(0.0));
            table.row([kind.name().into(), within, p50, p99, latest]);
        }
        Ok(())
    }
}

/// Times are milliseconds since the epoch.
struct Night {
    ends_at: f64,
    dawn_at: f64,
    /// Kept open, so that no room has a disconnection to deal with.
    _socket: Socket,
}

async fn watch_night(mut socket: Socket) -> Result<Night> {
    let mut next_phase = async || loop {
        let frame = socket.receive().await?;
        if frame.starts_with(br#"{"type":"phase""#) {
            return anyhow::Ok(frame);
        }
    };
    let (night, _dawn) = (next_phase().await?, next_phase().await?);
    let dawn_at = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs_f64() * 1e3;
    // Parsing waits until the rush is over.
    sleep(2 * WINDOW).await;
    let night: Value = serde_json::from_slice(&night)?;
    let ends_at = night["view"]["phase"]["ends_at"].as_f64().context("a night without an end")?;
    Ok(Night { ends_at, dawn_at, _socket: socket })
}

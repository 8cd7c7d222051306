use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::json;
use tokio::time::sleep;

use super::{positive, start_madang};
use crate::{
    api::{Api, PATIENCE},
    fleet::SEATS,
    report::{Table, gather},
    server::Kind,
    socket::Socket,
};

const CHAT_LINES: usize = 20;

/// The time from `kill -9` until a player of every running match has their snapshot again
#[derive(clap::Args)]
pub struct Restart {
    #[arg(long, value_delimiter = ',', default_value = "embedded,scaled")]
    on: Vec<Kind>,
    /// Running matches, each of one human and seven bots
    #[arg(long, value_delimiter = ',', default_value = "500,5000")]
    #[arg(value_parser = positive::<usize>)]
    matches: Vec<usize>,
}

impl Restart {
    pub async fn run(self) -> Result<()> {
        let table = Table::new(["", "matches", "ready, s", "all are back, s", "ms a match"]);
        for kind in self.on {
            for &matches in &self.matches {
                let [ready, back] = measure(kind, matches).await?;
                table.row([
                    kind.name().into(),
                    matches.to_string(),
                    format!("{ready:.2}"),
                    format!("{back:.2}"),
                    format!("{:.2}", back * 1e3 / matches as f64),
                ]);
            }
        }
        Ok(())
    }
}

async fn measure(kind: Kind, matches: usize) -> Result<[f64; 2]> {
    let mut server = start_madang(kind).await?;
    let (api, address) = (&server.api, server.game.address);
    let settings = json!({"preset": "octopus", "seconds": {"reveal": 600}});
    let rooms = gather(kind.name(), matches, async |_| {
        let (room, mut players) = api.room(1, &settings).await?;
        let host = players.remove(0);
        api.in_room(&room, "bots", &host, json!({"count": SEATS - 1})).await?;
        let (mut socket, _) = Socket::enter(address, &room, &host).await?;
        api.in_room(&room, "start", &host, json!({})).await?;
        socket.until(|frame| frame["view"]["phase"]["kind"] == "reveal").await?;
        for line in (1..=CHAT_LINES).map(|line| line.to_string()) {
            let chat = json!({"id": line, "type": "chat", "channel": "table", "text": "Hello"});
            socket.sender.send_json(&chat)?;
        }
        let last = CHAT_LINES.to_string();
        socket.until(|frame| frame["id"] == last).await?;
        Ok((room, host, socket))
    });
    let rooms: Vec<_> = rooms.await?;

    let started = Instant::now();
    server.game.restart().await?;
    let rooms: Vec<_> = rooms.into_iter().map(|(room, host, _)| (room, host)).collect();
    Api::new(address)?.wait_until_ready().await?;
    let ready = started.elapsed();
    let returning = gather("reconnecting", matches, async |index| {
        let (room, host) = &rooms[index];
        loop {
            match Socket::enter(address, room, host).await {
                Ok((socket, snapshot)) => {
                    let log = snapshot["log"].as_array().into_iter().flatten();
                    let said = log.filter(|event| event["from"] == host.id).count();
                    ensure!(said == CHAT_LINES, "a match came back with {said} of its lines");
                    return Ok(socket);
                }
                Err(error) if started.elapsed() > PATIENCE => return Err(error),
                Err(_) => sleep(Duration::from_millis(100)).await,
            }
        }
    });
    let _sockets = returning.await?;
    Ok([ready, started.elapsed()].map(|time| time.as_secs_f64()))
}

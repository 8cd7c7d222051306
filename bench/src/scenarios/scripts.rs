use std::{fs, time::Duration};

use actix_http::ws::OpCode;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::{
    sync::mpsc,
    task::JoinSet,
    time::{interval, timeout},
};

use super::positive;
use crate::{
    api::{Api, PATIENCE, Player, text},
    process::{Process, Usage},
    report::{Table, gather},
    server::{binaries, data_folder, madang},
    socket::{Sender, Socket},
};

const BUNDLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../games/lowest/dist/lowest.game.json");
/// The game in Rust has the id `lowest`.
const SCRIPT_ID: &str = "lowest_script";
/// It also tells everyone of each pick. With this so does the script, and both send as many frames.
const TELL_OF_PICKS: &str = r#"
;{
  const { step } = rules;
  rules.step = (call) => {
    const made = step(call);
    const { type, player } = call.input;
    if (type === "command") made.events.unshift({ event: { type: "picked", player_id: player } });
    return made;
  };
}"#;
const PLAYERS: usize = 4;

/// Lowest as a script against Lowest in Rust, on `madang serve`
#[derive(clap::Args)]
pub struct Scripts {
    /// Matches at once, each with four sockets
    #[arg(long, value_delimiter = ',', default_value = "500,5000")]
    #[arg(value_parser = positive::<usize>)]
    matches: Vec<usize>,
    /// Commands a second, over all rooms
    #[arg(long, default_value_t = 1000, value_parser = positive::<u32>)]
    rate: u32,
    /// Commands to measure, at least. Each room plays as many matches as that takes
    #[arg(long, default_value_t = 30_000, value_parser = positive::<usize>)]
    commands: usize,
}

struct Room {
    id: String,
    host: Player,
    senders: Vec<Sender>,
}

/// A server, with rooms whose sockets are all being read.
struct Crowd {
    server: Process,
    api: Api,
    rooms: Vec<Room>,
    /// Each `ack`, refusal and new phase.
    news: mpsc::UnboundedReceiver<Result<Value>>,
    _readers: JoinSet<()>,
}

impl Scripts {
    pub async fn run(self) -> Result<()> {
        let bundle = bundle()?;
        let table = Table::new([
            "Lowest in",
            "matches",
            "CPU µs a command",
            "times Rust's",
            "added kB a match",
            "with its room and sockets",
        ]);
        for &matches in &self.matches {
            let mut of_rust = None;
            for (name, game) in [("Rust", "lowest"), ("a script", SCRIPT_ID)] {
                let [cpu, added, whole] = self.measure(&bundle, game, matches).await?;
                table.row([
                    name.into(),
                    matches.to_string(),
                    format!("{cpu:.0}"),
                    format!("{:.2}", cpu / *of_rust.get_or_insert(cpu)),
                    format!("{added:.1}"),
                    format!("{whole:.1}"),
                ]);
            }
        }
        Ok(())
    }

    /// A match's last pick is not measured, since most of its cost is the storing of the result.
    async fn measure(&self, bundle: &str, game: &str, matches: usize) -> Result<[f64; 3]> {
        let (data, program) = (data_folder()?, binaries()?.join("madang-with-lowest"));
        fs::write(data.path().join("lowest.game.json"), bundle)?;
        let folder = data.path().to_string_lossy();
        let flags = ["serve", "--data-dir", &folder, "--games-dir", &folder];
        let server = Process::start(data.path(), |at| madang(&program, &flags, at)).await?;
        Api::new(server.address)?.wait_until_ready().await?;
        let empty = Usage::of(&[server.id()])?;

        let mut crowd = Crowd::fill(server, game, matches).await?;
        let waiting = crowd.usage()?;
        let (mut cpu, mut playing) = (Duration::ZERO, None);
        let rounds = self.commands.div_ceil(matches * (PLAYERS - 1));
        for round in 0..rounds {
            let start = async |at: usize| {
                let Room { id, host, .. } = &crowd.rooms[at];
                crowd.api.in_room(id, "start", host, json!({})).await
            };
            gather("matches", matches, start).await?;
            crowd
                .wait_for(matches * PLAYERS, |it| it["view"]["phase"]["kind"] == "picking")
                .await?;

            let before = crowd.usage()?;
            for seat in 0..PLAYERS - 1 {
                crowd.pick(seat, round, self.rate).await?;
                crowd.wait_for(matches, |it| it["type"] == "ack").await?;
            }
            let used = crowd.usage()?.since(before);
            cpu += used.cpu();
            playing.get_or_insert(used);

            crowd.pick(PLAYERS - 1, round, self.rate).await?;
            crowd.wait_for(matches * PLAYERS, |it| it["view"]["phase"]["kind"] == "ended").await?;
        }
        let playing = playing.context("no round was played")?.megabytes();
        let each = |since: Usage| (playing - since.megabytes()) * 1e3 / matches as f64;
        let commands = rounds * matches * (PLAYERS - 1);
        Ok([cpu.as_secs_f64() * 1e6 / commands as f64, each(waiting), each(empty)])
    }
}

/// The Lowest that ships, made to play as the one in Rust does.
fn bundle() -> Result<String> {
    let file = fs::read(BUNDLE).with_context(|| format!("{BUNDLE}, which bench/run builds"))?;
    let mut bundle: Value = serde_json::from_slice(&file)?;
    bundle["manifest"]["id"] = SCRIPT_ID.into();
    bundle["rules"] = (text(&bundle["rules"])? + TELL_OF_PICKS).into();
    Ok(bundle.to_string())
}

impl Crowd {
    async fn fill(server: Process, game: &str, rooms: usize) -> Result<Self> {
        let (api, (tell, news)) = (Api::new(server.address)?, mpsc::unbounded_channel());
        let readers = parking_lot::Mutex::new(JoinSet::new());
        let open = async |_: usize| -> Result<Room> {
            let (id, players) = api.room_of(game, PLAYERS, &json!({"seconds": 600})).await?;
            let mut senders = Vec::new();
            for player in &players {
                let (socket, _) = Socket::enter(server.address, &id, player).await?;
                senders.push(socket.sender.clone());
                readers.lock().spawn(read(socket, tell.clone()));
            }
            Ok(Room { id, host: players.into_iter().next().context("no host")?, senders })
        };
        let rooms = gather("rooms", rooms, open).await?;
        Ok(Self { server, api, rooms, news, _readers: readers.into_inner() })
    }

    fn usage(&self) -> Result<Usage> {
        Usage::of(&[self.server.id()])
    }

    async fn pick(&self, seat: usize, round: usize, rate: u32) -> Result<()> {
        let pick = json!({"id": format!("r{round}"), "type": "pick", "number": seat + 1});
        let (pick, mut ticks) = (pick.to_string(), interval(Duration::from_secs(1) / rate));
        for room in &self.rooms {
            ticks.tick().await;
            room.senders[seat].send(OpCode::Text, pick.as_bytes())?;
        }
        Ok(())
    }

    async fn wait_for(&mut self, mut count: usize, wanted: impl Fn(&Value) -> bool) -> Result<()> {
        while count > 0 {
            let next = timeout(PATIENCE, self.news.recv()).await.ok().flatten();
            let frame = next.context("a frame did not come")??;
            ensure!(frame["type"] != "error", "{frame}");
            count -= usize::from(wanted(&frame));
        }
        Ok(())
    }
}

async fn read(mut socket: Socket, tell: mpsc::UnboundedSender<Result<Value>>) {
    loop {
        let frame = socket.receive().await;
        match frame.and_then(|bytes| Ok(serde_json::from_slice::<Value>(&bytes)?)) {
            Ok(it) if it["view"].is_object() || it["id"].is_string() => drop(tell.send(Ok(it))),
            Ok(_) => {}
            Err(error) => return drop(tell.send(Err(error))),
        }
    }
}

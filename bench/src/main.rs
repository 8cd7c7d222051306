//! The load generator. `bench/run` builds and starts it, and `docs/benchmarks.md` has its figures.

mod api;
mod fleet;
mod load;
mod media;
mod network;
mod plot;
mod process;
mod report;
mod scenarios;
mod server;
mod socket;

use clap::Parser;

use crate::scenarios::{deadlines, impaired, lobby, rate, restart, scripts, sockets, video, votes};

/// Measures Madang, and Colyseus or LiveKit under the same load.
#[derive(Parser)]
#[command(name = "bench/run")]
enum Scenario {
    #[command(name = "relay")]
    Votes(votes::Votes),
    Video(video::Video),
    Impaired(impaired::Impaired),
    Rate(rate::Rate),
    Sockets(sockets::Sockets),
    Deadlines(deadlines::Deadlines),
    Lobby(lobby::Lobby),
    Restart(restart::Restart),
    Scripts(scripts::Scripts),
}

// One thread, to leave the other cores to the server.
#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let scenario = Scenario::parse();
    let running = async {
        match scenario {
            Scenario::Votes(it) => it.run().await,
            Scenario::Video(it) => it.run().await,
            Scenario::Impaired(it) => it.run().await,
            Scenario::Rate(it) => it.run().await,
            Scenario::Sockets(it) => it.run().await,
            Scenario::Deadlines(it) => it.run().await,
            Scenario::Lobby(it) => it.run().await,
            Scenario::Restart(it) => it.run().await,
            Scenario::Scripts(it) => it.run().await,
        }
    };
    tokio::select! {
        outcome = running => outcome,
        // Returning drops the servers, which stops them.
        _ = tokio::signal::ctrl_c() => anyhow::bail!("interrupted"),
    }
}

use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;

use super::{positive, start_madang};
use crate::{
    api::Api,
    report::{Samples, Table, gather},
    server::Kind,
};

const TRIES: usize = 50;

/// How long room search and quick join take as rooms are added
#[derive(clap::Args)]
pub struct Lobby {
    #[arg(long, value_delimiter = ',', default_value = "embedded,scaled")]
    on: Vec<Kind>,
    /// Waiting public rooms, in rising order
    #[arg(long, value_delimiter = ',', default_value = "1000,10000")]
    #[arg(value_parser = positive::<usize>)]
    rooms: Vec<usize>,
}

impl Lobby {
    pub async fn run(self) -> Result<()> {
        let table = Table::new([
            "median ms",
            "rooms",
            "first page",
            "common word",
            "word in no name",
            "quick join",
            "with a rare preset",
        ]);
        let settings = json!({"preset": "octopus"});
        for kind in self.on {
            let server = start_madang(kind).await?;
            let (api, mut made) = (&server.api, 0);
            for &rooms in &self.rooms {
                let room = async |_| api.room(1, &settings).await.map(drop);
                made += gather(kind.name(), rooms.saturating_sub(made), room).await?.len();
                table.row([
                    kind.name().into(),
                    made.to_string(),
                    search(api, "", true).await?,
                    search(api, "q=friday&status=waiting", true).await?,
                    search(api, "q=sunday", false).await?,
                    quick_join(api, "octopus").await?,
                    quick_join(api, "wildcat").await?,
                ]);
            }
        }
        Ok(())
    }
}

async fn search(api: &Api, query: &str, finds: bool) -> Result<String> {
    let mut times = Vec::new();
    for _ in 0..TRIES {
        let started = Instant::now();
        let page = api.get(&format!("/api/v1/rooms?{query}")).await?;
        times.push(started.elapsed().as_secs_f64() * 1e3);
        ensure!(page["items"][0].is_object() == finds, "`{query}` found {page}");
    }
    Ok(format!("{:.1}", Samples::new(times).median()))
}

/// Each player leaves again, so that the next finds the rooms as they were.
async fn quick_join(api: &Api, preset: &str) -> Result<String> {
    let mut times = Vec::new();
    for _ in 0..TRIES {
        let (player, wish) = (api.guest().await?, json!({"game": "mafia", "preset": preset}));
        let started = Instant::now();
        let room = api.post("/api/v1/rooms/quick-join", Some(&player), wish).await?;
        times.push(started.elapsed().as_secs_f64() * 1e3);
        api.in_room(&crate::api::text(&room["id"])?, "leave", &player, json!({})).await?;
    }
    Ok(format!("{:.1}", Samples::new(times).median()))
}

//! Measures a real ranking-svc on MySQL, with 100,000 and 1,000,000 players on each of two boards.
//! `scripts/bench-boards` runs it, and `docs/results.md` has the method and the figures.
//!
//! `MADANG_TEST_DATABASE_URL` and `MADANG_TEST_REDIS_URL` name the servers. Databases that are
//! already filled are used again, and the arguments `fill`, `read`, `intake` and `rank` each run
//! only that part.

#[path = "../../src/tests/made_up.rs"]
mod made_up;
mod world;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use madang_platform::{Bus, Redis, clock, records::results};
use madang_protocol::{Notification, random_code};
use rand::{RngExt, seq::index::sample};

use self::world::{Node, World, player};

const SIZES: [usize; 2] = [100_000, 1_000_000];
const BOARDS: [&str; 2] = ["mines-beginner", "mafia"];
const SAMPLES: usize = 1_000;
const BACKLOG: usize = 4_000;
const WINS: usize = 30;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let asked: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let runs = |part: &str| asked.is_empty() || asked.iter().any(|it| it == part);
    let server = std::env::var("MADANG_TEST_DATABASE_URL").context("run scripts/bench-boards")?;
    let [small, large] = SIZES;
    let worlds = [World::filled(&server, small).await?, World::filled(&server, large).await?];
    if runs("read") {
        read(&worlds).await?;
    }
    if runs("intake") {
        for world in &worlds {
            take_in(world).await?;
        }
    }
    if runs("rank") {
        let redis = std::env::var("MADANG_TEST_REDIS_URL").context("`rank` needs a Redis")?;
        rank(&worlds[1], Some(&redis)).await?;
        rank(&worlds[1], None).await?;
    }
    Ok(())
}

/// The two sizes take turns, so that whatever else the machine does falls on both.
async fn read(worlds: &[World; 2]) -> Result<()> {
    let nodes = [worlds[0].start(None).await?, worlds[1].start(None).await?];
    for (world, node) in worlds.iter().zip(&nodes) {
        let page = node.board(BOARDS[0], &format!("around={}&limit=1", player(1))).await?;
        let rank = world.counted_rank(&player(1)).await?;
        ensure!(page["items"][0]["rank"] == rank, "counting gives the rank {rank}, not {page}");
    }
    println!("ms at p50 and p99, with {SIZES:?} players");
    for board in BOARDS {
        let small = queries(&nodes[0], board, SIZES[0]).await?;
        let large = queries(&nodes[1], board, SIZES[1]).await?;
        for ((name, small), large) in ["top", "deep", "around"].into_iter().zip(small).zip(large) {
            let mut times = [Vec::new(), Vec::new()];
            for pair in small.iter().zip(&large) {
                for (size, query) in [pair.0, pair.1].into_iter().enumerate() {
                    let began = Instant::now();
                    let page = nodes[size].board(board, query).await?;
                    times[size].push(began.elapsed());
                    ensure!(page["items"][19].is_object(), "a short page: {page}");
                }
            }
            let [small, large] = times.map(percentiles);
            let growth = [large[0] / small[0], large[1] / small[1]];
            println!("{board:15} {name:7} {small:.2?} {large:.2?}  growth {growth:.2?}");
        }
    }
    Ok(())
}

/// Query strings for the top page, pages in the last third, and pages around the middle third.
async fn queries(node: &Node, board: &str, players: usize) -> Result<[Vec<String>; 3]> {
    let (mut deep, mut around) = (Vec::new(), Vec::new());
    for number in sample(&mut rand::rng(), players, 20 * SAMPLES) {
        let query = format!("around={}", player(number));
        let page = node.board(board, &format!("{query}&limit=1")).await?;
        let rank = page["items"][0]["rank"].as_u64().context("a player has no rank")? as usize;
        match (3 * rank / players, page["next_cursor"].as_str()) {
            (1, _) if around.len() < SAMPLES => around.push(query),
            (2, Some(cursor)) if deep.len() < SAMPLES && rank < players * 99 / 100 => {
                deep.push(format!("cursor={cursor}"));
            }
            _ => {}
        }
        if deep.len() + around.len() == 2 * SAMPLES {
            return Ok([vec![String::new(); SAMPLES], deep, around]);
        }
    }
    anyhow::bail!("too few players of {board} have a middle or a low rank")
}

fn percentiles(mut times: Vec<Duration>) -> [f64; 2] {
    times.sort();
    [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1000.0)
}

/// Times a node from its start until it has applied a backlog of results of random players.
async fn take_in(world: &World) -> Result<()> {
    let dice = &mut rand::rng();
    for kind in ["solo clears", "Mafia matches of eight"] {
        let any = |_| {
            let (id, now) = (random_code(16), clock::now());
            let players: Vec<_> = sample(dice, world.players, 8).into_iter().map(player).collect();
            let players: Vec<_> = players.iter().map(String::as_str).collect();
            if kind == "solo clears" {
                // Most are personal bests.
                made_up::clear(&id, now, players[0], dice.random_range(1_000..20_000))
            } else {
                made_up::mafia(
                    &id,
                    now,
                    &players,
                    ["town", "mafia", "jester"][dice.random_range(0..5) / 2],
                )
            }
        };
        world.queue(&(0..BACKLOG).map(any).collect::<Vec<_>>()).await?;
        let began = Instant::now();
        let _node = world.start(None).await?;
        world.drained().await?;
        let rate = BACKLOG as f64 / began.elapsed().as_secs_f64();
        println!("{} players: {rate:.0} {kind} a second", world.players);
    }
    Ok(())
}

/// Times wins from when game-svc would begin to store them until the board shows them.
///
/// Each follows the last at once. So without notifications, each has just missed a look at the queue.
async fn rank(world: &World, redis_url: Option<&str>) -> Result<()> {
    let node = world.start(redis_url).await?;
    let bus = Bus::new(
        redis_url.map(|url| Redis::open(&url.to_owned().into())).transpose()?,
        madang_platform::Tasks::on_current_runtime(),
    );
    let mut times = Vec::new();
    for winner in sample(&mut rand::rng(), world.players, WINS).into_iter().map(player) {
        // It is quicker than any time that the other parts give.
        let (id, query) = (random_code(16), format!("around={winner}&limit=1"));
        let win = made_up::clear(&id, clock::now(), &winner, 999);
        let began = Instant::now();
        results::store(&world.db, &win, &[]).await?;
        bus.publish(Notification::ResultStored { match_id: win.start.match_id });
        while node.board(BOARDS[0], &query).await?["items"][0]["match_id"] != *id {
            ensure!(began.elapsed() < Duration::from_secs(30), "{winner} has no new rank");
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        times.push(began.elapsed());
    }
    let [median, slowest] = percentiles(times);
    let notifications = if redis_url.is_some() { "announced" } else { "not announced" };
    println!(
        "from a win to its rank, {notifications}: median {median:.0} ms, slowest {slowest:.0} ms"
    );
    Ok(())
}

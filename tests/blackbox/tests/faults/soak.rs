//! Players come and go for a long time, and nothing piles up.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::join_all;
use madang_blackbox::{Service, TestApp, json};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tokio::time::{Instant, sleep};

use crate::party::{Game, Party};
use crate::{deployment, variable};

const PARTIES_AT_ONCE: u64 = 8;
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(600);
const SAMPLES: u32 = 60;
/// A match that nobody is connected to is given up after 10 minutes.
const DESERTED_MATCH_ENDS_AFTER: Duration = Duration::from_secs(11 * 60);
/// For silent members to be taken out, and then for leases and empty journals to be tidied.
const CLEANUP_PATIENCE: Duration = Duration::from_secs(180);
/// The hash of renewals, and each node's lease.
const KEYS_AT_REST: f64 = 1.0 + crate::GAME_NODES as f64;

type Sample = BTreeMap<String, f64>;

#[derive(Default)]
struct Tally {
    parties: Cell<usize>,
    players: Cell<usize>,
    matches: Cell<usize>,
    commands: Cell<usize>,
}

/// One party after another. Most leave, some fall silent, and a few vanish in mid-match.
async fn come_and_go(app: &TestApp, seed: u64, until: Instant, tally: &Tally) {
    let mut dice = StdRng::seed_from_u64(seed);
    while Instant::now() < until {
        let game = *Game::ALL.choose(&mut dice).expect("a game");
        let party = Party::gather(app, game, PAUSE_BETWEEN_MOVES, &mut dice).await;
        tally.parties.update(|it| it + 1);
        tally.players.update(|it| it + game.room().0);
        sleep(Duration::from_secs(dice.random_range(5..30))).await;
        if dice.random_bool(0.03) && Instant::now() + DESERTED_MATCH_ENDS_AFTER < until {
            continue;
        }
        let accounts = party.finish().await;
        tally.matches.update(|it| it + accounts[0].witness.logs.len());
        for account in accounts {
            assert_eq!(account.witness.complaints, [""; 0]);
            tally.commands.update(|it| it + account.sent.len());
            if dice.random_bool(0.8) {
                let leave = format!("/rooms/{}/leave", account.room_id);
                account.player.post(&leave, json!({})).await;
            }
        }
    }
}

async fn sample(app: &TestApp) -> Sample {
    let mut sample = Sample::new();
    for service in Service::MADANG {
        for node in app.direct(service) {
            for (metric, unit) in [("resident_bytes", 1e6), ("tasks", 1.0), ("open_files", 1.0)] {
                let name = format!("{service:?} {}", metric.replace("resident_bytes", "MB"));
                *sample.entry(name).or_default() += node.metric(metric).await / unit;
            }
            *sample.entry("rooms".into()).or_default() += node.metric("rooms").await;
        }
    }
    let keys = app.redis("DBSIZE").await[0].trim_start_matches(':').parse().expect("a count");
    sample.insert("Redis keys".into(), keys);
    sample
}

fn mean(samples: &[Sample], name: &str) -> f64 {
    samples.iter().map(|sample| sample[name]).sum::<f64>() / samples.len() as f64
}

#[tokio::test]
#[ignore = "run by `scripts/test faults soak`"]
async fn memory_tasks_and_keys_level_off() {
    let length = Duration::from_secs(60 * variable("MADANG_TEST_SOAK_MINUTES").unwrap_or(30));
    let app = deployment().flag("--idle-seconds", 20).start().await;
    let (until, tally, at_start) = (Instant::now() + length, Tally::default(), sample(&app).await);

    let load = join_all((0..PARTIES_AT_ONCE).map(|seed| come_and_go(&app, seed, until, &tally)));
    let mut samples = Vec::new();
    tokio::join!(load, async {
        for _ in 0..SAMPLES {
            sleep(length / SAMPLES).await;
            let sample = sample(&app).await;
            println!("{sample:.1?}");
            samples.push(sample);
        }
    });
    let (stopped, mut at_rest) = (Instant::now(), sample(&app).await);
    while (at_rest["rooms"], at_rest["Redis keys"]) != (0.0, KEYS_AT_REST)
        && stopped.elapsed() < CLEANUP_PATIENCE
    {
        sleep(Duration::from_secs(5)).await;
        at_rest = sample(&app).await;
    }

    let Tally { parties, players, matches, commands } = tally;
    let counts = [parties, players, matches, commands].map(Cell::into_inner);
    println!("parties, players, matches and commands: {counts:?}");
    println!("{:20} at start, the mean of each third, at rest", "");
    let mut growing = Vec::new();
    for (name, first) in &at_start {
        let thirds: Vec<_> = samples.chunks(samples.len() / 3).map(|it| mean(it, name)).collect();
        println!("{name:20} {first:.1} {thirds:.1?} {:.1}", at_rest[name]);
        // Steady growth from nothing would make the last third 1.67 times the second.
        let slack = if name.ends_with("MB") { 1.0 } else { 5.0 };
        if thirds[2] - first > (thirds[1] - first).max(0.0) * 1.3 + slack {
            growing.push(name);
        }
    }
    assert!(growing.is_empty(), "these keep growing: {growing:?}");
    assert_eq!((at_rest["rooms"], at_rest["Redis keys"]), (0.0, KEYS_AT_REST), "rooms and keys");
    assert!(at_rest["Game tasks"] <= at_start["Game tasks"] + 5.0, "tasks were left behind");
}

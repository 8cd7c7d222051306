//! The fault harness: parties play both games through a seeded schedule of faults.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use madang_blackbox::{Service, TestApp};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use tokio::time::sleep;

use crate::party::{Game, Party};
use crate::{GAME_NODES, audit, deployment, variable};

const PARTIES: usize = 6;
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    /// `kill -9`, and a restart before a lease runs out.
    Kill(Service),
    /// `kill -9` for a game node, which stays away until its rooms are taken over.
    Lose,
    /// SIGTERM for a game node.
    Drain,
    /// SIGSTOP for a game node, past its lease.
    Freeze,
    /// What a game node sends to Redis is held back past its lease, and then delivered.
    Delay,
    CutPubSub,
}

/// A schedule is these rounds again and again, each time in a new order. A round's faults overlap.
const ROUNDS: [&[Fault]; 7] = [
    &[Fault::Kill(Service::Game), Fault::Kill(Service::Ranking)],
    &[Fault::Kill(Service::Redis)],
    &[Fault::Kill(Service::Sql)],
    &[Fault::Kill(Service::Nginx)],
    &[Fault::Drain, Fault::CutPubSub],
    &[Fault::Freeze, Fault::Kill(Service::Room)],
    &[Fault::Delay],
];
/// A long schedule has these too.
const MORE_ROUNDS: [&[Fault]; 5] = [
    &[Fault::Lose],
    &[Fault::Lose, Fault::Kill(Service::Sql)],
    &[Fault::Freeze, Fault::Kill(Service::Redis)],
    &[Fault::Kill(Service::Game), Fault::Kill(Service::Redis), Fault::Kill(Service::Sql)],
    &[Fault::Delay, Fault::Kill(Service::Sql)],
];

impl Fault {
    fn duration(self, dice: &mut StdRng) -> Duration {
        Duration::from_millis(dice.random_range(match self {
            Self::Kill(_) | Self::Drain | Self::CutPubSub => 0..800,
            Self::Lose | Self::Freeze | Self::Delay => 4_500..5_500,
        }))
    }

    async fn strike(self, app: &mut TestApp, game_node: usize) {
        match self {
            Self::Kill(Service::Game) | Self::Lose => app.node(Service::Game, game_node).kill(),
            Self::Kill(service) => app.kill(service),
            Self::Drain => assert!(app.node(Service::Game, game_node).terminate().await.success()),
            Self::Freeze => app.node(Service::Game, game_node).signal("STOP"),
            Self::Delay => app.stall_redis(game_node),
            Self::CutPubSub => drop(app.redis("CLIENT KILL TYPE pubsub").await),
        }
    }
}

/// At least `faults` faults, or else each of [`ROUNDS`] once.
fn schedule(faults: Option<u64>, dice: &mut StdRng) -> Vec<&'static [Fault]> {
    let mut deck = ROUNDS.to_vec();
    deck.extend(faults.iter().flat_map(|_| MORE_ROUNDS));
    let (mut rounds, mut left) = (Vec::new(), faults.unwrap_or(ROUNDS.concat().len() as u64));
    loop {
        deck.shuffle(dice);
        for round in &deck {
            if left == 0 {
                return rounds;
            }
            rounds.push(*round);
            left = left.saturating_sub(round.len() as u64);
        }
    }
}

/// The node with more rooms, mostly: a fault that meets no room shows nothing.
async fn victim(app: &TestApp, dice: &mut StdRng) -> usize {
    let nodes = app.direct(Service::Game);
    let rooms = join_all(nodes.iter().map(|node| node.metric("rooms"))).await;
    let by_chance = dice.random_range(0..GAME_NODES);
    if rooms[by_chance] >= 2.0 { by_chance } else { (by_chance + 1) % GAME_NODES }
}

async fn run_round(app: &mut TestApp, round: &[Fault], dice: &mut StdRng) {
    let game_node = victim(app, dice).await;
    for fault in round {
        fault.strike(app, game_node).await;
    }
    sleep(round.iter().map(|fault| fault.duration(dice)).max().unwrap_or_default()).await;
    if round.contains(&Fault::Freeze) {
        app.node(Service::Game, game_node).signal("CONT");
    }
    app.revive().await;
    if round.contains(&Fault::Delay) {
        // A write that got in late would lie unseen until the journal is next read.
        sleep(PAUSE_BETWEEN_MOVES).await;
        app.restart(Service::Redis).await;
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "run by `scripts/test faults`"]
async fn nothing_acknowledged_is_lost() {
    let seed = variable("MADANG_TEST_SEED").unwrap_or(1);
    let mut dice = StdRng::seed_from_u64(seed);
    let rounds = schedule(variable("MADANG_TEST_FAULTS"), &mut dice);
    let mut app = deployment().stallable_redis().start().await;
    let mut parties = Vec::new();
    for game in Game::ALL.into_iter().cycle().take(PARTIES) {
        parties.push(Party::gather(&app, game, PAUSE_BETWEEN_MOVES, &mut dice).await);
    }

    let (started, mut tally) = (Instant::now(), BTreeMap::<_, usize>::new());
    for round in rounds {
        sleep(Duration::from_millis(dice.random_range(500..1_500))).await;
        println!("{:6.1} s: {round:?}", started.elapsed().as_secs_f64());
        run_round(&mut app, round, &mut dice).await;
        round.iter().for_each(|fault| *tally.entry(format!("{fault:?}")).or_default() += 1);
    }
    let faults: usize = tally.values().sum();
    println!("seed {seed}: {faults} faults in {:.0?}: {tally:?}", started.elapsed());

    let accounts = join_all(parties.into_iter().map(Party::finish)).await;
    audit::expect_nothing_lost(&app, &Vec::from_iter(accounts.into_iter().flatten())).await;
}

//! The fault harness: parties play both games through a seeded schedule of faults.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::join_all;
use madang_blackbox::{PATIENCE, Service, TestApp, eventually};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use tokio::time::{Instant, sleep, timeout};

use crate::fault::Fault::{self, *};
use crate::party::{Game, Party};
use crate::probe::Probe;
use crate::{GAME_NODES, audit, deployment, variable};

const PARTIES: usize = 6;
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(250);
/// How soon after a cause's end play must go on. Only a long schedule, which is for a quiet
/// machine, fails on it.
const LONGEST_RECOVERY: Duration = Duration::from_secs(5);

/// A schedule is these rounds again and again, each time in a new order. A round's faults overlap.
const ROUNDS: [&[Fault]; 13] = [
    &[Kill(Service::Game), Kill(Service::Ranking)],
    &[WrongStore, Kill(Service::Redis)],
    &[Kill(Service::Sql)],
    &[JournalGap, Kill(Service::Nginx)],
    &[Drain, CutPubSub],
    &[Freeze, Kill(Service::Room)],
    &[Delay],
    &[RedisFailover, SqlFailover],
    &[SilentRedis, SilentSql],
    &[FullRedis, ReadOnlySql],
    &[JournalBack, ClockBack],
    &[SqlBack],
    &[SlowRedis, HangingSql],
];
/// A long schedule has these too.
const MORE_ROUNDS: [&[Fault]; 11] = [
    &[Lose],
    &[Lose, Kill(Service::Sql)],
    &[Freeze, Kill(Service::Redis)],
    &[Kill(Service::Game), Kill(Service::Redis), Kill(Service::Sql)],
    &[Delay, Kill(Service::Sql)],
    &[RedisFailover, Kill(Service::Game)],
    &[SilentSql, CutPubSub],
    &[SilentRedis, Kill(Service::Ranking)],
    &[FullRedis, Kill(Service::Game)],
    &[SlowRedis, Kill(Service::Game)],
    &[ClockBack, Kill(Service::Game)],
];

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

/// It ends when the causes have. A Madang process that was down has then only just been started.
async fn run_round(app: &mut TestApp, round: &[Fault], probe: &mut Probe, dice: &mut StdRng) {
    let game_node = victim(app, dice).await;
    for fault in round {
        fault.strike(app, game_node, probe).await;
    }
    sleep(round.iter().map(|fault| fault.duration(dice)).max().unwrap_or_default()).await;
    for fault in round {
        fault.end(app, game_node).await;
    }
    app.mend().await;
    if round.contains(&Delay) {
        // A write that got in late would lie unseen until the journal is next read.
        sleep(PAUSE_BETWEEN_MOVES).await;
        app.kill(Service::Redis);
        app.mend().await;
    }
}

/// The time until every player has their answers, and until a new match has been played out.
async fn recovery(parties: &[Party], probe: &mut Probe) -> [Duration; 2] {
    let began = Instant::now();
    let are_served =
        async || parties.iter().all(|party| party.is_served_since(began)).then(|| began.elapsed());
    let new_match = async {
        timeout(PATIENCE, probe.play_a_match()).await.expect("a new match to be played");
        began.elapsed()
    };
    tokio::join!(eventually("every player to be answered", are_served), new_match).into()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "run by `scripts/test faults`"]
async fn nothing_acknowledged_is_lost() {
    let (seed, length) =
        (variable("MADANG_TEST_SEED").unwrap_or(1), variable("MADANG_TEST_FAULTS"));
    let mut dice = StdRng::seed_from_u64(seed);
    let rounds = schedule(length, &mut dice);
    let mut app = deployment().stallable_redis().settable_clock().start().await;
    let (mut parties, mut probe) = (Vec::new(), Probe::new(&app).await);
    for game in Game::ALL.into_iter().cycle().take(PARTIES) {
        parties.push(Party::gather(&app, game, PAUSE_BETWEEN_MOVES, &mut dice).await);
    }

    let (started, mut tally, mut waits) = (Instant::now(), BTreeMap::<_, usize>::new(), Vec::new());
    for round in rounds {
        sleep(Duration::from_millis(dice.random_range(0..500))).await;
        print!("{:6.1} s: {round:?}", started.elapsed().as_secs_f64());
        run_round(&mut app, round, &mut probe, &mut dice).await;
        let [answers, new_match] = recovery(&parties, &mut probe).await;
        println!(", all answered in {answers:.1?}, a new match played in {new_match:.1?}");
        app.revive().await;
        waits.push((answers.max(new_match), round));
        round.iter().for_each(|fault| *tally.entry(format!("{fault:?}")).or_default() += 1);
    }
    let faults: usize = tally.values().sum();
    println!("seed {seed}: {faults} faults in {:.0?}: {tally:?}", started.elapsed());
    waits.sort_by_key(|(wait, _)| *wait);
    let (median, longest) = (waits[waits.len() / 2].0, waits[waits.len() - 1]);
    println!("play went on after a median of {median:.1?}, and at the latest after {longest:.1?}");

    let accounts = join_all(parties.into_iter().map(Party::finish)).await;
    audit::expect_nothing_lost(&app, &Vec::from_iter(accounts.into_iter().flatten())).await;
    waits.retain(|(wait, _)| length.is_some() && *wait > LONGEST_RECOVERY);
    assert!(waits.is_empty(), "nothing was lost, but these outlasted their cause: {waits:.1?}");
}

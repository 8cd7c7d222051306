//! Measures what a player waits when their room moves to another node. It asserts no time.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use madang_blackbox::{Lobby, Player, Service, TestApp, eventually, json};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::link::{Fate, Link, Transport};
use crate::party::Game;
use crate::{GAME_NODES, deployment};

const ROOMS: usize = 20;
const TRIALS: usize = 8;
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(50);

/// When each player last had an acknowledgement, and the longest gap between two of one player's.
struct Gaps {
    latest: Vec<Instant>,
    longest: Duration,
}

async fn keep_marking(mut link: Link, index: usize, gaps: Arc<Mutex<Gaps>>) {
    for id in 0_u64.. {
        link.look(PAUSE_BETWEEN_MOVES).await;
        let mark = json!({"id": id.to_string(), "type": "mark", "x": 0, "y": 0});
        assert_eq!(link.send(&mark).await, Fate::Acknowledged);
        let mut gaps = gaps.lock().expect("the gaps");
        let previous = std::mem::replace(&mut gaps.latest[index], Instant::now());
        gaps.longest = gaps.longest.max(previous.elapsed());
    }
}

/// Waits until everyone is playing again, and gives the longest gap since the last call.
async fn longest_gap(gaps: &Mutex<Gaps>) -> Duration {
    let since = Instant::now() + PAUSE_BETWEEN_MOVES;
    eventually("every player to be answered", async || {
        let mut gaps = gaps.lock().expect("the gaps");
        gaps.latest.iter().all(|at| *at > since).then(|| std::mem::take(&mut gaps.longest))
    })
    .await
}

async fn rooms_on(app: &TestApp, node: usize) -> f64 {
    app.direct(Service::Game)[node].metric("rooms").await
}

async fn busier_node(app: &TestApp) -> usize {
    // So that faults fall anywhere between two renewals of a lease.
    sleep(Duration::from_millis(rand::random_range(0..1_000))).await;
    usize::from(rooms_on(app, 1).await > rooms_on(app, 0).await)
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let (least, median, most) = (times[0], times[times.len() / 2], times[times.len() - 1]);
    println!("{what}: least {least:.2?}, median {median:.2?}, most {most:.2?}");
}

async fn solo_game(app: &TestApp) -> (Player, String) {
    let player = app.guest("player").await;
    let lobby = Lobby::open(&player, Game::Solo.room().1).await;
    lobby.start(&player).await.expect_ok();
    player.snapshot(&lobby.id).await;
    (player, lobby.id)
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "run by `scripts/test faults handover`"]
async fn takeover_and_rolling_restart() {
    let mut app = deployment().start().await;
    let mut games = Vec::new();
    for _ in 0..ROOMS {
        games.push(solo_game(&app).await);
    }

    let mut unasked = Vec::new();
    for _ in 0..TRIALS {
        let dead = busier_node(&app).await;
        app.node(Service::Game, dead).kill();
        let (killed, heir) = (Instant::now(), &app.direct(Service::Game)[(dead + 1) % GAME_NODES]);
        let has_all = async || (heir.metric("rooms").await == ROOMS as f64).then_some(());
        eventually("the takeover", has_all).await;
        unasked.push(killed.elapsed());
        app.revive().await;
    }
    report("kill -9, until the takeover with nobody connected", unasked);

    let gaps = Gaps { latest: vec![Instant::now(); ROOMS], longest: Duration::ZERO };
    let (gaps, mut players) = (Arc::new(Mutex::new(gaps)), JoinSet::new());
    for (index, (player, room_id)) in games.iter().enumerate() {
        let link = Link::new(player, room_id, &[app.anonymous()], Transport::Socket);
        players.spawn(keep_marking(link, index, gaps.clone()));
    }
    for (what, is_gentle) in [("SIGTERM", true), ("kill -9", false)] {
        let mut waits = Vec::new();
        for _ in 0..TRIALS {
            let leaving = busier_node(&app).await;
            longest_gap(&gaps).await;
            let node = app.node(Service::Game, leaving);
            if is_gentle {
                assert!(node.terminate().await.success());
            } else {
                node.kill();
            }
            waits.push(longest_gap(&gaps).await);
            app.revive().await;
        }
        report(&format!("{what}, longest gap between a player's acknowledgements"), waits);
    }
}

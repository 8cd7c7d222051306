//! The upgrade that `docs/operating.md` describes, while parties play.

use std::time::Duration;

use futures_util::future::join_all;
use madang_blackbox::{Service, TestApp};
use rand::{SeedableRng, rngs::StdRng};
use tokio::time::sleep;

use super::{new_binaries, old_binaries};
use crate::party::{Game, Party};
use crate::{GAME_NODES, audit};

/// Whoever reads a stored thing goes before whoever writes it.
const ORDER: [(Service, usize); 4] =
    [(Service::Ranking, 0), (Service::Game, 0), (Service::Game, 1), (Service::Room, 0)];
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(100);
/// How long each mixture of old and new is played on.
const STEP: Duration = Duration::from_secs(2);

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "run by `scripts/test upgrades`"]
async fn a_rolling_upgrade_under_play_loses_nothing() {
    let builder = TestApp::builder().binaries(old_binaries()).nodes(Service::Game, GAME_NODES);
    let mut app = builder.start().await;
    let (mut dice, mut parties) = (StdRng::seed_from_u64(1), Vec::new());

    for (service, index) in ORDER {
        // So that a match of each kind begins in each mixture, and meets the next.
        for game in Game::ALL {
            parties.push(Party::gather(&app, game, PAUSE_BETWEEN_MOVES, &mut dice).await);
        }
        sleep(STEP).await;
        let node = app.node(service, index);
        assert!(node.terminate().await.success());
        node.use_binary_in(&new_binaries());
        app.revive().await;
    }

    let accounts = join_all(parties.into_iter().map(Party::finish)).await;
    audit::expect_nothing_lost(&app, &Vec::from_iter(accounts.into_iter().flatten())).await;
}

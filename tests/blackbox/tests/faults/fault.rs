//! The kinds of fault, and how each begins and ends.

use std::time::Duration;

use madang_blackbox::{Service, TestApp, stores};
use rand::{RngExt, rngs::StdRng};

use crate::probe::Probe;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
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
    /// Redis and its replica change places, and no connection is closed.
    RedisFailover,
    /// Every open connection is read-only for good, and later ones are not.
    SqlFailover,
    ReadOnlySql,
    /// Every open connection dies without being closed.
    SilentRedis,
    SilentSql,
    HangingSql,
    FullRedis,
    SlowRedis,
    ClockBack,
    /// A game node is started without `--redis-url`.
    WrongStore,
    /// These three destroy data, so they strike a match of their own, which must end as abandoned.
    JournalGap,
    JournalBack,
    SqlBack,
}

impl Fault {
    pub fn duration(self, dice: &mut StdRng) -> Duration {
        Duration::from_millis(dice.random_range(match self {
            Self::Lose | Self::Freeze | Self::Delay => 4_000..5_000,
            Self::HangingSql | Self::SlowRedis => 1_000..3_000,
            Self::SqlFailover | Self::ReadOnlySql | Self::FullRedis => 800..1_500,
            Self::Kill(_) | Self::Drain => 0..800,
            _ => 0..1,
        }))
    }

    pub async fn strike(self, app: &mut TestApp, game_node: usize, probe: &mut Probe) {
        match self {
            Self::Kill(Service::Game) | Self::Lose => app.node(Service::Game, game_node).kill(),
            Self::Kill(service) => app.kill(service),
            Self::Drain => assert!(app.node(Service::Game, game_node).terminate().await.success()),
            Self::Freeze => app.node(Service::Game, game_node).signal("STOP"),
            Self::Delay => app.stall_redis(game_node),
            Self::CutPubSub => drop(app.redis("CLIENT KILL TYPE pubsub").await),
            Self::RedisFailover => app.fail_over_redis().await,
            Self::SqlFailover => {
                stores::execute(app, "SET GLOBAL TRANSACTION READ ONLY".into()).await;
                app.reconnect_sql().await;
            }
            Self::ReadOnlySql => {
                stores::execute(app, "SET GLOBAL read_only = 1".into()).await;
                for node in Service::MADANG.into_iter().flat_map(|it| app.direct(it)) {
                    node.get("^/readyz").await.expect_problem(503, "unavailable");
                }
            }
            Self::SilentRedis => app.silence_redis(),
            Self::SilentSql => app.silence_sql(),
            Self::HangingSql => app.stall_sql(),
            Self::FullRedis => drop(app.redis("CONFIG SET maxmemory 1").await),
            Self::SlowRedis => app.throttle_redis(20_000),
            Self::ClockBack => app.set_clock_back(600),
            Self::WrongStore => {
                let (has_run, output) = app.run("game-svc", &[]).await;
                assert!(!has_run && output.contains("has no --redis-url"), "{output}");
            }
            Self::JournalGap => probe.lose_write(app, 2).await,
            Self::JournalBack => probe.lose_write(app, 1).await,
            Self::SqlBack => probe.lose_start(app).await,
        }
    }

    /// Does what [`TestApp::mend`] leaves undone.
    pub async fn end(self, app: &mut TestApp, game_node: usize) {
        match self {
            Self::Freeze => app.node(Service::Game, game_node).signal("CONT"),
            Self::SqlFailover => {
                stores::execute(app, "SET GLOBAL TRANSACTION READ WRITE".into()).await;
            }
            Self::ReadOnlySql => stores::execute(app, "SET GLOBAL read_only = 0".into()).await,
            Self::FullRedis => drop(app.redis("CONFIG SET maxmemory 0").await),
            _ => {}
        }
    }
}

//! The derived tables, on each kind of database. Start with [`Rig`].

/// Runs a test on SQLite, and on MySQL or MariaDB in `scripts/test storage`.
macro_rules! on_each_database {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use madang_platform::testing::Backend;

            #[tokio::test]
            async fn on_sqlite() {
                super::$test(super::Rig::new(Backend::Sqlite).await).await;
            }

            #[tokio::test]
            #[ignore = "needs MySQL"]
            async fn on_servers() {
                super::$test(super::Rig::new(Backend::MySql).await).await;
            }
        }
    )+};
}

mod boards;
mod made_up;
mod profiles;
mod rebuild;
mod seasons;

use std::collections::HashSet;

use madang_engine::Dice;
use madang_platform::{
    clock,
    records::{listings, results},
    sql::{Db, sql},
    testing::{Backend, Storage},
};
use madang_protocol::MatchResult;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    boards::{LeaderboardRow, List, Period, current_generation, find},
    intake::Intake,
};

const PLAYERS: usize = 40;
const DAY: i64 = 24 * 60 * 60 * 1000;

/// A database with the players `p0` to `p39`, and an intake that runs only when told to.
struct Rig {
    db: Db,
    intake: Intake,
    storage: Storage,
}

fn everyone() -> Vec<String> {
    (0..PLAYERS).map(|number| format!("p{number}")).collect()
}

/// Clears and matches of Mafia from the last 40 days, in no order. The times are often equal, and
/// lie on both sides of the edges of the counts' buckets.
fn season(seed: u64, matches: usize) -> Vec<MatchResult> {
    let (dice, everyone) = (&mut Dice::seed_from_u64(seed), everyone());
    let now = clock::now();
    let any = |number| {
        let id = format!("s{seed}m{number}");
        let at = now - dice.random_range(0..40) * DAY;
        let players: Vec<_> = everyone.sample(dice, 8).map(String::as_str).collect();
        if dice.random_ratio(1, 4) {
            let winner = ["town", "mafia", "jester"].choose(dice).unwrap();
            return made_up::mafia(&id, at, &players, winner);
        }
        let edge = [16_256, 16_384, 32_768, 3_000_064].choose(dice).unwrap();
        made_up::clear(&id, at, players[0], edge + dice.random_range(-1..=1))
    };
    (0..matches).map(any).collect()
}

impl Rig {
    async fn new(backend: Backend) -> Self {
        let storage = Storage::new(backend).await;
        let db = storage.platform().await.db.clone();
        let players = everyone().into_iter().map(|id| [(&id).into(), id.into(), 0_i64.into()]);
        let insert = sql("INSERT INTO players (id, nickname, created_at) VALUES").rows(players);
        insert.run(&db).await.unwrap();
        Self {
            intake: Intake::open(db.clone(), madang_games::builtin()).await.unwrap(),
            db,
            storage,
        }
    }

    async fn take_in(&self, finished: &[MatchResult]) {
        for result in finished {
            results::store(&self.db, result, &[]).await.unwrap();
        }
        self.intake.catch_up(&mut HashSet::new()).await.unwrap();
    }

    async fn set_listed(&self, player: &str, listed: bool) {
        let mut tx = self.db.begin().await.unwrap();
        if listed {
            listings::relist(&mut tx, &player.into()).await.unwrap();
        } else {
            listings::unlist(&mut tx, &player.into()).await.unwrap();
        }
        tx.commit().await.unwrap();
    }

    async fn list(&self, board: &str, period: Period) -> List {
        List::of(
            current_generation(&self.db).await.unwrap(),
            find(&madang_games::builtin(), board).unwrap(),
            period,
        )
    }

    /// A whole list, read three rows at a time.
    async fn rows(&self, list: &List) -> Vec<LeaderboardRow> {
        let (mut rows, mut place) = (Vec::new(), None);
        loop {
            let page = list.page(&self.db, place.as_deref(), 3).await.unwrap();
            rows.extend(page.items);
            let query = serde_json::from_value(json!({"cursor": page.next_cursor})).unwrap();
            place = crate::boards::place_after(&query).unwrap();
            if place.is_none() {
                return rows;
            }
        }
    }

    async fn profile(&self, player: &str, is_own: bool) -> Value {
        json!(
            crate::profiles::read(&self.db, &madang_games::builtin(), &player.into(), is_own)
                .await
                .unwrap()
        )
    }
}

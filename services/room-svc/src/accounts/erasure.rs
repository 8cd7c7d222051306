//! Empties SQLite's write-ahead log after a deletion, since it holds older copies of the rows.

use std::{sync::Arc, time::Duration};

use madang_platform::{Platform, clock};

const PERIOD: Duration = Duration::from_millis(500);
/// The log is emptied in each of this many rounds, in which the player's room rewrites its journal.
const EAGER_ROUNDS: u32 = 6;
/// After that, once in this many: a room in mid match does so only when the match ends.
const ROUNDS_APART: u32 = 60;

pub async fn keep_erasing(platform: Arc<Platform>) {
    let mut ticks = clock::every(PERIOD);
    let (mut latest, mut rounds) = (None, 0);
    loop {
        ticks.tick().await;
        let deletion = platform.tokens.latest_deletion();
        if deletion != latest {
            (latest, rounds) = (deletion, 0);
        }
        if latest.is_some() && (rounds < EAGER_ROUNDS || rounds % ROUNDS_APART == 0) {
            // What fails is tried again in the next round.
            if !platform.db.empty_wal().await.unwrap_or(false) {
                continue;
            }
        }
        rounds = rounds.saturating_add(1);
    }
}

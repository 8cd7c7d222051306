//! Whoever makes offer after offer fall through is kept out of the queues for a while.

use madang_platform::{
    clock,
    sql::{Db, On, SqlError, sql},
};
use madang_protocol::{Millis, PlayerId, Rejection};

use super::tickets::TicketRow;
use crate::rooms::transaction::Failure;

const MINUTE: Millis = 60_000;
/// By the number of misses. Anybody may step away once.
const PAUSE_MINUTES: [Millis; 6] = [0, 0, 1, 5, 15, 30];
/// Misses are forgotten this long after the last.
const REMEMBERED: Millis = 60 * MINUTE;

/// Counts a miss if the row has an offer that others wait on. Bots that it never asked for are free
/// to refuse, and an offer counts once, however many matchers note it.
pub async fn note(on: impl Into<On<'_>>, row: &TicketRow) -> Result<(), SqlError> {
    let is_asked_for = row.offer_bots == 0 || row.wants_bots == Some(true);
    let Some(offer_id) = row.offer().filter(|_| is_asked_for && row.offer_people > 1) else {
        return Ok(());
    };
    // MySQL assigns from left to right, so `offer_id` comes last.
    sql("INSERT INTO queue_misses (player_id, misses, missed_at, offer_id) VALUES (?, 1, ?, ?)")
        .bind(&row.player_id)
        .bind(clock::now())
        .bind(offer_id)
        .ending(
            "ON CONFLICT DO UPDATE SET misses = misses + (offer_id != excluded.offer_id),
                 missed_at = excluded.missed_at, offer_id = excluded.offer_id",
            "ON DUPLICATE KEY UPDATE misses = misses + (offer_id != VALUES(offer_id)),
                 missed_at = VALUES(missed_at), offer_id = VALUES(offer_id)",
        )
        .run(on)
        .await
        .map(drop)
}

pub async fn require_no_pause(on: impl Into<On<'_>>, players: &[PlayerId]) -> Result<(), Failure> {
    let rows = sql("SELECT player_id, misses, missed_at FROM queue_misses WHERE player_id IN");
    let rows: Vec<(String, i64, Millis)> = rows.list(players).all(on).await?;
    let now = clock::now();
    let left = rows.into_iter().map(|(id, misses, at)| (minutes_left(misses, now - at), id));
    let Some((minutes, id)) = left.max().filter(|(minutes, _)| *minutes > 0) else { return Ok(()) };
    let detail = format!("player {id} has let offers fall through: try again in {minutes} min");
    Err(Rejection::conflict("queue_paused", detail).limit(minutes).into())
}

/// Rounded up.
fn minutes_left(misses: i64, since_last: Millis) -> usize {
    let pause = PAUSE_MINUTES[(misses as usize).min(PAUSE_MINUTES.len() - 1)];
    (pause - since_last.max(0) / MINUTE).max(0) as usize
}

pub async fn forget_old(db: &Db, now: Millis) -> Result<(), SqlError> {
    sql("DELETE FROM queue_misses WHERE missed_at < ?")
        .bind(now - REMEMBERED)
        .run(db)
        .await
        .map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_miss_is_free_and_later_ones_cost_more() {
        assert_eq!(
            [1, 2, 3, 4, 5, 99].map(|misses| minutes_left(misses, 0)),
            [0, 1, 5, 15, 30, 30]
        );
        let since = [-5000, MINUTE, 5 * MINUTE - 1, 5 * MINUTE, REMEMBERED];
        assert_eq!(since.map(|it| minutes_left(3, it)), [5, 4, 1, 0, 0]);
    }
}

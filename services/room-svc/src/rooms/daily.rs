//! Starting a try at a game's daily challenge.

use std::sync::Arc;

use madang_engine::{AnyGame, Dice, GameRegistry};
use madang_platform::{
    records::daily::ranked_try,
    sql::{Db, SqlError, Tx, from_json, sql},
};
use madang_protocol::{
    MatchStart, Millis, Participant, Rejection,
    daily::{DAY, Daily, DailyTry, day_ends_at},
    json,
};
use rand::{SeedableRng, rngs::SysRng};
use serde_json::Value;

use super::transaction::Failure;

/// If the order is for a daily challenge, gives it the day's deal and notes the try.
pub(super) async fn prepare(
    tx: &mut Tx,
    games: &GameRegistry,
    order: &mut MatchStart,
) -> Result<(), Failure> {
    let game = games.find(&order.game)?;
    if !game.is_daily(&order.settings) {
        return Ok(());
    }
    let [Participant { player_id, bot: false, .. }] = &order.players[..] else {
        let detail = "the daily challenge is for one person, and not for a bot";
        return Err(Rejection::conflict("daily_needs_a_person", detail).into());
    };
    let day_ends_at = day_ends_at(order.started_at);
    let earlier = ranked_try(&mut *tx, &order.game, day_ends_at, player_id).await?;
    // It is in the room that they have just left, and may yet turn out to be untouched.
    if earlier.as_ref().is_some_and(|it| !it.has_ended) {
        return Err(Rejection::unavailable("your last try is still ending: start again").into());
    }
    if earlier.is_none() {
        sql("INSERT INTO daily_tries (day_ends_at, game, player_id, match_id) VALUES (?, ?, ?, ?)")
            .bind(day_ends_at)
            .bind(&order.game)
            .bind(player_id)
            .bind(&order.match_id)
            .ending(
                "ON CONFLICT DO UPDATE SET match_id = excluded.match_id",
                "ON DUPLICATE KEY UPDATE match_id = VALUES(match_id)",
            )
            .run(&mut *tx)
            .await?;
    }
    let attempt = DailyTry { day_ends_at, is_first: earlier.is_none() };
    let deal = deal_of_the_day(tx, game.clone(), order.setup.clone(), day_ends_at).await?;
    order.setup = game.with_daily_try(&order.setup, attempt)?;
    order.daily = Some(Daily { attempt, deal });
    Ok(())
}

/// The day's first start draws it from the system's chance, so nothing public leads to it.
async fn deal_of_the_day(
    tx: &mut Tx,
    game: Arc<dyn AnyGame>,
    setup: Value,
    day_ends_at: Millis,
) -> Result<Value, Failure> {
    let id = game.id();
    let stored = || {
        sql("SELECT deal FROM daily_deals WHERE day_ends_at = ? AND game = ?")
            .bind(day_ends_at)
            .bind(id)
    };
    if let Some((deal,)) = stored().optional::<(String,)>(&mut *tx).await? {
        return Ok(from_json(&deal)?);
    }
    let mut dice = Dice::try_from_rng(&mut SysRng)
        .map_err(|_| Rejection::unavailable("the system gave no random numbers"))?;
    let dealing = tokio::task::spawn_blocking(move || game.deal(&setup, 1, &mut dice));
    let deal = dealing.await.map_err(|_| Rejection::internal())??;
    sql("INSERT INTO daily_deals (day_ends_at, game, deal) VALUES (?, ?, ?)")
        .bind(day_ends_at)
        .bind(id)
        .bind(json::to_string(deal))
        .ending("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE game = game")
        .run(&mut *tx)
        .await?;
    // Another node's may have come first.
    let (deal,): (String,) = stored().for_update().one(tx).await?;
    Ok(from_json(&deal)?)
}

/// Yesterday's rows stay, for a node whose clock is behind.
pub async fn forget_past_days(db: &Db, now: Millis) -> Result<(), SqlError> {
    for table in ["daily_deals", "daily_tries"] {
        sql("DELETE FROM")
            .then(table)
            .then("WHERE day_ends_at < ?")
            .bind(now - DAY)
            .run(db)
            .await?;
    }
    Ok(())
}

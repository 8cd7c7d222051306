//! Today's daily challenge, and streaks of them.

use actix_web::{get, web};
use madang_platform::{
    ApiError, clock,
    http::{ClientAddress, OptionalCaller},
    records::daily::ranked_try,
};
use madang_protocol::{
    MatchId, MatchResult, Millis, Rejection,
    daily::{DAY, day_ends_at},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Rankings, boards, careers::Careers, generation};

/// A player's run of days in one game. It is stored.
#[derive(Default, Serialize, Deserialize)]
pub struct DailyRecord {
    last_day_ends_at: Millis,
    streak: i64,
    best_streak: i64,
}

/// Days in a row on which a player won their first try before the day was over.
#[derive(Default, Serialize, ToSchema)]
pub struct DailyStreak {
    /// It stands until the first try of today is lost, or today ends without one.
    #[schema(example = 4)]
    current: i64,
    #[schema(example = 11)]
    best: i64,
}

impl DailyRecord {
    pub fn add(&mut self, result: &MatchResult, won: bool) {
        let attempt = result.start.daily.as_ref().map(|daily| daily.attempt);
        let Some(day) = attempt.filter(|it| it.is_first).map(|it| it.day_ends_at) else { return };
        let before = if self.last_day_ends_at == day - DAY { self.streak } else { 0 };
        let counts = won && result.ended_at < day && result.review.unrated.is_none();
        self.streak = if counts { before + 1 } else { 0 };
        (self.last_day_ends_at, self.best_streak) = (day, self.best_streak.max(self.streak));
    }

    pub fn streak_at(&self, now: Millis) -> DailyStreak {
        let is_alive = self.last_day_ends_at >= day_ends_at(now) - DAY;
        DailyStreak { current: if is_alive { self.streak } else { 0 }, best: self.best_streak }
    }
}

/// A game's challenge of today.
#[derive(Serialize, ToSchema)]
struct DailyChallenge {
    /// In UTC.
    #[schema(example = "2026-09-21")]
    day: String,
    /// When the next begins, and this one's replays open.
    #[schema(value_type = i64, example = 1_790_035_200_000_i64)]
    ends_at: Millis,
    /// The id of its leaderboard.
    #[schema(example = "mines-daily")]
    board: &'static str,
    /// Your ranked try. Null until it has ended, and without a token.
    #[schema(required)]
    match_id: Option<MatchId>,
    /// Yours, or zeros without a token.
    streak: DailyStreak,
}

/// See a game's daily challenge, and how you stand in it.
///
/// To play it, start a room whose settings ask for it: `{"daily": true}` in Minesweeper.
#[utoipa::path(tag = "results", security((), ("bearer" = [])),
    params(("game" = String, Path, example = "mines")), responses(
    (status = 200, description = "Today's challenge", body = DailyChallenge),
    (status = 404, description = "`no_daily`: there is no such game, or it has no daily challenge"),
))]
#[get("/api/v1/daily/{game}")]
pub async fn get_daily(
    caller: OptionalCaller,
    address: ClientAddress,
    game: web::Path<String>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<DailyChallenge>, ApiError> {
    rankings.lookups.check(&address)?;
    let (db, now) = (&rankings.db, clock::now());
    let found = rankings.games.find(&game).ok().and_then(|it| Some((it.id(), it.daily_board()?)));
    let (game, board) = found
        .ok_or_else(|| Rejection::not_found("no_daily", "no such game has a daily challenge"))?;
    let (ends_at, mut match_id, mut streak) = (day_ends_at(now), None, DailyStreak::default());
    if let Some(caller) = &caller.0 {
        let tried = ranked_try(db, game, ends_at, &caller.id).await?;
        match_id = tried.filter(|it| it.has_ended).map(|it| it.match_id);
        if let Some(id) = &match_id {
            // This applies it, if that has not been done.
            rankings.result(id, Some(caller)).await?;
        }
        let careers = Careers::load(db, generation::shown(db).await?, &[&caller.id]).await?.all;
        if let Some(career) = careers.get(&(caller.id.clone(), game.to_owned())) {
            streak = career.daily.streak_at(now);
        }
    }
    let day = boards::date(now).to_string();
    Ok(web::Json(DailyChallenge { day, ends_at, board: board.id, match_id, streak }))
}

#[cfg(test)]
mod tests {
    use madang_protocol::{
        Unrated,
        daily::{Daily, DailyTry},
    };
    use serde_json::{Value, from_value, json};

    use super::*;

    fn tried(day: Millis, is_first: bool, ended_on: Millis) -> MatchResult {
        let start = json!({
            "match_id": "m", "room_id": "r", "game": "mines", "setup": {}, "players": [],
            "private": true, "started_at": 0,
        });
        let mut result = MatchResult::abandoned(from_value(start).unwrap(), ended_on * DAY);
        let attempt = DailyTry { day_ends_at: (day + 1) * DAY, is_first };
        result.start.daily = Some(Daily { attempt, deal: Value::Null });
        result
    }

    #[test]
    fn a_win_that_is_not_believable_ends_a_streak() {
        let (mut record, mut too_fast) = (DailyRecord::default(), tried(2, true, 2));
        too_fast.review.unrated = Some(Unrated::NotBelievable);

        record.add(&tried(1, true, 1), true);
        record.add(&too_fast, true);

        let DailyStreak { current, best } = record.streak_at(2 * DAY);
        assert_eq!((current, best), (0, 1));
    }

    #[test]
    fn a_streak_counts_first_tries_that_are_won_on_days_in_a_row() {
        // Each try is its day, whether it is the first, whether it is won, and the day of its end.
        let won = |day| (day, true, true, day);
        for (case, tries, today, expected) in [
            ("three days", vec![won(1), won(2), won(3)], 3, (3, 3)),
            ("today is yet to be played", vec![won(1), won(2)], 3, (2, 2)),
            ("yesterday was missed", vec![won(1), won(2)], 4, (0, 2)),
            ("a gap", vec![won(1), won(2), won(4)], 4, (1, 2)),
            ("a loss", vec![won(1), (2, true, false, 2)], 2, (0, 1)),
            ("a second try", vec![(1, true, false, 1), (1, false, true, 1)], 1, (0, 0)),
            ("a lost second try", vec![won(1), (1, false, false, 1)], 1, (1, 1)),
            ("won after midnight", vec![won(1), (2, true, true, 3)], 3, (0, 1)),
        ] {
            let mut record = DailyRecord::default();
            for (day, is_first, won, ended_on) in tries {
                record.add(&tried(day, is_first, ended_on), won);
            }
            let DailyStreak { current, best } = record.streak_at(today * DAY);
            assert_eq!((current, best), expected, "{case}");
        }
    }
}

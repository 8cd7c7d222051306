//! Figures of players, matches and health over time.

mod samples;

use std::collections::HashMap;

use actix_web::{get, web};
use madang_platform::{
    ApiError, Platform, clock,
    http::{Authorized, scope},
    sql::{Db, Query, SqlError, sql},
};
use madang_protocol::{Millis, Rejection, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub(crate) use self::samples::keep_sampling;
use self::samples::{Gauges, MINUTE};
use super::given;

keyword_enum! {
    enum StatsSpan { Hour = "hour", Day = "day", Week = "week", Month = "month" }
}

/// The stretches of time that a span is cut into. The last one holds the present.
#[derive(Clone, Copy)]
struct Steps {
    first: Millis,
    length: Millis,
    now: Millis,
}

impl Steps {
    fn of(span: StatsSpan, now: Millis) -> Self {
        let (minutes, count): (i64, i64) = match span {
            StatsSpan::Hour => (1, 60),
            StatsSpan::Day => (30, 48),
            StatsSpan::Week => (3 * 60, 56),
            StatsSpan::Month => (12 * 60, 60),
        };
        let length = minutes * MINUTE;
        Self { first: now - now % length - (count - 1) * length, length, now }
    }

    fn starts(self) -> impl Iterator<Item = Millis> {
        (self.first..=self.now).step_by(self.length as usize)
    }

    /// For each step with rows before `end`, its start and then `what`, which ends with its table.
    fn select(self, time: &'static str, what: &'static str, end: Millis) -> Query {
        let start = sql("SELECT CAST(").then(time).then("-").then(time).bind(self.length);
        let query = start.then("% ? AS SIGNED INTEGER) AS step_at,").then(what).then("WHERE");
        query.then(time).then("BETWEEN ? AND ? GROUP BY step_at").bind(self.first).bind(end - 1)
    }

    async fn count(
        self,
        db: &Db,
        time: &'static str,
        what: &'static str,
    ) -> Result<HashMap<Millis, i64>, SqlError> {
        let rows: Vec<(Millis, i64)> = self.select(time, what, self.now + 1).all(db).await?;
        Ok(rows.into_iter().collect())
    }

    fn this_minute(self) -> Millis {
        self.now - self.now % MINUTE
    }

    /// A step's whole minutes from `since` on. `None` if it had ended by then.
    fn minutes_watched(self, start: Millis, since: Millis) -> Option<i64> {
        let end = start + self.length;
        (since < end).then(|| (end.min(self.this_minute()) - start.max(since)) / MINUTE)
    }
}

/// How the server is doing, and how it has done.
#[derive(Serialize, ToSchema)]
pub struct ServerStats {
    #[schema(example = "0.2.0")]
    version: String,
    /// A game node is taking players.
    playable: bool,
    now: Gauges,
    /// Guests included.
    #[schema(example = 1204)]
    accounts: i64,
    #[schema(example = 2)]
    open_reports: i64,
    /// How long each of `steps` is.
    #[schema(value_type = i64, example = 1_800_000)]
    step_ms: Millis,
    /// Oldest first. The last one is still going on.
    steps: Vec<StatsStep>,
}

/// One stretch of time.
#[derive(Serialize, ToSchema)]
pub struct StatsStep {
    /// When it begins.
    #[schema(value_type = i64, example = 1_789_999_200_000_i64)]
    at: Millis,
    /// Of one sample a minute. Null if there is none.
    #[schema(required)]
    peak: Option<Gauges>,
    /// Accounts that were made in it, and have not been deleted since.
    #[schema(example = 12)]
    new_players: i64,
    /// Abandoned ones too.
    #[schema(example = 9)]
    finished_matches: i64,
    #[schema(example = 0)]
    reports: i64,
    /// Minutes in which no sample found a game node taking players. Null before the first sample.
    #[schema(required, example = 0)]
    down_minutes: Option<i64>,
}

const PEAKS: &str = "COUNT(CASE WHEN playable THEN 1 END), MAX(players), MAX(rooms),
    MAX(running_matches), MAX(database_ms), MAX(waiting_results), MAX(waiting_deliveries)
    FROM stats_samples";

/// By step: the minutes in which one could play, and the peaks.
async fn peaks(db: &Db, steps: Steps) -> Result<HashMap<Millis, (i64, Gauges)>, SqlError> {
    type Row = (Millis, i64, i64, i64, i64, i64, i64, i64);
    let rows: Vec<Row> = steps.select("minute_at", PEAKS, steps.this_minute()).all(db).await?;
    let peak = |row: Row| {
        let gauges = Gauges {
            players: row.2,
            rooms: row.3,
            running_matches: row.4,
            database_ms: row.5,
            waiting_results: row.6,
            waiting_deliveries: row.7,
        };
        (row.0, (row.1, gauges))
    };
    Ok(rows.into_iter().map(peak).collect())
}

async fn read(platform: &Platform, steps: Steps) -> Result<ServerStats, SqlError> {
    let db = &platform.db;
    let now = Gauges::measure(db).await?;
    let totals = sql("SELECT (SELECT COUNT(*) FROM players),
        (SELECT COUNT(*) FROM reports WHERE resolved_at IS NULL),
        (SELECT MIN(minute_at) FROM stats_samples)");
    let (accounts, open_reports, since) = totals.one::<(i64, i64, Option<Millis>)>(db).await?;
    let since = since.unwrap_or(Millis::MAX).min(steps.this_minute());
    let peaks = peaks(db, steps).await?;
    let players = steps.count(db, "created_at", "COUNT(*) FROM players").await?;
    let matches = steps.count(db, "ended_at", "COUNT(*) FROM match_results").await?;
    let reports = steps.count(db, "created_at", "COUNT(*) FROM reports").await?;
    let playable = samples::is_playable(platform, steps.now).await?;
    let step = |at: Millis| {
        let (minutes_up, stored) = peaks.get(&at).copied().unzip();
        let live = (at + steps.length > steps.now).then_some(now);
        StatsStep {
            at,
            peak: stored.into_iter().chain(live).reduce(Gauges::highest),
            new_players: players.get(&at).copied().unwrap_or(0),
            finished_matches: matches.get(&at).copied().unwrap_or(0),
            reports: reports.get(&at).copied().unwrap_or(0),
            down_minutes: steps.minutes_watched(at, since).map(|it| it - minutes_up.unwrap_or(0)),
        }
    };
    Ok(ServerStats {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        playable,
        now,
        accounts,
        open_reports,
        step_ms: steps.length,
        steps: steps.starts().map(step).collect(),
    })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StatsQuery {
    /// How far back it goes: `day` unless given.
    #[param(value_type = Option<StatsSpan>, inline)]
    span: Option<String>,
}

/// Get figures of players, matches and health, now and over the last hour, day, week or month.
#[utoipa::path(tag = "server", security(("key" = ["stats"])), params(StatsQuery), responses(
    (status = 200, description = "The figures", body = ServerStats),
))]
#[get("/api/v1/server/stats")]
pub(crate) async fn get_server_stats(
    _: Authorized<scope::Stats>,
    query: web::Query<StatsQuery>,
    platform: web::Data<Platform>,
) -> Result<web::Json<ServerStats>, ApiError> {
    let span = given(query.span.as_deref()).map(|it| it.parse::<StatsSpan>()).transpose();
    let span = span.map_err(|why| Rejection::invalid_request(format!("`span`: {why}")))?;
    let steps = Steps::of(span.unwrap_or(StatsSpan::Day), clock::now());
    Ok(web::Json(read(&platform, steps).await?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIDNIGHT: Millis = 20_000 * 24 * 60 * MINUTE;

    #[test]
    fn only_whole_minutes_since_the_first_sample_are_watched() {
        let steps = Steps::of(StatsSpan::Day, MIDNIGHT + 70 * MINUTE + 5);
        assert_eq!(steps.starts().count(), 48);
        assert_eq!(steps.starts().last(), Some(MIDNIGHT + 60 * MINUTE));
        for (case, start, since, expected) in [
            ("ended at the first sample", 0, 30, None),
            ("holds the first sample", 0, 29, Some(1)),
            ("whole", 30, 29, Some(30)),
            ("still going on", 60, 29, Some(10)),
            ("no sample yet", 60, 70, Some(0)),
        ] {
            let found = steps.minutes_watched(MIDNIGHT + start * MINUTE, MIDNIGHT + since * MINUTE);
            assert_eq!(found, expected, "{case}");
        }
    }
}

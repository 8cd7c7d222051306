//! Making, changing, ending and deleting seasons.

use std::ops::RangeInclusive;

use madang_engine::GameRegistry;
use madang_platform::{
    ApiError, clock,
    records::{audit::Actor, packs, reservations::Metadata},
    sql::{On, Tx, from_json, sql},
};
use madang_protocol::{
    MatchResult, Millis, Rejection, SeasonName, Settings, daily::DAY, json, random_code,
};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{
    BOARD_PREFIX, ID_CHARS, Season, SeasonStatus, ServerSeason, find,
    rules::{OwnSettings, Points, Rules, Scoring, SeasonRooms},
};
use crate::{Rankings, generation::RankingLock, projection, sweep};

const SEASONS: i64 = 1000;
const UNFINISHED_SEASONS: i64 = 50;
/// How many matches, of any game, may have ended between a season's start and its making.
const EARLIER_MATCHES: u32 = 10_000;
/// A match's end is told by another machine's clock than its start.
const CLOCK_SLACK: Millis = 60 * 1000;
const YEAR: Millis = 366 * DAY;
const POINTS: RangeInclusive<i64> = -100..=100;
const DAILY_MATCHES: RangeInclusive<i64> = 1..=1000;
const USUAL_DAILY_MATCHES: i64 = 20;
const METADATA_BYTES: usize = 4096;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({
    "name": "Winter league", "game": "mafia", "settings": {"preset": "octopus"},
    "starts_at": 1_798_761_600_000_i64, "ends_at": 1_806_537_600_000_i64, "scoring": "points",
}))]
pub struct NewSeason {
    name: SeasonName,
    /// An `id` from `GET /games`.
    game: String,
    /// If it is past, the matches since then count too.
    starts_at: i64,
    ends_at: i64,
    /// A room with just these counts, even if the game does not rate them. So does a room with
    /// rated settings that agree with each field that is given here. Without it, any rated ones count.
    settings: Option<Settings>,
    /// Unless given, `rating`, or `points` if `points` is given or the settings are for one player.
    scoring: Option<Scoring>,
    /// Unless given, 3 for a win, 0 for a loss and -1 for leaving.
    points: Option<Points>,
    /// With `points`: how many of a player's matches in players' rooms count in one day, from 1 to
    /// 1,000. 20 unless given.
    daily_matches: Option<i64>,
    /// Unless given, `public`, or `reserved` if `metadata` is given.
    rooms: Option<SeasonRooms>,
    /// Only rooms whose own `metadata` has these fields, with these values, count.
    metadata: Option<Metadata>,
}

/// What is left out stays as it is. A time can change only while it is to come, and to one that is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Spring league"}))]
pub struct SeasonEdit {
    name: Option<SeasonName>,
    starts_at: Option<i64>,
    ends_at: Option<i64>,
}

fn refusal(field: &str, why: &str) -> Rejection {
    Rejection::invalid_request(format!("`{field}` {why}")).field(field)
}

fn check(field: &str, what: &str, it: i64, allowed: RangeInclusive<i64>) -> Result<(), Rejection> {
    if allowed.contains(&it) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    let reason = if it < least { "too_small" } else { "too_large" };
    Err(refusal(field, &format!("is {what} from {least} to {most}, not {it}")).reason(reason))
}

fn check_time(field: &str, at: Millis, earliest: Millis, now: Millis) -> Result<(), Rejection> {
    check(field, "in milliseconds since 1970,", at, earliest..=now + 10 * YEAR)
}

fn check_order(starts_at: Millis, ends_at: Millis) -> Result<(), Rejection> {
    if starts_at < ends_at {
        return Ok(());
    }
    Err(refusal("ends_at", "must be after `starts_at`").reason("too_small"))
}

impl NewSeason {
    fn checked(self, games: &GameRegistry, now: Millis) -> Result<Season, Rejection> {
        let Self { name, starts_at, ends_at, points, daily_matches, metadata, .. } = self;
        let game = games.find(&self.game)?;
        check_time("starts_at", starts_at, 0, now)?;
        check_time("ends_at", ends_at, now - YEAR, now)?;
        check_order(starts_at, ends_at)?;

        let plan = self.settings.as_ref().map(|it| game.plan_room(&it.0)).transpose()?;
        let is_solo = plan.as_ref().is_some_and(|plan| plan.is_solo());
        let settings = (self.settings.zip(plan)).map(|(given, plan)| OwnSettings {
            given: given.0,
            effective: plan.effective_settings,
        });

        let has_points = points.is_some() || daily_matches.is_some();
        let usual = if has_points || is_solo { Scoring::Points } else { Scoring::Rating };
        let scoring = self.scoring.unwrap_or(usual);
        if scoring == Scoring::Rating && has_points {
            return Err(refusal("scoring", "must be `points`, for `points` or `daily_matches`"));
        }
        if scoring == Scoring::Rating && is_solo {
            return Err(refusal("scoring", "must be `points`: these settings are for one player"));
        }
        let points = points.unwrap_or_default();
        for (field, it) in [
            ("points.win", points.win),
            ("points.loss", points.loss),
            ("points.leave", points.leave),
        ] {
            check(field, "a whole number", it, POINTS)?;
        }
        let daily_matches = daily_matches.unwrap_or(USUAL_DAILY_MATCHES);
        check("daily_matches", "a whole number", daily_matches, DAILY_MATCHES)?;

        let metadata = metadata.filter(|it| !it.0.is_empty());
        let usual = if metadata.is_some() { SeasonRooms::Reserved } else { SeasonRooms::Public };
        let rooms = self.rooms.unwrap_or(usual);
        if metadata.is_some() && rooms != SeasonRooms::Reserved {
            return Err(refusal("rooms", "must be `reserved`: players' rooms have no `metadata`"));
        }
        if json::to_string(&metadata).len() > METADATA_BYTES {
            return Err(refusal("metadata", &format!("has at most {METADATA_BYTES} bytes")));
        }

        let (id, rates_nothing) = (random_code(ID_CHARS), game.boards().is_empty());
        Ok(Season {
            board: format!("{BOARD_PREFIX}{id}"),
            id,
            name: name.to_string(),
            game: game.id().to_string(),
            starts_at,
            ends_at,
            rules: Rules {
                scoring,
                points,
                daily_matches,
                rooms,
                metadata,
                settings,
                rates_nothing,
            },
            final_at: None,
            final_position: None,
        })
    }
}

impl Season {
    /// The results of its game and its time with a position in `after + 1..=through`, in order.
    async fn earlier_results(
        &self,
        on: impl Into<On<'_>>,
        after: i64,
        through: i64,
    ) -> Result<Vec<(i64, MatchResult)>, ApiError> {
        // With a plain `m.position`, a planner may go through every match that there ever was.
        let rows: Vec<(i64, String)> = sql("SELECT m.position, r.body
             FROM match_results r JOIN ranked_matches m ON m.match_id = r.match_id
             WHERE r.ended_at >= ? AND m.position + 0 > ? AND m.position + 0 <= ? LIMIT ?")
        .bind(self.starts_at - CLOCK_SLACK)
        .bind(after)
        .bind(through)
        .bind(EARLIER_MATCHES + 1)
        .all(on)
        .await?;
        if rows.len() > EARLIER_MATCHES as usize {
            let detail = format!(
                "over {EARLIER_MATCHES} matches have ended since `starts_at`: give a later one"
            );
            return Err(Rejection::conflict("limit_reached", detail).field("starts_at").into());
        }
        let mut results = Vec::new();
        for (position, body) in rows {
            let result = from_json::<MatchResult>(&body).ok();
            results.extend(result.filter(|it| self.spans(&it.start)).map(|it| (position, it)));
        }
        results.sort_by_key(|(position, _)| *position);
        Ok(results)
    }

    async fn insert(&self, tx: &mut Tx) -> Result<(), ApiError> {
        let count = sql("SELECT COUNT(*), COUNT(final_at) FROM seasons");
        let (all, ended): (i64, i64) = count.one(&mut *tx).await?;
        if all >= SEASONS || all - ended >= UNFINISHED_SEASONS {
            let detail = format!(
                "a server has at most {SEASONS} seasons, and {UNFINISHED_SEASONS} that have not ended"
            );
            return Err(Rejection::conflict("limit_reached", detail).into());
        }
        sql("INSERT INTO seasons (id, board, name, game, starts_at, ends_at, rules)")
            .then("VALUES (?, ?, ?, ?, ?, ?, ?)")
            .bind(&self.id)
            .bind(&self.board)
            .bind(&self.name)
            .bind(&self.game)
            .bind(self.starts_at)
            .bind(self.ends_at)
            .bind(json::to_string(&self.rules))
            .run(tx)
            .await?;
        Ok(())
    }

    /// No match that has started changes its side of either time, so the standings stay right.
    fn edit(&mut self, edit: SeasonEdit, now: Millis) -> Result<Vec<&'static str>, Rejection> {
        let mut fields = Vec::new();
        if let Some(name) = edit.name {
            self.name = name.to_string();
            fields.push("name");
        }
        let is_final = self.final_at.is_some();
        for (field, held, wanted) in [
            ("starts_at", &mut self.starts_at, edit.starts_at),
            ("ends_at", &mut self.ends_at, edit.ends_at),
        ] {
            let Some(at) = wanted.filter(|at| *at != *held) else { continue };
            if is_final || *held <= now {
                let detail = format!("`{field}` has passed, and can no longer change");
                return Err(Rejection::conflict("season_time_passed", detail).field(field));
            }
            check_time(field, at, now, now)?;
            *held = at;
            fields.push(field);
        }
        check_order(self.starts_at, self.ends_at).map(|()| fields)
    }

    async fn update(&self, tx: &mut Tx) -> Result<(), ApiError> {
        let update = sql("UPDATE seasons SET name = ?, starts_at = ?, ends_at = ? WHERE id = ?");
        update
            .bind(&self.name)
            .bind(self.starts_at)
            .bind(self.ends_at)
            .bind(&self.id)
            .run(tx)
            .await?;
        Ok(())
    }
}

impl Rankings {
    /// Checks what a game cannot while it has only the id of a pack.
    async fn check_pack(&self, season: &Season) -> Result<(), ApiError> {
        let game = self.games.find(&season.game)?;
        let Some(OwnSettings { given, .. }) = &season.rules.settings else { return Ok(()) };
        if let Some(id) = given["pack"].as_str().filter(|_| game.library().is_some()) {
            let found = packs::find(&self.db, game.id(), id).await?.map(|(pack, _)| pack);
            game.plan_room(&packs::put_in(given, id, found)?)?;
        }
        Ok(())
    }

    pub async fn create_season(
        &self,
        by: &Actor,
        new: NewSeason,
    ) -> Result<ServerSeason, ApiError> {
        let season = new.checked(&self.games, clock::now())?;
        self.check_pack(&season).await?;
        // Most are read before the lock is taken, since on SQLite running matches wait for it.
        let progress = sql("SELECT applied FROM ranking_progress WHERE id = 1");
        let (seen,): (i64,) = progress.one(&self.db).await?;
        let mut earlier = season.earlier_results(&self.db, 0, seen).await?;

        let RankingLock { mut tx, applied, shown, latest } = RankingLock::acquire(&self.db).await?;
        season.insert(&mut tx).await?;
        if applied > seen {
            earlier.extend(season.earlier_results(&mut tx, seen, applied).await?);
        }
        let earlier: Vec<_> = earlier.iter().map(|(position, it)| (*position, it)).collect();
        let standing = projection::without_struck(&mut tx, &earlier).await?;
        season.apply(&mut tx, &self.games, shown, &standing).await?;
        if latest != shown && !earlier.is_empty() {
            // A rebuild may have passed these matches, so it must not finish.
            let overtake = sql("UPDATE ranking_progress SET last_edition = ? WHERE id = 1");
            overtake.bind(latest + 1).run(&mut tx).await?;
        }
        let details = json!({"name": season.name, "game": season.game});
        by.audit(&mut tx, "season.created", &season.id, details).await?;
        tx.commit().await?;
        Ok(season.into())
    }

    pub async fn edit_season(
        &self,
        by: &Actor,
        id: &str,
        edit: SeasonEdit,
    ) -> Result<ServerSeason, ApiError> {
        let RankingLock { mut tx, .. } = RankingLock::acquire(&self.db).await?;
        let mut season = find(&mut tx, id).await?;
        let fields = season.edit(edit, clock::now())?;
        season.update(&mut tx).await?;
        by.audit(&mut tx, "season.changed", &season.id, json!({"fields": fields})).await?;
        tx.commit().await?;
        Ok(season.into())
    }

    /// Moves a running season's end to now. One that is past its end stays as it is.
    pub async fn end_season(&self, by: &Actor, id: &str) -> Result<ServerSeason, ApiError> {
        let RankingLock { mut tx, .. } = RankingLock::acquire(&self.db).await?;
        let (mut season, now) = (find(&mut tx, id).await?, clock::now());
        match season.status(now) {
            SeasonStatus::Upcoming => {
                let detail = "the season has not started: delete it instead";
                return Err(Rejection::conflict("season_not_started", detail).into());
            }
            SeasonStatus::Running => {
                season.ends_at = now.max(season.starts_at + 1);
                season.update(&mut tx).await?;
                by.audit(&mut tx, "season.ended", &season.id, json!({})).await?;
                tx.commit().await?;
            }
            SeasonStatus::Closing | SeasonStatus::Ended => {}
        }
        Ok(season.into())
    }

    /// Its standings and trophies go with it.
    pub async fn delete_season(&self, by: &Actor, id: &str) -> Result<(), ApiError> {
        let RankingLock { mut tx, shown, .. } = RankingLock::acquire(&self.db).await?;
        let season = find(&mut tx, id).await?;
        for statement in
            ["DELETE FROM seasons WHERE board = ?", "DELETE FROM season_unlisted WHERE board = ?"]
        {
            sql(statement).bind(&season.board).run(&mut tx).await?;
        }
        by.audit(&mut tx, "season.deleted", &season.id, json!({"name": season.name})).await?;
        tx.commit().await?;
        if let Err(error) = sweep::season(&self.db, shown, &season.board).await {
            tracing::warn!(%error, "a deleted season's rows stay, unseen, until the next rebuild");
        }
        Ok(())
    }
}

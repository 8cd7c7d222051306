//! What results do to a season's standings.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use madang_engine::GameRegistry;
use madang_platform::sql::{LIST_CHUNK, On, SqlError, Tx, sql};
use madang_protocol::{
    Contest, MatchResult, Millis, PlayerId, Review, Seat, Seats, Side, daily::day_ends_at,
};

use super::{
    Season,
    membership::{SiteMatches, spanning},
    rules::{Rules, Scoring},
};
use crate::{boards::Entries, generation::Generation, matches::is_hidden, ratings::Ratings};

/// One player in one season.
#[derive(Default)]
pub struct Tally {
    pub played: i64,
    pub won: i64,
    points: i64,
    day_ends_at: Millis,
    day_matches: i64,
}

impl Tally {
    fn count(&mut self, result: &MatchResult, seat: usize) {
        self.played += 1;
        self.won += i64::from(result.seat_outcome(seat).won);
    }

    /// Gives the new total, or `None` if the player has had their matches for the day.
    fn add_points(
        &mut self,
        rules: &Rules,
        result: &MatchResult,
        seat: usize,
        is_limited: bool,
    ) -> Option<i64> {
        if is_limited {
            let day_ends_at = day_ends_at(result.ended_at);
            if day_ends_at > self.day_ends_at {
                (self.day_ends_at, self.day_matches) = (day_ends_at, 0);
            }
            if self.day_matches >= rules.daily_matches {
                return None;
            }
            self.day_matches += 1;
        }
        let outcome = result.seat_outcome(seat);
        self.points += match (outcome.left || result.review.left_early(seat), outcome.won) {
            (true, _) => rules.points.leave,
            (false, true) => rules.points.win,
            (false, false) => rules.points.loss,
        };
        Some(self.points)
    }
}

/// Those who took part, or of a match that was not really played only those who left it early.
pub fn scored_people(result: &MatchResult) -> Vec<(usize, &PlayerId)> {
    let is_scored = |seat: usize| {
        !result.outcome.abandoned
            && !result.review.is_void_for(seat)
            && (result.review.unrated.is_none() || result.review.left_early(seat))
    };
    result.people().filter(|(seat, _)| is_scored(*seat)).collect()
}

/// The game's own sides, or else the winners against the others who played. `None` if nobody beat anybody.
pub fn contest_of(result: &MatchResult) -> Option<Contest> {
    result.score.contest.clone().or_else(|| {
        let Review { idle, narrator, .. } = result.review;
        let side = |won: bool| {
            let seats = Seat::all(result.start.players.len())
                .filter(|&seat| !idle.contains(seat) && narrator != Some(seat))
                .filter(|seat| result.seat_outcome(seat.index()).won == won);
            Side { seats: seats.collect::<Seats>(), rank: if won { 1 } else { 2 }, position: None }
        };
        let sides = vec![side(true), side(false)];
        let has_both = sides.iter().all(|side| !side.seats.is_empty());
        has_both.then(|| Contest { board: String::new(), sides })
    })
}

/// Applies results that are not struck, each with its position, to the seasons that they count in.
pub async fn apply(
    tx: &mut Tx,
    games: &GameRegistry,
    generation: Generation,
    results: &[(i64, &MatchResult)],
) -> Result<(), SqlError> {
    let starts: Vec<_> = results.iter().map(|(_, result)| &result.start).collect();
    for season in spanning(&mut *tx, &starts).await? {
        season.apply(tx, games, generation, results).await?;
    }
    Ok(())
}

impl Season {
    /// Gives how many of the results belong to it.
    pub(super) async fn apply(
        &self,
        tx: &mut Tx,
        games: &GameRegistry,
        generation: Generation,
        results: &[(i64, &MatchResult)],
    ) -> Result<usize, SqlError> {
        let mut own: Vec<&MatchResult> = Vec::new();
        for &(position, result) in results {
            if self.takes(position) && self.spans(&result.start) && !result.outcome.abandoned {
                own.push(result);
            }
        }
        let starts: Vec<_> = own.iter().map(|result| &result.start).collect();
        let sites = SiteMatches::among(&mut *tx, &starts).await?;
        own.retain(|result| self.admits(games, &result.start, &sites));
        if own.is_empty() {
            return Ok(0);
        }
        let contests: Vec<_> = own.iter().map(|result| self.contest(result)).collect();
        let mut rated = Vec::new();
        let mut people = BTreeSet::new();
        for (&result, contest) in own.iter().zip(&contests) {
            rated.extend(contest.as_ref().map(|contest| (result, contest)));
            people.extend(result.people().map(|(_, player_id)| player_id));
        }
        let mut ratings = Ratings::load_for(tx, generation, &rated).await?;
        let mut tallies = self.tallies(&mut *tx, generation, &Vec::from_iter(people)).await?;

        let mut entries = Entries::default();
        for (&result, contest) in own.iter().zip(&contests) {
            // A site says who meets whom and how often, so its rooms need no guard against farming.
            let is_limited = sites.get(&result.start).is_none();
            let changes = contest.as_ref().map(|it| ratings.rate_as(result, it, is_limited));
            let public_id = (!is_hidden(games, &result.start)).then_some(&result.start.match_id);
            for (seat, player_id) in scored_people(result) {
                let tally = tallies.entry(player_id.clone()).or_default();
                let value = match self.rules.scoring {
                    Scoring::Points => tally.add_points(&self.rules, result, seat, is_limited),
                    Scoring::Rating => changes.as_ref().and_then(|it| Some(it.get(&seat)?.after)),
                };
                if let Some(value) = value {
                    tally.count(result, seat);
                    let (scale, at) = (self.scale(), result.ended_at);
                    entries.standing(scale, (&self.board, value), player_id, at, public_id);
                }
            }
        }

        ratings.save(tx, generation).await?;
        self.save_tallies(tx, generation, &tallies).await?;
        let unlisted = self.unlisted_at_the_end(tx).await?;
        entries.save_as(tx, generation, unlisted.as_ref()).await?;
        keep_replays(tx, &own).await?;
        Ok(own.len())
    }

    /// The match as this season's ratings see it, if it has ratings.
    fn contest(&self, result: &MatchResult) -> Option<Contest> {
        let contest = contest_of(result).filter(|_| self.rules.scoring == Scoring::Rating)?;
        Some(Contest { board: self.board.clone(), ..contest })
    }

    /// `None` until the standings are final.
    async fn unlisted_at_the_end(&self, tx: &mut Tx) -> Result<Option<HashSet<String>>, SqlError> {
        if self.final_at.is_none() {
            return Ok(None);
        }
        let unlisted = sql("SELECT player_id FROM season_unlisted WHERE board = ?");
        let rows: Vec<(String,)> = unlisted.bind(&self.board).all(tx).await?;
        Ok(Some(rows.into_iter().map(|(id,)| id).collect()))
    }

    pub(super) async fn tallies(
        &self,
        on: impl Into<On<'_>>,
        generation: Generation,
        players: &[&PlayerId],
    ) -> Result<BTreeMap<PlayerId, Tally>, SqlError> {
        let (mut on, mut tallies) = (on.into(), BTreeMap::new());
        for chunk in players.chunks(LIST_CHUNK) {
            let rows: Vec<(String, i64, i64, i64, Millis, i64)> =
                sql("SELECT player_id, played, won, points, day_ends_at, day_matches")
                    .then("FROM season_players WHERE edition = ? AND board = ? AND player_id IN")
                    .bind(generation)
                    .bind(&self.board)
                    .list(chunk.iter().copied())
                    .all(on.again())
                    .await?;
            for (id, played, won, points, day_ends_at, day_matches) in rows {
                let tally = Tally { played, won, points, day_ends_at, day_matches };
                tallies.insert(PlayerId::from(id), tally);
            }
        }
        Ok(tallies)
    }

    async fn save_tallies(
        &self,
        tx: &mut Tx,
        generation: Generation,
        tallies: &BTreeMap<PlayerId, Tally>,
    ) -> Result<(), SqlError> {
        let begun: Vec<_> = tallies.iter().filter(|(_, tally)| tally.played > 0).collect();
        for chunk in begun.chunks(LIST_CHUNK) {
            let rows = chunk.iter().map(|&(player_id, tally)| {
                [
                    generation.into(),
                    player_id.into(),
                    (&self.board).into(),
                    tally.played.into(),
                    tally.won.into(),
                    tally.points.into(),
                    tally.day_ends_at.into(),
                    tally.day_matches.into(),
                ]
            });
            sql("REPLACE INTO season_players")
                .then("(edition, player_id, board, played, won, points, day_ends_at, day_matches)")
                .then("VALUES")
                .rows(rows)
                .run(&mut *tx)
                .await?;
        }
        Ok(())
    }
}

/// A league's match stays on show as a rated one does, though no public board takes it.
async fn keep_replays(tx: &mut Tx, results: &[&MatchResult]) -> Result<(), SqlError> {
    let is_only_here = |it: &MatchResult| it.unrated_for_all().is_some() && it.people().count() > 1;
    let ids = results.iter().filter(|it| is_only_here(it)).map(|it| it.start.match_id.as_str());
    let ids: Vec<_> = ids.collect();
    for chunk in ids.chunks(LIST_CHUNK) {
        let keep = sql("UPDATE replays SET ranked = TRUE WHERE match_id IN");
        keep.list(chunk.iter().copied()).run(&mut *tx).await?;
    }
    Ok(())
}

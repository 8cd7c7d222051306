//! Skill ratings: which matches are rated, and where the ratings are kept.

#[cfg(test)]
mod farmers;
mod gains;
#[cfg(test)]
mod league;
mod rate;
mod skill;

use std::collections::{BTreeMap, BTreeSet};

use madang_platform::sql::{Db, LIST_CHUNK, On, SqlError, Tx, from_json, sql};
use madang_protocol::{Contest, MatchResult, Millis, PlayerId, Side, json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::{gains::Gains, skill::Skill};
use crate::generation::Generation;

/// What a match did to a player's rating, in points.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct RatingChange {
    #[schema(example = "mafia")]
    pub board: String,
    #[schema(example = 1500)]
    pub before: i64,
    #[schema(example = 1531)]
    pub after: i64,
    /// There, as true, if they gained less for having won much from these players, or from new ones.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub capped: bool,
}

/// A player's skill on one board, or what a side's position is worth there.
#[derive(Default)]
pub struct Rating {
    holder: String,
    pub board: String,
    pub rating: f64,
    pub uncertainty: f64,
    pub matches: i64,
    /// When the first of those ended, or 0 if 0.1.0 started it.
    since: Millis,
    gains: Gains,
}

impl Rating {
    fn skill(&self) -> Skill {
        Skill { rating: self.rating, uncertainty: self.uncertainty }
    }

    fn set_skill(&mut self, skill: Skill) {
        (self.rating, self.uncertainty) = (skill.rating, skill.uncertainty);
    }
}

pub fn points(figure: f64) -> i64 {
    figure.round() as i64
}

pub async fn of_player(
    db: &Db,
    generation: Generation,
    id: &PlayerId,
) -> Result<Vec<Rating>, SqlError> {
    read(db.into(), generation, &[id.as_str()]).await
}

async fn read(
    on: On<'_>,
    generation: Generation,
    holders: &[&str],
) -> Result<Vec<Rating>, SqlError> {
    type Row = (String, String, f64, f64, i64, Millis, Option<String>);
    let rows: Vec<Row> =
        sql("SELECT holder, board, rating, uncertainty, matches, since, gains FROM ratings")
            .then("WHERE edition = ? AND holder IN")
            .bind(generation)
            .list(holders.iter().copied())
            .then("ORDER BY holder, board")
            .all(on)
            .await?;
    let ratings =
        rows.into_iter().map(|(holder, board, rating, uncertainty, matches, since, gains)| {
            let gains = gains.as_deref().map(from_json).transpose()?.unwrap_or_default();
            Ok(Rating { holder, board, rating, uncertainty, matches, since, gains })
        });
    ratings.collect()
}

/// The match as the ratings see it, if they count it.
fn contest(result: &MatchResult) -> Option<&Contest> {
    result.score.contest.as_ref().filter(|_| result.unrated_for_all().is_none())
}

fn members<'a>(result: &'a MatchResult, side: &Side) -> Vec<(usize, &'a str)> {
    let is_member = |index: usize| side.seats.iter().any(|seat| seat.index() == index);
    let members = result.people().filter(|(seat, _)| is_member(*seat));
    members.map(|(seat, player_id)| (seat, player_id.as_str())).collect()
}

/// The ratings that a batch of results needs, by holder and board.
#[derive(Default)]
pub struct Ratings {
    all: BTreeMap<(String, String), Rating>,
    changed: BTreeSet<(String, String)>,
}

impl Ratings {
    pub async fn load(
        tx: &mut Tx,
        generation: Generation,
        results: &[&MatchResult],
    ) -> Result<Self, SqlError> {
        let rated: Vec<_> = results.iter().filter_map(|&it| Some((it, contest(it)?))).collect();
        Self::load_for(tx, generation, &rated).await
    }

    /// For results that are to be [rated as](Self::rate_as) these contests.
    pub async fn load_for(
        tx: &mut Tx,
        generation: Generation,
        rated: &[(&MatchResult, &Contest)],
    ) -> Result<Self, SqlError> {
        let mut holders = BTreeSet::new();
        for &(result, contest) in rated {
            for side in &contest.sides {
                holders.extend(members(result, side).into_iter().map(|(_, id)| id));
                holders.extend(side.position.as_deref());
            }
        }
        let mut ratings = Self::default();
        for chunk in Vec::from_iter(holders).chunks(LIST_CHUNK) {
            for rating in read((&mut *tx).into(), generation, chunk).await? {
                ratings.all.insert((rating.holder.clone(), rating.board.clone()), rating);
            }
        }
        Ok(ratings)
    }

    fn get(&self, holder: &str, board: &str) -> Option<&Rating> {
        self.all.get(&(holder.into(), board.into()))
    }

    /// The rating, to be given its new skill. `since` is for one that this match begins.
    fn count_match(&mut self, holder: &str, board: &str, since: Millis) -> &mut Rating {
        let key = (holder.to_owned(), board.to_owned());
        self.changed.insert(key.clone());
        let rating = self.all.entry(key).or_insert_with_key(|(holder, board)| Rating {
            holder: holder.clone(),
            board: board.clone(),
            since,
            ..Rating::default()
        });
        rating.matches += 1;
        rating
    }

    pub async fn save(self, tx: &mut Tx, generation: Generation) -> Result<(), SqlError> {
        let changed: Vec<_> = self.changed.iter().filter_map(|key| self.all.get(key)).collect();
        for chunk in changed.chunks(LIST_CHUNK) {
            let rows = chunk.iter().map(|it| {
                let (holder, board) = ((&it.holder).into(), (&it.board).into());
                let (rating, uncertainty) = (it.rating.into(), it.uncertainty.into());
                let (matches, gains) = (it.matches.into(), json::to_string(&it.gains).into());
                [
                    generation.into(),
                    holder,
                    board,
                    rating,
                    uncertainty,
                    matches,
                    it.since.into(),
                    gains,
                ]
            });
            sql("INSERT INTO ratings")
                .then("(edition, holder, board, rating, uncertainty, matches, since, gains) VALUES")
                .rows(rows)
                .ending(
                    "ON CONFLICT DO UPDATE SET rating = excluded.rating, gains = excluded.gains,
                         uncertainty = excluded.uncertainty, matches = excluded.matches",
                    "ON DUPLICATE KEY UPDATE rating = VALUES(rating), gains = VALUES(gains),
                         uncertainty = VALUES(uncertainty), matches = VALUES(matches)",
                )
                .run(&mut *tx)
                .await?;
        }
        Ok(())
    }
}

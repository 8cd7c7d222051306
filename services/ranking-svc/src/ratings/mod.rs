//! Skill ratings: which matches are rated, and where the ratings are kept.

#[cfg(test)]
mod league;
mod skill;

use std::collections::{BTreeMap, BTreeSet};

use madang_platform::sql::{Db, LIST_CHUNK, On, SqlError, Tx, sql};
use madang_protocol::{Contest, MatchResult, PlayerId, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::skill::{Member, NEW_PLAYER, NEW_POSITION, Skill, Team};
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
}

/// A player's skill on one board, or what a side's position is worth there.
pub struct Rating {
    holder: String,
    pub board: String,
    pub rating: f64,
    pub uncertainty: f64,
    pub matches: i64,
}

madang_platform::from_row!(Rating { holder, board, rating, uncertainty, matches });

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
    sql("SELECT holder, board, rating, uncertainty, matches FROM ratings")
        .then("WHERE edition = ? AND holder IN")
        .bind(generation)
        .list(holders.iter().copied())
        .then("ORDER BY holder, board")
        .all(on)
        .await
}

/// The match as the ratings see it, if they count it.
fn contest(result: &MatchResult) -> Option<&Contest> {
    let has_bots = result.start.players.iter().any(|player| player.bot);
    result.score.contest.as_ref().filter(|_| !has_bots && !result.outcome.abandoned)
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
        let mut holders = BTreeSet::new();
        for result in results {
            for side in contest(result).into_iter().flat_map(|contest| &contest.sides) {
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

    /// Rates a match, and gives the changes by seat: none if it is not one that is rated.
    pub fn rate(&mut self, result: &MatchResult) -> BTreeMap<usize, RatingChange> {
        let mut changes = BTreeMap::new();
        let Some(Contest { board, sides }) = contest(result) else { return changes };
        let team = |side: &Side| Team {
            members: (members(result, side).into_iter())
                .map(|(seat, id)| Member {
                    skill: self.skill(id, board).unwrap_or(NEW_PLAYER),
                    left: result.seat_outcome(seat).left,
                })
                .collect(),
            offset: side.position.as_ref().map(|it| self.skill(it, board).unwrap_or(NEW_POSITION)),
            rank: side.rank,
        };
        let before: Vec<_> = sides.iter().map(team).collect();
        for ((side, before), after) in sides.iter().zip(&before).zip(skill::rate(&before)) {
            let skills = before.members.iter().zip(after.members);
            for ((seat, id), (old, new)) in members(result, side).into_iter().zip(skills) {
                let (before, after) = (points(old.skill.rating), points(new.skill.rating));
                changes.insert(seat, RatingChange { board: board.clone(), before, after });
                self.set(id, board, new.skill);
            }
            if let Some((position, offset)) = side.position.as_ref().zip(after.offset) {
                self.set(position, board, offset);
            }
        }
        changes
    }

    fn skill(&self, holder: &str, board: &str) -> Option<Skill> {
        let Rating { rating, uncertainty, .. } = self.all.get(&(holder.into(), board.into()))?;
        Some(Skill { rating: *rating, uncertainty: *uncertainty })
    }

    fn set(&mut self, holder: &str, board: &str, Skill { rating, uncertainty }: Skill) {
        let key = (holder.to_owned(), board.to_owned());
        let matches = self.all.get(&key).map_or(0, |old| old.matches) + 1;
        let (holder, board) = key.clone();
        self.all.insert(key.clone(), Rating { holder, board, rating, uncertainty, matches });
        self.changed.insert(key);
    }

    pub async fn save(self, tx: &mut Tx, generation: Generation) -> Result<(), SqlError> {
        let changed: Vec<_> = self.changed.iter().filter_map(|key| self.all.get(key)).collect();
        for chunk in changed.chunks(LIST_CHUNK) {
            let rows = chunk.iter().map(|it| {
                let (holder, board) = ((&it.holder).into(), (&it.board).into());
                let (rating, uncertainty) = (it.rating.into(), it.uncertainty.into());
                [generation.into(), holder, board, rating, uncertainty, it.matches.into()]
            });
            sql(
                "INSERT INTO ratings (edition, holder, board, rating, uncertainty, matches) VALUES",
            )
            .rows(rows)
            .ending(
                "ON CONFLICT DO UPDATE SET rating = excluded.rating,
                         uncertainty = excluded.uncertainty, matches = excluded.matches",
                "ON DUPLICATE KEY UPDATE rating = VALUES(rating),
                         uncertainty = VALUES(uncertainty), matches = VALUES(matches)",
            )
            .run(&mut *tx)
            .await?;
        }
        Ok(())
    }
}

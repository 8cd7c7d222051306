//! What one match does to the ratings of those who played it.

use std::collections::BTreeMap;

use madang_protocol::{Contest, MatchResult, Side};

use super::{
    RatingChange, Ratings, contest,
    gains::{DAY, Opponent},
    members, points,
    skill::{self, Member, NEW_PLAYER, NEW_POSITION, Skill, Team},
};

/// A player is new on a board until they have this many matches there, the first a day ago.
const SETTLED_MATCHES: i64 = 5;

/// A side, with the seats and ids of those on it who are compared.
struct Lineup<'a> {
    side: &'a Side,
    players: Vec<(usize, &'a str)>,
}

/// A player's skill after the match, before any cap.
struct Update<'a> {
    seat: usize,
    id: &'a str,
    skill: Skill,
    /// Those whom they beat if they gain, and else those who beat them.
    opponents: Vec<Opponent<'a>>,
}

impl Ratings {
    /// Rates a match, and gives the changes by seat: none for those whom it does not rate.
    pub fn rate(&mut self, result: &MatchResult) -> BTreeMap<usize, RatingChange> {
        let has_caps = result.start.terms.is_some();
        contest(result).map_or_else(BTreeMap::new, |it| self.rate_as(result, it, has_caps))
    }

    /// The same on any board, whatever the match's terms say of the game's own.
    pub fn rate_as(
        &mut self,
        result: &MatchResult,
        Contest { board, sides }: &Contest,
        has_caps: bool,
    ) -> BTreeMap<usize, RatingChange> {
        let review = &result.review;
        let mut lineups: Vec<_> =
            sides.iter().map(|side| Lineup { side, players: members(result, side) }).collect();
        let (mut updates, mut offsets) = (Vec::new(), Vec::new());
        if !review.early_leavers.is_empty() {
            (updates, _) = self.compare(result, board, &lineups);
            updates.retain(|update| review.left_early(update.seat));
            lineups.iter_mut().for_each(|it| it.players.retain(|(at, _)| !review.left_early(*at)));
            lineups.retain(|lineup| !lineup.players.is_empty());
        }
        if review.unrated.is_none() {
            let stayed;
            (stayed, offsets) = self.compare(result, board, &lineups);
            updates.extend(stayed);
        }

        let changes: BTreeMap<_, _> = updates
            .into_iter()
            .map(|it| (it.seat, self.apply(result, board, it, has_caps)))
            .collect();
        // Matches that are thrown must not teach what a side is worth.
        if !changes.values().any(|change| change.capped) {
            for (position, offset) in offsets {
                self.count_match(position, board, 0).set_skill(offset);
            }
        }
        changes
    }

    /// What the match makes of each player's skill, and of each position's worth.
    fn compare<'a>(
        &self,
        result: &MatchResult,
        board: &str,
        lineups: &[Lineup<'a>],
    ) -> (Vec<Update<'a>>, Vec<(&'a str, Skill)>) {
        let skill_of = |holder: &str, usual| self.get(holder, board).map_or(usual, |it| it.skill());
        let member = |&(seat, id): &(usize, &str)| Member {
            skill: skill_of(id, NEW_PLAYER),
            left: result.seat_outcome(seat).left || result.review.left_early(seat),
        };
        let team = |Lineup { side, players }: &Lineup| Team {
            members: players.iter().map(member).collect(),
            offset: side.position.as_ref().map(|position| skill_of(position, NEW_POSITION)),
            rank: side.rank,
        };
        let opponent = |&(_, id): &(usize, &'a str)| {
            let is_settled = self.get(id, board).is_some_and(|rating| {
                rating.matches >= SETTLED_MATCHES && result.ended_at - rating.since >= DAY
            });
            Opponent { id, is_new: !is_settled }
        };

        let before: Vec<_> = lineups.iter().map(team).collect();
        let (mut updates, mut offsets) = (Vec::new(), Vec::new());
        for ((own, before), after) in lineups.iter().zip(&before).zip(skill::rate(&before)) {
            let skills = before.members.iter().zip(after.members);
            for (&(seat, id), (old, Member { skill, .. })) in own.players.iter().zip(skills) {
                let gains = skill.rating > old.skill.rating;
                let opponents = (lineups.iter().filter(|it| it.side.rank != own.side.rank))
                    .filter(|it| (it.side.rank > own.side.rank) == gains)
                    .flat_map(|it| it.players.iter().map(opponent));
                updates.push(Update { seat, id, skill, opponents: opponents.collect() });
            }
            offsets.extend(own.side.position.as_deref().zip(after.offset));
        }
        (updates, offsets)
    }

    fn apply(
        &mut self,
        result: &MatchResult,
        board: &str,
        update: Update,
        has_caps: bool,
    ) -> RatingChange {
        let Update { id, mut skill, opponents, .. } = update;
        let now = result.ended_at;
        let before = self.get(id, board).map_or(NEW_PLAYER.rating, |it| it.rating);
        let since = if result.start.terms.is_some() { now } else { 0 };
        let rating = self.count_match(id, board, since);
        let (change, mut excess) = (skill.rating - before, 0.0);
        if has_caps {
            if change > 0.0 {
                excess = rating.gains.win(change, &opponents, now);
            } else {
                rating.gains.lose(-change, &opponents, now);
            }
            rating.gains.prune(now);
        }
        skill.rating -= excess;
        rating.set_skill(skill);
        let (before, after) = (points(before), points(skill.rating));
        RatingChange { board: board.to_owned(), before, after, capped: excess > 0.0 }
    }
}

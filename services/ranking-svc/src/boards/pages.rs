//! Reading a list: its top, what follows a cursor, and the rows around a player.

use madang_platform::sql::{Db, Query, SqlError, sql};
use madang_protocol::{MatchId, Page, PlayerId};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    counts::{RowRank, rank_of},
    order::{self, Scale},
    rows::{self, Row},
};
use crate::generation::Generation;

/// A player on a leaderboard.
#[derive(Debug, Serialize, ToSchema)]
pub struct LeaderboardRow {
    /// From 1. Of equal times the earlier leads, and equal ratings or points share a rank.
    #[schema(example = 1)]
    pub rank: i64,
    pub player_id: PlayerId,
    #[schema(example = "민지")]
    pub nickname: String,
    /// The operator's site vouches for the name.
    #[schema(example = false)]
    pub verified: bool,
    /// Milliseconds or points, as the board's `kind` or the season's `scoring` says.
    #[schema(example = 14_250)]
    pub value: i64,
    /// The match that set the time, or last changed the rating. Null if it is private.
    #[schema(required)]
    pub match_id: Option<MatchId>,
    /// Only on a season's board: how many of their matches have counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub played: Option<i64>,
    /// Only on a season's board: how many of those they won.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub won: Option<i64>,
    /// The id of the trophy that a season gave them, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub trophy: Option<&'static str>,
}

/// One board in one period.
pub struct List {
    pub generation: Generation,
    pub name: String,
    pub kind: Scale,
}

/// A player's own row on a list.
pub struct Placing {
    pub value: i64,
    /// `None` while they are kept off the boards.
    pub rank: Option<i64>,
    pub match_id: Option<MatchId>,
}

struct NamedRow {
    place: String,
    player_id: String,
    score: i64,
    match_id: Option<String>,
    nickname: Option<String>,
    verified: Option<bool>,
}

madang_platform::from_row!(NamedRow { place, player_id, score, match_id, nickname, verified });

const NAMED_ROWS: &str = "SELECT r.place, r.player_id, r.score, r.match_id,
        (SELECT p.nickname FROM players p WHERE p.id = r.player_id) AS nickname,
        (SELECT p.verified FROM players p WHERE p.id = r.player_id) AS verified
    FROM board_rows r WHERE r.edition = ? AND r.list = ? AND r.listed = 1";

impl List {
    /// Gives values to `edition = ? AND list = ?`.
    pub(super) fn bind(&self, query: Query) -> Query {
        query.bind(self.generation).bind(&self.name)
    }

    /// Adds the place of a player who is on the list, and null for any other.
    fn then_place_of(&self, query: Query, player_id: &PlayerId) -> Query {
        // With `listed = 1`, a planner may look for the player all through the list.
        let place = "(SELECT o.place FROM board_rows o
            WHERE o.edition = ? AND o.list = ? AND o.player_id = ? AND o.listed + 0 = 1)";
        self.bind(query.then(place)).bind(player_id)
    }

    /// The rows after `place`, or from the top.
    pub async fn page(
        &self,
        db: &Db,
        place: Option<&str>,
        limit: u32,
    ) -> Result<Page<LeaderboardRow>, SqlError> {
        let after = self.bind(sql(NAMED_ROWS)).then("AND r.place > ? ORDER BY r.place LIMIT ?");
        let rows = after.bind(place.unwrap_or("")).bind(limit + 1).all(db).await?;
        self.ranked(db, rows, limit).await
    }

    /// A page with the player in its middle. It is empty if they are not on the list.
    pub async fn around(
        &self,
        db: &Db,
        player_id: &PlayerId,
        limit: u32,
    ) -> Result<Page<LeaderboardRow>, SqlError> {
        let mut rows: Vec<NamedRow> = self.neighbours(player_id, limit).all(db).await?;
        rows.sort_unstable_by(|one, other| one.place.cmp(&other.place));
        match rows.iter().position(|row| row.player_id == player_id.as_str()) {
            Some(above) if above < limit as usize / 2 => self.page(db, None, limit).await,
            _ => self.ranked(db, rows, limit).await,
        }
    }

    /// Half a page from above the player, and the rest from them on, in one round trip.
    pub(crate) fn neighbours(&self, player_id: &PlayerId, limit: u32) -> Query {
        let query = self.bind(sql("SELECT * FROM (").then(NAMED_ROWS)).then("AND r.place <");
        let query = self.then_place_of(query, player_id);
        let query = query.then("ORDER BY r.place DESC LIMIT ?) above").bind(limit / 2);
        let query = self.bind(query.then("UNION ALL SELECT * FROM (").then(NAMED_ROWS));
        let query = self.then_place_of(query.then("AND r.place >="), player_id);
        query.then("ORDER BY r.place LIMIT ?) onward").bind(limit + 1 - limit / 2)
    }

    pub async fn placing(&self, db: &Db, id: &PlayerId) -> Result<Option<Placing>, SqlError> {
        let own = self.bind(rows::of_players().list([id]).then("AND edition = ? AND list = ?"));
        let Some(row) = own.optional::<Row>(db).await? else { return Ok(None) };
        let mut rank = None;
        if row.listed {
            rank = Some(rank_of(db, self, row.score, &row.place).await?.rank);
        }
        let (value, match_id) = (self.kind.value(row.score), row.match_id.map(Into::into));
        Ok(Some(Placing { value, rank, match_id }))
    }

    /// `rows` follow one another on the list, and have one to spare if there are more.
    async fn ranked(
        &self,
        db: &Db,
        mut rows: Vec<NamedRow>,
        limit: u32,
    ) -> Result<Page<LeaderboardRow>, SqlError> {
        let has_more = rows.len() > limit as usize;
        rows.truncate(limit as usize);
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
            return Ok(Page { items: Vec::new(), next_cursor: None });
        };
        let next_cursor = has_more.then(|| order::cursor(last.score, &last.place));
        let RowRank { mut rank, mut next_rank } =
            rank_of(db, self, first.score, &first.place).await?;

        let (first_score, mut last_score) = (first.score, None);
        let shares_ranks = self.kind != Scale::Time;
        let row = |NamedRow { player_id, score, match_id, nickname, verified, .. }| {
            if let Some(above) = last_score.replace(score) {
                if !shares_ranks || score != above {
                    rank = next_rank;
                }
                // Those who share the first row's rank are counted already.
                next_rank += i64::from(!shares_ranks || score != first_score);
            }
            let (value, match_id) = (self.kind.value(score), match_id.map(Into::into));
            // A player who was deleted an instant ago has no name.
            let (player_id, nickname, verified) = (player_id.into(), nickname?, verified?);
            let (played, won, trophy) = (None, None, None);
            Some(LeaderboardRow {
                rank,
                player_id,
                nickname,
                verified,
                value,
                match_id,
                played,
                won,
                trophy,
            })
        };
        Ok(Page { items: rows.into_iter().filter_map(row).collect(), next_cursor })
    }
}

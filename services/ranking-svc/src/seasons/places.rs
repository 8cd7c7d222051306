//! Where players stand in seasons, and the trophies that follow from it.

use std::collections::HashSet;

use madang_engine::{Text, text};
use madang_platform::sql::{Db, LIST_CHUNK, On, SqlError, sql};
use madang_protocol::{Millis, PlayerId};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Season, SeasonLink, read, rules::Scoring, select};
use crate::{boards::LeaderboardRow, generation::Generation};

/// The ids of the trophies for the first three ranks.
const TROPHIES: [&str; 3] = ["season-first", "season-second", "season-third"];

/// Each one's id, name and description.
pub fn trophy_texts() -> [(&'static str, Text, Text); 3] {
    let [first, second, third] = TROPHIES;
    [
        (
            first,
            text("Season Champion", "시즌 우승"),
            text("Finish a season in first place.", "시즌을 1위로 마치세요."),
        ),
        (
            second,
            text("Season Runner-up", "시즌 준우승"),
            text("Finish a season in second place.", "시즌을 2위로 마치세요."),
        ),
        (
            third,
            text("Season Third Place", "시즌 3위"),
            text("Finish a season in third place.", "시즌을 3위로 마치세요."),
        ),
    ]
}

/// A player's place in one season.
#[derive(Serialize, ToSchema)]
pub struct SeasonPlace {
    pub season: SeasonLink,
    scoring: Scoring,
    /// When the standings became final. Null until they have.
    #[schema(required, value_type = Option<i64>)]
    pub final_at: Option<Millis>,
    /// Null if they are banned, or were at the season's end.
    #[schema(required, example = 2)]
    rank: Option<i64>,
    /// Their rating or their points.
    #[schema(example = 21)]
    value: i64,
    #[schema(example = 12)]
    played: i64,
    #[schema(example = 7)]
    won: i64,
    /// The id of the trophy that it gave them, if any.
    #[schema(required, example = "season-second")]
    pub trophy: Option<&'static str>,
}

/// A row of a season's standings.
pub struct Place {
    pub rank: i64,
    pub player_id: PlayerId,
    pub value: i64,
}

impl Season {
    /// Many may share a high rank with no points at all, so a trophy needs a win.
    fn trophy(&self, rank: i64, won: i64) -> Option<&'static str> {
        let trophy = TROPHIES.get(usize::try_from(rank - 1).ok()?).copied();
        trophy.filter(|_| self.final_at.is_some() && won > 0)
    }

    /// The first rows, as of one moment.
    pub(super) async fn top(
        &self,
        on: impl Into<On<'_>>,
        generation: Generation,
        limit: u32,
    ) -> Result<Vec<Place>, SqlError> {
        let rows: Vec<(String, i64)> = sql("SELECT player_id, score FROM board_rows")
            .then("WHERE edition = ? AND list = ? AND listed = 1 ORDER BY place LIMIT ?")
            .bind(generation)
            .bind(&self.board)
            .bind(limit)
            .all(on)
            .await?;
        let mut places: Vec<Place> = Vec::new();
        for (position, (player_id, score)) in (1..).zip(rows) {
            let value = self.scale().value(score);
            let rank = places.last().filter(|it| it.value == value).map_or(position, |it| it.rank);
            places.push(Place { rank, player_id: player_id.into(), value });
        }
        Ok(places)
    }
}

/// Those of `players` who are banned or deleted. Final standings keep their places, but hide them.
pub async fn unlisted_among(db: &Db, players: &[&PlayerId]) -> Result<HashSet<PlayerId>, SqlError> {
    let mut unlisted = HashSet::new();
    for chunk in players.chunks(LIST_CHUNK) {
        let lookup = sql("SELECT player_id FROM unlisted_players WHERE player_id IN");
        let rows: Vec<(String,)> = lookup.list(chunk.iter().copied()).all(db).await?;
        unlisted.extend(rows.into_iter().map(|(id,)| PlayerId::from(id)));
    }
    Ok(unlisted)
}

/// Adds to a page of a season's board what only such a board has.
pub async fn complete_rows(
    db: &Db,
    generation: Generation,
    season: &Season,
    rows: &mut Vec<LeaderboardRow>,
) -> Result<(), SqlError> {
    let players: Vec<_> = rows.iter().map(|row| &row.player_id).collect();
    let tallies = season.tallies(db, generation, &players).await?;
    let unlisted = unlisted_among(db, &players).await?;
    rows.retain(|row| !unlisted.contains(&row.player_id));
    for row in rows {
        (row.played, row.won) = tallies.get(&row.player_id).map(|it| (it.played, it.won)).unzip();
        row.trophy = season.trophy(row.rank, row.won.unwrap_or(0));
    }
    Ok(())
}

/// The latest to start first.
pub async fn of_player(
    db: &Db,
    generation: Generation,
    id: &PlayerId,
) -> Result<Vec<SeasonPlace>, SqlError> {
    let rows: Vec<(String, i64, i64, i64, bool, i64)> =
        sql("SELECT s.board, s.played, s.won, r.score, r.listed,
                CAST((SELECT COALESCE(SUM(c.players), 0) FROM board_counts c
                    WHERE c.edition = r.edition AND c.list = r.list AND c.shift = 0
                        AND c.bucket < r.score) AS SIGNED)
             FROM season_players s JOIN board_rows r
                ON r.player_id = s.player_id AND r.edition = s.edition AND r.list = s.board
             WHERE s.edition = ? AND s.player_id = ?")
        .bind(generation)
        .bind(id)
        .all(db)
        .await?;
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let seasons = select().then("WHERE board IN").list(rows.iter().map(|row| row.0.as_str()));
    let seasons = read(db, seasons.then("ORDER BY starts_at DESC, id DESC")).await?;
    let place = |season: Season| {
        let &(_, played, won, score, listed, ahead) =
            rows.iter().find(|it| it.0 == season.board)?;
        let rank = listed.then_some(ahead + 1);
        Some(SeasonPlace {
            season: season.link(),
            scoring: season.rules.scoring,
            final_at: season.final_at,
            rank,
            value: season.scale().value(score),
            played,
            won,
            trophy: rank.and_then(|rank| season.trophy(rank, won)),
        })
    };
    Ok(seasons.into_iter().filter_map(place).collect())
}

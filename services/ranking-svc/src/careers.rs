//! What each person has done in each game: counts, streaks and trophies.

use std::collections::{BTreeMap, BTreeSet};

use madang_engine::CareerStats;
use madang_engine::GameRegistry;
use madang_platform::sql::{LIST_CHUNK, On, SqlError, Tx, from_json, sql};
use madang_protocol::{MatchId, MatchResult, Millis, PlayerId, SeatScore, json};
use serde::{Deserialize, Serialize};

use crate::{daily::DailyRecord, generation::Generation, matches::is_hidden};

/// One player in one game. It is stored.
#[derive(Default, Serialize, Deserialize)]
pub struct Career {
    pub tally: CareerStats,
    /// The same without the matches that count toward no trophy, once there has been one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    for_trophies: Option<CareerStats>,
    pub roles: BTreeMap<String, RoleCounts>,
    /// In the order in which they were earned.
    pub trophies: Vec<Earned>,
    #[serde(default)]
    pub daily: DailyRecord,
}

#[derive(Default, Serialize, Deserialize)]
pub struct RoleCounts {
    pub played: i64,
    pub won: i64,
}

#[derive(Serialize, Deserialize)]
pub struct Earned {
    pub id: String,
    pub match_id: MatchId,
    pub at: Millis,
    pub hidden: bool,
}

impl Career {
    /// Gives the ids of the trophies that are new.
    fn add(&mut self, games: &GameRegistry, result: &MatchResult, seat: usize) -> Vec<String> {
        let MatchResult { start, ended_at, score, review, .. } = result;
        let SeatScore { role, facts, .. } = score.seats.get(seat).cloned().unwrap_or_default();
        let won = result.seat_outcome(seat).won;
        self.daily.add(result, won);
        if let Some(role) = role {
            let tally = self.roles.entry(role).or_default();
            tally.played += 1;
            tally.won += i64::from(won);
        }
        let on_offer = games.find(&start.game).map_or(&[][..], |game| game.trophies());
        if review.no_trophies {
            let for_trophies = self.for_trophies.get_or_insert_with(|| self.tally.clone());
            if review.left_early(seat) {
                for_trophies.streak = 0;
            }
            self.tally.add(won, &facts, &[]);
            return Vec::new();
        }
        let mut met = self.tally.add(won, &facts, on_offer);
        if let Some(for_trophies) = &mut self.for_trophies {
            met = for_trophies.add(won, &facts, on_offer);
        }
        let met = met.into_iter().map(|trophy| trophy.id);
        let is_new = |id: &&str| self.trophies.iter().all(|earned| earned.id != *id);
        let new: Vec<_> = met.filter(is_new).map(str::to_owned).collect();
        self.trophies.extend(new.iter().map(|id| Earned {
            id: id.clone(),
            match_id: start.match_id.clone(),
            at: *ended_at,
            hidden: is_hidden(games, start),
        }));
        new
    }
}

/// Some players' careers, by player and game.
pub struct Careers {
    generation: Generation,
    pub all: BTreeMap<(PlayerId, String), Career>,
    changed: BTreeSet<(PlayerId, String)>,
}

impl Careers {
    pub async fn load(
        on: impl Into<On<'_>>,
        generation: Generation,
        players: &[&PlayerId],
    ) -> Result<Self, SqlError> {
        let (mut on, mut all) = (on.into(), BTreeMap::new());
        for chunk in players.chunks(LIST_CHUNK) {
            let rows: Vec<(String, String, String)> =
                sql("SELECT player_id, game, body FROM careers WHERE edition = ? AND player_id IN")
                    .bind(generation)
                    .list(chunk.iter().copied())
                    .all(on.again())
                    .await?;
            for (player_id, game, body) in rows {
                all.insert((player_id.into(), game), from_json(&body)?);
            }
        }
        Ok(Self { generation, all, changed: BTreeSet::new() })
    }

    /// Counts a match unless it was abandoned or void, and gives the ids of its new trophies.
    pub fn add(
        &mut self,
        games: &GameRegistry,
        player_id: &PlayerId,
        result: &MatchResult,
        seat: usize,
    ) -> Vec<String> {
        if result.outcome.abandoned || result.review.is_void_for(seat) {
            return Vec::new();
        }
        let key = (player_id.clone(), result.start.game.clone());
        self.changed.insert(key.clone());
        self.all.entry(key).or_default().add(games, result, seat)
    }

    pub async fn save(self, tx: &mut Tx) -> Result<(), SqlError> {
        let changed: Vec<_> =
            self.all.iter().filter(|(key, _)| self.changed.contains(key)).collect();
        for chunk in changed.chunks(LIST_CHUNK) {
            let rows = chunk.iter().map(|((player_id, game), career)| {
                [
                    self.generation.into(),
                    player_id.into(),
                    game.into(),
                    json::to_string(career).into(),
                ]
            });
            let upsert = sql("INSERT INTO careers (edition, player_id, game, body) VALUES")
                .rows(rows)
                .ending(
                    "ON CONFLICT DO UPDATE SET body = excluded.body",
                    "ON DUPLICATE KEY UPDATE body = VALUES(body)",
                );
            upsert.run(&mut *tx).await?;
        }
        Ok(())
    }
}

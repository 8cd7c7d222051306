//! Making a season's standings final, once the matches that started within it are in.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use madang_engine::GameRegistry;
use madang_platform::{
    clock,
    records::outbox::{self, WebhookSeason, WebhookStanding},
    sql::{Db, SqlError, from_json, sql},
};
use madang_protocol::{MatchId, MatchStart, Millis};

use super::{Season, membership::SiteMatches, read, select};
use crate::{generation::RankingLock, intake::Intake};

const PERIOD: Duration = Duration::from_millis(500);
/// Time for a start from just before the end to be stored.
const SETTLING: Millis = 2000;
/// A game without a clock can be left running for ever.
const LONGEST_WAIT: Millis = 6 * 60 * 60 * 1000;
const ANNOUNCED_ROWS: u32 = 10;

/// Every node has one. They take turns under the rankings' lock, so a season ends once.
pub struct Ending {
    db: Db,
    games: GameRegistry,
    intake: Intake,
    /// By season, a match that it waits for, so that not every start is read again each time.
    awaited: HashMap<String, MatchId>,
    unreadable: HashSet<String>,
}

impl Ending {
    pub fn new(db: Db, games: GameRegistry, intake: Intake) -> Self {
        Self { db, games, intake, awaited: HashMap::new(), unreadable: HashSet::new() }
    }

    pub async fn follow(mut self) {
        let mut ticks = clock::every(PERIOD);
        loop {
            ticks.tick().await;
            if let Err(error) = self.end_due(clock::now()).await {
                tracing::warn!(%error, "cannot see whether a season has ended");
            }
        }
    }

    pub async fn end_due(&mut self, now: Millis) -> Result<(), SqlError> {
        let due = select().then("WHERE final_at IS NULL AND ends_at <= ?").bind(now - SETTLING);
        let mut awaited = std::mem::take(&mut self.awaited);
        for season in read(&self.db, due).await? {
            if now < season.ends_at + LONGEST_WAIT
                && let Some(id) = self.running_match(&season, awaited.remove(&season.id)).await?
            {
                self.awaited.insert(season.id, id);
                continue;
            }
            // This also carries out the bans so far.
            self.intake.catch_up(&mut self.unreadable).await?;
            self.make_final(&season.id, now).await?;
        }
        Ok(())
    }

    /// One that counts in the season, and has no result yet. `last` is the one from the time before.
    async fn running_match(
        &self,
        season: &Season,
        last: Option<MatchId>,
    ) -> Result<Option<MatchId>, SqlError> {
        let unfinished = || {
            sql("SELECT s.body FROM match_starts s
                 WHERE (SELECT 1 FROM match_results f WHERE f.match_id = s.match_id) IS NULL")
        };
        if let Some(id) = last {
            let same = unfinished().then("AND s.match_id = ?").bind(&id);
            if same.optional::<(String,)>(&self.db).await?.is_some() {
                return Ok(Some(id));
            }
        }
        let bodies: Vec<(String,)> = unfinished().all(&self.db).await?;
        let mut starts = Vec::new();
        for (body,) in bodies {
            starts.extend(from_json::<MatchStart>(&body).ok().filter(|it| season.spans(it)));
        }
        let sites = SiteMatches::among(&self.db, &Vec::from_iter(&starts)).await?;
        let counted = starts.into_iter().find(|it| season.admits(&self.games, it, &sites));
        Ok(counted.map(|start| start.match_id))
    }

    async fn make_final(&self, id: &str, now: Millis) -> Result<(), SqlError> {
        let RankingLock { mut tx, applied, shown, .. } = RankingLock::acquire(&self.db).await?;
        let still_due = select().then("WHERE id = ? AND final_at IS NULL AND ends_at <= ?");
        let Some(season) = read(&mut tx, still_due.bind(id).bind(now)).await?.pop() else {
            return Ok(());
        };
        let mark = sql("UPDATE seasons SET final_at = ?, final_position = ? WHERE id = ?");
        mark.bind(now).bind(applied).bind(id).run(&mut tx).await?;
        sql(
            "INSERT INTO season_unlisted (board, player_id) SELECT list, player_id FROM board_rows",
        )
        .then("WHERE edition = ? AND list = ? AND listed = 0")
        .bind(shown)
        .bind(&season.board)
        .run(&mut tx)
        .await?;

        let top = season.top(&mut tx, shown, ANNOUNCED_ROWS).await?;
        let standings = top.into_iter().map(|row| WebhookStanding {
            rank: row.rank,
            player_id: row.player_id,
            nickname: None,
            external_id: None,
            value: row.value,
        });
        let Season { id: season_id, board, name, game, starts_at, ends_at, .. } = season;
        let standings = standings.collect();
        let data = WebhookSeason { season_id, board, name, game, starts_at, ends_at, standings };
        outbox::season_ended(&mut tx, now, data).await?;
        tx.commit().await
    }
}

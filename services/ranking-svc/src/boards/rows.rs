//! Writing the boards: new times and ratings, and taking players off and putting them back.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use madang_engine::BoardKind;
use madang_platform::{
    clock,
    sql::{Db, LIST_CHUNK, Query, SqlError, Tx, sql},
};
use madang_protocol::{MatchId, Millis, PlayerId, TimedRecord};

use super::{
    counts::Recount,
    order::{self, Period, Scale},
};
use crate::{
    generation::{Generation, RankingLock},
    ratings::RatingChange,
};

/// One player on one list.
#[derive(Clone)]
pub struct Row {
    pub generation: Generation,
    pub list: String,
    /// False while the player is banned, or once they are deleted.
    pub listed: bool,
    pub place: String,
    pub player_id: String,
    pub score: i64,
    /// `None` if the match is hidden.
    pub match_id: Option<String>,
}

madang_platform::from_row!(Row { generation, list, listed, place, player_id, score, match_id });

/// Goes on with the players' ids.
pub fn of_players() -> Query {
    sql("SELECT edition AS generation, list, listed, place, player_id, score, match_id")
        .then("FROM board_rows WHERE player_id IN")
}

struct Entry {
    kind: Scale,
    list: String,
    player_id: PlayerId,
    score: i64,
    reached_at: Millis,
    match_id: Option<MatchId>,
}

/// What a batch of results puts forward for the boards, in order.
#[derive(Default)]
pub struct Entries(Vec<Entry>);

impl Entries {
    pub fn rating(
        &mut self,
        who: &PlayerId,
        change: &RatingChange,
        at: Millis,
        id: Option<&MatchId>,
    ) {
        self.add(
            (Scale::Rating, Period::of(BoardKind::Rating)),
            (&change.board, change.after),
            who,
            at,
            id,
        );
    }

    pub fn time(
        &mut self,
        who: &PlayerId,
        record: &TimedRecord,
        periods: &[Period],
        at: Millis,
        id: Option<&MatchId>,
    ) {
        self.add((Scale::Time, periods), (&record.board, record.time), who, at, id);
    }

    /// A player's new value on a season's board.
    pub fn standing(
        &mut self,
        scale: Scale,
        (board, value): (&str, i64),
        who: &PlayerId,
        at: Millis,
        id: Option<&MatchId>,
    ) {
        self.add((scale, &[Period::All]), (board, value), who, at, id);
    }

    fn add(
        &mut self,
        (kind, periods): (Scale, &[Period]),
        (board, value): (&str, i64),
        player_id: &PlayerId,
        reached_at: Millis,
        match_id: Option<&MatchId>,
    ) {
        let lists = periods.iter().map(|period| period.list(board, reached_at));
        self.0.extend(lists.filter(|list| !order::is_past(list, clock::now())).map(|list| Entry {
            kind,
            list,
            player_id: player_id.clone(),
            score: kind.score(value),
            reached_at,
            match_id: match_id.cloned(),
        }));
    }

    /// A player's row holds their latest rating or points, or their best time.
    pub async fn save(self, tx: &mut Tx, generation: Generation) -> Result<(), SqlError> {
        self.save_as(tx, generation, None).await
    }

    /// For a list that is final, `unlisted` says who is off it, whoever is banned now.
    pub async fn save_as(
        self,
        tx: &mut Tx,
        generation: Generation,
        unlisted: Option<&HashSet<String>>,
    ) -> Result<(), SqlError> {
        let players: BTreeSet<_> = self.0.iter().map(|entry| entry.player_id.as_str()).collect();
        let lists: BTreeSet<_> = self.0.iter().map(|entry| &entry.list).collect();
        let (mut stored, mut listed) = (BTreeMap::new(), HashSet::new());
        for chunk in Vec::from_iter(players).chunks(LIST_CHUNK) {
            // With `edition = ?`, MySQL may choose to scan the whole of a list.
            let query = of_players().list(chunk.iter().copied());
            let query = query.then("AND edition + 0 = ? AND list IN").bind(generation);
            // A row says whether its player is listed: a change that it lacks is still queued.
            let mut newcomers: BTreeSet<_> = chunk.iter().copied().collect();
            for row in query.list(lists.iter().copied()).all::<Row>(&mut *tx).await? {
                if newcomers.remove(row.player_id.as_str()) && row.listed {
                    listed.insert(row.player_id.clone());
                }
                stored.insert((row.list.clone(), row.player_id.clone()), row);
            }
            listed.extend(listed_among(tx, &Vec::from_iter(newcomers)).await?);
        }

        let mut new = BTreeMap::new();
        for Entry { kind, list, player_id, score, reached_at, match_id } in self.0 {
            let place = order::place(score, reached_at, &player_id);
            let key = (list.clone(), player_id.as_str().to_owned());
            let held = new.get(&key).or(stored.get(&key));
            if kind != Scale::Time || held.is_none_or(|held| place < held.place) {
                let (player_id, match_id) = (key.1.clone(), match_id.map(|id| id.to_string()));
                let listed =
                    unlisted.map_or(listed.contains(&player_id), |it| !it.contains(&player_id));
                new.insert(
                    key,
                    Row { generation, list, listed, place, player_id, score, match_id },
                );
            }
        }
        replace(tx, new.into_iter().map(|(key, row)| (stored.remove(&key), row)).collect()).await
    }
}

/// Carries out the bans, deletions and unbans that room-svc has queued, in every generation.
/// A season's final standings stay as they are.
pub async fn follow_listings(db: &Db) -> Result<(), SqlError> {
    loop {
        let queued = sql("SELECT player_id FROM listing_changes LIMIT 100");
        let queued: Vec<(String,)> = queued.all(db).await?;
        let players: Vec<_> = queued.iter().map(|(id,)| id.as_str()).collect();
        if players.is_empty() {
            return Ok(());
        }
        let RankingLock { mut tx, .. } = RankingLock::acquire(db).await?;
        // First, so that a change that comes meanwhile is either read below or queued anew.
        let dequeue = sql("DELETE FROM listing_changes WHERE player_id IN");
        dequeue.list(players.iter().copied()).run(&mut tx).await?;
        let listed = listed_among(&mut tx, &players).await?;
        let rows = of_players().list(players);
        let rows =
            rows.then("AND list NOT IN (SELECT board FROM seasons WHERE final_at IS NOT NULL)");
        let rows: Vec<Row> = rows.all(&mut tx).await?;
        let stale = rows.into_iter().filter(|row| row.listed != listed.contains(&row.player_id));
        let flipped = stale.map(|row| (Some(row.clone()), Row { listed: !row.listed, ..row }));
        replace(&mut tx, flipped.collect()).await?;
        tx.commit().await?;
    }
}

/// A guest who was cleaned up while their matches were struck is gone, but was never unlisted.
async fn listed_among(tx: &mut Tx, players: &[&str]) -> Result<HashSet<String>, SqlError> {
    if players.is_empty() {
        return Ok(HashSet::new());
    }
    let query = sql("SELECT p.id FROM players p
         WHERE (SELECT 1 FROM unlisted_players u WHERE u.player_id = p.id) IS NULL AND p.id IN");
    let rows: Vec<(String,)> = query.list(players.iter().copied()).all(tx).await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

/// Writes each row over the one, if any, that its player had on its list.
async fn replace(tx: &mut Tx, rows: Vec<(Option<Row>, Row)>) -> Result<(), SqlError> {
    let mut recount = Recount::default();
    for (old, new) in &rows {
        old.iter().for_each(|old| recount.add(old, -1));
        recount.add(new, 1);
    }
    for chunk in rows.chunks(LIST_CHUNK) {
        let values = chunk.iter().map(|(_, row)| {
            let Row { generation, list, listed, place, player_id, score, match_id } = row.clone();
            let (listed, place, score) = (listed.into(), place.into(), score.into());
            [
                generation.into(),
                list.into(),
                listed,
                place,
                player_id.into(),
                score,
                match_id.into(),
            ]
        });
        sql("INSERT INTO board_rows (edition, list, listed, place, player_id, score, match_id)")
            .then("VALUES")
            .rows(values)
            .ending(
                "ON CONFLICT DO UPDATE SET listed = excluded.listed, place = excluded.place,
                     score = excluded.score, match_id = excluded.match_id",
                "ON DUPLICATE KEY UPDATE listed = VALUES(listed), place = VALUES(place),
                     score = VALUES(score), match_id = VALUES(match_id)",
            )
            .run(&mut *tx)
            .await?;
    }
    recount.save(tx).await
}

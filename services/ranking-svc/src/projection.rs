//! What results do to the derived tables. The intake and a rebuild both come through here, and the
//! rows do not depend on how the results are cut into batches.

use std::collections::{BTreeSet, HashSet};

use madang_engine::{BoardKind, GameRegistry};
use madang_platform::sql::{LIST_CHUNK, SqlError, Tx, sql};
use madang_protocol::{MatchResult, PlayerId};

use crate::{
    boards::{Entries, Period},
    careers::Careers,
    generation::Generation,
    history::{self, Rewards},
    matches::is_hidden,
    ratings::Ratings,
    seasons,
};

/// How many results share a transaction when there is a backlog.
pub const BATCH: u32 = 100;

/// Applies up to [`BATCH`] results in order, with a few statements for all of them.
/// Their positions follow `after`.
pub async fn apply(
    tx: &mut Tx,
    games: &GameRegistry,
    generation: Generation,
    after: i64,
    results: &[&MatchResult],
) -> Result<(), SqlError> {
    let numbered: Vec<_> = (after + 1..).zip(results.iter().copied()).collect();
    let numbered = without_struck(tx, &numbered).await?;
    seasons::apply(tx, games, generation, &numbered).await?;
    let results: Vec<_> = numbered.into_iter().map(|(_, result)| result).collect();
    let people: BTreeSet<&PlayerId> = (results.iter())
        .flat_map(|result| result.people().map(|(_, player_id)| player_id))
        .collect();
    let mut careers = Careers::load(&mut *tx, generation, &Vec::from_iter(people)).await?;
    let mut ratings = Ratings::load(tx, generation, &results).await?;
    let (mut entries, mut played) = (Entries::default(), Vec::new());

    for result in results {
        let mut changes = ratings.rate(result);
        let hidden = is_hidden(games, &result.start);
        let public_id = (!hidden).then_some(&result.start.match_id);
        for (seat, player_id) in result.people() {
            let rating = changes.remove(&seat);
            if let Some(change) = &rating {
                entries.rating(player_id, change, result.ended_at, public_id);
            }
            let record = result.score.seats.get(seat).and_then(|it| it.record.as_ref());
            // 0.1.0 kept a time whatever else was true of its match.
            let counts = result.start.terms.is_none() || result.unrated().is_none();
            if let Some(record) = record.filter(|_| counts) {
                let periods = if result.start.daily.is_some() {
                    &[Period::Day]
                } else {
                    Period::of(BoardKind::Time)
                };
                entries.time(player_id, record, periods, result.ended_at, public_id);
            }
            let trophies = careers.add(games, player_id, result, seat);
            played.push(history::row(
                generation,
                result,
                seat,
                player_id,
                hidden,
                &Rewards { trophies, rating },
            ));
        }
    }

    careers.save(tx).await?;
    ratings.save(tx, generation).await?;
    entries.save(tx, generation).await?;
    history::add(tx, &played).await
}

pub async fn without_struck<'a>(
    tx: &mut Tx,
    results: &[(i64, &'a MatchResult)],
) -> Result<Vec<(i64, &'a MatchResult)>, SqlError> {
    let mut struck = HashSet::new();
    for chunk in results.chunks(LIST_CHUNK) {
        let ids = chunk.iter().map(|(_, result)| &result.start.match_id);
        let lookup = sql("SELECT match_id FROM struck_matches WHERE match_id IN").list(ids);
        struck.extend(lookup.all::<(String,)>(&mut *tx).await?.into_iter().map(|(id,)| id));
    }
    Ok(results
        .iter()
        .copied()
        .filter(|(_, it)| !struck.contains(it.start.match_id.as_str()))
        .collect())
}

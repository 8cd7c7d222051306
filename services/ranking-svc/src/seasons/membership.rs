//! Which seasons a match counts in.

use std::collections::HashMap;

use madang_engine::GameRegistry;
use madang_platform::{
    clock,
    records::reservations::{Metadata, metadata_of_room},
    sql::{Db, LIST_CHUNK, On, SqlError, from_json, sql},
};
use madang_protocol::{MatchId, MatchResult, MatchStart, Room, Visibility};

use super::{
    Season, SeasonLink, read,
    rules::{Candidate, Scoring},
    select,
    standings::{contest_of, scored_people},
};
use crate::matches::is_hidden;

/// The metadata of those among some matches that started in a site's room.
pub struct SiteMatches(HashMap<MatchId, Metadata>);

impl SiteMatches {
    pub async fn among(on: impl Into<On<'_>>, starts: &[&MatchStart]) -> Result<Self, SqlError> {
        let (mut on, mut found) = (on.into(), HashMap::new());
        for chunk in starts.chunks(LIST_CHUNK) {
            let lookup = sql("SELECT match_id, metadata FROM match_metadata WHERE match_id IN");
            let lookup = lookup.list(chunk.iter().map(|start| &start.match_id));
            for (id, metadata) in lookup.all::<(String, String)>(on.again()).await? {
                found.insert(
                    MatchId::from(id),
                    from_json::<Metadata>(&metadata).unwrap_or_default(),
                );
            }
        }
        Ok(Self(found))
    }

    pub fn get(&self, start: &MatchStart) -> Option<&Metadata> {
        self.0.get(&start.match_id)
    }
}

impl Season {
    /// Whether the match is of its game and its time.
    pub(super) fn spans(&self, start: &MatchStart) -> bool {
        start.game == self.game && (self.starts_at..self.ends_at).contains(&start.started_at)
    }

    /// Whether the match counts, provided that it is really played.
    pub(super) fn admits(
        &self,
        games: &GameRegistry,
        start: &MatchStart,
        sites: &SiteMatches,
    ) -> bool {
        // Nothing says whether a match that 0.1.0 started was really played.
        let Some(terms) = start.terms.filter(|_| self.spans(start)) else { return false };
        let has_bots = start.players.iter().any(|player| player.bot);
        let candidate =
            Candidate { settings: &start.settings, terms, has_bots, metadata: sites.get(start) };
        let knows_the_deal = start.daily.as_ref().is_some_and(|daily| !daily.attempt.is_first);
        !knows_the_deal && self.rules.admit(&candidate, is_hidden(games, start))
    }

    /// Whether the result with this position came before the standings were final.
    pub(super) fn takes(&self, position: i64) -> bool {
        self.final_position.is_none_or(|last| position <= last)
    }
}

/// The seasons within which any of these matches started.
pub async fn spanning(
    on: impl Into<On<'_>>,
    starts: &[&MatchStart],
) -> Result<Vec<Season>, SqlError> {
    let moments = || starts.iter().map(|start| start.started_at);
    let Some((first, last)) = moments().min().zip(moments().max()) else { return Ok(Vec::new()) };
    let query = select().then("WHERE ends_at > ? AND starts_at <= ? ORDER BY starts_at, id");
    let mut seasons = read(on, query.bind(first).bind(last)).await?;
    seasons.retain(|season| starts.iter().any(|start| season.spans(start)));
    Ok(seasons)
}

/// The seasons in which a result that is applied, and not struck, has counted.
pub async fn of_match(
    db: &Db,
    games: &GameRegistry,
    result: &MatchResult,
) -> Result<Vec<SeasonLink>, SqlError> {
    let start = &result.start;
    let seasons = spanning(db, &[start]).await?;
    if seasons.is_empty() || scored_people(result).is_empty() {
        return Ok(Vec::new());
    }
    let sites = SiteMatches::among(db, &[start]).await?;
    let position = sql("SELECT position FROM ranked_matches WHERE match_id = ?");
    let Some((position,)) = position.bind(&start.match_id).optional::<(i64,)>(db).await? else {
        return Ok(Vec::new());
    };
    let has_counted = |season: &&Season| {
        let is_scored = season.rules.scoring == Scoring::Points || contest_of(result).is_some();
        is_scored && season.takes(position) && season.admits(games, start, &sites)
    };
    Ok(seasons.iter().filter(has_counted).map(Season::link).collect())
}

/// The seasons in which a match would count if it started in the room now.
pub async fn of_room(db: &Db, games: &GameRegistry, room: &Room) -> Result<Vec<Season>, SqlError> {
    let Ok(game) = games.find(&room.game) else { return Ok(Vec::new()) };
    let now = clock::now();
    let running = select().then("WHERE ends_at > ? AND starts_at <= ? AND game = ?");
    let running = running.then("ORDER BY starts_at DESC, id DESC");
    let mut seasons = read(db, running.bind(now).bind(now).bind(&room.game)).await?;
    if seasons.is_empty() {
        return Ok(seasons);
    }
    let metadata = metadata_of_room(db, &room.id).await?;
    let candidate = Candidate {
        settings: &room.effective_settings.0,
        terms: games.terms(room),
        has_bots: room.members.iter().any(|member| member.bot),
        metadata: metadata.as_ref(),
    };
    let is_hidden = room.visibility == Visibility::Private && game.hides_private_matches();
    seasons.retain(|season| {
        let is_scored = season.rules.scoring == Scoring::Points || room.capacity > 1;
        is_scored && season.rules.admit(&candidate, is_hidden)
    });
    Ok(seasons)
}

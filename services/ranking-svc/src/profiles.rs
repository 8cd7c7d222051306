//! A player's page: ratings, counts, best times and trophies.

use actix_web::{get, web};
use madang_engine::GameRegistry;
use madang_engine::{BoardKind, CareerStats};
use madang_platform::{
    ApiError, clock,
    http::{ClientAddress, OptionalCaller},
    sql::{Db, SqlError},
};
use madang_protocol::{MatchId, Millis, PlayerId};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Rankings,
    boards::{self, List, Period, Placing, Scale},
    careers::{Career, Careers, Earned, RoleCounts},
    daily::DailyStreak,
    generation::Generation,
    players,
    ratings::{self, Rating, points},
    seasons::{self, SeasonPlace},
};

/// What anyone may know of a player.
#[derive(Serialize, ToSchema)]
pub struct PlayerProfile {
    id: PlayerId,
    #[schema(example = "민지")]
    nickname: String,
    /// The operator's site vouches for the name.
    #[schema(example = false)]
    verified: bool,
    /// One for each board on which they have played a rated match.
    ratings: Vec<PlayerRating>,
    /// One for each game that they have played.
    stats: Vec<GameStats>,
    /// The earliest first.
    trophies: Vec<EarnedTrophy>,
    /// One for each season in which they have played, the latest to start first.
    seasons: Vec<SeasonPlace>,
}

/// A player's skill, in points. Everyone starts at 1500.
#[derive(Serialize, ToSchema)]
struct PlayerRating {
    #[schema(example = "mafia")]
    board: String,
    #[schema(example = 1562)]
    value: i64,
    /// One standard deviation. It starts at 200 and shrinks with each match.
    #[schema(example = 187)]
    uncertainty: i64,
    #[schema(example = 12)]
    matches: i64,
    /// Null while they are banned.
    #[schema(required, example = 41)]
    rank: Option<i64>,
}

/// A player's matches of one game, without those that were abandoned.
#[derive(Serialize, ToSchema)]
struct GameStats {
    #[schema(example = "mafia")]
    game: String,
    #[schema(example = 12)]
    played: i64,
    #[schema(example = 7)]
    won: i64,
    /// Wins since their last loss.
    #[schema(example = 2)]
    streak: i64,
    #[schema(example = 3)]
    best_streak: i64,
    /// Zeros in a game without a daily challenge.
    daily_streak: DailyStreak,
    roles: Vec<RoleStats>,
    best_times: Vec<BestTime>,
}

/// A player's matches in one role.
#[derive(Serialize, ToSchema)]
struct RoleStats {
    #[schema(example = "doctor")]
    role: String,
    #[schema(example = 3)]
    played: i64,
    #[schema(example = 2)]
    won: i64,
}

/// A player's row on an all-time board of times.
#[derive(Serialize, ToSchema)]
struct BestTime {
    #[schema(example = "mines-beginner")]
    board: &'static str,
    /// In milliseconds.
    #[schema(example = 14_250)]
    value: i64,
    /// Null while they are banned.
    #[schema(required, example = 41)]
    rank: Option<i64>,
    /// Null if the match is private.
    #[schema(required)]
    match_id: Option<MatchId>,
}

/// A trophy that a player has.
#[derive(Serialize, ToSchema)]
struct EarnedTrophy {
    /// `GET /trophies` describes it.
    #[schema(example = "mafia-save")]
    id: String,
    /// If the match is private, it is null for all but the player. It is null for a season's trophy.
    #[schema(required)]
    match_id: Option<MatchId>,
    /// The season that gave it, if one did. Each season may give the same trophy again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    season_id: Option<String>,
    #[schema(value_type = i64, example = 1_790_000_900_000_i64)]
    earned_at: Millis,
}

pub async fn read(
    db: &Db,
    games: &GameRegistry,
    id: &PlayerId,
    is_own: bool,
) -> Result<PlayerProfile, ApiError> {
    let players::Name { nickname, verified } = players::name(db, id).await?;
    let generation = boards::current_generation(db).await?;
    let (mut stats, mut trophies) = (Vec::new(), Vec::new());
    for ((_, game), career) in Careers::load(db, generation, &[id]).await?.all {
        let Career { tally: CareerStats { played, won, streak, best_streak, .. }, roles, .. } =
            career;
        let role = |(role, RoleCounts { played, won })| RoleStats { role, played, won };
        let roles = roles.into_iter().map(role).collect();
        let best_times = best_times(db, games, generation, id, &game).await?;
        let daily_streak = career.daily.streak_at(clock::now());
        stats.push(GameStats {
            game,
            played,
            won,
            streak,
            best_streak,
            daily_streak,
            roles,
            best_times,
        });
        trophies.extend(career.trophies.into_iter().map(|Earned { id, match_id, at, hidden }| {
            let match_id = (is_own || !hidden).then_some(match_id);
            EarnedTrophy { id, match_id, season_id: None, earned_at: at }
        }));
    }
    let seasons = seasons::of_player(db, generation, id).await?;
    for place in &seasons {
        if let Some((id, earned_at)) = place.trophy.zip(place.final_at) {
            let season_id = Some(place.season.id.clone());
            trophies.push(EarnedTrophy { id: id.to_owned(), match_id: None, season_id, earned_at });
        }
    }
    trophies.sort_by_key(|trophy| trophy.earned_at);
    let ratings = ranked_ratings(db, generation, id).await?;
    Ok(PlayerProfile { id: id.clone(), nickname, verified, ratings, stats, trophies, seasons })
}

async fn ranked_ratings(
    db: &Db,
    generation: Generation,
    id: &PlayerId,
) -> Result<Vec<PlayerRating>, SqlError> {
    let mut ranked = Vec::new();
    for Rating { board, rating, uncertainty, matches, .. } in
        ratings::of_player(db, generation, id).await?
    {
        if seasons::is_board(&board) {
            continue;
        }
        let list = List { generation, name: Period::All.list(&board, 0), kind: Scale::Rating };
        let rank = list.placing(db, id).await?.and_then(|placing| placing.rank);
        let (value, uncertainty) = (points(rating), points(uncertainty));
        ranked.push(PlayerRating { board, value, uncertainty, matches, rank });
    }
    Ok(ranked)
}

async fn best_times(
    db: &Db,
    games: &GameRegistry,
    generation: Generation,
    id: &PlayerId,
    game: &str,
) -> Result<Vec<BestTime>, SqlError> {
    let boards = games.find(game).map_or(&[][..], |game| game.boards());
    let mut times = Vec::new();
    for board in boards.iter().filter(|board| board.kind == BoardKind::Time) {
        let placing = List::of(generation, board, Period::All).placing(db, id).await?;
        if let Some(Placing { value, rank, match_id }) = placing {
            times.push(BestTime { board: board.id, value, rank, match_id });
        }
    }
    Ok(times)
}

/// See a player's ratings, counts, best times and trophies.
#[utoipa::path(tag = "results", security((), ("bearer" = [])), params(("id" = PlayerId, Path)),
    responses(
    (status = 200, description = "The player", body = PlayerProfile),
    (status = 404, description = "`player_not_found`"),
))]
#[get("/api/v1/players/{id}")]
pub async fn get_player(
    caller: OptionalCaller,
    address: ClientAddress,
    id: web::Path<PlayerId>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<PlayerProfile>, ApiError> {
    rankings.lookups.check(&address)?;
    let is_own = caller.0.is_some_and(|caller| caller.id == *id);
    read(&rankings.db, &rankings.games, &id, is_own).await.map(web::Json)
}

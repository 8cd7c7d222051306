//! A finished match's page, and who may see it.

use actix_web::{get, web};
use madang_engine::GameRegistry;
use madang_platform::{
    ApiError, clock,
    http::{Caller, ClientAddress, OptionalCaller},
    records::{replays, results},
    sql::sql,
};
use madang_protocol::{
    GameResult, MatchId, MatchResult, MatchStart, Millis, PlayerId, Rejection, Settings, Unrated,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Rankings,
    history::{self, Rewards},
    players,
    ratings::RatingChange,
    seasons::{self, SeasonLink},
};

/// Whether only those who played may see the match. So it is for a game that this node doesn't know.
pub fn is_hidden(games: &GameRegistry, start: &MatchStart) -> bool {
    start.private && games.find(&start.game).map_or(true, |it| it.hides_private_matches())
}

fn may_see(games: &GameRegistry, viewer: Option<&Caller>, start: &MatchStart) -> bool {
    let played = |viewer: &Caller| start.players.iter().any(|it| it.player_id == viewer.id);
    !is_hidden(games, start) || viewer.is_some_and(played)
}

/// A match that is over.
#[derive(Serialize, ToSchema)]
pub struct FinishedMatch {
    match_id: MatchId,
    #[schema(example = "mafia")]
    game: String,
    /// With the preset filled in.
    settings: Settings,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    started_at: Millis,
    #[schema(value_type = i64, example = 1_790_000_900_000_i64)]
    ended_at: Millis,
    /// It was given up, and nobody won or lost.
    #[schema(example = false)]
    abandoned: bool,
    /// An operator has ruled that it counts for nothing.
    #[schema(example = false)]
    pub struck: bool,
    /// Why it moved no leaderboard, or only for those who left it early. Null if it could count.
    #[schema(required)]
    unrated_reason: Option<Unrated>,
    /// The seasons in which it counts. One may take a match that has an `unrated_reason`.
    seasons: Vec<SeasonLink>,
    /// False once its replay is deleted.
    has_replay: bool,
    /// Only those who played in it can see it.
    #[schema(example = false)]
    private: bool,
    /// For a try at a daily challenge, when its replay and analysis open. Null once they have.
    #[schema(value_type = Option<i64>, required)]
    closed_until: Option<Millis>,
    /// Null if the match was abandoned and its state could not be recovered.
    #[schema(required)]
    result: Option<GameResult>,
    /// In the order of the seats.
    pub players: Vec<MatchPlayer>,
}

/// Someone who had a seat in a match.
#[derive(Serialize, ToSchema)]
pub struct MatchPlayer {
    pub player_id: PlayerId,
    /// Only the server API gives it. Null unless they came by `POST /server/sessions`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, example = "member-17")]
    pub external_id: Option<Option<String>>,
    /// As it is now. Null if they no longer have an account.
    #[schema(required, example = "민지")]
    nickname: Option<String>,
    /// The operator's site vouches for the name.
    #[schema(example = false)]
    verified: bool,
    #[schema(example = "#e6553a")]
    color: String,
    #[schema(example = false)]
    bot: bool,
    won: bool,
    /// They left while they were still in play.
    #[schema(example = false)]
    left: bool,
    /// Null in a game without roles, and if the match was abandoned.
    #[schema(required, example = "doctor")]
    role: Option<String>,
    /// The ids of the trophies that this match brought them.
    #[schema(example = json!(["mafia-save"]))]
    trophies: Vec<String>,
    /// Null if the match did not rate them.
    #[schema(required)]
    rating: Option<RatingChange>,
}

impl Rankings {
    /// One refusal serves for a match that is unknown, running or hidden.
    pub async fn result(
        &self,
        id: &MatchId,
        viewer: Option<&Caller>,
    ) -> Result<MatchResult, ApiError> {
        let detail = "there is no such match, or it is still running, or it is private";
        let result = (results::read(&self.db, id).await?)
            .filter(|result| may_see(&self.games, viewer, &result.start))
            .ok_or_else(|| Rejection::not_found("match_not_found", detail))?;
        self.intake.apply_now(&result).await?;
        Ok(result)
    }

    pub async fn page_of(&self, result: MatchResult) -> Result<FinishedMatch, ApiError> {
        let mut rewards = history::rewards(&self.db, &result).await?;
        let (unrated_reason, has_replay) =
            (result.unrated(), replays::is_kept(&self.db, &result).await?);
        let seasons = seasons::of_match(&self.db, &self.games, &result).await?;
        let MatchResult { start, ended_at, outcome, score, .. } = result;
        let struck = sql("SELECT 1 FROM struck_matches WHERE match_id = ?").bind(&start.match_id);
        let struck = struck.optional::<(i64,)>(&self.db).await?.is_some();
        let (private, closed_until) =
            (is_hidden(&self.games, &start), start.closed_until(clock::now()));
        let ids: Vec<_> = start.players.iter().map(|player| &player.player_id).collect();
        let mut names = players::names(&self.db, &ids).await?;
        let players = start.players.into_iter().enumerate().map(|(seat, player)| {
            let seat_outcome = outcome.seats.get(seat).cloned().unwrap_or_default();
            let bot_name = player.bot.then_some(player.nickname);
            let Rewards { trophies, rating } =
                rewards.remove(&player.player_id).unwrap_or_default();
            let name = names.remove(&player.player_id);
            MatchPlayer {
                verified: name.as_ref().is_some_and(|it| it.verified),
                nickname: bot_name.or(name.map(|it| it.nickname)),
                player_id: player.player_id,
                external_id: None,
                color: player.color,
                bot: player.bot,
                won: seat_outcome.won,
                left: seat_outcome.left,
                role: score.seats.get(seat).and_then(|it| it.role.clone()),
                trophies,
                rating,
            }
        });
        Ok(FinishedMatch {
            players: players.collect(),
            match_id: start.match_id,
            game: start.game,
            settings: Settings(start.settings),
            started_at: start.started_at,
            ended_at,
            abandoned: outcome.abandoned,
            struck,
            unrated_reason,
            seasons: if struck { Vec::new() } else { seasons },
            has_replay,
            private,
            closed_until,
            result: (!outcome.result.is_null()).then_some(GameResult(outcome.result)),
        })
    }
}

/// See a finished match.
///
/// In most games a private room's match is shown only to those who played in it.
#[utoipa::path(tag = "results", security((), ("bearer" = [])), params(("id" = MatchId, Path)),
    responses(
    (status = 200, description = "The match", body = FinishedMatch),
    (status = 404, description = "`match_not_found`: there is none, it is running, or it is private"),
))]
#[get("/api/v1/matches/{id}")]
pub async fn get_match(
    caller: OptionalCaller,
    address: ClientAddress,
    id: web::Path<MatchId>,
    rankings: web::Data<Rankings>,
) -> Result<web::Json<FinishedMatch>, ApiError> {
    rankings.lookups.check(&address)?;
    let result = rankings.result(&id, caller.0.as_ref()).await?;
    rankings.page_of(result).await.map(web::Json)
}

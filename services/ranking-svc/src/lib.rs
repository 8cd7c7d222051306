//! Finished matches and replays, and the leaderboards, ratings, seasons, profiles and trophies
//! that they make.
//!
//! Its tables are derived from the results that game-svc stores. Any number of nodes can serve
//! together and any of them may be killed: each result still counts exactly once.

pub mod admin;
mod analysis;
mod boards;
mod careers;
mod daily;
mod generation;
mod history;
mod intake;
mod matches;
mod players;
mod profiles;
mod projection;
mod ratings;
mod replays;
mod seasons;
mod server;
mod strikes;
mod sweep;
#[cfg(test)]
mod tests;
mod trophies;

use std::{sync::Arc, time::Duration};

use actix_web::web;
use madang_engine::GameRegistry;
use madang_platform::{
    Limiter, Platform, Rate, Service, Turns,
    http::{AnswerBudget, ClientAddress, Routes},
    sql::{Db, SqlError},
};
use madang_site::{GameTexts, SiteFolder};
use tokio::sync::Semaphore;

pub use crate::seasons::{NewSeason, SeasonEdit, ServerSeason};
use crate::{intake::Intake, seasons::Ending};

const LOOKUPS: Rate = Rate {
    what: "look-ups of matches, players and boards from one address",
    count: 6000,
    period: Duration::from_secs(60),
};
const REPLAYS: Rate =
    Rate { what: "replays for one address", count: 300, period: Duration::from_secs(60) };
/// A replay that shows the chances asks for a few positions a second.
const ANALYSES: Rate =
    Rate { what: "analyses for one address", count: 300, period: Duration::from_secs(60) };
const EXPORTS: Rate = Rate {
    what: "exports of standings for one address",
    count: 30,
    period: Duration::from_secs(60),
};

/// What the handlers share.
pub struct Rankings {
    db: Db,
    games: GameRegistry,
    intake: Intake,
    answers: AnswerBudget,
    lookups: Limiter<ClientAddress>,
    replays: Limiter<ClientAddress>,
    analyses: Limiter<ClientAddress>,
    exports: Limiter<ClientAddress>,
    analysis_turns: Turns<ClientAddress>,
    /// A second rebuild would make the first one fail.
    rebuild_turn: Arc<Semaphore>,
}

impl Rankings {
    pub async fn open(platform: &Platform, games: GameRegistry) -> Result<Self, SqlError> {
        let db = platform.db.clone();
        let intake = Intake::open(db.clone(), games.clone()).await?;
        Ok(Self {
            db,
            games,
            intake,
            answers: platform.answers.clone(),
            lookups: platform.limiter(LOOKUPS),
            replays: platform.limiter(REPLAYS),
            analyses: platform.limiter(ANALYSES),
            exports: platform.limiter(EXPORTS),
            analysis_turns: analysis::turns(),
            rebuild_turn: Arc::new(Semaphore::new(1)),
        })
    }
}

struct RankingService {
    rankings: Arc<Rankings>,
    game_texts: web::Data<GameTexts>,
}

/// Starts taking in results.
pub async fn start(
    platform: Arc<Platform>,
    games: GameRegistry,
) -> anyhow::Result<Arc<dyn Service>> {
    let site = SiteFolder::open(platform.settings.site_dir.as_deref())?;
    let game_texts = web::Data::new(GameTexts::new(&site)?);
    madang_bundles::follow(&platform, &games).await?;
    let rankings = Rankings::open(&platform, games).await?;
    let (db, intake) = (platform.db.clone(), rankings.intake.clone());
    let ending = Ending::new(db.clone(), rankings.games.clone(), intake.clone());
    platform.tasks.spawn("end seasons", ending.follow());
    platform.tasks.spawn("take in results", intake.follow(platform.bus.subscribe()));
    let sweeping = sweep::keep_sweeping(db, platform.settings.replay_days);
    platform.tasks.spawn("delete past boards and replays", sweeping);
    Ok(Arc::new(RankingService { rankings: Arc::new(rankings), game_texts }))
}

/// Every documented route.
pub fn routes(routes: &mut Routes) {
    routes
        .service(boards::list_leaderboards)
        .service(boards::get_leaderboard)
        .service(profiles::get_player)
        .service(history::list_player_matches)
        .service(matches::get_match)
        .service(replays::get_replay)
        .service(server::list_server_matches)
        .service(server::get_server_match)
        .service(server::get_server_replay)
        .service(strikes::strike_match)
        .service(strikes::unstrike_match)
        .service(analysis::get_analysis)
        .service(daily::get_daily)
        .service(trophies::list_trophies);
    seasons::routes(routes);
}

impl Service for RankingService {
    fn mount(&self, app: &mut web::ServiceConfig) {
        app.app_data(web::Data::from(self.rankings.clone())).app_data(self.game_texts.clone());
        routes(&mut Routes::new(app));
    }
}

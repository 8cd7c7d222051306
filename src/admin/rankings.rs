use madang_engine::GameRegistry;
use madang_platform::sql::Db;
use ranking_svc::admin;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a finished match count for nothing, and rebuild the rankings without it
    Strike(Match),
    /// Let a struck match count again
    Unstrike(Match),
    /// Derive the leaderboards, ratings, profiles and trophies anew from the stored results
    Rebuild,
}

#[derive(clap::Args)]
pub struct Match {
    /// The id of a finished match, as in the address of its page
    pub match_id: String,
}

impl Command {
    pub async fn run(self, db: &Db, games: &GameRegistry) -> anyhow::Result<String> {
        let matches = match self {
            Self::Strike(Match { match_id }) => admin::strike(db, games, &match_id).await?,
            Self::Unstrike(Match { match_id }) => admin::unstrike(db, games, &match_id).await?,
            Self::Rebuild => admin::rebuild(db, games).await?,
        };
        let plural = if matches == 1 { "" } else { "es" };
        Ok(format!("rebuilt the rankings from {matches} match{plural}"))
    }
}

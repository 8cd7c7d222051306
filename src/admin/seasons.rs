//! Seasons, as the server API has them.

use madang_engine::GameRegistry;
use madang_platform::{Platform, records::audit::Actor};
use ranking_svc::Rankings;

use super::{Paging, as_json, rooms::body};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a season: standings of their own, over the matches that start between two times
    CreateSeason {
        /// The body of POST /server/seasons, or - to read it from standard input
        json: String,
    },
    /// List the seasons, the latest to start first
    ListSeasons(Paging),
    /// Show one season
    ShowSeason(Season),
    /// Rename a season, or move a time of it that is still to come
    EditSeason {
        #[command(flatten)]
        season: Season,
        /// The body of PATCH /server/seasons/{id}, or - to read it from standard input
        json: String,
    },
    /// End a season now. A server makes its standings final once its matches are over
    EndSeason(Season),
    /// Delete a season, with its standings and trophies
    DeleteSeason(Season),
    /// Print a season's standings as CSV
    ExportStandings(Season),
}

#[derive(clap::Args)]
pub struct Season {
    /// The id that `madang admin list-seasons` gives
    season_id: String,
}

impl Command {
    pub async fn run(self, platform: &Platform, games: &GameRegistry) -> anyhow::Result<String> {
        let (rankings, by) = (Rankings::open(platform, games.clone()).await?, &Actor::COMMAND_LINE);
        match self {
            Self::CreateSeason { json } => {
                as_json(rankings.create_season(by, body(json).await?).await?)
            }
            Self::ListSeasons(page) => as_json(rankings.all_seasons(&page.into()).await?),
            Self::ShowSeason(it) => as_json(rankings.show_season(&it.season_id).await?),
            Self::EditSeason { season, json } => {
                as_json(rankings.edit_season(by, &season.season_id, body(json).await?).await?)
            }
            Self::EndSeason(it) => as_json(rankings.end_season(by, &it.season_id).await?),
            Self::DeleteSeason(it) => {
                rankings.delete_season(by, &it.season_id).await?;
                Ok("deleted the season".into())
            }
            Self::ExportStandings(it) => {
                let mut csv = rankings.export_season(&it.season_id).await?;
                // Printing adds the last line feed again.
                csv.pop();
                Ok(csv)
            }
        }
    }
}

//! Staff, who use the console and the server API as themselves.

use madang_platform::{
    command_line::value,
    records::{
        audit::Actor,
        server_keys::{Scope, Scopes},
    },
    sql::Db,
};
use room_svc::server::staff::{self, Appointment};

use super::{Paging, as_json};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a player an administrator, or staff with some rights
    #[command(name = "add-staff")]
    Add {
        /// The id that `madang admin find` lists
        player_id: String,
        /// What they may use, with commas between, such as reports,sanctions,players. The rights
        /// are the scopes of a key [default: everything]
        #[arg(long, value_delimiter = ',', value_parser = value(str::parse::<Scope>))]
        rights: Option<Vec<Scope>>,
    },
    /// List the staff and their rights
    #[command(name = "list-staff")]
    List(Paging),
    /// Take all of a player's rights away
    #[command(name = "remove-staff")]
    Remove {
        /// The id that `madang admin list-staff` gives
        player_id: String,
    },
}

impl Command {
    pub async fn run(self, db: &Db) -> anyhow::Result<String> {
        let (actor, scopes) = (Actor::COMMAND_LINE, Scopes::ALL);
        match self {
            Self::Add { player_id, rights } => {
                let appointment = Appointment { player_id: player_id.into(), rights };
                as_json(staff::appoint(db, (&actor, &scopes), appointment).await?)
            }
            Self::List(page) => as_json(staff::list(db, &page.into()).await?),
            Self::Remove { player_id } => {
                staff::dismiss(db, (&actor, &scopes), &player_id).await?;
                Ok("they are no longer staff".into())
            }
        }
    }
}

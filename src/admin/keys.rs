//! Keys to the server API, and the log of what was done with them.

use madang_platform::{
    command_line::value,
    records::{audit::Actor, server_keys::Scope},
    sql::Db,
};
use room_svc::server::{
    audit,
    keys::{self, NewKey},
};

use super::{Paging, as_json};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a key to the server API, and print it. It is never shown again
    CreateKey {
        /// What the key is for, such as "league site"
        name: String,
        /// What it may use, with commas between: sessions, players, rooms, matches, seasons, webhooks,
        /// keys, reports, sanctions, staff or audit [default: everything]
        #[arg(long, value_delimiter = ',', value_parser = value(str::parse::<Scope>))]
        scope: Option<Vec<Scope>>,
    },
    /// List the keys to the server API
    ListKeys(Paging),
    /// Make a key to the server API stop working
    RevokeKey {
        /// The id that `madang admin list-keys` gives
        key_id: String,
    },
    /// Show who changed what, newest first
    Audit(Paging),
}

impl Command {
    pub async fn run(self, db: &Db) -> anyhow::Result<String> {
        let by = &Actor::COMMAND_LINE;
        match self {
            Self::CreateKey { name, scope } => {
                let created = keys::create(db, by, NewKey { name, scopes: scope }).await?;
                Ok(created.key.expose().to_owned())
            }
            Self::ListKeys(page) => as_json(keys::list(db, &page.into()).await?),
            Self::RevokeKey { key_id } => {
                keys::revoke(db, by, &key_id).await?;
                Ok("revoked the key".into())
            }
            Self::Audit(page) => as_json(audit::list(db, &page.into()).await?),
        }
    }
}

use std::sync::Arc;

use anyhow::ensure;
use madang_engine::GameRegistry;
use madang_platform::{Platform, command_line::whole_number};
use madang_protocol::SanctionKind::{Ban, Mute};

use super::as_json;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the players with this id or external id, or with this in their nickname or username
    Find {
        /// In any letter case
        name: String,
    },
    /// Keep a player out: their sockets close, and they leave their room and the leaderboards
    Ban(Sanction),
    /// Let a player back in, with their places on the leaderboards
    Unban(Player),
    /// Stop a player's chat and sound. They can still play
    Mute(Sanction),
    /// End a player's mutes
    Unmute(Player),
    /// Delete a player for good, as they could themselves
    Delete(Player),
    /// Give an account a random password, print it, and end the account's logins
    ResetPassword(Player),
    /// Print a ticket that signs one of your site's users in, once, within ten minutes
    CreateTicket {
        /// Your own id for them. A new one makes a player
        external_id: String,
        /// Their verified name, which replaces the one that they had
        nickname: String,
    },
    /// Sign access tokens with a new key. Nobody is signed out
    RotateKey {
        /// End the old keys' tokens, sockets and video at once, as after a leak. Clients refresh and go on
        #[arg(long)]
        revoke_old: bool,
    },
}

#[derive(clap::Args)]
pub struct Player {
    /// The id that `madang admin find` lists
    player_id: String,
}

#[derive(clap::Args)]
pub struct Sanction {
    /// The id that `madang admin find` lists
    player_id: String,
    /// What the player is told
    #[arg(long)]
    reason: Option<String>,
    /// How long it lasts [default: for good]
    #[arg(long, value_parser = whole_number(1..=u32::MAX))]
    seconds: Option<u32>,
}

impl Command {
    pub async fn run(
        self,
        platform: Arc<Platform>,
        games: &GameRegistry,
    ) -> anyhow::Result<String> {
        let accounts = room_svc::admin::Admin::new(platform, games.clone())?;
        Ok(match self {
            Self::Find { name } => {
                let found = accounts.find(&name).await?;
                ensure!(!found.is_empty(), "no player has that id, or that in a name");
                found.join("\n")
            }
            Self::Ban(Sanction { player_id, reason, seconds }) => {
                let (reason, seconds) = (reason.as_deref(), seconds.map(i64::from));
                format!("banned {}", accounts.impose(&player_id, Ban, reason, seconds).await?)
            }
            Self::Unban(Player { player_id }) => {
                format!("unbanned {}", accounts.lift(&player_id, Ban).await?)
            }
            Self::Mute(Sanction { player_id, reason, seconds }) => {
                let (reason, seconds) = (reason.as_deref(), seconds.map(i64::from));
                format!("muted {}", accounts.impose(&player_id, Mute, reason, seconds).await?)
            }
            Self::Unmute(Player { player_id }) => {
                format!("unmuted {}", accounts.lift(&player_id, Mute).await?)
            }
            Self::Delete(Player { player_id }) => {
                format!("deleted {}", accounts.delete(&player_id).await?)
            }
            Self::ResetPassword(Player { player_id }) => {
                accounts.reset_password(&player_id).await?.expose().to_owned()
            }
            Self::CreateTicket { external_id, nickname } => {
                as_json(accounts.create_ticket(external_id, &nickname).await?)?
            }
            Self::RotateKey { revoke_old } => {
                format!("signing with the key {}", accounts.rotate_key(revoke_old).await?)
            }
        })
    }
}

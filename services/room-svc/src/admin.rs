//! What an operator does to accounts. It goes through SQL alone, so the services may be running.

use std::{fmt, sync::Arc};

use anyhow::{Context, anyhow, ensure};
use madang_engine::GameRegistry;
use madang_platform::{
    Platform,
    records::{audit::Actor, server_keys::Scopes},
};
use madang_protocol::{PageQuery, PlayerId, SanctionKind, Secret, text, text::VerifiedName};
use serde_json::json;

use crate::{
    accounts::{self, NewTicket, Record, SiteUser, former_identities},
    passwords::{NewPassword, Passwords},
    rooms::{Rooms, SanctionTerms},
    server::players::{self, ServerPlayer},
};

const PLAYERS_LISTED: usize = 100;
const BY_PROVIDER: &str = "signs in with a provider";

/// A player, as an operator sees them.
pub struct Listed(Record);

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Record { id, nickname, username, guest, verified, banned, .. } = &self.0;
        write!(f, "{id} {nickname:?} (")?;
        match username {
            Some(username) => write!(f, "username {username:?}")?,
            None if *guest => f.write_str("guest")?,
            None if *verified => f.write_str("verified")?,
            None => f.write_str(BY_PROVIDER)?,
        }
        f.write_str(if *banned { ", banned)" } else { ")" })
    }
}

fn describe(player: &ServerPlayer) -> String {
    let ServerPlayer { id, nickname, username, external_id, room_id, .. } = player;
    let notes = [
        username.as_ref().map(|username| format!("username {username:?}")),
        external_id.as_ref().map(|id| format!("external id {id:?}")),
        player.guest.then(|| "guest".to_owned()),
        (username.is_none() && !player.guest && !player.verified).then(|| BY_PROVIDER.to_owned()),
        room_id.as_ref().map(|id| format!("in room {id}")),
        player.muted.then(|| "muted".to_owned()),
        player.banned.then(|| "banned".to_owned()),
    ];
    format!("{id} {nickname:?} ({})", notes.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

pub struct Admin {
    platform: Arc<Platform>,
    passwords: Arc<Passwords>,
    pub rooms: Rooms,
}

impl Admin {
    pub fn new(platform: Arc<Platform>, games: GameRegistry) -> anyhow::Result<Self> {
        let passwords = Arc::new(Passwords::new()?);
        Ok(Self {
            rooms: Rooms::new(platform.clone(), games, passwords.clone()),
            passwords,
            platform,
        })
    }

    /// A line for each of the newest hundred players with this id or external id, or with it in a name.
    pub async fn find(&self, name: &str) -> anyhow::Result<Vec<String>> {
        let (mut lines, mut cursor) = (Vec::new(), None);
        loop {
            let page =
                PageQuery { limit: Some((PLAYERS_LISTED - lines.len()).to_string()), cursor };
            let page = players::search(&self.platform.db, name, &page).await?;
            lines.extend(page.items.iter().map(describe));
            cursor = page.next_cursor;
            if cursor.is_none() || lines.len() >= PLAYERS_LISTED {
                return Ok(lines);
            }
        }
    }

    /// Bans or mutes a player, and tells who they are.
    pub async fn impose(
        &self,
        id: &str,
        kind: SanctionKind,
        reason: Option<&str>,
        seconds: Option<i64>,
    ) -> anyhow::Result<String> {
        let (id, terms) = (self.traceable(id).await?, SanctionTerms::new(kind, reason, seconds)?);
        let (_, id) = self.rooms.impose((&Actor::COMMAND_LINE, &Scopes::ALL), &id, &terms).await?;
        self.identify(&id).await
    }

    /// Ends all of a player's bans, or all of their mutes.
    pub async fn lift(&self, id: &str, kind: SanctionKind) -> anyhow::Result<String> {
        let id = self.traceable(id).await?;
        self.rooms.lift(Some(&Actor::COMMAND_LINE), &id, kind, None).await?;
        self.identify(&id).await
    }

    /// The id of a player, or of a deleted one whose identity is remembered.
    async fn traceable(&self, typed: &str) -> anyhow::Result<PlayerId> {
        let id = PlayerId::from(text::fold(typed));
        if !former_identities::has_any(&self.platform.db, &id).await? {
            self.player(typed).await?;
        }
        Ok(id)
    }

    async fn identify(&self, id: &PlayerId) -> anyhow::Result<String> {
        let by_id = Record::select().then("WHERE id = ?").bind(id);
        Ok(match by_id.optional::<Record>(&self.platform.db).await? {
            Some(record) => Listed(Record { banned: false, ..record }).to_string(),
            None => format!("{id} (deleted)"),
        })
    }

    pub async fn delete(&self, id: &str) -> anyhow::Result<Listed> {
        let record = self.player(id).await?;
        let id = PlayerId::from(record.id.as_str());
        let found = self.rooms.delete_player(&id, Some(&Actor::COMMAND_LINE)).await?;
        ensure!(found, "the player has just deleted their account");
        // No server may be running. One that is does this too, until it works.
        let _ = self.platform.db.empty_wal().await;
        Ok(Listed(Record { banned: false, ..record }))
    }

    /// Gives an account a random password, and ends its logins.
    pub async fn reset_password(&self, id: &str) -> anyhow::Result<Secret> {
        let record = self.player(id).await?;
        ensure!(
            record.username.is_some(),
            "that player has no password: they are a guest, or sign in elsewhere"
        );
        let password = NewPassword::random();
        let shown = Secret::from(password.expose().to_owned());
        let hash = self.passwords.hash(password.0).await?;
        let mut tx = self.platform.db.begin().await?;
        Actor::COMMAND_LINE.audit(&mut tx, "player.password_reset", &record.id, json!({})).await?;
        accounts::replace_password(&mut tx, &PlayerId::from(record.id), &hash).await?;
        tx.commit().await?;
        Ok(shown)
    }

    /// As `POST /server/tickets`.
    pub async fn create_ticket(
        &self,
        external_id: String,
        nickname: &str,
    ) -> anyhow::Result<NewTicket> {
        let nickname = VerifiedName::parse(nickname).map_err(|why| anyhow!("{why}"))?;
        let user = SiteUser { external_id, nickname };
        Ok(user.ticket(&self.platform.db, &self.rooms, &Actor::COMMAND_LINE).await?)
    }

    /// Gives the id of the new signing key.
    pub async fn rotate_key(&self, revoke_old: bool) -> anyhow::Result<String> {
        accounts::rotate_key(&self.platform.db, revoke_old).await
    }

    async fn player(&self, id: &str) -> anyhow::Result<Record> {
        let by_id = Record::select().then("WHERE id = ?").bind(text::fold(id));
        by_id.optional(&self.platform.db).await?.with_context(|| {
            let id = text::excerpt(id);
            format!("no player has the id `{id}`: `madang admin find NAME` shows ids")
        })
    }
}

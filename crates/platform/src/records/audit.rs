//! Who changed what, through the server API or `madang admin`.

use madang_protocol::{PlayerId, Rejection, json, keyword_enum, random_code};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{players, server_keys::ServerKey};
use crate::{
    clock,
    sql::{Db, On, SqlError, sql},
};

keyword_enum! {
    pub enum ActorKind { Key = "key", Staff = "staff", CommandLine = "command_line" }
}

/// Whoever asked for a change.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Actor {
    kind: ActorKind,
    /// The key's or the player's id. Null for the command line.
    #[schema(required, example = "c6v1n9d4s0kq7wxe")]
    id: Option<String>,
    /// The key's name, or the player's as it is now. Null for the command line and a deleted player.
    #[schema(required, example = "league site")]
    name: Option<String>,
}

impl From<&ServerKey> for Actor {
    fn from(key: &ServerKey) -> Self {
        Self { kind: ActorKind::Key, id: Some(key.id.clone()), name: Some(key.name.clone()) }
    }
}

impl Actor {
    pub const COMMAND_LINE: Self = Self { kind: ActorKind::CommandLine, id: None, name: None };

    /// It has no name, since it is stored for longer than their account may last.
    pub fn staff(id: &PlayerId) -> Self {
        Self { kind: ActorKind::Staff, id: Some(id.as_str().to_owned()), name: None }
    }

    pub fn staff_id(&self) -> Option<PlayerId> {
        self.id.as_deref().filter(|_| self.kind == ActorKind::Staff).map(PlayerId::from)
    }

    /// Staff decide nothing about themselves.
    pub fn require_other(&self, player_id: &PlayerId) -> Result<(), Rejection> {
        if self.staff_id().as_ref() == Some(player_id) {
            return Err(Rejection::forbidden("own_case", "this is about you: leave it to another"));
        }
        Ok(())
    }

    /// Gives the staff among `actors` their names, to be shown.
    pub async fn name_staff(db: &Db, actors: Vec<&mut Self>) -> Result<(), SqlError> {
        let ids: Vec<_> = actors.iter().filter_map(|it| it.staff_id()).collect();
        let names = players::names(db, Vec::from_iter(&ids)).await?;
        for actor in actors {
            if let Some(found) = actor.staff_id().and_then(|id| names.get(&id)) {
                actor.name = Some(found.nickname.clone());
            }
        }
        Ok(())
    }

    /// Writes an audit row. Give it the transaction of the change.
    ///
    /// `action` reads like `room.created`, and `target` is the id of what was changed. `details` is
    /// an object with no secret and no player's name, since the row outlives their account.
    pub async fn audit(
        &self,
        on: impl Into<On<'_>>,
        action: &'static str,
        target: &str,
        details: Value,
    ) -> Result<(), SqlError> {
        sql("INSERT INTO audit_log (id, created_at, actor, action, target, details)")
            .then("VALUES (?, ?, ?, ?, ?, ?)")
            .bind(random_code(16))
            .bind(clock::now())
            .bind(json::to_string(self))
            .bind(action)
            .bind(target)
            .bind(details.to_string())
            .run(on)
            .await
            .map(drop)
    }
}

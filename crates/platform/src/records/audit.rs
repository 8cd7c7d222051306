//! Who changed what, through the server API or `madang admin`.

use madang_protocol::{json, keyword_enum, random_code};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::server_keys::ServerKey;
use crate::{
    clock,
    sql::{On, SqlError, sql},
};

keyword_enum! {
    pub enum ActorKind { Key = "key", CommandLine = "command_line" }
}

/// Whoever asked for a change.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Actor {
    kind: ActorKind,
    /// The key's id. Null for the command line.
    #[schema(required, example = "c6v1n9d4s0kq7wxe")]
    id: Option<String>,
    /// The key's name. Null for the command line.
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

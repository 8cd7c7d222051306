//! Keys to the server API, and what each may do. room-svc writes them.

use aws_lc_rs::digest::{SHA256, digest};
use madang_protocol::{Millis, Rejection, Secret, keyword_enum, random_code};
use serde::Serialize;
use utoipa::ToSchema;

use crate::sql::{Db, Query, SqlError, from_json, sql};

/// Tells a key from a player's token, and lets a secret scanner find one that has leaked.
pub const PREFIX: &str = "mdk_";
/// Two hundred bits, which no guessing reaches, so a fast hash is enough.
const RANDOM_CHARS: usize = 40;

keyword_enum! {
    /// A part of the server API: the routes under `/server/` and this word. `matches` only reads,
    /// and `strikes` strikes a match.
    pub enum Scope {
        Sessions = "sessions",
        Players = "players",
        Rooms = "rooms",
        Matches = "matches",
        Seasons = "seasons",
        Webhooks = "webhooks",
        Keys = "keys",
        Audit = "audit",
        Reports = "reports",
        Sanctions = "sanctions",
        Staff = "staff",
        Stats = "stats",
        Strikes = "strikes",
    }
}

/// A key to the server API, without its secret.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ServerKey {
    #[schema(example = "c6v1n9d4s0kq7wxe")]
    pub id: String,
    #[schema(example = "league site")]
    pub name: String,
    /// Null for every scope, those of later versions included.
    #[schema(required)]
    pub scopes: Option<Vec<Scope>>,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    pub created_at: Millis,
}

/// What a key or one of the staff may use. `None` is every scope, those of later versions included.
#[derive(Debug, Clone)]
pub struct Scopes(pub Option<Vec<Scope>>);

impl Scopes {
    pub const ALL: Self = Self(None);

    pub fn from_column(column: Option<&str>) -> Result<Self, SqlError> {
        let words: Option<Vec<String>> = column.map(from_json).transpose()?;
        // A scope from a newer version opens nothing here.
        Ok(Self(words.map(|words| words.iter().filter_map(|it| it.parse().ok()).collect())))
    }

    pub fn column(&self) -> Option<String> {
        self.0.as_ref().map(madang_protocol::json::to_string)
    }

    pub fn has(&self, scope: Scope) -> bool {
        self.0.as_ref().is_none_or(|scopes| scopes.contains(&scope))
    }

    pub fn list(&self) -> Vec<Scope> {
        Scope::ALL.iter().copied().filter(|it| self.has(*it)).collect()
    }

    /// Whether these allow all that `other` does, in later versions too.
    pub fn covers(&self, other: &Self) -> bool {
        match &other.0 {
            Some(scopes) => scopes.iter().all(|scope| self.has(*scope)),
            None => self.0.is_none(),
        }
    }

    /// What a new key or one of the staff gets from the holder of these: what is `asked` in
    /// `field`, or else all of them.
    pub fn give(&self, field: &'static str, asked: Option<Vec<Scope>>) -> Result<Self, Rejection> {
        let Some(asked) = asked else { return Ok(self.clone()) };
        if asked.is_empty() {
            return Err(Rejection::invalid_request(format!("`{field}` needs at least one scope")));
        }
        if let Some(scope) = asked.iter().find(|it| !self.has(**it)) {
            let detail = format!("you lack the scope `{scope}`, so you can't give it to another");
            return Err(Rejection::forbidden("missing_scope", detail));
        }
        Ok(Self(Some(Self(Some(asked)).list())))
    }
}

pub fn random() -> Secret {
    format!("{PREFIX}{}", random_code(RANDOM_CHARS)).into()
}

pub fn hash(key: &str) -> String {
    digest(&SHA256, key.as_bytes()).as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Read at each call, so that a revoked key stops working at once on every node.
pub async fn find(db: &Db, key: &str) -> Result<Option<ServerKey>, SqlError> {
    Ok(read(db, select().then("WHERE hash = ?").bind(hash(key))).await?.pop())
}

/// To be ended with a `WHERE`, and given to [`read`].
pub fn select() -> Query {
    sql("SELECT id, name, scopes, created_at FROM server_keys")
}

pub async fn read(db: &Db, query: Query) -> Result<Vec<ServerKey>, SqlError> {
    let key = |(id, name, scopes, created_at): (String, String, Option<String>, Millis)| {
        let scopes = Scopes::from_column(scopes.as_deref())?.0;
        Ok(ServerKey { id, name, scopes, created_at })
    };
    query.all(db).await?.into_iter().map(key).collect()
}

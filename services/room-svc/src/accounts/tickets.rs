//! A ticket is a secret that stands for a player once, for a few minutes. Only its hash is stored.

use madang_platform::{
    clock,
    sql::{Db, On, SqlError, sql},
};
use madang_protocol::{Millis, PlayerId};

use super::refresh_token::sha256;

pub const LIFETIME: Millis = 10 * 60 * 1000;

/// It is part of the hash, so that a ticket for one thing does no other.
#[derive(Clone, Copy)]
pub enum Purpose {
    SignIn,
    Link,
}

fn hash(purpose: Purpose, ticket: &str) -> String {
    match purpose {
        Purpose::SignIn => sha256(&format!("sign in {ticket}")),
        Purpose::Link => sha256(&format!("link {ticket}")),
    }
}

pub async fn store(
    on: impl Into<On<'_>>,
    purpose: Purpose,
    ticket: &str,
    id: &PlayerId,
) -> Result<(), SqlError> {
    sql("INSERT INTO sign_in_tickets (hash, player_id, expires_at) VALUES (?, ?, ?)")
        .bind(hash(purpose, ticket))
        .bind(id)
        .bind(clock::now() + LIFETIME)
        .run(on)
        .await
        .map(drop)
}

/// Uses a ticket up, and tells whose it was.
pub async fn take(db: &Db, purpose: Purpose, ticket: &str) -> Result<Option<PlayerId>, SqlError> {
    let hash = hash(purpose, ticket);
    let select = sql("SELECT player_id FROM sign_in_tickets WHERE hash = ? AND expires_at >= ?");
    let row: Option<(String,)> = select.bind(&hash).bind(clock::now()).optional(db).await?;
    let Some((id,)) = row else { return Ok(None) };
    let deleted = sql("DELETE FROM sign_in_tickets WHERE hash = ?").bind(hash).run(db).await?;
    Ok((deleted == 1).then(|| id.into()))
}

pub async fn forget_expired(db: &Db, now: Millis) -> Result<(), SqlError> {
    sql("DELETE FROM sign_in_tickets WHERE expires_at < ?").bind(now).run(db).await.map(drop)
}

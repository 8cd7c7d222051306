//! Who players are elsewhere: on the operator's site, or at a provider. Never by e-mail address.

use madang_platform::{
    ApiError, clock,
    records::audit::Actor,
    sql::{Db, On, SqlError, Tx, sql},
};
use madang_protocol::{Millis, PlayerId, Rejection};
use serde_json::json;

use super::{Record, former_identities, names};

/// The width of `identities.subject`, and the most that OpenID Connect allows.
pub const SUBJECT_CHARS: usize = 255;

pub struct Identity {
    pub issuer: String,
    pub subject: String,
}

impl Identity {
    pub async fn player_id(&self, db: &Db) -> Result<Option<PlayerId>, SqlError> {
        let select = sql("SELECT player_id FROM identities WHERE issuer = ? AND subject = ?");
        let row: Option<(String,)> =
            select.bind(&self.issuer).bind(&self.subject).optional(db).await?;
        Ok(row.map(|(id,)| id.into()))
    }

    /// Makes its player, who is verified if a `site` asks. If another request has just made them,
    /// gives that one.
    pub async fn add_player(
        &self,
        db: &Db,
        name: &str,
        site: Option<&Actor>,
    ) -> Result<PlayerId, ApiError> {
        let (id, mut tx) = (PlayerId::random(), db.begin().await?);
        sql("INSERT INTO players (id, nickname, guest, created_at, verified, verified_name)")
            .then("VALUES (?, ?, FALSE, ?, ?, ?)")
            .bind(&id)
            .bind(name)
            .bind(clock::now())
            .bind(site.is_some())
            .bind(site.map(|_| names::key(name)))
            .run(&mut tx)
            .await?;
        if self.insert(&mut tx, &id).await? {
            if let Some(site) = site {
                site.audit(&mut tx, "player.created", id.as_str(), json!({})).await?;
            }
            tx.commit().await?;
            return Ok(id);
        }
        drop(tx);
        let gone = || Rejection::unavailable("that player has just been deleted: try again").into();
        self.player_id(db).await?.ok_or_else(gone)
    }

    /// Makes it a way in for a player, whose row is locked.
    pub async fn link(&self, tx: &mut Tx, player: &Record) -> Result<(), ApiError> {
        let id = player.player().id;
        match of(&mut *tx, &id).await?.into_iter().find(|(it, _)| it.issuer == self.issuer) {
            Some((linked, _)) if linked.subject == self.subject => return Ok(()),
            Some(_) => {
                let detail = "you have linked another account of that provider: unlink it first";
                return Err(Rejection::conflict("already_linked", detail).into());
            }
            None => {}
        }
        if !self.insert(tx, &id).await? {
            let detail = "that account is another player's: sign in with it instead";
            return Err(Rejection::conflict("identity_taken", detail).into());
        }
        let update = sql("UPDATE players SET guest = FALSE, review_at = NULL WHERE id = ?");
        update.bind(&id).run(tx).await?;
        Ok(())
    }

    /// False if it is someone's already.
    async fn insert(&self, tx: &mut Tx, id: &PlayerId) -> Result<bool, ApiError> {
        let insert = sql("INSERT INTO identities (issuer, subject, player_id, linked_at)")
            .then("VALUES (?, ?, ?, ?)")
            .bind(&self.issuer)
            .bind(&self.subject)
            .bind(id)
            .bind(clock::now());
        match insert.run(&mut *tx).await {
            Err(error) if error.is_duplicate() => return Ok(false),
            outcome => outcome?,
        };
        former_identities::take_over(tx, self, id).await?;
        Ok(true)
    }
}

/// A player's identities, each with when it was linked.
pub async fn of(on: impl Into<On<'_>>, id: &PlayerId) -> Result<Vec<(Identity, Millis)>, SqlError> {
    let select = sql("SELECT issuer, subject, linked_at FROM identities WHERE player_id = ?");
    let rows: Vec<(String, String, Millis)> = select.bind(id).all(on).await?;
    Ok(rows.into_iter().map(|(issuer, subject, at)| (Identity { issuer, subject }, at)).collect())
}

/// Takes a player's identity at `issuer` away, or all of them.
pub async fn unlink(tx: &mut Tx, id: &PlayerId, issuer: Option<&str>) -> Result<(), SqlError> {
    for (identity, _) in of(&mut *tx, id).await? {
        if issuer.is_none_or(|it| it == identity.issuer) {
            let delete = sql("DELETE FROM identities WHERE player_id = ? AND issuer = ?");
            delete.bind(id).bind(&identity.issuer).run(&mut *tx).await?;
            former_identities::remember(tx, &identity, id).await?;
        }
    }
    Ok(())
}

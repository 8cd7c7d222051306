//! Imposing and ending bans and mutes.
//!
//! Each changes the player's room in the same transaction. game-svc follows rooms, so that is what
//! stops their chat and their sound.

use std::{sync::Arc, time::Duration};

use madang_platform::{
    ApiError, clock,
    records::{
        access::Access,
        audit::Actor,
        outbox::{self, WebhookSanction},
        sanctions,
        server_keys::Scopes,
    },
    sql::{SqlError, sql},
};
use madang_protocol::{
    Millis, PlayerId, Rejection, SanctionKind, TextError, json, random_code, text,
};

use super::{
    Rooms, room_of,
    transaction::{Failure, RoomTransaction, retrying},
};
use crate::{
    accounts::former_identities,
    server::{players::not_found, staff::require_rank},
};

const REASON_CHARS: usize = 500;
const LONGEST_SECONDS: i64 = 3660 * 24 * 60 * 60;
/// A sanction ends at most this long after its time.
const PERIOD: Duration = Duration::from_millis(500);
const ENDED_PER_ROUND: u32 = 100;

pub struct SanctionTerms {
    kind: SanctionKind,
    reason: String,
    lasts: Option<Millis>,
}

impl SanctionTerms {
    pub fn new(
        kind: SanctionKind,
        reason: Option<&str>,
        seconds: Option<i64>,
    ) -> Result<Self, Rejection> {
        let clean = |it: &str| text::clean_name("a reason", it, REASON_CHARS);
        let reason = reason.map(clean).transpose().map_err(|it: TextError| it.refusal("reason"))?;
        if let Some(seconds) = seconds.filter(|it| !(1..=LONGEST_SECONDS).contains(it)) {
            let detail = format!(
                "`seconds` is 1 to {LONGEST_SECONDS}, not {seconds}: leave it out for no end"
            );
            return Err(Rejection::invalid_request(detail).field("seconds"));
        }
        Ok(Self { kind, reason: reason.unwrap_or_default(), lasts: seconds.map(|it| it * 1000) })
    }
}

impl RoomTransaction<'_> {
    /// Locks a player, banned or not. False if there is none.
    async fn lock_any_player(&mut self, id: &PlayerId) -> Result<bool, SqlError> {
        let lock = sql("SELECT id FROM players WHERE id = ?").bind(id).for_update();
        Ok(lock.optional::<(String,)>(&mut self.tx).await?.is_some())
    }

    /// Locks whom a sanction of `id` falls on. For a deleted player, that is whoever has come back
    /// with their identity, or else still them, which keeps the identity out.
    async fn lock_target(&mut self, id: &PlayerId) -> Result<PlayerId, Failure> {
        if self.lock_any_player(id).await? {
            return Ok(id.clone());
        }
        for successor in former_identities::lock_successors(&mut self.tx, id).await? {
            if self.lock_any_player(&successor).await? {
                return Ok(successor);
            }
        }
        if former_identities::has_any(&mut self.tx, id).await? {
            return Ok(id.clone());
        }
        Err(not_found(id).into())
    }

    /// Makes a locked player, and their room, agree with their sanctions of one kind.
    async fn enforce(&mut self, id: &PlayerId, kind: SanctionKind) -> Result<(), Failure> {
        let (longest_id, notice) = sanctions::longest(&mut self.tx, id, kind).await?.unzip();
        if kind == SanctionKind::Ban {
            let access = if notice.is_some() { Access::Banned } else { Access::Allowed };
            return self.set_access(id, access).await.map(drop);
        }
        // The room is read first, so that its member differs from the stored one.
        let room_id = room_of(&mut self.tx, id).await?;
        if let Some(mut draft) = self.lock_own(room_id.as_ref(), id).await? {
            if let Some(member) = draft.member_mut(id) {
                member.mute = notice;
            }
            self.save(draft).await?;
        }
        let update = sql("UPDATE players SET mute_id = ? WHERE id = ?").bind(longest_id).bind(id);
        update.run(&mut self.tx).await?;
        Ok(())
    }
}

impl Rooms {
    /// Gives the sanction's id, and whom it fell on. `own` are the scopes of `by`.
    pub async fn impose(
        &self,
        (by, own): (&Actor, &Scopes),
        player_id: &PlayerId,
        terms: &SanctionTerms,
    ) -> Result<(String, PlayerId), ApiError> {
        let kind = terms.kind;
        let imposed = retrying(|| async {
            let mut transaction = self.begin().await?;
            let player_id = &transaction.lock_target(player_id).await?;
            by.require_other(player_id)?;
            let tx = &mut transaction.tx;
            if by.staff_id().is_some() {
                require_rank(tx, own, player_id).await.map_err(Failure::Final)?;
            }
            let (id, now) = (random_code(16), clock::now());
            let ends_at = terms.lasts.map(|lasts| now + lasts);
            sql("INSERT INTO sanctions (id, created_at, player_id, kind, reason, actor, ends_at)")
                .then("VALUES (?, ?, ?, ?, ?, ?, ?)")
                .bind(&id)
                .bind(now)
                .bind(player_id)
                .bind(kind.as_str())
                .bind(&terms.reason)
                .bind(json::to_string(by))
                .bind(ends_at)
                .run(&mut *tx)
                .await?;
            let action = if kind == SanctionKind::Ban { "player.banned" } else { "player.muted" };
            let details = serde_json::json!({"sanction_id": id, "ends_at": ends_at});
            by.audit(&mut *tx, action, player_id.as_str(), details).await?;
            let news = WebhookSanction {
                sanction_id: id.clone(),
                player_id: player_id.clone(),
                nickname: None,
                external_id: None,
                kind,
                reason: terms.reason.clone(),
                ends_at,
            };
            let room_id = room_of(&mut *tx, player_id).await?;
            outbox::sanction_created(tx, news, room_id.as_ref()).await?;
            transaction.enforce(player_id, kind).await?;
            transaction.commit().await?;
            Ok((id, player_id.clone()))
        })
        .await?;
        if kind == SanctionKind::Ban {
            // If this fails, the node's timer is a moment behind.
            let _ = self.platform.tokens.reload().await;
        }
        Ok(imposed)
    }

    /// Ends the sanction `id`, or all that the player has of its kind. `by` is `None` for one whose
    /// time has come.
    pub async fn lift(
        &self,
        by: Option<&Actor>,
        player_id: &PlayerId,
        kind: SanctionKind,
        id: Option<&str>,
    ) -> Result<(), ApiError> {
        retrying(|| async {
            let mut transaction = self.begin().await?;
            transaction.lock_any_player(player_id).await?;
            let mut end = sql("UPDATE sanctions SET ended_at = ?")
                .then("WHERE player_id = ? AND kind = ? AND ended_at IS NULL")
                .bind(clock::now())
                .bind(player_id)
                .bind(kind.as_str());
            if let Some(id) = id {
                end = end.then("AND id = ?").bind(id);
            }
            // Without an id it goes on, since a ban by 0.1.0 has no row.
            if end.run(&mut transaction.tx).await? == 0 && id.is_some() {
                return Ok(());
            }
            if let Some(by) = by {
                let action =
                    if kind == SanctionKind::Ban { "player.unbanned" } else { "player.unmuted" };
                let details = serde_json::json!({"sanction_id": id});
                by.audit(&mut transaction.tx, action, player_id.as_str(), details).await?;
            }
            transaction.enforce(player_id, kind).await?;
            Ok(transaction.commit().await?)
        })
        .await
    }

    async fn end_due_sanctions(&self) -> Result<(), ApiError> {
        let due = sql("SELECT id, player_id, kind FROM sanctions")
            .then("WHERE ended_at IS NULL AND ends_at <= ? ORDER BY ends_at LIMIT ?");
        let due: Vec<(String, String, String)> =
            due.bind(clock::now()).bind(ENDED_PER_ROUND).all(self.db()).await?;
        for (id, player_id, kind) in due {
            let Ok(kind) = kind.parse() else { continue };
            self.lift(None, &player_id.into(), kind, Some(&id)).await?;
        }
        Ok(())
    }
}

/// Every node does it, and doing it twice is harmless.
pub async fn keep_ending_sanctions(rooms: Arc<Rooms>) {
    let mut ticks = clock::every(PERIOD);
    loop {
        ticks.tick().await;
        // The error has logged its cause. In an outage, that is not to fill the log.
        if rooms.end_due_sanctions().await.is_err() {
            tokio::time::sleep(10 * PERIOD).await;
        }
    }
}

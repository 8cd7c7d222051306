//! The table of tickets, which has a row for each player.

use madang_platform::{
    clock,
    sql::{Db, On, Query, SqlError, Tx, sql},
};
use madang_protocol::{Millis, PlayerId, keyword_enum};

use super::misses;

/// The row `t` is still in its queue.
pub const IS_LIVE: &str = "t.status IN ('waiting', 'offered')";
/// How long a ticket that is matched or ended can still be read.
const KEPT: Millis = 600_000;

keyword_enum! {
    /// `offered`: a table is found, and everyone is asked to accept. `matched`: its match has started.
    pub enum QueueStatus { Waiting = "waiting", Offered = "offered", Matched = "matched", Ended = "ended" }
}

keyword_enum! {
    /// Why a ticket ended without a match. What one of a party does ends it for all of them.
    pub enum QueueEndReason {
        Left = "left",
        PartyChanged = "party_changed",
        NotAccepted = "not_accepted",
        Silent = "silent",
        InMatch = "in_match",
        Failed = "failed",
    }
}

pub struct TicketRow {
    pub player_id: String,
    pub id: String,
    pub queue_id: String,
    pub status: String,
    pub language: String,
    pub rating: i64,
    pub joined_at: Millis,
    pub seen_at: Millis,
    pub camera: bool,
    pub microphone: bool,
    pub wants_bots: Option<bool>,
    pub offer_id: Option<String>,
    pub offer_people: i64,
    pub offer_bots: i64,
    pub offer_expires_at: Millis,
    pub accepted: bool,
    pub room_id: Option<String>,
    pub end_reason: Option<String>,
}

madang_platform::from_row!(TicketRow {
    player_id,
    id,
    queue_id,
    status,
    language,
    rating,
    joined_at,
    seen_at,
    camera,
    microphone,
    wants_bots,
    offer_id,
    offer_people,
    offer_bots,
    offer_expires_at,
    accepted,
    room_id,
    end_reason
});

impl TicketRow {
    /// To be ended with a condition on `t`.
    pub fn select() -> Query {
        sql("SELECT player_id, id, queue_id, status, language, rating, joined_at, seen_at, camera,
            microphone, wants_bots, offer_id, offer_people, offer_bots, offer_expires_at, accepted,
            room_id, end_reason FROM queue_tickets t WHERE")
    }

    pub fn of(player_id: &PlayerId) -> Query {
        Self::select().then("player_id = ?").bind(player_id)
    }

    pub fn status(&self) -> QueueStatus {
        self.status.parse().unwrap_or(QueueStatus::Ended)
    }

    pub fn is_live(&self) -> bool {
        matches!(self.status(), QueueStatus::Waiting | QueueStatus::Offered)
    }

    /// The id of the offer that it has now.
    pub fn offer(&self) -> Option<&str> {
        self.offer_id.as_deref().filter(|_| self.status() == QueueStatus::Offered)
    }
}

/// Ends a ticket for its whole party, unless it is matched or ended already.
pub async fn end(on: impl Into<On<'_>>, id: &str, reason: QueueEndReason) -> Result<(), SqlError> {
    let end = sql("UPDATE queue_tickets AS t SET status = 'ended', end_reason = ?, seen_at = ?");
    let end = end.bind(reason.as_str()).bind(clock::now()).then("WHERE id = ? AND").bind(id);
    end.then(IS_LIVE).run(on).await.map(drop)
}

/// Notes that a ticket wants no bots, and takes it out of an offer that has some.
pub async fn refuse_bots(db: &Db, id: &str) -> Result<(), SqlError> {
    let refuse = sql("UPDATE queue_tickets AS t SET wants_bots = FALSE,
        status = CASE WHEN offer_bots > 0 THEN 'waiting' ELSE status END WHERE id = ? AND");
    refuse.bind(id).then(IS_LIVE).run(db).await.map(drop)
}

/// Deletes a player's row, and ends the ticket for the rest of their party.
pub async fn forget_ticket(tx: &mut Tx, player_id: &PlayerId) -> Result<(), SqlError> {
    let Some(row) = TicketRow::of(player_id).optional::<TicketRow>(&mut *tx).await? else {
        return Ok(());
    };
    misses::note(&mut *tx, &row).await?;
    end(&mut *tx, &row.id, QueueEndReason::PartyChanged).await?;
    sql("DELETE FROM queue_tickets WHERE player_id = ?").bind(player_id).run(tx).await.map(drop)
}

pub async fn forget_old_tickets(db: &Db, now: Millis) -> Result<(), SqlError> {
    let old = sql("DELETE FROM queue_tickets WHERE status IN ('matched', 'ended') AND seen_at < ?");
    old.bind(now - KEPT).run(db).await?;
    misses::forget_old(db, now).await
}

//! A ticket as its player sees it. An offer names nobody, so there is no picking of opponents.

use actix_web::{get, web};
use madang_matcher::widening;
use madang_platform::{
    ApiError, clock,
    sql::{SqlError, sql},
};
use madang_protocol::{Millis, PlayerId, Rejection, RoomId};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Queue, Queues,
    tickets::{QueueEndReason, QueueStatus, TicketRow},
};
use crate::activity::Active;

/// Asking for a ticket keeps it, and that is stored this often.
const SEEN_PERIOD: Millis = 10_000;

/// A place in a queue, for one player or a party.
#[derive(Serialize, ToSchema)]
pub struct QueueTicket {
    #[schema(example = "t4c8n2w6hq0z7bxe")]
    id: String,
    #[schema(example = "mafia-octopus")]
    queue_id: String,
    #[schema(example = "mafia")]
    game: String,
    #[schema(example = "octopus")]
    preset: String,
    status: QueueStatus,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    joined_at: Millis,
    /// The server's time.
    #[schema(value_type = i64, example = 1_790_000_012_000_i64)]
    now: Millis,
    /// How many people are in the queue, as of up to a second ago.
    #[schema(example = 5)]
    waiting: usize,
    /// Everyone on the ticket.
    party: Vec<PartyMember>,
    /// It is quiet or the wait is long, so a client should suggest bots.
    #[schema(example = false)]
    bots_suggested: bool,
    /// Null until you have said.
    #[schema(required)]
    wants_bots: Option<bool>,
    /// Null unless it is `offered`.
    #[schema(required)]
    offer: Option<QueueOffer>,
    /// Null unless it is `matched`. You are in that room, and its match has started.
    #[schema(required)]
    room_id: Option<RoomId>,
    /// Null unless it has `ended`.
    #[schema(required)]
    end_reason: Option<QueueEndReason>,
}

#[derive(Serialize, ToSchema)]
struct PartyMember {
    player_id: PlayerId,
    #[schema(example = "민지")]
    nickname: String,
}

/// A table that waits for everyone to accept.
#[derive(Serialize, ToSchema)]
struct QueueOffer {
    #[schema(example = "f1v5s9k3ye7d0mra")]
    id: String,
    #[schema(example = 8)]
    people: i64,
    /// A match with bots is not rated.
    #[schema(example = 0)]
    bots: i64,
    /// How many of the people have accepted.
    #[schema(example = 3)]
    accepted: i64,
    #[schema(example = false)]
    you_accepted: bool,
    #[schema(value_type = i64, example = 1_790_000_030_000_i64)]
    expires_at: Millis,
}

#[derive(Serialize, ToSchema)]
struct OwnQueue {
    /// Null if you have none.
    #[schema(required)]
    ticket: Option<QueueTicket>,
}

pub fn ticket_not_found() -> Rejection {
    Rejection::not_found("ticket_not_found", "you have no ticket in this queue: join it first")
}

impl Queues {
    pub(super) async fn row(&self, queue: &Queue, id: &PlayerId) -> Result<TicketRow, ApiError> {
        let row: Option<TicketRow> = TicketRow::of(id).optional(self.db()).await?;
        Ok(row.filter(|row| row.queue_id == queue.id).ok_or_else(ticket_not_found)?)
    }

    pub(super) async fn ticket(
        &self,
        queue: &Queue,
        id: &PlayerId,
    ) -> Result<QueueTicket, ApiError> {
        let row = self.row(queue, id).await?;
        Ok(self.show(queue, row).await?)
    }

    /// Showing a ticket also keeps it.
    pub(super) async fn show(
        &self,
        queue: &Queue,
        row: TicketRow,
    ) -> Result<QueueTicket, SqlError> {
        let (db, now, status) = (self.db(), clock::now(), row.status());
        if row.is_live() && now - row.seen_at >= SEEN_PERIOD {
            let keep = sql("UPDATE queue_tickets SET seen_at = ? WHERE player_id = ?");
            keep.bind(now).bind(&row.player_id).run(db).await?;
        }
        let party: Vec<(String, String)> = sql("SELECT p.id, p.nickname FROM players p
             JOIN queue_tickets t ON t.player_id = p.id WHERE t.id = ? ORDER BY p.id")
        .bind(&row.id)
        .all(db)
        .await?;
        let member =
            |(id, nickname): (String, String)| PartyMember { player_id: id.into(), nickname };
        let waiting = self.waiting_in(queue).await?;
        let may_have_bots = queue.has_bots && status == QueueStatus::Waiting;
        Ok(QueueTicket {
            offer: self.offer_of(&row).await?,
            id: row.id,
            queue_id: row.queue_id,
            game: queue.game.clone(),
            preset: queue.preset.clone(),
            status,
            joined_at: row.joined_at,
            now,
            waiting,
            party: party.into_iter().map(member).collect(),
            bots_suggested: may_have_bots
                && widening::suggests_bots(queue.sizes, waiting, now - row.joined_at),
            wants_bots: row.wants_bots,
            room_id: row.room_id.map(RoomId::from),
            end_reason: row.end_reason.and_then(|reason| reason.parse().ok()),
        })
    }

    async fn offer_of(&self, row: &TicketRow) -> Result<Option<QueueOffer>, SqlError> {
        let Some(id) = row.offer() else { return Ok(None) };
        let count = sql("SELECT COUNT(*) FROM queue_tickets WHERE offer_id = ? AND accepted");
        let (accepted,): (i64,) = count.bind(id).one(self.db()).await?;
        Ok(Some(QueueOffer {
            id: id.to_owned(),
            people: row.offer_people,
            bots: row.offer_bots,
            accepted,
            you_accepted: row.accepted,
            expires_at: row.offer_expires_at,
        }))
    }
}

/// See your ticket. Ask about once a second: one that nobody asks for ends after 90 s.
///
/// One that is matched or ended can be read for ten minutes.
#[utoipa::path(tag = "queues", security(("bearer" = [])), params(("id" = String, Path)), responses(
    (status = 200, description = "Your ticket", body = QueueTicket),
    (status = 404, description = "`queue_not_found`, `ticket_not_found`"),
))]
#[get("/api/v1/queues/{id}/ticket")]
pub async fn get_queue_ticket(
    caller: Active,
    id: web::Path<String>,
    queues: web::Data<Queues>,
) -> Result<web::Json<QueueTicket>, ApiError> {
    let queue = queues.find(&id)?;
    queues.ticket(&queue, &caller.0).await.map(web::Json)
}

/// See your ticket in whichever queue it is, as after a reload, or when your host has queued you.
#[utoipa::path(tag = "queues", security(("bearer" = [])), responses(
    (status = 200, description = "Your ticket, if any", body = OwnQueue),
))]
#[get("/api/v1/me/queue")]
pub async fn get_own_queue(
    caller: Active,
    queues: web::Data<Queues>,
) -> Result<web::Json<OwnQueue>, ApiError> {
    let row: Option<TicketRow> = TicketRow::of(&caller.0).optional(queues.db()).await?;
    let ticket = match row.and_then(|row| Some((queues.find(&row.queue_id).ok()?, row))) {
        Some((queue, row)) => Some(queues.show(&queue, row).await?),
        None => None,
    };
    Ok(web::Json(OwnQueue { ticket }))
}

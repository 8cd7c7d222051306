//! Joining a queue, alone or with a room's players as a party, and leaving it.

use actix_web::{post, web};
use madang_platform::{
    ApiError, clock,
    http::Body,
    records::ratings,
    sql::{Arg, sql},
};
use madang_protocol::{PlayerId, Rejection, RoomId, random_code};
use madang_site::Language;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Queue, Queues, misses,
    tickets::{QueueEndReason, QueueStatus, TicketRow, forget_ticket},
    view::{QueueTicket, ticket_not_found},
};
use crate::{
    activity::Active,
    rooms::{
        draft::Draft,
        members::already_in_match,
        transaction::{Failure, retrying},
    },
};

const PEOPLE_PER_QUEUE: usize = 10_000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"language": "ko"}))]
struct QueueJoin {
    /// What you will speak, as a tag such as `ko` or `pt-BR`. Its first part counts. `en` unless given.
    #[schema(value_type = Option<String>)]
    language: Option<Language>,
    /// Bring everyone who has a seat in your waiting room and is not gone. Only its host may.
    party: Option<bool>,
    /// Whether you mean to use a camera. True unless given. In a party, each keeps their own.
    camera: Option<bool>,
    /// Whether you mean to use a microphone. True unless given.
    microphone: Option<bool>,
}

struct Entrant {
    id: PlayerId,
    camera: bool,
    microphone: bool,
}

fn party_of(room: &Draft, host_id: &PlayerId, queue: &Queue) -> Result<Vec<Entrant>, Rejection> {
    room.require_host(host_id)?;
    room.require_waiting("join a queue")?;
    let party: Vec<_> = (room.room.members.iter())
        .filter(|it| {
            it.player_id == *host_id
                || !(it.bot || it.spectator || room.gone.contains(&it.player_id))
        })
        .map(|it| Entrant {
            id: it.player_id.clone(),
            camera: it.camera,
            microphone: it.microphone,
        })
        .collect();
    let most = queue.sizes.full - 1;
    if party.len() > most {
        let detail = format!("a party here has at most {most} players, not {}", party.len());
        return Err(Rejection::conflict("party_too_large", detail).limit(most));
    }
    Ok(party)
}

impl Queues {
    async fn try_join(
        &self,
        queue: &Queue,
        id: &PlayerId,
        request: &QueueJoin,
        waiting: usize,
    ) -> Result<(), Failure> {
        let mut transaction = self.rooms.begin().await?;
        let locked = transaction.lock_player(id).await?;
        let room = transaction.lock_own(locked.room_id.as_ref(), id).await?;
        if let Some(room) = room.as_ref().filter(|it| it.is_holding(&self.rooms.games, id)) {
            return Err(already_in_match(room, "join a queue").into());
        }
        let party = if request.party == Some(true) {
            party_of(room.as_ref().ok_or_else(Rejection::not_a_member)?, id, queue)?
        } else {
            let (camera, microphone) = (request.camera, request.microphone);
            let (camera, microphone) = (camera.unwrap_or(true), microphone.unwrap_or(true));
            vec![Entrant { id: id.clone(), camera, microphone }]
        };
        let ids: Vec<_> = party.iter().map(|it| it.id.clone()).collect();
        let tx = &mut transaction.tx;

        let held = TicketRow::select().then("player_id IN").list(&ids).for_update();
        let mut held: Vec<TicketRow> = held.all(&mut *tx).await?;
        held.retain(TicketRow::is_live);
        let own = held.iter().find(|row| row.player_id == id.as_str());
        if let Some(other) = held.iter().find(|row| own.is_none_or(|own| own.id != row.id)) {
            let detail = format!("player {} has a ticket of their own", other.player_id);
            return Err(Rejection::conflict("already_queued", detail).into());
        }
        if let Some(own) = own.filter(|own| own.queue_id == queue.id && held.len() == ids.len()) {
            let size = sql("SELECT COUNT(*) FROM queue_tickets WHERE id = ?").bind(&own.id);
            if size.one::<(i64,)>(&mut *tx).await?.0 as usize == ids.len() {
                return Ok(());
            }
        }
        if waiting + ids.len() > PEOPLE_PER_QUEUE {
            let detail = format!("a queue holds at most {PEOPLE_PER_QUEUE} people");
            return Err(Rejection::conflict("queue_full", detail).limit(PEOPLE_PER_QUEUE).into());
        }

        misses::require_no_pause(&mut *tx, &ids).await?;

        for id in &ids {
            forget_ticket(tx, id).await?;
        }
        let rating = match &queue.board {
            Some(board) => ratings::mean(&mut *tx, board, &ids).await?,
            None => ratings::INITIAL,
        };
        let tag = request.language.as_ref().map(Language::to_string);
        let language = tag.as_deref().and_then(|tag| tag.split('-').next()).unwrap_or("en");
        let party_room_id: Option<&RoomId> = locked.room_id.as_ref().filter(|_| ids.len() > 1);
        let (ticket_id, now) = (random_code(16), clock::now());
        let row = |entrant: &Entrant| -> [Arg; 11] {
            [
                (&entrant.id).into(),
                (&ticket_id).into(),
                (&queue.id).into(),
                "waiting".into(),
                language.into(),
                (rating.round() as i64).into(),
                party_room_id.into(),
                now.into(),
                now.into(),
                entrant.camera.into(),
                entrant.microphone.into(),
            ]
        };
        let insert = sql("INSERT INTO queue_tickets (player_id, id, queue_id, status, language,
            rating, party_room_id, joined_at, seen_at, camera, microphone) VALUES");
        insert.rows(party.iter().map(row)).run(tx).await?;
        Ok(transaction.commit().await?)
    }

    /// Gives the player's row as it was left.
    async fn try_leave(&self, queue: &Queue, id: &PlayerId) -> Result<TicketRow, Failure> {
        let mut transaction = self.rooms.begin().await?;
        transaction.lock_player(id).await?;
        let row: Option<TicketRow> = TicketRow::of(id).optional(&mut transaction.tx).await?;
        let mut row = row.filter(|row| row.queue_id == queue.id).ok_or_else(ticket_not_found)?;
        forget_ticket(&mut transaction.tx, id).await?;
        transaction.commit().await?;
        if row.is_live() {
            row.status = QueueStatus::Ended.to_string();
            row.end_reason = Some(QueueEndReason::Left.to_string());
        }
        Ok(row)
    }
}

/// Join a queue, alone or as a party.
///
/// You leave any other queue, and stay in your room until a match is made. Joining again is
/// harmless: it keeps your place and changes nothing.
#[utoipa::path(tag = "queues", security(("bearer" = [])), params(("id" = String, Path)),
    request_body = QueueJoin, responses(
    (status = 200, description = "Your ticket", body = QueueTicket),
    (status = 403, description = "`not_a_member`, `not_host`: a party is the room that you host"),
    (status = 404, description = "`queue_not_found`"),
    (status = 409, description = "`already_in_match`, `match_in_progress`, `party_too_large`, `queue_full`; \
        `already_queued`: one of your party has a ticket of their own; \
        `queue_paused`: one of you has let offers fall through, and `limit` is the minutes left"),
))]
#[post("/api/v1/queues/{id}/join")]
pub async fn join_queue(
    caller: Active,
    id: web::Path<String>,
    body: Body<QueueJoin>,
    queues: web::Data<Queues>,
) -> Result<web::Json<QueueTicket>, ApiError> {
    queues.rooms.changes.check(&caller.0)?;
    let queue = &queues.find(&id)?;
    let waiting = queues.waiting_in(queue).await?;
    retrying(|| queues.try_join(queue, &caller.0, &body.0, waiting)).await?;
    queues.forget_counts();
    queues.ticket(queue, &caller.0).await.map(web::Json)
}

/// Leave a queue, which also declines an offer. It ends the ticket for your whole party.
///
/// Declining again and again keeps you out of the queues for a while.
/// If the answer says `matched`, it came too late, and you are in that room.
#[utoipa::path(tag = "queues", security(("bearer" = [])), params(("id" = String, Path)), responses(
    (status = 200, description = "The ticket, which you no longer have", body = QueueTicket),
    (status = 404, description = "`queue_not_found`, `ticket_not_found`"),
))]
#[post("/api/v1/queues/{id}/leave")]
pub async fn leave_queue(
    caller: Active,
    id: web::Path<String>,
    queues: web::Data<Queues>,
) -> Result<web::Json<QueueTicket>, ApiError> {
    queues.rooms.changes.check(&caller.0)?;
    let queue = &queues.find(&id)?;
    let row = retrying(|| queues.try_leave(queue, &caller.0)).await?;
    queues.forget_counts();
    Ok(web::Json(queues.show(queue, row).await?))
}

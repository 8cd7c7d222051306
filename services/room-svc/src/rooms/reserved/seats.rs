//! Seats that are kept for named players, and how a player finds theirs.

use actix_web::{get, web};
use madang_platform::{
    ApiError,
    sql::{Tx, sql},
};
use madang_protocol::{Page, PageQuery, PlayerId, Rejection, ReservedSeat, Room, limits::SEATS};

use crate::{
    activity::Active,
    rooms::{Rooms, draft::Draft, transaction::Failure},
};

impl Draft {
    pub fn reserved_seats(&self) -> u32 {
        self.room.reservation.as_ref().map_or(0, |it| it.seats.len() as u32)
    }

    pub fn require_may_sit(&self, player_id: &PlayerId) -> Result<(), Rejection> {
        if self.room.reservation.as_ref().is_none_or(|it| it.lets_sit(player_id)) {
            return Ok(());
        }
        let detail = "this room's seats are kept for others: you may join with `spectate`";
        Err(Rejection::forbidden("seat_reserved", detail))
    }

    pub fn require_capacity_for_reserved(&self) -> Result<(), Rejection> {
        let (reserved, capacity) = (self.reserved_seats(), self.room.capacity);
        if reserved <= capacity {
            return Ok(());
        }
        let detail = format!("{reserved} seats are reserved, so the capacity can't be {capacity}");
        Err(Rejection::conflict("capacity_too_small", detail))
    }
}

/// The players of `ids`, who must all exist. `field` is for the refusal.
pub async fn find_players(
    tx: &mut Tx,
    field: &str,
    ids: &[PlayerId],
) -> Result<Vec<ReservedSeat>, Failure> {
    let mut found = Vec::new();
    for id in ids {
        let lookup = sql("SELECT nickname FROM players WHERE id = ?").bind(id);
        let (nickname,) = lookup.optional::<(String,)>(&mut *tx).await?.ok_or_else(|| {
            Rejection::not_found(
                "player_not_found",
                format!("`{field}`: no player has the id `{id}`"),
            )
        })?;
        found.push(ReservedSeat { player_id: id.clone(), nickname: Some(nickname) });
    }
    Ok(found)
}

/// Keeps the room's seats for `players`, or with `None` for nobody.
pub async fn reserve(
    tx: &mut Tx,
    draft: &mut Draft,
    players: Option<&[PlayerId]>,
) -> Result<(), Failure> {
    if players.is_some_and(|players| !(1..=SEATS).contains(&players.len())) {
        let detail = format!("`seats` has 1 to {SEATS} players, or is null to let anyone sit");
        return Err(Rejection::invalid_request(detail).into());
    }
    let (players, room_id) = (players.unwrap_or_default(), draft.room.id.clone());
    if let Some((_, twice)) =
        players.iter().enumerate().find(|(at, id)| players[..*at].contains(id))
    {
        return Err(Rejection::invalid_request(format!("`seats` has `{twice}` twice")).into());
    }
    let Some(reservation) = &mut draft.room.reservation else { return Ok(()) };
    reservation.seats = find_players(tx, "seats", players).await?;
    draft.room.members.retain(|it| it.bot || it.spectator || reservation.lets_sit(&it.player_id));

    sql("DELETE FROM reserved_seats WHERE room_id = ?").bind(&room_id).run(&mut *tx).await?;
    if !players.is_empty() {
        let rows = (0_i64..).zip(players).map(|(at, id)| [(&room_id).into(), at.into(), id.into()]);
        let insert = sql("INSERT INTO reserved_seats (room_id, position, player_id) VALUES");
        insert.rows(rows).run(&mut *tx).await?;
        let kicks = sql("DELETE FROM room_kicks WHERE room_id = ? AND player_id IN");
        kicks.bind(&room_id).list(players).run(tx).await?;
    }
    Ok(())
}

/// List the rooms in which a site has kept you a seat, or made you the host. The soonest is first.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, description = "A page of rooms", body = Page<Room>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/me/reservations")]
pub async fn list_my_reservations(
    caller: Active,
    page: web::Query<PageQuery>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Page<Room>>, ApiError> {
    let (after_time, after_id) = page.after()?.unwrap_or((-1, ""));
    let mine = sql("SELECT COALESCE(v.starts_at, 0) AS soonest, v.room_id
         FROM (SELECT room_id FROM reserved_seats WHERE player_id = ?
               UNION SELECT id FROM rooms WHERE host_id = ?) mine
         JOIN reservations v ON v.room_id = mine.room_id
         WHERE (COALESCE(v.starts_at, 0), v.room_id) > (?, ?)
         ORDER BY soonest, v.room_id LIMIT ?")
    .bind(&caller.0)
    .bind(&caller.0)
    .bind(after_time)
    .bind(after_id)
    .bind(page.limit()? + 1);
    let Page { items, next_cursor } =
        rooms.page_of(mine.all(&rooms.platform.db).await?, &page).await?;
    let items = items.into_iter().map(|room| rooms.as_seen_by(room, Some(&caller.0))).collect();
    Ok(web::Json(Page { items, next_cursor }))
}

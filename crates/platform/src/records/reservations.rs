//! What a site has said of a room that it made. room-svc writes it.

use madang_protocol::{MatchId, PlayerId, ReservedSeat, RoomId};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::rooms::StoredRoom;
use crate::sql::{On, Query, SqlError, from_json, sql};

/// The site's own notes on a room: any object of up to 4,096 bytes. No player sees it.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[schema(value_type = HashMap<String, Value>, example = json!({"round": 3, "table": 1}))]
pub struct Metadata(pub Map<String, Value>);

/// `None` for a room that a player made.
pub async fn metadata_of_room(
    on: impl Into<On<'_>>,
    id: &RoomId,
) -> Result<Option<Metadata>, SqlError> {
    metadata(on, sql("SELECT metadata FROM reservations WHERE room_id = ?").bind(id)).await
}

/// That of its room, as it was when the match started.
pub async fn metadata_of_match(
    on: impl Into<On<'_>>,
    id: &MatchId,
) -> Result<Option<Metadata>, SqlError> {
    metadata(on, sql("SELECT metadata FROM match_metadata WHERE match_id = ?").bind(id)).await
}

async fn metadata(on: impl Into<On<'_>>, query: Query) -> Result<Option<Metadata>, SqlError> {
    query.optional::<(String,)>(on).await?.map(|(text,)| from_json(&text)).transpose()
}

/// Fills in the seats of those rooms that have a reservation.
pub(super) async fn add_seats(on: On<'_>, rooms: &mut [StoredRoom]) -> Result<(), SqlError> {
    let reserved = rooms.iter().filter(|it| it.room.reservation.is_some());
    let ids: Vec<_> = reserved.map(|it| it.room.id.clone()).collect();
    if ids.is_empty() {
        return Ok(());
    }
    let rows: Vec<(String, String, Option<String>)> =
        sql("SELECT s.room_id, s.player_id, p.nickname FROM reserved_seats s
             LEFT JOIN players p ON p.id = s.player_id WHERE s.room_id IN")
        .list(&ids)
        .then("ORDER BY s.room_id, s.position")
        .all(on)
        .await?;
    for (room_id, player_id, nickname) in rows {
        let room = rooms.iter_mut().find(|it| it.room.id.as_str() == room_id);
        if let Some(reservation) = room.and_then(|it| it.room.reservation.as_mut()) {
            reservation.seats.push(ReservedSeat { player_id: PlayerId::from(player_id), nickname });
        }
    }
    Ok(())
}

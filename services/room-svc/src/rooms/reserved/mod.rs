//! Rooms as the server API has them. One that a site makes has a reservation: it lasts while empty,
//! may keep its seats for named players, and has the host that the site names, or none.

mod control;
mod routes;
mod schedule;
mod seats;
mod terms;

use madang_engine::GameRegistry;
use madang_platform::{
    ApiError,
    records::{
        reservations::{Metadata, metadata_of_room},
        rooms,
    },
    sql::sql,
};
use madang_protocol::{Millis, Page, PageQuery, PlayerId, Rejection, Room, RoomId};
use serde::Serialize;
use utoipa::ToSchema;

pub use self::{
    routes::routes,
    schedule::keep_schedule,
    terms::{NewServerRoom, ServerRoomEdit},
};
use super::Rooms;

/// A room, with what the site gave for it. These fields are null for a room that a player made.
#[derive(Serialize, ToSchema)]
pub struct ServerRoom {
    #[serde(flatten)]
    room: Room,
    /// Null if anyone may sit.
    #[schema(required)]
    seats: Option<Vec<PlayerId>>,
    #[schema(required, value_type = Option<i64>, example = 1_790_000_000_000_i64)]
    starts_at: Option<Millis>,
    #[schema(required, value_type = Option<i64>, example = 1_790_086_400_000_i64)]
    expires_at: Option<Millis>,
    #[schema(required)]
    metadata: Option<Metadata>,
}

impl ServerRoom {
    fn of(games: &GameRegistry, mut room: Room, metadata: Option<Metadata>) -> Self {
        games.show_rating(&mut room);
        let reservation = room.reservation.as_ref();
        let seats = reservation.map(|it| &it.seats).filter(|seats| !seats.is_empty());
        Self {
            seats: seats.map(|seats| seats.iter().map(|it| it.player_id.clone()).collect()),
            starts_at: reservation.and_then(|it| it.starts_at),
            expires_at: reservation.map(|it| it.expires_at),
            metadata,
            room,
        }
    }
}

impl Rooms {
    pub async fn show(&self, id: &RoomId) -> Result<ServerRoom, ApiError> {
        let db = &self.platform.db;
        let stored = rooms::read(db, id).await?.ok_or_else(Rejection::room_not_found)?;
        Ok(ServerRoom::of(&self.games, stored.room, metadata_of_room(db, id).await?))
    }

    /// Every room, newest first.
    pub async fn list_all(&self, page: &PageQuery) -> Result<Page<ServerRoom>, ApiError> {
        let db = &self.platform.db;
        let ids = sql("SELECT created_at, id FROM rooms WHERE TRUE").newest_first(page)?;
        let Page { items: rooms, next_cursor } = self.page_of(ids.all(db).await?, page).await?;
        let mut items = Vec::new();
        for room in rooms {
            let metadata = match room.reservation {
                Some(_) => metadata_of_room(db, &room.id).await?,
                None => None,
            };
            items.push(ServerRoom::of(&self.games, room, metadata));
        }
        Ok(Page { items, next_cursor })
    }

    /// The rooms that `rows` name, in their order, but for any that has gone since.
    async fn page_of(
        &self,
        rows: Vec<(Millis, String)>,
        page: &PageQuery,
    ) -> Result<Page<Room>, ApiError> {
        let Page { items: ids, next_cursor } =
            Page::of(rows, page.limit()?, |(at, id)| (*at, id), |(_, id)| RoomId::from(id));
        let found = rooms::read_many(&self.platform.db, &ids).await?;
        let mut items: Vec<_> = found.rooms.into_iter().map(|stored| stored.room).collect();
        items.sort_by_key(|room| ids.iter().position(|id| *id == room.id));
        Ok(Page { items, next_cursor })
    }
}

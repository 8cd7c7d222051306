//! Looking at rooms without changing them: by id, by invite and by search.

use std::collections::HashMap;

use actix_web::{get, web};
use madang_engine::GameRegistry;
use madang_platform::{
    ApiError,
    http::ClientAddress,
    records::rooms::{read, read_many},
    sql::{Query, sql},
};
use madang_protocol::{
    Millis, Page, PageQuery, PlayerId, Rejection, Room, RoomId, RoomStatus, Visibility, text,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Rooms;
use crate::activity::{Active, MaybeActive};

const SEARCH_CHARS: usize = 200;
/// The length of the column `folded_name`. Only a name made of ligatures such as `ﷺ` needs more.
const FOLDED_CHARS: usize = 560;

/// Whether the room `r` has no match without a result. A scalar subquery is one look-up by key,
/// where MariaDB might answer an `EXISTS` by reading every result.
pub const IS_WAITING: &str = "(r.match_id IS NULL
    OR (SELECT 1 FROM match_results f WHERE f.match_id = r.match_id) IS NOT NULL)";

/// A room's `folded_name`: the form that 0.1.0 searches, and on a second line the search key.
pub fn searchable(name: &str) -> String {
    let both = format!("{}\n{}", text::fold_v1(name), text::search_key(name));
    both.chars().take(FOLDED_CHARS).collect()
}

/// A filter that is empty, as a blank form field sends it, is no filter.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RoomSearch {
    /// Text in the room's name. Case, accents and spaces are ignored, and the last syllable may be
    /// half typed.
    q: Option<String>,
    /// An `id` from `GET /games`.
    game: Option<String>,
    /// `waiting` or `playing`.
    status: Option<String>,
}

impl RoomSearch {
    fn query(&self, games: &GameRegistry, page: &PageQuery) -> Result<Query, Rejection> {
        let given = |it: &Option<String>| it.as_deref().map(text::tidy).filter(|it| !it.is_empty());
        // SQLite keeps text in any column, and one such row must not fail the page.
        let mut query =
            sql("SELECT CAST(r.created_at AS SIGNED), r.id FROM rooms r WHERE r.private = 0");
        if let Some(words) = given(&self.q) {
            if words.chars().count() > SEARCH_CHARS {
                let detail = format!("`q` has at most {SEARCH_CHARS} characters");
                return Err(Rejection::invalid_request(detail));
            }
            // A room that 0.1.0 wrote last has no search key.
            let folded: String = text::fold(&words).chars().take(FOLDED_CHARS).collect();
            query = query
                .then("AND (INSTR(r.folded_name, ?) > 0")
                .then("OR INSTR(REPLACE(r.folded_name, ' ', ''), ?) > 0)")
                .bind(text::search_key(&words))
                .bind(folded.replace(' ', ""));
        }
        if let Some(game) = given(&self.game) {
            query = query.then("AND r.game = ?").bind(games.find(&game)?.id());
        }
        if let Some(status) = given(&self.status) {
            let unknown = |why| Rejection::invalid_request(format!("`status`: {why}"));
            query = match status.parse().map_err(unknown)? {
                RoomStatus::Waiting => query.then("AND").then(IS_WAITING),
                RoomStatus::Playing => query.then("AND NOT").then(IS_WAITING),
            };
        }
        if let Some((created_at, id)) = page.after()? {
            query = query.then("AND r.created_at <= ? AND (r.created_at < ? OR r.id < ?)");
            query = query.bind(created_at).bind(created_at).bind(id);
        }
        Ok(query.then("ORDER BY r.created_at DESC, r.id DESC LIMIT ?").bind(page.limit()? + 1))
    }
}

impl Rooms {
    pub(super) fn as_seen_by(&self, mut room: Room, viewer: Option<&PlayerId>) -> Room {
        if viewer.and_then(|id| room.member(id)).is_none() {
            room.invite_code = None;
        }
        self.games.show_rating(&mut room);
        room
    }

    async fn search(
        &self,
        search: &RoomSearch,
        page: &PageQuery,
        viewer: Option<&PlayerId>,
    ) -> Result<Page<Room>, ApiError> {
        let (db, limit) = (&self.platform.db, page.limit()?);
        let rows: Vec<(Millis, String)> = search.query(&self.games, page)?.all(db).await?;
        let Page { items: ids, next_cursor } =
            Page::of(rows, limit, |(at, id)| (*at, id), |(_, id)| RoomId::from(id));

        // A room may have gone, or gone private, since it was listed.
        let mut rooms: HashMap<_, _> = (read_many(db, &ids).await?.rooms.into_iter())
            .filter(|stored| stored.room.visibility == Visibility::Public)
            .map(|stored| (stored.room.id.clone(), self.as_seen_by(stored.room, viewer)))
            .collect();
        Ok(Page { items: ids.iter().filter_map(|id| rooms.remove(id)).collect(), next_cursor })
    }

    async fn invited_to(&self, code: &str) -> Result<Room, ApiError> {
        let db = &self.platform.db;
        let lookup = sql("SELECT id FROM rooms WHERE invite_code = ?").bind(text::code(code));
        if let Some((id,)) = lookup.optional::<(String,)>(db).await?
            && let Some(stored) = read(db, &id.into()).await?
        {
            return Ok(stored.room);
        }
        let detail = "no room has this invite code, or its last player has left";
        Err(Rejection::not_found("invite_not_found", detail).into())
    }
}

/// Search the public rooms, newest first.
#[utoipa::path(tag = "rooms", security((), ("bearer" = [])),
    params(RoomSearch, PageQuery), responses(
    (status = 200, description = "A page of rooms", body = Page<Room>),
    (status = 400, description = "`invalid_request`, `unknown_game`, `invalid_cursor`"),
))]
#[get("/api/v1/rooms")]
pub async fn search_rooms(
    caller: MaybeActive,
    address: ClientAddress,
    search: web::Query<RoomSearch>,
    page: web::Query<PageQuery>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Page<Room>>, ApiError> {
    rooms.lookups.check(&address)?;
    rooms.search(&search, &page, caller.0.as_ref()).await.map(web::Json)
}

/// See a room.
///
/// A private room is shown only to its members, to those for whom it is reserved, and through its
/// invite.
#[utoipa::path(tag = "rooms", security(("bearer" = [])), params(("id" = RoomId, Path)), responses(
    (status = 200, description = "The room", body = Room),
    (status = 404, description = "`room_not_found`: there is none, or it is private"),
))]
#[get("/api/v1/rooms/{id}")]
pub async fn get_room(
    caller: Active,
    id: web::Path<RoomId>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    let room = (read(&rooms.platform.db, &id).await?.map(|stored| stored.room))
        .filter(|room| {
            let is_theirs = room.member(&caller.0).is_some() || room.expects(&caller.0);
            room.visibility == Visibility::Public || is_theirs
        })
        .ok_or_else(Rejection::room_not_found)?;
    Ok(web::Json(rooms.as_seen_by(room, Some(&caller.0))))
}

/// See the room that an invite leads to.
///
/// To enter it, send the code to its `join`.
#[utoipa::path(tag = "rooms", security((), ("bearer" = [])),
    params(("code" = String, Path, example = "k3x9tq7mw2")), responses(
    (status = 200, description = "The room", body = Room),
    (status = 404, description = "`invite_not_found`"),
))]
#[get("/api/v1/invites/{code}")]
pub async fn get_invite(
    caller: MaybeActive,
    address: ClientAddress,
    code: web::Path<String>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Room>, ApiError> {
    rooms.lookups.check(&address)?;
    Ok(web::Json(rooms.as_seen_by(rooms.invited_to(&code).await?, caller.0.as_ref())))
}

#[cfg(test)]
mod tests {
    use madang_platform::testing::sqlite_plan;
    use serde_json::{from_value, json};

    use super::*;

    #[tokio::test]
    async fn a_search_reads_one_index_in_order_and_no_room() {
        let search = json!({"q": "sunday", "game": "mafia", "status": "waiting"});
        let search: RoomSearch = from_value(search).unwrap();
        for page in [json!({}), json!({"cursor": "5.abc"})] {
            let plan = sqlite_plan(
                search.query(&madang_games::builtin(), &from_value(page).unwrap()).unwrap(),
            )
            .await;
            assert!(plan.contains("SEARCH r USING COVERING INDEX rooms_by_age"), "{plan}");
            assert!(!plan.contains("ORDER BY"), "{plan}");
        }
    }
}

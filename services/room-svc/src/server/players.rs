//! Finding players, and where they are now.

use actix_web::{get, web};
use madang_platform::{
    ApiError, Platform,
    http::{Authorized, scope},
    records::{identities, rooms},
    sql::{Db, Query, SqlError, sql},
};
use madang_protocol::{
    MatchId, Millis, Page, PageQuery, PlayerId, Rejection, RoomId, RoomStatus, text,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const SEARCH_CHARS: usize = 255;
/// Neither database compares names as [`text::search_key`] does, so they are read and compared here.
const ROWS_PER_READ: usize = 1000;
const READS_PER_PAGE: usize = 100;

/// A player, as a site or an operator sees them.
#[derive(Serialize, ToSchema)]
pub struct ServerPlayer {
    pub id: PlayerId,
    #[schema(example = "민지")]
    pub nickname: String,
    /// What they sign in with, if they have a password.
    #[schema(required, example = "minji")]
    pub username: Option<String>,
    /// Null unless they came by `POST /server/sessions`.
    #[schema(required, example = "member-17")]
    pub external_id: Option<String>,
    pub guest: bool,
    pub verified: bool,
    #[schema(example = false)]
    pub banned: bool,
    /// A moderator has muted them.
    #[schema(example = false)]
    pub muted: bool,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    pub created_at: Millis,
    /// The room that they are in.
    #[schema(required)]
    pub room_id: Option<RoomId>,
    /// The match that is running in it.
    #[schema(required)]
    pub match_id: Option<MatchId>,
    /// They are in it without a seat.
    #[schema(example = false)]
    pub spectator: bool,
}

struct Row {
    id: String,
    nickname: String,
    username: Option<String>,
    guest: bool,
    verified: bool,
    banned: bool,
    mute_id: Option<String>,
    created_at: Millis,
}

madang_platform::from_row!(Row {
    id,
    nickname,
    username,
    guest,
    verified,
    banned,
    mute_id,
    created_at
});

fn select() -> Query {
    sql("SELECT id, nickname, username, guest, verified, banned, mute_id, created_at FROM players")
}

pub(crate) fn not_found(id: &PlayerId) -> Rejection {
    let detail = format!("no player has the id `{}`", text::excerpt(id.as_str()));
    Rejection::not_found("player_not_found", detail)
}

/// Those with this id or external id come first, and then those with it in a name, newest first.
pub async fn search(db: &Db, q: &str, page: &PageQuery) -> Result<Page<ServerPlayer>, ApiError> {
    let (q, limit) = (text::trim(q), page.limit()?);
    if q.chars().count() > SEARCH_CHARS {
        let detail = format!("`q` has at most {SEARCH_CHARS} characters");
        return Err(Rejection::invalid_request(detail).into());
    }
    let mut exact_ids = Vec::new();
    let mut found: Vec<Row> = Vec::new();
    if !q.is_empty() {
        let external = sql("SELECT player_id FROM identities WHERE issuer = ? AND subject = ?");
        let external = external.bind(identities::SERVER).bind(text::tidy(q));
        exact_ids.push(text::fold(q));
        exact_ids.extend(external.optional::<(String,)>(db).await?.map(|(id,)| id));
        if page.after()?.is_none() {
            found = select().then("WHERE id IN").list(&exact_ids).all(db).await?;
            found.truncate(limit as usize);
        }
    }

    let key = text::search_key(q);
    let is_named = |row: &Row| {
        let mut names = [&row.nickname].into_iter().chain(&row.username);
        q.is_empty() || !key.is_empty() && names.any(|it| text::search_key(it).contains(&key))
    };
    // The position of the last row that was looked at.
    let (mut at, mut id) =
        page.after()?.map_or((Millis::MAX, "z".into()), |(at, id)| (at, id.to_owned()));
    let mut has_more = true;
    'reading: for _ in 0..READS_PER_PAGE {
        let older = (select().then("WHERE created_at <= ? AND (created_at < ? OR id < ?)"))
            .then("ORDER BY created_at DESC, id DESC LIMIT ?");
        let older = older.bind(at).bind(at).bind(&id).bind(ROWS_PER_READ as u32);
        let rows: Vec<Row> = older.all(db).await?;
        let is_last_read = rows.len() < ROWS_PER_READ;
        for row in rows {
            let is_wanted = !exact_ids.contains(&row.id) && is_named(&row);
            if is_wanted && found.len() == limit as usize {
                break 'reading;
            }
            (at, id) = (row.created_at, row.id.clone());
            found.extend(is_wanted.then_some(row));
        }
        if is_last_read {
            has_more = false;
            break;
        }
    }
    let next_cursor = has_more.then(|| format!("{at}.{id}"));
    Ok(Page { items: locate(db, found).await?, next_cursor })
}

async fn locate(db: &Db, rows: Vec<Row>) -> Result<Vec<ServerPlayer>, SqlError> {
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let ids: Vec<PlayerId> = rows.iter().map(|row| row.id.as_str().into()).collect();
    let mut external_ids = identities::external_ids(db, &Vec::from_iter(&ids)).await?;
    let theirs = sql("SELECT DISTINCT room_id FROM room_members WHERE player_id IN").list(&ids);
    let theirs = theirs.all::<(String,)>(db).await?.into_iter().map(|(id,)| RoomId::from(id));
    let theirs = rooms::read_many(db, &Vec::from_iter(theirs)).await?.rooms;
    let players = rows.into_iter().zip(ids).map(|(row, id)| {
        let room = theirs.iter().map(|it| &it.room).find(|room| room.member(&id).is_some());
        let playing = room.filter(|room| room.status == RoomStatus::Playing);
        ServerPlayer {
            nickname: row.nickname,
            username: row.username,
            external_id: external_ids.remove(&id),
            guest: row.guest,
            verified: row.verified,
            banned: row.banned,
            muted: row.mute_id.is_some(),
            created_at: row.created_at,
            room_id: room.map(|room| room.id.clone()),
            match_id: playing.and_then(|room| room.match_id.clone()),
            spectator: room.and_then(|room| room.member(&id)).is_some_and(|it| it.spectator),
            id,
        }
    });
    Ok(players.collect())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PlayerSearch {
    /// A whole id or `external_id`, or part of a nickname or username. Case, accents and spacing
    /// in a name are ignored. Without it, everyone is listed.
    q: Option<String>,
}

/// Find players, with where they are now, newest first.
///
/// One page looks through 100,000 players at most, so it may be short and yet have a `next_cursor`.
#[utoipa::path(tag = "server", security(("key" = ["players"])), params(PlayerSearch, PageQuery),
    responses(
    (status = 200, description = "A page of players", body = Page<ServerPlayer>),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/server/players")]
pub(crate) async fn search_players(
    _: Authorized<scope::Players>,
    query: web::Query<PlayerSearch>,
    page: web::Query<PageQuery>,
    platform: web::Data<Platform>,
) -> Result<web::Json<Page<ServerPlayer>>, ApiError> {
    search(&platform.db, query.q.as_deref().unwrap_or_default(), &page).await.map(web::Json)
}

/// See a player, and where they are now.
#[utoipa::path(tag = "server", security(("key" = ["players"])), params(("id" = PlayerId, Path)),
    responses(
    (status = 200, description = "The player", body = ServerPlayer),
    (status = 404, description = "`player_not_found`"),
))]
#[get("/api/v1/server/players/{id}")]
pub(crate) async fn get_server_player(
    _: Authorized<scope::Players>,
    id: web::Path<PlayerId>,
    platform: web::Data<Platform>,
) -> Result<web::Json<ServerPlayer>, ApiError> {
    let (db, id) = (&platform.db, PlayerId::from(text::fold(id.as_str())));
    let rows: Vec<Row> = select().then("WHERE id = ?").bind(&id).all(db).await?;
    Ok(web::Json(locate(db, rows).await?.pop().ok_or_else(|| not_found(&id))?))
}

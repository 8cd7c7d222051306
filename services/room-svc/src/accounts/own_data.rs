//! What is kept about a player, for them to download.

use actix_web::{HttpResponse, get, http::header, web};
use madang_platform::{
    ApiError,
    http::Caller,
    records::blocks,
    sql::{Db, SqlError, from_json, sql},
};
use madang_protocol::{LogEntry, MatchId, Millis, Page, PageQuery, PlayerId};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{
    Accounts, Player, Record, identities,
    own_logins::{self, Login},
};
use crate::{
    activity::Active,
    packs::{self, OwnPack},
};

/// A page ends with the match whose chat takes it past this.
const CHAT_BYTES: i64 = 256 * 1024;

#[derive(Serialize, ToSchema)]
struct OwnData {
    player: Player,
    #[schema(required, example = "minji")]
    username: Option<String>,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    created_at: Millis,
    identities: Vec<OwnIdentity>,
    logins: Vec<Login>,
    /// The players whom you have blocked.
    blocks: Vec<PlayerId>,
    /// Those that you have saved, the oldest first.
    packs: Vec<OwnPack>,
    /// The oldest first. Only these differ from page to page.
    matches: Vec<OwnMatch>,
    /// Pass it as `cursor` for more matches. Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// Who you are elsewhere.
#[derive(Serialize, ToSchema)]
struct OwnIdentity {
    /// A provider's address, or `server` for the operator's site.
    #[schema(example = "https://discord.com")]
    issuer: String,
    #[schema(example = "80351110224678912")]
    subject: String,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    linked_at: Millis,
}

#[derive(Serialize, ToSchema)]
struct OwnMatch {
    match_id: MatchId,
    #[schema(example = "mafia")]
    game: String,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    ended_at: Millis,
    won: bool,
    /// The trophies and the change of rating that it brought.
    #[schema(value_type = HashMap<String, Value>)]
    rewards: Value,
    /// What you said, as the match's log has it.
    #[schema(value_type = Vec<HashMap<String, Value>>)]
    chat: Vec<Value>,
}

/// The last is the size of the player's chat.
type MatchRow = (Millis, String, String, bool, String, Option<i64>);

async fn matches(db: &Db, id: &PlayerId, page: &PageQuery) -> Result<Page<OwnMatch>, ApiError> {
    let (limit, (at, after)) = (page.limit()?, page.after()?.unwrap_or((Millis::MIN, "")));
    let rows: Vec<MatchRow> =
        sql("SELECT h.ended_at, h.match_id, h.game, h.won, h.rewards, OCTET_LENGTH(c.entries)
             FROM player_matches h
             LEFT JOIN match_chat c ON c.match_id = h.match_id AND c.player_id = h.player_id
             WHERE h.edition = (SELECT edition FROM ranking_progress) AND h.player_id = ?
                AND h.ended_at >= ? AND (h.ended_at > ? OR h.match_id > ?)
             ORDER BY h.ended_at, h.match_id LIMIT ?")
        .bind(id)
        .bind(at)
        .bind(at)
        .bind(after)
        .bind(limit + 1)
        .all(db)
        .await?;
    let (mut fitting, mut bytes) = (0, 0);
    for (.., size) in rows.iter().take(limit as usize) {
        if bytes < CHAT_BYTES {
            (fitting, bytes) = (fitting + 1, bytes + size.unwrap_or_default());
        }
    }
    let Page { items: rows, next_cursor } = Page::of(rows, fitting, |it| (it.0, &it.1), |it| it);

    let mut items = Vec::new();
    for (ended_at, match_id, game, won, rewards, size) in rows {
        let chat = if size.is_some() { chat(db, id, &match_id).await? } else { Vec::new() };
        let (match_id, rewards) = (match_id.into(), from_json(&rewards)?);
        items.push(OwnMatch { match_id, game, ended_at, won, rewards, chat });
    }
    Ok(Page { items, next_cursor })
}

async fn chat(db: &Db, id: &PlayerId, match_id: &str) -> Result<Vec<Value>, SqlError> {
    let select = sql("SELECT entries FROM match_chat WHERE match_id = ? AND player_id = ?");
    let row: Option<(String,)> = select.bind(match_id).bind(id).optional(db).await?;
    let lines: Vec<(usize, LogEntry)> = row.map_or(Ok(Vec::new()), |(it,)| from_json(&it))?;
    // The row also has the lines in which bots named them.
    let own = lines.into_iter().filter(|(_, it)| it.chat.is_some_and(|it| it.mentions.is_none()));
    Ok(own.map(|(_, entry)| json!(entry.event)).collect())
}

/// Download your data: your account, logins, packs and finished matches, with what you said in them.
///
/// `GET /players/{id}` has the ratings and trophies that those matches add up to.
#[utoipa::path(tag = "accounts", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, description = "Your data, with a page of your matches", body = OwnData),
    (status = 400, description = "`invalid_request`, `invalid_cursor`"),
))]
#[get("/api/v1/me/data")]
pub async fn get_own_data(
    _: Active,
    caller: Caller,
    page: web::Query<PageQuery>,
    accounts: web::Data<Accounts>,
) -> Result<HttpResponse, ApiError> {
    accounts.downloads.check(&caller.id)?;
    let db = &accounts.db;
    let record = Record::read(db, &caller.id).await?;
    let Page { items, next_cursor } = matches(db, &caller.id, &page).await?;
    let identities = identities::of(db, &caller.id)
        .await?
        .into_iter()
        .map(|(it, linked_at)| OwnIdentity { issuer: it.issuer, subject: it.subject, linked_at });
    let blocks = blocks::made_by(db, std::slice::from_ref(&caller.id)).await?;
    let data = OwnData {
        player: record.player(),
        username: record.username,
        created_at: record.created_at,
        identities: identities.collect(),
        logins: own_logins::list(db, &caller).await?,
        blocks: blocks.into_iter().map(|(_, blocked)| blocked).collect(),
        packs: packs::saved_by(db, &caller.id).await?,
        matches: items,
        next_cursor,
    };
    Ok(HttpResponse::Ok().insert_header((header::CACHE_CONTROL, "no-store")).json(data))
}

//! What webhooks are told. Each function takes the transaction of what it reports, so the two are
//! stored together or not at all. room-svc sends the rows.

use madang_protocol::{
    GameResult, MatchId, MatchResult, MatchStart, Millis, PlayerId, ReportReason, Room, RoomId,
    SanctionKind, Visibility, json, keyword_enum, random_code,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    reservations::{self, Metadata},
    rooms::NOBODYS_ROOM,
};
use crate::{
    clock,
    sql::{SqlError, Tx, from_json, sql},
};

keyword_enum! {
    pub enum WebhookEvent {
        RoomCreated = "room.created",
        RoomClosed = "room.closed",
        MatchStarted = "match.started",
        MatchEnded = "match.ended",
        SeasonEnded = "season.ended",
        ReportCreated = "report.created",
        SanctionCreated = "sanction.created",
    }
}

/// The body of a delivery in the `json` format. It is a stored format too.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum WebhookMessage {
    #[serde(rename = "room.created")]
    RoomCreated { timestamp: i64, data: WebhookRoom },
    #[serde(rename = "room.closed")]
    RoomClosed { timestamp: i64, data: WebhookRoom },
    #[serde(rename = "match.started")]
    MatchStarted { timestamp: i64, data: WebhookMatch },
    #[serde(rename = "match.ended")]
    MatchEnded { timestamp: i64, data: WebhookMatch },
    #[serde(rename = "season.ended")]
    SeasonEnded { timestamp: i64, data: WebhookSeason },
    #[serde(rename = "report.created")]
    ReportCreated { timestamp: i64, data: WebhookReport },
    #[serde(rename = "sanction.created")]
    SanctionCreated { timestamp: i64, data: WebhookSanction },
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WebhookRoom {
    pub room_id: RoomId,
    #[schema(example = "Table 1")]
    pub room_name: String,
    #[schema(example = "mafia")]
    pub game: String,
    pub visibility: Visibility,
    /// Null for a room that a player made.
    #[schema(required)]
    pub metadata: Option<Metadata>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WebhookMatch {
    pub match_id: MatchId,
    pub room_id: RoomId,
    /// Null if the room has gone.
    #[schema(required, example = "Table 1")]
    pub room_name: Option<String>,
    #[schema(example = "mafia")]
    pub game: String,
    pub visibility: Visibility,
    /// The room's, as it was at the start. Null for a room that a player made.
    #[schema(required)]
    pub metadata: Option<Metadata>,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    pub started_at: Millis,
    /// Null at the start.
    #[schema(required, value_type = Option<i64>, example = 1_790_000_900_000_i64)]
    pub ended_at: Option<Millis>,
    /// It was given up, and nobody won or lost.
    #[schema(example = false)]
    pub abandoned: bool,
    /// Null at the start, and if the match's state could not be recovered.
    #[schema(required, value_type = Option<GameResult>)]
    pub result: Option<serde_json::Value>,
    /// In the order of the seats.
    pub players: Vec<WebhookPlayer>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WebhookPlayer {
    pub player_id: PlayerId,
    /// As it is when this is sent. Null if they no longer have an account.
    #[schema(required, example = "민지")]
    pub nickname: Option<String>,
    /// Null unless they came by `POST /server/sessions`.
    #[schema(required, example = "member-17")]
    pub external_id: Option<String>,
    #[schema(example = false)]
    pub bot: bool,
    /// False at the start, as is `left`.
    pub won: bool,
    #[schema(example = false)]
    pub left: bool,
    /// Null at the start, and in a game without roles.
    #[schema(required, example = "doctor")]
    pub role: Option<String>,
}

/// A season whose standings have become final.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WebhookSeason {
    #[schema(example = "s4n7w2d9k0xq6hbe")]
    pub season_id: String,
    /// All of its standings are at `GET /leaderboards/{board}`.
    #[schema(example = "season-s4n7w2d9k0xq6hbe")]
    pub board: String,
    #[schema(example = "Winter league")]
    pub name: String,
    #[schema(example = "mafia")]
    pub game: String,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    pub starts_at: Millis,
    #[schema(value_type = i64, example = 1_797_776_000_000_i64)]
    pub ends_at: Millis,
    /// The first ten rows.
    pub standings: Vec<WebhookStanding>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WebhookStanding {
    /// Equal values share one.
    #[schema(example = 1)]
    pub rank: i64,
    pub player_id: PlayerId,
    /// As it is when this is sent. Null if they no longer have an account.
    #[schema(required, example = "민지")]
    pub nickname: Option<String>,
    /// Null unless they came by `POST /server/sessions`.
    #[schema(required, example = "member-17")]
    pub external_id: Option<String>,
    /// Their rating or their points.
    #[schema(example = 21)]
    pub value: i64,
}

/// It has neither the reporter's words nor the evidence, which may tell a role.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WebhookReport {
    #[schema(example = "p3b8w1e6n0zr5tqd")]
    pub report_id: String,
    pub reporter_id: PlayerId,
    /// Who is reported.
    pub player_id: PlayerId,
    /// As it is when this is sent. Null if they no longer have an account.
    #[schema(required, example = "민지")]
    pub nickname: Option<String>,
    /// Null unless they came by `POST /server/sessions`.
    #[schema(required, example = "member-17")]
    pub external_id: Option<String>,
    pub reason: ReportReason,
    #[schema(required)]
    pub room_id: Option<RoomId>,
    #[schema(required)]
    pub match_id: Option<MatchId>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WebhookSanction {
    #[schema(example = "s7c2k5v9d1xh4bna")]
    pub sanction_id: String,
    pub player_id: PlayerId,
    /// As it is when this is sent. Null if they no longer have an account.
    #[schema(required, example = "민지")]
    pub nickname: Option<String>,
    /// Null unless they came by `POST /server/sessions`.
    #[schema(required, example = "member-17")]
    pub external_id: Option<String>,
    pub kind: SanctionKind,
    #[schema(example = "Insults in chat")]
    pub reason: String,
    /// Null if it is for good.
    #[schema(required, value_type = Option<i64>, example = 1_790_000_600_000_i64)]
    pub ends_at: Option<Millis>,
}

/// This and a sanction are about a player, so `reserved_only` does not keep them back.
/// `was_private` is for a finished match, whose room may have changed or gone.
pub async fn report_created(
    tx: &mut Tx,
    data: WebhookReport,
    was_private: bool,
) -> Result<(), SqlError> {
    let Some(mut to) = subscribers(tx, WebhookEvent::ReportCreated).await? else { return Ok(()) };
    if was_private || is_private_room(tx, data.room_id.as_ref()).await? {
        to.retain(|it| !it.is_public);
    }
    queue(tx, to, WebhookMessage::ReportCreated { timestamp: clock::now(), data }).await
}

/// `room_id` is where its player is.
pub async fn sanction_created(
    tx: &mut Tx,
    data: WebhookSanction,
    room_id: Option<&RoomId>,
) -> Result<(), SqlError> {
    let Some(mut to) = subscribers(tx, WebhookEvent::SanctionCreated).await? else { return Ok(()) };
    if is_private_room(tx, room_id).await? {
        to.retain(|it| !it.is_public);
    }
    queue(tx, to, WebhookMessage::SanctionCreated { timestamp: clock::now(), data }).await
}

async fn is_private_room(tx: &mut Tx, id: Option<&RoomId>) -> Result<bool, SqlError> {
    let hidden = sql("SELECT id FROM rooms WHERE private AND id = ?").bind(id);
    Ok(hidden.optional::<(String,)>(tx).await?.is_some())
}

pub async fn room_created(tx: &mut Tx, room: &Room) -> Result<(), SqlError> {
    let Some(to) = subscribers(tx, WebhookEvent::RoomCreated).await? else { return Ok(()) };
    let data = about_room(tx, room).await?;
    queue(tx, to, WebhookMessage::RoomCreated { timestamp: clock::now(), data }).await
}

/// Call it before the room's rows go.
pub async fn room_closed(tx: &mut Tx, room: &Room) -> Result<(), SqlError> {
    let Some(to) = subscribers(tx, WebhookEvent::RoomClosed).await? else { return Ok(()) };
    let data = about_room(tx, room).await?;
    queue(tx, to, WebhookMessage::RoomClosed { timestamp: clock::now(), data }).await
}

pub async fn match_started(tx: &mut Tx, start: &MatchStart) -> Result<(), SqlError> {
    let Some(to) = subscribers(tx, WebhookEvent::MatchStarted).await? else { return Ok(()) };
    let data = about_match(tx, start).await?;
    queue(tx, to, WebhookMessage::MatchStarted { timestamp: start.started_at, data }).await
}

pub async fn match_ended(tx: &mut Tx, result: &MatchResult) -> Result<(), SqlError> {
    let Some(to) = subscribers(tx, WebhookEvent::MatchEnded).await? else { return Ok(()) };
    let mut data = about_match(tx, &result.start).await?;
    data.ended_at = Some(result.ended_at);
    data.abandoned = result.outcome.abandoned;
    data.result = Some(result.outcome.result.clone());
    for (seat, player) in data.players.iter_mut().enumerate() {
        let outcome = result.seat_outcome(seat);
        (player.won, player.left) = (outcome.won, outcome.left);
        player.role = result.score.seats.get(seat).and_then(|it| it.role.clone());
    }
    queue(tx, to, WebhookMessage::MatchEnded { timestamp: result.ended_at, data }).await
}

/// A season is the site's own, so a webhook that leaves out players' rooms hears of it too.
pub async fn season_ended(
    tx: &mut Tx,
    timestamp: Millis,
    data: WebhookSeason,
) -> Result<(), SqlError> {
    let Some(to) = subscribers(tx, WebhookEvent::SeasonEnded).await? else { return Ok(()) };
    queue(tx, to, WebhookMessage::SeasonEnded { timestamp, data }).await
}

async fn about_room(tx: &mut Tx, room: &Room) -> Result<WebhookRoom, SqlError> {
    Ok(WebhookRoom {
        room_id: room.id.clone(),
        room_name: name_of(tx, &room.id).await?.unwrap_or_default(),
        game: room.game.clone(),
        visibility: room.visibility,
        metadata: reservations::metadata_of_room(tx, &room.id).await?,
    })
}

/// Only what every spectator knows. People's names are added at sending, so none is stored here.
async fn about_match(tx: &mut Tx, start: &MatchStart) -> Result<WebhookMatch, SqlError> {
    let players = start.players.iter().map(|player| WebhookPlayer {
        player_id: player.player_id.clone(),
        nickname: player.bot.then(|| player.nickname.clone()),
        external_id: None,
        bot: player.bot,
        won: false,
        left: false,
        role: None,
    });
    Ok(WebhookMatch {
        match_id: start.match_id.clone(),
        room_id: start.room_id.clone(),
        room_name: name_of(tx, &start.room_id).await?,
        game: start.game.clone(),
        visibility: if start.private { Visibility::Private } else { Visibility::Public },
        metadata: reservations::metadata_of_match(&mut *tx, &start.match_id).await?,
        started_at: start.started_at,
        ended_at: None,
        abandoned: false,
        result: None,
        players: players.collect(),
    })
}

/// A delivery outlasts a deletion, so it holds no name that was made of a nickname.
async fn name_of(tx: &mut Tx, id: &RoomId) -> Result<Option<String>, SqlError> {
    let select = sql("SELECT name, named_after_player FROM rooms WHERE id = ?").bind(id);
    let row: Option<(String, bool)> = select.optional(tx).await?;
    Ok(row.map(|(name, is_players)| if is_players { NOBODYS_ROOM.to_owned() } else { name }))
}

struct Subscriber {
    id: String,
    reserved_only: bool,
    /// Anyone in a Discord channel reads what it gets.
    is_public: bool,
}

/// `None` if there is none, so that a server without webhooks reads nothing more.
async fn subscribers(
    tx: &mut Tx,
    event: WebhookEvent,
) -> Result<Option<Vec<Subscriber>>, SqlError> {
    let rows: Vec<(String, String, bool, String)> =
        sql("SELECT id, events, reserved_only, format FROM webhooks").all(tx).await?;
    // A damaged row must not keep a result from being stored.
    let wants = |events: &str| {
        from_json::<Vec<String>>(events).is_ok_and(|all| all.iter().any(|it| it == event.as_str()))
    };
    let found: Vec<_> = (rows.into_iter().filter(|(_, events, ..)| wants(events)))
        .map(|(id, _, reserved_only, format)| Subscriber {
            id,
            reserved_only,
            is_public: format == "discord",
        })
        .collect();
    Ok((!found.is_empty()).then_some(found))
}

async fn queue(tx: &mut Tx, to: Vec<Subscriber>, message: WebhookMessage) -> Result<(), SqlError> {
    let room = match &message {
        WebhookMessage::RoomCreated { data, .. } | WebhookMessage::RoomClosed { data, .. } => {
            Some((&data.room_id, data.visibility, data.metadata.is_some()))
        }
        WebhookMessage::MatchStarted { data, .. } | WebhookMessage::MatchEnded { data, .. } => {
            Some((&data.room_id, data.visibility, data.metadata.is_some()))
        }
        WebhookMessage::SeasonEnded { .. }
        | WebhookMessage::ReportCreated { .. }
        | WebhookMessage::SanctionCreated { .. } => None,
    };
    let (is_for_all, is_private) = match room {
        Some((room_id, visibility, is_reserved)) => {
            // A room can be made private during a public match.
            let is_private =
                visibility == Visibility::Private || is_private_room(tx, Some(room_id)).await?;
            (is_reserved, is_private)
        }
        None => (true, false),
    };
    let is_told =
        |it: &&Subscriber| is_for_all || !(it.reserved_only || it.is_public && is_private);
    let (message, now) = (json::to_string(message), clock::now());
    for webhook in to.iter().filter(is_told) {
        sql("INSERT INTO webhook_deliveries (id, webhook_id, created_at, due_at, message, attempts)")
            .then("VALUES (?, ?, ?, ?, ?, '[]')")
            .bind(random_code(16))
            .bind(&webhook.id)
            .bind(now)
            .bind(now)
            .bind(&message)
            .run(&mut *tx)
            .await?;
    }
    Ok(())
}

//! Rooms and match starts. room-svc writes them.

use std::collections::BTreeSet;

use madang_protocol::{
    Admits, HostClaim, MatchId, MatchStart, Member, PlayerId, Reservation, Room, RoomId,
    RoomStatus, SanctionKind, SanctionNotice, Settings, Visibility,
};
use parking_lot::Mutex;

use super::reservations;
use crate::sql::{On, SqlError, from_json, sql};

/// Stands for a room's name that would hold a nickname.
pub const NOBODYS_ROOM: &str = "Open room";

/// A room as its members see it, once `GameRegistry::show_rating` has said whether it is rated.
#[derive(Debug, Clone, PartialEq)]
pub struct StoredRoom {
    /// Of two copies, the one with the higher version is newer. A result does not raise it.
    pub version: i64,
    pub room: Room,
}

/// What came of reading several rooms.
#[derive(Default)]
pub struct Found {
    /// In the order of their ids.
    pub rooms: Vec<StoredRoom>,
    /// They exist, but their rows cannot be read.
    pub damaged: Vec<RoomId>,
}

struct MemberOfRoom {
    id: String,
    version: i64,
    name: String,
    game: String,
    settings: String,
    effective_settings: String,
    private: bool,
    admits: String,
    has_password: bool,
    capacity: i64,
    host_id: String,
    claimant_id: Option<String>,
    claim_due_at: Option<i64>,
    invite_code: String,
    match_id: Option<String>,
    finished_match_id: Option<String>,
    aborted_match_id: Option<String>,
    queue_match_id: Option<String>,
    starts_at: Option<i64>,
    start_due_at: Option<i64>,
    expires_at: Option<i64>,
    /// `None` in the one row of an empty room.
    player_id: Option<String>,
    nickname: Option<String>,
    verified: Option<bool>,
    color: Option<String>,
    bot: Option<bool>,
    spectator: Option<bool>,
    camera: Option<bool>,
    microphone: Option<bool>,
    ready: Option<bool>,
    muted_id: Option<String>,
    mute_reason: Option<String>,
    mute_ends_at: Option<i64>,
}

crate::from_row!(MemberOfRoom {
    id,
    version,
    name,
    game,
    settings,
    effective_settings,
    private,
    admits,
    has_password,
    capacity,
    host_id,
    claimant_id,
    claim_due_at,
    invite_code,
    match_id,
    finished_match_id,
    aborted_match_id,
    queue_match_id,
    starts_at,
    start_due_at,
    expires_at,
    player_id,
    nickname,
    verified,
    color,
    bot,
    spectator,
    camera,
    microphone,
    ready,
    muted_id,
    mute_reason,
    mute_ends_at
});

pub async fn read(on: impl Into<On<'_>>, id: &RoomId) -> Result<Option<StoredRoom>, SqlError> {
    let read = read_together(on.into(), std::slice::from_ref(id)).await;
    Ok(read.inspect_err(|error| log_damage(id, error))?.pop())
}

/// Those of `ids` that exist. A damaged one costs none of the others.
pub async fn read_many(on: impl Into<On<'_>>, ids: &[RoomId]) -> Result<Found, SqlError> {
    let (mut on, mut found) = (on.into(), Found::default());
    match read_together(on.again(), ids).await {
        Err(error) if error.is_our_fault() => {}
        rooms => return Ok(Found { rooms: rooms?, ..found }),
    }
    for id in BTreeSet::from_iter(ids) {
        match read(on.again(), id).await {
            Err(error) if error.is_our_fault() => found.damaged.push(id.clone()),
            room => found.rooms.extend(room?),
        }
    }
    Ok(found)
}

/// Once for each room, since every look at the lobby reads it again.
fn log_damage(room_id: &RoomId, cause: &SqlError) {
    static LOGGED: Mutex<BTreeSet<RoomId>> = Mutex::new(BTreeSet::new());
    if cause.is_our_fault() && LOGGED.lock().insert(room_id.clone()) {
        tracing::error!(%room_id, %cause, "a room's row is damaged");
    }
}

/// One statement reads them, so a room and its members are from the same moment.
async fn read_together(mut on: On<'_>, ids: &[RoomId]) -> Result<Vec<StoredRoom>, SqlError> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let rows: Vec<MemberOfRoom> =
        sql("SELECT r.id, r.version, r.name, r.game, r.settings, r.effective_settings, r.private,
                r.password_hash IS NOT NULL AS has_password, r.capacity, r.host_id, r.invite_code,
                r.claimant_id, r.claim_due_at, m.ready, r.match_id, f.match_id AS finished_match_id,
                r.aborted_match_id, r.queue_match_id, v.starts_at, v.start_due_at, v.expires_at,
                m.player_id, m.nickname, m.color, m.bot, m.spectator, m.camera, m.microphone,
                r.admits, u.player_id AS muted_id, s.reason AS mute_reason, s.ends_at AS mute_ends_at,
                p.verified
         FROM rooms r
         LEFT JOIN room_members m ON m.room_id = r.id
         LEFT JOIN players p ON p.id = m.player_id
         LEFT JOIN room_mutes u ON u.room_id = r.id AND u.player_id = m.player_id
         LEFT JOIN sanctions s ON s.id = p.mute_id
         LEFT JOIN reservations v ON v.room_id = r.id
         LEFT JOIN match_results f ON f.match_id = r.match_id
         WHERE r.id IN")
        .list(ids)
        .then("ORDER BY r.id, m.arrival")
        .all(on.again())
        .await?;
    let rooms = rows.chunk_by(|one, next| one.id == next.id).map(assemble);
    let mut rooms = rooms.collect::<Result<Vec<_>, _>>()?;
    reservations::add_seats(on, &mut rooms).await?;
    Ok(rooms)
}

fn assemble(rows: &[MemberOfRoom]) -> Result<StoredRoom, SqlError> {
    let first = rows.first().ok_or(SqlError::Unreadable("room"))?;
    let is_playing = first.match_id != first.finished_match_id;
    let member = |row: &MemberOfRoom| {
        Some(Member {
            player_id: row.player_id.as_deref()?.into(),
            nickname: row.nickname.clone()?,
            verified: row.verified.unwrap_or_default(),
            color: row.color.clone()?,
            bot: row.bot?,
            spectator: row.spectator?,
            camera: row.camera?,
            microphone: row.microphone?,
            ready: row.ready?,
            muted: row.muted_id.is_some(),
            mute: row.mute_reason.clone().map(|reason| SanctionNotice {
                kind: SanctionKind::Mute,
                reason,
                ends_at: row.mute_ends_at,
            }),
        })
    };
    let reservation = |expires_at| Reservation {
        seats: Vec::new(),
        starts_at: first.starts_at,
        start_pending: first.start_due_at.is_some(),
        expires_at,
    };
    let claim = first.claimant_id.as_deref().zip(first.claim_due_at);
    let room = Room {
        id: first.id.as_str().into(),
        name: first.name.clone(),
        game: first.game.clone(),
        settings: Settings(from_json(&first.settings)?),
        effective_settings: Settings(from_json(&first.effective_settings)?),
        rated: false,
        unrated_reason: None,
        status: if is_playing { RoomStatus::Playing } else { RoomStatus::Waiting },
        visibility: if first.private { Visibility::Private } else { Visibility::Public },
        // A word from a newer version is taken for the strictest.
        admits: first.admits.parse().unwrap_or(Admits::Verified),
        has_password: first.has_password,
        capacity: first.capacity.try_into().map_err(|_| SqlError::Unreadable("capacity"))?,
        host_id: (!first.host_id.is_empty()).then(|| first.host_id.as_str().into()),
        reservation: first.expires_at.map(reservation),
        aborted: first.match_id.is_some() && first.aborted_match_id == first.match_id,
        from_queue: first.match_id.is_some() && first.queue_match_id == first.match_id,
        presence: Default::default(),
        former_members: Vec::new(),
        your_mute: None,
        host_claim: claim.map(|(id, due_at)| HostClaim { player_id: id.into(), due_at }),
        invite_code: Some(first.invite_code.clone()),
        match_id: first.match_id.as_deref().map(MatchId::from),
        members: rows.iter().filter_map(member).collect(),
    };
    Ok(StoredRoom { version: first.version, room })
}

/// The start of the room's match that has no result yet. It outlives a deleted room.
pub async fn unfinished_match(
    on: impl Into<On<'_>>,
    room_id: &RoomId,
) -> Result<Option<MatchStart>, SqlError> {
    let row: Option<(String,)> = sql("SELECT s.body FROM match_starts s
         LEFT JOIN match_results f ON f.match_id = s.match_id
         WHERE s.room_id = ? AND f.match_id IS NULL")
    .bind(room_id)
    .optional(on)
    .await?;
    row.map(|(body,)| from_json(&body)).transpose()
}

/// Who has left a running match, the earliest first. Those who went together are left out.
pub async fn leavers(on: impl Into<On<'_>>, id: &MatchId) -> Result<Vec<PlayerId>, SqlError> {
    let rows: Vec<(String, i64)> = sql("SELECT player_id, room_version FROM match_leavers")
        .then("WHERE match_id = ? ORDER BY room_version")
        .bind(id)
        .all(on)
        .await?;
    let alone = rows.chunk_by(|one, next| one.1 == next.1).filter(|together| together.len() == 1);
    Ok(alone.flatten().map(|(id, _)| id.as_str().into()).collect())
}

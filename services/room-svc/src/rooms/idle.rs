//! Taking silent members out of waiting rooms, so that abandoned rooms empty and go.

use madang_platform::{
    ApiError, clock,
    records::uptime::PRIVATE_ROOM_KEPT,
    sql::{Query, sql},
};
use madang_protocol::{Millis, RoomId};

use super::{
    Rooms,
    transaction::{Failure, retrying},
};

/// The rest wait for the next round, so that no round holds the others' work up.
pub const ROOMS_PER_ROUND: u32 = 500;

/// Ends a `SELECT` with the humans `m` whose room is waiting, and who have had no request, socket
/// or match since `cutoff`. The host of a private room for several has longer.
fn from_idle_members(select: Query, cutoff: Millis) -> Query {
    let is_silent = |query: Query, cutoff: Millis| {
        let condition = "(m.seen_at < ? AND (r.match_id IS NULL OR f.ended_at < ?)
            AND (p.seen_at IS NULL OR p.seen_at < ? AND p.connected_at < ?))";
        query.then(condition).bind(cutoff).bind(cutoff).bind(cutoff).bind(cutoff)
    };
    let from = "FROM room_members m
        JOIN rooms r ON r.id = m.room_id
        LEFT JOIN play_presence p ON p.player_id = m.player_id
        LEFT JOIN match_results f ON f.match_id = r.match_id
        WHERE NOT m.bot AND";
    let idle = is_silent(select.then(from), cutoff)
        .then("AND (NOT (r.private AND r.capacity > 1 AND r.host_id = m.player_id) OR");
    is_silent(idle, cutoff - clock::millis(PRIVATE_ROOM_KEPT)).then(")")
}

impl Rooms {
    pub async fn remove_idle_members(&self) -> Result<(), ApiError> {
        let (db, settings) = (&self.platform.db, &self.platform.settings);
        // Another node's activity may still be on its way to the database.
        let limit = settings.idle_limit() + settings.presence_period();
        let observed = self.activity.observed(db).await?;
        let Some(cutoff) = observed.and_then(|it| it.cutoff(limit)) else { return Ok(()) };
        let rooms = from_idle_members(sql("SELECT DISTINCT m.room_id"), cutoff).then("LIMIT ?");
        for (room_id,) in rooms.bind(ROOMS_PER_ROUND).all::<(String,)>(db).await? {
            let room_id = room_id.into();
            retrying(|| self.remove_idle_from(&room_id, cutoff)).await?;
        }
        Ok(())
    }

    async fn remove_idle_from(&self, room_id: &RoomId, cutoff: Millis) -> Result<(), Failure> {
        let mut transaction = self.begin().await?;
        let mut draft = transaction.lock_unless_damaged(room_id).await?;
        // Asked again under the lock, since a match may have started meanwhile.
        let idle = from_idle_members(sql("SELECT m.player_id"), cutoff).then("AND m.room_id = ?");
        for (player_id,) in idle.bind(room_id).all::<(String,)>(&mut transaction.tx).await? {
            match &mut draft {
                Some(draft) => draft.remove(&player_id.into()),
                None => transaction.leave_damaged(room_id, &player_id.into()).await?,
            }
        }
        if let Some(draft) = draft {
            transaction.save(draft).await?;
        }
        Ok(transaction.commit().await?)
    }
}

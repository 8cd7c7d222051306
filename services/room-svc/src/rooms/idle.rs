//! Taking silent members out of waiting rooms, so that abandoned rooms empty and go.

use madang_platform::{
    ApiError,
    sql::{Query, sql},
};
use madang_protocol::{Millis, RoomId};

use super::{
    Rooms,
    transaction::{Failure, retrying},
};

/// The rest wait for the next round, so that one round never looks like an outage.
const ROOMS_PER_ROUND: u32 = 500;

/// Ends a `SELECT` with the humans `m` whose room is waiting, and who have had no request, socket
/// or match since `cutoff`.
fn from_idle_members(select: Query, cutoff: Millis) -> Query {
    let from = "FROM room_members m
        JOIN rooms r ON r.id = m.room_id
        LEFT JOIN play_presence p ON p.player_id = m.player_id
        LEFT JOIN match_results f ON f.match_id = r.match_id
        WHERE NOT m.bot AND m.seen_at < ? AND (p.seen_at IS NULL OR p.seen_at < ?)
            AND (r.match_id IS NULL OR f.ended_at < ?)";
    select.then(from).bind(cutoff).bind(cutoff).bind(cutoff)
}

impl Rooms {
    pub async fn remove_idle_members(&self, cutoff: Millis) -> Result<(), ApiError> {
        let rooms = from_idle_members(sql("SELECT DISTINCT m.room_id"), cutoff).then("LIMIT ?");
        let rooms: Vec<(String,)> = rooms.bind(ROOMS_PER_ROUND).all(&self.platform.db).await?;
        for (room_id,) in rooms {
            let room_id = room_id.into();
            retrying(|| self.remove_idle_from(&room_id, cutoff)).await?;
        }
        Ok(())
    }

    async fn remove_idle_from(&self, room_id: &RoomId, cutoff: Millis) -> Result<(), Failure> {
        let mut transaction = self.begin().await?;
        let Some(mut draft) = transaction.lock_if_any(Some(room_id)).await? else { return Ok(()) };
        // Asked again under the lock, since a match may have started meanwhile.
        let idle = from_idle_members(sql("SELECT m.player_id"), cutoff).then("AND m.room_id = ?");
        for (player_id,) in idle.bind(room_id).all::<(String,)>(&mut transaction.tx).await? {
            draft.remove(&player_id.into());
        }
        transaction.finish(draft).await.map(drop)
    }
}

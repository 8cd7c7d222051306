//! What happens to a site's room when its time comes. Every node looks, and the room's lock lets
//! one of them act.

use std::{sync::Arc, time::Duration};

use madang_platform::{
    ApiError, clock,
    sql::{Query, SqlError, sql},
};
use madang_protocol::{Millis, Notification, RoomId};

use crate::rooms::{
    Rooms,
    browse::IS_WAITING,
    transaction::{Failure, retrying},
};

const PERIOD: Duration = Duration::from_millis(500);

pub async fn keep_schedule(rooms: Arc<Rooms>) {
    let (mut ticks, mut has_failed) = (clock::every(PERIOD), false);
    loop {
        ticks.tick().await;
        let outcome = round(&rooms).await;
        if let (Err(error), false) = (&outcome, has_failed) {
            tracing::warn!(%error, "cannot look for rooms that are due to start or close");
        }
        has_failed = outcome.is_err();
    }
}

/// Of one room's failure, `ApiError` logs whatever is more than a refusal. The next round tries again.
async fn round(rooms: &Rooms) -> Result<(), SqlError> {
    let (db, now) = (&rooms.platform.db, clock::now());
    for (id,) in due_to_close(now).all::<(String,)>(db).await? {
        let _ = rooms.close_if_due(&id.into(), now).await;
    }
    let due: Vec<(String, String, String, i64)> = due_to_start(now).all(db).await?;
    for (id, game, settings, players) in due {
        // Asked first without the lock, since a room may wait for hours to have enough players.
        let Ok(game) = rooms.games.find(&game) else { continue };
        let settings = serde_json::from_str(&settings).unwrap_or_default();
        let settings = rooms.packs.load::<Failure>(db, &*game, &settings).await;
        if settings.is_ok_and(|settings| game.setup(&settings, players as usize).is_ok()) {
            let id = RoomId::from(id);
            let _ = retrying(|| rooms.start_if_due(&id, now)).await;
        }
    }
    Ok(())
}

/// Selects the waiting rooms `r` that have expired, or were closed during a match.
fn due_to_close(now: Millis) -> Query {
    sql("SELECT r.id FROM (SELECT room_id FROM reservations WHERE expires_at <= ?
            UNION SELECT id FROM rooms WHERE closing = 1) due
         JOIN rooms r ON r.id = due.room_id WHERE")
    .bind(now)
    .then(IS_WAITING)
}

/// Selects the waiting rooms `r` whose time has come, with a person seated and nobody missing
/// who could still come.
fn due_to_start(now: Millis) -> Query {
    sql("SELECT r.id, r.game, r.settings,
            (SELECT COUNT(*) FROM room_members m WHERE m.room_id = r.id AND NOT m.spectator)
         FROM reservations v
         JOIN rooms r ON r.id = v.room_id
         WHERE v.start_due_at <= ?
            AND EXISTS (SELECT 1 FROM room_members m
                WHERE m.room_id = r.id AND NOT m.bot AND NOT m.spectator)
            AND NOT EXISTS (SELECT 1 FROM reserved_seats s JOIN players p ON p.id = s.player_id
                WHERE s.room_id = r.id AND NOT p.banned
                AND NOT EXISTS (SELECT 1 FROM room_members m
                    WHERE m.player_id = s.player_id AND m.room_id = s.room_id AND NOT m.spectator))
            AND")
    .bind(now)
    .then(IS_WAITING)
}

impl Rooms {
    /// Whether the room is gone.
    pub(super) async fn close_if_due(&self, id: &RoomId, now: Millis) -> Result<bool, ApiError> {
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let draft = transaction.lock_unless_damaged(id).await?;
            let is_due = due_to_close(now).then("AND r.id = ?").bind(id);
            if is_due.optional::<(String,)>(&mut transaction.tx).await?.is_none() {
                let row = sql("SELECT id FROM rooms WHERE id = ?").bind(id);
                return Ok(row.optional::<(String,)>(&mut transaction.tx).await?.is_none());
            }
            match draft {
                Some(draft) => transaction.close(&draft.room).await?,
                None => {
                    transaction.delete(id).await?;
                    transaction.announce(Notification::RoomChanged { room_id: id.clone() });
                }
            }
            transaction.commit().await?;
            Ok(true)
        })
        .await
    }

    async fn start_if_due(&self, id: &RoomId, now: Millis) -> Result<(), Failure> {
        let mut transaction = self.begin().await?;
        let mut draft = transaction.lock(id).await?;
        let reservation = draft.room.reservation.as_ref();
        if reservation.is_some_and(|it| draft.gone.iter().any(|id| it.has_seat_for(id))) {
            return Ok(());
        }
        let is_due = due_to_start(now).then("AND r.id = ?").bind(id);
        if is_due.optional::<(String,)>(&mut transaction.tx).await?.is_some() {
            transaction.start_match(&mut draft).await?;
            transaction.finish(draft).await?;
        }
        Ok(())
    }
}

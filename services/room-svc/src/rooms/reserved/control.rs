//! Starting, aborting and closing, whoever the host is.

use std::time::Duration;

use madang_platform::{
    ApiError, clock,
    records::{audit::Actor, results},
    sql::{SqlError, Tx, sql},
};
use madang_protocol::{MatchId, MatchStart, Rejection, RoomId};
use serde_json::json;
use tokio::time::{Instant, sleep};

use super::ServerRoom;
use crate::rooms::{
    Rooms,
    draft::Draft,
    transaction::{Failure, RoomTransaction, retrying},
};

/// How long a caller waits for game-svc to end an aborted match. It is ended either way.
const ABORT_PATIENCE: Duration = Duration::from_secs(5);
const ABORT_POLL_PAUSE: Duration = Duration::from_millis(50);

impl RoomTransaction<'_> {
    /// A host who starts again the moment that an aborted match ends must not keep its room open.
    pub async fn require_not_closing(&mut self, draft: &Draft) -> Result<(), Failure> {
        if !draft.room.aborted {
            return Ok(());
        }
        let closing = sql("SELECT id FROM rooms WHERE id = ? AND closing = 1").bind(&draft.room.id);
        match closing.optional::<(String,)>(&mut self.tx).await? {
            Some(_) => Err(Rejection::room_not_found().into()),
            None => Ok(()),
        }
    }

    /// What every start in a site's room does: it uses the start time up, and copies the metadata.
    pub async fn note_reserved_start(
        &mut self,
        draft: &Draft,
        start: &MatchStart,
    ) -> Result<(), Failure> {
        let Some(reservation) = &draft.room.reservation else { return Ok(()) };
        if reservation.expires_at <= start.started_at {
            return Err(Rejection::room_not_found().into());
        }
        if start.players.iter().all(|player| player.bot) {
            let detail = "a match needs at least one person, and nobody has taken a seat";
            return Err(Rejection::conflict("not_enough_players", detail).into());
        }
        let used = sql("UPDATE reservations SET start_due_at = NULL WHERE room_id = ?");
        used.bind(&start.room_id).run(&mut self.tx).await?;
        sql("INSERT INTO match_metadata (match_id, metadata)")
            .then("SELECT ?, metadata FROM reservations WHERE room_id = ?")
            .bind(&start.match_id)
            .bind(&start.room_id)
            .run(&mut self.tx)
            .await?;
        Ok(())
    }
}

/// game-svc sees the mark in its next copy of the room.
async fn mark_aborted(tx: &mut Tx, draft: &mut Draft) -> Result<(), SqlError> {
    draft.room.aborted = true;
    let mark = sql("UPDATE rooms SET aborted_match_id = match_id WHERE id = ?");
    mark.bind(&draft.room.id).run(tx).await.map(drop)
}

impl Rooms {
    /// Starts a match with those who have taken their seats.
    pub async fn start_for(&self, by: &Actor, id: &RoomId) -> Result<MatchId, ApiError> {
        retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            draft.require_waiting("start another")?;
            let match_id = transaction.start_match(&mut draft).await?;
            let details = json!({"room_id": id});
            by.audit(&mut transaction.tx, "match.started", match_id.as_str(), details).await?;
            transaction.finish(draft).await?;
            Ok(match_id)
        })
        .await
    }

    /// Ends the running match as abandoned.
    pub async fn abort(&self, by: &Actor, id: &RoomId) -> Result<ServerRoom, ApiError> {
        let match_id = retrying(|| async {
            let mut transaction = self.begin().await?;
            let mut draft = transaction.lock(id).await?;
            let idle = || Rejection::conflict("no_match", "no match is running in this room");
            let running = draft.room.match_id.clone().filter(|_| draft.is_playing());
            let (match_id, tx) = (running.ok_or_else(idle)?, &mut transaction.tx);
            mark_aborted(tx, &mut draft).await?;
            by.audit(tx, "match.aborted", match_id.as_str(), json!({"room_id": id})).await?;
            transaction.finish(draft).await?;
            Ok(match_id)
        })
        .await?;
        self.wait_for_result(&match_id).await;
        self.show(id).await
    }

    /// Closes a room. False if that still waits for its aborted match to end.
    ///
    /// Were the members sent out of a running match, it would count against them as leavers. So such
    /// a room is only marked, and closes as an expired one does, once the match has its result.
    pub async fn close(&self, by: &Actor, id: &RoomId) -> Result<bool, ApiError> {
        let running = retrying(|| async {
            let mut transaction = self.begin().await?;
            let draft = transaction.lock_unless_damaged(id).await?;
            let tx = &mut transaction.tx;
            let mark = sql("UPDATE rooms SET closing = TRUE WHERE id = ?").bind(id);
            if mark.run(&mut *tx).await? == 0 {
                return Err(Rejection::room_not_found().into());
            }
            by.audit(&mut *tx, "room.closed", id.as_str(), json!({})).await?;
            match draft {
                Some(mut draft) if draft.is_playing() => {
                    mark_aborted(tx, &mut draft).await?;
                    return Ok(transaction.finish(draft).await?.match_id);
                }
                Some(draft) => transaction.close(&draft.room).await?,
                // game-svc cannot read a damaged room either, so a match in it is played out.
                None => {}
            }
            transaction.commit().await?;
            Ok(None)
        })
        .await?;
        if let Some(match_id) = running {
            self.wait_for_result(&match_id).await;
        }
        self.close_if_due(id, clock::now()).await
    }

    async fn wait_for_result(&self, id: &MatchId) {
        let give_up_at = Instant::now() + ABORT_PATIENCE;
        while Instant::now() < give_up_at
            && matches!(results::read(&self.platform.db, id).await, Ok(None))
        {
            sleep(ABORT_POLL_PAUSE).await;
        }
    }
}

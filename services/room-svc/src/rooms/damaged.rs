//! A room whose row cannot be read. Nothing can be done in it, but it holds no member captive.

use madang_platform::sql::{SqlError, sql};
use madang_protocol::{Notification, PlayerId, RoomId};

use super::{draft::Draft, transaction::RoomTransaction};

impl RoomTransaction<'_> {
    /// A damaged room counts as none.
    pub async fn lock_unless_damaged(&mut self, id: &RoomId) -> Result<Option<Draft>, SqlError> {
        match self.lock_if_any(Some(id)).await {
            Err(error) if error.is_our_fault() => Ok(None),
            locked => locked,
        }
    }

    /// Locks the room that a player is in. If it is damaged they are taken out, and it counts as none.
    pub async fn lock_own(
        &mut self,
        id: Option<&RoomId>,
        player_id: &PlayerId,
    ) -> Result<Option<Draft>, SqlError> {
        match (self.lock_if_any(id).await, id) {
            (Err(error), Some(id)) if error.is_our_fault() => {
                self.leave_damaged(id, player_id).await.map(|()| None)
            }
            (locked, _) => locked,
        }
    }

    /// Like any room, it goes with its last human.
    pub async fn leave_damaged(&mut self, id: &RoomId, leaver: &PlayerId) -> Result<(), SqlError> {
        let leave = sql("DELETE FROM room_members WHERE player_id = ? AND room_id = ?");
        leave.bind(leaver).bind(id).run(&mut self.tx).await?;
        let humans = sql("SELECT 1 FROM room_members WHERE room_id = ? AND NOT bot").bind(id);
        if humans.optional::<(i64,)>(&mut self.tx).await?.is_none() {
            self.delete(id).await?;
            self.announce(Notification::RoomChanged { room_id: id.clone() });
        }
        Ok(())
    }
}

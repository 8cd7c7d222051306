//! Bans and deletions. Each takes the player out of their room in the same transaction, which is
//! what closes their sockets, ends their video and frees their seat.

use madang_platform::{
    ApiError,
    records::{
        access::{self, Access},
        audit::Actor,
    },
};
use madang_protocol::PlayerId;
use serde_json::json;

use super::{
    Rooms,
    queues::forget_ticket,
    room_of,
    transaction::{Failure, RoomTransaction, retrying},
};
use crate::accounts::store_access;

impl RoomTransaction<'_> {
    /// False if there is no such player. Other changes of access wait for the commit, so do it last.
    pub async fn set_access(&mut self, id: &PlayerId, access: Access) -> Result<bool, Failure> {
        if !store_access(&mut self.tx, id, access).await? {
            return Ok(false);
        }
        if access != Access::Allowed {
            forget_ticket(&mut self.tx, id).await?;
        }
        let room_id = room_of(&mut self.tx, id).await?.filter(|_| access != Access::Allowed);
        if let Some(mut draft) = self.lock_own(room_id.as_ref(), id).await? {
            if access == Access::Deleted {
                draft.stop_naming(id);
            }
            draft.remove(id);
            self.save(draft).await?;
        }
        access::record(&mut self.tx, id, access).await?;
        Ok(true)
    }
}

impl Rooms {
    /// False if there is no such player. `by` is the operator, unless the player asked for it.
    pub async fn delete_player(&self, id: &PlayerId, by: Option<&Actor>) -> Result<bool, ApiError> {
        retrying(|| async {
            let mut transaction = self.begin().await?;
            if !transaction.set_access(id, Access::Deleted).await? {
                return Ok(false);
            }
            if let Some(by) = by {
                by.audit(&mut transaction.tx, "player.deleted", id.as_str(), json!({})).await?;
            }
            transaction.commit().await?;
            Ok(true)
        })
        .await
    }
}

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

use super::{Rooms, room_of, transaction::retrying};
use crate::accounts::store_access;

impl Rooms {
    /// False if there is no such player. `by` is the operator, unless the player asked for it.
    pub async fn set_access(
        &self,
        id: &PlayerId,
        access: Access,
        by: Option<&Actor>,
    ) -> Result<bool, ApiError> {
        retrying(|| async {
            let mut transaction = self.begin().await?;
            if !store_access(&mut transaction.tx, id, access).await? {
                return Ok(false);
            }
            let room_id =
                room_of(&mut transaction.tx, id).await?.filter(|_| access != Access::Allowed);
            if let Some(mut draft) = transaction.lock_own(room_id.as_ref(), id).await? {
                if access == Access::Deleted {
                    draft.stop_naming(id);
                }
                draft.remove(id);
                transaction.save(draft).await?;
            }
            access::record(&mut transaction.tx, id, access).await?;
            if let Some(by) = by {
                let action = match access {
                    Access::Allowed => "player.unbanned",
                    Access::Banned => "player.banned",
                    Access::Deleted => "player.deleted",
                };
                by.audit(&mut transaction.tx, action, id.as_str(), json!({})).await?;
            }
            transaction.commit().await?;
            Ok(true)
        })
        .await
    }
}

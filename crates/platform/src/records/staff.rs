//! The players who may use the server API. room-svc writes them.

use madang_protocol::PlayerId;

use super::server_keys::Scopes;
use crate::sql::{On, SqlError, sql};

/// `None` for a player who is not staff. Read at each call, so that a dismissal holds at once.
pub async fn rights_of(on: impl Into<On<'_>>, id: &PlayerId) -> Result<Option<Scopes>, SqlError> {
    let row: Option<(Option<String>,)> =
        sql("SELECT rights FROM staff WHERE player_id = ?").bind(id).optional(on).await?;
    row.map(|(rights,)| Scopes::from_column(rights.as_deref())).transpose()
}

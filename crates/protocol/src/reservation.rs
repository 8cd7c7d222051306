use serde::Serialize;
use utoipa::ToSchema;

use crate::{Millis, PlayerId};

/// The terms of a room that a site made through the server API.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Reservation {
    /// Only these players may sit, and they need no invite or password. If it is empty, anyone may.
    pub seats: Vec<ReservedSeat>,
    /// From then on, the match starts by itself once every reserved seat is taken.
    #[schema(required, value_type = Option<i64>, example = 1_790_000_000_000_i64)]
    pub starts_at: Option<Millis>,
    /// `starts_at` is set, and no match has started since it was.
    pub start_pending: bool,
    /// The room lasts until then, even while it is empty.
    #[schema(value_type = i64, example = 1_790_086_400_000_i64)]
    pub expires_at: Millis,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct ReservedSeat {
    pub player_id: PlayerId,
    /// Null if they no longer have an account.
    #[schema(required, example = "민지")]
    pub nickname: Option<String>,
}

impl Reservation {
    pub fn has_seat_for(&self, player_id: &PlayerId) -> bool {
        self.seats.iter().any(|seat| seat.player_id == *player_id)
    }

    pub fn lets_sit(&self, player_id: &PlayerId) -> bool {
        self.seats.is_empty() || self.has_seat_for(player_id)
    }
}

//! Who is at the table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Member, PlayerId, keyword_enum};

keyword_enum! {
    /// `away` is a short absence, which costs nothing. After 30 s without a sign it is `gone`.
    pub enum Presence { Here = "here", Away = "away", Gone = "gone" }
}

/// The members who are `away` or `gone`, by id. Everyone else is here. While nobody may speak at
/// the table, as in Mafia's night, the players' entries stay as they were.
#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
#[schema(value_type = BTreeMap<String, Presence>, example = json!({"7kq2m9x4c1vbn8ty": "away"}))]
pub struct Absences(pub BTreeMap<PlayerId, Presence>);

impl Absences {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Someone who has chatted in a room, as they were known there.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Speaker {
    pub player_id: PlayerId,
    #[schema(example = "민지")]
    pub nickname: String,
    #[schema(example = "#e6553a")]
    pub color: String,
}

impl From<&Member> for Speaker {
    fn from(Member { player_id, nickname, color, .. }: &Member) -> Self {
        Self { player_id: player_id.clone(), nickname: nickname.clone(), color: color.clone() }
    }
}

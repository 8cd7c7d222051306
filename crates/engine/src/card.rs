//! A game's entry in `GET /games`.

use std::collections::BTreeMap;

use madang_protocol::Settings;
use serde::Serialize;
use utoipa::ToSchema;

/// A game that this server hosts.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct GameCard {
    #[schema(example = "mafia")]
    pub id: &'static str,
    pub min_players: usize,
    pub max_players: usize,
    pub presets: Vec<PresetCard>,
    /// Empty in a game without roles.
    pub roles: Vec<RoleCard>,
}

/// A ready-made set of settings.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct PresetCard {
    #[schema(example = "octopus")]
    pub id: &'static str,
    pub name: Text,
    pub description: Text,
    /// In full.
    pub settings: Settings,
    /// For each number of players, how many of each role are dealt. Empty in a game without roles.
    #[schema(value_type = BTreeMap<String, BTreeMap<String, usize>>)]
    #[schema(example = json!({"4": {"mafia": 1, "doctor": 1, "police": 1, "citizen": 1}}))]
    pub suggested_deals: BTreeMap<usize, BTreeMap<&'static str, usize>>,
}

/// What a player is told of a role.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct RoleCard {
    #[schema(example = "doctor")]
    pub id: &'static str,
    #[schema(example = "town")]
    pub team: &'static str,
    pub name: Text,
    pub description: Text,
}

/// Words for people, in English and Korean.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
pub struct Text {
    #[schema(example = "Doctor")]
    pub en: &'static str,
    #[schema(example = "의사")]
    pub ko: &'static str,
}

/// A [`Text`], in few enough letters for tables of them.
pub const fn text(en: &'static str, ko: &'static str) -> Text {
    Text { en, ko }
}

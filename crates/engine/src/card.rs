//! A game's entry in `GET /games`.

use std::{collections::BTreeMap, sync::Arc};

use madang_protocol::{Channel, Settings};
use serde::{Serialize, Serializer};
use serde_json::Value;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::AnyGame;

/// What a game tells of itself.
#[derive(Debug, Clone)]
pub struct GameCard {
    pub id: &'static str,
    pub min_players: usize,
    pub max_players: usize,
    pub presets: Vec<PresetCard>,
    /// Empty in a game without roles.
    pub roles: Vec<RoleCard>,
}

/// A game that this server hosts.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[schema(as = GameCard)]
pub struct GameListing {
    #[schema(example = "mafia")]
    id: &'static str,
    /// The version of its rules that a new match is played by.
    rules_version: u32,
    min_players: usize,
    max_players: usize,
    presets: Vec<PresetCard>,
    /// Empty in a game without roles.
    roles: Vec<RoleCard>,
    /// `table` comes first.
    channels: Vec<ChannelCard>,
    /// The `type` of the command, with no fields, by which a player gives up.
    #[schema(required)]
    resign_command: Option<&'static str>,
    /// Only a game that is a script has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    script: Option<ScriptCard>,
}

/// What a client needs to show a game that it was not built with.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ScriptCard {
    /// The SHA-256 of its bundle.
    pub bundle: String,
    pub name: Text,
    pub description: Text,
    /// How to play, with a paragraph on each line.
    #[schema(required)]
    pub help: Option<Text>,
    /// A picture for the lobby, as a `data:` URL.
    #[schema(required)]
    pub cover: Option<String>,
    /// Each setting's field, as the bundle's manifest has it.
    #[schema(value_type = BTreeMap<String, Value>)]
    pub settings: Value,
    /// Whether bots can play it.
    pub bots: bool,
    /// The path of its page, for a sandboxed frame.
    #[schema(required)]
    pub screen: Option<String>,
}

/// A script game's page.
#[derive(Debug, Clone)]
pub struct Screen {
    pub html: Arc<[u8]>,
    /// The `Content-Security-Policy` without which it must never be served.
    pub policy: String,
}

impl GameListing {
    pub fn of(game: &dyn AnyGame) -> Self {
        let GameCard { min_players, max_players, presets, roles, .. } = game.card();
        Self {
            id: game.id(),
            rules_version: game.rules_version(),
            min_players,
            max_players,
            presets,
            roles,
            channels: [&[ChannelCard::TABLE], game.channels()].concat(),
            resign_command: game.resign_command(),
            script: game.script().cloned(),
        }
    }
}

/// A channel that a game may open.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
pub struct ChannelCard {
    pub id: Channel,
    pub label: Text,
    /// Only some members get it, so a client marks it as private.
    pub secret: bool,
    /// Its chat has no `from`, its voices go under random names, and it has no cameras.
    pub anonymous: bool,
}

impl ChannelCard {
    pub(crate) const TABLE: Self = Self {
        id: Channel::Table,
        label: text("Everyone", "모두"),
        secret: false,
        anonymous: false,
    };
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

/// Words for people, in the languages that a game brings. A site's folder can add others.
#[derive(Debug, Clone, Copy)]
pub struct Text {
    pub en: &'static str,
    pub ko: &'static str,
    /// Other languages, each after its tag.
    pub more: &'static [(&'static str, &'static str)],
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let own = [("en", self.en), ("ko", self.ko)];
        to.collect_map(own.into_iter().chain(self.more.iter().copied()))
    }
}

impl PartialSchema for Text {
    fn schema() -> RefOr<Schema> {
        let words = || ObjectBuilder::new().schema_type(Type::String);
        ObjectBuilder::new()
            .description(Some(
                "Words for people, by language tag. Where one is missing, show `en`.",
            ))
            .property("en", words().examples(["Doctor"]))
            .required("en")
            .property("ko", words().examples(["의사"]))
            .required("ko")
            .additional_properties(Some(words()))
            .into()
    }
}

impl ToSchema for Text {}

/// A [`Text`], in few enough letters for tables of them.
pub const fn text(en: &'static str, ko: &'static str) -> Text {
    Text { en, ko, more: &[] }
}

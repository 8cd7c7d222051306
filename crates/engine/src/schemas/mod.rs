//! The JSON schemas of what differs from game to game, for the API documents.

mod document;

use madang_protocol::{ChatEvent, ChatLine, CommandId, MatchId, json::to_value};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

pub use self::document::{add_games, children, referred_name, tidy, used_by};
use crate::{Game, GameRegistry};

/// The schemas that are unions over the games.
pub const UNIONS: [&str; 5] = ["Settings", "Command", "Event", "View", "GameResult"];

/// One game's share of the unions that [`components`] gives.
pub struct GameSchemas {
    components: Map<String, Value>,
    settings: Value,
    command: Value,
    event: Value,
    view: Value,
    result: Value,
}

impl GameSchemas {
    pub(crate) fn of<G: Game>() -> Self {
        let mut components = Map::new();
        let view = register::<G::View>(&mut components);
        let phase_kind = register::<G::PhaseKind>(&mut components);
        let envelope = json!({
            "type": "object",
            "required": ["game", "match_id", "now", "phase"],
            "properties": {
                "game": {"type": "string", "enum": [G::ID]},
                "match_id": register::<MatchId>(&mut components),
                "now": {"type": "integer", "description": "The server's clock."},
                "phase": {
                    "type": "object",
                    "required": ["id", "kind", "ends_at"],
                    "properties": {
                        "id": {"type": "string"},
                        "kind": phase_kind,
                        "ends_at": {
                            "type": ["integer", "null"],
                            "description": "Null with no time limit, or while the clock is paused.",
                        },
                    },
                },
            },
        });
        let mut result = Value::Null;
        if let Some(own) = components.get_mut(&*G::View::name()) {
            result = without_null(&own["properties"]["result"]);
            *own = json!({"allOf": [envelope, own]});
        }
        Self {
            settings: register::<G::Settings>(&mut components),
            command: register::<G::Command>(&mut components),
            event: register::<G::Event>(&mut components),
            view,
            result,
            components,
        }
    }
}

/// The [`UNIONS`] over `games`, and all that they refer to.
pub fn components(games: &GameRegistry) -> Result<Map<String, Value>, String> {
    let mut all = Map::new();
    let chat_type = json!({
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"type": "string", "enum": ["chat"]}},
    });
    let mut commands = vec![json!({"allOf": [chat_type, register::<ChatLine>(&mut all)]})];
    let mut events = vec![register::<ChatEvent>(&mut all)];
    let (mut settings, mut views, mut results) = (Vec::new(), Vec::new(), Vec::new());
    for (id, game) in games.iter().map(|game| (game.id(), game.schemas())) {
        let merged = match UNIONS.iter().find(|name| game.components.contains_key(**name)) {
            Some(name) => Err(name_is_taken(name)),
            None => merge(&mut all, game.components),
        };
        merged.map_err(|why| format!("the game `{id}`: {why}"))?;
        settings.push(game.settings);
        commands.push(game.command);
        events.push(game.event);
        views.push(game.view);
        results.push(game.result);
    }
    // A command's own fields share one object with `id` and `phase`, so neither part is closed.
    for name in ["ChatLine"].into_iter().chain(commands.iter().filter_map(referred_name)) {
        all.get_mut(name).into_iter().for_each(allow_more_fields);
    }
    let envelope = json!({
        "type": "object",
        "required": ["id"],
        "properties": {
            "id": register::<CommandId>(&mut all),
            "phase": {
                "type": ["string", "null"],
                "description": "The `phase.id` that the player was looking at. If that phase is \
                                over, the command is rejected with `stale_phase`.",
            },
        },
    });
    all.extend([
        ("Settings".to_owned(), json!({"anyOf": settings})),
        ("Command".to_owned(), json!({"allOf": [envelope, {"anyOf": commands}]})),
        ("Event".to_owned(), json!({"anyOf": events})),
        ("View".to_owned(), json!({"oneOf": views})),
        ("GameResult".to_owned(), json!({"anyOf": results})),
    ]);
    Ok(all)
}

/// Adds `T` and all that it refers to, and gives a reference to it.
pub fn register<T: ToSchema>(components: &mut Map<String, Value>) -> Value {
    let mut schemas = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut schemas);
    components.extend(schemas.into_iter().map(|(name, schema)| (name, to_value(schema))));
    json!({"$ref": format!("#/components/schemas/{}", T::name())})
}

/// The schema of `T`, given that of `Option<T>`.
fn without_null(optional: &Value) -> Value {
    let mut choices = optional["oneOf"].as_array().into_iter().flatten();
    let reference = choices.find_map(|choice| choice.get("$ref"));
    reference.map_or_else(|| optional.clone(), |reference| json!({"$ref": reference}))
}

/// Two types under one name would silently document one as the other.
fn merge(all: &mut Map<String, Value>, more: Map<String, Value>) -> Result<(), String> {
    for (name, schema) in more {
        if all.get(&name).is_some_and(|earlier| *earlier != schema) {
            return Err(name_is_taken(&name));
        }
        all.insert(name, schema);
    }
    Ok(())
}

fn name_is_taken(name: &str) -> String {
    format!("two schemas are named `{name}`: rename yours with `#[schema(as = YourGame{name})]`")
}

fn allow_more_fields(schema: &mut Value) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.shift_remove("additionalProperties");
    if let Some(Value::Array(variants)) = schema.get_mut("oneOf") {
        variants.iter_mut().for_each(allow_more_fields);
    }
}

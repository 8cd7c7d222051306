//! The JSON schemas of what differs from game to game, for the API documents.

mod document;
mod examples;
mod variants;

use madang_protocol::{ChatEvent, ChatLine, CommandId, MatchId, json::to_value};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use self::variants::{flat_union, join, pascal_case};
pub use self::{
    document::{add_games, children, referred_name, tidy, used_by},
    examples::example,
    variants::{name_variants, resolve, variants_of},
};
use crate::{Game, GameRegistry};

/// The schemas that are unions over the games.
pub const UNIONS: [&str; 6] = ["Settings", "Command", "Event", "View", "GameResult", "Analysis"];

/// The schema from which the SDK takes each game's types.
const BY_GAME: &str = "TypesByGame";

/// One game's share of the unions that [`components`] gives.
pub struct GameSchemas {
    components: Map<String, Value>,
    settings: Value,
    command: Value,
    event: Value,
    view: Value,
    result: Value,
    refusals: &'static [&'static str],
    analysis: Option<Value>,
}

impl GameSchemas {
    pub(crate) fn of<G: Game>() -> Self {
        let mut components = Map::new();
        let view = register::<G::View>(&mut components);
        let phase_kind = register::<G::PhaseKind>(&mut components);
        let envelope = view_envelope(G::ID, phase_kind, &mut components);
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
            refusals: G::REFUSALS,
            analysis: G::analysis_schema(&mut components),
            components,
        }
    }

    /// For a game without Rust types. `view` is an object's schema, which gains `result` here.
    pub fn untyped(
        game: &str,
        refusals: &'static [&'static str],
        [settings, command, event, mut view, result]: [Value; 5],
    ) -> Self {
        let mut components = Map::new();
        let envelope = view_envelope(game, json!({"type": "string"}), &mut components);
        let mut named = |part: &str, schema: Value| {
            let name = format!("Script{}{part}", pascal_case(game));
            components.insert(name.clone(), schema);
            reference(&name)
        };
        let result = named("Result", result);
        view["properties"]["result"] = json!({"oneOf": [result, {"type": "null"}]});
        let view = named("View", join([envelope, view]));
        let (settings, command, event) =
            (named("Settings", settings), named("Command", command), named("Event", event));
        Self { components, settings, command, event, view, result, refusals, analysis: None }
    }
}

/// The fields that the engine adds to every view.
fn view_envelope(game: &str, phase_kind: Value, components: &mut Map<String, Value>) -> Value {
    json!({
        "type": "object",
        "required": ["game", "match_id", "now", "phase"],
        "properties": {
            "game": {"type": "string", "enum": [game]},
            "match_id": register::<MatchId>(components),
            "now": {"type": "integer", "format": "int64", "description": "The server's clock."},
            "phase": {
                "type": "object",
                "required": ["id", "kind", "ends_at"],
                "properties": {
                    "id": {"type": "string"},
                    "kind": phase_kind,
                    "ends_at": {
                        "type": ["integer", "null"],
                        "format": "int64",
                        "description": "Null with no time limit, or while the clock is paused.",
                    },
                },
            },
        },
    })
}

/// The [`UNIONS`] over `games`, and all that they refer to.
pub fn components(games: &GameRegistry) -> Result<Map<String, Value>, String> {
    let mut all = Map::new();
    let chat_type = json!({
        "description": "Says a line on a channel. It works in every room.",
        "required": ["type"],
        "properties": {"type": {"type": "string", "enum": ["chat"]}},
    });
    let line = register::<ChatLine>(&mut all);
    all.insert("ChatCommand".to_owned(), join([resolve(&line, &all).clone(), chat_type]));
    let mut commands = vec![reference("ChatCommand")];
    let mut by_game = Map::new();
    let mut events = vec![register::<ChatEvent>(&mut all)];
    let (mut settings, mut views, mut results) = (Vec::new(), Vec::new(), Vec::new());
    let mut analyses = Vec::new();
    for (id, game) in games.iter().map(|game| (game.id(), game.schemas())) {
        let merged = match UNIONS.iter().find(|name| game.components.contains_key(**name)) {
            Some(name) => Err(name_is_taken(name)),
            None => merge(&mut all, game.components),
        };
        merged.map_err(|why| format!("the game `{id}`: {why}"))?;
        let mut own = json!({"settings": game.settings, "result": game.result});
        if !game.refusals.is_empty() {
            own["error_code"] = json!({"type": "string", "enum": game.refusals});
        }
        by_game.insert(id.to_owned(), object_of(own));
        settings.push(game.settings);
        commands.push(game.command);
        events.push(game.event);
        views.push(game.view);
        results.push(game.result);
        analyses.extend(game.analysis);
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
    name_variants(&mut all);
    let (commands, events) =
        (flat_union("Command", &commands, &mut all), flat_union("Event", &events, &mut all));
    for name in variants_of(&commands, &all).iter().filter_map(referred_name) {
        all.get_mut(name).into_iter().for_each(|own| *own = join([envelope.clone(), own.take()]));
    }
    let views = flat_union("View", &views, &mut all);
    let mut by_game = object_of(by_game.into());
    by_game["description"] =
        "Which types go with which `game`. No route takes or gives this.".into();
    let analysis = if analyses.is_empty() { json!({}) } else { json!({"anyOf": analyses}) };
    all.extend([
        ("Analysis".to_owned(), analysis),
        ("Settings".to_owned(), json!({"anyOf": settings})),
        ("Command".to_owned(), commands),
        ("Event".to_owned(), events),
        ("View".to_owned(), views),
        ("GameResult".to_owned(), json!({"anyOf": results})),
        (BY_GAME.to_owned(), by_game),
    ]);
    Ok(all)
}

fn object_of(fields: Value) -> Value {
    let names = Vec::from_iter(fields.as_object().into_iter().flat_map(Map::keys));
    json!({"type": "object", "required": names, "properties": fields})
}

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// Adds `T` and all that it refers to, and gives a reference to it.
pub fn register<T: ToSchema>(components: &mut Map<String, Value>) -> Value {
    let mut schemas = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut schemas);
    components.extend(schemas.into_iter().map(|(name, schema)| (name, to_value(schema))));
    reference(&T::name())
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

//! A script game's part of the API documents, from a manifest that has been checked.

use madang_engine::schemas::GameSchemas;
use serde_json::{Map, Value, json};

/// Those of a field's keys that JSON Schema has too.
const KEYWORDS: [&str; 10] = [
    "type",
    "description",
    "default",
    "minimum",
    "maximum",
    "enum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
];

pub fn of(
    game: &str,
    manifest: &Value,
    presets: &[&str],
    refusals: &'static [&'static str],
) -> GameSchemas {
    let mut settings = object(&manifest["settings"]);
    settings["properties"]["preset"] = json!({"type": "string", "enum": presets});
    settings["required"] = json!([]);

    let commands = entries(&manifest["commands"]).map(|(kind, it)| tagged(kind, &object(it)));
    let command = json!({"oneOf": Value::from_iter(commands)});
    let events = Vec::from_iter(entries(&manifest["events"]).map(|(kind, it)| tagged(kind, it)));
    let event = if events.is_empty() {
        all_required(json!({"type": {"type": "string"}}))
    } else {
        json!({"oneOf": events})
    };

    let (string, flag) = (json!({"type": "string"}), json!({"type": "boolean"}));
    let (optional, list) = (
        json!({"type": ["string", "null"]}),
        |item: &Value| json!({"type": "array", "items": item}),
    );
    let player = all_required(
        json!({"player_id": string, "nickname": string, "color": string, "bot": flag, "left": flag}),
    );
    let data = manifest["view"].as_object().cloned().unwrap_or_default();
    let view = all_required(
        json!({"bundle": string, "you": optional, "players": list(&player), "channels": list(&string), "data": data, "result": {}}),
    );
    let side = all_required(
        json!({"players": list(&string), "rank": {"type": "integer"}, "position": optional}),
    );
    let result = all_required(
        json!({"bundle": string, "winners": list(&string), "sides": list(&side), "abandoned": flag, "fault": optional}),
    );
    GameSchemas::untyped(game, refusals, [settings, command, event, view, result])
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn all_required(properties: Value) -> Value {
    let names = Vec::from_iter(entries(&properties).map(|(name, _)| name));
    json!({"type": "object", "required": names, "properties": properties})
}

/// The object with a `type`, as a variant of a union.
fn tagged(kind: &str, object: &Value) -> Value {
    let mut properties = object["properties"].as_object().cloned().unwrap_or_default();
    properties.insert("type".to_owned(), json!({"type": "string", "enum": [kind]}));
    let mut required = object["required"].as_array().cloned().unwrap_or_default();
    required.retain(|name| name != "type");
    required.push("type".into());
    json!({"type": "object", "required": required, "properties": properties})
}

fn object(fields: &Value) -> Value {
    let required = entries(fields).filter(|(_, it)| it.get("default").is_none());
    let required = Vec::from_iter(required.map(|(name, _)| name));
    let properties = Map::from_iter(entries(fields).map(|(name, it)| (name.clone(), field(it))));
    json!({"type": "object", "required": required, "properties": properties})
}

fn field(own: &Value) -> Value {
    let mut schema = if own["type"] == "object" { object(&own["properties"]) } else { json!({}) };
    for (keyword, value) in entries(own).filter(|(it, _)| KEYWORDS.contains(&it.as_str())) {
        schema[keyword] = value.clone();
    }
    if own["items"].is_object() {
        schema["items"] = field(&own["items"]);
    }
    if own["type"] == "string" {
        schema["examples"] =
            json!([own["enum"].get(0).or(own.get("format")).unwrap_or(&json!("text"))]);
    }
    if own["nullable"] == true { json!({"oneOf": [schema, {"type": "null"}]}) } else { schema }
}

//! Examples made from schemas, so that a game's commands have them in Swagger UI.

use serde_json::{Map, Value, json};

use super::{referred_name, resolve, variants_of};

/// The schema's own example, or one made of its required fields' examples or simplest values.
pub fn example(schema: &Value, all: &Map<String, Value>) -> Option<Value> {
    if let Some(own) = schema.get("example").or(schema["examples"].get(0)).or(schema["enum"].get(0))
    {
        return Some(own.clone());
    }
    if let Some(name) = referred_name(schema) {
        return example(all.get(name)?, all);
    }
    if let Some(first) = schema["oneOf"].get(0) {
        return example(first, all);
    }
    match schema["type"].as_str().or(schema["type"][0].as_str())? {
        "boolean" => Some(true.into()),
        "integer" | "number" => Some(schema.get("minimum").cloned().unwrap_or(1.into())),
        "array" => Some(json!([example(&schema["items"], all)?])),
        _ => {
            let names = schema["required"].as_array()?.iter().filter_map(Value::as_str);
            names.map(|name| Some((name, example(&schema["properties"][name], all)?))).collect()
        }
    }
}

/// The `examples` of a request body that is a command, one for each kind.
pub fn of_commands(all: &Map<String, Value>) -> Value {
    let commands = variants_of(all.get("Command").unwrap_or(&Value::Null), all);
    let named = commands.iter().filter_map(|command| {
        let (name, mut value) = (referred_name(command)?, example(command, all)?);
        let kind = value["type"].as_str()?.to_owned();
        value["id"] = format!("{kind}-1").into();
        let summary = format!("{kind} ({name})");
        let about = resolve(command, all)["description"].as_str().unwrap_or_default();
        Some((name, json!({"summary": summary, "description": about, "value": value})))
    });
    named.collect()
}

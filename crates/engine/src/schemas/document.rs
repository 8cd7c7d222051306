//! Putting the games' schemas into an API document.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::{BY_GAME, UNIONS, components, examples, merge, reference};
use crate::GameRegistry;

/// Completes an OpenAPI or AsyncAPI document that has a placeholder for each of [`UNIONS`].
pub fn add_games(document: &mut Value, games: &GameRegistry) -> Result<(), String> {
    let Value::Object(mut all) = document["components"]["schemas"].take() else {
        return Err("the document has no schemas".to_owned());
    };
    let mut added = components(games)?;
    added.values_mut().for_each(tidy);
    let mut used_unions = Vec::new();
    for name in UNIONS {
        if let (Some(placeholder), Some(union)) = (all.remove(name), added.get_mut(name)) {
            if let Some(example) = placeholder.get("example") {
                union["example"] = example.clone();
            }
            used_unions.push(reference(name));
        }
    }
    // The games' own unions and the index have no user in the document, but clients use them.
    let of_games = added.iter().filter(|(_, schema)| schema["discriminator"].is_object());
    if document["paths"].is_object() {
        used_unions.extend(of_games.map(|(name, _)| &**name).chain([BY_GAME]).map(reference));
    }
    let kept = all.clone();
    merge(&mut all, added)?;
    let mut used = used_by(&used_unions.into(), &all)?;
    used.extend(kept);
    used.sort_keys();
    let paths = document.get_mut("paths").and_then(Value::as_object_mut).into_iter().flatten();
    for body in
        paths.filter_map(|(_, it)| it.pointer_mut("/post/requestBody/content/application~1json"))
    {
        if body["schema"] == reference("Command") {
            *body =
                json!({"schema": reference("Command"), "examples": examples::of_commands(&used)});
        }
    }
    document["components"]["schemas"] = used.into();
    Ok(())
}

/// The schemas that `user` refers to, directly or not, in the order of their names.
pub fn used_by(user: &Value, all: &Map<String, Value>) -> Result<Map<String, Value>, String> {
    let mut used = BTreeMap::new();
    let mut unread = vec![user];
    while let Some(value) = unread.pop() {
        if let Some(name) = referred_name(value) {
            let schema = all.get(name).ok_or_else(|| format!("no schema is named `{name}`"))?;
            if used.insert(name.to_owned(), schema.clone()).is_none() {
                unread.push(schema);
            }
        }
        unread.extend(children(value));
    }
    Ok(used.into_iter().collect())
}

pub fn referred_name(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/components/schemas/")
}

pub fn children(value: &Value) -> impl Iterator<Item = &Value> {
    let fields = value.as_object().into_iter().flat_map(Map::values);
    fields.chain(value.as_array().into_iter().flatten())
}

/// Rewrites what utoipa gives into the forms that tools understand.
pub fn tidy(schema: &mut Value) {
    describe_optional_field(schema);
    spell_out_keys(schema);
    default_to_only_value(schema);
    match schema {
        Value::Object(fields) => fields.values_mut().for_each(tidy),
        Value::Array(items) => items.iter_mut().for_each(tidy),
        _ => {}
    }
}

/// utoipa puts an optional field's description inside its `oneOf`, where tools don't look for it.
fn describe_optional_field(schema: &mut Value) {
    if schema["oneOf"][1] == json!({"type": "null"})
        && let Some(present) = schema["oneOf"][0].as_object_mut()
        && let Some(description) = present.shift_remove("description")
    {
        schema["description"] = description;
    }
}

/// Client generators pass over `propertyNames`, so a map keyed by an enum gets a field for each key.
fn spell_out_keys(schema: &mut Value) {
    let names = schema.as_object_mut().and_then(|fields| fields.shift_remove("propertyNames"));
    let Some(keys) = names.as_ref().and_then(|names| names["enum"].as_array()) else { return };
    let value = std::mem::replace(&mut schema["additionalProperties"], false.into());
    schema["properties"] =
        keys.iter().map(|key| (key.as_str().unwrap_or_default(), value.clone())).collect();
}

/// So that a generated class fills its own `type` in.
fn default_to_only_value(schema: &mut Value) {
    if let Some([only]) = schema["properties"]["type"]["enum"].as_array().map(|it| &it[..]) {
        schema["properties"]["type"]["default"] = only.clone();
    }
}

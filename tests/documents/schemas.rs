//! The named schemas that both documents share.

use madang_engine::schemas::{UNIONS, children, referred_name, register, tidy};
use madang_protocol::{CloseCode, ControlFrame, Hello, ServerFrame};
use serde_json::{Map, Value, json};

const PREFIX: &str = "#/components/schemas/";

pub type Schemas = Map<String, Value>;

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("{PREFIX}{name}")})
}

/// The schema that `schema` refers to, or else itself.
pub fn resolve<'a>(schema: &'a Value, all: &'a Schemas) -> &'a Value {
    referred_name(schema).map_or(schema, |name| &all[name])
}

/// Adds the socket's frames, and a placeholder for each union over the games.
pub fn complete(mut all: Schemas) -> Schemas {
    register::<Hello>(&mut all);
    register::<ControlFrame>(&mut all);
    register::<ServerFrame>(&mut all);
    all.insert("CloseCode".to_owned(), close_codes());
    all.extend(UNIONS.map(|name| (name.to_owned(), json!({}))));
    all.values_mut().for_each(tidy);
    all
}

fn close_codes() -> Value {
    let rows = CloseCode::ALL.map(|code| format!("| {} | {} |", code as u16, code.reason()));
    json!({
        "type": "integer",
        "description": format!(
            "Why the server closed a socket.\n\n| code | reason |\n|---|---|\n{}",
            rows.join("\n"),
        ),
        "enum": CloseCode::ALL.map(|code| code as u16),
    })
}

/// utoipa copies `T` into each `Page<T>`. A reference gives a generated client one type for both.
pub fn share_page_items(all: &mut Schemas) {
    let names: Vec<_> =
        all.keys().filter_map(|it| Some(it.strip_prefix("Page_")?.to_owned())).collect();
    for name in names {
        let item = &mut all[&format!("Page_{name}")]["properties"]["items"]["items"];
        let copy = std::mem::replace(item, reference(&name));
        all.entry(name).or_insert(copy);
    }
}

/// The schema's own example, or one made of those of its required fields.
pub fn example(schema: &Value, all: &Schemas) -> Option<Value> {
    if let Some(own) = schema.get("example").or(schema["examples"].get(0)) {
        return Some(own.clone());
    }
    if let Some(name) = referred_name(schema) {
        return example(&all[name], all);
    }
    let names = schema["required"].as_array()?.iter().filter_map(Value::as_str);
    names.map(|name| Some((name, example(&schema["properties"][name], all)?))).collect()
}

/// A client generated from an object without fields could do nothing with it.
#[test]
fn no_schema_is_a_shapeless_object() {
    let document = crate::with_games(crate::openapi::document());
    for (name, schema) in document["components"]["schemas"].as_object().unwrap() {
        let mut unread = vec![schema];
        while let Some(part) = unread.pop() {
            let has_shape =
                part["properties"].is_object() || part["additionalProperties"].is_object();
            assert!(part["type"] != "object" || has_shape, "{name} has {part}");
            unread.extend(children(part));
        }
    }
}

/// A type alias such as `Millis` becomes a schema named `i64`, unless its field has a `value_type`.
#[test]
fn no_schema_is_named_after_a_rust_primitive() {
    let document = crate::with_games(crate::openapi::document());
    for name in document["components"]["schemas"].as_object().unwrap().keys() {
        assert!(name.starts_with(char::is_uppercase), "a schema is named {name}");
    }
}

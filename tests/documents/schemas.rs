//! The named schemas that both documents share.

use madang_engine::schemas::{
    UNIONS, children, name_variants, reference, register, resolve, tidy, variants_of,
};
use madang_protocol::{CloseCode, ControlFrame, Hello, ServerFrame};
use serde_json::{Map, Value, json};

pub type Schemas = Map<String, Value>;

/// Adds the socket's frames, and a placeholder for each union over the games.
pub fn complete(mut all: Schemas) -> Schemas {
    register::<Hello>(&mut all);
    register::<ControlFrame>(&mut all);
    register::<ServerFrame>(&mut all);
    all.insert("CloseCode".to_owned(), close_codes());
    all.extend(UNIONS.map(|name| (name.to_owned(), json!({}))));
    name_variants(&mut all);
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

/// A generator would number them, as in `MafiaEventType7`, or lose their fields.
#[test]
fn every_variant_has_a_name_and_every_tagged_union_a_discriminator() {
    let document = crate::with_games(crate::openapi::document());
    let all = document["components"]["schemas"].as_object().unwrap();
    for (name, schema) in all {
        let mut unread = vec![schema];
        while let Some(part) = unread.pop() {
            assert!(part.get("allOf").is_none(), "{name} has an allOf");
            let mut variants = ["oneOf", "anyOf"].iter().flat_map(|it| children(&part[it]));
            assert!(variants.all(|it| it["type"] != "object"), "{name} has a variant with no name");
            unread.extend(children(part));
        }
    }
    for name in ["Command", "Event", "View", "ServerFrame", "PatchOperation"] {
        let mapping = all[name]["discriminator"]["mapping"].as_object();
        let mapping = mapping.unwrap_or_else(|| panic!("two games have one `type` in {name}"));
        assert_eq!(mapping.len(), variants_of(&all[name], all).len());
    }
}

#[test]
fn every_command_has_an_example_that_the_server_can_read() {
    let document = crate::with_games(crate::openapi::document());
    let all = document["components"]["schemas"].as_object().unwrap();
    let operation = &document["paths"]["/api/v1/play/{room_id}/commands"]["post"];
    let examples = &operation["requestBody"]["content"]["application/json"]["examples"];
    for command in variants_of(&all["Command"], all) {
        let kind = &resolve(&command, all)["properties"]["type"]["enum"][0];
        let example = children(examples).map(|it| &it["value"]).find(|it| it["type"] == *kind);
        let fields =
            example.and_then(Value::as_object).unwrap_or_else(|| panic!("{kind} has none"));
        madang_games::builtin().parse_command(fields.clone()).unwrap();
    }
}

/// A generator for Java or C# gives any other integer 32 bits.
#[test]
fn every_time_has_64_bits() {
    let document = crate::with_games(crate::openapi::document());
    let mut unread = vec![&document["components"]["schemas"]];
    while let Some(part) = unread.pop() {
        for (name, field) in part["properties"].as_object().into_iter().flatten() {
            if ["now", "at", "timestamp"].contains(&name.as_str()) || name.ends_with("_at") {
                let is_integer = field["type"].to_string().contains("integer");
                assert!(!is_integer || field["format"] == "int64", "{name}: {field}");
            }
        }
        unread.extend(children(part));
    }
}

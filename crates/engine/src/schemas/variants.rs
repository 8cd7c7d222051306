//! Gives every variant of a union a name of its own, and the union a discriminator.
//!
//! Generators number the variants that have no name, and lose the fields of an `allOf`.

use serde_json::{Map, Value, json};

use super::{reference, referred_name};

type Schemas = Map<String, Value>;

/// Rewrites each tagged union in `all`. `MafiaEvent`'s `killed` becomes `MafiaEventKilled`.
pub fn name_variants(all: &mut Schemas) {
    for name in Vec::from_iter(all.keys().cloned()) {
        let mut schema = joined(&all[&name], all);
        if let Some(Value::Array(variants)) = schema.get_mut("oneOf") {
            variants.iter_mut().for_each(|variant| *variant = joined(variant, all));
            let is_inline = |variant: &Value| referred_name(variant).is_none();
            if let Some((_, values)) = tag_of(variants, all) {
                if let [only] = &variants[..]
                    && is_inline(only)
                {
                    schema = join([only.clone(), without(&schema, "oneOf")]);
                } else {
                    for (variant, value) in variants.iter_mut().zip(values) {
                        let own_name = format!("{name}{}", pascal_case(&value));
                        if is_inline(variant) && !all.contains_key(&own_name) {
                            all.insert(
                                own_name.clone(),
                                std::mem::replace(variant, reference(&own_name)),
                            );
                        }
                    }
                    discriminate(&mut schema, all);
                }
            }
        }
        all.insert(name, schema);
    }
}

/// One union of all the variants of `parts`. Variants of two games that are alike become one.
pub fn flat_union(name: &str, parts: &[Value], all: &mut Schemas) -> Value {
    let mut variants: Vec<Value> = Vec::new();
    for variant in Vec::from_iter(parts.iter().flat_map(|part| variants_of(part, all))) {
        let shape = |it| without_descriptions(resolve(it, all));
        let Some(twin) = variants.iter().position(|it| shape(it) == shape(&variant)) else {
            variants.push(variant);
            continue;
        };
        let Some((_, values)) = tag_of(&variants[twin..=twin], all) else { continue };
        let shared = format!("{name}{}", pascal_case(&values.concat()));
        all.insert(shared.clone(), resolve(&variants[twin], all).clone());
        let earlier = std::mem::replace(&mut variants[twin], reference(&shared));
        for union in parts.iter().filter_map(referred_name) {
            let mut schema = all[union].clone();
            let own = schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten();
            own.filter(|it| **it == earlier || **it == variant)
                .for_each(|it| *it = reference(&shared));
            discriminate(&mut schema, all);
            all.insert(union.to_owned(), schema);
        }
    }
    // Two games may mean different things by one `type`, and then it tells no variant apart.
    let keyword = if tag_of(&variants, all).is_some() { "oneOf" } else { "anyOf" };
    let mut union = json!({keyword: variants});
    discriminate(&mut union, all);
    union
}

/// The variants of a union, or the schema itself if it is none.
pub fn variants_of(schema: &Value, all: &Schemas) -> Vec<Value> {
    let found = resolve(schema, all);
    let listed = found["oneOf"].as_array().or(found["anyOf"].as_array());
    listed.cloned().unwrap_or_else(|| vec![schema.clone()])
}

/// The schema that `schema` refers to, or else itself.
pub fn resolve<'a>(schema: &'a Value, all: &'a Schemas) -> &'a Value {
    referred_name(schema).and_then(|name| all.get(name)).unwrap_or(schema)
}

/// One object with the fields of all `parts`. Of any other keyword, the last part's holds.
pub fn join(parts: impl IntoIterator<Item = Value>) -> Value {
    let mut whole = json!({"type": "object"});
    for (keyword, value) in parts.into_iter().filter_map(|it| it.as_object().cloned()).flatten() {
        match (&mut whole[&keyword], value) {
            (Value::Object(fields), Value::Object(more)) if keyword == "properties" => {
                fields.extend(more)
            }
            (Value::Array(names), Value::Array(more)) if keyword == "required" => {
                names.retain(|name| !more.contains(name));
                names.extend(more);
            }
            (slot, value) => *slot = value,
        }
    }
    whole
}

/// An `allOf` of objects, as one object.
fn joined(schema: &Value, all: &Schemas) -> Value {
    let Some(parts) = schema["allOf"].as_array() else { return schema.clone() };
    // A part's example would lack the other parts' fields.
    let part = |part| without(&joined(resolve(part, all), all), "example");
    let parts = Vec::from_iter(parts.iter().map(part));
    if parts.iter().any(|part| part["type"] != "object") {
        return schema.clone();
    }
    join(parts.into_iter().chain([without(schema, "allOf")]))
}

fn discriminate(union: &mut Value, all: &Schemas) {
    let Some(variants) = union["oneOf"].as_array() else { return };
    let Some((field, values)) = tag_of(variants, all) else { return };
    let targets = variants.iter().map(|variant| variant.get("$ref").cloned());
    let mapping: Option<Schemas> =
        values.into_iter().zip(targets).map(|(value, to)| Some((value, to?))).collect();
    if let Some(mapping) = mapping {
        union["discriminator"] = json!({"propertyName": field, "mapping": mapping});
    }
}

/// The field in which each variant has one value of its own, with those values.
fn tag_of(variants: &[Value], all: &Schemas) -> Option<(String, Vec<String>)> {
    let fields = resolve(variants.first()?, all)["properties"].as_object()?;
    fields.keys().find_map(|field| {
        let mut values = Vec::new();
        for variant in variants {
            let choices = resolve(variant, all)["properties"][field]["enum"].as_array()?;
            let [Value::String(value)] = &choices[..] else { return None };
            values.push(Some(value.clone()).filter(|value| !values.contains(value))?);
        }
        Some((field.clone(), values))
    })
}

fn without(schema: &Value, keyword: &str) -> Value {
    let mut rest = schema.clone();
    rest.as_object_mut().map(|it| it.shift_remove(keyword));
    rest
}

fn without_descriptions(schema: &Value) -> Value {
    let Some(keywords) = schema.as_object() else { return schema.clone() };
    let kept = keywords.iter().filter(|(name, value)| *name != "description" || !value.is_string());
    kept.map(|(name, value)| (name, without_descriptions(value))).collect()
}

pub fn pascal_case(words: &str) -> String {
    let capitalized = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    words.split(|it: char| !it.is_ascii_alphanumeric()).map(capitalized).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn variant(kind: &str, field: &str) -> Value {
        json!({"type": "object", "properties": {"type": {"enum": [kind]}, field: {"type": "string"}}})
    }

    fn union_of_two_games(second_left: Value) -> (Value, Schemas) {
        let mut all = Schemas::from_iter([
            (
                "One".to_owned(),
                json!({"oneOf": [variant("was_hit", "by"), variant("left", "who")]}),
            ),
            ("Two".to_owned(), json!({"oneOf": [variant("won", "who"), second_left]})),
        ]);
        name_variants(&mut all);
        (flat_union("Event", &["One", "Two"].map(reference), &mut all), all)
    }

    #[test]
    fn variants_that_two_games_have_alike_are_one_schema() {
        let (union, all) = union_of_two_games(variant("left", "who"));

        assert_eq!(union["oneOf"], json!(["OneWasHit", "EventLeft", "TwoWon"].map(reference)));
        for union in [&union, &all["One"], &all["Two"]] {
            assert_eq!(union["discriminator"]["mapping"]["left"], reference("EventLeft")["$ref"]);
        }
    }

    #[test]
    fn a_type_with_two_meanings_keeps_both_and_gets_no_discriminator() {
        let (union, _) = union_of_two_games(variant("left", "cells"));

        let names = ["OneWasHit", "OneLeft", "TwoWon", "TwoLeft"];
        assert_eq!(union, json!({"anyOf": names.map(reference)}));
    }
}

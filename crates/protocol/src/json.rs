//! Reading clients' JSON, with errors that name the field at fault.

use std::fmt::Display;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::{
    Rejection, TextError,
    limits::{JSON_VALUES, PACK_JSON_VALUES},
    text,
};

/// serde quotes the value that it could not read, which may be as long as the body.
const DETAIL_CHARS: usize = 400;

/// Reads a JSON object. No bytes at all count as `{}`.
pub fn object(bytes: &[u8]) -> Result<Map<String, Value>, Rejection> {
    object_within(bytes, JSON_VALUES)
}

/// As [`object`], with room for a pack.
pub fn large_object(bytes: &[u8]) -> Result<Map<String, Value>, Rejection> {
    object_within(bytes, PACK_JSON_VALUES)
}

fn object_within(bytes: &[u8], most: usize) -> Result<Map<String, Value>, Rejection> {
    let broken =
        |why: &dyn Display| Rejection::invalid("invalid_json", format!("broken JSON: {why}"));
    let json = text::trim(str::from_utf8(bytes).map_err(|error| broken(&error))?);
    if json.is_empty() {
        return Ok(Map::new());
    }
    match serde_json::from_str(json) {
        Ok(value) if count_values(&value) > most => {
            let detail = format!("JSON may hold at most {most} values");
            Err(Rejection::invalid("invalid_json", detail))
        }
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(Rejection::invalid_request("expected a JSON object")),
        Err(error) => Err(broken(&error)),
    }
}

fn count_values(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count_values).sum(),
        Value::Object(fields) => fields.values().map(count_values).sum(),
        _ => 0,
    }
}

/// Gives `value` its type, or an `invalid_request` that says which field does not fit.
pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Rejection> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let (path, message) = (error.path().to_string(), error.inner().to_string());
        misfit((path != ".").then_some(&path), &message)
    })
}

fn misfit(field: Option<&String>, message: &str) -> Rejection {
    let rejection = match field {
        Some(path) => Rejection::invalid_request(shorten(format!("`{path}`: {message}")))
            .field(shorten(path.clone())),
        None => Rejection::invalid_request(shorten(message.to_owned())),
    };
    TextError::explain(rejection, message)
}

/// As [`typed`], for an enum tagged by `type`.
///
/// serde loses the path inside such an enum, so the field at fault is found as the one without
/// which the error changes.
pub fn tagged<T: DeserializeOwned>(value: &Value) -> Result<T, Rejection> {
    let fault = match T::deserialize(value) {
        Ok(parsed) => return Ok(parsed),
        Err(error) => error.to_string(),
    };
    let names_its_field = fault.starts_with("missing field") || fault.starts_with("unknown ");
    let culprit = value.as_object().filter(|_| !names_its_field).and_then(|fields| {
        // No command has more fields than this, and each try copies the object.
        fields.keys().filter(|name| *name != "type").take(8).find(|name| {
            let mut others = fields.clone();
            others.shift_remove(*name);
            T::deserialize(Value::Object(others)).err().is_none_or(|it| it.to_string() != fault)
        })
    });
    Err(misfit(culprit, &fault))
}

/// One of our own types as JSON.
///
/// # Panics
/// If the type cannot be JSON at all, such as a map keyed by tuples. No input can cause that.
pub fn to_value(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("wire types are JSON")
}

/// One of our own types as JSON text. It panics as [`to_value`] does.
pub fn to_string(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("wire types are JSON")
}

/// As [`to_string`], onto the end of `text`.
pub fn append(text: &mut Vec<u8>, value: impl Serialize) {
    serde_json::to_writer(text, &value).expect("wire types are JSON");
}

fn shorten(mut detail: String) -> String {
    if let Some((cut, _)) = detail.char_indices().nth(DETAIL_CHARS) {
        detail.truncate(cut);
        detail.push('…');
    }
    detail
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    enum Move {
        Open { x: u8, y: u8 },
    }

    #[test]
    fn a_byte_order_mark_and_an_empty_body_are_ordinary() {
        assert_eq!(Value::Object(object(b"\xef\xbb\xbf{\"a\":\r\n1}").unwrap()), json!({"a": 1}));
        assert_eq!(object(b" \r\n"), Ok(Map::new()));
    }

    #[test]
    fn unreadable_bodies_are_told_apart() {
        let deep = "[".repeat(10_000);
        for (body, code) in
            [("{\"a\":", "invalid_json"), (&deep, "invalid_json"), ("[1]", "invalid_request")]
        {
            assert_eq!(object(body.as_bytes()).unwrap_err().code, code);
        }
    }

    #[test]
    fn values_are_counted_at_every_level() {
        let holding = |values| json!({"a": {"b": vec![0; values - 3]}}).to_string();
        assert!(object(holding(JSON_VALUES).as_bytes()).is_ok());
        let refusal = object(holding(JSON_VALUES + 1).as_bytes()).unwrap_err();
        assert!(refusal.detail.contains("at most 500 values"), "{refusal}");
    }

    #[test]
    fn a_tagged_error_names_the_field() {
        for (command, named) in [
            (json!({"type": "open", "x": 1, "y": -1}), "`y`"),
            (json!({"type": "open", "x": "1", "y": 1}), "`x`"),
            (json!({"type": "open", "x": 1}), "`y`"),
            (json!({"type": "open", "x": 1, "y": 1, "z": 1}), "`z`"),
            (json!({"type": "dig"}), "`dig`"),
        ] {
            let detail = tagged::<Move>(&command).unwrap_err().detail;
            assert!(detail.contains(named), "{command}: {detail}");
        }
    }
}

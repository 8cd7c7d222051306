//! The part of JSON Schema in which a manifest describes settings and commands, and its check.

use std::collections::BTreeMap;

use madang_engine::Roster;
use madang_protocol::{ChatText, Rejection, keyword, text};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

/// Whole numbers up to this are exact in JavaScript.
const LARGEST_INTEGER: f64 = 9_007_199_254_740_991.0;
/// With six decimals, a number up to this comes back from the journal as it went in.
const LARGEST_FRACTION: f64 = 1e9;

pub type Fields = BTreeMap<String, Field>;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Field {
    #[serde(rename = "type")]
    kind: Kind,
    #[serde(default, deserialize_with = "even_null")]
    pub default: Option<Value>,
    #[serde(default)]
    nullable: bool,
    /// A change of this setting leaves a match rated.
    #[serde(default)]
    pub neutral: bool,
    minimum: Option<f64>,
    maximum: Option<f64>,
    #[serde(rename = "enum")]
    choices: Option<Vec<String>>,
    format: Option<Format>,
    #[serde(alias = "minItems")]
    min_length: Option<usize>,
    #[serde(alias = "maxItems")]
    max_length: Option<usize>,
    items: Option<Box<Field>>,
    #[serde(default)]
    properties: Fields,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Boolean,
    Integer,
    Number,
    String,
    Array,
    Object,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    PlayerId,
    Chat,
}

fn even_null<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(from).map(Some)
}

/// Checks values against their fields, and gives them in their one plain spelling.
#[derive(Default)]
pub struct Reader<'a> {
    /// `None` outside a match.
    pub roster: Option<&'a Roster>,
    /// The `chat` fields that it has read.
    pub spoken: Vec<String>,
}

fn misfit(path: &str, why: impl std::fmt::Display) -> Rejection {
    Rejection::invalid_request(format!("`{path}`: {why}")).field(path)
}

impl Reader<'_> {
    /// `path` is the object's, or empty. `skipped` is a key that the caller deals with.
    pub fn object(
        &mut self,
        path: &str,
        fields: &Fields,
        given: &Map<String, Value>,
        skipped: Option<&str>,
    ) -> Result<Map<String, Value>, Rejection> {
        let path_of =
            |name: &str| if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
        let is_unknown =
            |name: &&String| !fields.contains_key(*name) && skipped != Some(name.as_str());
        if let Some(name) = given.keys().find(is_unknown) {
            let known = Vec::from_iter(fields.keys().map(String::as_str));
            return Err(misfit(&path_of(&text::excerpt(name)), keyword::unknown(name, &known)));
        }
        let mut read = Map::new();
        for (name, field) in fields {
            let (path, value) = (path_of(name), given.get(name).or(field.default.as_ref()));
            let value = value.ok_or_else(|| misfit(&path, "it is missing"))?;
            read.insert(name.clone(), self.value(&path, field, value)?);
        }
        Ok(read)
    }

    fn value(&mut self, path: &str, field: &Field, value: &Value) -> Result<Value, Rejection> {
        match (field.kind, value) {
            (_, Value::Null) if field.nullable => Ok(Value::Null),
            (Kind::Boolean, Value::Bool(_)) => Ok(value.clone()),
            (Kind::Integer | Kind::Number, Value::Number(number)) => {
                number_of(path, field, number.as_f64().unwrap_or(f64::NAN))
            }
            (Kind::String, Value::String(typed)) => {
                self.string(path, field, typed).map(Value::from)
            }
            (Kind::Array, Value::Array(items)) => {
                check_length(path, field, items.len(), "items")?;
                let of_item = field.items.as_deref();
                let of_item = of_item.ok_or_else(|| misfit(path, "its field has no `items`"))?;
                let read = |(at, item)| self.value(&format!("{path}[{at}]"), of_item, item);
                items.iter().enumerate().map(read).collect()
            }
            (Kind::Object, Value::Object(given)) => {
                self.object(path, &field.properties, given, None).map(Value::from)
            }
            (Kind::Boolean, _) => Err(misfit(path, "expected true or false")),
            (Kind::Integer | Kind::Number, _) => Err(misfit(path, "expected a number")),
            (Kind::String, _) => Err(misfit(path, "expected a string")),
            (Kind::Array, _) => Err(misfit(path, "expected a list")),
            (Kind::Object, _) => Err(misfit(path, "expected an object")),
        }
    }

    fn string(&mut self, path: &str, field: &Field, typed: &str) -> Result<String, Rejection> {
        let mut plain = text::tidy(&typed.replace("\r\n", "\n").replace('\r', "\n"));
        if let Some(choices) = &field.choices {
            let alike = || choices.iter().find(|it| text::fold(it) == text::fold(&plain));
            return choices.iter().find(|it| **it == plain).or_else(alike).cloned().ok_or_else(
                || {
                    let known = Vec::from_iter(choices.iter().map(String::as_str));
                    misfit(path, keyword::unknown(typed, &known))
                },
            );
        }
        if plain.contains(|it: char| it.is_control() && !matches!(it, '\n' | '\t')) {
            return Err(misfit(path, "it has a control character"));
        }
        let is_player = |id: &str| self.roster.is_some_and(|it| it.seat_of(&id.into()).is_some());
        match field.format {
            Some(Format::PlayerId) if !is_player(&plain) => {
                return Err(misfit(path, "that is no player of this match"));
            }
            Some(Format::Chat) if !plain.is_empty() => {
                let line = ChatText::parse(&plain);
                plain = line.map_err(|why| misfit(path, &why).reason(why.reason))?.to_string();
                self.spoken.push(plain.clone());
            }
            _ => {}
        }
        check_length(path, field, plain.chars().count(), "characters")?;
        Ok(plain)
    }
}

fn number_of(path: &str, field: &Field, number: f64) -> Result<Value, Rejection> {
    let is_whole = number.fract() == 0.0;
    if field.kind == Kind::Integer && !is_whole {
        return Err(misfit(path, "expected a whole number"));
    }
    let largest = if is_whole { LARGEST_INTEGER } else { LARGEST_FRACTION };
    let least = field.minimum.unwrap_or(-largest).max(-largest);
    let most = field.maximum.unwrap_or(largest).min(largest);
    if !(least..=most).contains(&number) {
        let (reason, bound) =
            if number < least { ("too_small", least) } else { ("too_large", most) };
        let refusal = misfit(path, format!("expected {least} to {most}, not {number}"));
        let is_count = bound >= 0.0 && bound.fract() == 0.0;
        return Err(if is_count { refusal.reason(reason).limit(bound as usize) } else { refusal });
    }
    Ok(if is_whole { (number as i64).into() } else { ((number * 1e6).round() / 1e6).into() })
}

fn check_length(path: &str, field: &Field, length: usize, of: &str) -> Result<(), Rejection> {
    let (under, over) = match field.kind {
        Kind::Array => ("too_few", "too_many"),
        _ => (if length == 0 { "empty" } else { "too_short" }, "too_long"),
    };
    match (field.min_length, field.max_length) {
        (Some(least), _) if length < least => {
            Err(misfit(path, format!("it needs at least {least} {of}")).reason(under).limit(least))
        }
        (_, Some(most)) if length > most => {
            Err(misfit(path, format!("it has at most {most} {of}")).reason(over).limit(most))
        }
        _ => Ok(()),
    }
}

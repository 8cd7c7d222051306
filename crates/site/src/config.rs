//! `site.json`.

use std::{collections::BTreeMap, path::Path};

use anyhow::{anyhow, ensure};
use madang_protocol::text;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;
use url::Url;

use crate::{
    Language,
    color::Colors,
    files::{parse_string, read_text},
};

const NAME_CHARS: usize = 40;
const LINKS: usize = 12;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    #[serde(deserialize_with = "name")]
    pub name: Option<String>,
    colors: Colors,
    links: Vec<Link>,
    /// For a browser that asks for none of the site's languages.
    language: Option<Language>,
    /// The language menu marks these.
    model_translated: Vec<Language>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Link {
    #[serde(deserialize_with = "label")]
    label: BTreeMap<Language, String>,
    #[serde(deserialize_with = "url")]
    url: String,
}

impl Config {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let config: Self = serde_json::from_str(&read_text(path)?).map_err(|error| {
            let (line, message) = (error.line(), error.to_string());
            let why = message.rsplit_once(" at line ").map_or(message.as_str(), |(why, _)| why);
            anyhow!("{}:{line}: {why}", path.display())
        })?;
        ensure!(config.links.len() <= LINKS, "{}: `links` has at most {LINKS}", path.display());
        Ok(config)
    }
}

fn name<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    parse_string(from, |typed| text::clean_name("`name`", typed, NAME_CHARS).map(Some))
}

/// One text for every language, or a text for each.
fn label<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<Language, String>, D::Error> {
    let by_language = match Value::deserialize(from)? {
        Value::String(words) => serde_json::json!({"en": words}),
        other => other,
    };
    let typed =
        BTreeMap::<Language, String>::deserialize(by_language).map_err(de::Error::custom)?;
    if !typed.keys().any(|language| language.to_string() == "en") {
        return Err(de::Error::custom("a `label` needs `en`, for the languages that it lacks"));
    }
    let clean = |(language, words): (Language, String)| {
        Ok((
            language,
            text::clean_name("a `label`", &words, NAME_CHARS).map_err(de::Error::custom)?,
        ))
    };
    typed.into_iter().map(clean).collect()
}

fn url<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    parse_string(from, |typed| {
        let url = Url::parse(text::trim(typed)).ok();
        let url = url.filter(|it| matches!(it.scheme(), "https" | "http" | "mailto"));
        url.map(String::from).ok_or("a `url` starts with https://, http:// or mailto:")
    })
}

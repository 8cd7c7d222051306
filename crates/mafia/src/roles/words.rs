use std::{collections::BTreeMap, sync::Arc};

use madang_engine::Text;
use madang_protocol::{TextError, text};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;
use utoipa::ToSchema;

const LANGUAGES: usize = 8;
const LANGUAGE_CHARS: usize = 12;

/// Plain text by language. Where a language is missing, show `en`. A string is read as `en`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaWords, value_type = BTreeMap<String, String>)]
#[schema(example = json!({"en": "Doctor", "ko": "의사"}))]
pub struct Words(Arc<BTreeMap<String, String>>);

impl Words {
    pub fn get(&self, language: &str) -> &str {
        self.0.get(language).or_else(|| self.0.get("en")).map_or("", String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn text(&'static self) -> Text {
        Text { en: self.get("en"), ko: self.get("ko"), more: &[] }
    }

    /// Cleans what a host typed. A blank language is dropped, and another stands in for `en`.
    pub(super) fn clean(&mut self, most: usize) -> Result<(), TextError> {
        if self.0.len() > LANGUAGES {
            let detail = format!("a text has at most {LANGUAGES} languages");
            return Err(TextError::new("too_many", detail).limit(LANGUAGES));
        }
        let mut cleaned = BTreeMap::new();
        for (language, words) in self.0.iter().filter(|(_, it)| !text::trim(it).is_empty()) {
            let code = text::trim(language).to_ascii_lowercase();
            let is_code = (2..=LANGUAGE_CHARS).contains(&code.len())
                && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            if !is_code {
                let detail = format!("`{}` is no language code", text::excerpt(language));
                return Err(TextError::new("invalid", detail));
            }
            let line = words.split_whitespace().collect::<Vec<_>>().join(" ");
            cleaned.insert(code, text::clean_name("the text", &line, most)?);
        }
        if let Some(first) = cleaned.values().next().cloned() {
            cleaned.entry("en".to_owned()).or_insert(first);
        }
        self.0 = cleaned.into();
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let by_language = match Value::deserialize(from)? {
            Value::String(words) => BTreeMap::from([("en".to_owned(), words)]),
            other => serde_json::from_value(other)
                .map_err(|_| de::Error::custom("expected a string, or strings by language"))?,
        };
        Ok(Self(by_language.into()))
    }
}

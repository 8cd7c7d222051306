use std::{fmt, str::FromStr};

use anyhow::bail;
use serde::{Deserialize, Deserializer, Serialize};

use crate::files::parse_string;

/// A language tag as browsers write it: `fr`, `pt-BR` or `zh-Hant-TW`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Language(String);

impl FromStr for Language {
    type Err = anyhow::Error;

    /// Takes any letter case, and `_` for `-`.
    fn from_str(typed: &str) -> anyhow::Result<Self> {
        let lower = typed.trim().to_ascii_lowercase();
        let is_letters = |part: &str| part.bytes().all(|it| it.is_ascii_lowercase());
        let is_digits = |part: &str| part.bytes().all(|it| it.is_ascii_digit());
        let mut parts = lower.split(['-', '_']).peekable();
        let language = parts.next_if(|it| matches!(it.len(), 2 | 3) && is_letters(it));
        let script = parts.next_if(|it| it.len() == 4 && is_letters(it));
        let region =
            parts.next_if(|it| it.len() == 2 && is_letters(it) || it.len() == 3 && is_digits(it));
        let (Some(language), None) = (language, parts.next()) else {
            bail!("{typed:?} is not a language tag, such as fr, pt-BR or zh-Hant");
        };
        let script = script.map(|it| format!("-{}{}", it[..1].to_ascii_uppercase(), &it[1..]));
        let region = region.map(|it| format!("-{}", it.to_ascii_uppercase()));
        Ok(Self(format!("{language}{}{}", script.unwrap_or_default(), region.unwrap_or_default())))
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parse_string(from, str::parse)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

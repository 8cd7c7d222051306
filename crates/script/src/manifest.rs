//! What a bundle says of its game. The host reads settings and commands by it, with no script.

use std::collections::BTreeMap;

use madang_engine::{Roster, Text};
use madang_protocol::{Channel, Rejection, json, keyword, limits::SEATS, text};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{
    field::{Fields, Reader},
    intern,
    limits::{COMMAND_BYTES, NAME_CHARS},
};

#[derive(Debug, Deserialize)]
pub struct Manifest {
    pub id: String,
    pub name: Words,
    pub description: Words,
    pub help: Option<Words>,
    pub cover: Option<String>,
    pub players: (usize, usize),
    #[serde(default)]
    settings: Fields,
    /// Never empty, once it is read.
    #[serde(default)]
    pub presets: Vec<Preset>,
    commands: BTreeMap<String, Fields>,
    #[serde(default)]
    pub refusals: Vec<String>,
    #[serde(default)]
    pub channels: Vec<OwnChannel>,
    #[serde(default)]
    pub rated: bool,
    #[serde(default)]
    pub bots: bool,
}

#[derive(Debug, Deserialize)]
pub struct Preset {
    pub id: String,
    pub name: Words,
    pub description: Words,
    /// In full, with `preset`, once the manifest is read.
    #[serde(default)]
    pub settings: Map<String, Value>,
}

#[derive(Debug, Deserialize)]
pub struct OwnChannel {
    pub id: Channel,
    pub label: Words,
    #[serde(default)]
    pub secret: bool,
    #[serde(default)]
    pub anonymous: bool,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>")]
pub struct Words(pub Text);

impl TryFrom<BTreeMap<String, String>> for Words {
    type Error = &'static str;

    fn try_from(mut by_language: BTreeMap<String, String>) -> Result<Self, Self::Error> {
        let en = intern::word(&by_language.remove("en").ok_or("a text needs `en`")?);
        let ko = by_language.remove("ko").map_or(en, |words| intern::word(&words));
        let more = by_language.iter().map(|(tag, words)| (intern::word(tag), intern::word(words)));
        Ok(Self(Text { en, ko, more: intern::list(more) }))
    }
}

/// Whether it can be an id, a `type` or a code.
pub fn is_name(name: &str) -> bool {
    let is_plain = |it: u8| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'_');
    (1..=NAME_CHARS).contains(&name.len()) && name.bytes().all(is_plain)
}

impl Manifest {
    pub fn read(json: &Value) -> Result<Self, String> {
        let mut manifest: Self = json::typed(json).map_err(|it| it.detail.into_owned())?;
        manifest.check()?;
        if json::to_string([&json["view"], &json["events"]]).contains("\"$ref\"") {
            return Err("`view` and `events` may have no `$ref`".to_owned());
        }
        if manifest.presets.is_empty() {
            let (id, name, description) = ("standard".into(), manifest.name, manifest.description);
            manifest.presets.push(Preset { id, name, description, settings: Map::new() });
        }
        for preset in &mut manifest.presets {
            preset.settings = complete(&manifest.settings, preset, &Map::new())
                .map_err(|it| format!("the preset `{}`: {}", preset.id, it.detail))?;
        }
        Ok(manifest)
    }

    fn check(&self) -> Result<(), String> {
        let presets = self.presets.iter().map(|preset| &preset.id);
        let mut names =
            [&self.id].into_iter().chain(presets).chain(self.commands.keys()).chain(&self.refusals);
        if let Some(name) = names.find(|name| !is_name(name)) {
            let name = text::excerpt(name);
            return Err(format!("`{name}` is not 1 to {NAME_CHARS} of a-z, 0-9 and _"));
        }
        let (fewest, most) = self.players;
        let has_envelope =
            |fields: &Fields| ["id", "type", "phase"].iter().any(|it| fields.contains_key(*it));
        let why = if fewest < 1 || fewest > most || most > SEATS {
            format!("`players` is the fewest and the most, from 1 to {SEATS}")
        } else if self.commands.is_empty() || self.commands.contains_key("chat") {
            "`commands` needs one at least, and `chat` is the host's".to_owned()
        } else if self.commands.values().any(has_envelope) {
            "a command may have no field `id`, `type` or `phase`".to_owned()
        } else if self.settings.contains_key("preset") {
            "no setting may be called `preset`".to_owned()
        } else if self.cover.as_ref().is_some_and(|it| !it.starts_with("data:image/")) {
            "`cover` is a URL that starts `data:image/`".to_owned()
        } else {
            return Ok(());
        };
        Err(why)
    }

    /// A room's settings in full, and the preset that they change.
    pub fn settings(&self, given: &Value) -> Result<(Map<String, Value>, &Preset), Rejection> {
        let not_an_object = || Rejection::invalid_settings("`settings` is a JSON object");
        let given = given.as_object().ok_or_else(not_an_object)?;
        let named = given.get("preset").filter(|it| !it.is_null());
        let named = named.map(|it| keyword::normalize(it.as_str().unwrap_or_default()));
        let preset = self.presets.iter().find(|it| named.as_ref().is_none_or(|id| *id == it.id));
        let preset = preset.ok_or_else(|| {
            let known = Vec::from_iter(self.presets.iter().map(|it| it.id.as_str()));
            let why = keyword::unknown(named.as_deref().unwrap_or_default(), &known);
            Rejection::invalid_settings(format!("`settings.preset`: {why}"))
                .field("settings.preset")
        })?;
        Ok((complete(&self.settings, preset, given)?, preset))
    }

    /// Whether they change no setting of their preset but neutral ones.
    pub fn is_standard(&self, given: &Value) -> bool {
        self.settings(given).is_ok_and(|(settings, preset)| {
            let is_kept = |name: &String| settings.get(name) == preset.settings.get(name);
            self.settings.iter().all(|(name, field)| field.neutral || is_kept(name))
        })
    }

    /// The command in its one plain spelling, and its `chat` fields.
    pub fn command(
        &self,
        roster: &Roster,
        given: &Value,
    ) -> Result<(Value, Vec<String>), Rejection> {
        let kind = given["type"].as_str().unwrap_or_default();
        let (Some(fields), Some(given)) = (self.commands.get(kind), given.as_object()) else {
            let known = Vec::from_iter(self.commands.keys().map(String::as_str));
            let why = keyword::unknown(kind, &known);
            return Err(Rejection::invalid_command(format!("`type`: {why}")).field("type"));
        };
        let mut reader = Reader { roster: Some(roster), spoken: Vec::new() };
        let read = reader.object("", fields, given, Some("type"));
        let mut command = read.map_err(|it| it.with_code("invalid_command"))?;
        command.insert("type".to_owned(), kind.into());
        if json::to_string(&command).len() > COMMAND_BYTES {
            let detail = format!("a command of this game has at most {COMMAND_BYTES} bytes");
            return Err(Rejection::invalid_command(detail));
        }
        Ok((command.into(), reader.spoken))
    }
}

fn complete(
    fields: &Fields,
    preset: &Preset,
    changes: &Map<String, Value>,
) -> Result<Map<String, Value>, Rejection> {
    let mut given = preset.settings.clone();
    given.extend(changes.clone());
    let read = Reader::default().object("settings", fields, &given, Some("preset"));
    let mut settings = read.map_err(|it| it.with_code("invalid_settings"))?;
    settings.insert("preset".to_owned(), preset.id.as_str().into());
    Ok(settings)
}

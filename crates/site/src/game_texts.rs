//! The games' own texts in more languages: presets, roles, channels, boards and trophies.

use std::collections::BTreeMap;

use anyhow::Context;
use madang_engine::{GameListing, GameRegistry};
use madang_protocol::json;
use serde_json::{Value, json};

use crate::{FluentFile, SiteFolder};

/// The one file of a language that the server reads, and not the web client.
pub const GAMES_FILE: &str = "games";
const BUILT_IN: [(&str, &str); 1] = [("es", include_str!("../locales/es/games.ftl"))];
/// A game card's lists, and what one item of each is called in an id.
const CARD_LISTS: [(&str, &str); 3] =
    [("presets", "preset"), ("roles", "role"), ("channels", "channel")];

/// Words by id, such as `role-mafia-doctor.name`, and then by language.
pub struct GameTexts(BTreeMap<String, BTreeMap<String, String>>);

impl GameTexts {
    /// A site's words take the place of built-in ones.
    pub fn new(site: &SiteFolder) -> anyhow::Result<Self> {
        let mut texts = Self(BTreeMap::new());
        for (language, source) in BUILT_IN {
            texts.add(language, &FluentFile::parse(language.into(), source.into())?)?;
        }
        for (language, files) in &site.languages {
            if let Some(file) = files.get(GAMES_FILE) {
                texts.add(&language.to_string(), file)?;
            }
        }
        Ok(texts)
    }

    fn add(&mut self, language: &str, file: &FluentFile) -> anyhow::Result<()> {
        for (id, text) in &file.texts {
            let words = text.words.clone().with_context(|| {
                format!(
                    "{}:{}: a game's text is plain words, with no braces",
                    file.name(),
                    text.line
                )
            })?;
            self.0.entry(id.clone()).or_default().insert(language.to_owned(), words);
        }
        Ok(())
    }

    /// A game's card, with every language in its texts.
    pub fn game(&self, listing: GameListing) -> Value {
        let mut card = json::to_value(listing);
        for (kind, item) in card_items(&mut card) {
            self.translate(&kind, item);
        }
        card
    }

    /// The same for a `board` or a `trophy`.
    pub fn item(&self, kind: &str, item: impl serde::Serialize) -> Value {
        let mut item = json::to_value(item);
        self.translate(kind, &mut item);
        item
    }

    fn translate(&self, kind: &str, item: &mut Value) {
        let message = message_id(kind, item);
        for (field, text) in texts_of(item) {
            for (language, words) in self.0.get(&format!("{message}.{field}")).into_iter().flatten()
            {
                text[language] = words.as_str().into();
            }
        }
    }
}

/// The `games.ftl` that a translator starts from.
pub fn english_game_texts(games: &GameRegistry) -> anyhow::Result<FluentFile> {
    let mut source = String::new();
    let mut write = |kind: &str, item: &mut Value| {
        source += &format!("{} =\n", message_id(kind, item));
        for (field, text) in texts_of(item) {
            let words = text["en"].as_str().unwrap_or_default();
            // As a JSON string, which Fluent reads too, if it would be taken for syntax.
            let is_plain = !words.trim().is_empty() && !words.contains(['{', '}', '\n']);
            let quoted = || format!("{{ {} }}", json!(words.replace('\n', " ")));
            source +=
                &format!("    .{field} = {}\n", if is_plain { words.into() } else { quoted() });
        }
    };
    for game in games.built_in().iter() {
        let mut card = json::to_value(GameListing::of(&*game));
        card_items(&mut card).for_each(|(kind, item)| write(&kind, item));
        for it in game.boards().iter().chain(game.daily_board()) {
            write("board", &mut json!({"id": it.id, "name": it.name}));
        }
        for it in game.trophies() {
            write(
                "trophy",
                &mut json!({"id": it.id, "name": it.name, "description": it.description}),
            );
        }
    }
    FluentFile::parse(format!("the English {GAMES_FILE}.ftl"), source)
}

/// Each with its kind, such as `role-mafia`.
fn card_items(card: &mut Value) -> impl Iterator<Item = (String, &mut Value)> {
    let game = card["id"].as_str().unwrap_or_default().to_owned();
    let lists = card.as_object_mut().into_iter().flatten().filter_map(move |(field, list)| {
        let (_, kind) = CARD_LISTS.iter().find(|(name, _)| name == field)?;
        Some((format!("{kind}-{game}"), list.as_array_mut()?))
    });
    lists.flat_map(|(kind, list)| list.iter_mut().map(move |item| (kind.clone(), item)))
}

/// A game may have any letters in its ids, and Fluent takes few.
fn message_id(kind: &str, item: &Value) -> String {
    let id = format!("{kind}-{}", item["id"].as_str().unwrap_or_default());
    id.replace(|it: char| !it.is_ascii_alphanumeric() && it != '_', "-")
}

fn texts_of(item: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    let fields = item.as_object_mut().into_iter().flatten();
    fields.filter(|(_, value)| value["en"].is_string() && value["ko"].is_string())
}

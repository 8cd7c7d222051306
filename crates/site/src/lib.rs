//! The folder that `--site-dir` names: a site's name, logo, colours, links and languages.
//!
//! It is read once, at start. `docs/your-site.md` describes it for operators.

mod color;
mod config;
mod files;
mod fluent;
mod game_texts;
mod language;

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, bail, ensure};

pub use crate::{
    config::Config,
    fluent::FluentFile,
    game_texts::{GAMES_FILE, GameTexts, english_game_texts},
    language::Language,
};

const LANGUAGES: usize = 100;
const FILES_PER_LANGUAGE: usize = 100;
const LOGOS: [&str; 5] = ["logo.svg", "logo.png", "logo.webp", "logo.jpg", "logo.jpeg"];

/// With no folder, all of it is empty.
#[derive(Default)]
pub struct SiteFolder {
    pub config: Config,
    /// Its file's name, in lower case, and its bytes.
    pub logo: Option<(String, Vec<u8>)>,
    /// Each language's files, by their names without `.ftl`.
    pub languages: BTreeMap<Language, BTreeMap<String, FluentFile>>,
    /// What was not read, though it may have been meant to be.
    skipped: Vec<String>,
}

impl SiteFolder {
    /// The error names the first broken file, with its line.
    pub fn open(folder: Option<&Path>) -> anyhow::Result<Self> {
        let Some(folder) = folder else { return Ok(Self::default()) };
        Self::read(folder).context("--site-dir (MADANG_SITE_DIR)")
    }

    fn read(folder: &Path) -> anyhow::Result<Self> {
        let mut site = Self::default();
        for (name, path) in files::list(folder)? {
            match name.as_str() {
                "site.json" => site.config = Config::read(&path)?,
                "locales" => site.read_languages(&path)?,
                // `--word-list` reads it.
                _ if path.ends_with("words.txt") => {}
                _ if LOGOS.contains(&name.as_str()) => {
                    ensure!(site.logo.is_none(), "{}: there is another logo", path.display());
                    site.logo = Some((name, files::read_bytes(&path)?));
                }
                _ => site.skip(&path, "only site.json, words.txt, locales and a logo are read"),
            }
        }
        Ok(site)
    }

    fn read_languages(&mut self, locales: &Path) -> anyhow::Result<()> {
        for (name, folder) in files::list(locales)? {
            let shown = folder.display();
            if !folder.is_dir() {
                self.skip(&folder, "texts go in a language's folder, such as locales/fr");
                continue;
            }
            let language: Language = name.parse().with_context(|| shown.to_string())?;
            let mut features = BTreeMap::new();
            for (name, path) in files::list(&folder)? {
                let Some(feature) = name.strip_suffix(".ftl") else {
                    self.skip(&path, "its name does not end in .ftl");
                    continue;
                };
                if features.insert(feature.to_owned(), FluentFile::read(&path)?).is_some() {
                    bail!("{}: there is another {name}", path.display());
                }
                let fits = features.len() <= FILES_PER_LANGUAGE;
                ensure!(fits, "{shown}: a language has at most {FILES_PER_LANGUAGE} files");
            }
            let is_new = self.languages.insert(language.clone(), features).is_none();
            ensure!(is_new, "{shown}: {language} has another folder");
            let fits = self.languages.len() <= LANGUAGES;
            ensure!(fits, "{}: there may be at most {LANGUAGES} languages", locales.display());
        }
        Ok(())
    }

    fn skip(&mut self, path: &Path, why: &str) {
        self.skipped.push(format!("{}: not used: {why}", path.display()));
    }

    /// What will not be shown as its author meant, by the English files of each feature. These are
    /// no errors, so that an upgrade which drops a text does not stop the server.
    pub fn warnings(&self, english: &BTreeMap<String, FluentFile>) -> Vec<String> {
        let files = self.languages.values().flatten();
        let strays = files.flat_map(|(feature, file)| match english.get(feature) {
            Some(original) => file.strays(original),
            None => vec![format!("{}: not used: English has no {feature}.ftl", file.name())],
        });
        self.skipped.iter().cloned().chain(strays).collect()
    }
}

//! The packs in `--packs-dir`. They are read once, as the service starts.

use std::{
    collections::BTreeMap,
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, ensure};
use madang_engine::{AnyGame, GameRegistry};
use madang_platform::records::packs::InstalledPack;
use madang_protocol::{Rejection, json, limits::ID_CHARS, text};
use serde_json::Value;

use super::LIBRARY;

const PACKS_PER_GAME: usize = 100;
/// With room for indentation. The game has its own limit for the pack itself.
const FILE_BYTES: u64 = 1 << 20;

/// By game, and then by id.
#[derive(Default)]
pub struct Installed(BTreeMap<&'static str, BTreeMap<String, Value>>);

impl Installed {
    /// `folder` has a folder for each game, and that a JSON file for each pack.
    pub fn read(folder: &Path, games: &GameRegistry) -> anyhow::Result<Self> {
        let mut installed = Self::default();
        for path in entries(folder)? {
            let place = || path.display().to_string();
            if !path.is_dir() {
                ensure!(
                    !is_json(&path),
                    "{}: a pack goes in its game's folder, such as `mafia`",
                    place()
                );
                continue;
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let game = games.find(&name).map_err(cause).with_context(place)?;
            let packs = installed.0.entry(game.id()).or_default();
            for file in entries(&path)?.into_iter().filter(|it| is_json(it)) {
                let place = || file.display().to_string();
                let (id, pack) = read_pack(&file, &*game).with_context(place)?;
                ensure!(
                    packs.insert(id, pack).is_none(),
                    "{}: another file has this name",
                    place()
                );
                ensure!(packs.len() <= PACKS_PER_GAME, "a game has at most {PACKS_PER_GAME} packs");
            }
        }
        Ok(installed)
    }

    pub fn get(&self, game: &str, id: &str) -> Option<&Value> {
        self.0.get(game)?.get(id)
    }

    pub fn rows(&self) -> Vec<InstalledPack> {
        let mut rows = Vec::new();
        for (&game, packs) in &self.0 {
            rows.extend(packs.iter().map(|(id, it)| (game.to_owned(), id.clone(), it.to_string())));
        }
        rows
    }

    pub fn of(&self, game: &str) -> impl Iterator<Item = (&String, &Value)> {
        self.0.get(game).into_iter().flatten()
    }
}

/// Without the hidden files that editors and systems leave.
fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let listed = listed.with_context(|| format!("cannot read {}", folder.display()))?;
    let shown = listed.iter().filter(|it| !it.file_name().to_string_lossy().starts_with('.'));
    let mut paths = Vec::from_iter(shown.map(fs::DirEntry::path));
    paths.sort();
    Ok(paths)
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
}

fn read_pack(file: &Path, game: &dyn AnyGame) -> anyhow::Result<(String, Value)> {
    let id = text::fold(&file.file_stem().unwrap_or_default().to_string_lossy());
    let is_plain = id.bytes().all(|it| it.is_ascii_alphanumeric() || matches!(it, b'-' | b'_'));
    ensure!(
        is_plain && (1..=ID_CHARS).contains(&id.len()) && id != LIBRARY,
        "its name is its id: 1 to {ID_CHARS} of a to z, digits, `-` and `_`, but not `{LIBRARY}`"
    );
    let mut bytes = Vec::new();
    fs::File::open(file)?.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= FILE_BYTES, "a file has at most {FILE_BYTES} bytes");
    let sent = json::large_object(&bytes).map_err(cause)?;
    Ok((id, game.read_pack(&sent.into()).map_err(cause)?))
}

fn cause(refusal: Rejection) -> anyhow::Error {
    anyhow!("{}", refusal.detail)
}

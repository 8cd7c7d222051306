//! The bundles in `--games-dir`. A file is read again when its [`Stamp`] has changed.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use anyhow::Context;
use madang_engine::{GameRegistry, schemas};
use madang_script::{
    ScriptGame,
    limits::{BUNDLE_BYTES, GAMES},
};
use walkdir::{DirEntry, WalkDir};

const SUFFIX: &str = ".game.json";
const DEPTH: usize = 4;
/// It is walked every second, so of a folder that was chosen by mistake only a part is.
const MOST_ENTRIES: usize = 10_000;

/// A file's size, its time, and whether it may be read.
type Stamp = (u64, Option<SystemTime>, bool);

#[derive(Clone)]
pub struct Bundle {
    pub game: Arc<ScriptGame>,
    pub file: Arc<str>,
}

pub struct Folder {
    path: PathBuf,
    built_in: GameRegistry,
    stamps: BTreeMap<PathBuf, Stamp>,
    /// The last that each file held which could be used.
    bundles: BTreeMap<PathBuf, Bundle>,
    games: Vec<Bundle>,
    /// What the latest change has made unfit.
    faults: Vec<String>,
}

impl Folder {
    pub fn open(path: &Path, built_in: GameRegistry) -> anyhow::Result<Self> {
        fs::read_dir(path).with_context(|| {
            format!("--games-dir (MADANG_GAMES_DIR): cannot read {}", path.display())
        })?;
        let (stamps, bundles, games, faults) = Default::default();
        Ok(Self { path: path.to_owned(), built_in, stamps, bundles, games, faults })
    }

    pub fn games(&self) -> &[Bundle] {
        &self.games
    }

    /// Each file that cannot be used, with the cause.
    pub fn take_faults(&mut self) -> Vec<String> {
        std::mem::take(&mut self.faults)
    }

    /// Whether any file has changed.
    pub fn scan(&mut self) -> bool {
        let stamps = self.list();
        if stamps == self.stamps {
            return false;
        }
        self.bundles.retain(|path, _| stamps.contains_key(path));
        for (path, stamp) in stamps.iter().filter(|it| self.stamps.get(it.0) != Some(it.1)) {
            match read(path, stamp.0) {
                Ok(bundle) => drop(self.bundles.insert(path.clone(), bundle)),
                Err(why) => self.faults.push(fault(path, &why)),
            }
        }
        self.stamps = stamps;
        self.choose();
        true
    }

    fn list(&self) -> BTreeMap<PathBuf, Stamp> {
        let name = |entry: &DirEntry| entry.file_name().to_string_lossy().to_lowercase();
        let walk = WalkDir::new(&self.path).min_depth(1).max_depth(DEPTH).follow_links(true);
        let shown = walk.sort_by_file_name().into_iter().filter_entry(|entry| {
            let name = name(entry);
            !name.starts_with('.') && name != "node_modules"
        });
        let named = shown.take(MOST_ENTRIES).flatten().filter(|it| name(it).ends_with(SUFFIX));
        let stamped = named.filter_map(|entry| {
            let file = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            let is_readable = fs::File::open(entry.path()).is_ok();
            Some((entry.into_path(), (file.len(), file.modified().ok(), is_readable)))
        });
        stamped.collect()
    }

    /// Of two that get in each other's way, the first by its path is taken.
    fn choose(&mut self) {
        let mut taken = self.built_in.clone();
        self.games.clear();
        for (path, bundle) in &self.bundles {
            let with_it = taken.with_any(bundle.game.clone());
            let fits = if self.games.len() < GAMES {
                with_it.check().and_then(|()| schemas::components(&with_it).map(drop))
            } else {
                Err(format!("a server has at most {GAMES} script games"))
            };
            match fits {
                Ok(()) => {
                    taken = with_it;
                    self.games.push(bundle.clone());
                }
                Err(why) => self.faults.push(fault(path, &why)),
            }
        }
    }
}

fn read(path: &Path, bytes: u64) -> Result<Bundle, String> {
    if bytes > BUNDLE_BYTES as u64 {
        return Err(format!("it has more than {} MiB", BUNDLE_BYTES >> 20));
    }
    let bytes = fs::read(path).map_err(|why| why.to_string())?;
    // A byte order mark decides between UTF-8 and UTF-16.
    let (file, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err("this is not UTF-8".to_owned());
    }
    let game = ScriptGame::read(&file)?;
    game.try_out()?;
    Ok(Bundle { game: Arc::new(game), file: file.into() })
}

fn fault(path: &Path, why: &str) -> String {
    format!("{}: {}", path.display(), why.trim()).replace(char::is_control, " ")
}

//! The script games of a registry, which come and go while the server runs.

use std::{collections::HashMap, sync::Arc};

use crate::AnyGame;

#[derive(Default)]
pub(crate) struct Scripts {
    /// Those that a new room may choose.
    pub installed: Vec<Arc<dyn AnyGame>>,
    /// Counts the changes to `installed`.
    pub generation: u64,
    /// Those, and others that matches are pinned to, by their bundles' hashes.
    loaded: HashMap<String, Loaded>,
}

struct Loaded {
    game: Arc<dyn AnyGame>,
    was_asked_for: bool,
}

impl Scripts {
    pub fn bundle(&mut self, hash: &str) -> Option<Arc<dyn AnyGame>> {
        let loaded = self.loaded.get_mut(hash)?;
        loaded.was_asked_for = true;
        Some(loaded.game.clone())
    }

    pub fn keep(&mut self, hash: &str, game: Arc<dyn AnyGame>) -> Arc<dyn AnyGame> {
        self.bundle(hash).unwrap_or_else(|| {
            self.loaded.insert(hash.to_owned(), Loaded { game: game.clone(), was_asked_for: true });
            game
        })
    }

    pub fn loaded(&self) -> impl Iterator<Item = &Arc<dyn AnyGame>> {
        self.loaded.values().map(|it| &it.game)
    }

    pub fn forget_unused(&mut self) {
        self.loaded.retain(|_, it| {
            std::mem::take(&mut it.was_asked_for) || Arc::strong_count(&it.game) > 1
        });
    }
}

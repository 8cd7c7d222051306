//! The engine's names are `&'static`, as a Rust game's are constants. A script's are kept for the
//! life of the process too, but only once, however often its bundle is loaded.

use std::collections::BTreeSet;

use parking_lot::Mutex;

static KEPT: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

pub fn word(text: &str) -> &'static str {
    let mut kept = KEPT.lock();
    kept.get(text).copied().unwrap_or_else(|| {
        let new: &'static str = text.to_owned().leak();
        kept.insert(new);
        new
    })
}

/// A few hundred bytes for each load of a bundle.
pub fn list<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Box::leak(items.into_iter().collect::<Box<[T]>>())
}

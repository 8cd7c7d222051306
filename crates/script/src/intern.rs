//! The engine's names are `&'static`, as a Rust game's are constants. A script's are kept for the
//! life of the process too, but only once, however often its bundle is loaded.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    fmt::Debug,
};

use parking_lot::Mutex;

static WORDS: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
/// Each is a `Vec`, by how it prints.
static LISTS: Mutex<BTreeMap<String, &'static (dyn Any + Sync)>> = Mutex::new(BTreeMap::new());

pub fn word(text: &str) -> &'static str {
    let mut kept = WORDS.lock();
    kept.get(text).copied().unwrap_or_else(|| {
        let new: &'static str = text.to_owned().leak();
        kept.insert(new);
        new
    })
}

pub fn list<T: Debug + Sync + 'static>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    let items = Vec::from_iter(items);
    let (key, mut kept) = (format!("{items:?}"), LISTS.lock());
    let known = kept.get(&key).and_then(|list| (*list as &dyn Any).downcast_ref::<Vec<T>>());
    match known {
        Some(list) => list,
        None if items.is_empty() => &[],
        None => {
            let new: &'static Vec<T> = Box::leak(Box::new(items));
            kept.insert(key, new);
            new
        }
    }
}

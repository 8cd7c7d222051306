//! What a bot has rolled for this phase or turn. Seeding dice costs more than the rest of a thought.

use std::cell::Cell;

/// The value for the latest key. It must follow from the key alone, so a restart loses nothing.
pub struct Memo<T>(Cell<Option<(u32, T)>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<T: Copy> Memo<T> {
    pub fn get(&self, key: impl Into<u32>, roll: impl FnOnce() -> T) -> T {
        let key = key.into();
        let value = self.0.get().filter(|it| it.0 == key).map_or_else(roll, |it| it.1);
        self.0.set(Some((key, value)));
        value
    }
}
